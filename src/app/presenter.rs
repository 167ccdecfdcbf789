//! Shows the top scene: its picture, its music, and its description for a screen reader.
//!
//! Each is worked out from the scene, and compared with what the host was last given.

use glam::DAffine2;

use super::host::{Cue, DescribedButton, Description};
use super::scene_stack::{SceneStack, Screen};
use super::services::Services;
use super::ui::page::Page;
use super::ui::paint::{paint_content, paint_fixed, paint_panels, with_entrance};
use super::ui::{backdrop, toast};
use crate::physics::vec2;
use crate::view::{Brush, Drawing, Placement, Renderer, TableFrame, TextId, ease_out};

/// A screen slides in from this far to one side, in px, in this long, in ms.
const SLIDE: f64 = 90.0;
const SLIDE_MS: f64 = 240.0;

/// All that the picture of a table depends on, besides the table.
#[derive(PartialEq)]
struct Appearance {
    high_contrast: bool,
    language: Option<usize>,
    images: usize,
}

/// What the renderer's sprites were made for. When that changes they are dropped.
struct Sprites {
    screen: u32,
    appearance: Appearance,
    /// Whether those of a game's effects have been made.
    are_prewarmed: bool,
}

struct Playing {
    name: Option<String>,
    lift: Option<String>,
    volume: f64,
}

#[derive(Default)]
pub struct Presenter {
    is_up_to_date: bool,
    sprites: Option<Sprites>,
    /// The screen that is showing, and how much of its slide is left: from the right if it is over
    /// 0, as a new screen comes, and from the left if it is under, as an earlier one comes back.
    slide: Option<(u32, f64)>,
    music: Option<Playing>,
    rolling: Option<Cue>,
    description: Option<Description>,
}

impl Presenter {
    /// Takes it that the host has lost everything.
    pub fn reset(&mut self) {
        *self = Self { rolling: self.rolling, ..Self::default() };
    }

    pub fn request_paint(&mut self) {
        self.is_up_to_date = false;
    }

    pub fn needs_paint(&self) -> bool {
        !self.is_up_to_date
    }

    pub fn advance(&mut self, dt_ms: f64) {
        if let Some((_, left)) = self.slide.as_mut().filter(|(_, left)| *left != 0.0) {
            *left = (left.abs() - dt_ms / SLIDE_MS).max(0.0).copysign(*left);
            self.is_up_to_date = false;
        }
    }

    fn update_rolling(&mut self, wanted: Option<Cue>, services: &Services) {
        let gain = services.gain(services.settings().effects);
        let wanted =
            wanted.filter(|_| gain > 0.0).map(|cue| Cue { volume: cue.volume * gain, ..cue });
        if self.rolling != wanted {
            self.rolling = wanted;
            services.host.set_rolling(wanted.as_ref());
        }
    }

    pub fn update_music(&mut self, scenes: &SceneStack, services: &Services) {
        let volume = services.gain(services.settings().music);
        let mut wanted = scenes.top().scene.music(services);
        self.update_rolling(wanted.rolling, services);
        if volume == 0.0 {
            wanted = Default::default();
        }
        let lift = wanted.lift.as_deref().filter(|name| services.host.has(name));
        let is_playing = self.music.as_ref().is_some_and(|playing| {
            playing.name.as_deref() == wanted.name
                && playing.lift.as_deref() == lift
                && playing.volume == volume
        });
        if !is_playing {
            services.host.set_music(wanted.name, lift, volume);
            self.music = Some(Playing {
                name: wanted.name.map(str::to_owned),
                lift: lift.map(str::to_owned),
                volume,
            });
        }
    }

    pub fn paint(
        &mut self,
        renderer: &dyn Renderer,
        scenes: &SceneStack,
        is_loading: bool,
        services: &Services,
    ) {
        self.is_up_to_date = true;
        let top = scenes.top();
        let page = top.page(services);
        let mut toasts: Vec<&str> = services.toasts.shown().collect();
        if is_loading {
            toasts.push(services.language().say(TextId::Loading));
        }
        if !top.scene.is_screensaver() {
            self.update_description(describe(scenes, &page, services), services);
        }

        self.prepare_sprites(renderer, top, services);
        draw_screen(renderer, top, &page, self.slide_of(top, services), services);
        if !toasts.is_empty() {
            let toast = toast::lay_out(&toasts, &page, services);
            draw_card(renderer, "toast", &toast, top, services);
        }
    }

    /// Where the top screen's page is, on its way in.
    fn slide_of(&mut self, top: &Screen, services: &Services) -> Placement {
        let left = match self.slide {
            Some((screen, left)) if screen == top.id => left,
            Some((screen, _)) if !services.style.reduced_motion => {
                if top.id > screen {
                    1.0
                } else {
                    -1.0
                }
            }
            _ => 0.0,
        };
        self.slide = Some((top.id, left));
        let away = 1.0 - ease_out(1.0 - left.abs());
        let transform = DAffine2::from_translation(vec2(SLIDE * away.copysign(left), 0.0));
        Placement { transform, opacity: 1.0 - 0.8 * away }
    }

    fn update_description(&mut self, description: Description, services: &Services) {
        if self.description.as_ref() != Some(&description) {
            services.host.describe(&description);
            self.description = Some(description);
        }
    }

    fn prepare_sprites(&mut self, renderer: &dyn Renderer, top: &Screen, services: &Services) {
        let appearance = Appearance {
            high_contrast: services.style.high_contrast,
            language: services.loader.language,
            images: services.loader.image_count(),
        };
        if self.sprites.as_ref().is_none_or(|sprites| sprites.appearance != appearance) {
            renderer.forget_table();
        }
        let sprites = match &mut self.sprites {
            Some(sprites) if sprites.screen == top.id && sprites.appearance == appearance => {
                sprites
            }
            outdated => {
                renderer.forget_sprites();
                outdated.insert(Sprites { screen: top.id, appearance, are_prewarmed: false })
            }
        };
        if let Some(table) = table_behind(top, services)
            && top.scene.is_in_play()
            && !sprites.are_prewarmed
            && !services.style.reduced_motion
        {
            renderer.prewarm(table);
            sprites.are_prewarmed = true;
        }
    }
}

fn table_behind<'a>(top: &'a Screen, services: &'a Services) -> Option<TableFrame<'a>> {
    let session = top.scene.table_behind()?;
    Some(TableFrame {
        game: &session.game,
        view: &session.view,
        layout: &services.layout,
        style: &services.style,
    })
}

/// The drawing's brush is at the corner of the design area, and has the player's style.
fn draw(
    renderer: &dyn Renderer,
    name: &'static str,
    place: Placement,
    services: &Services,
    drawing: Drawing,
) {
    renderer.draw_layer(name, place, &|brush: Brush| {
        drawing(brush.styled(&services.style).at(services.layout.origin()))
    });
}

/// A page with no buttons.
fn draw_card(
    renderer: &dyn Renderer,
    name: &'static str,
    card: &Page,
    top: &Screen,
    services: &Services,
) {
    let theme = services.theme(top.scene.session().map(|session| &session.game));
    draw(renderer, name, Placement::default(), services, &|brush| {
        paint_panels(brush, card, theme);
        paint_content(brush, card, &|_| false, theme);
    });
}

fn draw_mascot(renderer: &dyn Renderer, top: &Screen, services: &Services) {
    let mascot = services.library.catalogue.mascot.as_ref();
    let mascot = mascot.filter(|_| !services.style.high_contrast);
    let Some((mascot, session)) = mascot.zip(top.scene.table_behind()) else { return };
    let (at, scale) = match top.scene.mascot_place(services) {
        Some(at) => (at, 1.4),
        None => mascot.place(session.game.table(), &services.layout),
    };
    draw(renderer, "mascot", Placement::default(), services, &|brush| {
        mascot.paint(brush.at(at).scaled(scale), session.reaction)
    });
}

/// What changes at different times is in different layers.
fn draw_screen(
    renderer: &dyn Renderer,
    top: &Screen,
    page: &Page,
    slide: Placement,
    services: &Services,
) {
    let game = top.scene.session().map(|session| &session.game);
    let theme = services.theme(game);
    let layout = &services.layout;
    let scroll = top.cursor.scroll.offset(page);
    let is_lit = |button| top.cursor.is_lit(button);
    let still = Placement::default();

    match table_behind(top, services) {
        Some(table) => renderer.draw_table(table),
        None => {
            draw(renderer, "sky", still, services, &|brush| backdrop::paint(brush, layout, theme))
        }
    }
    draw(renderer, "display", still, services, &|brush| top.scene.paint_display(brush, services));
    draw_mascot(renderer, top, services);
    if let Some(panel) = top.scene.side_panel(services) {
        draw_card(renderer, "side panel", &panel, top, services);
    }
    // A page over a game has an entrance of its own.
    draw(
        renderer,
        "page",
        if page.entrance.is_some() { still } else { slide },
        services,
        &|brush| {
            let content = with_entrance(brush, page, theme).at(vec2(0.0, -scroll));
            paint_panels(content, page, theme);
            top.scene.paint_pictures(content, page, scroll, services);
            paint_content(content, page, &is_lit, theme);
        },
    );
    draw(renderer, "top row", still, services, &|brush| {
        // No host is sure to clip, so what has scrolled under the top row is painted over.
        if scroll > 0.0 && game.is_none() {
            backdrop::paint_above(page.header_bottom(), brush, layout, theme);
        }
        paint_fixed(brush, page, scroll, &is_lit, theme);
    });
}

fn describe(scenes: &SceneStack, page: &Page, services: &Services) -> Description {
    let top = scenes.top();
    let layout = &services.layout;
    let scroll = top.cursor.scroll.offset(page);
    let buttons = page.buttons.iter().map(|button| {
        let bounds = button.on_screen(scroll);
        DescribedButton {
            label: button.spoken.as_ref().unwrap_or(&button.label).clone(),
            corner: (bounds.min + layout.origin()) / layout.size,
            size: bounds.size() / layout.size,
        }
    });
    let language = &services.library.catalogue.languages[services.loader.language.unwrap_or(0)];
    let toasts: Vec<&str> = services.toasts.shown().collect();
    let lines = page.lines.iter().map(|line| &line.words).chain(&page.spoken_lines);
    Description {
        language: language.code.clone(),
        lines: lines.cloned().collect(),
        buttons: buttons.collect(),
        focus: top.cursor.focus.map(|button| button as u32),
        alert: (!toasts.is_empty()).then(|| toasts.join("\n")),
        has_way_back: scenes.has_way_back(),
    }
}

//! Shows the top scene: its picture, its music, and its description for a screen reader.
//!
//! Each is worked out from the scene, and compared with what the host was last given.

use super::host::{DescribedButton, Description};
use super::scene_stack::{SceneStack, Screen};
use super::services::Services;
use super::ui::page::Page;
use super::ui::paint::{paint_content, paint_fixed, paint_panels, with_entrance};
use super::ui::{backdrop, toast};
use crate::physics::vec2;
use crate::view::{Brush, Painter, Placement, TableView, TextId};

/// All that the painter's sprites depend on. When it changes they are dropped.
#[derive(PartialEq)]
struct SpriteSource {
    screen: u32,
    high_contrast: bool,
    language: Option<usize>,
    images: usize,
}

struct Sprites {
    source: SpriteSource,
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
    music: Option<Playing>,
    description: Option<Description>,
}

impl Presenter {
    /// Takes it that the host has lost everything.
    pub fn reset(&mut self) {
        *self = Self::default();
    }

    pub fn request_paint(&mut self) {
        self.is_up_to_date = false;
    }

    pub fn needs_paint(&self) -> bool {
        !self.is_up_to_date
    }

    pub fn update_music(&mut self, scenes: &SceneStack, services: &Services) {
        let volume = services.settings().gain(services.settings().music);
        let wanted =
            if volume > 0.0 { scenes.top().scene.music(services) } else { Default::default() };
        let is_playing = self.music.as_ref().is_some_and(|playing| {
            playing.name.as_deref() == wanted.name
                && playing.lift.as_deref() == wanted.lift
                && playing.volume == volume
        });
        if !is_playing {
            services.host.set_music(wanted.name, wanted.lift, volume);
            self.music = Some(Playing {
                name: wanted.name.map(str::to_owned),
                lift: wanted.lift.map(str::to_owned),
                volume,
            });
        }
    }

    pub fn paint(
        &mut self,
        painter: &dyn Painter,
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

        let brush = Brush::new(painter, Placement::default())
            .styled(&services.style)
            .at(services.layout.origin());
        self.prepare_sprites(painter, brush, top, services);
        paint_screen(brush, top, &page, services);
        if !toasts.is_empty() {
            let toast = toast::lay_out(&toasts, &page, services);
            let theme = services.theme(top.scene.session().map(|session| &session.game));
            paint_panels(brush, &toast, theme);
            paint_content(brush, &toast, &|_| false, theme);
        }
    }

    fn update_description(&mut self, description: Description, services: &Services) {
        if self.description.as_ref() != Some(&description) {
            services.host.describe(&description);
            self.description = Some(description);
        }
    }

    fn prepare_sprites(
        &mut self,
        painter: &dyn Painter,
        brush: Brush,
        top: &Screen,
        services: &Services,
    ) {
        let source = SpriteSource {
            screen: top.id,
            high_contrast: services.style.high_contrast,
            language: services.loader.language,
            images: services.loader.image_count(),
        };
        let sprites = match &mut self.sprites {
            Some(sprites) if sprites.source == source => sprites,
            outdated => {
                painter.forget_sprites();
                outdated.insert(Sprites { source, are_prewarmed: false })
            }
        };
        if let Some(session) = top.scene.session()
            && top.scene.is_in_play()
            && !sprites.are_prewarmed
            && !services.style.reduced_motion
        {
            TableView::prewarm(brush, &session.game, &services.layout);
            sprites.are_prewarmed = true;
        }
    }
}

fn paint_screen(brush: Brush, top: &Screen, page: &Page, services: &Services) {
    let game = top.scene.session().map(|session| &session.game);
    let theme = services.theme(game);
    let scroll = top.cursor.scroll.offset(page);
    let is_lit = |button| top.cursor.is_lit(button);

    top.scene.paint_background(brush, services);
    let content = with_entrance(brush, page, theme).at(vec2(0.0, -scroll));
    paint_panels(content, page, theme);
    top.scene.paint_pictures(content, page, scroll, services);
    paint_content(content, page, &is_lit, theme);
    // No host is sure to clip, so what has scrolled under the top row is painted over.
    if scroll > 0.0 && game.is_none() {
        backdrop::paint_above(page.header_bottom(), brush, &services.layout, theme);
    }
    paint_fixed(brush, page, scroll, &is_lit, theme);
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

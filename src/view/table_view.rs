//! The picture of a game in play: the table, its parts, the balls and the effects, in order.

use super::aim::Aim;
use super::art::paint_layer;
use super::balls::Trails;
use super::effects::{Banner, Effects};
use super::looks::{Look, PartFrame, SHADOW_OFFSET, look};
use super::pictures::Image;
use super::{Bounds, Brush, CacheMode, Layout, Style, TextId};
use crate::event::{Event, EventKind};
use crate::game::Game;
use crate::graphics::Path;
use crate::parts::{Part, Presence};
use crate::physics::{Ball, vec2};
use crate::table::{Layer, Mode, Table, Theme};

/// The still layers reach this far off the stage, in px, so that a shake shows no edge.
const BLEED: f64 = 10.0;

/// A banner covers this far above and below its middle, in px, with a ball's width to spare.
const BANNER_REACH: f64 = 75.0;

/// Long enough for any lamp to light fully, in ms.
const LAMP_WARM_UP_MS: f64 = 100.0;

/// All that the picture remembers from frame to frame.
#[derive(Debug, Default)]
pub struct TableView {
    effects: Effects,
    trails: Trails,
    clock_ms: f64,
    /// When each part's switch last closed.
    hit_at: Vec<f64>,
    aim: Aim,
    /// The last time-out that has been announced.
    timed_out: Option<(u32, u32)>,
}

impl TableView {
    /// One that shows a game as it stands, with its lamps already lit.
    pub fn of(game: &Game) -> Self {
        let mut view = Self { timed_out: game.timed_out_task(), ..Self::default() };
        view.effects.lamps.advance(LAMP_WARM_UP_MS, game);
        view
    }

    pub fn on_event(&mut self, event: &Event, game: &Game, style: &Style) {
        if let (EventKind::Hit { .. }, Some(part)) = (event.kind, event.part) {
            self.hit_at.resize(game.parts().len(), f64::NEG_INFINITY);
            self.hit_at[part] = self.clock_ms;
        }
        self.effects.on_event(event, game, style);
    }

    /// Moves the animations on. Call it after each tick, before passing on that tick's events.
    pub fn advance(&mut self, dt_ms: f64, game: &Game, style: &Style) {
        self.clock_ms += dt_ms;
        self.effects.advance(dt_ms);
        self.effects.lamps.advance(dt_ms, game);
        self.trails.follow(game);
        self.aim.advance(dt_ms, game);
        if self.timed_out != game.timed_out_task() {
            self.timed_out = game.timed_out_task();
            if let Some(task) = self.timed_out.and_then(|(task, _)| game.table().task(task)) {
                let name = style.language.translate(&task.name).to_owned();
                self.effects.banner.show(name, style.language.say(TextId::TimeUp).to_owned(), true);
            }
        }
    }

    pub fn has_banner(&self) -> bool {
        self.effects.banner.is_showing()
    }

    pub fn drop_banners(&mut self) {
        self.effects.banner = Banner::default();
    }

    pub fn celebrate(&mut self, table: &Table, style: &Style) {
        if !style.reduced_motion {
            self.effects.celebrate(table, 10);
        }
    }

    /// Paints every lamp lit and every part just hit, for the first frame to cover. That makes the
    /// sprites that would otherwise each be made, with a hitch, in the thick of play.
    pub fn prewarm(brush: Brush, game: &Game, layout: &Layout) {
        let mut view = Self { hit_at: vec![0.0; game.parts().len()], ..Self::default() };
        view.effects.prewarm(game);
        // Early in a flash, and late.
        for clock_ms in [20.0, 160.0] {
            view.clock_ms = clock_ms;
            view.paint_fitted(brush, game, layout);
        }
    }

    /// Paints the table fitted to the stage, with its cabinet filling the rest.
    pub fn paint_fitted(&self, brush: Brush, game: &Game, layout: &Layout) {
        let table = game.table();
        let camera = layout.camera(table.size);
        self.paint(camera.apply(brush), game, camera.sees(layout.table_area()).grown(BLEED));
        if game.is_in_slow_motion() {
            let size = table.size * camera.zoom;
            for x in [0.0, size.x - 12.0] {
                let edge = Path::rect(vec2(x, 0.0), vec2(x + 12.0, size.y));
                brush.at(camera.origin).fill(&edge, table.theme.highlight.faded(0.45));
            }
        }
        if self.has_banner() {
            let y = if table.mode == Mode::Pinball { 700.0 } else { 850.0 };
            self.effects
                .banner
                .paint(brush.at(layout.centred(y)), brush.style().colours(&table.theme));
            // A ball is never hidden behind it.
            let is_behind =
                |ball: &Ball| (camera.to_screen(ball.position).y - y).abs() < BANNER_REACH;
            self.trails.paint(camera.apply(brush).at(self.effects.shake()), game, is_behind);
        }
    }

    /// Paints the table in its own units.
    pub fn paint(&self, brush: Brush, game: &Game, crop: Bounds) {
        let table = game.table();
        let theme = brush.style().colours(&table.theme);
        let brush = brush.at(self.effects.shake());
        brush.cached(("table", 0), CacheMode::Opaque(crop), &|brush| {
            paint_still(brush, table, crop)
        });
        for (part, frame) in self.parts_on_table(game, theme) {
            if part.is_spare() {
                paint_spare(brush, part, frame.id, theme);
            }
            look(&part.kind).live(brush, &frame);
        }
        self.effects.popups.paint(brush, table);
        self.trails.paint(brush, game, Ball::is_on_playfield);
        for (part, frame) in self.parts_on_table(game, theme) {
            look(&part.kind).overhead(brush, &frame);
        }
        self.trails.paint(brush, game, |ball| !ball.is_on_playfield());
        brush.cached(("cover", 0), CacheMode::Cropped(crop), &|brush| {
            paint_layer(brush, &table.art, Layer::Cover);
        });
        self.effects.particles.paint(brush);
    }

    fn parts_on_table<'a>(
        &'a self,
        game: &'a Game,
        theme: &'a Theme,
    ) -> impl Iterator<Item = (&'a Part, PartFrame<'a>)> {
        let parts = game.parts().iter().enumerate().filter(|(_, part)| part.is_on_table());
        parts.map(move |(id, part)| {
            let frame = PartFrame {
                game,
                theme,
                id: id as u32,
                since_hit: self.hit_at.get(id).map_or(f64::INFINITY, |time| self.clock_ms - time),
                brightness: self.effects.lamps.brightness(id),
                preview: &self.aim.path,
            };
            (part, frame)
        })
    }
}

/// Everything that never changes.
fn paint_still(brush: Brush, table: &Table, crop: Bounds) {
    let fixed = table.parts.iter().filter(|part| !part.is_spare());
    let looks: Vec<&dyn Look> = fixed.map(|part| look(&part.kind)).collect();
    let theme = brush.style().colours(&table.theme);
    let has_art = !brush.style().high_contrast;
    brush.fill(&Path::rect(crop.min, crop.max), theme.background);
    match Image::find(brush, theme, |images| &images.playfield) {
        Some(image) => image.paint(brush.at(table.size / 2.0), table.size),
        None if has_art => paint_layer(brush, &table.art, Layer::Playfield),
        None => {}
    }
    for look in &looks {
        look.floor(brush, theme);
    }
    for look in &looks {
        look.shadow(brush.at(SHADOW_OFFSET));
    }
    for look in &looks {
        look.body(brush, theme);
    }
    if has_art {
        paint_layer(brush, &table.art, Layer::Raised);
    }
    for look in &looks {
        look.top(brush, theme);
    }
}

/// A spare comes and goes, so what would be in the still layer is a sprite of its own. That is the
/// same wherever the spare is put.
fn paint_spare(brush: Brush, part: &Part, id: u32, theme: &Theme) {
    let Presence::Added { offset } = part.presence else { return };
    brush.at(offset).sprite(("spare", id), &|brush| {
        let brush = brush.at(-offset);
        let look = look(&part.kind);
        look.floor(brush, theme);
        look.shadow(brush.at(SHADOW_OFFSET));
        look.body(brush, theme);
        look.top(brush, theme);
    });
}

//! The picture of a game in play: the table, its parts, the balls and the effects, in order.

use super::aim::Aim;
use super::art::paint_layer;
use super::balls::Trails;
use super::effects::{Banner, Effects};
use super::looks::{Look, Moment, SHADOW_OFFSET, look};
use super::pictures::Image;
use super::{Bounds, Brush, Keep, Stage, Style};
use crate::event::{Event, EventKind};
use crate::format::Path;
use crate::game::Game;
use crate::physics::{Ball, vec2};
use crate::table::{Layer, Mode, Table, Theme};

/// The still layers reach this far off the stage, in px, so that a shake shows no edge.
const BLEED: f64 = 10.0;

/// A banner covers this far above and below its middle, in px, with a ball's width to spare.
const BANNER_REACH: f64 = 75.0;

/// All that the picture remembers from frame to frame.
#[derive(Debug, Default)]
pub struct Scene {
    effects: Effects,
    trails: Trails,
    clock_ms: f64,
    /// When each part's switch last closed.
    hit_at: Vec<f64>,
    aim: Aim,
}

impl Scene {
    pub fn hear(&mut self, event: &Event, game: &Game, style: &Style) {
        if let (EventKind::Hit { .. }, Some(part)) = (event.kind, event.part) {
            self.hit_at.resize(game.parts().len(), f64::NEG_INFINITY);
            self.hit_at[part] = self.clock_ms;
        }
        self.effects.hear(event, game.table(), style);
    }

    /// Moves the animations on. Call it after each tick, before hearing that tick's events.
    pub fn advance(&mut self, dt_ms: f64, game: &Game) {
        self.clock_ms += dt_ms;
        self.effects.advance(dt_ms);
        self.light_lamps(dt_ms, game);
        self.trails.follow(game);
        self.aim.advance(dt_ms, game);
    }

    pub fn light_lamps(&mut self, dt_ms: f64, game: &Game) {
        self.effects.lamps.advance(dt_ms, game);
    }

    pub fn has_banner(&self) -> bool {
        self.effects.banner.is_showing()
    }

    pub fn drop_banners(&mut self) {
        self.effects.banner = Banner::default();
    }

    pub fn celebrate(&mut self, table: &Table, style: &Style) {
        if !style.is_calm {
            self.effects.celebrate(table, 10);
        }
    }

    /// Paints every lamp lit and every part just hit, for the first frame to cover. That makes the
    /// sprites that would otherwise each be made, with a hitch, in the thick of play.
    pub fn rehearse(brush: Brush, game: &Game, stage: &Stage) {
        let mut scene = Self { hit_at: vec![0.0; game.parts().len()], ..Self::default() };
        scene.effects.rehearse(game);
        // Early in a flash, and late.
        for clock_ms in [20.0, 160.0] {
            scene.clock_ms = clock_ms;
            scene.paint_fitted(brush, game, stage);
        }
    }

    /// Paints the table fitted to the stage, with its cabinet filling the rest.
    pub fn paint_fitted(&self, brush: Brush, game: &Game, stage: &Stage) {
        let ((corner, scale), mut visible) = (stage.fit(game.table().size), stage.visible());
        if stage.size.x <= Stage::DESIGN.x {
            // The score display covers all that is above.
            visible.min.y = Stage::DISPLAY_HEIGHT;
        }
        let crop =
            Bounds { min: (visible.min - corner) / scale, max: (visible.max - corner) / scale };
        self.paint(brush.at(corner).scaled(scale), game, crop.grown(BLEED));
        if game.is_in_slow_motion() {
            let (size, colour) =
                (game.table().size * scale, game.table().theme.highlight.faded(0.45));
            for x in [0.0, size.x - 12.0] {
                brush.at(corner).fill(&Path::rect(vec2(x, 0.0), vec2(x + 12.0, size.y)), colour);
            }
        }
        if self.has_banner() {
            let y = if game.table().mode == Mode::Pinball { 700.0 } else { 850.0 };
            self.effects.banner.paint(
                brush.at(vec2(Stage::DESIGN.x / 2.0, y)),
                brush.style().colours(&game.table().theme),
            );
            // A ball is never hidden behind it.
            let is_behind =
                |ball: &Ball| (corner.y + ball.position.y * scale - y).abs() < BANNER_REACH;
            self.trails.paint(
                brush.at(corner).scaled(scale).at(self.effects.shake()),
                game,
                &is_behind,
            );
        }
    }

    /// Paints the table in its own units.
    pub fn paint(&self, brush: Brush, game: &Game, crop: Bounds) {
        let (table, brush) = (game.table(), brush.at(self.effects.shake()));
        brush.kept(("table", 0), Keep::Opaque(crop), &|brush| paint_still(brush, table, crop));
        let theme = brush.style().colours(&table.theme);
        self.for_each_part(game, theme, &|look, moment| look.live(brush, moment));
        self.effects.popups.paint(brush, table);
        self.trails.paint(brush, game, &Ball::is_on_playfield);
        self.for_each_part(game, theme, &|look, moment| look.overhead(brush, moment));
        self.trails.paint(brush, game, &|ball| !ball.is_on_playfield());
        brush.kept(("cover", 0), Keep::Cropped(crop), &|brush| {
            paint_layer(brush, &table.art, Layer::Cover)
        });
        self.effects.particles.paint(brush);
    }

    fn for_each_part(&self, game: &Game, theme: &Theme, paint: &dyn Fn(&dyn Look, &Moment)) {
        for (id, part) in game.parts().iter().enumerate() {
            let moment = Moment {
                game,
                theme,
                id: id as u32,
                since_hit: self.hit_at.get(id).map_or(f64::INFINITY, |time| self.clock_ms - time),
                brightness: self.effects.lamps.brightness(id),
                preview: &self.aim.path,
            };
            paint(look(&part.kind), &moment);
        }
    }
}

/// Everything that never changes.
fn paint_still(brush: Brush, table: &Table, crop: Bounds) {
    let looks = || table.parts.iter().map(|part| look(&part.kind));
    let (theme, has_art) = (brush.style().colours(&table.theme), !brush.style().is_stark);
    brush.fill(&Path::rect(crop.min, crop.max), theme.background);
    match Image::find(brush, theme, |images| &images.playfield) {
        Some(image) => image.paint(brush.at(table.size / 2.0), table.size),
        None if has_art => paint_layer(brush, &table.art, Layer::Playfield),
        None => {}
    }
    looks().for_each(|look| look.floor(brush, theme));
    looks().for_each(|look| look.shadow(brush.at(SHADOW_OFFSET)));
    looks().for_each(|look| look.body(brush, theme));
    if has_art {
        paint_layer(brush, &table.art, Layer::Raised);
    }
    looks().for_each(|look| look.top(brush, theme));
}

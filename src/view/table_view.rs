//! The picture of a game in play: what it remembers from frame to frame, and the flat view of it.

use super::aim::Aim;
use super::art::{paint_animated, paint_layer};
use super::balls::Balls;
use super::effects::{
    Effects, Message, Messages, Moment, MomentWatcher, Show, threatened_last_peg,
};
use super::levels::{paint_bodies, paint_floor, paint_shadows};
use super::looks::{Look, PartFrame, PartLook, SHADOW_OFFSET, still_offset};
use super::run_overlay::{paint_boss, paint_part_icons, paint_run_floor, paint_run_top};
use super::volley_overlay::{paint_volley_floor, paint_volley_top};
use super::{Bounds, Brush, CacheMode, Guide, Layout, Style, TextId};
use crate::event::{Event, EventKind};
use crate::game::Game;
use crate::graphics::{Colour, Path};
use crate::parts::Part;
use crate::physics::{Vec2, vec2};
use crate::table::{Layer, Table, Theme};

/// The still layers reach this far off the stage, in px, so that a shake shows no edge.
const BLEED: f64 = 10.0;
/// Long enough for any lamp to light fully, in ms.
const LAMP_WARM_UP_MS: f64 = 100.0;
/// The close-up lasts this long after a near miss of the last target, and after the hit, in ms.
const NEAR_MISS_MS: f64 = 220.0;
const FINALE_MS: f64 = 900.0;

#[derive(Debug, Default)]
pub struct TableView {
    pub(super) effects: Effects,
    pub(super) balls: Balls,
    clock_ms: f64,
    /// When and where each part's switch last closed.
    hits: Vec<(f64, Vec2)>,
    /// Where the last of them all was.
    last_hit: Vec2,
    pub(super) aim: Aim,
    watcher: MomentWatcher,
    /// Those that have been staged, until they are taken for their sounds.
    pub moments: Vec<Moment>,
    pub guide: Guide,
    is_dimmed: bool,
    is_prewarm: bool,
}

impl TableView {
    /// One that shows a game as it stands, with its lamps already lit.
    pub fn of(game: &Game) -> Self {
        let mut view = Self { watcher: MomentWatcher::of(game), ..Self::default() };
        view.effects.show = Show::of(game);
        view.effects.advance(LAMP_WARM_UP_MS, game);
        view.balls.follow(0.0, game);
        view
    }

    pub fn on_event(&mut self, event: &Event, game: &Game, style: &Style) {
        if let (EventKind::Hit { .. } | EventKind::Break, Some(part), Some(at)) =
            (event.kind, event.part, event.at)
        {
            self.last_hit = at;
            if event.kind != EventKind::Break {
                self.hits.resize(game.parts().len(), (f64::NEG_INFINITY, Vec2::ZERO));
                self.hits[part] = (self.clock_ms, at);
            }
        }
        self.effects.on_event(event, game, style);
        let Some(moment) = Moment::of(event, game) else { return };
        self.stage(moment, game.table(), style);
        if style.reduced_motion {
            return;
        }
        if let Some(ball) = event.ball {
            self.balls.freeze(ball);
        }
        if event.kind == EventKind::Cleared {
            self.effects.show.close_in(self.last_hit, FINALE_MS);
        }
    }

    /// Moves the animations on. Call it after each tick, before passing on that tick's events.
    pub fn advance(&mut self, dt_ms: f64, game: &Game, style: &Style) {
        self.clock_ms += dt_ms;
        self.effects.advance(dt_ms, game);
        self.balls.follow(dt_ms, game);
        self.aim.advance(dt_ms, game);
        if let Some(target) = threatened_last_peg(game).filter(|_| !style.reduced_motion) {
            self.effects.show.close_in(target, NEAR_MISS_MS);
        }
        let Some(moment) = self.watcher.next(game) else { return };
        self.stage(moment, game.table(), style);
        let failed = game.timed_out_task().and_then(|(task, _)| game.table().task(task));
        if let (Moment::Failure, Some(task)) = (moment, failed) {
            let language = &style.language;
            let message = Message::new(
                language.translate(&task.name),
                language.say(TextId::TimeUp),
                Some(moment),
            );
            self.effects.messages.push(message);
        }
    }

    pub fn stage(&mut self, moment: Moment, table: &Table, style: &Style) {
        self.moments.push(moment);
        if !style.reduced_motion {
            self.effects.stage(moment.staging(), table);
        }
    }

    pub fn celebrate_new_best(&mut self, table: &Table, style: &Style) {
        let title = style.language.say(TextId::NewBest);
        self.effects.messages.push(Message::new(title, "", Some(Moment::NewBest)));
        self.stage(Moment::NewBest, table, style);
    }

    /// Turns the table's light down, for what is drawn over it. That lasts until it is advanced.
    pub fn dim(&mut self) {
        self.effects.show.dim();
        self.is_dimmed = true;
    }

    pub fn message(&self) -> Option<&Message> {
        self.effects.messages.current()
    }

    pub fn drop_messages(&mut self) {
        self.effects.messages = Messages::default();
    }

    /// Every lamp lit and every part just hit, early in its flash and late. Drawing these makes the
    /// sprites that would otherwise each be made, with a hitch, in the thick of play.
    pub fn at_their_busiest(game: &Game) -> [Self; 2] {
        [20.0, 160.0].map(|clock_ms| {
            let mut view = Self {
                clock_ms,
                hits: vec![(0.0, Vec2::ZERO); game.parts().len()],
                is_prewarm: true,
                ..Self::default()
            };
            view.effects.prewarm(game);
            view
        })
    }

    /// Paints the table fitted to the stage, with its cabinet filling the rest.
    pub fn paint_fitted(&self, brush: Brush, game: &Game, layout: &Layout) {
        let table = game.table();
        let camera = layout.camera(table);
        let brush = camera.apply(brush);
        let crop = camera.sees(layout.table_area()).grown(BLEED);
        self.paint(brush, game, crop, layout.table_text_scale(table));
        let colour = self.effects.show.edge_colour();
        if colour.0[3] > 4 {
            for x in [0.0, table.size.x - 12.0] {
                brush.fill(&Path::rect(vec2(x, 0.0), vec2(x + 12.0, table.size.y)), colour);
            }
        }
    }

    /// Paints the table in its own units.
    pub fn paint(&self, brush: Brush, game: &Game, crop: Bounds, text_scale: f64) {
        let table = game.table();
        let theme = brush.style().colours(&table.theme);
        let brush = brush.at(self.effects.shake());
        let images = brush.at_time(game.time_ms());
        let paint_animated_art = |is_cover| {
            for &index in &table.animated_art {
                if (table.art[index].layer == Layer::Cover) == is_cover {
                    paint_animated(brush, game, index);
                }
            }
        };
        brush.cached(("table", 0), CacheMode::Opaque(crop), &|brush| {
            paint_still(brush, table, crop)
        });
        paint_animated_art(false);
        if let Some(run) = game.run() {
            paint_run_floor(brush, run, game);
        }
        if let Some(volley) = game.volley() {
            paint_volley_floor(brush, volley, game);
        }
        for (part, frame) in self.parts_on_table(game, theme) {
            if part.is_spare() {
                paint_spare(brush, part, frame.id, theme);
            }
            PartLook::of(part, images).live(brush, &frame);
        }
        if let Some(run) = game.run() {
            paint_boss(brush, run, game);
            paint_part_icons(brush, run, game, &self.effects.run);
        }
        self.effects.lamps.paint_shot_names(brush, game, &[-1, 0, 1], text_scale);
        self.effects.popups.paint(brush, table, text_scale);
        self.balls.paint(brush, game, true);
        for (part, frame) in self.parts_on_table(game, theme) {
            PartLook::of(part, images).overhead(brush, &frame);
        }
        self.balls.paint(brush, game, false);
        brush.cached(("cover", 0), CacheMode::Cropped(crop), &|brush| {
            paint_layer(brush, &table.art, Layer::Cover);
        });
        paint_animated_art(true);
        self.effects.particles.paint(brush);
        if self.is_dimmed {
            brush.fill(&Path::rect(crop.min, crop.max), Colour::BLACK.faded(0.55));
        }
        self.guide.paint(brush, game);
        self.aim.paint_threads(brush, game);
        if let Some(volley) = game.volley() {
            paint_volley_top(brush, volley, game, &self.effects.run, text_scale);
        }
        if let Some(run) = game.run() {
            paint_run_top(brush, run, game, &self.effects.run, text_scale);
        }
    }

    pub(super) fn parts_on_table<'a>(
        &'a self,
        game: &'a Game,
        theme: &'a Theme,
    ) -> impl Iterator<Item = (&'a Part, PartFrame<'a>)> {
        let parts = game.parts().iter().enumerate().filter(|(_, part)| part.is_on_table());
        parts.map(move |(id, part)| {
            let (hit_ms, hit_at) =
                self.hits.get(id).copied().unwrap_or((f64::NEG_INFINITY, Vec2::ZERO));
            let frame = PartFrame {
                game,
                theme,
                id: id as u32,
                since_hit: self.clock_ms - hit_ms,
                hit_at,
                brightness: self.effects.lamps.brightness(id),
                previews: self.aim.paths(),
                is_prewarm: self.is_prewarm,
            };
            (part, frame)
        })
    }
}

/// Everything that never changes.
fn paint_still(brush: Brush, table: &Table, crop: Bounds) {
    brush.fill(&Path::rect(crop.min, crop.max), brush.style().colours(&table.theme).background);
    paint_floor(brush, table, 0);
    for level in -1..=1 {
        if level != 0 {
            paint_floor(brush, table, level);
        }
        paint_shadows(brush, table, level);
        paint_bodies(brush, table, level);
    }
}

/// A spare comes and goes, so what would be in the still layer is a sprite of its own. That is the
/// same wherever the spare is put.
fn paint_spare(brush: Brush, part: &Part, id: u32, theme: &Theme) {
    let Some(offset) = still_offset(part) else { return };
    brush.at(offset).sprite(("spare", id), &|brush| {
        let brush = brush.at(-offset);
        let look = PartLook::of(part, brush);
        look.floor(brush, theme);
        look.shadow(brush.at(SHADOW_OFFSET));
        look.body(brush, theme);
        look.top(brush, theme);
    });
}

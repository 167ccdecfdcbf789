//! What the table does for an event: sparks, pop-ups, messages, shakes and light shows.

mod lamps;
mod messages;
mod moments;
mod particles;
mod popups;
mod run;
mod show;
mod sweeps;
mod watcher;

pub use lamps::{Lamps, shot_name};
pub use messages::{Message, Messages};
pub use moments::{Moment, Staging};
pub use particles::Particles;
pub use popups::Popups;
pub use run::RunEffects;
pub use show::{LAST_SECONDS, Show};
pub use sweeps::Sweep;
pub use watcher::{MomentWatcher, threatened_last_peg};

use super::Style;
use super::ease::afterglow;
use super::looks::{look, number_colour};
use crate::event::{Event, EventKind, PegPower};
use crate::game::Game;
use crate::graphics::Colour;
use crate::parts::{Kind, Piece};
use crate::physics::{Vec2, direction, vec2};
use crate::table::Table;

const SHAKE_MS: f64 = 260.0;

#[derive(Debug, Default)]
pub struct Effects {
    pub particles: Particles,
    pub popups: Popups,
    pub messages: Messages,
    pub lamps: Lamps,
    pub show: Show,
    pub run: RunEffects,
    /// How far the table was last knocked, in px, and how many ms ago.
    shake: (Vec2, f64),
}

impl Effects {
    pub fn on_event(&mut self, event: &Event, game: &Game, style: &Style) {
        let table = game.table();
        if let EventKind::Score { points } = event.kind {
            // Volley's shapes show their own hits.
            if event.at.is_some() || game.volley().is_none() {
                self.popups.add(event.at.unwrap_or(table.size / 2.0), points);
            }
        } else if !style.reduced_motion {
            self.particles.fewer_effects = style.fewer_effects;
            self.add_effects(event, game);
        }
        self.run.on_event(event, game);
        if let Some(message) = Message::of(event, game, &style.language) {
            self.messages.push(message);
        }
    }

    pub fn stage(&mut self, staging: Staging, table: &Table) {
        self.show.stage(staging);
        if staging.has_confetti {
            self.particles.confetti(table.size);
        }
        self.set_off_fireworks(table, staging.fireworks);
        if staging.shake > 0.0 {
            self.shake = (vec2(0.6, 0.8) * staging.shake, 0.0);
        }
    }

    /// Whatever is only for show.
    fn add_effects(&mut self, event: &Event, game: &Game) {
        let table = game.table();
        let theme = &table.theme;
        let at = event.at.unwrap_or(table.size / 2.0);
        match event.kind {
            EventKind::Hit { .. } | EventKind::Impact { .. }
                if game.run().is_some() && self.particles.is_crowded() => {}
            EventKind::Hit { .. } | EventKind::Impact { .. } | EventKind::Launch { .. }
                if game.volley().is_some() => {}
            EventKind::Arc { .. } | EventKind::Blast { .. } | EventKind::Beam { .. }
                if game.volley().is_some() && self.particles.is_crowded() => {}
            EventKind::Hit { .. } => self.on_hit(event, at, game),
            EventKind::Impact { speed } if speed > 900.0 => {
                self.particles.burst(at, theme.text, 4, 170.0)
            }
            EventKind::Launch { .. } | EventKind::Eject => {
                self.particles.burst(at, theme.trim, 10, 240.0)
            }
            EventKind::BankDown => self.particles.firework(at, theme.highlight, 0.0),
            EventKind::Nudge { direction: 0 } => self.shake = (vec2(0.0, -7.0), 0.0),
            EventKind::Nudge { direction } => {
                self.shake = (vec2(7.0 * f64::from(direction), 0.0), 0.0)
            }
            EventKind::Jackpot { .. } | EventKind::SuperJackpot { .. } => {
                self.explode(at, theme.trim)
            }
            EventKind::BossDown if game.run().is_none() => self.explode(at, theme.highlight),
            EventKind::Progress { .. } => self.particles.ripple(at, theme.highlight, 70.0),
            EventKind::Break => self.on_break(event, at, table),
            EventKind::Power { power: PegPower::Blast } => self.explode(at, theme.highlight),
            EventKind::Power { .. } | EventKind::Pickup { .. } | EventKind::Catch => {
                self.particles.ripple(at, theme.highlight, 90.0);
                self.particles.burst(at, theme.highlight, 14, 380.0);
            }
            EventKind::Style { .. } => self.particles.firework(at, theme.trim, 0.0),
            EventKind::Lightning => self.particles.lightning(at, theme.highlight),
            EventKind::Multiplier { .. } => self.set_off_fireworks(table, 2),
            EventKind::BossActs | EventKind::Blast { .. } => {
                self.shake = (vec2(2.0, 3.0), 0.0);
                run::add_particles(event, at, game, &mut self.particles);
            }
            _ => run::add_particles(event, at, game, &mut self.particles),
        }
    }

    fn on_hit(&mut self, event: &Event, at: Vec2, game: &Game) {
        let theme = &game.table().theme;
        match event.part.map(|part| &game.parts()[part].kind) {
            Some(Kind::Bumper(bumper)) => {
                self.particles.ripple(bumper.at, theme.trim, bumper.radius * 2.2);
                self.particles.burst(at, theme.trim, 9, 300.0);
                self.shake = ((bumper.at - at).normalize_or_zero() * 1.6, 0.0);
            }
            Some(Kind::Slingshot(_)) => self.particles.burst(at, theme.trim, 7, 260.0),
            Some(Kind::DropTargets(_) | Kind::Standup(_) | Kind::Toy(_) | Kind::Kickback(_)) => {
                self.particles.burst(at, theme.highlight, 12, 280.0)
            }
            Some(Kind::Character(character)) => {
                self.particles.burst(at, theme.trim, 18, 380.0);
                self.shake = ((character.centre() - at).normalize_or_zero() * 4.0, 0.0);
            }
            Some(kind @ Kind::Peg(peg)) => {
                let colour = look(kind).colour(theme).lighter(0.3);
                self.particles.ripple(at, colour, 36.0);
                self.particles.burst(at, colour, if peg.target { 10 } else { 0 }, 260.0);
            }
            Some(Kind::Paddle(_)) => self.particles.burst(at, theme.highlight, 5, 200.0),
            Some(
                Kind::Saucer(_)
                | Kind::Lock(_)
                | Kind::Magnet(_)
                | Kind::Subway(_)
                | Kind::UpKicker(_),
            ) => self.particles.ripple(at, theme.highlight, 90.0),
            _ => {}
        }
    }

    fn on_break(&mut self, event: &Event, at: Vec2, table: &Table) {
        let Some(kind) = event.part.map(|part| &table.parts[part].kind) else { return };
        let colour = look(kind).colour(&table.theme);
        if let Kind::Brick(brick) = kind {
            self.particles.shatter(at, brick.size, colour);
        }
        match kind {
            Kind::Numbered(shape) if !self.particles.is_crowded() => {
                self.particles.ripple(at, number_colour(1), 1.6 * shape.radius);
                self.particles.shatter(at, Vec2::splat(shape.radius), number_colour(1));
            }
            Kind::Piece(_) if self.particles.is_crowded() => {
                self.particles.burst(at, colour, 1, 260.0)
            }
            Kind::Piece(Piece { size: Some(size), .. }) => {
                self.particles.shatter(at, *size, colour)
            }
            Kind::Brick(brick) if brick.explosive => self.explode(at, colour),
            Kind::Brick(_) => self.particles.burst(at, colour, 5, 300.0),
            _ => self.particles.burst(at, colour, 5, 150.0),
        }
    }

    fn explode(&mut self, at: Vec2, colour: Colour) {
        self.particles.ripple(at, colour.lighter(0.4), 120.0);
        self.particles.burst(at, colour, 22, 520.0);
        self.shake = (vec2(4.0, 6.0), 0.0);
    }

    /// Over the upper half of the table.
    fn set_off_fireworks(&mut self, table: &Table, fireworks: u32) {
        let colours = [table.theme.trim, table.theme.highlight, table.theme.plastic.lighter(0.3)];
        for (index, colour) in (0..fireworks).zip(colours.into_iter().cycle()) {
            let place = vec2(self.particles.between(0.15, 0.8), self.particles.between(0.18, 0.55));
            self.particles.firework(place * table.size, colour, 190.0 * f64::from(index));
        }
    }

    pub fn prewarm(&mut self, game: &Game) {
        let table = game.table();
        self.lamps.light_all(game);
        for (share, points) in [(0.1, 1234), (0.3, 567), (0.5, 890), (0.7, 1_234_567_890)] {
            self.popups.add(table.size * share, points);
        }
        for _ in 0..4 {
            self.set_off_fireworks(table, 3);
            self.particles.advance(280.0);
        }
        self.popups.advance(200.0);
    }

    pub fn advance(&mut self, dt_ms: f64, game: &Game) {
        self.particles.advance(dt_ms);
        self.popups.advance(dt_ms);
        self.run.advance(dt_ms);
        self.messages.advance(dt_ms);
        self.show.advance(dt_ms, game);
        self.lamps.advance(dt_ms, game, &self.show);
        self.shake.1 += dt_ms;
    }

    /// How far the table is from its place, in px.
    pub fn shake(&self) -> Vec2 {
        let (knock, age) = self.shake;
        knock * afterglow(age, SHAKE_MS) * direction(age.min(SHAKE_MS) * 3.0).x
    }
}

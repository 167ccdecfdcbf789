//! What the table does for an event: sparks, pop-ups, banners and shakes.

mod banner;
mod lamps;
mod particles;
mod popups;

pub use banner::Banner;
pub use lamps::Lamps;
pub use particles::Particles;
pub use popups::Popups;

use super::ease::afterglow;
use super::looks::look;
use super::{Language, Style, TextId, with_commas};
use crate::event::{Event, EventKind, PegPower};
use crate::game::Game;
use crate::graphics::Colour;
use crate::parts::Kind;
use crate::physics::{Vec2, direction, vec2};
use crate::table::{Mode, Table};

const SHAKE_MS: f64 = 260.0;

#[derive(Debug, Default)]
pub struct Effects {
    pub particles: Particles,
    pub popups: Popups,
    pub banner: Banner,
    pub lamps: Lamps,
    /// How far the table was last knocked, in px, and how many ms ago.
    shake: (Vec2, f64),
}

impl Effects {
    pub fn on_event(&mut self, event: &Event, game: &Game, style: &Style) {
        let table = game.table();
        let language = &style.language;
        match event.kind {
            EventKind::Score { points } => {
                self.popups.add(event.at.unwrap_or(table.size / 2.0), points)
            }
            EventKind::Bonus { points, times } => {
                self.banner.count_up(language.say(TextId::Bonus), points, times)
            }
            _ if style.reduced_motion => {}
            _ => {
                self.particles.fewer_effects = style.fewer_effects;
                self.add_effects(event, game);
            }
        }
        if let Some((title, detail)) = announcement(event.kind, table, language) {
            let is_important =
                !matches!(event.kind, EventKind::Combo { .. } | EventKind::Multiplier { .. });
            self.banner.show(title, detail, is_important);
        }
    }

    /// Whatever is only for show.
    fn add_effects(&mut self, event: &Event, game: &Game) {
        let table = game.table();
        let theme = &table.theme;
        let at = event.at.unwrap_or(table.size / 2.0);
        match event.kind {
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
            EventKind::Multiball | EventKind::Cleared => self.celebrate(table, 9),
            EventKind::Jackpot { .. } => {
                self.celebrate(table, 3);
                self.shake = (vec2(3.0, 5.0), 0.0);
            }
            EventKind::TaskDone { points: 1.., .. } | EventKind::ExtraBall => {
                self.celebrate(table, 5)
            }
            EventKind::Progress { .. } => self.particles.ripple(at, theme.highlight, 70.0),
            EventKind::Break => self.on_break(event, at, table),
            EventKind::Power { power: PegPower::Blast } => self.explode(at, theme.highlight),
            EventKind::Power { .. } | EventKind::Pickup { .. } | EventKind::Catch => {
                self.particles.ripple(at, theme.highlight, 90.0);
                self.particles.burst(at, theme.highlight, 14, 380.0);
            }
            EventKind::Lightning => self.particles.lightning(at, theme.highlight),
            EventKind::Multiplier { .. } | EventKind::Locked => self.celebrate(table, 2),
            _ => {}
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
            Some(kind @ Kind::Peg(peg)) => {
                let colour = look(kind).colour(theme).lighter(0.3);
                self.particles.ripple(at, colour, 36.0);
                self.particles.burst(at, colour, if peg.target { 10 } else { 0 }, 260.0);
            }
            Some(Kind::Paddle(_)) => self.particles.burst(at, theme.highlight, 5, 200.0),
            Some(Kind::Saucer(_) | Kind::Lock(_) | Kind::Magnet(_)) => {
                self.particles.ripple(at, theme.highlight, 90.0)
            }
            _ => {}
        }
    }

    fn on_break(&mut self, event: &Event, at: Vec2, table: &Table) {
        let Some(kind) = event.part.map(|part| &table.parts[part].kind) else { return };
        let colour = look(kind).colour(&table.theme);
        match kind {
            Kind::Brick(brick) if brick.explosive => self.explode(at, colour),
            Kind::Brick(_) => self.particles.burst(at, colour, 10, 300.0),
            _ => self.particles.burst(at, colour, 5, 150.0),
        }
    }

    fn explode(&mut self, at: Vec2, colour: Colour) {
        self.particles.ripple(at, colour.lighter(0.4), 120.0);
        self.particles.burst(at, colour, 22, 520.0);
        self.shake = (vec2(4.0, 6.0), 0.0);
    }

    /// Sets off fireworks over the upper half of the table, and a run of the lamps.
    pub fn celebrate(&mut self, table: &Table, fireworks: u32) {
        let colours = [table.theme.trim, table.theme.highlight, table.theme.plastic.lighter(0.3)];
        for (index, colour) in (0..fireworks).zip(colours.into_iter().cycle()) {
            let place = vec2(self.particles.between(0.15, 0.8), self.particles.between(0.18, 0.55));
            self.particles.firework(place * table.size, colour, 190.0 * f64::from(index));
        }
        self.lamps.start_show(400.0 + 200.0 * f64::from(fireworks));
    }

    pub fn prewarm(&mut self, game: &Game) {
        let table = game.table();
        self.lamps.light_all(game);
        self.banner.show("ABCDEFGHIJKLMNOP".to_owned(), "+0,123456789".to_owned(), true);
        for (share, points) in [(0.3, 12), (0.5, 3456), (0.7, 7890)] {
            self.popups.add(table.size * share, points);
        }
        for _ in 0..4 {
            self.celebrate(table, 3);
            self.particles.advance(280.0);
        }
        self.popups.advance(200.0);
        self.banner.advance(400.0);
    }

    pub fn advance(&mut self, dt_ms: f64) {
        self.particles.advance(dt_ms);
        self.popups.advance(dt_ms);
        self.banner.advance(dt_ms);
        self.shake.1 += dt_ms;
    }

    /// How far the table is from its place, in px.
    pub fn shake(&self) -> Vec2 {
        let (knock, age) = self.shake;
        knock * afterglow(age, SHAKE_MS) * direction(age.min(SHAKE_MS) * 3.0).x
    }
}

/// The banner for an event, if it deserves one.
fn announcement(kind: EventKind, table: &Table, language: &Language) -> Option<(String, String)> {
    let mode = table.mode;
    let named = |task| table.task(task).filter(|task| !task.name.is_empty());
    let own = |phrase| language.translate(phrase).to_owned();
    let say = |word| language.say(word).to_owned();
    let (word, number, detail) = match kind {
        EventKind::TaskStart { task } => {
            return named(task).map(|task| (own(&task.name), own(&task.text)));
        }
        EventKind::TaskDone { task, points: points @ 1.. } => {
            return Some((
                own(&named(task)?.name),
                language.count(TextId::Complete, points.into()),
            ));
        }
        EventKind::Jackpot { points } => {
            return Some((say(TextId::Jackpot), with_commas(points.into())));
        }
        EventKind::Combo { length } if mode == Mode::Pinball || length.is_multiple_of(10) => {
            (TextId::Combo, length, None)
        }
        EventKind::Multiplier { times } => (TextId::BonusTimes, times, None),
        EventKind::TiltWarning { count } => (TextId::Careful, count, Some(TextId::TiltWarning)),
        EventKind::Power { power: PegPower::BulletTime } => {
            (TextId::BulletTime, 0, Some(TextId::AimToSteer))
        }
        EventKind::Power { power: PegPower::Critical } => {
            (TextId::CriticalHit, 0, Some(TextId::ScoresDouble))
        }
        EventKind::Power { power: PegPower::Boost } => (TextId::SpeedBoost, 0, None),
        EventKind::Power { power: PegPower::Blast } => (TextId::Blast, 0, None),
        EventKind::Power { power: PegPower::Multiball } | EventKind::Multiball => {
            (TextId::Multiball, 0, None)
        }
        EventKind::Locked => (TextId::BallLocked, 0, None),
        EventKind::ExtraBall if mode == Mode::Pinball => (TextId::ExtraBall, 0, None),
        EventKind::Catch | EventKind::ExtraBall => (TextId::FreeBall, 0, None),
        EventKind::BallSaved => (TextId::BallSaved, 0, None),
        EventKind::Tilt => (TextId::Tilt, 0, None),
        EventKind::Cleared => (TextId::Cleared, 0, None),
        _ => return None,
    };
    let count = |word| language.count(word, number.into());
    Some((count(word), detail.map(count).unwrap_or_default()))
}

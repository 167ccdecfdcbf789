//! Five short lessons. Each sets a ball up on any pinball table, and notices when the player has done it.

use std::sync::Arc;

use crate::event::{Event, EventKind, PartId, Side};
use crate::game::{Game, Input};
use crate::parts::{Flipper, Kind};
use crate::physics::{self, Ball, UP, Vec2, direction, vec2};
use crate::table::{Table, Tuning};

/// A ball on a held flipper is cradled once it has been slower than this, in px/s, for this long, in ms.
const STILL: f64 = 45.0;
const CRADLE_MS: f64 = 500.0;
/// A ball that is flipped this far up the table, in px, has been shot, and not passed.
const SHOT_HEIGHT: f64 = 260.0;
/// A try is over this long after such a shot, in ms.
const FLIGHT_MS: f64 = 900.0;
/// A live catch leaves the ball within this many px of the pivot's height, for this long, in ms.
const DEAD_BOUNCE: f64 = 70.0;
const CATCH_MS: f64 = 400.0;
/// The best time to press for a live catch is this long before the ball lands, in ms.
const CATCH_LEAD_MS: u32 = 55;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Cradle,
    Aim,
    PostPass,
    LiveCatch,
    Nudge,
}

impl Lesson {
    pub const ALL: [Self; 5] =
        [Self::Cradle, Self::Aim, Self::PostPass, Self::LiveCatch, Self::Nudge];

    /// Its bit, among those that a profile keeps of the lessons that have been passed.
    pub fn bit(self) -> u32 {
        1 << self as u32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Missed,
}

/// One try at a lesson.
#[derive(Clone, Debug)]
pub struct Drill {
    lesson: Lesson,
    /// The lowest left flipper.
    flipper: Flipper,
    /// The shot to make, when aiming.
    pub target: Option<PartId>,
    /// When to press for a live catch, and where the ball is then.
    pub cue: Option<(u32, Vec2)>,
    pub verdict: Option<Verdict>,
    /// For how many ms the ball has been at rest, has been on its way up the table, and has been caught.
    still_ms: f64,
    shot_ms: Option<f64>,
    caught_ms: Option<f64>,
    /// The flipper that it was last cradled on.
    cradled_on: Option<usize>,
    has_nudged: bool,
}

fn ball_of(game: &Game) -> Option<Ball> {
    game.player_balls().next().copied()
}

/// When to press so that the stroke ends as the ball lands.
fn catch_cue(game: &Game, flipper: &Flipper) -> Option<(u32, Vec2)> {
    let mut rehearsal = game.clone();
    let mut path = Vec::new();
    rehearsal.press_now(Input::Flipper(flipper.side, true));
    loop {
        rehearsal.tick(1.0);
        let ball = ball_of(&rehearsal).filter(|_| path.len() < 2000)?;
        path.push((rehearsal.time_ms(), ball.position));
        if ball.velocity.y <= 0.0 {
            return path.get(path.len().checked_sub(CATCH_LEAD_MS as usize)?).copied();
        }
    }
}

/// The shot on the main playfield whose lamp is nearest to straight up from between the flippers.
fn middle_shot(table: &Table, middle_x: f64) -> Option<PartId> {
    let shots = table.shots().iter().filter(|shot| table.parts[shot.part.index].level == 0);
    let offsets = shots.filter_map(|shot| match &table.parts[shot.lamp.index].kind {
        Kind::Lamp(lamp) => Some((shot.part.index, (lamp.at.x - middle_x).abs() as u32)),
        _ => None,
    });
    offsets.min_by_key(|&(_, offset)| offset).map(|(part, _)| part)
}

impl Drill {
    /// A game with its ball on the way. There is none on a table with no left flipper.
    pub fn set_up(lesson: Lesson, table: &Arc<Table>, tuning: Tuning) -> Option<(Self, Game)> {
        let lefts = table.parts.iter().filter_map(|part| match &part.kind {
            Kind::Flipper(flipper) if flipper.side == Side::Left && part.level == 0 => {
                Some(flipper)
            }
            _ => None,
        });
        let flipper = lefts.max_by(|a, b| a.at.y.total_cmp(&b.at.y))?.clone();
        let mut game = Game::new(table.clone(), tuning, 0);
        let level_with = |other: &&physics::Flipper| other.shape.pivot.y == flipper.at.y;
        let other = game.world().flippers().iter().rfind(level_with)?.shape.pivot;
        let (position, velocity) = match lesson {
            Lesson::LiveCatch => (flipper.at + vec2(0.45 * flipper.length, -380.0), -UP * 150.0),
            Lesson::Nudge => (flipper.at.midpoint(other) + UP * 380.0, Vec2::ZERO),
            _ => (flipper.at - direction(flipper.droop) * 110.0 + UP * 26.0, Vec2::ZERO),
        };
        game.drop_ball(position);
        game.place_ball(position, velocity);
        game.play.machine.events.clear();
        let drill = Self {
            lesson,
            target: (lesson == Lesson::Aim)
                .then(|| middle_shot(table, flipper.at.midpoint(other).x))
                .flatten(),
            cue: (lesson == Lesson::LiveCatch).then(|| catch_cue(&game, &flipper)).flatten(),
            flipper,
            verdict: None,
            still_ms: 0.0,
            shot_ms: None,
            caught_ms: None,
            cradled_on: None,
            has_nudged: false,
        };
        Some((drill, game))
    }

    fn decide(&mut self, verdict: Verdict) {
        self.verdict.get_or_insert(verdict);
    }

    pub fn on_event(&mut self, event: &Event, game: &Game) {
        match (event.kind, event.part.map(|part| &game.parts()[part].kind)) {
            (EventKind::Drain, _) => self.decide(Verdict::Missed),
            (EventKind::Nudge { .. }, _) => self.has_nudged = true,
            (EventKind::Hit { .. }, _) if event.part == self.target => self.decide(Verdict::Passed),
            (EventKind::Impact { .. }, Some(Kind::Flipper(flipper))) => self.land_on(flipper, game),
            _ => {}
        }
    }

    fn land_on(&mut self, flipper: &Flipper, game: &Game) {
        let has_crossed = self.cradled_on.is_some_and(|index| index != flipper.index);
        match self.lesson {
            Lesson::Nudge if self.has_nudged => self.decide(Verdict::Passed),
            Lesson::PostPass if has_crossed && self.shot_ms.is_none() => {
                self.decide(Verdict::Passed)
            }
            Lesson::LiveCatch if !game.world().flippers()[flipper.index].pressed => {
                self.decide(Verdict::Missed)
            }
            Lesson::LiveCatch => _ = self.caught_ms.get_or_insert(0.0),
            _ => {}
        }
    }

    /// Call it after each tick, once that tick's events have been passed on.
    pub fn advance(&mut self, dt_ms: f64, game: &Game) {
        let Some(ball) = ball_of(game) else { return };
        let height = self.flipper.at.y - ball.position.y;
        let held = ball.riding.filter(|&index| game.world().flippers()[index].pressed);
        self.still_ms =
            if held.is_some() && ball.speed() < STILL { self.still_ms + dt_ms } else { 0.0 };
        if self.still_ms >= CRADLE_MS {
            self.cradled_on = held;
        }
        if height > SHOT_HEIGHT && ball.velocity.y < 0.0 {
            self.shot_ms.get_or_insert(0.0);
        }
        for age_ms in self.shot_ms.iter_mut().chain(&mut self.caught_ms) {
            *age_ms += dt_ms;
        }

        let has_bounced = self.caught_ms.is_some() && height > DEAD_BOUNCE;
        if has_bounced || self.shot_ms >= Some(FLIGHT_MS) {
            self.decide(Verdict::Missed);
        }
        let is_cradled = self.lesson == Lesson::Cradle && self.cradled_on.is_some();
        if is_cradled || self.caught_ms >= Some(CATCH_MS) {
            self.decide(Verdict::Passed);
        }
    }
}

//! Bricks: break them all, and keep a ball in the air.

mod assists;
pub(crate) mod drops;

use std::sync::Arc;

use self::drops::Drops;
use super::{Call, Goal, Referee};
use crate::digest::Digest;
use crate::event::{Drop, Event, EventKind, PartId};
use crate::game::machine::Machine;
use crate::game::scoring::{Award, Scoreboard};
use crate::game::{Input, Phase};
use crate::parts::{BallSource, Kind, Paddle, Part, Playfield};
use crate::physics::Vec2;
use crate::table::{BrickRules, Table};

/// A rally reaches its full speed after this many returns.
const FULL_RALLY: u32 = 25;
const LONGEST_COMBO: u32 = 5;
/// A slowed ball's share of its speed.
const SLOWED: f64 = 0.65;
/// A sticky paddle lets go by itself after this long, in ms.
const STICK_MS: u32 = 2000;
/// A blast reaches this many of the brick's own sizes each way, which takes in all eight neighbours.
const BLAST_REACH: f64 = 1.5;

#[derive(Clone, Debug)]
pub struct Bricks {
    rules: Arc<BrickRules>,
    pub(crate) left: u32,
    pub(crate) broken: u32,
    /// Returns since the launch, and bricks since the last return.
    pub(crate) rally: u32,
    pub(crate) combo: u32,
    /// When a ball last met the paddle, and when one last hurt a brick or was served.
    pub(crate) returned_at: u32,
    pub(crate) progressed_at: u32,
    /// How long a sticky paddle has held its ball.
    pub(crate) held_ms: u32,
    pub(crate) drops: Drops,
}

/// Whether a part has to be broken for a win. A spare scores, but is never needed.
fn is_goal_brick(part: &Part) -> bool {
    !part.is_spare() && matches!(&part.kind, Kind::Brick(brick) if brick.is_wanted())
}

fn with_paddle(machine: &mut Machine, act: impl FnOnce(&mut Paddle, &mut Playfield)) {
    machine.with_part(machine.table.ball_source, |kind, playfield| {
        if let Kind::Paddle(paddle) = kind {
            act(paddle, playfield);
        }
    });
}

impl Bricks {
    pub(super) fn new(rules: Arc<BrickRules>, table: &Table) -> Self {
        let left = table.parts.iter().filter(|part| is_goal_brick(part)).count() as u32;
        Self {
            rules,
            left,
            broken: 0,
            rally: 0,
            combo: 0,
            returned_at: 0,
            progressed_at: 0,
            held_ms: 0,
            drops: Drops::default(),
        }
    }

    pub fn falling(&self) -> impl Iterator<Item = (Drop, Vec2)> {
        self.drops.falling()
    }

    /// Each drop that is in force, with the share of its time that it has left.
    pub fn in_force(&self) -> impl Iterator<Item = (Drop, f64)> {
        self.drops.in_force()
    }

    fn speed(&self) -> f64 {
        let rally = f64::from(self.rally.min(FULL_RALLY)) / f64::from(FULL_RALLY);
        self.rules.speed
            * (1.0 + self.rules.speed_up * rally)
            * if self.drops.has(Drop::Slow) { SLOWED } else { 1.0 }
    }

    pub(super) fn step(&mut self, scoreboard: &mut Scoreboard, machine: &mut Machine) {
        let now = machine.events.now;
        if machine.table.format > 1 && !machine.world.contacts().is_empty() {
            self.keep_pace(machine);
        }
        let is_holding =
            matches!(machine.ball_source(), Kind::Paddle(paddle) if paddle.is_holding());
        self.held_ms = if is_holding { self.held_ms.saturating_add(1) } else { 0 };
        if self.held_ms == STICK_MS {
            self.let_ball_go(machine);
        }
        if self.drops.step(scoreboard, machine) {
            self.apply_drops(machine);
        }
        if self.rules.assists
            && assists::is_time_to_strike(self.left, now.saturating_sub(self.progressed_at))
        {
            self.progressed_at = now;
            assists::strike(machine);
        }
    }

    fn let_ball_go(&self, machine: &mut Machine) {
        with_paddle(machine, |paddle, playfield| paddle.fire(self.speed(), playfield));
    }

    /// Brings the paddle and the balls into line with the drops that are in force.
    fn apply_drops(&self, machine: &mut Machine) {
        let width = machine.table.size.x;
        let is_sticky = self.drops.has(Drop::Sticky);
        if !is_sticky {
            self.let_ball_go(machine);
        }
        with_paddle(machine, |paddle, playfield| {
            paddle.is_wide = self.drops.has(Drop::Wide);
            paddle.is_sticky = is_sticky;
            paddle.move_to(paddle.at.x, width, playfield);
        });
        machine.balls_pierce = self.drops.has(Drop::Pierce);
        self.keep_pace(machine);
    }

    fn keep_pace(&self, machine: &mut Machine) {
        let speed = self.speed();
        machine.with_player_balls(|machine, ball| machine.world.set_speed(ball, speed));
    }

    fn break_brick(
        &mut self,
        part: PartId,
        event: &Event,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) {
        let Kind::Brick(brick) = &machine.parts[part].kind else { return };
        let at = brick.centre();
        let blast = brick.explosive.then_some(brick.size * BLAST_REACH);
        if !machine.parts[part].is_spare() {
            self.left = self.left.saturating_sub(1);
        }
        self.broken = self.broken.saturating_add(1);
        self.combo = self.combo.saturating_add(1);
        let times = if self.rules.combos { self.combo.min(LONGEST_COMBO) } else { 1 };
        machine.events.raise_from(EventKind::Combo { length: self.combo }, event);
        let points = machine.parts[part].points;
        scoreboard.award(Award::Play { points, times, cause: event }, &mut machine.events);

        if let Some(reach) = blast {
            machine.with_pegs_and_bricks(|kind, _| match kind {
                Kind::Brick(other) if (other.centre() - at).abs().cmplt(reach).all() => {
                    other.light_fuse()
                }
                _ => {}
            });
        }
        if !self.rules.drops.is_empty() && self.broken.is_multiple_of(self.rules.drop_every) {
            let choice = machine.random.rand_range(0..self.rules.drops.len() as u32);
            self.drops.release(self.rules.drops[choice as usize], at);
        }
    }
}

impl Referee for Bricks {
    fn apply(&mut self, input: Input, phase: Phase, machine: &mut Machine) {
        let width = machine.table.size.x;
        match input {
            Input::Paddle(x) => with_paddle(machine, |paddle, playfield| {
                paddle.move_to(x.value(), width, playfield)
            }),
            Input::Release if phase == Phase::Playing => self.let_ball_go(machine),
            _ => {}
        }
    }

    fn on_event(
        &mut self,
        event: &Event,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) -> Option<Call> {
        let now = event.time_ms;
        match (event.kind, event.part) {
            (EventKind::Launch { .. }, _) if self.rally == 0 => {
                self.returned_at = now;
                self.progressed_at = now;
            }
            (EventKind::Hit { .. }, Some(part)) if part == machine.table.ball_source => {
                self.rally = self.rally.saturating_add(1);
                self.combo = 0;
                self.returned_at = now;
            }
            (EventKind::Hit { .. }, Some(part)) => match machine.parts[part].kind {
                Kind::Brick(_) => self.progressed_at = now,
                _ => scoreboard
                    .award(Award::of(machine.parts[part].points, event), &mut machine.events),
            },
            (EventKind::Impact { .. }, _) => {
                if self.rules.assists {
                    let idle_ms = now.saturating_sub(self.returned_at.max(self.progressed_at));
                    assists::steer(event, idle_ms, machine);
                }
                // Later formats have many balls, and do this once in a step.
                if machine.table.format == 1 {
                    self.keep_pace(machine);
                }
            }
            (EventKind::Break, Some(part))
                if matches!(machine.parts[part].kind, Kind::Brick(_)) =>
            {
                self.break_brick(part, event, scoreboard, machine);
                if self.left == 0 {
                    machine.events.raise_from(EventKind::Cleared, event);
                    scoreboard.award(Award::of(self.rules.win_bonus, event), &mut machine.events);
                    return Some(Call::Win);
                }
            }
            _ => {}
        }
        None
    }

    fn end_ball(&mut self, _: &mut Scoreboard, machine: &mut Machine) -> Call {
        self.drops = Drops::default();
        self.rally = 0;
        self.combo = 0;
        self.apply_drops(machine);
        Call::LoseLife
    }

    fn launch_speed(&self, _: f64, _: &Machine) -> f64 {
        self.speed()
    }

    fn goal(&self) -> Goal<'_> {
        Goal::Bricks(self.left)
    }

    fn hash(&self, digest: &mut Digest) {
        for count in [self.left, self.broken, self.rally, self.combo] {
            digest.add(count);
        }
        for (drop, at) in self.drops.falling() {
            digest.add(drop as u8);
            digest.add_vector(at);
        }
        for left_ms in self.drops.left_ms {
            digest.add(left_ms);
        }
    }
}

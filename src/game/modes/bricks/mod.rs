//! Bricks: break them all, and keep a ball in the air.

mod assists;
pub(crate) mod drops;
pub(crate) mod laser;

use std::sync::Arc;

use oorandom::Rand32;

use self::drops::Drops;
use self::laser::{Laser, LaserKind, strikes_at};
use super::{Call, Goal, Referee};
use crate::digest::Digest;
use crate::event::{Drop, Event, EventKind, PartId};
use crate::game::machine::Machine;
use crate::game::scoring::{Award, Scoreboard};
use crate::game::{Input, Phase};
use crate::parts::{BallSource, Brick, Kind, Paddle, Part, Playfield};
use crate::physics::Vec2;
use crate::table::BrickRules;

/// A rally reaches its full speed after this many returns.
const FULL_RALLY: u32 = 25;
const LONGEST_COMBO: u32 = 5;
/// A slowed ball's share of its speed.
const SLOWED: f64 = 0.65;
const RUSHED: f64 = 1.3;
/// The paddle has a laser for this many of the last bricks, or after this long with no progress, in ms.
const LAST_FEW: u32 = 8;
const DRY_SPELL_MS: u32 = 8000;
/// A boss throws a drop this often, in ms.
const THROW_MS: u32 = 3500;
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
    pub(crate) laser: Laser,
    /// With one, `left` counts the hits that bosses will take, and not bricks.
    pub has_boss: bool,
    has_finisher: bool,
}

/// Whether a part has to be broken for a win. A spare scores, but is never needed.
pub fn is_goal(part: &Part, has_boss: bool) -> bool {
    match &part.kind {
        Kind::Brick(brick) => brick.is_wanted() && !has_boss && !part.is_spare(),
        kind => boss_health(kind) > 0,
    }
}

fn boss_health(kind: &Kind) -> u32 {
    match kind {
        Kind::Character(character) if character.boss => character.health().0,
        _ => 0,
    }
}

/// Marks each brick that is within reach of a shield that still stands.
fn cast_shields(parts: &mut [Part]) {
    for part in parts.iter_mut() {
        if let Kind::Brick(brick) = &mut part.kind {
            brick.is_shielded = false;
        }
    }
    for index in 0..parts.len() {
        let Kind::Brick(Brick { at, shields: Some(reach), hits: 1.., .. }) = parts[index].kind
        else {
            continue;
        };
        for part in parts.iter_mut() {
            if let Kind::Brick(brick) = &mut part.kind {
                brick.is_shielded |= brick.shields.is_none() && brick.at.distance(at) <= reach;
            }
        }
    }
}

fn any_of(drops: &[Drop], random: &mut Rand32) -> Option<Drop> {
    (!drops.is_empty()).then(|| drops[random.rand_range(0..drops.len() as u32) as usize])
}

fn with_paddle(machine: &mut Machine, act: impl FnOnce(&mut Paddle, &mut Playfield)) {
    machine.with_part(machine.table.ball_source, |kind, playfield| {
        if let Kind::Paddle(paddle) = kind {
            act(paddle, playfield);
        }
    });
}

impl Bricks {
    #[inline(never)]
    pub(super) fn new(rules: Arc<BrickRules>, machine: &mut Machine) -> Self {
        cast_shields(&mut machine.parts);
        let health: u32 = machine.parts.iter().map(|part| boss_health(&part.kind)).sum();
        let bricks = machine.parts.iter().filter(|part| is_goal(part, false)).count() as u32;
        Self {
            has_finisher: rules.assists && machine.table.format > 1,
            rules,
            left: if health > 0 { health } else { bricks },
            has_boss: health > 0,
            laser: Laser::default(),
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

    /// The laser that the paddle has at this time, if any.
    pub fn laser_kind(&self, now: u32) -> Option<LaserKind> {
        let is_nearly_done = self.left <= LAST_FEW && !self.has_boss && self.broken > 0;
        let is_dry = now.saturating_sub(self.progressed_at) >= DRY_SPELL_MS;
        if self.drops.has(Drop::Laser) {
            Some(LaserKind::Drop)
        } else {
            (self.has_finisher && (is_nearly_done || is_dry)).then_some(LaserKind::Finisher)
        }
    }

    /// Where the laser would strike, and how far it is charged.
    pub fn laser_mark(
        &self,
        kind: LaserKind,
        paddle: &Paddle,
        parts: &[Part],
        width: f64,
    ) -> Option<(Vec2, f64)> {
        Some((strikes_at(&parts[self.laser.mark?], paddle, width)?, self.laser.charge(kind)))
    }

    fn speed(&self) -> f64 {
        let rally = f64::from(self.rally.min(FULL_RALLY)) / f64::from(FULL_RALLY);
        self.rules.speed
            * (1.0 + self.rules.speed_up * rally)
            * if self.drops.has(Drop::Slow) { SLOWED } else { 1.0 }
            * if self.drops.has(Drop::Rush) { RUSHED } else { 1.0 }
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
        if now.is_multiple_of(laser::BEAT_MS)
            && let Some(kind) = self.laser_kind(now)
        {
            self.laser.beat(kind, self.has_boss, machine);
        }
        if self.has_boss && now.is_multiple_of(THROW_MS) {
            self.throw_drops(machine);
        }
        if self.rules.assists
            && !self.has_finisher
            && assists::is_time_to_strike(self.left, now.saturating_sub(self.progressed_at))
        {
            self.progressed_at = now;
            assists::strike(machine);
        }
    }

    fn throw_drops(&mut self, machine: &mut Machine) {
        for part in machine.parts.iter().filter(|part| boss_health(&part.kind) > 0) {
            if let (Kind::Character(boss), Some(drop)) =
                (&part.kind, any_of(&self.rules.boss_drops, &mut machine.random))
            {
                self.drops.release(drop, boss.centre());
            }
        }
    }

    fn win(&self, event: &Event, scoreboard: &mut Scoreboard, machine: &mut Machine) -> Call {
        machine.events.raise_from(EventKind::Cleared, event);
        scoreboard.award(Award::of(self.rules.win_bonus, event), &mut machine.events);
        Call::Win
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
            paddle.is_narrow = self.drops.has(Drop::Narrow);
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
        // One that grows back pays nothing, or a level could be milked for ever.
        if brick.regrows.is_some() {
            return;
        }
        let (at, own_drop, was_shield) = (brick.centre(), brick.drop, brick.shields.is_some());
        let blast = brick.explosive.then_some(brick.size * BLAST_REACH);
        if was_shield {
            cast_shields(&mut machine.parts);
        }
        if !machine.parts[part].is_spare() && !self.has_boss {
            self.left = self.left.saturating_sub(1);
        }
        self.broken = self.broken.saturating_add(1);
        self.combo = self.combo.saturating_add(1);
        let times = if self.rules.combos { self.combo.min(LONGEST_COMBO) } else { 1 };
        let times = if self.drops.has(Drop::Rush) { 2 * times } else { times };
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
        let is_due = self.broken.is_multiple_of(self.rules.drop_every);
        let drops = if is_due { &self.rules.drops[..] } else { &[] };
        if let Some(drop) = own_drop.or_else(|| any_of(drops, &mut machine.random)) {
            self.drops.release(drop, at);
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
            (EventKind::Hit { .. }, Some(part)) => match &machine.parts[part].kind {
                Kind::Brick(brick) if brick.regrows.is_some() => {}
                Kind::Brick(_) => self.progressed_at = now,
                Kind::Character(boss) if boss.boss => {
                    self.progressed_at = now;
                    self.left = self.left.saturating_sub(1);
                    let award = Award::of(machine.parts[part].points, event);
                    scoreboard.award(award, &mut machine.events);
                }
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
                    return Some(self.win(event, scoreboard, machine));
                }
            }
            (EventKind::BossDown, _) if self.has_boss && self.left == 0 => {
                return Some(self.win(event, scoreboard, machine));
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
        if self.has_boss { Goal::Boss(self.left) } else { Goal::Bricks(self.left) }
    }

    fn hash(&self, digest: &mut Digest) {
        for count in [self.left, self.broken, self.rally, self.combo] {
            digest.add(count);
        }
        for (drop, at) in self.drops.falling() {
            digest.add(drop as u8);
            digest.add_vector(at);
        }
        // Format 1 had the first four.
        for (index, left_ms) in self.drops.left_ms.into_iter().enumerate() {
            if index < 4 || left_ms > 0 {
                digest.add(left_ms);
            }
        }
    }
}

//! Pegs: hit every target with the balls that you have.

mod helpers;
mod powers;
pub(crate) mod style;

pub use helpers::NOTCH;
pub use powers::BLAST_RADIUS;

use std::sync::Arc;

use self::powers::hitting_ball;
use self::style::StyleWatch;
use super::{Call, Context, Goal, Referee};
use crate::digest::Digest;
use crate::event::{Event, EventKind, Events, Helper, PartId, StyleShot};
use crate::game::machine::Machine;
use crate::game::scoring::{Award, Scoreboard};
use crate::game::{Input, Phase};
use crate::parts::{Kind, Part};
use crate::physics::{STEP, Vec2, direction, vec2};
use crate::table::{PegRules, Table};

/// In slow motion the world takes one step in this many.
const BULLET_TIME_SLOWNESS: u32 = 3;
const LAST_PEG_SLOWNESS: u32 = 5;
/// In ms.
const FINALE_MS: u32 = 1700;
/// After that, a ball has this long to fall into a bonus bucket, in ms.
const FALL_MS: u32 = 8000;
/// In px.
const SUSPENSE_RADIUS: f64 = 75.0;
/// In px/s²: towards the drain for a ball that outstays its time, and sideways in bullet time.
const PULL: f64 = 500.0;
const STEERING: f64 = 1400.0;

#[derive(Clone, Debug)]
pub struct Pegs {
    rules: Arc<PegRules>,
    /// `None` on a level that has no targets, which is played for the score.
    pub(crate) targets_left: Option<u32>,
    pub(crate) last_target: Option<PartId>,
    pub(crate) shot: Shot,
    /// When the close-up of the last target ends.
    pub(crate) wins_at: Option<u32>,
    pub helper: Helper,
    /// The shots that it will still help with.
    pub charges: u32,
    has_bonus_buckets: bool,
}

/// What lasts for one launch.
#[derive(Clone, Debug, Default)]
pub struct Shot {
    pub(crate) began_at: u32,
    pub(crate) pegs: u32,
    pub(crate) points: u32,
    pub(crate) is_critical: bool,
    pub(crate) bullet_time_until: u32,
    /// Whether the player has aimed since bullet time began.
    pub(crate) is_steered: bool,
    pub(crate) boost_until: u32,
    /// How many more of its hits the helper will act on.
    pub(crate) helped_pegs: u32,
    pub(crate) style: StyleWatch,
}

/// A spare scores, but is never needed for a win.
fn is_standing_target(part: &Part) -> bool {
    match &part.kind {
        Kind::Peg(peg) => peg.target && peg.is_standing() && !part.is_spare(),
        Kind::Character(character) => character.boss && !character.is_beaten(),
        _ => false,
    }
}

fn is_bonus_bucket(part: &Part) -> bool {
    part.is_spare() && matches!(part.kind, Kind::Bucket(_))
}

fn open_bonus_buckets(machine: &mut Machine) {
    for part in 0..machine.parts.len() {
        if is_bonus_bucket(&machine.parts[part]) {
            machine.add_part(part, Vec2::ZERO);
        } else if let Kind::Bucket(bucket) = &machine.parts[part].kind {
            bucket.close(&mut machine.world);
        }
    }
}

impl Pegs {
    #[inline(never)]
    pub(super) fn new(rules: Arc<PegRules>, table: &Table) -> Self {
        let targets = table.parts.iter().filter(|part| is_standing_target(part)).count() as u32;
        let last_target = table.parts.iter().position(is_standing_target).filter(|_| targets == 1);
        Self {
            rules,
            targets_left: (targets > 0).then_some(targets),
            last_target,
            shot: Shot::default(),
            wins_at: None,
            helper: Helper::default(),
            charges: table.has_helpers().into(),
            has_bonus_buckets: table.parts.iter().any(is_bonus_bucket),
        }
    }

    /// The centre of the one target that is left, if one more hit will finish it, and how much
    /// larger than a peg it is.
    pub fn winning_target(&self, parts: &[Part]) -> Option<(Vec2, f64)> {
        match &parts[self.last_target?].kind {
            Kind::Peg(peg) if peg.hits == 1 => Some((peg.centre(), 0.0)),
            Kind::Character(boss) if boss.health().0 == 1 => Some((boss.centre(), boss.radius)),
            _ => None,
        }
    }

    pub(super) fn step(
        &mut self,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) -> Option<Call> {
        let now = machine.events.now;
        let fall_ms = if self.has_bonus_buckets { FALL_MS } else { 0 };
        if self.wins_at.is_some_and(|time| now >= time.saturating_add(fall_ms)) {
            return Some(self.win(scoreboard, machine));
        }
        if now.saturating_sub(self.shot.began_at) == self.rules.pull_after_seconds * 1000 {
            machine.set_extra_gravity(PULL);
        }
        let is_bullet_time = now < self.shot.bullet_time_until;
        let is_close_up = self.wins_at.is_some_and(|time| now < time);
        machine.slowness = if is_close_up || self.is_nearly_won(machine) {
            LAST_PEG_SLOWNESS
        } else if is_bullet_time {
            BULLET_TIME_SLOWNESS
        } else {
            1
        };
        if is_bullet_time
            && self.shot.is_steered
            && let Kind::Launcher(launcher) = machine.ball_source()
        {
            let push = direction(launcher.wanted_angle()).x * STEERING * STEP
                / f64::from(BULLET_TIME_SLOWNESS);
            machine.world.shove(vec2(push, 0.0));
        }
        None
    }

    /// Whether a ball is closing on the last target, on a line that could hit it.
    fn is_nearly_won(&self, machine: &Machine) -> bool {
        let Some((target, size)) = self.winning_target(&machine.parts) else { return false };
        machine.player_balls().any(|ball| {
            let way = target - ball.position;
            way.length() < SUSPENSE_RADIUS + size
                && way.dot(ball.velocity) > 0.8 * way.length() * ball.speed()
        })
    }

    fn win(&mut self, scoreboard: &mut Scoreboard, machine: &mut Machine) -> Call {
        let times = scoreboard.lives.saturating_sub(1);
        if times > 0 {
            let bonus = Award::Bonus { points: self.rules.ball_bonus, times };
            scoreboard.award(bonus, &mut machine.events);
        }
        Call::Win
    }

    fn hit_peg(
        &mut self,
        part: PartId,
        event: &Event,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) {
        let Kind::Peg(peg) = &machine.parts[part].kind else { return };
        let at = peg.centre();
        let power = peg.power;
        let is_goal = peg.target && peg.hits == 1 && !machine.parts[part].is_spare();
        let is_long = peg.size.is_some();
        let is_in_combo = self.rules.combos && !peg.permanent;

        self.score_peg(
            machine.parts[part].points,
            is_in_combo,
            event,
            scoreboard,
            &mut machine.events,
        );
        self.watch_hit(event, is_long, is_goal, &mut Context { scoreboard, machine });
        self.help_hit(part, event, machine);
        if let Some(power) = power {
            machine.events.raise_from(EventKind::Power { power }, event);
            self.use_power(power, event, scoreboard, machine);
        }
        if machine.events.now < self.shot.boost_until
            && let Some(ball) = hitting_ball(event, at, machine)
        {
            machine.world.set_speed(ball, f64::MAX);
        }
        if is_goal {
            self.count_target(event, &mut Context { scoreboard, machine });
        }
    }

    fn score_peg(
        &mut self,
        points: u32,
        is_in_combo: bool,
        hit: &Event,
        scoreboard: &mut Scoreboard,
        events: &mut Events,
    ) {
        let shot = &mut self.shot;
        let mut times = 1;
        if is_in_combo {
            shot.pegs = shot.pegs.saturating_add(1);
            times = shot.pegs;
            events.raise_from(EventKind::Combo { length: shot.pegs }, hit);
        }
        if shot.is_critical {
            times = times.saturating_mul(2);
        }
        shot.points = shot.points.saturating_add(points.saturating_mul(times));
        scoreboard.award(Award::Play { points, times, cause: hit }, events);
        if is_in_combo && shot.pegs.is_multiple_of(self.rules.extra_ball_every) {
            scoreboard.gain_life();
            events.raise(EventKind::ExtraBall);
        }
    }

    fn count_target(&mut self, hit: &Event, context: &mut Context) {
        let machine = &mut *context.machine;
        let Some(left) = &mut self.targets_left else { return };
        *left = left.saturating_sub(1);
        self.last_target = None;
        if *left == 1 {
            self.last_target = machine.parts.iter().position(is_standing_target);
        } else if *left == 0 {
            self.wins_at = Some(machine.events.now.saturating_add(FINALE_MS));
            machine.events.raise_from(EventKind::Cleared, hit);
            if self.has_bonus_buckets {
                open_bonus_buckets(machine);
            }
            if context.scoreboard.lives == 1 {
                self.pay_style(StyleShot::LastGasp, hit, context);
            }
        }
    }
}

impl Referee for Pegs {
    fn apply(&mut self, input: Input, _: Phase, machine: &mut Machine) {
        match input {
            Input::Aim(angle) => {
                self.shot.is_steered = true;
                machine.with_launcher(|launcher| launcher.aim(angle.value()));
                self.settle_in_notch(machine);
            }
            Input::Helper(index) if machine.events.now == 0 => {
                self.helper = Helper::ALL.get(index as usize).copied().unwrap_or_default();
            }
            _ => {}
        }
    }

    fn on_event(
        &mut self,
        event: &Event,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) -> Option<Call> {
        match (event.kind, event.part) {
            (EventKind::Launch { .. }, _) => {
                self.shot = Shot { began_at: event.time_ms, ..Shot::default() };
                machine.set_extra_gravity(0.0);
                self.help_launch(event, machine);
            }
            (EventKind::Impact { .. }, Some(part)) => {
                match &machine.parts[part].kind {
                    Kind::Wall(_) => self.shot.style.is_off_wall = true,
                    // If this lit it, its hit comes next.
                    Kind::Peg(peg) if peg.was_just_lit() => {}
                    _ => self.shot.style.is_off_wall = false,
                }
            }
            (EventKind::BossDown, Some(part)) if matches!(&machine.parts[part].kind, Kind::Character(it) if it.boss) => {
                self.count_target(event, &mut Context { scoreboard, machine })
            }
            (EventKind::Hit { .. }, Some(part))
                if matches!(machine.parts[part].kind, Kind::Peg(_)) =>
            {
                self.hit_peg(part, event, scoreboard, machine)
            }
            (EventKind::Hit { .. }, Some(part)) => {
                scoreboard.award(Award::of(machine.parts[part].points, event), &mut machine.events)
            }
            (EventKind::Catch, Some(part)) => {
                scoreboard.award(Award::of(machine.parts[part].points, event), &mut machine.events);
                if !is_bonus_bucket(&machine.parts[part]) {
                    scoreboard.gain_life();
                    if self.shot.style.targets > 0 {
                        let context = &mut Context { scoreboard, machine };
                        self.pay_style(StyleShot::RoundTrip, event, context);
                    }
                }
            }
            _ => {}
        }
        None
    }

    fn end_ball(&mut self, scoreboard: &mut Scoreboard, machine: &mut Machine) -> Call {
        machine.slowness = 1;
        machine.set_extra_gravity(0.0);
        self.settle_in_notch(machine);
        if self.wins_at.is_some() { self.win(scoreboard, machine) } else { Call::LoseLife }
    }

    fn goal(&self) -> Goal<'_> {
        self.targets_left.map_or(Goal::Score, Goal::Targets)
    }

    fn hash(&self, digest: &mut Digest) {
        digest.add_option(self.targets_left);
        digest.add_option(self.wins_at);
        let shot = &self.shot;
        for number in
            [shot.began_at, shot.pegs, shot.points, shot.bullet_time_until, shot.boost_until]
        {
            digest.add(number);
        }
        digest.add(shot.is_critical);
        if self.charges > 0 || self.helper != Helper::default() {
            digest.add(self.helper as u8);
            digest.add(self.charges);
        }
    }
}

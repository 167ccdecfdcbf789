//! Pegs: hit every target with the balls that you have.

use std::sync::Arc;

use super::{Call, Goal, Referee};
use crate::digest::Digest;
use crate::event::{Event, EventKind, Events, PartId, PegPower};
use crate::game::machine::Machine;
use crate::game::scoring::{Award, Scoreboard};
use crate::game::{Input, Phase};
use crate::parts::{Kind, Part, PegState};
use crate::physics::{Ball, BallId, STEP, Vec2, direction, vec2};
use crate::table::{PegRules, Table};

/// In slow motion the world takes one step in this many.
const BULLET_TIME_SLOWNESS: u32 = 3;
const LAST_PEG_SLOWNESS: u32 = 5;
/// In ms.
const BULLET_TIME_MS: u32 = 3500;
const BOOST_MS: u32 = 1600;
const FINALE_MS: u32 = 1700;
/// In px.
const BLAST_RADIUS: f64 = 120.0;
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
    pub(crate) wins_at: Option<u32>,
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
}

/// A spare scores, but is never needed for a win.
fn is_standing_target(part: &Part) -> bool {
    !part.is_spare()
        && matches!(&part.kind, Kind::Peg(peg) if peg.target && peg.state == PegState::Standing)
}

impl Pegs {
    pub(super) fn new(rules: Arc<PegRules>, table: &Table) -> Self {
        let targets = table.parts.iter().filter(|part| is_standing_target(part)).count() as u32;
        let last_target = table.parts.iter().position(is_standing_target).filter(|_| targets == 1);
        Self {
            rules,
            targets_left: (targets > 0).then_some(targets),
            last_target,
            shot: Shot::default(),
            wins_at: None,
        }
    }

    pub(super) fn step(
        &mut self,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) -> Option<Call> {
        let now = machine.events.now;
        if self.wins_at.is_some_and(|time| now >= time) {
            return Some(self.win(scoreboard, machine));
        }
        if now.saturating_sub(self.shot.began_at) == self.rules.pull_after_seconds * 1000 {
            machine.set_extra_gravity(PULL);
        }
        let is_bullet_time = now < self.shot.bullet_time_until;
        machine.slowness = if self.wins_at.is_some() || self.is_nearly_won(machine) {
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
        let Some(Kind::Peg(peg)) = self.last_target.map(|part| &machine.parts[part].kind) else {
            return false;
        };
        machine.player_balls().any(|ball| {
            let way = peg.centre() - ball.position;
            way.length() < SUSPENSE_RADIUS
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
        let is_goal = peg.target && !machine.parts[part].is_spare();
        let is_in_combo = self.rules.combos && !peg.permanent;

        self.score_peg(
            machine.parts[part].points,
            is_in_combo,
            event,
            scoreboard,
            &mut machine.events,
        );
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
            self.count_target(event, machine);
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

    fn count_target(&mut self, hit: &Event, machine: &mut Machine) {
        let Some(left) = &mut self.targets_left else { return };
        *left = left.saturating_sub(1);
        self.last_target = None;
        if *left == 1 {
            self.last_target = machine.parts.iter().position(is_standing_target);
        } else if *left == 0 {
            self.wins_at = Some(machine.events.now.saturating_add(FINALE_MS));
            machine.events.raise_from(EventKind::Cleared, hit);
        }
    }

    fn use_power(
        &mut self,
        power: PegPower,
        event: &Event,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) {
        let shot = &mut self.shot;
        let at = event.at.unwrap_or_default();
        let after = |ms: u32| event.time_ms.saturating_add(ms);
        match power {
            PegPower::Multiball => {
                if let Some(ball) = hitting_ball(event, at, machine) {
                    machine.split_ball(ball);
                }
            }
            PegPower::BulletTime => {
                shot.bullet_time_until = after(BULLET_TIME_MS);
                shot.is_steered = false;
            }
            PegPower::Boost => shot.boost_until = after(BOOST_MS),
            PegPower::Blast => machine.with_pegs_and_bricks(|kind, playfield| match kind {
                Kind::Peg(peg) if peg.centre().distance(at) < BLAST_RADIUS => {
                    peg.strike(event.ball, 0.0, playfield)
                }
                _ => {}
            }),
            PegPower::Critical if shot.is_critical => {}
            PegPower::Critical => {
                shot.is_critical = true;
                scoreboard.award(Award::of(shot.points, event), &mut machine.events);
            }
        }
    }
}

/// The ball that a peg's power acts on. Format 1 takes the nearest of its eight.
fn hitting_ball(hit: &Event, peg: Vec2, machine: &Machine) -> Option<BallId> {
    if machine.table.format > 1 {
        return hit.ball;
    }
    let distance = |ball: &Ball| ball.position.distance(peg);
    machine.player_balls().min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|ball| ball.id)
}

impl Referee for Pegs {
    fn apply(&mut self, input: Input, _: Phase, machine: &mut Machine) {
        if let Input::Aim(angle) = input {
            self.shot.is_steered = true;
            machine.with_part(machine.table.ball_source, |kind, _| {
                if let Kind::Launcher(launcher) = kind {
                    launcher.aim(angle.value());
                }
            });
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
                scoreboard.gain_life();
                scoreboard.award(Award::of(machine.parts[part].points, event), &mut machine.events);
            }
            _ => {}
        }
        None
    }

    fn end_ball(&mut self, scoreboard: &mut Scoreboard, machine: &mut Machine) -> Call {
        machine.slowness = 1;
        machine.set_extra_gravity(0.0);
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
    }
}

//! Pegs: hit every target with the balls that you have.

use super::{Call, Goal, Referee, Rulebook};
use crate::data::State;
use crate::event::{Event, EventKind, PartId, PegPower};
use crate::game::ledger::Ledger;
use crate::game::machine::Machine;
use crate::game::{Input, Phase};
use crate::parts::{Kind, Part, PegState};
use crate::physics::{BallId, STEP, Vec2, direction, vec2};
use crate::table::{PegRules, Table};

/// In slow motion the world takes one step in this many.
const BULLET_TIME: u32 = 3;
const LAST_PEG: u32 = 5;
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

#[derive(Clone, Debug, State)]
pub struct Pegs {
    rules: Rulebook<PegRules>,
    /// `None` on a level that has no targets, which is played for the score.
    targets_left: Option<u32>,
    last_target: Option<PartId>,
    shot: Shot,
    wins_at: Option<u32>,
}

/// What lasts for one launch.
#[derive(Clone, Debug, Default, State)]
struct Shot {
    began_at: u32,
    pegs: u32,
    points: u32,
    is_critical: bool,
    bullet_time_until: u32,
    /// Whether the player has aimed since bullet time began.
    is_steered: bool,
    boost_until: u32,
}

fn is_standing_target(part: &Part) -> bool {
    matches!(&part.kind, Kind::Peg(peg) if peg.target && peg.state == PegState::Standing)
}

impl Pegs {
    pub(super) fn new(rules: &PegRules, table: &Table) -> Self {
        let targets = table.parts.iter().filter(|part| is_standing_target(part)).count() as u32;
        let last_target = table.parts.iter().position(is_standing_target).filter(|_| targets == 1);
        Self {
            rules: Rulebook::new(rules),
            targets_left: (targets > 0).then_some(targets),
            last_target,
            shot: Shot::default(),
            wins_at: None,
        }
    }

    #[inline(never)]
    pub(super) fn step(&mut self, ledger: &mut Ledger, machine: &mut Machine) -> Option<Call> {
        let now = machine.events.now;
        if self.wins_at.is_some_and(|time| now >= time) {
            return Some(self.win(ledger, machine));
        }
        if now.saturating_sub(self.shot.began_at) == self.rules.pull_after_seconds * 1000 {
            machine.set_extra_gravity(PULL);
        }
        let is_bullet_time = now < self.shot.bullet_time_until;
        machine.slowness = match is_bullet_time {
            _ if self.wins_at.is_some() || self.is_nearly_won(machine) => LAST_PEG,
            true => BULLET_TIME,
            false => 1,
        };
        if let (true, Kind::Launcher(launcher)) =
            (is_bullet_time && self.shot.is_steered, &machine.parts[machine.table.server].kind)
        {
            let push =
                direction(launcher.wanted_angle()).x * STEERING * STEP / f64::from(BULLET_TIME);
            machine.world.shove(vec2(push, 0.0));
        }
        None
    }

    /// Whether a ball is closing on the last target, on a line that could hit it.
    fn is_nearly_won(&self, machine: &Machine) -> bool {
        let Some(Kind::Peg(peg)) = self.last_target.map(|part| &machine.parts[part].kind) else {
            return false;
        };
        machine.player_balls().any(|(_, ball)| {
            let way = peg.centre() - ball.position;
            way.length() < SUSPENSE_RADIUS
                && way.dot(ball.velocity) > 0.8 * way.length() * ball.speed()
        })
    }

    fn win(&mut self, ledger: &mut Ledger, machine: &mut Machine) -> Call {
        let times = ledger.lives.saturating_sub(1);
        ledger.add(u64::from(self.rules.ball_bonus) * u64::from(times));
        if times > 0 {
            machine.events.raise(EventKind::Bonus { points: self.rules.ball_bonus, times });
        }
        Call::Win
    }

    fn hit_peg(&mut self, part: PartId, event: &Event, ledger: &mut Ledger, machine: &mut Machine) {
        let Kind::Peg(peg) = &machine.parts[part].kind else { return };
        let (at, power, is_target, is_permanent) =
            (peg.centre(), peg.power, peg.target, peg.permanent);
        let (shot, now) = (&mut self.shot, machine.events.now);
        let in_combo = self.rules.combos && !is_permanent;
        shot.pegs = shot.pegs.saturating_add(u32::from(in_combo));
        let times = if in_combo { shot.pegs } else { 1 } << u32::from(shot.is_critical);
        let points = machine.parts[part].points.saturating_mul(times);
        shot.points = shot.points.saturating_add(points);
        if in_combo {
            machine.events.raise_at(EventKind::Combo { length: shot.pegs }, event.part, event.at);
        }
        ledger.award(points, event, &mut machine.events);
        if in_combo && shot.pegs.is_multiple_of(self.rules.extra_ball_every) {
            ledger.gain_life();
            machine.events.raise(EventKind::ExtraBall);
        }

        if let Some(power) = power {
            machine.events.raise_at(EventKind::Power { power }, event.part, event.at);
            self.use_power(power, event, ledger, machine);
        }
        if let Some(ball) = nearest_ball(at, machine).filter(|_| now < self.shot.boost_until) {
            machine.world.set_speed(ball, f64::MAX);
        }
        if let Some(left) = self.targets_left.as_mut().filter(|_| is_target) {
            *left = left.saturating_sub(1);
            self.last_target =
                (*left == 1).then(|| machine.parts.iter().position(is_standing_target)).flatten();
            if *left == 0 {
                self.wins_at = Some(now.saturating_add(FINALE_MS));
                machine.events.raise_at(EventKind::Cleared, event.part, event.at);
            }
        }
    }

    fn use_power(
        &mut self,
        power: PegPower,
        event: &Event,
        ledger: &mut Ledger,
        machine: &mut Machine,
    ) {
        let (shot, at) = (&mut self.shot, event.at.unwrap_or_default());
        let after = |ms: u32| event.time_ms.saturating_add(ms);
        match power {
            PegPower::Multiball => {
                nearest_ball(at, machine).into_iter().for_each(|ball| machine.split_ball(ball))
            }
            PegPower::BulletTime => {
                (shot.bullet_time_until, shot.is_steered) = (after(BULLET_TIME_MS), false)
            }
            PegPower::Boost => shot.boost_until = after(BOOST_MS),
            PegPower::Blast => machine.with_pegs_and_bricks(&mut |kind, playfield| match kind {
                Kind::Peg(peg) if peg.centre().distance(at) < BLAST_RADIUS => {
                    peg.strike(0.0, playfield)
                }
                _ => {}
            }),
            PegPower::Critical if shot.is_critical => {}
            PegPower::Critical => {
                shot.is_critical = true;
                ledger.award(shot.points, event, &mut machine.events);
            }
        }
    }
}

fn nearest_ball(point: Vec2, machine: &Machine) -> Option<BallId> {
    let distances = machine.player_balls().map(|(id, ball)| (id, ball.position.distance(point)));
    distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
}

impl Referee for Pegs {
    fn apply(&mut self, input: Input, _: Phase, machine: &mut Machine) {
        if let Input::Aim(angle) = input {
            self.shot.is_steered = true;
            machine.with_part(machine.table.server, &mut |kind, _| {
                if let Kind::Launcher(launcher) = kind {
                    launcher.aim(angle.value());
                }
            });
        }
    }

    fn hear(&mut self, event: &Event, ledger: &mut Ledger, machine: &mut Machine) -> Option<Call> {
        match (event.kind, event.part) {
            (EventKind::Launch { .. }, _) => {
                self.shot = Shot { began_at: event.time_ms, ..Shot::default() };
                machine.set_extra_gravity(0.0);
            }
            (EventKind::Hit { .. }, Some(part))
                if matches!(machine.parts[part].kind, Kind::Peg(_)) =>
            {
                self.hit_peg(part, event, ledger, machine)
            }
            (EventKind::Hit { .. }, Some(part)) => {
                ledger.award(machine.parts[part].points, event, &mut machine.events)
            }
            (EventKind::Catch, Some(part)) => {
                ledger.gain_life();
                ledger.award(machine.parts[part].points, event, &mut machine.events);
            }
            _ => {}
        }
        None
    }

    fn end_ball(&mut self, ledger: &mut Ledger, machine: &mut Machine) -> Call {
        machine.slowness = 1;
        machine.set_extra_gravity(0.0);
        if self.wins_at.is_some() { self.win(ledger, machine) } else { Call::LoseLife }
    }

    fn goal(&self) -> Goal<'_> {
        self.targets_left.map_or(Goal::Score, Goal::Targets)
    }
}

//! A run: nights of pinball against a clock, among pegs and bricks, with a pick between each two.

pub(crate) mod actions;
pub(crate) mod balls;
mod choosing;
pub(crate) mod field;
mod last_night;
mod night;
mod offers;
pub(crate) mod pot;

pub use actions::{MAX_CHAIN, ROCKET_SPEED};
pub use choosing::SKIP_COINS;
pub use field::Spot;
pub use pot::MAX_SCORE;

use std::sync::Arc;

use self::balls::RunBall;
use self::field::Field;
use self::last_night::LastNight;
use self::pot::Pot;
use super::{Call, Context, Goal, Referee};
use crate::digest::Digest;
use crate::event::{Event, EventKind, Side};
use crate::game::machine::Machine;
use crate::game::scoring::Scoreboard;
use crate::game::script::{Occasion, Script};
use crate::game::{Input, Phase};
use crate::parts::Kind;
use crate::physics::BallId;
use crate::table::{Boss, Group, Handling, Owner, Pick, RunRules, Trigger};

/// The clock, the balls' flight and the field are looked at this often, in ms.
const BEAT_MS: u32 = 10;
const MAX_COINS: u32 = 9999;
/// Losing the last ball leaves this share of the multiplier.
const DRAIN_SHARE: f64 = 0.5;
/// The table takes a nudge this often, in ms. It never tilts.
const NUDGE_REST_MS: u32 = 1200;
/// A flip with no ball this near a flipper's reach, in px, is a miss.
const MISS_MARGIN: f64 = 45.0;

/// A pick that has been taken, by its place in the table's list, and for a part its socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub pick: usize,
    pub socket: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub rules: Arc<RunRules>,
    seed: u32,
    /// The set-up: for each pick whether it is never offered, and the difficulty, from 0.
    pub(crate) closed: Vec<bool>,
    pub difficulty: usize,

    pub held: Vec<Held>,
    pub coins: u32,
    pub beaten: Vec<usize>,
    pub offers: Vec<usize>,
    /// A part that has been picked, and waits for its socket.
    pub placing: Option<usize>,
    pub(crate) rerolls: u32,
    pub last_night: LastNight,
    /// The player has won, and has chosen to stop.
    pub(crate) is_ending: bool,

    /// The one being played, or about to be, from 1.
    pub night: u32,
    pub quota: u64,
    pub left_ms: u32,
    pub played_ms: u32,
    pub pot: Pot,
    pub field: Field,
    pub boss_health: u32,
    /// By slot.
    pub(crate) balls: Vec<RunBall>,
    pub(crate) nudges_at: u32,

    pub(crate) script: Script,
    /// Places in the rulebook.
    pub(crate) active_rules: Vec<usize>,
    /// For each pick, when it may next show that it has fired.
    pub(crate) shown_until: Vec<u32>,
    /// For each pick, how often its rules have fired in this night.
    pub(crate) firings: Vec<u32>,
}

impl Run {
    #[inline(never)]
    pub(super) fn new(rules: Arc<RunRules>, machine: &mut Machine) -> Self {
        let picks = rules.picks.len();
        let mut run = Self {
            seed: machine.random.rand_u32(),
            closed: vec![false; picks],
            difficulty: 0,
            held: Vec::with_capacity(picks),
            coins: 0,
            beaten: Vec::with_capacity(rules.bosses.len()),
            offers: Vec::with_capacity(8),
            placing: None,
            rerolls: 0,
            last_night: LastNight { firings: vec![0; picks], ..LastNight::default() },
            is_ending: false,
            night: 1,
            quota: 0,
            left_ms: 0,
            played_ms: 0,
            pot: Pot::default(),
            field: Field::new(machine.parts.len()),
            boss_health: 0,
            balls: vec![RunBall::default(); machine.world.balls.capacity()],
            nudges_at: 0,
            script: Script::new(rules.rulebook.len(), rules.counter_count),
            active_rules: Vec::with_capacity(rules.rulebook.len()),
            shown_until: vec![0; picks],
            firings: vec![0; picks],
            rules,
        };
        run.prepare_night(machine);
        run
    }

    pub fn is_won(&self) -> bool {
        self.night > self.rules.nights()
    }

    /// Whether the night that was last passed is the one that wins the run.
    pub fn has_just_won(&self) -> bool {
        self.night == self.rules.nights() + 1
    }

    pub fn is_quota_met(&self) -> bool {
        self.pot.score() >= self.quota
    }

    pub fn seconds_left(&self) -> u32 {
        self.left_ms.div_ceil(1000)
    }

    pub fn holds(&self, pick: usize) -> bool {
        self.held.iter().any(|held| held.pick == pick)
    }

    pub fn held_picks(&self) -> impl Iterator<Item = &Pick> {
        self.held.iter().map(|held| &self.rules.picks[held.pick])
    }

    /// This night's, until it is beaten.
    pub fn boss(&self) -> Option<&Boss> {
        if self.boss_health > 0 { Some(&self.rules.bosses[self.boss_index()?]) } else { None }
    }

    pub fn full_boss_health(&self) -> u32 {
        let health = self.boss_index().map_or(0, |index| self.rules.bosses[index].health);
        health.saturating_mul(self.boss_strength())
    }

    pub fn ball(&self, id: BallId) -> Option<&RunBall> {
        self.balls.get(id.slot)
    }

    /// `None` for a plain ball.
    pub fn handling(&self, id: BallId) -> Option<&Handling> {
        self.rules.picks[self.ball(id)?.kind?].ball.as_ref()
    }

    #[inline(always)]
    pub(super) fn step(
        &mut self,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) -> Option<Call> {
        if !machine.events.now.is_multiple_of(BEAT_MS) {
            return None;
        }
        self.beat(&mut Context { scoreboard, machine })
    }

    /// The plunger's ball is a plain one. Each ball that is held and is not in play joins it.
    fn on_launch(&mut self, launched: BallId, context: &mut Context) {
        if let Some(ball) = self.balls.get_mut(launched.slot) {
            *ball = RunBall::default();
        }
        for place in 0..self.held.len() {
            let pick = self.held[place].pick;
            let mut in_play = context.machine.player_balls();
            let is_in_play = in_play.any(|ball| self.balls[ball.id.slot].kind == Some(pick));
            drop(in_play);
            if self.rules.picks[pick].ball.is_some() && !is_in_play {
                self.add_ball(Some(pick), None, context);
            }
        }
    }

    fn on_hit(&mut self, speed: f64, hit: &Event, context: &mut Context) {
        let Some(part) = hit.part else { return };
        let group = match context.machine.parts[part].kind {
            Kind::Piece(_) => {
                if let Some(index) = self.field.index_of(part) {
                    self.hit_piece(index, speed, hit, context);
                }
                return;
            }
            Kind::Bumper(_) => Some(Group::Bumper),
            Kind::Slingshot(_) => Some(Group::Slingshot),
            Kind::Spinner(_) => Some(Group::Spinner),
            Kind::Ramp(_) => Some(Group::Ramp),
            _ => None,
        };
        let points = context.machine.parts[part].points.into();
        self.score(hit.at, context, |pot| pot.add_points(points));
        let groups = group.map_or(0, Group::bit);
        self.announce(
            Occasion { part: hit.part, groups, ..occasion_at(Trigger::Hit, hit) },
            context,
        );
    }
}

fn occasion_at(trigger: Trigger, event: &Event) -> Occasion {
    Occasion { at: event.at, ball: event.ball, ..Occasion::of(trigger) }
}

impl Referee for Run {
    fn apply(&mut self, input: Input, phase: Phase, machine: &mut Machine) {
        let now = machine.events.now;
        match input {
            Input::Flipper(side, pressed) => machine.press_flippers(side, pressed),
            Input::Cancel => {
                for side in Side::BOTH {
                    machine.press_flippers(side, false);
                }
            }
            Input::Nudge(nudge) if phase == Phase::Playing && now >= self.nudges_at => {
                self.nudges_at = now.saturating_add(NUDGE_REST_MS);
                machine.nudge(nudge);
            }
            _ if phase == Phase::Waiting => self.choose(input, machine),
            _ => {}
        }
    }

    fn on_event(
        &mut self,
        event: &Event,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) -> Option<Call> {
        let context = &mut Context { scoreboard, machine };
        let is_in_play = self.played_ms > 0;
        match (event.kind, event.ball) {
            (EventKind::Cleared, _) if self.is_ending => return Some(Call::Win),
            (EventKind::Picked { pick }, _) => {
                let owner = Some(Owner::Pick(pick as usize));
                self.announce_to(owner, Occasion::of(Trigger::Take), context);
            }
            (EventKind::Night { .. }, _) => self.announce(Occasion::of(Trigger::Night), context),
            (EventKind::Launch { .. }, Some(ball)) => self.on_launch(ball, context),
            (EventKind::Hit { speed }, _) if is_in_play => self.on_hit(speed, event, context),
            (EventKind::Impact { speed }, Some(_)) if is_in_play => {
                // Posts and blocks have no switch of their own.
                let kind = event.part.map(|part| &context.machine.parts[part].kind);
                if matches!(kind, Some(Kind::Post(_) | Kind::Block(_))) {
                    self.on_hit(speed, event, context);
                }
            }
            (EventKind::Drain, _) => self.announce(occasion_at(Trigger::Drain, event), context),
            (EventKind::Flip { pressed: true, .. }, _) if is_in_play => {
                let world = &context.machine.world;
                if !world.balls.iter().any(|ball| balls::is_at_flipper(ball, MISS_MARGIN, world)) {
                    self.announce(Occasion::of(Trigger::Miss), context);
                }
            }
            _ => {}
        }
        None
    }

    fn end_ball(&mut self, scoreboard: &mut Scoreboard, machine: &mut Machine) -> Call {
        machine.events.raise(EventKind::BallEnd);
        let context = &mut Context { scoreboard, machine };
        self.score(None, context, |pot| pot.set_mult(pot.mult * DRAIN_SHARE));
        self.announce(Occasion::of(Trigger::LastBall), context);
        Call::Relaunch
    }

    fn is_ready_to_launch(&self) -> bool {
        !self.is_choosing()
    }

    fn goal(&self) -> Goal<'_> {
        Goal::Score
    }

    fn hash(&self, digest: &mut Digest) {
        for number in [self.night, self.left_ms, self.coins, self.rerolls, self.boss_health] {
            digest.add(number);
        }
        digest.add(self.quota);
        digest.add(self.pot.banked);
        digest.add_float(self.pot.points);
        digest.add_float(self.pot.mult);
        let held = self.held.iter().map(|held| &held.pick);
        for &index in held.chain(&self.offers).chain(&self.placing).chain([&self.difficulty]) {
            digest.add(index as u64);
        }
        for &is_closed in &self.closed {
            digest.add(is_closed);
        }
        self.field.hash(digest);
        self.script.hash(digest);
    }
}

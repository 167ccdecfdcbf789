//! Volley: a stream of balls among numbered shapes, which rise after each turn. The player's lives
//! are the balls of a volley.

mod actions;
mod field;

pub use field::{numbered_parts, shapes};

use std::sync::Arc;

use oorandom::Rand32;

use super::{Call, Context, Goal, Referee};
use crate::digest::Digest;
use crate::event::{Event, EventKind, PartId};
use crate::game::machine::Machine;
use crate::game::scoring::Scoreboard;
use crate::game::script::{Occasion, Script};
use crate::game::{Input, Phase};
use crate::parts::{Kind, Part};
use crate::table::{Owner, Pick, Trigger, VolleyBoss, VolleyRules};

pub const MAX_BALLS: u32 = 200;
/// Passing over the charms on offer gives this many balls.
pub const SKIP_BALLS: u32 = 3;
const OFFERS: usize = 3;
/// The balls of a volley leave within this long, but no further apart than this, in ms.
const STREAM_MS: u32 = 3200;
const SPACING_MS: u32 = 72;
/// A turn begins to speed up after this long, in ms. It gains its usual speed again in this long,
/// up to this many times that.
const CALM_MS: u32 = 2500;
const HASTEN_MS: f64 = 1800.0;
pub const MAX_HASTE: f64 = 3.0;
/// Whatever is still in the air after this long, in ms, is called back.
pub const LONGEST_TURN_MS: u32 = 9600;

/// What one ball has done in this turn.
#[derive(Clone, Copy, Debug, Default)]
pub struct VolleyBall {
    /// The shapes that it has hit.
    pub streak: u32,
    pub alight_until: u32,
}

/// The volley that is in the air.
#[derive(Clone, Copy, Debug)]
pub struct Stream {
    pub began_at: u32,
    pub to_fire: u32,
    pub spacing_ms: u32,
}

#[derive(Clone, Debug)]
pub struct Volley {
    pub rules: Arc<VolleyRules>,
    seed: u32,
    /// The one being played, or about to be, from 1.
    pub turn: u32,
    /// Charms, by their places in the table's list.
    pub held: Vec<usize>,
    pub offers: Vec<usize>,
    pub stream: Option<Stream>,
    /// For how many more turns the shapes will not rise.
    pub frozen: u32,
    /// How many rows have come, and when the shapes last rose.
    pub(crate) rows_dealt: u32,
    pub rose_at: Option<u32>,
    /// By slot.
    pub balls: Vec<VolleyBall>,
    pub(crate) script: Script,
    /// For each charm, when it may next show that it has fired.
    pub(crate) shown_until: Vec<u32>,
    /// Places in the rulebook.
    pub(crate) active_rules: Vec<usize>,
}

impl Volley {
    #[inline(never)]
    pub(super) fn new(rules: Arc<VolleyRules>, machine: &mut Machine) -> Self {
        let mut volley = Self {
            seed: machine.random.rand_u32(),
            turn: 1,
            held: Vec::with_capacity(rules.picks.len()),
            offers: Vec::with_capacity(OFFERS),
            stream: None,
            frozen: 0,
            rows_dealt: 0,
            rose_at: None,
            balls: vec![VolleyBall::default(); machine.world.balls.capacity()],
            script: Script::new(rules.rulebook.len(), rules.counter_count),
            shown_until: vec![0; rules.picks.len()],
            active_rules: Vec::with_capacity(rules.rulebook.len()),
            rules,
        };
        volley.deal_first_rows(machine);
        volley.list_active_rules();
        volley
    }

    pub fn held_picks(&self) -> impl Iterator<Item = &Pick> {
        self.held.iter().map(|&pick| &self.rules.picks[pick])
    }

    /// One that is on the table.
    pub fn boss(&self, parts: &[Part]) -> Option<&VolleyBoss> {
        self.rules.bosses.iter().find(|boss| parts[boss.part.index].is_on_table())
    }

    /// A boss's rules are listed throughout, and fire only while it is on the table.
    pub(crate) fn list_active_rules(&mut self) {
        self.active_rules.clear();
        for (index, (owner, _)) in self.rules.rulebook.iter().enumerate() {
            if !matches!(owner, Owner::Pick(pick) if !self.held.contains(pick)) {
                self.active_rules.push(index);
            }
        }
    }

    /// A generator of its own for each thing that the seed deals, so that no shot changes it.
    fn dealer(&self, count: u32, stream: u64) -> Rand32 {
        Rand32::new_inc(u64::from(self.seed) << 32 | u64::from(count), stream)
    }

    #[inline(always)]
    pub(super) fn step(
        &mut self,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) -> Option<Call> {
        if !machine.events.now.is_multiple_of(machine.stride) {
            return None;
        }
        self.beat(scoreboard, machine)
    }

    fn beat(&mut self, scoreboard: &mut Scoreboard, machine: &mut Machine) -> Option<Call> {
        let stream = self.stream.as_mut()?;
        let elapsed_ms = machine.events.now.saturating_sub(stream.began_at);
        if elapsed_ms >= LONGEST_TURN_MS {
            machine.with_player_balls(|machine, ball| machine.world.balls.remove(ball));
            return Some(self.end_ball(scoreboard, machine));
        }
        if stream.to_fire > 0 && elapsed_ms % stream.spacing_ms.max(1) < machine.stride {
            stream.to_fire -= 1;
            machine.serve();
            machine.fire(machine.tuning.max_power);
        }
        let haste = 1.0 + f64::from(elapsed_ms.saturating_sub(CALM_MS)) / HASTEN_MS;
        machine.set_haste(haste.min(MAX_HASTE));
        if elapsed_ms % 1000 < machine.stride && elapsed_ms >= 1000 {
            self.announce(Occasion::of(Trigger::Second), &mut Context { scoreboard, machine });
        }
        None
    }

    fn on_launch(&mut self, launch: &Event, context: &mut Context) {
        if let Some(ball) = launch.ball.and_then(|id| self.balls.get_mut(id.slot)) {
            *ball = VolleyBall::default();
        }
        if self.stream.is_none() {
            let balls = context.scoreboard.lives.clamp(1, MAX_BALLS);
            let stride = context.machine.stride;
            let spacing_ms = (STREAM_MS / balls).min(SPACING_MS) / stride * stride;
            // From a step of the world's, so that the balls are evenly spaced.
            let began_at = launch.time_ms / stride * stride;
            self.stream = Some(Stream { began_at, to_fire: balls - 1, spacing_ms });
            let shot = Occasion { ball: launch.ball, ..Occasion::of(Trigger::Shot) };
            self.announce(shot, context);
        }
    }

    fn on_hit(&mut self, part: PartId, hit: &Event, context: &mut Context) {
        let occasion =
            Occasion { at: hit.at, ball: hit.ball, part: hit.part, ..Occasion::of(Trigger::Hit) };
        match &context.machine.parts[part].kind {
            // An earlier ball of this step has taken it.
            _ if !context.machine.parts[part].is_on_table() => {}
            Kind::Numbered(pickup) if pickup.pickup => self.collect(part, occasion, context),
            Kind::Numbered(_) => {
                let mut damage = 1;
                if let Some(ball) = hit.ball.and_then(|id| self.balls.get_mut(id.slot)) {
                    ball.streak = ball.streak.saturating_add(1);
                    damage += u32::from(hit.time_ms < ball.alight_until);
                }
                let groups = self.groups_of(part, context.machine);
                self.hurt(part, damage, &occasion, context);
                self.announce(Occasion { groups, ..occasion }, context);
            }
            _ => self.announce(occasion, context),
        }
    }

    /// Three that are not held. None needs something that no held charm gives.
    fn deal_offers(&mut self) {
        let mut random = self.dealer(self.turn, 2);
        for _ in 0..OFFERS {
            let weight = |index: usize| {
                let pick = &self.rules.picks[index];
                let is_fed = pick.uses.is_empty() || self.held_picks().any(|it| pick.feeds_on(it));
                let is_open =
                    is_fed && !self.held.contains(&index) && !self.offers.contains(&index);
                u32::from(is_open) * if pick.rare { 1 } else { 2 }
            };
            let picks = 0..self.rules.picks.len();
            let roll = random.rand_range(0..picks.clone().map(weight).sum::<u32>().max(1));
            let mut passed = 0;
            let offer = picks.into_iter().find(|&index| {
                passed += weight(index);
                roll < passed
            });
            self.offers.extend(offer);
        }
    }
}

impl Referee for Volley {
    fn apply(&mut self, input: Input, _: Phase, machine: &mut Machine) {
        match input {
            // The whole of a volley goes one way.
            Input::Aim(angle) if self.stream.is_none_or(|stream| stream.to_fire == 0) => {
                machine.with_launcher(|launcher| launcher.aim(angle.value()));
            }
            Input::Pick(-1) if !self.offers.is_empty() => {
                self.offers.clear();
                machine.events.raise(EventKind::ExtraBall);
            }
            Input::Pick(offer) => {
                let Some(&pick) = self.offers.get(offer as usize) else { return };
                self.offers.clear();
                self.held.push(pick);
                self.list_active_rules();
                machine.events.raise(EventKind::Picked { pick: pick as u32 });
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
        let context = &mut Context { scoreboard, machine };
        match (event.kind, event.part) {
            (EventKind::Launch { .. }, _) => self.on_launch(event, context),
            (EventKind::Hit { .. }, Some(part)) => self.on_hit(part, event, context),
            (EventKind::Impact { .. }, Some(part))
                if matches!(context.machine.parts[part].kind, Kind::Wall(_)) =>
            {
                self.on_hit(part, event, context)
            }
            (EventKind::Drain, _) => {
                let drain =
                    Occasion { at: event.at, ball: event.ball, ..Occasion::of(Trigger::Drain) };
                self.announce(drain, context)
            }
            (EventKind::Picked { pick }, _) => self.announce_to(
                Some(Owner::Pick(pick as usize)),
                Occasion::of(Trigger::Take),
                context,
            ),
            // The charms were passed over.
            (EventKind::ExtraBall, _) => actions::gain_balls(SKIP_BALLS as i32, context),
            _ => {}
        }
        None
    }

    fn end_ball(&mut self, scoreboard: &mut Scoreboard, machine: &mut Machine) -> Call {
        let context = &mut Context { scoreboard, machine };
        self.stream = None;
        context.machine.set_haste(1.0);
        self.announce(Occasion::of(Trigger::LastBall), context);
        self.burn(context);
        if shapes(&context.machine.parts).next().is_none() {
            context.raise(EventKind::Wave, None);
            self.announce(Occasion::of(Trigger::Wave), context);
        }
        if self.rules.turns.is_some_and(|turns| self.turn >= turns) {
            context.raise(EventKind::Cleared, None);
            return Call::Win;
        }
        if self.frozen > 0 {
            self.frozen -= 1;
        } else if !self.rise(context) {
            return Call::Lose;
        }
        if self.turn.is_multiple_of(self.rules.charm_every) {
            self.deal_offers();
        }
        self.turn = self.turn.saturating_add(1);
        self.deal_boss(context.machine);
        context.raise(EventKind::Turn { turn: self.turn }, None);
        Call::Wait
    }

    fn launch_speed(&self, _: f64, machine: &Machine) -> f64 {
        machine.tuning.max_power
    }

    fn is_ready_to_launch(&self) -> bool {
        self.offers.is_empty()
    }

    fn goal(&self) -> Goal<'_> {
        Goal::Score
    }

    fn hash(&self, digest: &mut Digest) {
        for number in [self.turn, self.frozen, self.rows_dealt] {
            digest.add(number);
        }
        digest.add_option(self.stream.map(|stream| stream.to_fire));
        for &pick in self.held.iter().chain(&self.offers) {
            digest.add(pick as u64);
        }
        self.script.hash(digest);
    }
}

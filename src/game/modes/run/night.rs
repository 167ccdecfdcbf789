//! A night in play: its clock, what balls and blows do to pieces, the boss, and its end.

use super::balls::{self, SHOT_SPEED};
use super::{BEAT_MS, MAX_COINS, Run};
use crate::event::{Event, EventKind};
use crate::game::modes::Call;
use crate::game::modes::Context;
use crate::game::script::Occasion;
use crate::physics::{BallId, BallState};
use crate::table::{Cause, Trigger};

/// A ball that stays against a piece hits it this often, in ms.
const HIT_REST_MS: u32 = 70;
/// A night that is passed pays this many coins, and one more for each doubling of its quota, up to this.
const NIGHT_COINS: u32 = 2;
const MAX_EXTRA_COINS: u32 = 4;
/// How many times the usual damage a boss takes on a weak point, and from what it fears.
const WEAK_POINT: u32 = 4;
const FEAR: u32 = 3;

impl Run {
    pub(super) fn beat(&mut self, context: &mut Context) -> Option<Call> {
        self.played_ms = self.played_ms.saturating_add(BEAT_MS);
        self.left_ms = self.left_ms.saturating_sub(BEAT_MS);
        self.follow_balls(context);
        if self.field.advance(context.machine) {
            context.machine.events.raise(EventKind::Wave);
            self.announce(Occasion::of(Trigger::Wave), context);
        }
        self.land_blows(context);
        if self.played_ms.is_multiple_of(1000) {
            self.announce(Occasion::of(Trigger::Second), context);
        }
        (self.left_ms == 0).then(|| self.end_night(context))
    }

    /// Steers each ball as its kind has it, and notices those that flippers have shot.
    fn follow_balls(&mut self, context: &mut Context) {
        for slot in 0..context.machine.world.balls.slots().len() {
            let ball = context.machine.world.balls.slots()[slot];
            if ball.state != BallState::Rolling {
                continue;
            }
            let is_at_flipper = balls::is_at_flipper(&ball, 30.0, &context.machine.world);
            let was_at_flipper =
                std::mem::replace(&mut self.balls[slot].was_at_flipper, is_at_flipper);
            if is_at_flipper {
                continue;
            }
            if let Some(handling) = self.handling(ball.id) {
                balls::steer(&ball, handling, &self.field, context.machine);
            }
            if was_at_flipper && ball.velocity.y < -1.5 * SHOT_SPEED {
                self.balls[slot].streak = 0;
                let shot = Occasion::of(Trigger::Shot);
                self.announce(
                    Occasion { at: Some(ball.position), ball: Some(ball.id), ..shot },
                    context,
                );
            }
        }
    }

    fn land_blows(&mut self, context: &mut Context) {
        // A boss that falls takes its field with it, so the length can change.
        let mut index = 0;
        while let Some(spot) = self.field.spots.get_mut(index) {
            if let Some(blow) = spot.blow.take_if(|blow| context.machine.events.now >= blow.due) {
                spot.hits = spot.hits.min(1);
                self.strike(index, blow.cause, blow.chain, None, context);
            }
            index += 1;
        }
    }

    pub(super) fn hit_piece(
        &mut self,
        index: usize,
        speed: f64,
        hit: &Event,
        context: &mut Context,
    ) {
        let (Some(ball), Some(point)) = (hit.ball, hit.at) else { return };
        let spot = self.field.spots[index];
        if !spot.is_standing() || hit.time_ms < spot.hit_at.saturating_add(HIT_REST_MS) {
            return;
        }
        let handling = self.handling(ball);
        balls::rebound(ball, point, speed, &spot, handling, &mut context.machine.world);
        if handling.is_some_and(|handling| handling.pierces) || spot.is_burning() {
            self.field.spots[index].hits = 1;
        }
        self.field.spots[index].hit_at = hit.time_ms;
        self.strike(index, Cause::Ball, 0, Some(ball), context);
    }

    /// One hit on a piece or on the boss.
    fn strike(
        &mut self,
        index: usize,
        cause: Cause,
        chain: u32,
        ball: Option<BallId>,
        context: &mut Context,
    ) {
        let spot = self.field.spots[index];
        let (at, part, groups) = (Some(spot.at), Some(spot.part), spot.groups());
        let hit = Occasion { trigger: Trigger::Hit, at, ball, part, groups, cause, chain };
        if spot.plant.is_none() {
            self.announce(hit, context);
            return self.wound_boss(spot.is_weak, hit, context);
        }
        let is_broken = spot.hits <= 1;
        if is_broken {
            self.field.spots[index].clear(context.machine);
            context.machine.events.raise_at(EventKind::Break, part, spot.at, ball);
            if let Some(ball) = ball.and_then(|id| self.balls.get_mut(id.slot)) {
                ball.streak = ball.streak.saturating_add(1);
            }
        } else {
            self.field.spots[index].hits -= 1;
        }
        if cause == Cause::Ball {
            self.announce(hit, context);
        }
        if is_broken {
            // A burning piece counts as burnt, whatever finishes it.
            let cause = if spot.is_burning() { Cause::Fire } else { cause };
            self.announce(Occasion { trigger: Trigger::Break, cause, ..hit }, context);
        }
    }

    fn wound_boss(&mut self, is_weak: bool, hit: Occasion, context: &mut Context) {
        let (Some(index), Some(at)) = (self.boss_index(), hit.at) else { return };
        let is_feared = self.rules.bosses[index].fears == Some(hit.cause);
        let damage = if is_weak { WEAK_POINT } else { 1 } * if is_feared { FEAR } else { 1 };
        self.boss_health = self.boss_health.saturating_sub(damage);
        let events = &mut context.machine.events;
        events.raise_at(EventKind::BossHit { damage }, hit.part, at, hit.ball);
        if self.boss_health > 0 {
            return;
        }
        for limb in self.field.spots.iter().filter(|spot| spot.plant.is_none()) {
            events.raise_at(EventKind::Break, Some(limb.part), limb.at, None);
        }
        events.raise_at(EventKind::BossDown, None, at, hit.ball);
        if !self.beaten.contains(&index) {
            self.beaten.push(index);
        }
        self.announce(Occasion { at: Some(at), ..Occasion::of(Trigger::BossDown) }, context);
        self.list_active_rules();
        self.deal_field(context.machine);
    }

    fn extra_coins(&self) -> u32 {
        (self.pot.score() / self.quota.max(1)).max(1).ilog2().min(MAX_EXTRA_COINS)
    }

    /// Once the quota is met, the score that would pay the next extra coin.
    pub fn next_coin_at(&self) -> Option<u64> {
        let extra = self.extra_coins();
        (self.is_quota_met() && extra < MAX_EXTRA_COINS)
            .then(|| self.quota.saturating_mul(2 << extra))
    }

    fn end_night(&mut self, context: &mut Context) -> Call {
        if !self.is_quota_met() {
            return if self.is_won() { Call::Win } else { Call::Lose };
        }
        let coins = NIGHT_COINS + self.extra_coins();
        self.coins = self.coins.saturating_add(coins).min(MAX_COINS);
        let boss = self.boss_index().map(|boss| (boss, self.boss_health == 0));
        let last = &mut self.last_night;
        (last.pot, last.quota, last.coins, last.boss) = (self.pot, self.quota, coins, boss);
        last.firings.copy_from_slice(&self.firings);
        self.firings.fill(0);
        let machine = &mut *context.machine;
        machine.events.raise(EventKind::NightEnd { coins });
        machine.with_player_balls(|machine, ball| machine.world.balls.remove(ball));

        self.night = self.night.saturating_add(1);
        self.prepare_night(machine);
        self.deal_offers();
        if self.offers.is_empty() {
            machine.events.raise(EventKind::Night { night: self.night });
        }
        Call::Wait
    }
}

//! Tells the rules what has happened, and carries out what they do.

use super::balls::RunBall;
use super::field::{Blow, Spot};
use super::pot::{MAX_SCORE, Pot};
use super::{MAX_COINS, Run};
use crate::event::EventKind;
use crate::game::modes::Context;
use crate::game::scoring::Award;
use crate::game::script::Occasion;
use crate::physics::{BallId, BallState, Vec2, vec2};
use crate::table::{Cause, Deed, Gauge, Owner, Trigger};

/// A piece that is struck at the end of a chain this long strikes no other. So every chain ends.
pub const MAX_CHAIN: u32 = 12;
/// How long a piece burns, in ms.
const BURN_MS: u32 = 900;
/// How long lightning takes from one piece to the next, and a sprout to come up, in ms.
const ARC_MS: u32 = 45;
const SPROUT_MS: u32 = 150;
/// How fast a blast spreads and a rocket flies, in px/ms.
const BLAST_SPEED: f64 = 0.7;
pub const ROCKET_SPEED: f64 = 1.6;
/// However the clock is wound, a night lasts no more than this many times its usual length.
const LONGEST_NIGHT: u32 = 2;
/// A pick shows that it has fired no more often than this, in ms.
const SHOW_MS: u32 = 150;
pub(crate) const MAX_BRICK_HITS: u32 = 3;

impl Run {
    /// Fires every rule that an occasion sets off, in the order of the file.
    pub(super) fn announce(&mut self, occasion: Occasion, context: &mut Context) {
        self.announce_to(None, occasion, context);
    }

    pub(super) fn announce_to(
        &mut self,
        only: Option<Owner>,
        occasion: Occasion,
        context: &mut Context,
    ) {
        let rules = self.rules.clone();
        let now = context.machine.events.now;
        for place in 0..self.active_rules.len() {
            let index = self.active_rules[place];
            let (owner, rule) = &rules.rulebook[index];
            if !occasion.concerns(rule) || only.is_some_and(|only| only != *owner) {
                continue;
            }
            let Some(occasion) = self.as_heard_by(*owner, occasion) else { continue };
            let gauge = |gauge| self.read(gauge, occasion.ball, context);
            let Some(scale) = self.script.scale(rule, &gauge) else { continue };
            if self.script.takes_turn(index, rule, now, &mut context.machine.random) {
                self.show_firing(*owner, occasion.at, context);
                for deed in &rule.then {
                    self.perform(deed, scale, &occasion, context);
                }
            }
        }
    }

    /// A ball's rules hear only of that ball. A part's happen at its socket, if nowhere else.
    fn as_heard_by(&self, owner: Owner, occasion: Occasion) -> Option<Occasion> {
        let Owner::Pick(pick) = owner else { return Some(occasion) };
        let is_about_a_ball = occasion.ball.is_some() || occasion.part.is_some();
        if self.rules.picks[pick].ball.is_some()
            && is_about_a_ball
            && self.ball(occasion.ball?)?.kind != Some(pick)
        {
            return None;
        }
        let socket = || self.held.iter().find(|held| held.pick == pick)?.socket;
        let at = occasion.at.or_else(|| Some(self.rules.sockets[socket()?]));
        Some(Occasion { at, ..occasion })
    }

    fn read(&self, gauge: Gauge, ball: Option<BallId>, context: &Context) -> u32 {
        let machine = &context.machine;
        let ball = ball.and_then(|id| self.ball(id)).copied().unwrap_or_default();
        match gauge {
            Gauge::Balls => machine.player_balls().count() as u32,
            Gauge::Coins => self.coins,
            Gauge::Night | Gauge::Turn => self.night,
            Gauge::Seconds => self.seconds_left(),
            Gauge::Burning => self.field.spots.iter().filter(|it| it.is_burning()).count() as u32,
            Gauge::Alight => u32::from(machine.events.now < ball.alight_until),
            Gauge::Streak => ball.streak,
            Gauge::Score => context.scoreboard.score().try_into().unwrap_or(u32::MAX),
        }
    }

    fn show_firing(&mut self, owner: Owner, at: Option<Vec2>, context: &mut Context) {
        let now = context.machine.events.now;
        if let Owner::Pick(pick) = owner {
            self.firings[pick] = self.firings[pick].saturating_add(1);
        }
        match owner {
            Owner::Pick(pick) if now >= self.shown_until[pick] => {
                self.shown_until[pick] = now.saturating_add(SHOW_MS);
                context.raise(EventKind::Fired { pick: pick as u32 }, at);
            }
            Owner::Boss(_) => context.raise(EventKind::BossActs, at),
            _ => {}
        }
    }

    fn perform(&mut self, deed: &Deed, scale: f64, occasion: &Occasion, context: &mut Context) {
        let Occasion { at, ball, .. } = *occasion;
        let now = context.machine.events.now;
        let count = |amount: f64| (amount * scale).min(64.0) as u32;
        let mult = self.pot.mult;
        match *deed {
            Deed::Points(points) => self.score(at, context, |pot| pot.add_points(points * scale)),
            Deed::Mult(more) => self.score(at, context, |pot| pot.set_mult(mult + more * scale)),
            Deed::TimesMult(times) => self.score(at, context, |pot| pot.set_mult(mult * times)),
            Deed::TimesQuota(times) => {
                self.quota = ((self.quota as f64 * times).round() as u64).clamp(1, MAX_SCORE + 1)
            }
            Deed::Coins(coins) => self.pay((coins * scale) as i32, occasion, context),
            Deed::Seconds(seconds) => self.wind_clock(seconds * scale, at, context),
            Deed::Count(ref counter) => self.script.change(counter, |count| count + 1),
            Deed::Reset(ref counter) => self.script.change(counter, |_| 0),
            Deed::Alight(seconds) => {
                if let Some(ball) = ball.and_then(|id| self.balls.get_mut(id.slot)) {
                    let until = now.saturating_add((1000.0 * seconds * scale) as u32);
                    ball.alight_until = ball.alight_until.max(until);
                }
            }
            Deed::Fling(speed) => context.fling(ball, speed),
            Deed::Shove(change) => context.machine.world.shove(change),
            Deed::Split(balls) => self.add_balls(count(balls), true, occasion, context),
            Deed::Drop(balls) => self.add_balls(count(balls), false, occasion, context),
            Deed::Gild(pieces) => self.gild(count(pieces), at, context),
            Deed::Sow(pieces) => self.sow(count(pieces), at, context),
            Deed::Toughen(bricks) => self.toughen(count(bricks), at, context),
            Deed::Heal(share) => {
                let full = self.full_boss_health();
                let healed = self.boss_health.saturating_add((f64::from(full) * share) as u32);
                self.boss_health = if self.boss_health > 0 { healed.min(full) } else { 0 };
            }
            Deed::Threads(count) => context.scoreboard.gain_threads(count),
            _ if occasion.chain >= MAX_CHAIN => {}
            Deed::Ignite(pieces) => self.ignite(count(pieces), occasion, context),
            Deed::Lightning(pieces) => self.arc(count(pieces), occasion, context),
            Deed::Blast(radius) => self.blast(radius, occasion, context),
            Deed::Rocket(reach) => self.rocket(reach, occasion, context),
            // The rest are other modes', and a run that has one is refused.
            _ => {}
        }
    }

    /// Changes the pot, and passes what that gains on to the scoreboard.
    pub(super) fn score(
        &mut self,
        at: Option<Vec2>,
        context: &mut Context,
        change: impl FnOnce(&mut Pot),
    ) {
        let before = self.pot;
        change(&mut self.pot);
        if self.pot.mult() != before.mult() {
            let change = self.pot.mult() as f64 - before.mult() as f64;
            context.raise(EventKind::Mult { change }, at);
        }
        let room = MAX_SCORE.saturating_sub(context.scoreboard.score());
        let points = self.pot.score().saturating_sub(before.score()).min(room);
        context.scoreboard.award(Award::Pot { points, at }, &mut context.machine.events);
        if before.score() < self.quota && self.is_quota_met() {
            context.raise(EventKind::QuotaMet, None);
        }
    }

    fn pay(&mut self, coins: i32, occasion: &Occasion, context: &mut Context) {
        let before = self.coins;
        self.coins = before.saturating_add_signed(coins).min(MAX_COINS);
        if self.coins != before {
            context.raise(EventKind::Coins { coins }, occasion.at);
        }
        if coins > 0 {
            let coin = Occasion { trigger: Trigger::Coin, part: None, ..*occasion };
            self.announce(coin, context);
        }
    }

    fn wind_clock(&mut self, seconds: f64, at: Option<Vec2>, context: &mut Context) {
        let most = (LONGEST_NIGHT * self.rules.seconds * 1000).saturating_sub(self.played_ms);
        let wound = self.left_ms.saturating_add_signed((1000.0 * seconds) as i32).min(most);
        if wound != self.left_ms {
            self.left_ms = wound;
            context.raise(EventKind::Clock { seconds }, at);
        }
    }

    /// Each is of the same kind as the occasion's ball. Between nights there are none.
    fn add_balls(&mut self, count: u32, splits: bool, occasion: &Occasion, context: &mut Context) {
        let kind = occasion.ball.and_then(|id| self.ball(id)?.kind);
        let parent = occasion.ball.and_then(|id| context.machine.world.balls.get(id)).copied();
        let parent = parent.filter(|ball| splits && ball.state == BallState::Rolling);
        for _ in 0..if self.played_ms > 0 { count } else { 0 } {
            let start = parent.map(|ball| context.start_of_copy(&ball));
            let Some((id, at)) = self.add_ball(kind, start, context) else { return };
            let arrival = Occasion::of(Trigger::NewBall);
            self.announce(Occasion { at: Some(at), ball: Some(id), ..arrival }, context);
        }
    }

    /// With no place and velocity to start from, it drops from the sky.
    pub(super) fn add_ball(
        &mut self,
        kind: Option<usize>,
        start: Option<(Vec2, Vec2)>,
        context: &mut Context,
    ) -> Option<(BallId, Vec2)> {
        let (at, velocity) = start.unwrap_or_else(|| {
            let at = self.rules.sky[0].lerp(self.rules.sky[1], context.between(0.0, 1.0));
            (at, vec2(context.between(-120.0, 120.0), 0.0))
        });
        let id = context.machine.world.balls.add(at, velocity)?;
        self.balls[id.slot] = RunBall { kind, ..RunBall::default() };
        context.machine.events.raise_at(EventKind::NewBall, None, at, Some(id));
        Some((id, at))
    }

    /// Changes up to `count` spots, each the nearest that still suits, and raises an event at each.
    fn change_spots(
        &mut self,
        count: u32,
        near: Option<Vec2>,
        suits: fn(&Spot) -> bool,
        context: &mut Context,
        change: &dyn Fn(&mut Spot) -> EventKind,
    ) {
        for _ in 0..count {
            let Some(index) = self.field.choose(near, suits, &mut context.machine.random) else {
                return;
            };
            let spot = &mut self.field.spots[index];
            context.raise(change(spot), Some(spot.at));
        }
    }

    fn gild(&mut self, count: u32, near: Option<Vec2>, context: &mut Context) {
        let suits = |spot: &Spot| is_untouched(spot) && spot.plant.is_some() && !spot.is_gold;
        self.change_spots(count, near, suits, context, &|spot| {
            spot.is_gold = true;
            EventKind::Gild
        });
    }

    fn sow(&mut self, count: u32, near: Option<Vec2>, context: &mut Context) {
        let due = context.machine.events.now.saturating_add(SPROUT_MS);
        let suits = |spot: &Spot| !spot.is_standing() && !spot.is_brick() && !spot.is_sprout;
        self.change_spots(count, near, suits, context, &|spot| {
            spot.is_sprout = true;
            spot.grows_at = Some(due);
            EventKind::Sprout
        });
    }

    fn toughen(&mut self, count: u32, near: Option<Vec2>, context: &mut Context) {
        let suits = |spot: &Spot| spot.is_brick() && (1..MAX_BRICK_HITS).contains(&spot.hits);
        self.change_spots(count, near, suits, context, &|spot| {
            spot.hits += 1;
            EventKind::Toughen
        });
    }

    fn ignite(&mut self, count: u32, occasion: &Occasion, context: &mut Context) {
        let blow = blow_after(occasion, Cause::Fire, BURN_MS, context);
        self.change_spots(count, occasion.at, is_untouched, context, &|spot| {
            spot.doom(blow);
            EventKind::Ignite
        });
    }

    /// Lightning jumps from each piece to the nearest. With no place to start, it comes from the sky.
    fn arc(&mut self, count: u32, occasion: &Occasion, context: &mut Context) {
        let mut from = occasion.at;
        for jump in 1..=count {
            let random = &mut context.machine.random;
            let Some(index) = self.field.choose(from, is_untouched, random) else { return };
            let spot = &mut self.field.spots[index];
            spot.doom(blow_after(occasion, Cause::Lightning, jump * ARC_MS, context));
            let start = from.unwrap_or(spot.at.with_y(self.rules.sky[0].y));
            context.raise(EventKind::Arc { from: start }, Some(spot.at));
            from = Some(spot.at);
        }
    }

    fn blast(&mut self, radius: f64, occasion: &Occasion, context: &mut Context) {
        let Some(centre) = self.place_of(occasion, context) else { return };
        context.raise(EventKind::Blast { radius }, Some(centre));
        for spot in &mut self.field.spots {
            let (across, down) = (spot.at.x - centre.x, spot.at.y - centre.y);
            let distance = (across * across + down * down).sqrt();
            if spot.is_standing() && distance < radius {
                let delay_ms = (distance / BLAST_SPEED) as u32;
                spot.doom(blow_after(occasion, Cause::Blast, delay_ms, context));
            }
        }
    }

    fn rocket(&mut self, reach: f64, occasion: &Occasion, context: &mut Context) {
        let Some(start) = self.place_of(occasion, context) else { return };
        context.raise(EventKind::Rocket { reach }, Some(start));
        for spot in &mut self.field.spots {
            if spot.is_standing() && spot.at.y < start.y && (spot.at.x - start.x).abs() < reach {
                let delay_ms = ((start.y - spot.at.y) / ROCKET_SPEED) as u32;
                spot.doom(blow_after(occasion, Cause::Blast, delay_ms, context));
            }
        }
    }

    /// What happens nowhere in particular happens at any piece.
    fn place_of(&self, occasion: &Occasion, context: &mut Context) -> Option<Vec2> {
        occasion.at.or_else(|| {
            let index = self.field.choose(None, is_untouched, &mut context.machine.random)?;
            Some(self.field.spots[index].at)
        })
    }
}

fn is_untouched(spot: &Spot) -> bool {
    spot.is_standing() && spot.blow.is_none()
}

fn blow_after(occasion: &Occasion, cause: Cause, delay_ms: u32, context: &Context) -> Blow {
    let due = context.machine.events.now.saturating_add(delay_ms.max(1));
    Blow { cause, due, chain: occasion.chain + 1 }
}

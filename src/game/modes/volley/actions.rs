//! Tells the charms' and the bosses' rules what has happened, and carries out what they do.

use super::field::{numbered, shapes};
use super::{MAX_BALLS, Volley, VolleyBall};
use crate::event::{EventKind, PartId};
use crate::game::modes::Context;
use crate::game::modes::run::MAX_CHAIN;
use crate::game::scoring::Award;
use crate::game::script::Occasion;
use crate::parts::Numbered;
use crate::physics::{BallState, Vec2};
use crate::table::{Cause, Deed, Gauge, Owner};

/// Lightning, a blast, a rocket, a beam or toughening changes a number by one for so many of the player's balls.
const BALLS_PER_POWER: u32 = 5;
/// A charm shows that it has fired no more often than this, in ms.
const SHOW_MS: u32 = 400;

pub(super) fn gain_balls(count: i32, context: &mut Context) {
    let lives = &mut context.scoreboard.lives;
    *lives = lives.saturating_add_signed(count).clamp(1, MAX_BALLS);
}

fn power(context: &Context) -> u32 {
    context.scoreboard.lives.div_ceil(BALLS_PER_POWER)
}

/// The shape that suits and is nearest to a point, or with none, the highest.
fn nearest(
    near: Option<Vec2>,
    suits: &dyn Fn(PartId, &Numbered) -> bool,
    context: &Context,
) -> Option<(PartId, Vec2)> {
    let distance = |at: Vec2| near.map_or(at.y, |near| at.distance_squared(near));
    let shapes = shapes(&context.machine.parts).filter(|(id, shape)| suits(*id, shape));
    shapes.map(|(id, shape)| (id, shape.at)).min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))
}

impl Volley {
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
            let mut occasion = occasion;
            if let Owner::Boss(boss) = *owner {
                let Some(body) = numbered(rules.bosses[boss].part.index, context.machine) else {
                    continue;
                };
                occasion.at = occasion.at.or(Some(body.at));
            }
            let gauge = |gauge| self.read(gauge, &occasion, context);
            let Some(scale) = self.script.scale(rule, &gauge) else { continue };
            if self.script.takes_turn(index, rule, now, &mut context.machine.random) {
                self.show_firing(*owner, occasion.at, context);
                for deed in &rule.then {
                    self.perform(deed, scale, &occasion, context);
                }
            }
        }
    }

    fn show_firing(&mut self, owner: Owner, at: Option<Vec2>, context: &mut Context) {
        let now = context.machine.events.now;
        match owner {
            Owner::Pick(pick) if now >= self.shown_until[pick] => {
                self.shown_until[pick] = now.saturating_add(SHOW_MS);
                context.raise(EventKind::Fired { pick: pick as u32 }, at);
            }
            Owner::Boss(_) => context.raise(EventKind::BossActs, at),
            _ => {}
        }
    }

    fn read(&self, gauge: Gauge, occasion: &Occasion, context: &Context) -> u32 {
        let ball =
            occasion.ball.and_then(|id| self.balls.get(id.slot)).copied().unwrap_or_default();
        match gauge {
            Gauge::Balls => context.scoreboard.lives,
            Gauge::Turn | Gauge::Night => self.turn,
            Gauge::Burning => {
                shapes(&context.machine.parts).filter(|(_, it)| it.is_burning).count() as u32
            }
            Gauge::Alight => u32::from(context.machine.events.now < ball.alight_until),
            Gauge::Streak => ball.streak,
            Gauge::Score => context.scoreboard.score().try_into().unwrap_or(u32::MAX),
            Gauge::Coins | Gauge::Seconds => 0,
        }
    }

    fn perform(&mut self, deed: &Deed, scale: f64, occasion: &Occasion, context: &mut Context) {
        let Occasion { at, ball, .. } = *occasion;
        let count = |amount: f64| (amount * scale).min(64.0) as u32;
        let blow = |cause| Occasion { cause, chain: occasion.chain + 1, ..*occasion };
        match *deed {
            Deed::Points(points) => {
                let award = Award::Pot { points: (points * scale) as u64, at };
                context.scoreboard.award(award, &mut context.machine.events);
            }
            Deed::Count(ref counter) => self.script.change(counter, |count| count + 1),
            Deed::Reset(ref counter) => self.script.change(counter, |_| 0),
            Deed::Balls(balls) => gain_balls((balls * scale) as i32, context),
            Deed::Freeze(turns) => self.frozen = self.frozen.saturating_add(turns),
            Deed::Alight(seconds) => {
                if let Some(ball) = ball.and_then(|id| self.balls.get_mut(id.slot)) {
                    let now = context.machine.events.now;
                    ball.alight_until = now.saturating_add((1000.0 * seconds * scale) as u32);
                }
            }
            Deed::Fling(speed) => context.fling(ball, speed),
            Deed::Split(balls) => self.split(count(balls), occasion, context),
            Deed::Drop(balls) => {
                if let Some(stream) = &mut self.stream {
                    stream.to_fire = stream.to_fire.saturating_add(count(balls));
                }
            }
            Deed::Ignite(shapes) => ignite(count(shapes), at, context),
            Deed::Toughen(shapes) => self.toughen(count(shapes), at, context),
            Deed::Heal(share) => {
                for boss in &self.rules.bosses {
                    if let Some(body) = numbered(boss.part.index, context.machine) {
                        let gain = (share * f64::from(body.number)) as u32;
                        body.number = body.number.saturating_add(gain);
                    }
                }
            }
            _ if occasion.chain >= MAX_CHAIN => {}
            Deed::Damage(damage) => {
                if let Some(part) = occasion.part {
                    self.hurt(part, (damage * scale) as u32, &blow(occasion.cause), context);
                }
            }
            Deed::Lightning(shapes) => self.arc(count(shapes), &blow(Cause::Lightning), context),
            Deed::Blast(_) | Deed::Rocket(_) | Deed::Beam(_) => {
                let at = at.or_else(|| Some(nearest(None, &|_, _| true, context)?.1));
                self.explode(deed, &Occasion { at, ..blow(Cause::Blast) }, context);
            }
            // The rest are other modes', and a table that has one is refused.
            _ => {}
        }
    }

    fn split(&mut self, count: u32, occasion: &Occasion, context: &mut Context) {
        let parent = occasion.ball.and_then(|id| context.machine.world.balls.get(id)).copied();
        let Some(parent) = parent.filter(|ball| ball.state == BallState::Rolling) else { return };
        for _ in 0..count {
            let (at, velocity) = context.start_of_copy(&parent);
            let Some(copy) = context.machine.world.balls.add(at, velocity) else { return };
            self.balls[copy.slot] = VolleyBall::default();
        }
    }

    /// From the nearest shape to ones further and further off, never a boss.
    fn toughen(&self, count: u32, near: Option<Vec2>, context: &mut Context) {
        let power = power(context);
        let mut passed = None;
        for _ in 0..count {
            let from = near.unwrap_or_default();
            let key = |id: PartId, at: Vec2| Some((at.distance_squared(from), id));
            let is_next = |id, shape: &Numbered| {
                key(id, shape.at) > passed && self.rules.boss_of(id).is_none()
            };
            let Some((part, at)) = nearest(Some(from), &is_next, context) else { return };
            passed = key(part, at);
            if let Some(shape) = numbered(part, context.machine) {
                shape.number = shape.number.saturating_add(power);
            }
            context.raise(EventKind::Toughen, Some(at));
        }
    }

    /// Lightning jumps from each shape to the nearest, and never straight back.
    fn arc(&mut self, count: u32, blow: &Occasion, context: &mut Context) {
        let mut from = blow.at;
        let mut struck = [blow.part; 3];
        for _ in 0..count {
            let Some((part, at)) = nearest(from, &|id, _| !struck.contains(&Some(id)), context)
            else {
                return;
            };
            context.raise(EventKind::Arc { from: from.unwrap_or(at.with_y(0.0)) }, Some(at));
            self.hurt(part, power(context), blow, context);
            from = Some(at);
            struck = [Some(part), struck[0], struck[1]];
        }
    }

    /// A blast, a rocket or a beam.
    fn explode(&mut self, deed: &Deed, blow: &Occasion, context: &mut Context) {
        let Some(centre) = blow.at else { return };
        let (kind, at) = match *deed {
            Deed::Rocket(reach) => (EventKind::Rocket { reach }, centre),
            Deed::Blast(radius) => (EventKind::Blast { radius }, centre),
            _ => (
                EventKind::Beam { from: centre.with_x(0.0) },
                centre.with_x(context.machine.table.size.x),
            ),
        };
        context.raise(kind, Some(at));
        for part in 0..context.machine.parts.len() {
            let Some(shape) = numbered(part, context.machine) else { continue };
            let offset = shape.at - centre;
            let is_caught = match *deed {
                Deed::Rocket(reach) => offset.y < 0.0 && offset.x.abs() < reach,
                Deed::Blast(radius) => offset.length() - shape.radius / 2.0 < radius,
                Deed::Beam(reach) => offset.y.abs() - shape.radius / 2.0 < reach,
                _ => false,
            };
            if is_caught {
                self.hurt(part, power(context), blow, context);
            }
        }
    }
}

fn ignite(count: u32, near: Option<Vec2>, context: &mut Context) {
    for _ in 0..count {
        let Some((part, at)) = nearest(near, &|_, shape| !shape.is_burning, context) else {
            return;
        };
        if let Some(shape) = numbered(part, context.machine) {
            shape.is_burning = true;
        }
        context.raise(EventKind::Ignite, Some(at));
    }
}

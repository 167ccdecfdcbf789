//! When a bot that watches the ball flips, catches, aims and nudges.

use std::sync::Arc;

use super::eyes::{Eyes, Sighting};
use super::hands::Hands;
use super::{GLANCE_MS, Rehearsal, Skill};
use crate::event::{PartId, Side};
use crate::game::{Game, Goal, Input, Light, Nudge};
use crate::parts::{Cannon, Flipper, Kind};
use crate::physics::{Vec2, direction};

/// A flipper takes this long to meet a ball above it, and this long to rise fully, in ms.
const STRIKE_MS: f64 = 20.0;
const RISE_MS: f64 = 45.0;
/// A ball's path is followed this far ahead, in steps of this, in ms.
const FORESIGHT_MS: i32 = 160;
const FORESIGHT_STEP: usize = 4;
/// A ball slower than this, in px/s, has settled.
const SETTLED: f64 = 3.0;
/// A faster ball than this, in px/s, would bounce or roll off a raised flipper.
const CATCHABLE_SPEED: f64 = 500.0;
/// A catch is given up after this long, in ms.
const PATIENCE_MS: u32 = 4000;
/// The skilled bot leaves this long between nudges, in ms, so that it never tilts.
const NUDGE_REST_MS: u32 = 2500;

/// What one thumb means to do with the next ball that comes to it.
#[derive(Clone, Copy, Debug)]
struct Intent {
    /// How far down the flipper to let a rolling ball come, as a share of its length.
    aim: f64,
    error_ms: f64,
    /// The flipper that it is holding up for a catch, and since when.
    holding: Option<(PartId, u32)>,
}

#[derive(Debug)]
pub struct Flipping {
    skill: Skill,
    eyes: Eyes,
    rehearsal: Arc<Rehearsal>,
    intents: [Option<Intent>; 2],
    nudges_at: u32,
}

impl Flipping {
    pub fn new(skill: Skill, rehearsal: Arc<Rehearsal>) -> Self {
        Self {
            skill,
            eyes: Eyes::new(skill.reaction_ms()),
            rehearsal,
            intents: [None; 2],
            nudges_at: 0,
        }
    }

    pub fn decide(&mut self, game: &Game, hands: &mut Hands) {
        let ball = self.eyes.look(game);
        for body in game.world().flippers() {
            let Kind::Flipper(flipper) = &game.parts()[body.owner].kind else { continue };
            if !hands.is_free(flipper.side) {
                continue;
            }
            // A thumb that is holding one flipper up is not waiting for a ball at another.
            let intent = self.intents[flipper.side as usize];
            if intent.and_then(|it| it.holding).is_some_and(|(held, _)| held != body.owner) {
                continue;
            }
            let ball = ball.filter(|ball| ball.level == body.level);
            let unsteadiness = self.skill.unsteadiness_ms();
            let intent = *self.intents[flipper.side as usize].get_or_insert_with(|| Intent {
                aim: hands.between(0.3, 0.85),
                error_ms: hands.error(unsteadiness),
                holding: None,
            });
            self.intents[flipper.side as usize] = match (ball, intent.holding) {
                (_, Some(_)) => self.hold(game, (body.owner, flipper), ball, intent, hands),
                (Some(ball), None) => {
                    self.await_ball(game, (body.owner, flipper), &ball, intent, hands)
                }
                (None, None) => Some(intent),
            };
        }
        if let (Skill::Skilled, Some(ball)) = (self.skill, ball) {
            self.nudge(game, &ball, hands);
        }
        self.answer_the_table(game, hands);
    }

    /// Makes a choice, or fires a cannon as it swings past a lit shot's lamp.
    fn answer_the_table(&self, game: &Game, hands: &mut Hands) {
        if !Side::BOTH.into_iter().all(|side| hands.is_free(side)) {
            return;
        }
        if let Goal::Choice(_) = game.goal() {
            let side = if hands.between(0.0, 1.0) < 0.5 { Side::Left } else { Side::Right };
            return hands.flip(side, 1000.0, 100.0);
        }
        for part in game.parts() {
            if let Kind::Cannon(cannon) = &part.kind
                && cannon.is_ready()
                && is_aimed(cannon, self.skill.reaction_ms(), game)
            {
                let delay = f64::from(self.skill.reaction_ms());
                let error = hands.error(self.skill.unsteadiness_ms());
                hands.flip(Side::Left, delay + error, 100.0);
            }
        }
    }

    /// Flips at the ball, or goes for a catch, once the moment for it falls within this glance.
    fn await_ball(
        &self,
        game: &Game,
        (id, flipper): (PartId, &Flipper),
        ball: &Sighting,
        intent: Intent,
        hands: &mut Hands,
    ) -> Option<Intent> {
        let radius = game.table().ball_radius;
        let Some((arrival_ms, along)) = arrival(flipper, radius, ball, intent.aim) else {
            return Some(intent);
        };
        let can_cradle = self.rehearsal.windows.iter().any(|window| window.flipper == id);
        let is_catchable = self.skill == Skill::Skilled && along < 0.75 && can_cradle;
        let is_rolling_in = height(flipper, ball.position) < 3.0 * radius;
        let is_alone = game.player_balls().count() == 1;
        let catches =
            is_catchable && is_alone && ball.guess(arrival_ms).1.length() < CATCHABLE_SPEED;
        let arrival_ms = if catches && is_rolling_in { 0.0 } else { arrival_ms };

        let press_ms =
            arrival_ms - if catches { RISE_MS + 15.0 } else { STRIKE_MS } + intent.error_ms;
        if press_ms >= GLANCE_MS.into() {
            return Some(intent);
        }
        if catches {
            hands.set(flipper.side, true, press_ms);
            return Some(Intent { holding: Some((id, hands.now)), ..intent });
        }
        // It holds until it has seen what came of the flip.
        hands.flip(flipper.side, press_ms, ball.age_ms);
        None
    }

    /// Keeps the flipper up until the ball settles on it or gets away.
    fn hold(
        &self,
        game: &Game,
        (id, flipper): (PartId, &Flipper),
        ball: Option<Sighting>,
        intent: Intent,
        hands: &mut Hands,
    ) -> Option<Intent> {
        let held_ms = hands.now - intent.holding?.1;
        let inwards = if flipper.side == Side::Left { 1.0 } else { -1.0 };
        let nearby = ball.filter(|ball| {
            let offset = ball.position - flipper.at;
            offset.length() < 1.6 * flipper.length && offset.x * inwards < flipper.length
        });
        match nearby {
            _ if held_ms < 2 * self.skill.reaction_ms() => return Some(intent),
            Some(ball) if ball.velocity.length() < SETTLED => {
                hands.set(flipper.side, false, 0.0);
                let delay = self.choose_shot(game, id, hands) + intent.error_ms;
                hands.flip(flipper.side, delay, ball.age_ms);
            }
            Some(_) if held_ms < PATIENCE_MS => return Some(intent),
            _ => hands.set(flipper.side, false, 0.0),
        }
        None
    }

    /// The delay for a shot that is lit, if this flipper has one, and else for any.
    fn choose_shot(&self, game: &Game, flipper: PartId, hands: &mut Hands) -> f64 {
        let mut lights = vec![Light::Off; game.parts().len()];
        game.light(&mut |lamp, light| lights[lamp] = light);
        let choices = game.table().shots().iter().filter_map(|shot| {
            let window = self.rehearsal.best(flipper, shot.part.index)?;
            let appeal = match lights[shot.lamp.index] {
                Light::Blinking => 1000.0,
                Light::On => 30.0,
                Light::Off => 1.0,
            };
            Some((
                appeal * f64::from(window.width_ms()) * hands.between(0.2, 1.0),
                window.middle_ms(),
            ))
        });
        choices.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(500.0, |(_, delay)| delay)
    }

    /// Shoves a ball that is falling between a pair of flippers towards the nearer one.
    fn nudge(&mut self, game: &Game, ball: &Sighting, hands: &mut Hands) {
        let pivots = || game.world().flippers().iter().map(|flipper| flipper.shape.pivot);
        let lowest = pivots().map(|pivot| pivot.y).fold(0.0, f64::max);
        let mut pair = pivots().filter(|pivot| pivot.y > lowest - game.table().ball_radius);
        let (Some(left), Some(right)) = (pair.next(), pair.next()) else { return };
        let middle = left.midpoint(right);
        let (position, _) = ball.guess(200.0);
        let is_doomed =
            (position.y - middle.y).abs() < 15.0 && (position.x - middle.x).abs() < 20.0;
        if is_doomed && hands.now >= self.nudges_at {
            let way = if position.x < middle.x { Nudge::Left } else { Nudge::Right };
            hands.plan.push((Input::Nudge(way), 0.0));
            self.nudges_at = hands.now + NUDGE_REST_MS;
        }
    }
}

/// Whether in `ms` a cannon will point at the lamp of a shot that is lit.
fn is_aimed(cannon: &Cannon, ms: u32, game: &Game) -> bool {
    let mut is_aimed = false;
    game.light(&mut |lamp, light| {
        if let (Kind::Lamp(lamp), Light::Blinking) = (&game.parts()[lamp].kind, light) {
            is_aimed |= (lamp.at - cannon.at).normalize_or_zero().dot(cannon.aim_in(ms)) > 0.9995;
        }
    });
    is_aimed
}

/// How far a point is above a flipper at rest.
fn height(flipper: &Flipper, point: Vec2) -> f64 {
    let shape = flipper.shape();
    direction(shape.rest_angle).perp_dot(point - shape.pivot) * shape.stroke.signum()
}

/// In how many ms the ball should be where the flipper can strike it, and how far down it.
fn arrival(flipper: &Flipper, radius: f64, ball: &Sighting, aim: f64) -> Option<(f64, f64)> {
    let shape = flipper.shape();
    let range = (ball.velocity.length() + 500.0) * (ball.age_ms + f64::from(FORESIGHT_MS)) / 1000.0;
    if ball.position.distance(shape.pivot) > range + 2.0 * shape.length {
        return None;
    }
    let axis = direction(shape.rest_angle);
    let rolling = radius + shape.base_radius;
    let furthest = 1.0 + 1.5 * radius / shape.length;
    (-60..FORESIGHT_MS).step_by(FORESIGHT_STEP).map(f64::from).find_map(|ms| {
        let offset = ball.guess(ms).0 - shape.pivot;
        let along = offset.dot(axis) / shape.length;
        let height = axis.perp_dot(offset) * shape.stroke.signum();
        let is_in_place =
            (aim..furthest).contains(&along) && (0.0..rolling + radius).contains(&height);
        let is_landing = (0.0..furthest).contains(&along) && (0.0..0.7 * rolling).contains(&height);
        (is_in_place || is_landing).then_some((ms, along))
    })
}

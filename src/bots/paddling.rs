//! How a bot plays bricks: it guesses where the ball will come down, and slides a thumb there.

use super::eyes::{Eyes, Sighting};
use super::hands::Hands;
use super::{GLANCE_MS, Skill};
use crate::game::{Game, Input, ModeState};
use crate::parts::{Kind, Paddle};

/// A thumb slides no faster than this, in px/s.
const THUMB_SPEED: f64 = 1100.0;
/// A guess is off by its whole error this long before the ball lands, in seconds, and by less as
/// the ball comes nearer, but never by less than the second share of it.
const FAR_OFF: (f64, f64) = (0.6, 0.65);

#[derive(Debug)]
pub struct Paddling {
    eyes: Eyes,
    /// Drawn afresh each time that the ball goes up: a number of standard deviations, and where
    /// on the paddle to take the ball, from -1 to 1.
    error: f64,
    aim: f64,
}

impl Paddling {
    pub fn new(skill: Skill) -> Self {
        Self { eyes: Eyes::new(skill.reaction_ms()), error: 0.0, aim: 0.0 }
    }

    pub fn decide(&mut self, skill: Skill, game: &Game, hands: &mut Hands) {
        let Kind::Paddle(paddle) = game.ball_source() else { return };
        let goal = match (skill, self.eyes.look(game)) {
            (Skill::Idle, _) | (_, None) => return,
            (Skill::Masher, _) => game.table().size.x * f64::from(hands.now / 500 % 2),
            (_, Some(ball)) if ball.velocity.y > 0.0 => self.meet(skill, game, paddle, &ball),
            (_, Some(ball)) => {
                self.error = hands.error(1.0);
                self.aim = hands.between(-0.4, 0.4);
                lowest_drop(game).unwrap_or(ball.position.x.midpoint(game.table().size.x / 2.0))
            }
        };
        let stride = THUMB_SPEED * f64::from(GLANCE_MS) / 1000.0;
        hands
            .plan
            .push((Input::paddle(goal.clamp(paddle.at.x - stride, paddle.at.x + stride)), 0.0));
    }

    /// Where to put the paddle for a ball that is coming down.
    fn meet(&self, skill: Skill, game: &Game, paddle: &Paddle, ball: &Sighting) -> f64 {
        let width = game.table().size.x;
        let radius = game.table().ball_radius;
        let seconds = ((paddle.at.y - radius - ball.position.y) / ball.velocity.y).max(0.0);
        // The side walls fold the ball's line back on itself.
        let edge = paddle.margin + radius;
        let span = width - 2.0 * (paddle.margin + radius);
        let unfolded = (ball.position.x + ball.velocity.x * seconds - edge).rem_euclid(2.0 * span);
        let landing = edge + span - (unfolded - span).abs();

        // A faster ball is misjudged by more: as far as it goes in three of the thumb's errors.
        let deviation = ball.velocity.length() * 3.0 * skill.unsteadiness_ms() / 1000.0;
        let distance = (seconds / FAR_OFF.0).clamp(FAR_OFF.1, 1.0);
        landing + self.error * deviation * distance - self.aim * paddle.half_width()
    }
}

fn lowest_drop(game: &Game) -> Option<f64> {
    let ModeState::Bricks(bricks) = game.mode() else { return None };
    bricks.falling().map(|(_, at)| at).max_by(|a, b| a.y.total_cmp(&b.y)).map(|at| at.x)
}

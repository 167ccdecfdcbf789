//! How a bot plays bricks: it guesses where the ball will come down, and slides a thumb there.
//! The average one only returns the ball. The skilled one aims it, and aims its laser.

use super::eyes::{Eyes, Sighting};
use super::hands::Hands;
use super::{GLANCE_MS, Skill};
use crate::game::{Game, Input, is_goal};
use crate::parts::{Kind, Paddle, Part};
use crate::physics::{Vec2, heading, vec2};

/// A thumb slides no faster than this, in px/s.
const THUMB_SPEED: f64 = 1100.0;
/// A guess is off by its whole error this long before the ball lands, in seconds, and by less as
/// the ball comes nearer, but never by less than the second share of it.
const FAR_OFF: (f64, f64) = (0.6, 0.65);
/// The skilled bot leaves a falling ball until it has this long to spare, in seconds.
const SPARE_TIME: f64 = 0.3;
/// It takes a ball no further out than this share of the paddle, which sends it this many degrees off
/// straight up for each whole share.
const BOLDEST: f64 = 0.6;
const DEGREES_PER_SHARE: f64 = 75.0;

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
            (_, Some(ball)) if ball.velocity.y > 0.0 => {
                let (x, seconds) = self.meet(skill, game, paddle, &ball);
                let has_time = |errand: &f64| {
                    let way = (errand - paddle.at.x).abs() + (x - errand).abs();
                    seconds - ball.age_ms / 1000.0 > way / THUMB_SPEED + SPARE_TIME
                };
                errand(skill, game, paddle).filter(has_time).unwrap_or(x)
            }
            (_, Some(ball)) => {
                self.error = hands.error(1.0);
                self.aim = hands.between(-0.4, 0.4);
                errand(skill, game, paddle)
                    .unwrap_or(ball.position.x.midpoint(game.table().size.x / 2.0))
            }
        };
        let stride = THUMB_SPEED * f64::from(GLANCE_MS) / 1000.0;
        hands
            .plan
            .push((Input::paddle(goal.clamp(paddle.at.x - stride, paddle.at.x + stride)), 0.0));
    }

    /// Where to put the paddle for a ball that is coming down, and in how many seconds it lands.
    fn meet(&self, skill: Skill, game: &Game, paddle: &Paddle, ball: &Sighting) -> (f64, f64) {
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
        let aim = match skill {
            Skill::Skilled => aim_from(vec2(landing, paddle.at.y), game).unwrap_or(self.aim),
            _ => self.aim,
        };
        (landing + self.error * deviation * distance - aim * paddle.half_width(), seconds)
    }
}

/// The place of each thing that is worth hitting, and how much.
fn marks(game: &Game) -> impl Iterator<Item = (Vec2, f64)> {
    let has_boss = game.bricks().is_some_and(|bricks| bricks.has_boss);
    let mark = move |part: &Part| match &part.kind {
        Kind::Brick(brick) if brick.can_be_hurt() && brick.is_wanted() => {
            let has_gift = brick.drop.is_some_and(|drop| !drop.is_harmful());
            let is_prize = has_gift || brick.explosive || brick.shields.is_some();
            Some((brick.centre(), if is_prize { 6.0 } else { f64::from(is_goal(part, has_boss)) }))
        }
        Kind::Character(boss) if is_goal(part, has_boss) => Some((boss.centre(), 12.0)),
        _ => None,
    };
    game.parts().iter().filter_map(mark).filter(|&(_, worth)| worth > 0.0)
}

/// Where on the paddle, from -1 to 1, to take a ball so that it flies at the best mark.
fn aim_from(landing: Vec2, game: &Game) -> Option<f64> {
    let appeal = |&(at, worth): &(Vec2, f64)| worth / at.distance_squared(landing);
    let (best, _) = marks(game).max_by(|a, b| appeal(a).total_cmp(&appeal(b)))?;
    Some(((heading(best - landing) + 90.0) / DEGREES_PER_SHARE).clamp(-BOLDEST, BOLDEST))
}

/// Where the paddle could be of use while no ball needs it: under a drop, or under a mark for its laser.
fn errand(skill: Skill, game: &Game, paddle: &Paddle) -> Option<f64> {
    let bricks = game.bricks()?;
    let wanted = bricks.falling().filter(|(drop, at)| !drop.is_harmful() && at.y < paddle.at.y);
    let drop = wanted.map(|(_, at)| at).max_by(|a, b| a.y.total_cmp(&b.y));
    if skill != Skill::Skilled {
        return drop.map(|at| at.x);
    }
    let is_due = drop.is_some_and(|at| paddle.at.y - at.y < 130.0);
    let has_laser = bricks.laser_kind(game.table_time_ms()).is_some() && !is_due;
    let across = |at: &Vec2| (at.x - paddle.at.x).abs();
    let marks = marks(game).filter(|_| has_laser).map(|(at, _)| at);
    marks.min_by(|a, b| across(a).total_cmp(&across(b))).or(drop).map(|at| at.x)
}

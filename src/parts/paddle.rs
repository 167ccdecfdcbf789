//! The paddle of a bricks level.
//!
//! It has no collider. It jumps to wherever the finger is, and a solid that jumps could push a
//! ball through a wall. It only turns back a falling ball that it finds itself touching.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{BallSource, Device, Fixtures, Mirror, Playfield};
use crate::digest::Digest;
use crate::event::EventKind;
use crate::json::{Number, Point, Within};
use crate::physics::{Ball, BallId, BallState, STEP, Vec2, direction, vec2};

/// A ball off the very end leaves this far from straight up, in degrees.
const WIDEST: f64 = 0.83 * 90.0;
const FURTHEST_SHARE: f64 = 0.99;
/// A served ball lies this share of the way to the right end, so that it leaves at a slant.
const SERVE_SHARE: f64 = 0.2;
/// Its speed is its lead over a point that follows it with this time constant, in seconds.
const LAG: f64 = 0.06;
/// The most spin that it gives, in px/s, and how far that turns a ball in a step, in radians for each.
const MAX_SPIN: f64 = 900.0;
const CURVE: f64 = 8e-7;
/// Spin never turns a ball to more than this many px across for each px up.
const FLATTEST: f64 = 1.8;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Paddle {
    /// The middle of its top edge.
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    #[serde(with = "Within::<Vec2, 1, 4096>")]
    pub size: Vec2,
    /// How far its ends keep from the table's sides.
    #[serde(default, with = "Number::<0, 2000>")]
    pub margin: f64,
    /// Starts each ball in the open, and not on the paddle.
    serve: Option<Serve>,
    /// The share of its own speed that it gives a ball as spin, which curves the ball that way.
    #[serde(default, with = "Number::<0, 2>")]
    pub spin: f64,
    /// How far it has lately moved, to the right.
    #[serde(skip)]
    pub(crate) lead: f64,
    #[serde(skip)]
    pub is_wide: bool,
    #[serde(skip)]
    pub is_narrow: bool,
    #[serde(skip)]
    pub is_sticky: bool,
    /// The ball that it holds, and how far from the middle, as a share of half its width.
    #[serde(skip)]
    pub(crate) ball: Option<BallId>,
    #[serde(skip)]
    pub(crate) share: f64,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Serve {
    #[serde(with = "Point::<Vec2>")]
    at: Vec2,
    #[serde(with = "Number::<-360, 360>")]
    angle: f64,
}

impl Paddle {
    pub fn half_width(&self) -> f64 {
        let share = match (self.is_wide, self.is_narrow) {
            (true, false) => 0.75,
            (false, true) => 0.32,
            _ => 0.5,
        };
        self.size.x * share
    }

    pub fn is_holding(&self) -> bool {
        self.ball.is_some()
    }

    /// The nearest that its middle can get to `x`, on a table `width` wide.
    pub fn nearest_to(&self, x: f64, width: f64) -> f64 {
        let slack = (width / 2.0 - self.margin - self.half_width()).max(0.0);
        x.clamp(width / 2.0 - slack, width / 2.0 + slack)
    }

    pub fn move_to(&mut self, x: f64, width: f64, playfield: &mut Playfield) {
        let x = self.nearest_to(x, width);
        if self.spin > 0.0 {
            self.lead += x - self.at.x;
        }
        self.at.x = x;
        if let Some(ball) = self.ball {
            let place = self.holding_place(playfield);
            playfield.world.balls.hold(ball, place);
        }
    }

    /// Whether something round is touching it, and has not yet gone by.
    pub fn touches(&self, centre: Vec2, radius: f64) -> bool {
        let offset = centre - self.at;
        let beyond = vec2(offset.x.abs() - self.half_width(), -offset.y).max(Vec2::ZERO);
        offset.y <= self.size.y && beyond.length_squared() <= radius * radius
    }

    fn return_ball(&mut self, ball: &Ball, playfield: &mut Playfield) {
        let speed = ball.speed();
        let share = (ball.position.x - self.at.x) / self.half_width();
        if self.is_sticky && self.ball.is_none() {
            self.ball = Some(ball.id);
            self.share = share;
            let place = self.holding_place(playfield);
            playfield.world.balls.hold(ball.id, place);
        } else if let Some(ball) = playfield.world.balls.get_mut(ball.id) {
            ball.velocity = rebound(share) * speed;
            if self.spin > 0.0 {
                ball.spin = (self.spin * self.lead / LAG).clamp(-MAX_SPIN, MAX_SPIN);
            }
        }
        playfield.raise(EventKind::Hit { speed }, ball.position, Some(ball.id));
    }

    fn open_serve(&self) -> Option<Serve> {
        self.serve.filter(|_| !self.is_sticky)
    }

    fn holding_place(&self, playfield: &Playfield) -> Vec2 {
        let radius = playfield.world.settings().ball_radius;
        // Never over the end, where it could be in a wall.
        let reach = (self.half_width() - radius).max(0.0);
        let on_top = self.at + vec2((self.share * self.half_width()).clamp(-reach, reach), -radius);
        self.open_serve().map_or(on_top, |serve| serve.at)
    }
}

/// Bends a rising ball's path by its spin.
fn curve(ball: &mut Ball) {
    let is_flat = ball.velocity.x * ball.spin.signum() > -FLATTEST * ball.velocity.y;
    if ball.velocity.y < 0.0 && !is_flat {
        ball.velocity += ball.velocity.perp() * ball.spin * CURVE;
    }
}

/// The way that a ball leaves from a `share` of the way to the right end.
fn rebound(share: f64) -> Vec2 {
    direction(-90.0 + share.clamp(-FURTHEST_SHARE, FURTHEST_SHARE) * WIDEST)
}

impl BallSource for Paddle {
    fn place(&self) -> Vec2 {
        self.serve.map_or(self.at, |serve| serve.at)
    }

    fn serve(&mut self, playfield: &mut Playfield) {
        self.share = SERVE_SHARE;
        let place = self.holding_place(playfield);
        playfield.hold_new_ball(&mut self.ball, place);
    }

    fn fire(&mut self, speed: f64, playfield: &mut Playfield) {
        let way = self.open_serve().map_or(rebound(self.share), |serve| direction(serve.angle));
        playfield.launch(&mut self.ball, way * speed);
    }
}

impl Device for Paddle {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.always_awake.push(fixtures.owner);
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        let radius = playfield.world.settings().ball_radius;
        for slot in 0..playfield.world.balls.slots().len() {
            let ball = playfield.world.balls.slots()[slot];
            let is_falling = ball.state == BallState::Rolling && ball.velocity.y > 0.0;
            if is_falling && self.touches(ball.position, radius) {
                self.return_ball(&ball, playfield);
            } else if self.spin > 0.0
                && let Some(ball) = playfield.world.balls.get_mut(ball.id)
            {
                curve(ball);
            }
        }
        self.lead *= 1.0 - STEP / LAG;
        true
    }

    fn hash(&self, digest: &mut Digest) {
        digest.add_float(self.at.x);
        digest.add(self.is_wide);
        digest.add(self.is_sticky);
        if self.spin > 0.0 {
            digest.add_float(self.lead);
        }
    }
}

//! The paddle of a bricks level.
//!
//! It has no collider. It jumps to wherever the finger is, and a solid that jumps could push a
//! ball through a wall. It only turns back a falling ball that it finds itself touching.

use super::{Device, Fixtures, Mirror, Playfield, Server};
use crate::data::{Read, State};
use crate::event::EventKind;
use crate::physics::{BallId, BallState, Vec2, Within, direction, vec2};

/// A ball off the very end leaves this far from straight up, in degrees.
const WIDEST: f64 = 0.83 * 90.0;
const FURTHEST_SHARE: f64 = 0.99;
/// A served ball lies this share of the way to the right end, so that it leaves at a slant.
const SERVE_SHARE: f64 = 0.2;

#[derive(Clone, Debug, Read, State)]
pub struct Paddle {
    /// The middle of its top edge.
    #[state(from_file)]
    pub at: Vec2,
    #[key(1..=4096)]
    pub size: Vec2,
    /// How far its ends keep from the table's sides.
    #[key(0..=2000, default)]
    pub margin: f64,
    /// Starts each ball in the open, and not on the paddle.
    serve: Option<Serve>,
    #[state]
    pub is_wide: bool,
    #[state]
    pub is_sticky: bool,
    /// The ball that it holds, and how far from the middle, as a share of half its width.
    #[state]
    ball: Option<BallId>,
    #[state]
    share: f64,
}

#[derive(Clone, Copy, Debug, Read)]
struct Serve {
    at: Vec2,
    #[key(-360..=360)]
    angle: f64,
}

impl Paddle {
    pub fn half_width(&self) -> f64 {
        self.size.x * if self.is_wide { 0.75 } else { 0.5 }
    }

    pub fn is_holding(&self) -> bool {
        self.ball.is_some()
    }

    /// Puts its middle at `x`, or as near as keeps it on a table `width` wide.
    pub fn move_to(&mut self, x: f64, width: f64, playfield: &mut Playfield) {
        let slack = (width / 2.0 - self.margin - self.half_width()).max(0.0);
        self.at.x = x.within(width / 2.0 - slack, width / 2.0 + slack);
        if let Some(ball) = self.ball {
            let place = self.holding_place(playfield);
            playfield.world.ball_mut(ball).hold(place);
        }
    }

    /// Whether something round is touching it, and has not yet gone by.
    pub fn touches(&self, centre: Vec2, radius: f64) -> bool {
        let offset = centre - self.at;
        let beyond = vec2(offset.x.abs() - self.half_width(), -offset.y).max(Vec2::ZERO);
        offset.y <= self.size.y && beyond.length_squared() <= radius * radius
    }

    fn open_serve(&self) -> Option<Serve> {
        self.serve.filter(|_| !self.is_sticky)
    }

    fn holding_place(&self, playfield: &Playfield) -> Vec2 {
        let radius = playfield.world.settings().ball_radius;
        // Never over the end, where it could be in a wall.
        let reach = (self.half_width() - radius).max(0.0);
        let on_top =
            self.at + vec2((self.share * self.half_width()).within(-reach, reach), -radius);
        self.open_serve().map_or(on_top, |serve| serve.at)
    }
}

/// The way that a ball leaves from a `share` of the way to the right end.
fn rebound(share: f64) -> Vec2 {
    direction(-90.0 + share.within(-FURTHEST_SHARE, FURTHEST_SHARE) * WIDEST)
}

impl Server for Paddle {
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
        fixtures.restless.push(fixtures.owner);
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        let radius = playfield.world.settings().ball_radius;
        for id in 0..playfield.world.slots() {
            let ball = playfield.world.ball_mut(id);
            if ball.velocity.y <= 0.0
                || ball.state != BallState::Rolling
                || !self.touches(ball.position, radius)
            {
                continue;
            }
            let (speed, at, share) =
                (ball.speed(), ball.position, (ball.position.x - self.at.x) / self.half_width());
            ball.velocity = rebound(share) * speed;
            if self.is_sticky && self.ball.is_none() {
                (self.ball, self.share) = (Some(id), share);
                let place = self.holding_place(playfield);
                playfield.world.ball_mut(id).hold(place);
            }
            playfield.raise(EventKind::Hit { speed }, at);
        }
        true
    }
}

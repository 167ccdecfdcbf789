//! A disc in the playfield. While it is lit it spins, and drags any ball that crosses it.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::digest::Digest;
use crate::graphics::Colour;
use crate::json::{Number, Point};
use crate::physics::{BallState, Circle, Contact, Level, Role, STEP, Shape, Vec2};

/// How fast a ball's velocity is brought round to that of the disc beneath it, each second.
const GRIP: f64 = 4.0;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Turntable {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    #[serde(with = "Number::<20, 200>")]
    pub radius: f64,
    /// Turns a second, clockwise.
    #[serde(with = "Number::<-10, 10>")]
    pub turns: f64,
    /// Whether it is, at the start of a game.
    #[serde(default)]
    pub lit: bool,
    pub colour: Option<Colour>,
    #[serde(skip)]
    level: Level,
}

impl Device for Turntable {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        self.turns = -self.turns;
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        self.level = fixtures.level;
        fixtures.add(Shape::Circle(Circle { centre: self.at, radius: self.radius }), Role::Sensor);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if self.lit {
            playfield.hit(contact);
        }
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        let mut has_ball = false;
        for slot in 0..playfield.world.balls.slots().len() {
            let ball = playfield.world.balls.slots()[slot];
            let offset = ball.position - self.at;
            let is_rolling = ball.state == BallState::Rolling && ball.level == self.level;
            if self.lit && is_rolling && offset.length() <= self.radius {
                let surface = offset.perp() * self.turns * std::f64::consts::TAU;
                playfield.world.kick(ball.id, (surface - ball.velocity) * GRIP * STEP);
                has_ball = true;
            }
        }
        has_ball
    }

    fn hash(&self, digest: &mut Digest) {
        digest.add(self.lit);
    }
}

//! The launcher of a pegs level, which turns about its pivot to where it is aimed.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{BallSource, Device, Fixtures, Mirror, Playfield};
use crate::digest::Digest;
use crate::json::Point;
use crate::physics::{BallId, STEP, Vec2, direction};

/// It points within this many degrees of straight up.
const ARC: f64 = 75.0;
/// In degrees a second, at a `flipperSensitivity` of 1.
const TURN_RATE: f64 = 900.0;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Launcher {
    /// The pivot, where a waiting ball lies.
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    /// Degrees clockwise from straight up: where it points, and where it is turning to.
    #[serde(skip)]
    pub(crate) lean: f64,
    #[serde(skip)]
    pub(crate) wanted_lean: f64,
    #[serde(skip)]
    pub(crate) ball: Option<BallId>,
}

impl Launcher {
    /// Where it points, in degrees.
    pub fn angle(&self) -> f64 {
        self.lean - 90.0
    }

    /// Where it is turning to, in degrees.
    pub fn wanted_angle(&self) -> f64 {
        self.wanted_lean - 90.0
    }

    /// Takes an angle from 0 to 360. One that is too low counts as the limit on its own side.
    pub fn aim(&mut self, angle: f64) {
        let lean = if angle > 90.0 { angle - 270.0 } else { angle + 90.0 };
        self.wanted_lean = lean.clamp(-ARC, ARC);
    }
}

impl BallSource for Launcher {
    fn place(&self) -> Vec2 {
        self.at
    }

    fn serve(&mut self, playfield: &mut Playfield) {
        playfield.hold_new_ball(&mut self.ball, self.at);
    }

    fn fire(&mut self, speed: f64, playfield: &mut Playfield) {
        let way = direction(self.angle());
        playfield.launch(&mut self.ball, way * speed);
    }
}

impl Device for Launcher {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
    }

    fn fit(&mut self, _: &mut Fixtures) {}

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        let most = TURN_RATE * playfield.world.settings().flipper_strength * STEP;
        self.lean = self.wanted_lean.clamp(self.lean - most, self.lean + most);
        self.lean != self.wanted_lean
    }

    fn hash(&self, digest: &mut Digest) {
        digest.add_float(self.lean);
        digest.add_float(self.wanted_lean);
    }
}

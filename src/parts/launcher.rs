//! The launcher of a pegs level or of Volley, which turns about its pivot to where it is aimed.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{BallSource, Device, Fixtures, Mirror, Playfield};
use crate::digest::Digest;
use crate::json::Point;
use crate::physics::{BallId, Vec2, direction};

/// It points within this many degrees of straight up, or of straight down.
const ARC: f64 = 75.0;
const DOWNWARD_ARC: f64 = 82.0;
/// In degrees a second, at a `flipperSensitivity` of 1.
const TURN_RATE: f64 = 900.0;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Launcher {
    /// The pivot, where a waiting ball lies.
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    /// It hangs at the top and fires down, and it turns at once.
    #[serde(default)]
    pub down: bool,
    /// Degrees to the right of the middle of its arc: where it points, and where it is turning to.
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
        self.angle_at(self.lean)
    }

    /// Where it is turning to, in degrees.
    pub fn wanted_angle(&self) -> f64 {
        self.angle_at(self.wanted_lean)
    }

    /// The angle that is this many degrees to the right of the middle of its arc.
    pub fn angle_at(&self, lean: f64) -> f64 {
        if self.down { 90.0 - lean } else { lean - 90.0 }
    }

    /// How far it can lean to each side, in degrees.
    pub fn arc(&self) -> f64 {
        if self.down { DOWNWARD_ARC } else { ARC }
    }

    /// Takes an angle from 0 to 360. One outside its arc counts as the limit on its own side.
    pub fn aim(&mut self, angle: f64) {
        self.lean_to(match self.down {
            false if angle > 90.0 => angle - 270.0,
            false => angle + 90.0,
            true if angle > 270.0 => 450.0 - angle,
            true => 90.0 - angle,
        });
    }

    pub fn lean_to(&mut self, lean: f64) {
        self.wanted_lean = lean.clamp(-self.arc(), self.arc());
        if self.down {
            self.lean = self.wanted_lean;
        }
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
        let settings = playfield.world.settings();
        let most = TURN_RATE * settings.flipper_strength * settings.stepping.seconds;
        self.lean = self.wanted_lean.clamp(self.lean - most, self.lean + most);
        self.lean != self.wanted_lean
    }

    fn hash(&self, digest: &mut Digest) {
        digest.add_float(self.lean);
        digest.add_float(self.wanted_lean);
    }
}

//! A steady sway or orbit, for parts that move by themselves.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Mirror;
use crate::json::{Number, Point, Whole};
use crate::physics::{ColliderId, STEP, Vec2, World, direction, vec2};

/// Parts that move do so once in this many steps, which is still under a pixel or two at a time.
pub const DRIFT_STEPS: u32 = 4;
const DRIFT_TIME: f64 = DRIFT_STEPS as f64 * STEP;
/// The path is followed in straight legs of this many drifts, which saves trigonometry.
const LEG_DRIFTS: u32 = 8;

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Motion {
    /// Swings this far to each side of its place.
    #[serde(default, with = "Point::<Vec2>")]
    sway: Vec2,
    /// Circles this point.
    #[serde(default, with = "Point::<Option<Vec2>>")]
    orbit: Option<Vec2>,
    /// For one round.
    #[serde(with = "Number::<1, 600>")]
    seconds: f64,
    #[serde(default)]
    anticlockwise: bool,
    /// A second swing, made `bobs` times in each round.
    #[serde(default, with = "Point::<Vec2>")]
    bob: Vec2,
    #[serde(default, with = "Whole::<0, 20>")]
    bobs: u32,
    /// How far behind it is, as a share of a round. A row of parts with growing lags is a snake.
    #[serde(default, with = "Number::<0, 1>")]
    lag: f64,
    #[serde(skip)]
    pub(crate) drifts: u32,
    #[serde(skip)]
    pub(crate) velocity: Vec2,
    /// From the part's place in the file to where it is now.
    #[serde(skip)]
    pub offset: Vec2,
}

impl Motion {
    pub fn mirror(&mut self, mirror: Mirror) {
        self.sway = vec2(-self.sway.x, self.sway.y);
        self.bob = vec2(-self.bob.x, self.bob.y);
        self.orbit = self.orbit.map(|centre| mirror.point(centre));
        self.anticlockwise = !self.anticlockwise;
    }

    /// Follows its part to a new place.
    pub fn shift(&mut self, by: Vec2) {
        self.orbit = self.orbit.map(|centre| centre + by);
    }

    fn arm(&self, home: Vec2) -> Vec2 {
        self.orbit.map_or(Vec2::ZERO, |centre| home - centre)
    }

    /// The least and the greatest offset.
    pub fn range(&self, home: Vec2) -> (Vec2, Vec2) {
        let arm = self.arm(home);
        let reach = self.sway.abs() + self.bob.abs() + self.arm(home).length();
        (-arm - reach, -arm + reach)
    }

    /// Moves on by [`DRIFT_STEPS`], and takes the part's colliders along.
    pub fn drift(&mut self, home: Vec2, colliders: std::ops::Range<ColliderId>, world: &mut World) {
        if self.drifts.is_multiple_of(LEG_DRIFTS) {
            let turns = f64::from(self.drifts.wrapping_add(LEG_DRIFTS)) * DRIFT_TIME / self.seconds
                - self.lag;
            let turn = direction(360.0 * turns.fract());
            let spin = if self.anticlockwise { vec2(turn.x, -turn.y) } else { turn };
            let mut goal = self.sway * turn.y + spin.rotate(self.arm(home)) - self.arm(home);
            if self.bob != Vec2::ZERO {
                goal +=
                    self.bob * direction(360.0 * (turns * f64::from(self.bobs.max(1))).fract()).y;
            }
            self.velocity = (goal - self.offset) / (f64::from(LEG_DRIFTS) * DRIFT_TIME);
        }
        self.drifts = self.drifts.wrapping_add(1);
        self.offset += self.velocity * DRIFT_TIME;
        for collider in colliders {
            world.carry_collider(collider, self.velocity, DRIFT_TIME);
        }
    }
}

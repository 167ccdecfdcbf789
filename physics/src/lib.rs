//! Balls, the things they hit, and the step that moves them.
//!
//! Nothing here knows of scores, files or screens: a step only reports [`Contact`]s.
//!
//! Units are design pixels, seconds and radians, with y down. Every ball has a mass of one.
//!
//! The `inline` hints keep a ball's free flight in one function. In the wasm they take 8% off a
//! step of 200 balls.

mod ball;
mod ball_pairs;
mod ball_pool;
mod collider;
mod flipper;
mod grid;
mod material;
mod response;
mod shapes;
mod sweep;
mod world;

pub use ball::{Ball, BallId, BallState};
pub use ball_pool::BallPool;
pub use collider::{Collider, ColliderId, Contact, Owner, Role};
pub use flipper::{Flipper, FlipperShape};
pub use glam::{DVec2 as Vec2, dvec2 as vec2};
pub use material::Material;
pub use shapes::{Arc, Circle, Polygon, Proximity, Rect, Segment, Shape};
pub use world::{Settings, Stepping, World};

/// The usual length of a step, in seconds.
pub const STEP: f64 = 0.001;

/// The highest speed cap that a world accepts, in px/s.
pub const TOP_SPEED: f64 = 20_000.0;

/// Which playfield something is on: 0 is the main one, and higher ones are above it. A ball meets
/// only what is on its own level.
pub type Level = i8;

/// Towards the top of the table.
pub const UP: Vec2 = vec2(0.0, -1.0);

/// The unit vector at an angle in degrees: 0 is right and 90 is down.
///
/// This is `libm`'s trigonometry, not the platform's, so every machine gets the same bits.
pub fn direction(degrees: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    vec2(cos, sin)
}

/// The angle of a vector, in degrees from -180 to 180. The inverse of [`direction`].
pub fn heading(vector: Vec2) -> f64 {
    libm::atan2(vector.y, vector.x).to_degrees()
}

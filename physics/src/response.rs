//! What a surface does to a ball that moves into it.

use super::{Ball, Vec2};

/// The rim speed gained from a unit of sideways impulse: r² ÷ I, for a solid sphere's 2/5 r².
const SPIN_PER_IMPULSE: f64 = 2.5;

/// A surface, at the point where a ball touches it.
pub struct Surface {
    /// From the surface to the ball.
    pub normal: Vec2,
    pub velocity: Vec2,
    /// The speed that the surface loses for each unit of impulse, along and across the normal.
    /// Zero for anything fixed.
    pub give: (f64, f64),
    pub restitution: f64,
    pub friction: f64,
}

/// Bounces a ball that is moving into `surface`, and returns the impulse that it was given.
///
/// With full restitution and no friction this is the reflection v − 2(v·n)n. Friction acts on
/// the slip between rim and surface, so it trades speed for spin until the ball rolls.
pub fn bounce(ball: &mut Ball, surface: &Surface) -> Vec2 {
    let normal = surface.normal;
    let tangent = surface.normal.perp();
    let relative = ball.velocity - surface.velocity;
    let push = -(1.0 + surface.restitution) * relative.dot(normal) / (1.0 + surface.give.0);

    let slip = relative.dot(tangent) - ball.spin;
    let grip = surface.friction * push;
    let drag = (-slip / (1.0 + SPIN_PER_IMPULSE + surface.give.1)).max(-grip).min(grip);

    let impulse = normal * push + tangent * drag;
    ball.velocity += impulse;
    ball.spin -= drag * SPIN_PER_IMPULSE;
    impulse
}

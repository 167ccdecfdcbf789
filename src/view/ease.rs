//! Curves for tweens. Each takes the share of the time that has passed, and clamps it.

/// Fast, then slow.
pub fn ease_out(share: f64) -> f64 {
    let left = 1.0 - share.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// Goes a little too far, and comes back.
pub fn overshoot(share: f64) -> f64 {
    let left = 1.0 - share.clamp(0.0, 1.0);
    1.0 + left * left * (1.7 - 2.7 * left)
}

/// From 1 at a moment down to 0 a `span` later.
pub fn afterglow(age: f64, span: f64) -> f64 {
    let left = (1.0 - age / span).clamp(0.0, 1.0);
    left * left
}

/// Swings between 0 and 1, once for each whole number of `turns`.
pub fn pulse(turns: f64) -> f64 {
    0.5 + 0.5 * crate::physics::direction(360.0 * turns.fract()).x
}

/// A share from 0 to 1 in so many steps, so that a sprite which it scales has few sizes.
pub fn stepped(share: f64, steps: f64) -> f64 {
    (share * steps).round() / steps
}

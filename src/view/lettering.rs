//! How numbers and titles are written.

use crate::graphics::Paint;
use crate::physics::vec2;
use crate::table::Theme;

/// Polished metal, for lettering of this size.
pub fn gold_gradient(theme: &Theme, size: u32) -> Paint {
    let half = vec2(0.0, f64::from(size) * 0.4);
    let [top, middle, foot] = if theme.is_light() {
        let ink = theme.ink(theme.trim, 0.0);
        [ink, ink, ink.darker(0.25)]
    } else {
        [theme.trim.lighter(0.85), theme.trim.lighter(0.25), theme.trim]
    };
    Paint::linear(-half, half, &[(0.0, top), (0.55, middle), (1.0, foot)])
}

/// A number with commas: 1,284,500.
pub fn with_commas(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

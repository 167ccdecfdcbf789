//! The night sky behind the menus.

use crate::format::{Paint, Path};
use crate::physics::{direction, vec2};
use crate::table::Theme;
use crate::view::{Bounds, Brush, Keep, Stage};

pub fn paint(brush: Brush, visible: Bounds, theme: &Theme) {
    brush.kept(("backdrop", 0), Keep::Cropped(visible), &|brush| {
        let whole = Path::rect(visible.min, visible.max);
        if brush.style().is_stark {
            return brush.fill(&whole, theme.background);
        }
        let stops = [(0.0, 0.0), (0.6, 0.3), (1.0, 0.6)]
            .map(|(place, share)| (place, theme.background.mixed(theme.plastic, share)));
        brush.fill(
            &whole,
            Paint::linear(vec2(0.0, visible.min.y), vec2(0.0, visible.max.y), &stops),
        );
        // A sunflower's spiral strews stars evenly, with no pattern that shows.
        for star in (1..420).map(f64::from) {
            let place = Stage::DESIGN / 2.0 + direction(star * 137.508) * 66.0 * star.sqrt();
            brush
                .at(place)
                .faded(0.15 + (star * 0.618).fract() * 0.5)
                .disc(0.8 + (star * 0.377).fract() * 1.4, theme.text);
        }
    });
}

//! The sky behind the menus.

use crate::graphics::{Colour, Paint, Path};
use crate::physics::{direction, vec2};
use crate::table::Theme;
use crate::view::{Bounds, Brush, CacheMode, Layout};

pub fn paint(brush: Brush, layout: &Layout, theme: &Theme) {
    let crop = layout.visible();
    brush.cached(("backdrop", 0), CacheMode::Cropped(crop), &|brush| {
        paint_sky(brush, crop, layout, theme)
    });
}

/// Only the part of it that is above a height.
pub fn paint_above(y: f64, brush: Brush, layout: &Layout, theme: &Theme) {
    let mut crop = layout.visible();
    crop.max.y = y;
    brush.cached(("backdrop", 1), CacheMode::Cropped(crop), &|brush| {
        paint_sky(brush, crop, layout, theme)
    });
}

fn paint_sky(brush: Brush, crop: Bounds, layout: &Layout, theme: &Theme) {
    let area = Path::rect(crop.min, crop.max);
    if brush.style().high_contrast {
        brush.fill(&area, theme.background);
        return;
    }
    let visible = layout.visible();
    let stops = [(0.0, 0.0), (0.6, 0.3), (1.0, 0.6)]
        .map(|(place, share)| (place, theme.background.mixed(theme.plastic, share)));
    brush.fill(&area, Paint::linear(vec2(0.0, visible.min.y), vec2(0.0, visible.max.y), &stops));
    let starlight = if theme.is_light() { Colour::WHITE } else { theme.text };
    // A sunflower's spiral spreads stars evenly, with no pattern that shows.
    for star in (1..420).map(f64::from) {
        let place = layout.content().centre() + direction(star * 137.508) * 66.0 * star.sqrt();
        brush
            .at(place)
            .faded(0.15 + (star * 0.618).fract() * 0.5)
            .disc(0.8 + (star * 0.377).fract() * 1.4, starlight);
    }
}

//! The display's glass, the mask that turns whatever is on it into dots, and its waves.

use crate::graphics::{Paint, Path, Verb};
use crate::physics::Vec2;
use crate::table::Theme;
use crate::view::effects::{Staging, Sweep};
use crate::view::{Bounds, Brush, CacheMode, Layout};

/// From one dot to the next, and the gap between them, in px.
const PITCH: f64 = 4.0;
const GAP: f64 = 1.0;
const WAVES: u32 = 3;

pub fn paint_glass(brush: Brush, layout: &Layout, theme: &Theme) {
    let glass = layout.display();
    brush.cached(("display", 0), CacheMode::Opaque(glass), &|brush| {
        // A little over its edges, since its sprite is rounded out to whole pixels.
        let Bounds { min, max } = glass.grown(2.0);
        let unlit = theme.background.mixed(theme.trim, 0.13);
        let stops = [(0.0, theme.shade(unlit, 0.35)), (1.0, unlit)];
        brush.fill(&Path::rect(min, max), Paint::linear(min, min.with_y(max.y), &stops));
        brush.at(glass.centre()).stretched(glass.size() / 2.0).faded(0.2).glow(1.0, theme.trim);
    });
}

/// With the frame.
pub fn paint_dots(brush: Brush, layout: &Layout, theme: &Theme) {
    let Bounds { min, max } = layout.display();
    brush.cached(("dots", 0), CacheMode::Cropped(layout.display().grown(2.0)), &|brush| {
        let mut grid = Path::default();
        for (along, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
            for line in 0..((max - min).dot(along) / PITCH) as u32 {
                let start = min + along * PITCH * f64::from(line);
                grid.0.extend([Verb::Move(start), Verb::Line(start + (max - min) * across)]);
            }
        }
        if !brush.style().high_contrast {
            brush.stroke(
                &grid,
                theme.shade(theme.background, 0.6).faded(if theme.is_light() {
                    0.16
                } else {
                    0.42
                }),
                GAP,
            );
        }
        let frame = if layout.is_wide() {
            Path::rect(min, max)
        } else {
            Path::line(&[min.with_y(max.y), max])
        };
        brush.stroke(&frame, theme.trim, 4.0);
    });
}

pub fn paint_waves(brush: Brush, layout: &Layout, staging: Staging, age_ms: f64) {
    const WIDTH: f64 = 14.0;
    let glass = layout.display().grown(-WIDTH / 2.0);
    for wave in 0..WAVES {
        let share = ((age_ms / Sweep::PERIOD_MS + f64::from(wave)) / f64::from(WAVES)).fract();
        let crest = |step: u32| {
            let point = staging.sweep.crest(share, f64::from(step) / 20.0) * 1.2;
            glass.centre() + point.clamp(Vec2::NEG_ONE, Vec2::ONE) * glass.size() / 2.0
        };
        let brush = brush.faded(0.36 * (4.0 * share.min(1.0 - share)).min(1.0));
        brush.stroke(&Path::line(&(0..=20).map(crest).collect::<Vec<_>>()), staging.colour, WIDTH);
    }
}

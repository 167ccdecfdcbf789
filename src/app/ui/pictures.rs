//! Pictures that several menus have: a table's thumbnail, and a level's stars.

use crate::app::services::Services;
use crate::graphics::Path;
use crate::physics::vec2;
use crate::table::Theme;
use crate::view::{Bounds, Brush, Emblem, Text, overshoot, paint_thumbnail};

/// A table's picture, or its place until it has arrived. `key` tells it from the others on the page.
pub fn paint_table_picture(brush: Brush, key: usize, id: &str, frame: Bounds, services: &Services) {
    match services.library.get(id) {
        Some((table, _)) => paint_thumbnail(brush, key as u32, table, frame),
        None => {
            let theme = services.theme(None);
            brush.fill(&Path::rect(frame.min, frame.max), theme.background);
            if services.loader.table_failure(id).is_some() {
                let words = Text::new(services.table_name(id), 24, theme.text.faded(0.75));
                brush.at(frame.centre()).text_within(frame.size().x - 16.0, &words);
            }
        }
    }
}

/// Three stars about the origin, each 20 across, of which `earned` are gold.
pub fn paint_stars(brush: Brush, earned: f64, theme: &Theme) {
    for star in [0.0, 1.0, 2.0] {
        let brush = brush.at(vec2(22.0 * (star - 1.0), 0.0));
        Emblem::Star.paint(brush, theme.text.faded(0.3));
        Emblem::Star.paint(brush.scaled(overshoot(earned - star)), theme.trim);
    }
}

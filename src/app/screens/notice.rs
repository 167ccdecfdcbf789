//! A publisher's start-up notice: health advice, an age rating, a licence number.

use super::{Action, Button, MIDDLE, View};
use crate::physics::vec2;
use crate::view::{Bounds, Brush, Face, Text, gilt};

/// The lines are centred in this much of the design area's height.
const ROOM: (f64, f64) = (140.0, 880.0);

pub fn buttons() -> Vec<Button> {
    let bounds = Bounds::around(vec2(MIDDLE, 960.0), vec2(340.0, 76.0));
    vec![Button { bounds, face: Face::Primary("Continue"), action: Action::Begin }]
}

/// The first line is the heading.
pub fn paint<'a>(view: &View, brush: Brush<'a>) -> Brush<'a> {
    let (lines, theme) = (&view.library.catalogue.notice, view.theme());
    let pitch = ((ROOM.1 - ROOM.0) / lines.len() as f64).min(56.0);
    let top = ROOM.0.midpoint(ROOM.1) - pitch * (lines.len() as f64 - 1.0) / 2.0;
    for (row, line) in (0..).zip(lines) {
        let text = if row == 0 {
            Text::new(line, 40, gilt(theme, 40))
        } else {
            Text::new(line, 27, theme.text)
        };
        brush
            .at(vec2(MIDDLE, top + pitch * f64::from(row)))
            .scaled(pitch / 56.0)
            .text_within(580.0, &text);
    }
    brush
}

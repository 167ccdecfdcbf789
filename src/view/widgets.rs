//! Panels and buttons, for the menus.

use super::{Bounds, Brush, Text};
use crate::graphics::{Colour, Paint, Path};
use crate::physics::vec2;
use crate::table::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Pause,
    Sound,
    Muted,
    Back,
    Share,
    Sidebar,
    Settings,
    Scores,
    Less,
    More,
    Play,
    Rewind,
    Skip,
    Pencil,
}

/// What is on a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonStyle {
    Icon(Icon),
    /// The one that most players will want.
    Primary,
    Plain,
    /// The screen paints it.
    Card,
}

pub fn paint_panel(brush: Brush, bounds: Bounds, theme: &Theme) {
    let outline =
        |inset: f64| Path::round_rect(bounds.min + inset, bounds.max - inset, 24.0 - inset);
    let stops =
        [(0.0, theme.background.mixed(theme.plastic, 0.16).lighter(0.04)), (1.0, theme.background)];
    brush.at(vec2(0.0, 6.0)).fill(&outline(-3.0), Colour::BLACK.faded(0.3));
    brush.fill(&outline(0.0), Paint::linear(bounds.min, vec2(bounds.min.x, bounds.max.y), &stops));
    brush.stroke(&outline(0.0), theme.trim, 2.5);
    brush.stroke(&outline(6.0), theme.trim.faded(0.25), 1.0);
}

pub fn paint_button(
    brush: Brush,
    bounds: Bounds,
    style: ButtonStyle,
    label: &str,
    is_focused: bool,
    theme: &Theme,
) {
    let brush = brush.at(bounds.centre());
    let half = bounds.size() / 2.0;
    let pill = |grow: f64| Path::round_rect(-half - grow, half + grow, half.y + grow);
    match style {
        ButtonStyle::Icon(icon) => {
            brush.sprite(("icon", icon as u32), &|brush| paint_icon(brush, icon, theme))
        }
        ButtonStyle::Primary => {
            let stops = [
                (0.0, theme.trim.lighter(if theme.is_light() { 0.2 } else { 0.55 })),
                (1.0, theme.trim),
            ];
            brush.at(vec2(0.0, 5.0)).fill(&pill(0.0), theme.trim.darker(0.5));
            brush.fill(&pill(0.0), Paint::linear(vec2(0.0, -half.y), vec2(0.0, half.y), &stops));
            brush.text_within(1.7 * half.x, &Text::new(label, 32, theme.ink_on_trim()));
        }
        ButtonStyle::Plain => {
            // It may be over a table, which must not show through its words.
            let face = if theme.is_light() {
                theme.background.lighter(0.6)
            } else {
                theme.background.mixed(theme.text, 0.1)
            };
            brush.fill(&pill(0.0), face.faded(0.92));
            brush.stroke(&pill(0.0), theme.trim.faded(0.6), 2.0);
            brush.text_within(2.0 * half.x - 28.0, &Text::new(label, 28, theme.text));
        }
        ButtonStyle::Card => {}
    }
    match style {
        _ if !is_focused => {}
        ButtonStyle::Card => brush.stroke(
            &Path::round_rect(-half - 5.0, half + 5.0, half.min_element() / 6.0),
            theme.highlight,
            4.0,
        ),
        ButtonStyle::Icon(_) => brush.ring(32.0, theme.highlight, 3.0),
        _ => brush.stroke(&pill(7.0), theme.highlight, 3.0),
    }
}

fn paint_icon(brush: Brush, icon: Icon, theme: &Theme) {
    brush.disc(26.0, theme.background.mixed(theme.text, 0.06).faded(0.85));
    brush.ring(26.0, theme.trim.faded(0.65), 2.0);
    const HORN: &str = "M-14-5H-8L0-12V12L-8 5H-14Z";
    let (solid, line, width) = match icon {
        Icon::Pause => ("", "M-6.5-9V9M6.5-9V9", 6.0),
        Icon::Sound => (HORN, "M5.2-4.7A7 7 0 0 1 5.2 4.7M9.7-8.7A13 13 0 0 1 9.7 8.7", 2.6),
        Icon::Muted => (HORN, "M5-5L15 5M5 5L15-5", 2.6),
        Icon::Back => ("", "M4-11L-7 0L4 11", 5.0),
        Icon::Share => ("", "M0 4V-14M-6-8L0-14L6-8M-11-1V12H11V-1", 2.8),
        Icon::Sidebar => ("", "M-13-11H13V11H-13ZM-4-11V11M1 0H9M5-4V4", 2.8),
        Icon::Settings => ("", "M-13-9H13M-13 0H13M-13 9H13M-5-13V-5M6-4V4M-2 5V13", 3.0),
        Icon::Scores => (
            "M-8-13H8V-5A8 8 0 0 1-8-5Z",
            "M-8-10H-13Q-13-2-7-1M8-10H13Q13-2 7-1M0 2V11M-7 12H7",
            2.6,
        ),
        Icon::Pencil => ("", "M-12 12L-10 4L6-12L12-6L-4 10ZM2-8L8-2", 2.6),
        Icon::Less => ("", "M-10 0H10", 4.0),
        Icon::More => ("", "M-10 0H10M0-10V10", 4.0),
        Icon::Play => ("M-7-12L13 0L-7 12Z", "", 0.0),
        Icon::Rewind => ("M-2-9V9L-15 0ZM11-9V9L-2 0Z", "", 0.0),
        Icon::Skip => ("M2-9V9L15 0ZM-11-9V9L2 0Z", "", 0.0),
    };
    brush.fill(&Path::parse(solid).unwrap_or_default(), theme.text);
    brush.stroke(&Path::parse(line).unwrap_or_default(), theme.text, width);
}

//! Panels and buttons, for the menus.

use super::{Bounds, Brush, Text};
use crate::format::{Colour, Paint, Path};
use crate::physics::{Vec2, vec2};
use crate::table::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Pause,
    Sound,
    Muted,
    Back,
    Onward,
    Share,
    Sidebar,
}

/// What is on a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Icon(Icon),
    /// The one that most players will want.
    Primary(&'static str),
    Plain(&'static str),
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

pub fn paint_button(brush: Brush, bounds: Bounds, face: Face, is_focused: bool, theme: &Theme) {
    let (brush, half) = (brush.at(bounds.centre()), bounds.size() / 2.0);
    let pill = |grow: f64| Path::round_rect(-half - grow, half + grow, half.y + grow);
    match face {
        Face::Icon(icon) => {
            brush.sprite(("icon", icon as u32), &|brush| paint_icon(brush, icon, theme))
        }
        Face::Primary(label) => {
            let stops = [(0.0, theme.trim.lighter(0.55)), (1.0, theme.trim)];
            brush.at(vec2(0.0, 5.0)).fill(&pill(0.0), theme.trim.darker(0.5));
            brush.fill(&pill(0.0), Paint::linear(vec2(0.0, -half.y), vec2(0.0, half.y), &stops));
            brush.text_within(1.7 * half.x, &Text::new(label, 32, theme.background));
        }
        Face::Plain(label) => {
            brush.fill(&pill(0.0), theme.text.faded(0.08));
            brush.stroke(&pill(0.0), theme.trim.faded(0.6), 2.0);
            brush.text_within(1.7 * half.x, &Text::new(label, 28, theme.text));
        }
        Face::Card => {}
    }
    match face {
        _ if !is_focused => {}
        Face::Card => brush.stroke(
            &Path::round_rect(-half - 5.0, half + 5.0, half.x / 10.0),
            theme.highlight,
            4.0,
        ),
        Face::Icon(_) => brush.ring(32.0, theme.highlight, 3.0),
        _ => brush.stroke(&pill(7.0), theme.highlight, 3.0),
    }
}

fn paint_icon(brush: Brush, icon: Icon, theme: &Theme) {
    brush.disc(26.0, theme.text.faded(0.06));
    brush.ring(26.0, theme.trim.faded(0.65), 2.0);
    if icon == Icon::Pause {
        return [-6.5, 6.5]
            .into_iter()
            .for_each(|x| brush.line(vec2(x, -9.0), vec2(x, 9.0), theme.text, 6.0));
    }
    if let Icon::Back | Icon::Onward = icon {
        let brush = brush.turned(if icon == Icon::Back { 0.0 } else { 180.0 });
        return brush.stroke(
            &Path::line(&[vec2(4.0, -11.0), vec2(-7.0, 0.0), vec2(4.0, 11.0)]),
            theme.text,
            5.0,
        );
    }
    if let Icon::Share | Icon::Sidebar = icon {
        let sign = if icon == Icon::Share {
            "M0 4V-14M-6-8L0-14L6-8M-11-1V12H11V-1"
        } else {
            "M-13-11H13V11H-13ZM-4-11V11M1 0H9M5-4V4"
        };
        return brush.stroke(&Path::try_from(sign.to_owned()).unwrap_or_default(), theme.text, 2.8);
    }
    let horn = [(-14.0, -5.0), (-8.0, -5.0), (0.0, -12.0), (0.0, 12.0), (-8.0, 5.0), (-14.0, 5.0)];
    brush.fill(&Path::polygon(&horn.map(Vec2::from)), theme.text);
    for (radius, y) in [(7.0, 5.0), (13.0, -5.0)] {
        if icon == Icon::Sound {
            brush.stroke(&Path::default().arc(Vec2::ZERO, radius, -42.0, 84.0), theme.text, 2.6);
        } else {
            brush.line(vec2(5.0, y), vec2(15.0, -y), theme.text, 2.6);
        }
    }
}

//! Paints a page.

use super::page::{Ink, Line, Page};
use crate::graphics::Path;
use crate::physics::vec2;
use crate::table::Theme;
use crate::view::{Brush, Text, ease_out, gold_gradient, overshoot, paint_button, paint_panel};

/// Whether a button, by its place on the page, is focused or pressed.
pub type IsLit<'a> = &'a dyn Fn(usize) -> bool;

/// For a page that is coming in over a game, dims the game, and returns a brush that zooms in.
pub fn with_entrance<'a>(brush: Brush<'a>, page: &Page, theme: &Theme) -> Brush<'a> {
    let Some(entrance) = page.entrance else { return brush };
    let visible = page.layout.visible();
    brush
        .faded(
            if page.layout.is_wide() || page.hides_game { 0.85 } else { 0.6 } * ease_out(entrance),
        )
        .fill(&Path::rect(visible.min, visible.max), theme.background);
    let centre = page.layout.content().centre();
    let zoom = if brush.style().reduced_motion { 1.0 } else { 0.85 + 0.15 * overshoot(entrance) };
    brush.at(centre).scaled(zoom).at(-centre).faded(entrance * 2.0)
}

pub fn paint_panels(brush: Brush, page: &Page, theme: &Theme) {
    for &bounds in &page.panels {
        paint_panel(brush, bounds, theme);
    }
}

/// The lines and buttons that scroll.
pub fn paint_content(brush: Brush, page: &Page, is_lit: IsLit, theme: &Theme) {
    paint_items(brush, page, false, is_lit, theme);
}

/// Those that do not, and the scroll bar of a page that has one.
pub fn paint_fixed(brush: Brush, page: &Page, scroll: f64, is_lit: IsLit, theme: &Theme) {
    paint_items(brush, page, true, is_lit, theme);
    let range = page.scroll_range();
    if range > 0.0 {
        let top = page.header_bottom() + 10.0;
        let track = page.layout.safe_bottom() - 14.0 - top;
        let thumb = (track * track / (track + range)).max(40.0);
        let start = vec2(page.layout.content().max.x - 8.0, top + (track - thumb) * scroll / range);
        brush.line(start, start + vec2(0.0, thumb), theme.trim.faded(0.7), 6.0);
    }
}

fn paint_items(brush: Brush, page: &Page, is_fixed: bool, is_lit: IsLit, theme: &Theme) {
    for line in page.lines.iter().filter(|line| line.is_fixed == is_fixed) {
        paint_line(brush, line, theme);
    }
    for (index, button) in page.buttons.iter().enumerate() {
        if button.is_fixed == is_fixed {
            paint_button(brush, button.bounds, button.style, &button.label, is_lit(index), theme);
        }
    }
}

fn paint_line(brush: Brush, line: &Line, theme: &Theme) {
    let paint = match line.ink {
        Ink::Gold => gold_gradient(theme, line.size),
        Ink::Plain => theme.text.into(),
        Ink::Bright => theme.ink(theme.highlight, 0.0).into(),
        Ink::Faint => theme.text.faded(0.75).into(),
    };
    let text = Text::new(&line.words, line.size, paint).aligned(line.align);
    brush.at(line.at).text_within(line.room, &text);
}

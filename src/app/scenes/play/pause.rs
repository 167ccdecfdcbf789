//! The pause menu, over the table's rule card.

use super::view::{Action, entrance};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Ink;
use crate::table::Table;
use crate::view::TextId;

const MAX_CARD_LINES: usize = 8;

pub fn lay_out(page: &mut PageBuilder<Action>, table: &Table, age_ms: f64, services: &Services) {
    page.page.entrance = Some(entrance(age_ms));
    page.say(TextId::Paused, 52, Ink::Gold);
    page.y += 10.0;
    page.row([(TextId::Resume, Action::Resume)]);
    page.row([(TextId::Restart, Action::Restart), (TextId::Scores, Action::Scores)]);
    page.row([(TextId::Settings, Action::Settings), (TextId::Menu, Action::Menu)]);
    page.panel(0.0);
    page.y += 56.0;
    lay_out_rule_card(page, table, services);
    page.centre_on(620.0);
}

/// A table with no card has its tip there.
fn lay_out_rule_card(page: &mut PageBuilder<Action>, table: &Table, services: &Services) {
    let language = services.language();
    let rules = &table.rules;
    let mut lines: Vec<&str> =
        rules.card.iter().take(MAX_CARD_LINES).map(|line| language.translate(line)).collect();
    if lines.is_empty() && !rules.tip.is_empty() {
        lines.push(language.translate(&rules.tip));
    }

    let top = page.y;
    page.room = 560.0;
    page.line(language.translate(&table.name), 28, Ink::Bright);
    // One size for all, at which the longest fits.
    let all_fit = |size: &u32| lines.iter().all(|line| page.fits(line, *size));
    let size = (21..=24).rev().find(all_fit).unwrap_or(21);
    for line in lines {
        page.line(line, size, Ink::Plain);
    }
    page.panel(top);
}

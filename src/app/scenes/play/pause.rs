//! The pause menu, over the table's rule card and the controls.

use super::helpers::helper_texts;
use super::progress;
use super::view::{Action, entrance};
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::{PageBuilder, ROW};
use crate::app::ui::page::Ink;
use crate::app::ui::picks::{describe_boss, describe_pick};
use crate::app::ui::score_list::name_daily;
use crate::view::{TextId, instructions};

const ROOM: f64 = 548.0;
/// A longer card ends in an ellipsis. One of over a dozen lines scrolls.
const MAX_CARD_LINES: usize = 40;
/// Between two rules of the card, so that one which wraps still reads as one.
const LINE_GAP: f64 = 8.0;

pub fn lay_out(
    page: &mut PageBuilder<Action>,
    session: &Session,
    age_ms: f64,
    services: &Services,
) {
    page.page.entrance = Some(entrance(age_ms));
    page.first_column(ROOM);
    page.say(TextId::Paused, 52, Ink::Gold);
    page.y += 10.0;
    page.row([(TextId::Resume, Action::Resume)]);
    page.row([(TextId::Restart, Action::AskToRestart), (TextId::Scores, Action::Scores)]);
    page.row([(TextId::Settings, Action::Settings), (TextId::Menu, Action::Menu)]);
    lay_out_rule_card(page, session, services);
}

/// It has the pause's shape, with no button where Restart was, so that a double tap confirms nothing.
pub fn lay_out_question(page: &mut PageBuilder<Action>, session: &Session, services: &Services) {
    page.page.entrance = Some(1.0);
    page.first_column(ROOM);
    page.say(TextId::RestartQuestion, 52, Ink::Gold);
    page.y += 10.0;
    page.row([(TextId::KeepPlaying, Action::CancelRestart)]);
    page.y += ROW / 2.0;
    page.put(services.language().say(TextId::RestartWarning), 28, Ink::Plain);
    page.y += ROW / 2.0;
    page.row([(TextId::Restart, Action::Restart)]);
    lay_out_rule_card(page, session, services);
}

/// Closes the menu's panel, and puts the card under it or beside it. A table with no card has its tip there.
fn lay_out_rule_card(page: &mut PageBuilder<Action>, session: &Session, services: &Services) {
    page.panel(0.0);
    page.y += 50.0;
    let table = session.game.table();
    let language = services.language();
    let rules = &table.rules;
    let mut lines: Vec<&str> =
        rules.card.iter().take(MAX_CARD_LINES).map(|line| language.translate(line)).collect();
    if rules.card.len() > MAX_CARD_LINES {
        lines.push("…");
    }
    if lines.is_empty() && !rules.tip.is_empty() {
        lines.push(language.translate(&rules.tip));
    }

    page.second_column(0.0, ROOM);
    let top = page.y;
    page.line(language.translate(&table.name), 28, Ink::Bright);
    name_daily(page, &session.info, services);
    progress::lay_out(page, session, services);
    if let Some(pegs) = session.game.pegs().filter(|_| table.has_helpers()) {
        let [name, help] = helper_texts(pegs.helper).map(|text| language.say(text));
        page.paragraph(&format!("{name} · {help}"), 21, Ink::Gold);
        page.paragraph(language.say(TextId::HelperAbout), 21, Ink::Plain);
    }
    for pick in session.game.held() {
        describe_pick(page, pick, table.picks(), services);
    }
    if let Some(run) = session.game.run() {
        describe_boss(page, run, services);
    }
    // One size for all, at which the longest fits.
    let all_fit = |size: &u32| lines.iter().all(|line| page.fits(line, *size));
    let size = (21..=24).rev().find(all_fit).unwrap_or(21);
    for line in lines {
        page.paragraph(line, size, Ink::Plain);
        page.y += LINE_GAP;
    }
    page.y += LINE_GAP;
    for line in instructions(&session.game, services.keys_in_use().as_ref(), language) {
        page.paragraph(&line, 21, Ink::Faint);
    }
    page.panel(top);
    page.centre();
}

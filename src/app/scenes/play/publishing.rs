//! What goes out from a game, to the page and the publisher, and what comes back for its results.

use serde::Deserialize;

use super::ranking::{standing, was_submitted_before_reward};
use super::view::Action;
use crate::app::host::{AppEvent, Outcome, Request};
use crate::app::requests::RequestId;
use crate::app::scenes::leaderboard::board_buttons;
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Ink;
use crate::json;

/// The publisher's lines and buttons.
#[derive(Default, Deserialize)]
pub struct Extras {
    lines: Vec<String>,
    buttons: Vec<String>,
    #[serde(skip)]
    request: Option<RequestId>,
    #[serde(skip)]
    is_ranked_before_reward: bool,
}

impl Extras {
    /// Returns whether they have just come.
    pub fn receive(&mut self, services: &mut Services) -> bool {
        let Some(reply) = self.request.and_then(|id| services.requests.take(id)) else {
            return false;
        };
        let Self { lines, buttons, .. } = json::read(&reply).unwrap_or_default();
        *self = Self { lines, buttons, request: None, ..*self };
        true
    }
}

pub fn announce_start(session: &Session, services: &Services) {
    let info = &session.info;
    let start = AppEvent::Start { table: info.id.clone(), resumed: session.game.time_ms() > 0 };
    services.host.notify(&start);
}

/// `time_ms` is when the game ended.
pub fn announce_end(session: &Session, time_ms: u32, services: &mut Services) -> Extras {
    let Session { info, game, .. } = session;
    let outcome = Outcome {
        table: info.id.clone(),
        score: game.score() as f64,
        replay: game.replay().to_text(),
    };
    let won = game.stars() > 0;
    services.host.notify(&AppEvent::GameOver { time_ms, won, outcome: outcome.clone() });
    let is_apart = session.is_unranked() || info.party.is_some();
    let request = (!is_apart).then(|| services.requests.ask(&Request::Results(outcome)));
    let is_ranked_before_reward = was_submitted_before_reward(session, services);
    Extras { request, is_ranked_before_reward, ..Extras::default() }
}

/// The score's rank, and the publisher's lines.
pub fn lay_out_lines(
    page: &mut PageBuilder<Action>,
    session: &Session,
    extras: &Extras,
    services: &Services,
) {
    if let Some((words, ink)) = standing(session, extras.is_ranked_before_reward, services) {
        page.paragraph(&words, 24, ink);
    }
    if !extras.lines.is_empty() {
        page.y += 14.0;
        for line in &extras.lines {
            page.paragraph(services.language().translate(line), 32, Ink::Bright);
        }
        page.y += 14.0;
    }
}

pub fn lay_out_buttons(
    page: &mut PageBuilder<Action>,
    session: &Session,
    extras: &Extras,
    services: &Services,
) {
    let room = std::mem::replace(&mut page.room, 420.0);
    for (index, text) in extras.buttons.iter().enumerate() {
        page.wide_button(services.language().translate(text), Action::PublisherButton(index));
    }
    page.room = room;
    let actions = [Action::Leaderboard, Action::Friends];
    page.row(board_buttons(&session.info.id, session.info.day, actions, services));
}

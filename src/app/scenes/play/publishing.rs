//! What goes out from a game, to the page, the publisher and the leaderboard, and what comes back
//! for its results.

use serde::Deserialize;

use super::view::Action;
use crate::app::host::{AppEvent, Outcome, Request};
use crate::app::leaderboard::{Submission, TICKETS_IN_PLAY};
use crate::app::requests::RequestId;
use crate::app::scenes::leaderboard::board_buttons;
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Ink;
use crate::json;
use crate::stored::{DAILY_IS_CLOSED, PLAYER_IS_BANNED, UnsentScore};
use crate::view::TextId;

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

pub fn announce_start(session: &Session, services: &mut Services) {
    let info = &session.info;
    let start = AppEvent::Start { table: info.id.clone(), resumed: session.game.time_ms() > 0 };
    services.host.notify(&start);
    let next = services.library.level_after(&info.id).and_then(|id| services.board(id, None));
    services.want_tickets(next, 1);
    services.want_tickets(services.board_for(info), TICKETS_IN_PLAY);
}

/// Starts the game again with a ticket's seed, if the player has not yet begun. A ticket may come
/// just after the game has opened.
pub fn look_for_ticket(
    session: &mut Session,
    calls_seen: &mut Option<u32>,
    services: &mut Services,
) {
    let calls = services.leaderboard.as_ref().map(|leaderboard| leaderboard.calls);
    let is_untouched = !session.has_launched
        && session.game.charge().is_none()
        && (session.game.time_ms() == 0 || services.pressed.is_empty());
    if !session.may_take_ticket || !is_untouched || *calls_seen == calls {
        return;
    }
    *calls_seen = calls;
    if let Some(ticket) = services.take_ticket(&session.info) {
        session.may_take_ticket = false;
        session.info.ticket = Some(ticket.ticket);
        session.game.restart_with_seed(ticket.seed);
        session.reset_view();
    }
}

fn server_allows_reward(services: &mut Services) -> bool {
    let Services { leaderboard, saves, .. } = services;
    leaderboard.as_ref().is_some_and(|it| it.account(&mut saves.storage).allows_continue)
}

/// Where the server would refuse a game with a reward, it gets the game so far.
pub fn submit_before_reward(session: &Session, services: &mut Services) {
    if !server_allows_reward(services) {
        submit(session, services);
    }
}

fn was_submitted_before_reward(session: &Session, services: &mut Services) -> bool {
    session.info.ticket.is_some()
        && session.game.has_had_reward()
        && !server_allows_reward(services)
}

/// Queues the score of a game that has ended or been given up, if the server would take it.
pub fn submit(session: &Session, services: &mut Services) {
    let Session { info, game, .. } = session;
    let counts = game.score() > 0
        && !game.was_slower()
        && !session.is_unranked()
        && !was_submitted_before_reward(session, services);
    if let (Some(leaderboard), Some(ticket), true) =
        (&mut services.leaderboard, &info.ticket, counts)
    {
        let score = UnsentScore { ticket: ticket.clone(), replay: game.replay().to_text() };
        leaderboard.submit(&score, services.host.now(), &mut services.saves.storage);
    }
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
    if let Some((words, ink)) = standing(session, extras, services) {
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

fn standing(session: &Session, extras: &Extras, services: &Services) -> Option<(String, Ink)> {
    let (language, Session { info, game, .. }) = (services.language(), session);
    services.board_for(info).filter(|_| game.score() > 0 && !session.is_unranked())?;
    let submission =
        info.ticket.as_ref().and_then(|it| services.leaderboard.as_ref()?.submission(it));
    let text = match submission {
        Some(Submission::Refused(reason)) => match reason.as_str() {
            PLAYER_IS_BANNED => TextId::Banned,
            DAILY_IS_CLOSED => TextId::DailyIsClosed,
            _ => return Some((language.fill(TextId::ScoreRefused, &[reason]), Ink::Plain)),
        },
        _ if game.was_slower() => TextId::SlowerIsLocal,
        _ if extras.is_ranked_before_reward => TextId::RankedBeforeReward,
        Some(Submission::Ranked(rank)) => {
            return Some((language.count(TextId::Rank, *rank), Ink::Bright));
        }
        Some(Submission::Sending) => TextId::SendingScore,
        Some(Submission::Queued) => TextId::ScoreQueued,
        None => TextId::ScoreIsLocal,
    };
    Some((language.say(text).to_owned(), Ink::Plain))
}

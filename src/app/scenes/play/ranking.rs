//! A game's dealings with the leaderboard: its ticket, its score and its rank.

use crate::app::leaderboard::{Submission, TICKETS_IN_PLAY};
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::page::Ink;
use crate::stored::{DAILY_IS_CLOSED, PLAYER_IS_BANNED, UnsentScore};
use crate::view::TextId;

/// For this table, and for the level after it.
pub fn ask_for_tickets(session: &Session, services: &mut Services) {
    let info = &session.info;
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

pub fn was_submitted_before_reward(session: &Session, services: &mut Services) -> bool {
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

/// What the results say of the score's place on the board.
pub fn standing(
    session: &Session,
    is_ranked_before_reward: bool,
    services: &Services,
) -> Option<(String, Ink)> {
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
        _ if is_ranked_before_reward => TextId::RankedBeforeReward,
        Some(Submission::Ranked(rank)) => {
            return Some((language.count(TextId::Rank, *rank), Ink::Bright));
        }
        Some(Submission::Sending) => TextId::SendingScore,
        Some(Submission::Queued) => TextId::ScoreQueued,
        None => TextId::ScoreIsLocal,
    };
    Some((language.say(text).to_owned(), Ink::Plain))
}

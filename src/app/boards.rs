//! Which leaderboard a game belongs to, and the services that the leaderboard's client runs on.

use super::leaderboard::BoardId;
use super::services::Services;
use crate::daily::DAILY_ID;
use crate::stored::{Account, GameInfo, Ticket, to_name};
use crate::view::TextId;

impl Services {
    /// Runs the requests' timeouts and the leaderboard's calls on. Returns whether there is news to show.
    pub fn advance_requests(&mut self, dt_ms: f64) -> bool {
        self.requests.advance(dt_ms);
        let Self { leaderboard: Some(leaderboard), saves, host, requests, style, .. } = self else {
            return false;
        };
        let name = |account: &Account| match (to_name(&saves.profile.settings.name), &account.name)
        {
            (chosen, _) if !chosen.is_empty() => chosen,
            (_, known) if !known.is_empty() => known.clone(),
            _ => style.language.fill(TextId::Player, &[&(host.fresh_seed() % 10_000).to_string()]),
        };
        let calls = leaderboard.calls;
        if self.loader.language.is_some() {
            leaderboard.advance(dt_ms, host.now(), &name, requests, &mut saves.storage);
        }
        leaderboard.calls != calls
    }

    /// The leaderboard that a table or a day's challenge has, if there is a server.
    pub fn board(&self, id: &str, day: Option<u32>) -> Option<BoardId> {
        let is_listed = match day {
            Some(_) => id == DAILY_ID,
            None => self.library.locate(id).is_some(),
        };
        (self.leaderboard.is_some() && is_listed).then(|| BoardId { table: id.to_owned(), day })
    }

    /// The one that a game's score would go to.
    pub fn board_for(&self, info: &GameInfo) -> Option<BoardId> {
        let is_apart = info.practice || info.late || info.party.is_some() || info.target.is_some();
        self.board(&info.id, info.day).filter(|_| !is_apart)
    }

    pub fn want_tickets(&mut self, board: Option<BoardId>, count: usize) {
        if let (Some(leaderboard), Some(board)) = (&mut self.leaderboard, board) {
            leaderboard.want_tickets(board, count);
        }
    }

    pub fn take_ticket(&mut self, info: &GameInfo) -> Option<Ticket> {
        let board = self.board_for(info)?;
        self.leaderboard.as_mut()?.take_ticket(&board, &mut self.saves.storage)
    }
}

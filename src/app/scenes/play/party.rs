//! Two to four players in turn: the standings, and the way from one player's game to the next's.

use super::view::{Action, entrance};
use crate::app::open_request::OpenRequest;
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Ink;
use crate::game::{Game, Phase};
use crate::stored::{GameInfo, Party};
use crate::view::{Align, TextId, with_commas};

/// The table is left to count its bonus for this long before the turn passes, in ms.
pub const PASS_MS: f64 = 1700.0;

/// Brings the standings up to date as a ball ends. Returns whether the turn goes to another.
pub fn end_turn(Session { info, game, .. }: &mut Session) -> bool {
    let Some(party) = &mut info.party else { return false };
    if let Some(standing) = party.standings.get_mut(party.player) {
        *standing = (game.score(), game.phase() == Phase::GameOver);
    }
    party.waiting = party.next_player().is_some();
    party.waiting
}

pub fn next_turn(Session { info, game, .. }: &Session) -> Option<OpenRequest> {
    let party = info.party.as_ref()?;
    let player = party.next_player()?;
    let party = Some(Party { player, waiting: false, ..party.clone() });
    let info = GameInfo { party, started: info.started, ..GameInfo::for_table(&info.id) };
    let game = Game::new(game.table().clone(), game.tuning(), game.seed().wrapping_add(1));
    Some(OpenRequest::Turn(info, game.into()))
}

pub fn player_name(player: usize, services: &Services) -> String {
    services.language().count(TextId::Player, (player as u64).saturating_add(1))
}

/// Who has the highest score, unless that is shared.
pub fn leader(party: &Party) -> Option<usize> {
    let best = party.standings.iter().map(|&(score, _)| score).max()?;
    let mut leaders =
        (0..party.standings.len()).filter(|&player| party.standings[player].0 == best);
    leaders.next().filter(|_| leaders.next().is_none())
}

pub fn list_standings(
    page: &mut PageBuilder<Action>,
    party: &Party,
    marked: Option<usize>,
    services: &Services,
) {
    let (x, half) = (page.x, page.room / 2.0 - 20.0);
    for (player, &(score, _)) in party.standings.iter().enumerate().take(Party::MOST) {
        let ink = if marked == Some(player) { Ink::Bright } else { Ink::Plain };
        page.y += 22.0;
        page.put(&player_name(player, services), 28, ink).align_to(x - half, Align::Left, half);
        page.put(&with_commas(score), 28, ink).align_to(x + half, Align::Right, half);
        page.y += 22.0;
    }
}

pub fn lay_out_handover(
    page: &mut PageBuilder<Action>,
    party: &Party,
    age_ms: f64,
    services: &Services,
) {
    page.page.entrance = Some(entrance(age_ms));
    page.line(&player_name(party.player, services), 56, Ink::Gold);
    page.say(TextId::YourTurn, 26, Ink::Plain);
    list_standings(page, party, Some(party.player), services);
    page.row([(TextId::Ready, Action::TakeTurn)]);
    page.panel(0.0);
    page.centre();
    page.back_button();
}

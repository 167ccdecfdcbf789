//! A game as a challenge for a friend.

use crate::app::host::ShareCard;
use crate::app::saves::score_of;
use crate::app::services::Services;
use crate::app::session::Session;
use crate::stored::Challenge;
use crate::view::{TextId, with_commas};

const LINK_PREFIX: &str = "challenge=";

/// The card, and whether the replay fits in it. There is none until the game has a score that counts,
/// or if a friend could not fetch its table.
pub fn challenge_card(session: &Session, services: &Services) -> Option<(ShareCard, bool)> {
    let Session { info, game, .. } = session;
    if game.score() == 0 || session.is_unranked() || !services.can_fetch(&info.id) {
        return None;
    }
    let language = services.language();
    let title = language.translate(&services.library.catalogue.title);
    let table = language.translate(&game.table().name);
    let link = Challenge::new(&info.id, game.replay(), game.score(), score_of(info, game).slower)
        .fitted(services.host.share_room().saturating_sub(LINK_PREFIX.len()));
    let card = ShareCard {
        title: language.fill(TextId::Invitation, &[title, &with_commas(game.score()), table]),
        query: format!("{LINK_PREFIX}{}", link.to_text()),
    };
    Some((card, link.has_recording()))
}

pub fn share(session: &Session, services: &mut Services) {
    let Some((card, has_replay)) = challenge_card(session, services) else { return };
    services.host.share(&card);
    if !has_replay {
        services.toast(TextId::LinkHasNoReplay, &[]);
    }
}

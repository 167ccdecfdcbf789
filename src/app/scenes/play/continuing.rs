//! The one reward that a game can have: a ball after the last has drained, or a reroll in a run.

use super::view::{Action, entrance};
use crate::app::host::{Capability, Reward};
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Ink;
use crate::view::{TextId, with_commas};

/// Games that are set against each other, and Practice, have none.
fn may_have_reward(session: &Session) -> bool {
    let info = &session.info;
    !info.practice && info.party.is_none() && !info.is_challenge() && session.game.can_take_reward()
}

pub fn offers_continue(session: &Session, services: &Services) -> bool {
    session.game.can_continue()
        && (services.host.is(Capability::HasRewardedAd) || services.profile().has_gift())
        && may_have_reward(session)
}

pub fn offers_reroll(session: &Session, services: &Services) -> bool {
    services.host.is(Capability::HasRewardedAd) && may_have_reward(session)
}

pub fn lay_out(
    page: &mut PageBuilder<Action>,
    session: &Session,
    age_ms: f64,
    services: &Services,
) {
    page.page.entrance = Some(entrance(age_ms));
    page.say(TextId::OneMoreBall, 48, Ink::Gold);
    page.line(&with_commas(session.game.score()), 60, Ink::Plain);
    page.paragraph(services.language().say(TextId::OncePerGame), 24, Ink::Bright);
    page.y += 10.0;
    if services.profile().has_gift() {
        page.row([(TextId::UseGift, Action::UseGift)]);
    } else if services.host.is(Capability::HasRewardedAd) {
        page.row([(TextId::WatchAd, Action::WatchAd(Reward::Continue))]);
    }
    page.row([(TextId::NoThanks, Action::EndGame)]);
    page.panel(0.0);
    page.centre();
}

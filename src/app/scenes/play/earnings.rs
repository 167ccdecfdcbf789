//! What a game has earned: a daily's medal, and any new helper, look or achievement.

use super::helpers::{helper_texts, levels_to_go};
use super::view::Action;
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Ink;
use crate::daily::{Medals, medal_for};
use crate::event::Helper;
use crate::stored::Profile;
use crate::view::{TextId, medal_name, with_commas};

/// The medal after the one that a score has, from 1, and its score. After gold there is only gold.
pub fn next_medal(score: u64, medals: Medals) -> (u32, u64) {
    let medal = medal_for(score, medals).min(2);
    (medal + 1, medals[medal as usize])
}

pub fn lay_out_medal(
    page: &mut PageBuilder<Action>,
    score: u64,
    medals: Medals,
    services: &Services,
) {
    let language = services.language();
    let (next, needed) = next_medal(score, medals);
    if score < needed {
        let blanks = [language.say(medal_name(next)), &with_commas(needed - score)];
        page.line(&language.fill(TextId::MedalToGo, &blanks), 24, Ink::Plain);
    }
    if let days @ 1.. = services.profile().streak(services.today()) {
        page.line(&language.count(TextId::Streak, days.into()), 24, Ink::Gold);
    }
}

/// `before` is the profile as it was when the game was opened.
pub fn lay_out_news(
    page: &mut PageBuilder<Action>,
    session: &Session,
    before: &Profile,
    services: &Services,
) {
    let (language, profile) = (services.language(), services.profile());
    let mut announce = |text, names: Vec<&str>| {
        if !names.is_empty() {
            page.paragraph(&language.fill(text, &[&names.join(" · ")]), 23, Ink::Bright);
        }
    };
    let is_new = |&helper: &Helper| {
        let is_open = |profile| levels_to_go(helper, session, profile, services) == 0;
        session.game.table().has_helpers() && is_open(profile) && !is_open(before)
    };
    let helpers = Helper::ALL.into_iter().filter(is_new);
    announce(TextId::NewHelper, helpers.map(|it| language.say(helper_texts(it)[0])).collect());
    let Some(rewards) = &services.rewards else { return };
    let [old, new] = [before, profile].map(|profile| rewards.earned(profile, &services.library));
    for (text, (old, new)) in [TextId::Earned, TextId::NewLook].into_iter().zip(old.iter().zip(new))
    {
        let names = new.into_iter().filter(|name| !old.contains(name));
        announce(text, names.map(|name| language.translate(name)).collect());
    }
}

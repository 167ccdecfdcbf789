//! What a game has earned: a daily's medal, and any new helper, look or achievement.

use super::helpers::{helper_texts, levels_to_go};
use super::view::Action;
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Ink;
use crate::app::ui::score_list::name_tomorrow;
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
    name_tomorrow(page, services);
}

/// One that comes alone also says what it was for. Many are only counted.
fn lay_out_achievements(page: &mut PageBuilder<Action>, before: &Profile, services: &Services) {
    let (Some(rewards), language) = (&services.rewards, services.language()) else { return };
    let mut new = rewards.achieved(services.profile(), &services.library);
    new.retain(|it| it.progress(before, &services.library) < it.goal);
    let names: Vec<_> = new.iter().map(|it| language.translate(&it.name)).collect();
    let words = match names.len() {
        0 => return,
        1 | 2 => language.fill(TextId::Earned, &[&names.join(", ")]),
        count => language.count(TextId::EarnedMany, count as u64),
    };
    page.paragraph(&format!("+{} ★  {words}", names.len()), 23, Ink::Bright);
    if let [only] = new[..] {
        page.line(language.translate(&only.text), 19, Ink::Faint);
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
    lay_out_achievements(page, before, services);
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
    let [old, mut new] = [before, profile].map(|it| rewards.open_looks(it, &services.library));
    new.retain(|name| !old.contains(name));
    announce(TextId::NewLook, new.into_iter().map(|name| language.translate(name)).collect());
}

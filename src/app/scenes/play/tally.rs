//! A night of a run that has been passed: what its score was made of, and what it paid.

use super::view::{Action, entrance};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::{Ink, Medallion};
use crate::game::Run;
use crate::physics::vec2;
use crate::view::{TextId, with_commas};

/// The most picks that it shows, and their pitch in px.
const PICKS: usize = 5;
const PITCH: f64 = 88.0;

/// It is shown for at least this long.
pub fn length_ms(run: &Run) -> f64 {
    if run.has_just_won() { 3600.0 } else { 2400.0 }
}

/// It has no buttons, since the player may still be flipping.
#[inline(never)]
pub fn lay_out(page: &mut PageBuilder<Action>, run: &Run, age_ms: f64, services: &Services) {
    let (language, night) = (services.language(), &run.last_night);
    page.page.entrance = Some(entrance(age_ms));
    page.hide_mute_button();
    if run.has_just_won() {
        page.say(TextId::RunWon, 48, Ink::Gold);
    } else {
        let number = run.night.saturating_sub(1).into();
        page.line(&language.count(TextId::NightPassed, number), 40, Ink::Plain);
    }
    let mut sum = [night.pot.points(), night.pot.mult()].map(with_commas).join(" × ");
    if night.pot.banked > 0 {
        sum = format!("{} + {sum}", with_commas(night.pot.banked));
    }
    page.line(&sum, 28, Ink::Plain);
    page.line(&with_commas(night.pot.score()), 68, Ink::Gold);
    let blanks = [night.coins.into(), night.pot.score() / night.quota.max(1)].map(with_commas);
    page.line(&language.fill(TextId::CoinsEarned, &[&blanks[0], &blanks[1]]), 26, Ink::Bright);
    if let Some((boss, is_beaten)) = night.boss {
        let text = if is_beaten { TextId::BossBeaten } else { TextId::BossGotAway };
        let name = language.translate(&run.rules.bosses[boss].name);
        page.line(&language.fill(text, &[name]), 26, Ink::Plain);
    }
    lay_out_firings(page, run);
    page.panel(0.0);
    page.centre();
}

/// The busiest picks, each over how often it fired.
fn lay_out_firings(page: &mut PageBuilder<Action>, run: &Run) {
    let firings = &run.last_night.firings;
    let mut picks: Vec<usize> = run.held.iter().map(|held| held.pick).collect();
    picks.sort_by_cached_key(|&pick| u64::MAX - u64::from(firings[pick]));
    picks.truncate(PICKS);
    let (middle, top) = (page.x, page.y);
    for (place, &pick) in (0..).zip(&picks) {
        page.x = middle + (f64::from(place) - (picks.len() - 1) as f64 / 2.0) * PITCH;
        page.page.medallions.push(Medallion::new(pick, vec2(page.x, top + 36.0), 28.0));
        page.y = top + 66.0;
        page.line(&format!("×{}", with_commas(firings[pick].into())), 22, Ink::Plain);
    }
    page.x = middle;
}

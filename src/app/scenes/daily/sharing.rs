//! A day's result, as a few lines of text or as a picture.

use crate::app::services::Services;
use crate::app::ui::score_list::date;
use crate::view::{ResultCard, TextId, with_commas};

const MEDALS: [&str; 4] = ["🎯", "🥉", "🥈", "🥇"];

/// Such as "Pegs · Low gravity".
pub fn daily_name(day: u32, services: &Services) -> Option<String> {
    let (game, twist) = services.daily_plan.as_ref()?.of_day(day);
    Some([&game.name, &twist.name].map(|name| services.language().translate(name)).join(" · "))
}

/// Shares the day's best.
pub fn share_daily(day: u32, has_picture: bool, services: &mut Services) {
    let (language, profile) = (services.language(), services.profile());
    let (Some(daily), Some(name)) = (profile.daily(day), daily_name(day, services)) else { return };
    let catalogue = &services.library.catalogue;
    let title =
        language.translate(catalogue.page_title.as_ref().unwrap_or(&catalogue.title)).to_owned();
    let heading = format!("{} {}", language.say(TextId::Daily), date(day));
    let (score, medal) = (with_commas(daily.score), daily.medal);
    let mut text =
        format!("{title} · {heading}\n{name}\n{} {score}", MEDALS[medal.min(3) as usize]);
    let mut player: Vec<String> = Vec::new();
    if !profile.settings.name.is_empty() {
        player.push(profile.settings.name.clone());
    }
    if let days @ 2.. = profile.streak(services.today()) {
        player.push(format!("🔥 {}", language.count(TextId::Streak, days.into())));
    }
    let player = player.join(" · ");
    if !player.is_empty() {
        text = format!("{text}\n{player}");
    }
    let lines = [title, heading, name, player.replace("🔥 ", "")];
    let table = services.daily_table(day).and_then(Result::ok).filter(|_| has_picture);
    services.result_card =
        table.map(|table| ResultCard { table: table.into(), lines, score, medal });
    services.host.share_result(&text, services.result_card.is_some());
}

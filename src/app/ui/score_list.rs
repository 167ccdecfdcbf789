//! A table's best scores, a line each.

use time::{Date, Duration, OffsetDateTime};

use super::builder::PageBuilder;
use super::page::Ink;
use crate::app::services::Services;
use crate::stored::{GameInfo, Score, Story};
use crate::view::{Align, TextId, with_commas};

#[derive(Clone, Copy)]
pub enum ListStyle {
    TopThree,
    /// All ten, each with its story.
    Whole,
}

/// A table's scores, with the game that is `current` picked out.
pub fn list_scores<A>(
    page: &mut PageBuilder<A>,
    id: &str,
    current: Option<&Score>,
    style: ListStyle,
    services: &Services,
) {
    let (count, size, tells_stories) = match style {
        ListStyle::TopThree => (3, 24, false),
        ListStyle::Whole => (10, 32, true),
    };
    let centre = page.x;
    let half = page.room / 2.0 - 14.0;
    let pitch = 1.6 * f64::from(size);
    // A challenge can be on an earlier edition than the one that is listed.
    let listed = services.library.get(id).map_or(0, |(table, _)| table.edition);
    let edition = current.map_or(0, |score| score.edition).max(listed);
    for (place, score) in (1..).zip(services.profile().scores(id)).take(count) {
        let (ink, marker) = if current.is_some_and(|it| it.is_same_game(score)) {
            (Ink::Bright, " ◂")
        } else {
            (Ink::Plain, "")
        };
        page.y += pitch / 2.0;
        let points = format!("{place}.  {}{marker}", with_commas(score.score));
        page.put(&points, size, ink).align_to(centre - half, Align::Left, 0.95 * half);
        let details = details(score, edition, services);
        page.put(&details, size * 3 / 4, Ink::Faint).align_to(centre + half, Align::Right, half);
        page.y += pitch / 2.0;
        if tells_stories && !score.story.is_empty() {
            page.y += 6.0;
            page.put(&tell(&score.story, false, services), 19, Ink::Faint).align_to(
                centre - half,
                Align::Left,
                2.0 * half,
            );
            page.y += 20.0;
        }
    }
}

/// A game's story in one line.
pub fn tell(story: &Story, tells_noughts: bool, services: &Services) -> String {
    let counts = [
        (TextId::StoryMissions, story.missions),
        (TextId::StoryMultiballs, story.multiballs),
        (TextId::StoryCombo, story.best_combo),
    ];
    let told = counts
        .into_iter()
        .filter(|&(text, count)| count > 0 || tells_noughts && text != TextId::StoryCombo);
    told.map(|(text, count)| services.language().count(text, count.into()))
        .collect::<Vec<_>>()
        .join(" · ")
}

/// Its date, after its name and anything that sets it apart.
fn details(score: &Score, edition: u32, services: &Services) -> String {
    let mut marks = Vec::from_iter((!score.name.is_empty()).then_some(score.name.as_str()));
    if score.edition < edition {
        marks.push(services.language().say(TextId::EarlierEdition));
    }
    if score.slower {
        marks.push(services.language().say(TextId::Slower));
    }
    format!("{}  {}", marks.join(", "), date(services.day_of(score.started)))
}

/// If a game is a daily challenge, says which day's.
pub fn name_daily<A>(page: &mut PageBuilder<A>, info: &GameInfo, services: &Services) {
    if let Some(day) = info.day {
        let name = services.language().say(TextId::Daily);
        page.line(&format!("{name} · {}", date(day)), 22, Ink::Faint);
    }
}

/// Once today's challenge has been played, says what tomorrow's is.
pub fn name_tomorrow<A>(page: &mut PageBuilder<A>, services: &Services) {
    let (language, today) = (services.language(), services.today());
    if let (Some(plan), Some(_)) = (&services.daily_plan, services.profile().daily(today)) {
        let (game, twist) = plan.of_day(today + 1);
        let names = [&game.name, &twist.name].map(|name| language.translate(name));
        page.line(&language.fill(TextId::Tomorrow, &names), 24, Ink::Bright);
    }
}

pub fn calendar_date(day: u32) -> Option<Date> {
    OffsetDateTime::UNIX_EPOCH.date().checked_add(Duration::days(day.into()))
}

/// What the button that changes the player's name says.
pub fn name_label(services: &Services) -> String {
    match services.settings().name.as_str() {
        "" => services.language().say(TextId::AddName).to_owned(),
        name => services.language().fill(TextId::Name, &[name]),
    }
}

pub fn ask_name(services: &Services) {
    services.host.ask_name(services.language().say(TextId::YourName), &services.settings().name);
}

/// Days since 1970 as 2026-12-25.
pub fn date(day: u32) -> String {
    match calendar_date(day) {
        Some(date) => format!("{}-{:02}-{:02}", date.year(), u8::from(date.month()), date.day()),
        None => String::new(),
    }
}

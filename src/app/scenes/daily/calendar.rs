//! A month of daily challenges, each day with its medal.

use time::Date;

use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::{Ink, Page};
use crate::app::ui::score_list::{calendar_date, date};
use crate::physics::{Vec2, vec2};
use crate::view::{Bounds, Brush, ButtonStyle, Icon, Text, TextId, medal_name, paint_medal};

const HEIGHT: f64 = 60.0;

/// The first day of a day's month, how many days that has, and its first's place in the week.
fn month_of(day: u32) -> (u32, u32, u32) {
    let date = calendar_date(day).unwrap_or(Date::MAX);
    let earlier = u32::from(date.day()) - 1;
    let weekday = (u32::from(date.weekday().number_days_from_monday()) + 35 - earlier) % 7;
    (day - earlier, date.month().length(date.year()).into(), weekday)
}

/// Each day of the month, and its place on a calendar whose first week is `area`.
fn days(shown: u32, area: Bounds) -> impl Iterator<Item = (u32, Bounds)> {
    let (first, length, weekday) = month_of(shown);
    let size = area.size() / vec2(7.0, 1.0);
    (0..length).map(move |index| {
        let place = vec2(((weekday + index) % 7).into(), ((weekday + index) / 7).into());
        (first + index, Bounds::around(area.min + size * (place + 0.5), size - 4.0))
    })
}

/// Its actions are days to show.
pub fn lay_out<A>(page: &mut PageBuilder<A>, shown: u32, show: fn(u32) -> A, services: &Services) {
    let (language, today) = (services.language(), services.today());
    let (first, length, _) = month_of(shown);
    let (middle, pitch) = (page.x, page.room / 7.0);
    page.y += 30.0;
    let month = date(shown);
    page.put(month.rsplit_once('-').unwrap_or_default().0, 28, Ink::Plain);
    if let Some(last_month) = first.checked_sub(1) {
        page.icon(
            vec2(middle - 130.0, page.y),
            Icon::Rewind,
            TextId::EarlierMonth,
            show(last_month),
        );
    }
    if first + length <= today {
        page.icon(
            vec2(middle + 130.0, page.y),
            Icon::Skip,
            TextId::LaterMonth,
            show(first + length),
        );
    }
    page.y += 48.0;
    for (place, letter) in (-3..4).zip(language.say(TextId::Weekdays).split(' ')) {
        page.put(letter, 19, Ink::Faint).at.x = middle + pitch * f64::from(place);
    }
    let week = Bounds::around(vec2(middle, page.y + 16.0 + HEIGHT / 2.0), vec2(page.room, HEIGHT));
    page.page.drawings.push(week);
    for (day, cell) in days(shown, week) {
        page.y = cell.max.y - 10.0;
        if day <= today {
            let medal = services.profile().daily(day).map(|it| language.say(medal_name(it.medal)));
            let label = format!("{} {}", date(day), medal.unwrap_or_default());
            page.button(cell, ButtonStyle::Card, &label, show(day));
        }
    }
}

pub fn paint(brush: Brush, page: &Page, shown: u32, services: &Services) {
    let (theme, today) = (services.theme(None), services.today());
    let Some(&week) = page.drawings.last() else { return };
    for (number, (day, cell)) in (1_u32..).zip(days(shown, week)) {
        let brush = brush.at(cell.centre());
        let number = number.to_string();
        if day == shown {
            brush.ring(27.0, theme.highlight, 3.5);
        }
        match services.profile().daily(day) {
            Some(daily) => {
                paint_medal(brush.scaled(1.1), daily.medal);
                let text = Text::new(&number, 17, theme.text).outlined(theme.background);
                brush.at(if daily.medal > 0 { vec2(19.0, 17.0) } else { Vec2::ZERO }).text(&text);
            }
            None => {
                let strength = if day > today { 0.25 } else { 0.85 };
                let colour = if day == today {
                    theme.ink(theme.trim, 0.0)
                } else {
                    theme.text.faded(strength)
                };
                brush.text(&Text::new(&number, 24, colour));
            }
        }
    }
}

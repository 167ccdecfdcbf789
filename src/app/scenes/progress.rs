//! All that the player has earned, on one screen: stars, the looks that they open, and achievements.

use crate::app::rewards::{Look, Rewards};
use crate::app::scene::{Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::{Ink, Page};
use crate::app::ui::score_list::{ask_name, name_label};
use crate::graphics::{Colour, Path};
use crate::physics::vec2;
use crate::view::{
    Align, Bounds, Brush, ButtonStyle, Emblem, Text, TextId, paint_tinted_ball, with_commas,
};

const TOP: f64 = 122.0;
const ROOM: f64 = 548.0;
const LOOKS_IN_ROW: usize = 7;
const LOOK_HEIGHT: f64 = 92.0;

pub struct ProgressScene;

pub enum Action {
    Name,
    Ball(Option<Colour>),
    Trail(Vec<Colour>),
}

/// Each look, and whether it is a trail.
fn looks(rewards: &Rewards) -> impl Iterator<Item = (&Look, bool)> {
    let balls = rewards.balls.iter().map(|look| (look, false));
    balls.chain(rewards.trails.iter().map(|look| (look, true)))
}

fn lay_out_stars(page: &mut PageBuilder<Action>, services: &Services) {
    let (language, profile) = (services.language(), services.profile());
    let stars = services.stars();
    page.line(&format!("★ {stars}"), 52, Ink::Gold);
    let mut rows = Vec::new();
    for game in &services.library.catalogue.games {
        let stars: u32 = game.ids().map(|id| profile.stars(id)).sum();
        let best = game.ids().map(|id| profile.best(id)).max().unwrap_or(0);
        let mut figure = language.count(TextId::BestScore, best);
        if game.count() > 1 {
            figure = format!("★ {stars} · {figure}");
        }
        rows.push((language.translate(&game.name), figure));
    }
    let counts =
        [profile.dailies().count() as u64, profile.longest_streak().into()].map(with_commas);
    rows.push((
        language.say(TextId::Daily),
        language.fill(TextId::DailyRecord, &[&counts[0], &counts[1]]),
    ));
    for (name, figure) in rows {
        two_ends(page, name, &figure, Ink::Plain);
    }
}

/// A line with words at its left end and a figure at its right.
fn two_ends(page: &mut PageBuilder<Action>, words: &str, figure: &str, ink: Ink) {
    let (x, half) = (page.x, page.room / 2.0);
    page.y += 18.0;
    page.put(words, 24, ink).align_to(x - half, Align::Left, 0.95 * half);
    page.put(figure, 21, Ink::Bright).align_to(x + half, Align::Right, half);
    page.y += 18.0;
}

fn lay_out_looks(
    page: &mut PageBuilder<Action>,
    looks: &[Look],
    action: fn(&Look) -> Action,
    services: &Services,
) {
    let stars = services.stars();
    let size = vec2(page.room / LOOKS_IN_ROW as f64, LOOK_HEIGHT);
    for row in looks.chunks(LOOKS_IN_ROW) {
        for (place, look) in (0..).zip(row) {
            let across = f64::from(place) - (row.len() - 1) as f64 / 2.0;
            let cell = Bounds::around(vec2(page.x, page.y) + size * vec2(across, 0.5), size - 6.0);
            let name = services.language().translate(&look.name);
            page.page.drawings.push(cell);
            if look.stars <= stars {
                page.button(cell, ButtonStyle::Card, name, action(look));
            } else {
                page.page.spoken_lines.push(format!("{name}: ★ {}", look.stars));
            }
        }
        page.y += LOOK_HEIGHT;
    }
}

fn lay_out_achievements(page: &mut PageBuilder<Action>, rewards: &Rewards, services: &Services) {
    let language = services.language();
    let all = rewards.achievements.iter();
    let all: Vec<_> =
        all.map(|it| (it, it.progress(services.profile(), &services.library))).collect();
    let earned = all.iter().filter(|(it, progress)| *progress == it.goal).count();
    let counts = [earned, all.len()].map(|count| count.to_string());
    page.line(&language.fill(TextId::Achievements, &[&counts[0], &counts[1]]), 30, Ink::Gold);
    for (achievement, progress) in all {
        let is_earned = progress == achievement.goal;
        let (mark, ink) = if is_earned { ("★", Ink::Bright) } else { ("☆", Ink::Faint) };
        let figure = match achievement.goal {
            goal @ 2.. if !is_earned => {
                format!("{} / {}", with_commas(progress), with_commas(goal))
            }
            _ => String::new(),
        };
        two_ends(page, &format!("{mark} {}", language.translate(&achievement.name)), &figure, ink);
        page.indented(30.0, |page| {
            page.line(language.translate(&achievement.text), 19, Ink::Faint)
        });
        page.y += 8.0;
    }
}

impl Menu for ProgressScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        page.heading(services.language().say(TextId::Progress));
        page.y = TOP;
        page.first_column(ROOM);
        lay_out_stars(page, services);
        page.wide_button(&name_label(services), Action::Name);
        if let Some(rewards) = &services.rewards {
            page.say(TextId::Balls, 26, Ink::Gold);
            lay_out_looks(
                page,
                &rewards.balls,
                |it| Action::Ball(it.colours.first().copied()),
                services,
            );
            page.say(TextId::Trails, 26, Ink::Gold);
            lay_out_looks(page, &rewards.trails, |it| Action::Trail(it.colours.clone()), services);
            page.panel(TOP);
            page.y += 44.0;
            page.second_column(TOP, ROOM);
            let top = page.y;
            lay_out_achievements(page, rewards, services);
            page.panel(top);
        }
        page.back_button();
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        match action {
            Action::Name => ask_name(services),
            Action::Ball(ball) => services.change_settings(|settings| settings.ball = ball),
            Action::Trail(trail) => services.change_settings(|settings| settings.trail = trail),
        }
        Transition::Stay
    }
}

impl Scene for ProgressScene {
    fn on_enter(&mut self, services: &mut Services) {
        services.loader.forget_failures();
        services.fetch_extras();
    }

    fn music<'a>(&'a self, services: &'a Services) -> Music<'a> {
        Music::of_menus(services)
    }

    fn paint_pictures(&self, brush: Brush, page: &Page, _: f64, services: &Services) {
        let (theme, settings) = (services.theme(None), services.settings());
        let stars = services.stars();
        for ((look, is_trail), cell) in services.rewards.iter().flat_map(looks).zip(&page.drawings)
        {
            let is_chosen = match is_trail {
                true => settings.trail == look.colours,
                false => settings.ball.as_ref() == look.colours.first(),
            };
            if is_chosen {
                brush.stroke(&Path::round_rect(cell.min, cell.max, 12.0), theme.trim, 3.0);
            }
            let is_open = look.stars <= stars;
            let picture = brush.at(cell.centre() - vec2(0.0, 12.0));
            paint_look(picture.faded(if is_open { 1.0 } else { 0.35 }), look, is_trail, services);
            let price = format!("★ {}", look.stars);
            let words = if is_open { services.language().translate(&look.name) } else { &price };
            picture
                .at(vec2(0.0, 39.0))
                .text_within(cell.size().x - 6.0, &Text::new(words, 17, theme.text));
            if !is_open {
                Emblem::Lock.paint(picture, theme.text);
            }
        }
    }
}

fn paint_look(brush: Brush, look: &Look, is_trail: bool, services: &Services) {
    let theme = services.theme(None);
    if !is_trail {
        return paint_tinted_ball(brush, 21.0, look.colours.first().copied(), theme);
    }
    let plain = [theme.text.faded(0.3)];
    let colours = if look.colours.is_empty() { &plain[..] } else { &look.colours };
    for (step, &colour) in (0..6).zip(colours.iter().cycle()) {
        let step = f64::from(step);
        brush.at(vec2(7.0, -5.0) * (step - 3.5)).disc(3.0 + 1.5 * step, colour);
    }
    brush.at(vec2(15.0, -11.0)).disc(10.0, Colour::WHITE);
}

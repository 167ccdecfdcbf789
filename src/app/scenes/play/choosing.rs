//! Between the nights of a run, or the turns of Volley: three picks, and the socket for a part.

use super::continuing::offers_reroll;
use super::view::{Action, entrance};
use crate::app::host::Reward;
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::{Corner, PageBuilder, ROW};
use crate::app::ui::page::{Ink, Medallion, Page};
use crate::app::ui::picks::{describe_boss, idea_name, kind_name, pick_rows};
use crate::game::{Game, Input, Run, SKIP_BALLS, SKIP_COINS};
use crate::physics::{Vec2, vec2};
use crate::table::Pick;
use crate::view::{Bounds, Brush, ButtonStyle, Icon, TextId, night_name};

/// A card on an upright screen, and on a wide one.
const CARD: Vec2 = vec2(584.0, 176.0);
const WIDE_CARD: Vec2 = vec2(348.0, 244.0);
const GAP: f64 = 16.0;

#[inline(never)]
pub fn lay_out(
    page: &mut PageBuilder<Action>,
    session: &Session,
    age_ms: f64,
    services: &Services,
) {
    let game = &session.game;
    if let Some((run, pick)) = game.run().and_then(|run| Some((run, run.placing?))) {
        lay_out_sockets(page, pick, run, game, services);
    } else {
        page.page.entrance = Some(entrance(age_ms));
        page.page.hides_game = true;
        page.room = if page.is_wide() { 1000.0 } else { CARD.x };
        match game.run() {
            Some(run) => lay_out_offers(page, run, session, services),
            None => lay_out_charms(page, game, services),
        }
        lay_out_held(page, game, services);
        page.centre();
    }
    page.corner_button(Corner::Left(0), Icon::Pause, TextId::Pause, Action::Pause);
}

fn lay_out_charms(page: &mut PageBuilder<Action>, game: &Game, services: &Services) {
    page.say(TextId::ChooseOne, 40, Ink::Gold);
    page.y += 8.0;
    lay_out_cards(page, game, services);
    let bounds = Bounds::around(vec2(page.x, page.y + ROW / 2.0), vec2(420.0, 76.0));
    let label = services.language().count(TextId::SkipCharm, SKIP_BALLS.into());
    page.button(bounds, ButtonStyle::Plain, &label, Action::Choose(Input::Pick(-1)));
    page.y += ROW;
}

fn lay_out_offers(
    page: &mut PageBuilder<Action>,
    run: &Run,
    session: &Session,
    services: &Services,
) {
    let language = services.language();
    let has_just_won = run.has_just_won();
    // A wide screen has no room for both this and a boss.
    if has_just_won || !page.is_wide() || run.boss().is_none() {
        page.say(if has_just_won { TextId::WonGoOn } else { TextId::ChooseOne }, 40, Ink::Gold);
    }
    let mut next =
        format!("{} · {}", night_name(run, language), language.count(TextId::Quota, run.quota));
    if let Some(target) = session.info.target {
        let to_go = target.saturating_sub(session.game.score());
        next = format!("{next} · {}", language.count(TextId::HudToBeat, to_go));
    }
    page.line(&next, 26, Ink::Plain);
    describe_boss(page, run, services);
    page.y += 14.0;
    lay_out_cards(page, &session.game, services);

    page.room = CARD.x;
    let cost = run.reroll_cost();
    let reroll = language.fill(TextId::Reroll, &[&cost.to_string(), &run.coins.to_string()]);
    let mut buttons = vec![
        (reroll, Action::Choose(Input::Reroll)),
        (language.count(TextId::SkipPick, SKIP_COINS.into()), Action::Choose(Input::Pick(-1))),
    ];
    if !run.can_reroll() && offers_reroll(session, services) {
        buttons[0] =
            (language.say(TextId::RerollForAd).to_owned(), Action::WatchAd(Reward::Reroll));
    }
    if run.is_won() {
        buttons[1] = (language.say(TextId::FinishRun).to_owned(), Action::Choose(Input::Finish));
    }
    for ((label, action), (across, width)) in
        buttons.into_iter().zip([(-122.0, 340.0), (176.0, 232.0)])
    {
        let bounds = Bounds::around(vec2(page.x + across, page.y + ROW / 2.0), vec2(width, 76.0));
        page.button(bounds, ButtonStyle::Plain, &label, action);
    }
    page.y += ROW;
}

/// They lead to the pause, which describes each of them.
fn lay_out_held(page: &mut PageBuilder<Action>, game: &Game, services: &Services) {
    let held = game.held();
    if !page.is_wide() && !held.is_empty() {
        let top = page.y;
        page.room = CARD.x;
        pick_rows(page, &held, game.table().picks(), services);
        let rows = Bounds::around(vec2(page.x, top.midpoint(page.y)), vec2(CARD.x, page.y - top));
        let label = services.language().say(TextId::HeldPicks);
        page.button(rows, ButtonStyle::Card, label, Action::Pause);
    }
}

/// How a pick would get on with those that are held.
fn advice(pick: &Pick, game: &Game, services: &Services) -> (String, Ink) {
    let language = services.language();
    let kind = language.say(kind_name(pick));
    let mut held = game.held().into_iter().map(|index| &game.table().picks()[index]);
    let partner = held.find(|held| pick.feeds_on(held) || held.feeds_on(pick));
    let (words, ink) = match (partner, pick.uses.first()) {
        (_, Some(&idea)) if game.run().is_some_and(|run| run.is_starved(pick)) => {
            (language.fill(TextId::BestWith, &[language.say(idea_name(idea))]), Ink::Faint)
        }
        (Some(partner), _) => {
            (language.fill(TextId::WorksWith, &[language.translate(&partner.name)]), Ink::Bright)
        }
        _ => return (kind.to_owned(), Ink::Faint),
    };
    (format!("{kind} · {words}"), ink)
}

fn lay_out_cards(page: &mut PageBuilder<Action>, game: &Game, services: &Services) {
    let language = services.language();
    let (middle, top, is_wide) = (page.x, page.y, page.is_wide());
    let size = if is_wide { WIDE_CARD } else { CARD };
    let mut bottom = top;
    for (offer, &index) in (0..).zip(game.offers()) {
        let pick = &game.table().picks()[index];
        let place = f64::from(offer);
        let centre = if is_wide {
            vec2(middle + (place - (game.offers().len() - 1) as f64 / 2.0) * (size.x + GAP), top)
        } else {
            vec2(middle, top + place * (size.y + GAP))
        } + vec2(0.0, size.y / 2.0);
        let card = Bounds::around(centre, size);
        let (name, text) = (language.translate(&pick.name), language.translate(&pick.text));
        let (advice, ink) = advice(pick, game, services);
        let label = [name, &advice, text].join(". ");
        page.button(card, ButtonStyle::Card, &label, Action::Choose(Input::Pick(offer)));
        page.page.panels.push(card);

        let (at, radius) = if is_wide {
            (centre.with_y(card.min.y + 44.0), 36.0)
        } else {
            (centre.with_x(card.min.x + 78.0), 58.0)
        };
        page.page.medallions.push(Medallion::new(index, at, radius));
        page.x = centre.x;
        page.room = size.x - 36.0;
        page.y = card.min.y + if is_wide { 80.0 } else { 12.0 };
        page.indented(if is_wide { 0.0 } else { 134.0 }, |page| {
            page.line(name, 31, Ink::Gold);
            page.line(&advice, 19, ink);
            let is_short = services.host.text_width(text, 24) < 1.8 * page.room;
            page.paragraph(text, if is_short { 24 } else { 20 }, Ink::Plain);
        });
        bottom = card.max.y;
    }
    page.x = middle;
    page.y = bottom + GAP / 2.0;
}

/// A button on each free socket, over the table itself.
fn lay_out_sockets(
    page: &mut PageBuilder<Action>,
    pick: usize,
    run: &Run,
    game: &Game,
    services: &Services,
) {
    let (language, layout) = (services.language(), &services.layout);
    let camera = layout.camera(game.table());
    let radius = (46.0 * camera.zoom()).max(26.0);
    for socket in run.free_sockets() {
        let at = camera.to_screen(run.rules.sockets[socket]);
        let label = language.count(TextId::Socket, socket as u64 + 1);
        let action = Action::Choose(Input::Place(socket as i32));
        page.button(
            Bounds::around(at, Vec2::splat(2.0 * radius)),
            ButtonStyle::Card,
            &label,
            action,
        );
    }
    let top = layout.over_table(game.table(), 0.72).y;
    page.y = top;
    page.room = (layout.table_room().size().x - 70.0).min(420.0);
    page.page.medallions.push(Medallion::new(pick, vec2(page.x, top + 30.0), 38.0));
    page.y += 72.0;
    let name = language.translate(&run.rules.picks[pick].name);
    page.paragraph(&language.fill(TextId::PlacePart, &[name]), 26, Ink::Gold);
    page.paragraph(language.translate(&run.rules.picks[pick].text), 21, Ink::Plain);
    page.panel(top);
}

pub fn paint_sockets(brush: Brush, page: &Page, game: &Game, services: &Services) {
    let theme = services.theme(Some(game));
    for button in page.buttons.iter().filter(|button| button.style == ButtonStyle::Card) {
        let radius = button.bounds.size().x / 2.0;
        let brush = brush.at(button.bounds.centre());
        brush.faded(0.6).glow(1.6 * radius, theme.highlight);
        brush.disc(0.86 * radius, theme.background.faded(0.85));
        brush.ring(0.86 * radius, theme.highlight, 4.0);
        for arm in [Vec2::X, Vec2::Y].map(|way| way * 0.35 * radius) {
            brush.line(-arm, arm, theme.highlight, 6.0);
        }
    }
}

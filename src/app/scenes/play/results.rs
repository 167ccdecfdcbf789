//! The results of a game that has ended.

use std::cmp::Ordering;

use super::earnings::{lay_out_medal, lay_out_news};
use super::next_goal::next_goal;
use super::party::{leader, list_standings, player_name};
use super::progress::{goals, list_goals};
use super::publishing::{self, Extras};
use super::run_results;
use super::view::{Action, LAST_ROW, entrance};
use crate::app::saves::score_of;
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::{Ink, Page};
use crate::app::ui::picks::pick_rows;
use crate::app::ui::pictures::paint_stars;
use crate::app::ui::score_list::{ListStyle, list_scores, name_daily, tell};
use crate::daily::medal_for;
use crate::game::{Game, Goal, Run};
use crate::stored::{Party, Profile};
use crate::table::Mode;
use crate::view::{Brush, ButtonStyle, TextId, medal_name, overshoot, paint_medal, with_commas};

/// They wait this long after a game ends, in ms, and this long after the last flip, so that a late
/// tap presses nothing.
pub const DELAY_MS: f64 = 900.0;
pub const QUIET_MS: f64 = 500.0;
/// After a win they wait for the close-up, in ms.
pub const WIN_DELAY_MS: f64 = 1450.0;
/// The launch key presses nothing until they have been up this long, in ms.
pub const READ_MS: f64 = 500.0;
/// The height that a win's stars take.
const STARS_HEIGHT: f64 = 110.0;

#[inline(never)]
pub fn lay_out(
    page: &mut PageBuilder<Action>,
    session: &Session,
    is_best: bool,
    (profile_before, extras): (&Profile, &Extras),
    age_ms: f64,
    services: &Services,
) {
    let Session { info, game, .. } = session;
    if game.run().is_some() {
        let words = (heading(session), &*verdict(session, is_best, services));
        return run_results::lay_out(
            page,
            session,
            words,
            (profile_before, extras),
            age_ms,
            services,
        );
    }
    page.page.entrance = Some(entrance(age_ms));
    page.first_column(470.0);
    match &info.party {
        Some(party) => lay_out_party(page, party, services),
        None => lay_out_score(page, session, is_best, services),
    }
    page.y += 8.0;
    page.split_panel(0.0);
    publishing::lay_out_lines(page, session, extras, services);
    lay_out_news(page, session, profile_before, services);
    if goals(session, services).is_empty() && info.medals.is_none() && info.target.is_none() {
        page.paragraph(&next_goal(session, services), 24, Ink::Gold);
    }
    list_goals(page, session, services);
    page.y += 6.0;
    lay_out_buttons(page, session, extras, services);
    page.panel(0.0);
    page.centre();
}

fn lay_out_party(page: &mut PageBuilder<Action>, party: &Party, services: &Services) {
    let language = services.language();
    let heading = leader(party).map_or(language.say(TextId::Tie).to_owned(), |player| {
        language.fill(TextId::PlayerWins, &[&player_name(player, services)])
    });
    page.line(&heading, 48, Ink::Gold);
    list_standings(page, party, leader(party), services);
}

/// The medal that a daily has won, if any.
fn medal(Session { info, game, .. }: &Session) -> Option<u32> {
    Some(medal_for(game.score(), info.medals?)).filter(|&medal| medal > 0)
}

fn lay_out_score(
    page: &mut PageBuilder<Action>,
    session: &Session,
    is_best: bool,
    services: &Services,
) {
    let Session { info, game, .. } = session;
    if medal(session).is_some() {
        page.y = STARS_HEIGHT;
    } else if game.stars() > 0 && info.medals.is_none() {
        page.y = STARS_HEIGHT;
        let stars = services.language().fill(TextId::LevelStars, &[&game.stars().to_string(), "3"]);
        page.page.spoken_lines.push(stars);
    }
    page.say(heading(session), 36, Ink::Plain);
    name_daily(page, info, services);
    page.line(&with_commas(game.score()), 72, Ink::Gold);
    page.line(&verdict(session, is_best, services), 30, Ink::Bright);
    if let Some(reason) = why_lost(game, services) {
        page.line(&reason, 24, Ink::Plain);
    }
    if let Some(medals) = info.medals {
        return lay_out_medal(page, game.score(), medals, services);
    }
    if let Some(volley) = game.volley() {
        page.line(&services.language().count(TextId::Turn, volley.turn.into()), 26, Ink::Plain);
        pick_rows(page, &volley.held, game.table().picks(), services);
    }
    // In pinball a nought shows what there is to try for.
    let tells_all = game.table().mode == Mode::Pinball;
    if tells_all || !info.story.is_empty() {
        page.line(&tell(&info.story, tells_all, services), 21, Ink::Plain);
    }
    let score = score_of(info, game);
    let has_others = services.profile().scores(&info.id).iter().any(|it| !it.is_same_game(&score));
    // Alone, it would only repeat the score.
    if has_others || score.slower {
        page.y += 8.0;
        list_scores(page, &info.id, Some(&score), ListStyle::TopThree, services);
    }
}

/// For a level, with what was left of it, and for Volley.
fn why_lost(game: &Game, services: &Services) -> Option<String> {
    let language = services.language();
    let (text, left) = match game.goal() {
        _ if game.stars() > 0 => return None,
        _ if game.volley().is_some() => return Some(language.say(TextId::OverTheLine).to_owned()),
        Goal::Targets(1) | Goal::Bricks(1) | Goal::Boss(1) => (TextId::OneToGo, 1),
        Goal::Targets(left) => (TextId::StarsLeft, left),
        Goal::Bricks(left) => (TextId::BricksLeft, left),
        Goal::Boss(left) => (TextId::BossHitsLeft, left),
        _ => return None,
    };
    Some(language.fill(text, &[language.say(TextId::OutOfBalls), &left.to_string()]))
}

fn lay_out_buttons(
    page: &mut PageBuilder<Action>,
    session: &Session,
    extras: &Extras,
    services: &Services,
) {
    let Session { info, game, .. } = session;
    if game.stars() > 0
        && !info.is_challenge()
        && let Some(next) = services.library.level_after(&info.id)
    {
        page.row([(TextId::NextLevel, Action::Open(next.clone()))]);
    }
    let is_listed = services.can_fetch(&info.id);
    let mut again = vec![(TextId::PlayAgain, Action::Restart)];
    if game.pinball().is_some() && is_listed && !info.practice {
        again.push((TextId::Practice, Action::Practise));
    }
    page.row(again);
    page.page.buttons[0].style = ButtonStyle::Primary;
    publishing::lay_out_buttons(page, session, extras, services);
    if services.host.share_room() > 0 && is_listed && game.score() > 0 && !session.is_unranked() {
        page.row([(TextId::ChallengeFriend, Action::Share)]);
    }
    if info.medals.is_some() && services.profile().daily_best(info.day.unwrap_or_default()) > 0 {
        page.row([
            (TextId::ShareText, Action::ShareDaily { has_picture: false }),
            (TextId::SharePicture, Action::ShareDaily { has_picture: true }),
        ]);
    }
    page.row(LAST_ROW);
}

/// In a challenge, what matters is who won.
fn heading(session: &Session) -> TextId {
    match session
        .info
        .target
        .filter(|_| !session.is_unranked())
        .map(|target| session.game.score().cmp(&target))
    {
        Some(Ordering::Greater) => TextId::YouWin,
        Some(Ordering::Equal) => TextId::Tie,
        Some(Ordering::Less) => TextId::YouLose,
        None if let Some(medal) = medal(session) => medal_name(medal),
        None if session.game.run().is_some_and(Run::is_won) => TextId::RunWon,
        None if session.game.stars() > 0 => TextId::LevelCleared,
        None => TextId::GameOver,
    }
}

/// How the score compares with what it was up against.
fn verdict(session: &Session, is_best: bool, services: &Services) -> String {
    let score = session.game.score();
    let profile = services.profile();
    let (text, number) = match (session.info.target, session.info.day) {
        _ if session.is_unranked() => (TextId::Unranked, 0),
        (Some(target), _) if score > target => (TextId::ChallengeWon, target),
        (Some(target), _) if score == target => (TextId::ChallengeTied, target),
        (Some(target), _) => (TextId::ChallengeLost, (target - score).saturating_add(1)),
        (_, Some(day)) => (TextId::BestScore, profile.daily_best(day)),
        _ if is_best => (TextId::NewBest, 0),
        _ => (TextId::BestScore, profile.best(&session.info.id)),
    };
    services.language().count(text, number)
}

/// A medal, or stars that light one by one, once the panel has come in.
pub fn paint_prize(brush: Brush, page: &Page, session: &Session, services: &Services) {
    let (Some(panel), Some(entrance)) = (page.panels.first(), page.entrance) else { return };
    let Session { info, game, .. } = session;
    let brush = brush.at(panel.centre().with_y(panel.min.y + 80.0));
    if let Some(medal) = medal(session) {
        paint_medal(brush.scaled(2.6 * overshoot(entrance - 1.0)), medal);
    } else if game.stars() > 0 && game.run().is_none() && info.medals.is_none() {
        paint_stars(
            brush.scaled(4.6),
            (entrance - 1.0).min(game.stars().into()),
            services.theme(Some(game)),
        );
    }
}

//! The results of a run: how far it got, what it held, and what it has opened.

use super::earnings::lay_out_news;
use super::publishing::{self, Extras};
use super::view::{Action, LAST_ROW, entrance};
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::{Ink, Medallion};
use crate::app::ui::picks::{describe_pick, how_to_open, pick_rows};
use crate::app::ui::score_list::name_daily;
use crate::game::Run;
use crate::physics::vec2;
use crate::stored::{Profile, RunProgress};
use crate::view::{ButtonStyle, TextId, night_name, with_commas};

/// `before` is the player's profile without this run.
pub fn lay_out(
    page: &mut PageBuilder<Action>,
    session: &Session,
    (heading, verdict): (TextId, &str),
    (before, extras): (&Profile, &Extras),
    age_ms: f64,
    services: &Services,
) {
    let Session { info, game, .. } = session;
    let Some(run) = game.run() else { return };
    let language = services.language();
    page.page.entrance = Some(entrance(age_ms));
    page.first_column(470.0);
    page.say(heading, 36, Ink::Plain);
    name_daily(page, info, services);
    let total = language.count(TextId::RunTotal, game.score());
    if run.left_ms == 0 && !run.is_won() {
        page.line(
            &language.count(TextId::Short, run.quota.saturating_sub(run.pot.score())),
            50,
            Ink::Gold,
        );
    } else {
        page.line(&with_commas(game.score()), 56, Ink::Gold);
    }
    if run.left_ms == 0 {
        let [score, quota] = [run.pot.score(), run.quota].map(with_commas);
        let blanks = [&night_name(run, language), score.as_str(), &quota];
        page.line(&language.fill(TextId::FellShort, &blanks), 22, Ink::Plain);
    }
    let verdict = if run.is_won() { verdict.to_owned() } else { format!("{total} · {verdict}") };
    page.line(&verdict, 23, Ink::Bright);
    let held: Vec<usize> = run.held.iter().map(|held| held.pick).collect();
    pick_rows(page, &held, &run.rules.picks, services);
    page.y += 8.0;
    let progress = services.run_progress(&info.id);
    if let Some(progress) = &progress {
        lay_out_progress(page, run, &before.run_progress(&info.id), progress, services);
    }
    page.split_panel(0.0);
    publishing::lay_out_lines(page, session, extras, services);
    lay_out_news(page, session, before, services);

    let harder = run.difficulty as u32 + 1;
    if run.is_won()
        && !info.is_challenge()
        && progress.is_some_and(|it| harder <= it.hardest(&run.rules))
    {
        let name = language.translate(&run.rules.difficulties[harder as usize].name);
        page.line(&language.fill(TextId::DifficultyOpen, &[name]), 24, Ink::Gold);
        page.row([(TextId::NextDifficulty, Action::Harder(harder))]);
    }
    page.y += 6.0;
    page.row([(TextId::PlayAgain, Action::Restart), (TextId::Collection, Action::Collection)]);
    page.page.buttons[0].style = ButtonStyle::Primary;
    publishing::lay_out_buttons(page, session, extras, services);
    if services.host.share_room() > 0 && services.can_fetch(&info.id) && game.score() > 0 {
        page.row([(TextId::ChallengeFriend, Action::Share)]);
    }
    page.row(LAST_ROW);
    page.panel(0.0);
    page.centre();
}

fn lay_out_progress(
    page: &mut PageBuilder<Action>,
    run: &Run,
    before: &RunProgress,
    now: &RunProgress,
    services: &Services,
) {
    let picks = &run.rules.picks;
    let is_new = |&index: &usize| now.is_open(&picks[index]) && !before.is_open(&picks[index]);
    let opened: Vec<usize> = (0..picks.len()).filter(is_new).collect();
    if let [only] = opened[..] {
        page.say(TextId::NewPicks, 26, Ink::Bright);
        describe_pick(page, only, picks, services);
    } else if !opened.is_empty() {
        page.say(TextId::NewPicks, 26, Ink::Bright);
        pick_rows(page, &opened, &run.rules.picks, services);
        let name = |&pick: &usize| services.language().translate(&picks[pick].name);
        page.paragraph(&opened.iter().map(name).collect::<Vec<_>>().join(" · "), 21, Ink::Plain);
    }
    if let Some((next, _)) = now.next_to_open(&run.rules)
        && let Some(how) = how_to_open(&picks[next], &run.rules, now, services)
    {
        let at = vec2(page.x - page.room / 2.0 + 32.0, page.y + 36.0);
        page.page.medallions.push(Medallion { is_locked: true, ..Medallion::new(next, at, 30.0) });
        page.indented(76.0, |page| {
            page.line(services.language().translate(&picks[next].name), 23, Ink::Faint);
            page.line(&how, 21, Ink::Faint);
        });
        page.y += 12.0;
    }
}

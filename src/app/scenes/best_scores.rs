//! Every game in progress, and the best score on every table that has one.

use super::leaderboard::LeaderboardScene;
use super::scores::ScoresScene;
use crate::app::open_request::OpenRequest;
use crate::app::saved_games::SavedGame;
use crate::app::scene::{Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Ink;
use crate::app::ui::score_list::date;
use crate::view::{TextId, with_commas};

const TOP: f64 = 130.0;

#[derive(Default)]
pub struct BestScoresScene {
    /// What each is called, and its key in storage.
    in_progress: Vec<(String, String)>,
}

pub enum Action {
    /// By its key in storage.
    Resume(String),
    /// By its table's id.
    List(String),
    Leaderboard(String),
}

fn describe(SavedGame { info, game, .. }: &SavedGame, services: &Services) -> String {
    let language = services.language();
    let name = language.translate(&game.table().name);
    let detail = match (info.day, info.target) {
        (Some(day), _) => format!("{} {}", language.say(TextId::Daily), date(day)),
        (_, Some(target)) => language.count(TextId::HudToBeat, target),
        _ if let Some(party) = &info.party => {
            language.count(TextId::Players, party.standings.len() as u64)
        }
        _ => with_commas(game.score()),
    };
    format!("{name} · {detail}")
}

impl Menu for BestScoresScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        let language = services.language();
        let profile = services.profile();
        page.heading(language.say(TextId::Scores));
        page.y = TOP;
        page.first_column(540.0);
        if !self.in_progress.is_empty() {
            page.say(TextId::InProgress, 36, Ink::Gold);
            for (label, key) in &self.in_progress {
                page.wide_button(label, Action::Resume(key.clone()));
            }
            page.panel(TOP);
            page.y += 44.0;
        }
        let games = &services.library.catalogue.games;
        for (index, game) in games.iter().enumerate() {
            if index == games.len().div_ceil(2) - usize::from(!self.in_progress.is_empty()) {
                page.second_column(TOP, 540.0);
            }
            let top = page.y;
            let played: Vec<&String> = game.ids().filter(|id| profile.best(id) > 0).collect();
            page.line(language.translate(&game.name), 36, Ink::Bright);
            if played.is_empty() {
                page.say(TextId::NoScores, 24, Ink::Faint);
                let first = game.ids().next().filter(|id| services.board(id, None).is_some());
                if let Some(id) = first {
                    page.wide_button(
                        language.say(TextId::Leaderboard),
                        Action::Leaderboard(id.clone()),
                    );
                }
            }
            for id in played {
                let best = language.count(TextId::BestScore, profile.best(id));
                let label = format!("{} · {best}", services.table_name(id));
                let bounds = page.wide_button(&label, Action::List(id.clone()));
                page.page.tables_shown.push((id.clone(), bounds));
            }
            page.panel(top);
            page.y += 44.0;
        }
        page.back_button();
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        match action {
            Action::Resume(key) => Transition::Open(OpenRequest::Saved(key)),
            Action::List(id) => Transition::push(ScoresScene::new(&id, services)),
            Action::Leaderboard(id) => Transition::push(LeaderboardScene::new(&id, None)),
        }
    }
}

impl Scene for BestScoresScene {
    fn on_enter(&mut self, services: &mut Services) {
        let games = services.saves.all_games();
        let entry =
            |saved: &SavedGame| Some((describe(saved, services), saved.slot.as_ref()?.key.clone()));
        self.in_progress = games.iter().filter_map(entry).collect();
    }

    fn music<'a>(&'a self, services: &'a Services) -> Music<'a> {
        Music::of_menus(services)
    }
}

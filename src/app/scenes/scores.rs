//! A table's ten best scores, and its replays.

use super::challenge::watch;
use super::leaderboard::{LeaderboardScene, board_buttons};
use crate::app::saves::{ReplaySlot, score_of};
use crate::app::scene::{Menu, Scene, Transition};
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Ink;
use crate::app::ui::score_list::{ListStyle, ask_name, list_scores, name_label};
use crate::stored::Score;
use crate::view::TextId;

const TOP: f64 = 160.0;

pub struct ScoresScene {
    id: String,
    table_name: String,
    /// That of the game which it was opened from.
    current: Option<Score>,
    /// Those that storage has.
    replays: Vec<(TextId, ReplaySlot)>,
}

pub enum Action {
    Watch(ReplaySlot),
    Name,
    Leaderboard,
    Friends,
}

impl ScoresScene {
    pub fn new(id: &str, services: &mut Services) -> Self {
        let mut replays =
            vec![(TextId::WatchBest, ReplaySlot::Best), (TextId::WatchLast, ReplaySlot::Last)];
        replays.retain(|&(_, slot)| services.saves.load_replay(slot, id).is_some());
        let table_name = services.table_name(id).to_owned();
        Self { id: id.to_owned(), table_name, current: None, replays }
    }

    pub fn of_session(Session { info, game, .. }: &Session, services: &mut Services) -> Self {
        Self {
            table_name: services.language().translate(&game.table().name).to_owned(),
            current: Some(score_of(info, game)),
            ..Self::new(&info.id, services)
        }
    }
}

impl Menu for ScoresScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        page.heading(services.language().say(TextId::Scores));
        page.y = TOP;
        page.first_column(530.0);
        page.line(&self.table_name, 36, Ink::Bright);
        page.y += 12.0;
        if services.profile().scores(&self.id).is_empty() {
            page.say(TextId::NoScores, 28, Ink::Plain);
        }
        list_scores(page, &self.id, self.current.as_ref(), ListStyle::Whole, services);
        page.panel(TOP);
        page.y += 24.0;
        page.second_column(TOP, 530.0);
        page.row(board_buttons(&self.id, None, [Action::Leaderboard, Action::Friends], services));
        for &(text, slot) in &self.replays {
            page.row([(text, Action::Watch(slot))]);
        }
        page.room = 420.0;
        page.wide_button(&name_label(services), Action::Name);
        page.back_button();
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        match action {
            Action::Watch(slot) => {
                if let Some(replay) = services.saves.load_replay(slot, &self.id) {
                    return watch(&self.id, replay);
                }
            }
            Action::Name => ask_name(services),
            Action::Leaderboard => return Transition::push(LeaderboardScene::new(&self.id, None)),
            Action::Friends => services.host.show_friends(&self.id),
        }
        Transition::Stay
    }
}

impl Scene for ScoresScene {}

//! Before a run: its difficulty, the run that is under way, and the way to the collection.

use std::sync::Arc;

use super::collection::CollectionScene;
use crate::app::open_request::OpenRequest;
use crate::app::scene::{Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::{Ink, Page};
use crate::app::ui::pictures::paint_table_picture;
use crate::graphics::Path;
use crate::physics::vec2;
use crate::stored::GameInfo;
use crate::table::RunRules;
use crate::view::{Bounds, Brush, ButtonStyle, TextId, night_name};

const DIFFICULTY_ROW: f64 = 74.0;

pub struct LobbyScene {
    id: String,
    rules: Arc<RunRules>,
    /// The night that a saved run is at.
    under_way: Option<String>,
}

pub enum Action {
    Resume,
    Start,
    Difficulty(u32),
    Collection,
}

impl LobbyScene {
    /// There is none for a table that is no run, or until the player has played a night of it.
    pub fn new(id: &str, services: &Services) -> Option<Self> {
        let rules = services.library.get(id)?.0.run_rules()?.clone();
        let has_played = services.run_progress(id)?.nights > 0;
        has_played.then(|| Self { id: id.to_owned(), rules, under_way: None })
    }

    fn lay_out_difficulties(&self, page: &mut PageBuilder<Action>, services: &Services) {
        let language = services.language();
        let hardest = services.run_progress(&self.id).map_or(0, |it| it.hardest(&self.rules));
        let chosen = services.settings().difficulty.min(hardest);
        for (level, difficulty) in (0..).zip(&self.rules.difficulties) {
            let name = language.translate(&difficulty.name);
            let centre = vec2(page.x, page.y + DIFFICULTY_ROW / 2.0);
            if level <= hardest {
                let label = if level == chosen { format!("● {name}") } else { name.to_owned() };
                let bounds = Bounds::around(centre, vec2(420.0, 64.0));
                page.button(bounds, ButtonStyle::Plain, &label, Action::Difficulty(level));
                page.y += DIFFICULTY_ROW;
            } else if level == hardest + 1 {
                page.line(&language.fill(TextId::WinToOpen, &[name]), 22, Ink::Faint);
            }
            if level == chosen {
                page.paragraph(language.translate(&difficulty.text), 22, Ink::Bright);
            }
        }
    }
}

impl Menu for LobbyScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        page.first_column(470.0);
        let size = vec2(page.room, if page.is_wide() { 150.0 } else { 300.0 });
        page.page.drawings.push(Bounds::around(vec2(page.x, size.y / 2.0), size));
        page.y = size.y + 8.0;
        if let Some(night) = &self.under_way {
            page.line(night, 24, Ink::Bright);
            page.row([(TextId::Resume, Action::Resume)]);
        }
        page.row([(TextId::NewRun, Action::Start)]);
        page.row([(TextId::Collection, Action::Collection)]);
        page.panel(0.0);
        if !self.rules.difficulties.is_empty() {
            page.y += 50.0;
            page.second_column(0.0, 470.0);
            let top = page.y;
            page.say(TextId::Difficulty, 30, Ink::Gold);
            self.lay_out_difficulties(page, services);
            page.panel(top);
        }
        page.centre();
        page.heading(services.table_name(&self.id));
        page.back_button();
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        match action {
            Action::Resume => Transition::Open(OpenRequest::Table(self.id.clone())),
            Action::Start => Transition::Open(OpenRequest::NewGame(self.id.clone())),
            Action::Difficulty(level) => {
                services.change_settings(|settings| settings.difficulty = level);
                Transition::Stay
            }
            Action::Collection => {
                Transition::push(CollectionScene::new(&self.id, &self.rules, services))
            }
        }
    }
}

impl Scene for LobbyScene {
    fn on_enter(&mut self, services: &mut Services) {
        let saved = services.saves.find_game(&GameInfo::for_table(&self.id), None);
        self.under_way =
            saved.and_then(|saved| Some(night_name(saved.game.run()?, services.language())));
    }

    fn music<'a>(&'a self, services: &'a Services) -> Music<'a> {
        Music::of_menus(services)
    }

    fn paint_pictures(&self, brush: Brush, page: &Page, _: f64, services: &Services) {
        for &frame in &page.drawings {
            paint_table_picture(brush, 0, &self.id, frame, services);
            brush.stroke(&Path::rect(frame.min, frame.max), services.theme(None).trim, 2.0);
        }
    }
}

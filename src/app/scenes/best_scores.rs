//! The best score on every table that has one. Each leads to that table's list.

use super::scores::ScoresScene;
use crate::app::scene::{Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::{PageBuilder, ROW};
use crate::app::ui::page::Ink;
use crate::physics::vec2;
use crate::view::{Bounds, ButtonStyle, TextId, with_commas};

const TOP: f64 = 120.0;

pub struct BestScoresScene;

impl Menu for BestScoresScene {
    /// The id of a table.
    type Action = String;

    fn lay_out(&self, page: &mut PageBuilder<String>, services: &Services) {
        let language = services.language();
        let profile = services.profile();
        page.heading(language.say(TextId::Scores));
        page.y = TOP;
        for game in &services.library.catalogue.games {
            let played: Vec<&String> = game.ids().filter(|id| profile.best(id) > 0).collect();
            page.line(language.translate(&game.name), 36, Ink::Bright);
            if played.is_empty() {
                page.say(TextId::NoScores, 24, Ink::Faint);
            }
            for id in played {
                let bounds =
                    Bounds::around(services.layout.centred(page.y + ROW / 2.0), vec2(540.0, 76.0));
                let label =
                    format!("{} · {}", services.table_name(id), with_commas(profile.best(id)));
                page.button(bounds, ButtonStyle::Plain, &label, id.clone());
                page.page.tables_shown.push((id.clone(), bounds));
                page.y += ROW;
            }
            page.y += 30.0;
        }
        page.back_button();
    }

    fn act(&mut self, id: String, services: &mut Services) -> Transition {
        Transition::push(ScoresScene::new(&id, services))
    }
}

impl Scene for BestScoresScene {
    fn music<'a>(&'a self, services: &'a Services) -> Music<'a> {
        Music::of_menus(services)
    }
}

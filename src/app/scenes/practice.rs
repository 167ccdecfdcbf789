//! Practice: a game with Threads on any of a listing's tables, or a lesson.

use super::lesson::{LessonScene, lesson_texts};
use crate::app::open_request::OpenRequest;
use crate::app::scene::{Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Ink;
use crate::physics::vec2;
use crate::practice::Lesson;
use crate::view::{Bounds, ButtonStyle, TextId};

const TOP: f64 = 132.0;
const ROOM: f64 = 540.0;
const ROW: f64 = 82.0;

pub struct PracticeScene {
    /// Its place in games.json.
    pub game: usize,
}

pub enum Action {
    Table(String),
    Lesson(Lesson),
}

/// Two buttons to a row.
fn lay_out_pairs(page: &mut PageBuilder<Action>, choices: Vec<(String, Action)>) {
    let rows = choices.len().div_ceil(2) as f64;
    let width = page.room / 2.0;
    for (index, (label, action)) in choices.into_iter().enumerate() {
        let place = vec2((index % 2) as f64 - 0.5, (index / 2) as f64 + 0.5);
        let centre = vec2(page.x, page.y) + place * vec2(width, ROW);
        let bounds = Bounds::around(centre, vec2(width - 12.0, ROW - 12.0));
        page.button(bounds, ButtonStyle::Plain, &label, action);
    }
    page.y += rows * ROW;
}

impl Menu for PracticeScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        let language = services.language();
        page.heading(language.say(TextId::Practice));
        page.y = TOP;
        page.first_column(ROOM);
        page.say(TextId::Threads, 34, Ink::Gold);
        page.paragraph(language.say(TextId::ThreadsAbout), 22, Ink::Plain);
        page.y += 10.0;
        let tables = services.library.catalogue.games[self.game].tables.iter();
        let named = |id: &String| (services.table_name(id).to_owned(), Action::Table(id.clone()));
        lay_out_pairs(page, tables.map(named).collect());
        page.panel(TOP);

        page.y += 50.0;
        page.second_column(TOP, ROOM);
        let top = page.y;
        page.say(TextId::Lessons, 34, Ink::Gold);
        let lessons = Lesson::ALL.map(|lesson| {
            let mark = if services.profile().lessons & lesson.bit() == 0 { "" } else { "★ " };
            (format!("{mark}{}", language.say(lesson_texts(lesson).0)), Action::Lesson(lesson))
        });
        lay_out_pairs(page, lessons.into());
        page.panel(top);
        page.back_button();
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        match action {
            Action::Table(id) => Transition::Open(OpenRequest::Practice(id)),
            Action::Lesson(lesson) => {
                let id = &services.library.catalogue.games[self.game].cover;
                LessonScene::new(lesson, id, services).map_or(Transition::Stay, Transition::push)
            }
        }
    }
}

impl Scene for PracticeScene {
    fn music<'a>(&'a self, services: &'a Services) -> Music<'a> {
        Music::of_menus(services)
    }
}

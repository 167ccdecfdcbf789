//! The publisher's notice, at start-up: health advice, an age rating, a licence number.

use crate::app::scene::{Menu, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Ink;
use crate::view::TextId;

pub struct NoticeScene;

impl Menu for NoticeScene {
    type Action = ();

    /// The first line is the heading.
    fn lay_out(&self, page: &mut PageBuilder<()>, services: &Services) {
        let lines = &services.library.catalogue.notice;
        page.room = 580.0;
        for (row, words) in lines.iter().enumerate() {
            let (largest, ink) = if row == 0 { (42, Ink::Gold) } else { (30, Ink::Plain) };
            let size = (520 / lines.len() as u32).clamp(12, largest);
            page.line(services.language().translate(words), size, ink);
        }
        page.y += 50.0;
        page.row([(TextId::Onward, ())]);
        page.centre();
    }

    fn act(&mut self, (): (), _: &mut Services) -> Transition {
        Transition::Pop
    }
}

impl Scene for NoticeScene {}

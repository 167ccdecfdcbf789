//! Says why something could not be opened.

use crate::app::scene::{Menu, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Ink;
use crate::view::TextId;

/// In characters.
const MAX_DETAIL: usize = 400;

pub struct MessageScene {
    reason: TextId,
    detail: String,
}

impl MessageScene {
    pub fn new(reason: TextId, detail: &str) -> Self {
        Self { reason, detail: detail.chars().take(MAX_DETAIL).collect() }
    }
}

impl Menu for MessageScene {
    type Action = ();

    fn lay_out(&self, page: &mut PageBuilder<()>, services: &Services) {
        page.room = 510.0;
        page.paragraph(services.language().say(self.reason), 30, Ink::Plain);
        page.paragraph(&self.detail, 22, Ink::Faint);
        page.row([(TextId::Onward, ())]);
        page.panel(0.0);
        page.centre_on(services.layout.content().centre().y);
    }

    fn act(&mut self, (): (), _: &mut Services) -> Transition {
        Transition::Pop
    }
}

impl Scene for MessageScene {}

//! Says why something could not be opened.

use crate::app::open_request::OpenRequest;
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
    /// What may open at another try.
    retry: Option<OpenRequest>,
}

pub enum Action {
    Retry,
    Close,
}

impl MessageScene {
    pub fn new(reason: TextId, detail: &str) -> Self {
        Self { reason, detail: detail.chars().take(MAX_DETAIL).collect(), retry: None }
    }

    pub fn with_retry(self, request: OpenRequest) -> Self {
        Self { retry: Some(request), ..self }
    }
}

impl Menu for MessageScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        page.room = 510.0;
        page.paragraph(services.language().say(self.reason), 30, Ink::Plain);
        page.paragraph(&self.detail, 22, Ink::Faint);
        if self.retry.is_some() {
            page.row([(TextId::Retry, Action::Retry)]);
            page.row([(TextId::Back, Action::Close)]);
        } else {
            page.row([(TextId::Onward, Action::Close)]);
        }
        page.panel(0.0);
        page.centre();
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Transition {
        match (action, self.retry.take()) {
            (Action::Retry, Some(request)) => Transition::Replace(request),
            _ => Transition::Pop,
        }
    }
}

impl Scene for MessageScene {}

//! A table as it starts, with nothing to press. The editor shows it beside its board.

use crate::app::scene::{Menu, Scene, Transition};
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::PageBuilder;
use crate::view::{Brush, ScoreTarget};

pub struct PreviewScene(pub Session);

impl Menu for PreviewScene {
    type Action = ();

    fn lay_out(&self, page: &mut PageBuilder<()>, _: &Services) {
        page.hide_mute_button();
    }

    fn act(&mut self, (): (), _: &mut Services) -> Transition {
        Transition::Stay
    }
}

impl Scene for PreviewScene {
    fn session(&self) -> Option<&Session> {
        Some(&self.0)
    }

    fn paint_display(&self, brush: Brush, services: &Services) {
        self.0.paint_display(brush, &services.layout, ScoreTarget::None);
    }

    fn back(&mut self, _: &mut Services) -> Transition {
        Transition::Stay
    }
}

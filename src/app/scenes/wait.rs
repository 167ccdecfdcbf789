//! What is between one game and the next, until the publisher has given its seed.

use crate::app::scene::{Menu, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;

pub struct WaitScene;

impl Menu for WaitScene {
    type Action = ();

    fn lay_out(&self, page: &mut PageBuilder<()>, _: &Services) {
        page.back_button();
    }

    fn act(&mut self, (): (), _: &mut Services) -> Transition {
        Transition::Stay
    }
}

impl Scene for WaitScene {}

//! A few words over any screen, for a while.

use super::services::Services;
use super::ui::builder::PageBuilder;
use super::ui::page::{Ink, Page};
use crate::view::TextId;

const SHOWN_MS: f64 = 5000.0;
const TOP: f64 = 150.0;

#[derive(Default)]
pub struct Toasts {
    current: Option<TextId>,
    left_ms: f64,
}

impl Toasts {
    pub fn show(&mut self, text: TextId) {
        self.current = Some(text);
        self.left_ms = SHOWN_MS;
    }

    pub fn current(&self) -> Option<TextId> {
        self.current
    }

    /// With none up, it shows what `next` has waiting. Returns whether one came or went.
    pub fn advance(&mut self, dt_ms: f64, next: impl FnOnce() -> Option<TextId>) -> bool {
        let before = self.current;
        if self.left_ms > 0.0 {
            self.left_ms -= dt_ms;
        } else if let Some(text) = next() {
            self.show(text);
        } else {
            self.current = None;
        }
        self.current != before
    }
}

pub fn page(text: TextId, services: &Services) -> Page {
    let mut page = PageBuilder::<()>::new(services);
    page.hide_mute_button();
    page.y = TOP;
    page.room = 550.0;
    page.paragraph(services.language().say(text), 25, Ink::Plain);
    page.panel(TOP);
    page.into_page()
}

//! Lays out toasts, where they cover the least of the page beneath.

use super::builder::PageBuilder;
use super::page::{Ink, Page};
use crate::app::services::Services;

/// The heights to try, the best first.
const TOPS: [f64; 2] = [150.0, 270.0];

pub fn lay_out(toasts: &[&str], beneath: &Page, services: &Services) -> Page {
    let covered = |toast: &Page| {
        let is_covered = |bounds| toast.panels[0].overlap(bounds).is_some();
        beneath.buttons.iter().filter(|button| is_covered(button.bounds)).count()
    };
    let [high, low] = TOPS.map(|top| lay_out_at(top, toasts, services));
    if covered(&low) < covered(&high) { low } else { high }
}

fn lay_out_at(top: f64, toasts: &[&str], services: &Services) -> Page {
    let mut page = PageBuilder::<()>::new(services);
    page.hide_mute_button();
    page.y = top;
    page.room = 550.0;
    for words in toasts {
        page.paragraph(words, 25, Ink::Plain);
    }
    page.panel(top);
    page.into_page()
}

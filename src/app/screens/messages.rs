//! Screens that have something to say: the publisher's notice, a challenge, an error, and a toast.

use super::{Action, App, Ink, MIDDLE, Page};
use crate::format::Path;
use crate::physics::vec2;
use crate::view::{Bounds, Brush, Word, grouped, paint_panel, paint_thumbnail};

/// The height of the picture of a challenge's table.
const PICTURE: f64 = 280.0;

impl App {
    /// Health advice, an age rating, a licence number. The first line is the heading.
    pub(super) fn lay_out_notice(&self, page: &mut Page) {
        let lines = &self.library.catalogue.notice;
        page.room = 580.0;
        for (row, words) in lines.iter().enumerate() {
            let size = (520 / lines.len() as u32).clamp(12, if row == 0 { 42 } else { 30 });
            page.line(
                page.language.translate(words),
                size,
                if row == 0 { Ink::Gilt } else { Ink::Plain },
            );
        }
        page.y += 50.0;
        page.row(&[(Word::Onward, Action::Begin)]);
        page.centre_on(568.0);
    }

    pub(super) fn lay_out_offer(&self, page: &mut Page) {
        let Some(offer) = &self.offer else { return };
        page.say(Word::Challenge, 48, Ink::Gilt);
        page.y += PICTURE + 24.0;
        page.line(page.language.translate(&offer.replay.table.name), 34, Ink::Plain);
        page.say(Word::ScoreToBeat, 24, Ink::Bright);
        page.line(&grouped(offer.replay.claim.score), 64, Ink::Gilt);
        if offer.is_slower {
            page.say(Word::SetSlower, 24, Ink::Faint);
        }
        let is_watchable = offer.replay.check_physics().is_ok();
        if offer.has_recording && !is_watchable {
            page.paragraph(page.language.say(Word::OtherPhysics), 23, Ink::Plain);
        }
        page.row(&[(Word::Play, Action::Accept)]);
        let choices = [(Word::Watch, Action::WatchOffer), (Word::Back, Action::Back)];
        page.row(&choices[usize::from(!(offer.has_recording && is_watchable))..]);
        page.panel(0.0);
        page.centre_on(600.0);
    }

    pub(super) fn paint_offered_table(&self, brush: Brush, page: &Page) {
        let (Some(offer), Some(panel)) = (&self.offer, page.panels.first()) else { return };
        let frame =
            Bounds::around(vec2(MIDDLE, panel.min.y + 106.0 + PICTURE / 2.0), vec2(420.0, PICTURE));
        paint_thumbnail(brush, u32::MAX, &offer.replay.table, frame);
        brush.stroke(&Path::rect(frame.min, frame.max), self.theme().trim, 2.5);
    }

    pub(super) fn lay_out_message(&self, page: &mut Page) {
        let (word, detail) = &self.message;
        page.room = 510.0;
        page.paragraph(page.language.say(*word), 30, Ink::Plain);
        page.paragraph(&detail.chars().take(400).collect::<String>(), 22, Ink::Faint);
        page.row(&[(Word::Onward, Action::Back)]);
        page.panel(0.0);
        page.centre_on(568.0);
    }

    pub(super) fn paint_toast(&self, brush: Brush) {
        let waiting = self.wish.as_ref().map(|_| Word::Loading);
        let Some(word) = self.toast.map(|(word, _)| word).or(waiting) else { return };
        let mut page = Page::new(&self.style.language);
        (page.y, page.room) = (150.0, 550.0);
        page.paragraph(page.language.say(word), 25, Ink::Plain);
        page.panel(150.0);
        page.panels.iter().for_each(|&bounds| paint_panel(brush, bounds, self.theme()));
        page.lines.iter().for_each(|line| line.paint(brush, self.theme()));
    }
}

//! A table's ten best scores.

use super::{Action, App, Ink, MIDDLE, Page};
use crate::app::keeping::Reel;
use crate::view::{Align, Word, grouped};

impl App {
    pub(super) fn lay_out_scores(&self, page: &mut Page, has_last: bool, has_best: bool) {
        let Some(session) = &self.session else { return };
        self.heading(page, page.language.say(Word::Scores));
        (page.y, page.room) = (160.0, 530.0);
        page.line(page.language.translate(&session.game.table().name), 36, Ink::Bright);
        page.y += 12.0;
        if self.profile.scores(&session.ticket.id).is_empty() {
            page.say(Word::NoScores, 28, Ink::Plain);
        }
        self.list_scores(page, 10, 32);
        page.panel(160.0);
        page.y += 24.0;
        for (is_there, word, reel) in
            [(has_best, Word::WatchBest, Reel::Best), (has_last, Word::WatchLast, Reel::Last)]
        {
            if is_there {
                page.row(&[(word, Action::Watch(reel))]);
            }
        }
        self.back_button(page);
    }

    /// The best so many, with the game on the screen picked out.
    pub(super) fn list_scores(&self, page: &mut Page, most: usize, size: u32) {
        let Some(session) = &self.session else { return };
        let (half, pitch) = (page.room / 2.0 - 14.0, 1.6 * f64::from(size));
        for (place, score) in (1_u32..).zip(self.profile.scores(&session.ticket.id)).take(most) {
            let ink = if score.is_same_game(&session.score()) { Ink::Bright } else { Ink::Plain };
            let marker = if ink == Ink::Bright { " ◂" } else { "" };
            let mark = if score.slower { page.language.say(Word::Slower) } else { "" };
            page.y += pitch / 2.0;
            page.put(&format!("{place}.  {}{marker}", grouped(score.score)), size, ink).from(
                MIDDLE - half,
                Align::Left,
                1.15 * half,
            );
            page.put(
                &format!("{mark}  {}", date(self.day_of(score.started))),
                size * 3 / 4,
                Ink::Faint,
            )
            .from(MIDDLE + half, Align::Right, 0.8 * half);
            page.y += pitch / 2.0;
        }
    }
}

/// Days since 1970 as 2026-12-25.
fn date(mut day: u32) -> String {
    let (mut year, mut month) = (1970_u32, 1_u32);
    loop {
        let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
        let length = match month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if day < length {
            return format!("{year}-{month:02}-{:02}", day + 1);
        }
        (day, year, month) = (day - length, year + month / 12, month % 12 + 1);
    }
}

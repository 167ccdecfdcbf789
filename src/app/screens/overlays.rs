//! What comes up over a game: the pause, the countdown and the results.

use super::{Action, App, Ink, MIDDLE, Page, Screen, paint_stars};
use crate::app::keeping::Reel;
use crate::app::menu::COUNT_MS;
use crate::physics::vec2;
use crate::view::{Brush, Text, Word, ease_out, gilt, grouped, guess_width};

/// The height that a win's stars take.
const STARS: f64 = 110.0;

impl App {
    pub(super) fn lay_out_pause(&self, page: &mut Page) {
        page.say(Word::Paused, 52, Ink::Gilt);
        page.y += 10.0;
        page.row(&[(Word::Resume, Action::Resume)]);
        page.row(&[(Word::Restart, Action::Restart), (Word::Scores, Action::Scores)]);
        page.row(&[(Word::Settings, Action::Visit(Screen::Settings)), (Word::Menu, Action::Back)]);
        page.panel(0.0);

        if let Some(table) = self.game().map(|game| game.table()) {
            let (language, top) = (page.language, page.y + 56.0);
            (page.y, page.room) = (top, 560.0);
            page.line(language.translate(&table.name), 28, Ink::Bright);
            let tip =
                Some(&table.rules.tip).filter(|tip| table.rules.card.is_empty() && !tip.is_empty());
            let lines =
                table.rules.card.iter().take(8).chain(tip).map(|words| language.translate(words));
            // One size for all, at which the longest fits.
            let fits = |size: &u32| lines.clone().all(|line| guess_width(line, *size) <= page.room);
            let size = (21..=24).rev().find(fits).unwrap_or(21);
            lines.for_each(|line| page.line(line, size, Ink::Plain));
            page.panel(top);
        }
        page.centre_on(620.0);
    }

    pub(super) fn lay_out_results(&self, page: &mut Page, is_best: bool) {
        let Some(session) = &self.session else { return };
        let (ticket, score, language) = (&session.ticket, session.game.score(), page.language);
        let is_won = session.game.stars() > 0;
        page.y = if is_won { STARS } else { 0.0 };
        page.say(if is_won { Word::LevelCleared } else { Word::GameOver }, 36, Ink::Plain);
        page.line(&grouped(score), 72, Ink::Gilt);
        let (verdict, number) = match ticket.target {
            Some(target) if score > target => (Word::ChallengeWon, target),
            Some(target) => (Word::ChallengeLost, target + 1 - score),
            None if ticket.day.is_some() => (Word::DailyBest, self.profile.daily.score),
            None if is_best => (Word::NewBest, 0),
            None => (Word::BestScore, self.profile.best(&ticket.id)),
        };
        page.line(&language.count(verdict, number), 30, Ink::Bright);
        page.y += 14.0;
        self.list_scores(page, 3, 24);
        page.y += 14.0;

        if let Some(next) =
            self.library.level_after(&ticket.id).filter(|_| is_won && !ticket.is_set())
        {
            page.row(&[(Word::NextLevel, Action::Open(next.clone()))]);
        }
        page.row(&[(Word::PlayAgain, Action::Restart)]);
        if self.host.share_room() > 0 && self.can_fetch(&ticket.id) && score > 0 {
            page.row(&[(Word::ChallengeFriend, Action::Share)]);
        }
        page.row(&[
            (Word::Watch, Action::Watch(Reel::Last)),
            (Word::Scores, Action::Scores),
            (Word::Menu, Action::Back),
        ]);
        page.panel(0.0);
        page.centre_on(620.0);
    }

    pub(super) fn paint_earned_stars(&self, brush: Brush, page: &Page) {
        if let (Some(panel), Some(stars @ 1..)) =
            (page.panels.first(), self.game().map(|game| game.stars()))
        {
            let earned = (self.menu.entry() - 1.0).min(stars.into());
            paint_stars(
                brush.at(vec2(MIDDLE, panel.min.y + 80.0)).scaled(4.6),
                earned,
                self.theme(),
            );
        }
    }

    pub(super) fn paint_countdown(&self, brush: Brush) {
        let (counts, theme) = (self.menu.age_ms / COUNT_MS, self.theme());
        let number = ["3", "2", "1"][(counts as usize).min(2)];
        let swell =
            if self.style.is_calm { 1.0 } else { 1.4 - 0.4 * ease_out(counts.fract() * 3.0) };
        // Clear of the flippers and of the ball, which the player is looking for.
        let is_ball_high = self.game().is_some_and(|game| {
            game.player_balls().any(|ball| ball.position.y < 0.45 * game.table().size.y)
        });
        let brush = brush.at(vec2(MIDDLE, if is_ball_high { 700.0 } else { 330.0 }));
        brush.faded(0.7).disc(96.0, theme.background);
        brush.ring(96.0, theme.trim, 3.0);
        brush.scaled(swell).text(&Text::new(number, 130, gilt(theme, 130)));
    }
}

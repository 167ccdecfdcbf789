//! The attract mode: after the home screen has been left alone, a bot plays a table for a while.

use std::sync::Arc;

use super::App;
use super::menu::Screen;
use super::session::{Session, Ticket};
use crate::bots::{Bot, GLANCE_MS, Skill};
use crate::game::{Game, Phase};
use crate::physics::vec2;
use crate::view::{Brush, Stage, Style, Text, Word, gilt};

/// How long the home screen is left alone first, and how long the show lasts, in ms.
const IDLE_MS: f64 = 15_000.0;
const SHOW_MS: u32 = 40_000;

#[derive(Debug)]
pub struct Attract {
    pub session: Session,
    bot: Bot,
    owed_ms: f64,
}

impl Attract {
    pub fn new(id: &str, game: Game, seed: u32) -> Self {
        Self {
            session: Session::new(Ticket::for_table(id), game),
            bot: Bot::new(Skill::Average, Arc::default(), seed),
            owed_ms: 0.0,
        }
    }

    /// Returns whether the show goes on.
    pub fn advance(&mut self, dt_ms: f64, style: &Style) -> bool {
        let Self { session, bot, owed_ms } = self;
        let mut left_ms = dt_ms;
        while left_ms > 0.0 {
            if *owed_ms <= 0.0 {
                bot.act(&mut session.game);
                *owed_ms = GLANCE_MS.into();
            }
            let slice = left_ms.min(*owed_ms);
            session.advance(slice, style, &mut |_, _, _| {});
            (left_ms, *owed_ms) = (left_ms - slice, *owed_ms - slice);
        }
        session.game.time_ms() < SHOW_MS && session.game.phase() != Phase::GameOver
    }

    pub fn paint(&self, brush: Brush, stage: &Stage) {
        let (style, theme) =
            (brush.style(), brush.style().colours(&self.session.game.table().theme));
        self.session.paint(brush, stage, 0);
        let invitation = Text::new(style.language.say(Word::TapToPlay), 44, gilt(theme, 44))
            .outlined(theme.background);
        brush.at(vec2(Stage::DESIGN.x / 2.0, 1090.0)).text(&invitation);
    }
}

impl App {
    /// The show runs once for each visit to the home screen, which then stays still.
    pub(super) fn advance_attract(&mut self, dt_ms: f64) {
        let is_welcome = !self.style.is_calm && self.menu.focus.is_none();
        if is_welcome
            && self.menu.screen == Screen::Home
            && self.menu.is_about_to_be(IDLE_MS, dt_ms)
        {
            let (id, seed) = (
                self.library.catalogue.games.first().map(|shelf| &shelf.cover),
                self.host.fresh_seed(),
            );
            let game = id
                .and_then(|id| self.library.get(id))
                .map(|(table, tuning)| Game::new(table.clone(), tuning, seed));
            self.attract = id.zip(game).map(|(id, game)| Attract::new(id, game, seed));
            self.are_sprites_stale = true;
        }
        if let Some(attract) = &mut self.attract {
            self.is_stale = true;
            if !attract.advance(dt_ms, &self.style) {
                self.end_attract();
            }
        }
    }

    /// Returns whether there was a show to end.
    pub(super) fn end_attract(&mut self) -> bool {
        let was_on = self.attract.take().is_some();
        self.is_stale |= was_on;
        self.are_sprites_stale |= was_on;
        was_on
    }
}

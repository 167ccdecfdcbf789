//! A silent game that a bot plays, for the home screen and the attract mode.

use std::sync::Arc;

use super::services::Services;
use super::session::Session;
use crate::bots::{Bot, GLANCE_MS, Skill};
use crate::game::Game;
use crate::stored::GameInfo;

pub struct Autoplay {
    pub session: Session,
    bot: Bot,
    /// Until the bot next acts.
    wait_ms: f64,
}

impl Autoplay {
    /// On the first game's cover. `None` if that table has not arrived.
    pub fn new(services: &Services) -> Option<Self> {
        let id = &services.library.catalogue.games.first()?.cover;
        let (table, tuning) = services.library.get(id)?;
        let seed = services.host.fresh_seed();
        Some(Self {
            session: Session::new(GameInfo::for_table(id), Game::new(table.clone(), tuning, seed)),
            bot: Bot::new(Skill::Average, Arc::default(), seed),
            wait_ms: 0.0,
        })
    }

    pub fn advance(&mut self, dt_ms: f64, services: &Services) {
        let mut left_ms = dt_ms;
        while left_ms > 0.0 {
            if self.wait_ms <= 0.0 {
                self.bot.act(&mut self.session.game);
                self.wait_ms = GLANCE_MS.into();
            }
            let slice_ms = left_ms.min(self.wait_ms);
            self.session.game.tick(slice_ms);
            left_ms -= slice_ms;
            self.wait_ms -= slice_ms;
        }
        self.session.animate(dt_ms, &services.style, &mut |_, _| {});
    }
}

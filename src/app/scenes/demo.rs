//! The attract mode: after the home screen has been left alone, a bot plays a table for a while.

use std::sync::Arc;

use crate::app::open_request::OpenRequest;
use crate::app::scene::{Listener, Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::PageBuilder;
use crate::bots::{Bot, GLANCE_MS, Skill};
use crate::game::{Game, Phase};
use crate::stored::GameInfo;
use crate::view::{Brush, ButtonStyle, ScoreTarget, Text, TextId, gold_gradient};

const LENGTH_MS: u32 = 40_000;

pub struct DemoScene {
    session: Session,
    bot: Bot,
    /// Until the bot next acts.
    wait_ms: f64,
}

impl DemoScene {
    /// `None` if its table has not arrived.
    pub fn new(services: &Services) -> Option<Self> {
        let id = &services.library.catalogue.games.first()?.cover;
        let (table, tuning) = services.library.get(id)?;
        let seed = services.host.fresh_seed();
        let game = Game::new(table.clone(), tuning, seed);
        Some(Self {
            session: Session::new(GameInfo::for_table(id), game),
            bot: Bot::new(Skill::Average, Arc::default(), seed),
            wait_ms: 0.0,
        })
    }
}

impl Menu for DemoScene {
    type Action = ();

    /// The whole screen is one button.
    fn lay_out(&self, page: &mut PageBuilder<()>, services: &Services) {
        let label = services.language().say(TextId::TapToPlay);
        page.button(services.layout.content(), ButtonStyle::Card, label, ());
        page.hide_mute_button();
    }

    fn act(&mut self, (): (), services: &mut Services) -> Transition {
        let id = &self.session.info.id;
        if services.library.is_unlocked(id, services.profile()) {
            Transition::Replace(OpenRequest::Table(id.clone()))
        } else {
            Transition::Pop
        }
    }
}

impl Scene for DemoScene {
    fn advance(&mut self, dt_ms: f64, services: &mut Services, _: Listener) -> Option<Transition> {
        let mut left_ms = dt_ms;
        while left_ms > 0.0 {
            if self.wait_ms <= 0.0 {
                self.bot.act(&mut self.session.game);
                self.wait_ms = GLANCE_MS.into();
            }
            let slice_ms = left_ms.min(self.wait_ms);
            self.session.game.tick(slice_ms);
            self.session.animate(slice_ms, &services.style, |_, _, _| {});
            left_ms -= slice_ms;
            self.wait_ms -= slice_ms;
        }
        let game = &self.session.game;
        (game.time_ms() >= LENGTH_MS || game.phase() == Phase::GameOver).then_some(Transition::Pop)
    }

    fn is_animating(&self) -> bool {
        true
    }

    fn is_screensaver(&self) -> bool {
        true
    }

    fn music<'a>(&'a self, services: &'a Services) -> Music<'a> {
        Music::of_menus(services)
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn paint_background(&self, brush: Brush, services: &Services) {
        self.session.paint(brush, &services.layout, ScoreTarget::None);
        let theme = services.theme(Some(&self.session.game));
        let invitation =
            Text::new(services.language().say(TextId::TapToPlay), 44, gold_gradient(theme, 44));
        brush.at(services.layout.centred(1090.0)).text(&invitation.outlined(theme.background));
    }
}

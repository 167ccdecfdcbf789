//! The attract mode: after the home screen has been left alone, a bot plays a table for a while.

use crate::app::autoplay::Autoplay;
use crate::app::open_request::OpenRequest;
use crate::app::scene::{Listener, Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Page;
use crate::game::Phase;
use crate::view::{Brush, ButtonStyle, ScoreTarget, Text, TextId, gold_gradient};

const LENGTH_MS: u32 = 40_000;

pub struct DemoScene(pub Autoplay);

impl Menu for DemoScene {
    type Action = ();

    /// The whole screen is one button.
    fn lay_out(&self, page: &mut PageBuilder<()>, services: &Services) {
        let label = services.language().say(TextId::TapToPlay);
        page.button(services.layout.content(), ButtonStyle::Card, label, ());
        page.hide_mute_button();
    }

    fn act(&mut self, (): (), services: &mut Services) -> Transition {
        let id = &self.0.session.info.id;
        if services.library.is_unlocked(id, services.profile()) {
            Transition::Replace(OpenRequest::Table(id.clone()))
        } else {
            Transition::Pop
        }
    }
}

impl Scene for DemoScene {
    fn name(&self) -> &'static str {
        "home"
    }

    fn advance(&mut self, dt_ms: f64, services: &mut Services, _: Listener) -> Option<Transition> {
        self.0.advance(dt_ms, services);
        let game = &self.0.session.game;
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
        Some(&self.0.session)
    }

    fn paint_display(&self, brush: Brush, services: &Services) {
        self.0.session.paint_display(brush, &services.layout, ScoreTarget::None);
    }

    fn paint_pictures(&self, brush: Brush, _: &Page, _: f64, services: &Services) {
        let theme = services.theme(Some(&self.0.session.game));
        let invitation =
            Text::new(services.language().say(TextId::TapToPlay), 44, gold_gradient(theme, 44));
        brush
            .at(services.layout.over_table(self.0.session.game.table(), 0.96))
            .text(&invitation.outlined(theme.background));
    }
}

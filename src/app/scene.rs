//! What every screen implements. A scene owns its data, and answers input with a [`Transition`].

use std::any::Any;
use std::borrow::Cow;

use super::controls::bindings::KeyEvent;
use super::controls::touch::TouchEvent;
use super::host::{Cue, Reward};
use super::open_request::OpenRequest;
use super::services::Services;
use super::session::Session;
use super::sound_cues::rolling;
use super::ui::builder::PageBuilder;
use super::ui::page::Page;
use crate::event::Event;
use crate::game::{Game, Goal, Run};
use crate::physics::Vec2;
use crate::view::Brush;

/// Is told each event of a game being played.
pub type Listener<'a> = &'a mut dyn FnMut(&Game, &Event);

pub enum Transition {
    /// The same scene, which may look different now.
    Stay,
    Push(Box<dyn Scene>),
    Pop,
    /// Opens a game or a file. This scene stays until that is ready.
    Open(OpenRequest),
    /// The same, but this scene goes at once.
    Replace(OpenRequest),
    /// This scene goes, and the one under it gets a reward.
    Reward(Reward),
}

impl Transition {
    pub fn push(scene: impl Scene) -> Self {
        Self::Push(Box::new(scene))
    }
}

/// Loops to play, by their names in the resource manifest.
#[derive(Clone, Default)]
pub struct Music<'a> {
    pub name: Option<&'a str>,
    /// A second loop, in time with the first.
    pub lift: Option<Cow<'a, str>>,
    pub rolling: Option<Cue>,
}

impl<'a> Music<'a> {
    pub fn of_menus(services: &'a Services) -> Self {
        Self { name: services.library.catalogue.theme.music.as_deref(), ..Self::default() }
    }

    /// A second loop joins in during a multiball or past a quota, and another during a mission or a
    /// boss. That one is named after the music: `NAME-chase_mp3`.
    pub fn of_game(session: &'a Session) -> Self {
        let game = &session.game;
        let rolling = rolling(game);
        let Some(theme) = session.music_theme() else { return Self { rolling, ..Self::default() } };
        let name = theme.music.as_deref();
        let chase = || name.map(|name| name.replace("_mp3", "-chase_mp3").into());
        let lift = match game.goal() {
            _ if game.is_multiball() => theme.lift.as_deref().map(Cow::from),
            Goal::Task { seconds: Some(_), .. } => chase(),
            _ if game.run().is_some_and(|run| run.boss().is_some()) => chase(),
            _ if game.volley().is_some_and(|it| it.boss(game.parts()).is_some()) => chase(),
            _ if game.run().is_some_and(Run::is_quota_met) => theme.lift.as_deref().map(Cow::from),
            _ => None,
        };
        Self { name, lift, rolling }
    }
}

/// A scene's lines and buttons, and what the buttons do.
pub trait Menu {
    type Action;

    fn lay_out(&self, page: &mut PageBuilder<Self::Action>, services: &Services);

    fn act(&mut self, action: Self::Action, services: &mut Services) -> Transition;
}

/// A [`Menu`] with its type of action hidden, so that scenes can share a stack.
pub trait AnyMenu {
    fn page(&self, services: &Services) -> Page;

    /// Acts on the `index`th action of its page.
    fn choose(&mut self, index: usize, services: &mut Services) -> Transition;
}

impl<M: Menu> AnyMenu for M {
    fn page(&self, services: &Services) -> Page {
        let mut builder = PageBuilder::new(services);
        self.lay_out(&mut builder, services);
        builder.into_page()
    }

    fn choose(&mut self, index: usize, services: &mut Services) -> Transition {
        let mut builder = PageBuilder::new(services);
        self.lay_out(&mut builder, services);
        match builder.into_actions().into_iter().nth(index) {
            Some(action) => self.act(action, services),
            None => Transition::Stay,
        }
    }
}

/// A plain menu needs none of these methods.
pub trait Scene: AnyMenu + Any {
    /// For the page's `screen` event.
    fn name(&self) -> &'static str {
        "menu"
    }

    /// The player has watched the ad that this scene put up.
    fn reward(&mut self, _reward: Reward, _services: &mut Services) {}

    /// It has come to the top of the stack, for the first time or again.
    fn on_enter(&mut self, _services: &mut Services) {}

    /// Time has passed, with this scene on top.
    fn advance(
        &mut self,
        _dt_ms: f64,
        _services: &mut Services,
        _listen: Listener,
    ) -> Option<Transition> {
        None
    }

    /// Whether it has to be painted in every frame.
    fn is_animating(&self) -> bool {
        false
    }

    fn music<'a>(&'a self, _services: &'a Services) -> Music<'a> {
        Music::default()
    }

    /// The game that it shows.
    fn session(&self) -> Option<&Session> {
        None
    }

    /// The game whose table is behind its page. With none, that is the night sky.
    fn table_behind(&self) -> Option<&Session> {
        self.session()
    }

    /// The display, between the table and its page.
    fn paint_display(&self, _brush: Brush, _services: &Services) {}

    /// Where the mascot stands, if that is not its place on the table.
    fn mascot_place(&self, _services: &Services) -> Option<Vec2> {
        None
    }

    /// On a wide screen, what is on the other side of the table.
    fn side_panel(&self, _services: &Services) -> Option<Page> {
        None
    }

    /// Its own pictures, over the page's panels and under its lines and buttons. `scroll` is how far
    /// the brush has been moved up.
    fn paint_pictures(&self, _brush: Brush, _page: &Page, _scroll: f64, _services: &Services) {}

    /// The back button or Escape.
    fn back(&mut self, _services: &mut Services) -> Transition {
        Transition::Pop
    }

    /// A key, before the menu has it. `None` leaves it to the menu.
    fn key(&mut self, _key: KeyEvent, _services: &mut Services) -> Option<Transition> {
        None
    }

    /// A touch that no button took, while it [`Self::is_in_play`].
    fn touch(&mut self, _touch: TouchEvent, _services: &Services) {}

    /// A finger is on its slider, a `share` of the way along.
    fn slide(&mut self, _share: f64) {}

    /// Whether fingers and keys work a game. Its buttons then act as soon as they are touched.
    fn is_in_play(&self) -> bool {
        false
    }

    /// For a scene with several pages, the name of the one that it shows. The focus starts afresh on each.
    fn view(&self) -> &'static str {
        ""
    }

    /// A touch presses a screensaver's one button, and most keys end it. A screen reader is not told of it.
    fn is_screensaver(&self) -> bool {
        false
    }

    /// The window has lost the focus, so no release will come for whatever is held.
    fn blur(&mut self, services: &mut Services) {
        self.suspend(services);
    }

    /// The game is being hidden, or covered by another scene.
    fn suspend(&mut self, _services: &mut Services) {}

    /// The page that embeds the game has asked for it to go on.
    fn resume(&mut self, _services: &mut Services) {}
}

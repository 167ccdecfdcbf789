//! The product as a player meets it: menus, games, controls, sound and progress.
//!
//! A host feeds an [`App`] raw touches, keys, time and the files that it asks for, and lends it a
//! painter. The same app runs in a browser and in a test.

mod autoplay;
mod boards;
mod catalogue;
mod controls;
mod host;
mod input;
mod leaderboard;
mod library;
mod loader;
mod open_request;
mod opener;
mod own_tables;
mod presenter;
mod race;
mod requests;
mod rewards;
mod saved_games;
mod saves;
mod scene;
mod scene_stack;
mod scenes;
mod services;
mod session;
mod share_cards;
mod sound_cues;
mod storage;
mod toasts;
mod ui;

pub use catalogue::{Catalogue, GameListing};
pub use controls::touch::Touch;
pub use host::{
    AppEvent, Capability, Cue, DescribedButton, Description, Host, Outcome, Request, Reward,
    ShareCard,
};
pub use library::Library;
pub use open_request::OpenRequest;
pub use rewards::Rewards;
pub use sound_cues::SoundCues;

use std::rc::Rc;

use self::controls::pressed::Pressed;
use self::controls::touch::TouchEvent;
use self::loader::Resource;
use self::presenter::Presenter;
use self::scene::{Listener, Transition};
use self::scene_stack::SceneStack;
use self::scenes::home::HomeScene;
use self::scenes::notice::NoticeScene;
use self::scenes::play::PlayScene;
use self::scenes::wait::WaitScene;
use self::services::Services;
use crate::error::Error;
use crate::game::{Game, LONGEST_TICK, Phase, Snapshot};
use crate::json::Value;
use crate::physics::Vec2;
use crate::stored::to_name;
use crate::view::{FlatRenderer, Layout, Painter, Renderer, TextId, Viewpoint};

pub struct App {
    services: Services,
    scenes: SceneStack,
    /// What to open once its files have arrived, and the publisher's notice has been passed.
    pending: Option<OpenRequest>,
    presenter: Presenter,
    /// The name of the screen that the page was last told of.
    announced: &'static str,
}

impl App {
    /// It goes to its first screen, by way of the publisher's notice if there is one.
    pub fn new(host: Rc<dyn Host>, library: Library, request: OpenRequest) -> Self {
        let mut services = Services::new(host, library);
        let mut scenes = SceneStack::new(Box::new(HomeScene::default()));
        if !services.library.catalogue.notice.is_empty() {
            scenes.push(Box::new(NoticeScene), &mut services);
        }
        let is_back = services.host.is(Capability::WasReloaded) && services.saves.has_current();
        let request = match (request, services.library.catalogue.only_table()) {
            _ if is_back => OpenRequest::Return,
            (OpenRequest::Return, Some(id)) if !services.saves.has_current() => {
                OpenRequest::Table(id.clone())
            }
            (request, _) => request,
        };
        let mut app = Self {
            services,
            scenes,
            pending: None,
            presenter: Presenter::default(),
            announced: "",
        };
        app.open(request);
        app
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.services.library.catalogue
    }

    pub fn layout(&self) -> &Layout {
        &self.services.layout
    }

    /// The game being played or watched. `None` in the menus.
    pub fn game(&self) -> Option<&Game> {
        self.scenes.session().map(|session| &session.game)
    }

    /// It names the table as it is listed, so a file cannot pass for one of ours.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let session = self.scenes.session()?;
        Some(Snapshot { table: session.info.id.clone(), ..session.game.snapshot() })
    }

    /// The game being played, for tools that set up a scene in it.
    pub fn game_mut(&mut self) -> Option<&mut Game> {
        self.scenes.find_mut::<PlayScene>().map(|play| &mut play.session.game)
    }

    /// Shows a table, in place of whatever was showing.
    #[cfg(feature = "editor")]
    pub fn preview(&mut self, table: crate::table::Table) -> Result<(), Error> {
        let tuning = self.services.library.tuning_of(&table)?;
        self.services.fetch_images("", &table);
        let info = crate::stored::GameInfo::default();
        let session = session::Session::new(info, Game::new(table.into(), tuning, 0));
        self.scenes.remove::<scenes::preview::PreviewScene>();
        self.apply(Transition::push(scenes::preview::PreviewScene(session)));
        Ok(())
    }

    /// Whether a change of renderer would disturb the player.
    pub fn is_ball_in_play(&self) -> bool {
        self.scenes.top().scene.is_in_play()
            && self
                .game()
                .is_some_and(|game| game.phase() == Phase::Playing || game.charge().is_some())
    }

    /// Whether the settings rule out 3D.
    pub fn wants_flat(&self) -> bool {
        self.services.settings().high_contrast
    }

    /// Whether it has all that it needs for its first screen.
    pub fn is_ready(&self) -> bool {
        let loader = &self.services.loader;
        loader.language.is_some() && !loader.awaits_images() && !self.is_loading()
    }

    fn is_loading(&self) -> bool {
        self.pending.is_some() && !self.is_at_notice()
    }

    fn is_at_notice(&self) -> bool {
        self.scenes.find::<NoticeScene>().is_some()
    }

    /// Opens it at once, or as soon as it can.
    pub fn open(&mut self, request: OpenRequest) {
        self.apply(Transition::Open(request));
    }

    /// Takes what was asked for through [`Host::request`]. An image has no bytes, since the painter
    /// keeps it. After an error, the same name may be delivered again.
    pub fn deliver(&mut self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        self.services.deliver(name, bytes)?;
        self.apply(Transition::Stay);
        Ok(())
    }

    /// What was asked for cannot be had, for a `reason` that names the file. Returns whether the
    /// screen that is being opened needs it.
    pub fn fail(&mut self, name: &str, reason: &str) -> bool {
        let services = &mut self.services;
        let wanted = self.pending.as_ref().and_then(|it| opener::table_needed(it, services));
        let is_needed = match services.loader.mark_failed(name, reason) {
            // Its card says so.
            Some(Resource::Table(id)) => wanted == Some(id),
            Some(Resource::Image) => {
                services.toasts.show(reason.to_owned());
                wanted.is_some()
            }
            Some(Resource::Language(_)) => {
                services.toasts.show(reason.to_owned());
                services.loader.language.is_none()
            }
            Some(Resource::DailyPlan | Resource::Rewards) | None => false,
        };
        self.apply(Transition::Stay);
        is_needed
    }

    /// The answer to [`Host::ask`]. A failure is `null`.
    pub fn reply(&mut self, id: u32, reply: Value) {
        self.services.requests.reply(id, reply);
        self.apply(Transition::Stay);
    }

    /// Call it too when the host may have lost the sprites or the music, or the system's settings
    /// have changed. Any viewpoint but flat allows 3D, and the settings then choose.
    pub fn set_layout(&mut self, layout: Layout, is_slow_device: bool) {
        self.services.layout = layout;
        self.services.has_3d = layout.viewpoint != Viewpoint::Flat;
        self.services.style.fewer_effects = is_slow_device;
        self.services.apply_settings();
        self.presenter.reset();
        self.apply(Transition::Stay);
    }

    /// Another tab has written to storage.
    pub fn storage_changed(&mut self) {
        self.services.saves.merge_other_tabs();
        self.services.apply_settings();
        self.apply(Transition::Stay);
    }

    /// The answer to [`Host::ask_name`]. It signs the game that is on the screen, and all that follow.
    pub fn set_name(&mut self, name: &str) {
        let name = to_name(name);
        if let Some(play) = self.scenes.find_mut::<PlayScene>() {
            play.sign(&name, &mut self.services);
        }
        let is_changed = self.services.settings().name != name;
        self.services.change_settings(|settings| settings.name = name);
        if is_changed && let Some(leaderboard) = &mut self.services.leaderboard {
            leaderboard.forget_name(&mut self.services.saves.storage);
            leaderboard.wake();
        }
        self.apply(Transition::Stay);
    }

    /// Puts a few words over the screen for a while.
    pub fn toast(&mut self, text: TextId) {
        self.services.toast(text, &[]);
        self.apply(Transition::Stay);
    }

    /// A finger or the mouse, at a point on the stage, `after_ms` after the last frame.
    pub fn touch(&mut self, phase: Touch, finger: i32, point: Vec2, after_ms: f64) {
        let touch = TouchEvent { phase, finger, point: point - self.layout().origin(), after_ms };
        if let Some(transition) = input::touch(&mut self.scenes, &mut self.services, touch) {
            self.apply(transition);
        }
    }

    /// A key or a gamepad's button, by its code. Returns whether the app has a use for it.
    pub fn key(&mut self, code: &str, is_down: bool, after_ms: f64) -> bool {
        let transition = input::key(&mut self.scenes, &mut self.services, code, is_down, after_ms);
        transition.map(|transition| self.apply(transition)).is_some()
    }

    /// A mouse wheel, in design pixels down. Returns whether the screen scrolls.
    pub fn scroll(&mut self, distance: f64) -> bool {
        let top = self.scenes.top_mut();
        let page = top.page(&self.services);
        top.cursor.scroll.jump_by(distance, &page);
        self.apply(Transition::Stay);
        page.scroll_range() > 0.0
    }

    /// Presses a button by its place in what [`Host::describe`] was told.
    pub fn press(&mut self, button: usize) {
        self.scenes.end_screensaver(&mut self.services);
        let transition = input::press(self.scenes.top_mut(), &mut self.services, button);
        self.apply(transition);
    }

    /// The host has moved the focus, as Tab does.
    pub fn focus(&mut self, button: usize) {
        self.scenes.end_screensaver(&mut self.services);
        let top = self.scenes.top_mut();
        if top.cursor.focus != Some(button) {
            let page = top.page(&self.services);
            top.cursor.set_focus(button, &page);
            self.apply(Transition::Stay);
        }
    }

    /// The system's own Back button.
    pub fn back(&mut self) {
        let transition = input::back(&mut self.scenes, &mut self.services);
        self.apply(transition);
    }

    /// The player's attention has gone elsewhere, and no release will come for whatever is held.
    pub fn blur(&mut self) {
        self.services.pressed = Pressed::default();
        self.scenes.top_mut().scene.blur(&mut self.services);
        self.apply(Transition::Stay);
    }

    /// Stops the game or the replay, and saves the game.
    pub fn pause(&mut self) {
        self.scenes.suspend(&mut self.services);
        self.apply(Transition::Stay);
    }

    /// Goes on at once, with no countdown.
    pub fn resume(&mut self) {
        self.scenes.top_mut().scene.resume(&mut self.services);
        self.apply(Transition::Stay);
    }

    /// Runs the game and the animations on, and tells `listen` of each event of a game being played.
    pub fn advance(&mut self, dt_ms: f64, listen: Listener) {
        let dt_ms = if dt_ms > 0.0 { dt_ms.min(LONGEST_TICK) } else { 0.0 };
        self.services.pressed.advance(dt_ms);
        self.presenter.advance(dt_ms);
        let has_news = self.services.advance_requests(dt_ms);
        let Services { seed_request, requests, .. } = &self.services;
        if has_news || self.is_loading() && seed_request.is_some_and(|id| !requests.is_waiting(id))
        {
            self.apply(Transition::Stay);
        }
        let top = self.scenes.top_mut();
        if top.scene.is_animating() {
            self.presenter.request_paint();
        }
        if let Some(transition) = top.advance(dt_ms, &mut self.services, listen) {
            self.apply(transition);
        }
        if let Some(warning) = self.services.saves.next_warning() {
            self.toast(warning);
        }
        if self.services.toasts.advance(dt_ms) {
            self.presenter.request_paint();
        }
        self.presenter.update_music(&self.scenes, &self.services);
    }

    /// Whether there is anything new to paint.
    pub fn needs_paint(&self) -> bool {
        self.presenter.needs_paint()
    }

    pub fn paint(&mut self, painter: &dyn Painter) {
        self.render(&FlatRenderer(painter));
    }

    pub fn render(&mut self, renderer: &dyn Renderer) {
        let is_loading = self.is_loading();
        self.presenter.paint(renderer, &self.scenes, is_loading, &self.services);
    }

    /// Everything that may have changed the screen ends here.
    fn apply(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Push(scene) if scene.is_screensaver() && self.pending.is_some() => {}
            Transition::Push(scene) => {
                self.pending = None;
                self.scenes.push(scene, &mut self.services);
            }
            Transition::Pop => {
                // The player has turned away from what was loading.
                if self.is_loading() {
                    self.pending = None;
                }
                self.scenes.pop(&mut self.services);
            }
            Transition::Replace(request) => {
                self.scenes.pop(&mut self.services);
                self.request(request);
                self.open_pending();
                if self.pending.is_some() && self.services.seed_request.is_some() {
                    self.scenes.push(Box::new(WaitScene), &mut self.services);
                }
            }
            Transition::Open(request) => self.request(request),
            Transition::Reward(reward) => {
                self.scenes.pop(&mut self.services);
                self.scenes.top_mut().scene.reward(reward, &mut self.services);
            }
        }
        self.open_pending();
        let is_loading = self.is_loading();
        let top = self.scenes.top_mut();
        top.follow_view();
        top.show_focus(&self.services);
        if !is_loading {
            top.fetch_pictures(&mut self.services);
            self.announce_screen();
        }
        self.presenter.request_paint();
        self.presenter.update_music(&self.scenes, &self.services);
    }

    fn announce_screen(&mut self) {
        let name = self.scenes.top().scene.name();
        if self.announced != name {
            self.announced = name;
            self.services.host.notify(&AppEvent::Screen { name });
        }
    }

    fn request(&mut self, request: OpenRequest) {
        // A second tap on the same table does not start the wait for its seed again.
        let table = |request| opener::table_needed(request, &self.services);
        if self.pending.as_ref().and_then(table) != table(&request) {
            self.services.seed_request = None;
        }
        self.services.loader.forget_failures();
        self.pending = Some(request);
    }

    fn open_pending(&mut self) {
        if self.is_at_notice() {
            return;
        }
        let Some(request) = self.pending.take() else { return };
        self.pending = opener::open(request, &mut self.scenes, &mut self.services);
    }
}

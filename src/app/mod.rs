//! The game as a player meets it: screens, buttons, controls, sound and the best score.
//!
//! A host feeds an [`App`] raw touches, keys and time, and lends it a painter. The same app runs
//! in a browser and in a test.

mod controls;
mod host;
mod menu;
mod profile;
mod sound;

pub use controls::Touch;
pub use host::{Cue, Host};

use self::controls::Controls;
use self::menu::{Action, Menu, Screen};
use self::profile::Profile;
use self::sound::Sound;
use crate::event::{Event, EventKind};
use crate::game::{Game, Phase};
use crate::physics::Vec2;
use crate::view::{Brush, Device, Hud, Painter, Placement, Scene, Stage, paint_hints};

/// A longer frame counts as this, in ms, as it does for the game.
const LONGEST_FRAME: f64 = 250.0;

pub struct App {
    host: Box<dyn Host>,
    stage: Stage,
    profile: Profile,
    game: Game,
    scene: Scene,
    hud: Hud,
    sound: Sound,
    controls: Controls,
    menu: Menu,
    has_launched: bool,
    /// Whether the picture may differ from the one last painted.
    is_stale: bool,
}

impl App {
    pub fn new(host: Box<dyn Host>, game: Game, device: Device) -> Self {
        let app = Self {
            profile: Profile::load(host.as_ref()),
            host,
            stage: Stage::default(),
            game,
            scene: Scene::default(),
            hud: Hud::default(),
            sound: Sound::default(),
            controls: Controls::new(device),
            menu: Menu::default(),
            has_launched: false,
            is_stale: true,
        };
        app.update_music();
        app
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn resize(&mut self, size: Vec2) {
        (self.stage, self.is_stale) = (Stage { size }, true);
    }

    /// A finger or the mouse, at a point on the stage, `after_ms` after the last frame.
    pub fn touch(&mut self, touch: Touch, id: i32, point: Vec2, after_ms: f64) {
        let point = point - self.stage.origin();
        let buttons = self.menu.buttons(&self.stage, self.profile.is_muted);
        match self.menu.touch(&buttons, touch, id, point) {
            Some(action) => self.act(action),
            None if self.menu.screen == Screen::Playing => {
                self.controls.touch(&mut self.game, touch, id, point, after_ms);
            }
            None => {}
        }
    }

    /// A key, by its `code`. Returns whether the game has a use for it.
    pub fn key(&mut self, code: &str, is_down: bool, after_ms: f64) -> bool {
        let buttons = self.menu.buttons(&self.stage, self.profile.is_muted);
        if let Some(action) = self.menu.key(&buttons, code).filter(|_| is_down) {
            self.act(action);
            return true;
        }
        if self.menu.screen == Screen::Playing {
            return self.controls.key(&mut self.game, code, is_down, after_ms);
        }
        controls::is_bound(code)
    }

    /// Lets go of everything held, and launches nothing.
    pub fn let_go(&mut self) {
        self.controls.let_go(&mut self.game);
    }

    pub fn pause(&mut self) {
        self.let_go();
        if self.menu.screen == Screen::Playing {
            self.keep_best();
            self.show(Screen::Paused);
        }
    }

    pub fn resume(&mut self) {
        if self.menu.screen == Screen::Paused {
            self.show(Screen::Playing);
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Pause => self.pause(),
            Action::Resume => self.resume(),
            Action::Restart => self.restart(),
            Action::ToggleSound => {
                self.profile.is_muted ^= true;
                self.profile.store(self.host.as_ref());
                self.update_music();
            }
            Action::Focus(step) => self.menu.move_focus(step),
        }
        self.is_stale = true;
        self.play(sound::TAP);
    }

    fn restart(&mut self) {
        self.let_go();
        self.game =
            Game::new(self.game.table().clone(), self.game.tuning(), self.host.fresh_seed());
        (self.scene, self.hud, self.sound) = Default::default();
        self.controls = Controls::new(self.controls.device);
        self.show(Screen::Playing);
    }

    fn show(&mut self, screen: Screen) {
        self.menu.show(screen);
        self.is_stale = true;
        self.update_music();
    }

    /// Runs the game and the animations on, and tells `listen` of each event.
    pub fn advance(&mut self, dt_ms: f64, listen: &mut dyn FnMut(&Game, &Event)) {
        let dt_ms = if dt_ms > 0.0 { dt_ms.min(LONGEST_FRAME) } else { 0.0 };
        self.is_stale |= self.menu.advance(dt_ms);
        if self.menu.is_still() {
            return;
        }
        self.is_stale = true;
        self.game.tick(dt_ms);
        self.scene.advance(dt_ms, &self.game);
        self.hud.advance(dt_ms, &self.game);
        while let Some(event) = self.game.next_event() {
            self.hear(&event);
            listen(&self.game, &event);
        }
        self.controls.advance(&mut self.game);
    }

    fn hear(&mut self, event: &Event) {
        self.scene.hear(event, self.game.table());
        if let Some(cue) = self.sound.cue(event, self.game.table()) {
            self.play(cue);
        }
        match event.kind {
            EventKind::Launch { .. } => self.has_launched = true,
            EventKind::BallEnd { .. } => self.controls.ball_ended(event.time_ms),
            EventKind::GameOver => {
                let is_best = self.keep_best();
                if is_best {
                    self.scene.celebrate(self.game.table());
                }
                self.let_go();
                self.show(Screen::Results { is_best });
            }
            _ => {}
        }
    }

    /// Stores the score if it is the best yet, and returns whether it was.
    fn keep_best(&mut self) -> bool {
        let is_best = self.profile.record(&self.game.table().id, self.game.scorer().score());
        if is_best {
            self.profile.store(self.host.as_ref());
        }
        is_best
    }

    fn play(&self, cue: Cue) {
        if !self.profile.is_muted {
            self.host.play(&cue);
        }
    }

    fn update_music(&self) {
        let is_wanted = !self.profile.is_muted && self.menu.screen == Screen::Playing;
        self.host.set_music(self.game.table().theme.music.as_deref().filter(|_| is_wanted));
    }

    /// Whether there is anything new to paint.
    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    pub fn paint(&mut self, painter: &dyn Painter) {
        let brush = Brush::new(painter, Placement::default()).at(self.stage.origin());
        let (game, table) = (&self.game, self.game.table());
        let best = self.profile.best(&table.id);
        self.scene.paint_fitted(brush, game, self.stage.visible());
        self.hud.paint(brush, game, &self.stage, best);

        let is_idle = game.phase() == Phase::Waiting && self.menu.screen == Screen::Playing;
        if is_idle && (!self.scene.has_banner() || game.charge().is_some()) {
            let (device, clock_ms) = (self.controls.device, self.scene.clock_ms());
            paint_hints(brush, &table.theme, device, !self.has_launched, game.charge(), clock_ms);
        }
        self.menu.paint(brush, game, &self.stage, best, self.profile.is_muted);
        self.is_stale = false;
    }
}

//! Where a touch or a key goes: to the attract mode, a menu's button, or the game's controls.

use super::menu::{Action, Screen};
use super::session::Session;
use super::{App, Touch, controls, screens, sound};
use crate::physics::Vec2;
use crate::view::Device;

impl App {
    /// A finger or the mouse, at a point on the stage, `after_ms` after the last frame.
    pub fn touch(&mut self, touch: Touch, id: i32, point: Vec2, after_ms: f64) {
        if touch == Touch::Down && self.end_attract() {
            return;
        }
        let point = point - self.stage.origin();
        let was_pressing = self.menu.is_pressing();
        let buttons = if touch == Touch::Move { Vec::new() } else { self.view().buttons() };
        match (self.menu.touch(&buttons, touch, id, point), &mut self.session) {
            (Some(action), _) => self.act(action),
            (None, Some(Session { game, controls, .. })) if self.menu.screen == Screen::Playing => {
                let (corner, scale) = self.stage.fit(game.table().size);
                controls.touch(game, touch, id, (point - corner) / scale, after_ms);
            }
            _ => self.is_stale |= was_pressing != self.menu.is_pressing(),
        }
    }

    /// A key, by its `code`. Returns whether the app has a use for it.
    pub fn key(&mut self, code: &str, is_down: bool, after_ms: f64) -> bool {
        if is_down && self.end_attract() {
            return true;
        }
        let buttons = self.view().buttons();
        match (is_down.then(|| self.menu.key(&buttons, code)).flatten(), &mut self.session) {
            (Some(action), _) => action.into_iter().for_each(|action| self.act(action)),
            (None, Some(Session { game, controls, .. }))
                if self.menu.screen == Screen::Playing && controls::is_bound(code) =>
            {
                controls.key(game, code, is_down, after_ms);
            }
            _ => return false,
        }
        (self.device, self.is_stale) = (Device::Keyboard, true);
        true
    }

    /// Lets go of everything held, and launches nothing.
    pub fn let_go(&mut self) {
        if let Some(Session { game, controls, .. }) = &mut self.session {
            controls.let_go(game);
        }
    }

    fn act(&mut self, action: Action) {
        let id = self.session.as_ref().map(|session| session.id.clone());
        match action {
            Action::Show(screen) => self.show(screen),
            Action::Open(id) => self.open(&id),
            Action::Begin => self.pass_notice(),
            Action::Share => self.host.share(&self.share_card()),
            Action::OpenSidebar => self.host.open_sidebar(),
            Action::Pause => self.pause(),
            Action::Restart => id.iter().for_each(|id| self.open(id)),
            Action::Leave => {
                self.show(id.map_or(Screen::Home, |id| screens::menu_for(&self.library, &id)))
            }
            Action::ToggleSound => {
                self.profile.is_muted ^= true;
                self.profile.store(self.host.as_ref());
                self.update_music();
            }
        }
        if !self.profile.is_muted {
            self.host.play(&sound::TAP);
        }
    }
}

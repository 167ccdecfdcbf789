//! Where a touch or a key goes: to the attract mode, a menu's button, or the game's controls.

use super::actions::Action;
use super::keys::{self, Command};
use super::menu::Screen;
use super::session::Session;
use super::settings::Setting;
use super::{App, Device, Touch};
use crate::physics::{Vec2, vec2};

impl App {
    /// A finger or the mouse, at a point on the stage, `after_ms` after the last frame.
    pub fn touch(&mut self, touch: Touch, id: i32, point: Vec2, after_ms: f64) {
        if touch == Touch::Down && self.end_attract() {
            return;
        }
        if touch == Touch::Down && self.host.is(super::Trait::HasTouch) {
            self.device = Device::Touch;
        }
        let (point, after_ms) = (point - self.stage.origin(), self.in_game_time(after_ms));
        let was_pressing = self.menu.pressed().is_some();
        let buttons = if touch == Touch::Move && self.theatre.is_none() {
            Vec::new()
        } else {
            self.page().buttons
        };
        match (self.menu.touch(&buttons, touch, id, point), &mut self.session) {
            (Some(action), _) => self.act(action),
            (None, Some(Session { game, controls, .. })) if self.menu.is_in_play() => {
                let (corner, scale) = self.stage.fit(game.table().size);
                controls.touch(game, touch, id, (point - corner) / scale, after_ms);
            }
            _ => self.is_stale |= was_pressing != self.menu.pressed().is_some(),
        }
        let bar = buttons
            .iter()
            .find(|it| it.action == Action::Seek && self.menu.pressed() == Some(&it.action));
        if let (Some(bar), Some(theatre)) = (bar, &mut self.theatre) {
            let share = (point.x - bar.bounds.min.x) / bar.bounds.size().x;
            theatre.seek((share * f64::from(theatre.replay.claim.time_ms)) as u32);
        }
    }

    /// A key or a gamepad's button, by its code. Returns whether the app has a use for it.
    pub fn key(&mut self, code: &str, is_down: bool, after_ms: f64) -> bool {
        let (command, after_ms) = (keys::command(code), self.in_game_time(after_ms));
        let control =
            keys::control(&self.profile.settings.keys, code).filter(|_| self.menu.is_in_play());
        if is_down && self.end_attract() {
            return true;
        }
        match (self.rebinding.take_if(|_| is_down), control, &mut self.session) {
            (Some(_), ..) if command == Some(Command::Escape) || code == "Tab" => {}
            (Some(control), ..) => {
                keys::bind(&mut self.profile.settings.keys, control, code);
                self.settings_changed();
            }
            (_, Some(control), Some(Session { game, controls, .. }))
                if command != Some(Command::Escape) =>
            {
                controls.key(game, code, control, is_down, after_ms);
            }
            _ if !is_down => return command.is_some(),
            _ => match command {
                Some(command) => self.obey(command),
                None => return false,
            },
        }
        self.device = if keys::is_pad(code) { Device::Gamepad } else { Device::Keyboard };
        if !self.menu.is_in_play() {
            self.refresh();
        }
        true
    }

    fn obey(&mut self, command: Command) {
        let is_in_play = self.menu.is_in_play();
        let action = match (command, self.menu.screen) {
            (Command::Mute, _) => Action::Turn(Setting::Sound, 0),
            (Command::Escape | Command::Pause, _) if is_in_play => Action::Pause,
            _ if is_in_play || self.menu.entry() < 0.0 => return,
            (Command::Escape | Command::Pause | Command::Back, Screen::Paused) => Action::Resume,
            (Command::Pause, Screen::Watching) => Action::TogglePlayback,
            (Command::Pause, _) | (Command::Escape | Command::Back, Screen::Home) => return,
            (Command::Escape | Command::Back, Screen::Notice) => Action::Begin,
            (Command::Escape | Command::Back, _) => Action::Back,
            (Command::Press, _) => return self.press(self.menu.focus.unwrap_or(0)),
            (Command::Move(x, y), _) => {
                return self.menu.move_focus(&self.page().buttons, vec2(x.into(), y.into()));
            }
        };
        self.act(action);
    }

    /// Presses a button by its place in what [`super::Host::describe`] was told.
    pub fn press(&mut self, index: usize) {
        self.end_attract();
        if let Some(button) = self.page().buttons.into_iter().nth(index) {
            self.act(button.action);
        }
    }

    /// The host has moved the focus, as Tab does.
    pub fn focus(&mut self, index: usize) {
        self.is_stale |= self.menu.focus.replace(index) != Some(index);
    }

    /// Lets go of everything held, and launches nothing.
    pub fn let_go(&mut self) {
        if let Some(Session { game, controls, .. }) =
            self.session.as_mut().filter(|_| self.menu.is_in_play())
        {
            controls.let_go(game);
        }
    }

    /// During the countdown the game stands still, so whatever is held lands on its first step.
    fn in_game_time(&self, after_ms: f64) -> f64 {
        if self.menu.screen == Screen::Playing {
            after_ms * self.profile.settings.pace()
        } else {
            0.0
        }
    }
}

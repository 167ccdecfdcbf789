//! The screens over a game, and their buttons. One list of buttons serves painting, touch and keys.

use super::Touch;
use crate::format::Path;
use crate::game::Game;
use crate::physics::{Vec2, vec2};
use crate::view::{
    Bounds, Brush, Face, Hud, Icon, Stage, Text, ease_out, gilt, grouped, overshoot, paint_button,
    paint_panel,
};

/// The results wait this long after the last drain, in ms, so that a late flip starts no game.
const RESULTS_DELAY_MS: f64 = 900.0;
const ENTER_MS: f64 = 260.0;
/// The table behind the results comes to rest after this long, in ms.
const SETTLE_MS: f64 = 3600.0;
/// A touch this far outside a button, in px, still counts.
const SLOP: f64 = 12.0;
const MIDDLE: f64 = Stage::DESIGN.x / 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Playing,
    Paused,
    Results {
        is_best: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Pause,
    Resume,
    Restart,
    ToggleSound,
    /// Moves the keyboard's focus by this many buttons.
    Focus(i32),
}

#[derive(Clone, Copy, Debug)]
pub struct Button {
    bounds: Bounds,
    face: Face,
    action: Action,
}

#[derive(Debug, Default)]
pub struct Menu {
    pub screen: Screen,
    age_ms: f64,
    /// Counts round the buttons, once a key has been used.
    focus: Option<i32>,
    /// The finger that is on a button, and what lifting it will do.
    press: Option<(i32, Action)>,
}

impl Menu {
    pub fn show(&mut self, screen: Screen) {
        *self = Self { screen, ..Self::default() };
    }

    pub fn move_focus(&mut self, step: i32) {
        self.focus = Some(self.focus.unwrap_or(0) + step);
    }

    /// How far the panel has come in: under 0 before it starts, and over 1 once it has.
    fn entry(&self) -> f64 {
        let delay = if self.screen == Screen::Paused { 0.0 } else { RESULTS_DELAY_MS };
        (self.age_ms - delay) / ENTER_MS
    }

    /// Returns whether the menu is still moving.
    pub fn advance(&mut self, dt_ms: f64) -> bool {
        let is_moving = self.entry() < 1.0;
        self.age_ms += dt_ms;
        is_moving
    }

    /// Whether the game behind it has stopped.
    pub fn is_still(&self) -> bool {
        match self.screen {
            Screen::Playing => false,
            Screen::Paused => true,
            Screen::Results { .. } => self.age_ms > SETTLE_MS,
        }
    }

    pub fn buttons(&self, stage: &Stage, is_muted: bool) -> Vec<Button> {
        let wide = |y, face, action| Button {
            bounds: Bounds::around(vec2(MIDDLE, y), vec2(340.0, 76.0)),
            face,
            action,
        };
        let icon = |x, icon, action| {
            let bounds = Bounds::around(vec2(x, Hud::top_row(stage)), Vec2::splat(64.0));
            Button { bounds, face: Face::Icon(icon), action }
        };
        let mute = icon(
            Stage::DESIGN.x - 46.0,
            if is_muted { Icon::Muted } else { Icon::Sound },
            Action::ToggleSound,
        );
        match self.screen {
            Screen::Playing => vec![icon(46.0, Icon::Pause, Action::Pause), mute],
            Screen::Paused => vec![
                wide(560.0, Face::Primary("Resume"), Action::Resume),
                wide(664.0, Face::Plain("Restart"), Action::Restart),
                mute,
            ],
            Screen::Results { .. } if self.entry() < 0.0 => vec![],
            Screen::Results { .. } => {
                vec![wide(690.0, Face::Primary("Play again"), Action::Restart), mute]
            }
        }
    }

    /// A button acts when a finger that landed on it lifts from it. In play it acts at once.
    pub fn touch(
        &mut self,
        buttons: &[Button],
        touch: Touch,
        id: i32,
        point: Vec2,
    ) -> Option<Action> {
        let under = buttons
            .iter()
            .find(|button| button.bounds.grown(SLOP).contains(point))
            .map(|button| button.action);
        match (touch, under) {
            (Touch::Down, Some(action)) if self.screen == Screen::Playing => Some(action),
            (Touch::Down, Some(action)) => {
                self.press = Some((id, action));
                None
            }
            (Touch::Up, Some(action)) => {
                self.press.take_if(|press| *press == (id, action)).map(|_| action)
            }
            _ => None,
        }
    }

    pub fn key(&self, buttons: &[Button], code: &str) -> Option<Action> {
        match (code, self.screen) {
            ("KeyM", _) => Some(Action::ToggleSound),
            ("Escape" | "KeyP", Screen::Playing) => Some(Action::Pause),
            ("Escape" | "KeyP", Screen::Paused) => Some(Action::Resume),
            (_, Screen::Playing) => None,
            ("ArrowDown", _) => Some(Action::Focus(1)),
            ("ArrowUp", _) => Some(Action::Focus(-1)),
            ("Enter" | "Space", _) => Some(buttons.get(self.focused(buttons).unwrap_or(0))?.action),
            _ => None,
        }
    }

    fn focused(&self, buttons: &[Button]) -> Option<usize> {
        Some(self.focus?.checked_rem_euclid(buttons.len() as i32)? as usize)
    }

    pub fn paint(&self, brush: Brush, game: &Game, stage: &Stage, best: u64, is_muted: bool) {
        let theme = &game.table().theme;
        let centre = vec2(MIDDLE, 560.0);
        let panel = brush
            .at(centre)
            .scaled(0.85 + 0.15 * overshoot(self.entry()))
            .at(-centre)
            .faded(self.entry() * 2.0);
        let line = |y, text: &Text| panel.at(vec2(MIDDLE, y)).text_within(400.0, text);
        if self.screen != Screen::Playing {
            let Bounds { min, max } = stage.visible();
            brush.faded(0.6 * ease_out(self.entry())).fill(&Path::rect(min, max), theme.background);
            paint_panel(panel, Bounds::around(centre, vec2(460.0, 410.0)), theme);
        }
        match self.screen {
            Screen::Playing => {}
            Screen::Paused => line(442.0, &Text::new("Paused", 52, gilt(theme, 52))),
            Screen::Results { is_best } => {
                let best = if is_best {
                    "A new best!".to_owned()
                } else {
                    format!("Best {}", grouped(best))
                };
                line(422.0, &Text::new("Game over", 36, theme.text));
                line(510.0, &Text::new(&grouped(game.scorer().score()), 72, gilt(theme, 72)));
                line(588.0, &Text::new(&best, 28, theme.highlight));
            }
        }
        let buttons = self.buttons(stage, is_muted);
        for (index, button) in buttons.iter().enumerate() {
            let brush = if matches!(button.face, Face::Icon(_)) { brush } else { panel };
            paint_button(
                brush,
                button.bounds,
                button.face,
                self.focused(&buttons) == Some(index),
                theme,
            );
        }
    }
}

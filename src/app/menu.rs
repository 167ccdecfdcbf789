//! Which screen is up, and its buttons under fingers and keys.

use super::Touch;
use crate::physics::Vec2;
use crate::view::{Bounds, Face};

/// The results wait this long after a game ends, in ms, so that a late tap presses nothing.
const RESULTS_DELAY_MS: f64 = 900.0;
const ENTER_MS: f64 = 260.0;
/// The results, and the table behind them, come to rest after this long, in ms.
const SETTLE_MS: f64 = 3600.0;
/// A touch this far outside a button, in px, still counts.
const SLOP: f64 = 6.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    Notice,
    #[default]
    Home,
    Picker {
        shelf: usize,
        page: usize,
    },
    Playing,
    Paused,
    Results {
        is_best: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Show(Screen),
    Open(String),
    Pause,
    Restart,
    /// Goes up to the picker, or to the home screen.
    Leave,
    ToggleSound,
    /// Goes on from the notice.
    Begin,
    Share,
    OpenSidebar,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub bounds: Bounds,
    pub face: Face,
    pub action: Action,
}

#[derive(Debug, Default)]
pub struct Menu {
    pub screen: Screen,
    age_ms: f64,
    /// The button that Enter would press, once an arrow has been used.
    pub focus: Option<usize>,
    /// The finger that is on a button, and what lifting it will do.
    press: Option<(i32, Action)>,
}

impl Menu {
    pub fn show(&mut self, screen: Screen) {
        *self = Self { screen, ..Self::default() };
    }

    /// How far the screen has come in: under 0 before it starts, and over 1 once it has.
    pub fn entry(&self) -> f64 {
        let delay =
            if matches!(self.screen, Screen::Results { .. }) { RESULTS_DELAY_MS } else { 0.0 };
        (self.age_ms - delay) / ENTER_MS
    }

    /// Returns whether the screen is still coming in.
    pub fn advance(&mut self, dt_ms: f64) -> bool {
        let is_moving = self.entry() < 1.0;
        self.age_ms += dt_ms;
        is_moving
    }

    /// Whether the screen will have been up for `age_ms` after the next `dt_ms`, and has not yet.
    pub fn is_about_to_be(&self, age_ms: f64, dt_ms: f64) -> bool {
        (self.age_ms..self.age_ms + dt_ms).contains(&age_ms)
    }

    /// Whether the game on the screen is running.
    pub fn is_live(&self) -> bool {
        match self.screen {
            Screen::Playing => true,
            Screen::Results { .. } => self.age_ms <= SETTLE_MS,
            _ => false,
        }
    }

    pub fn is_pressing(&self) -> bool {
        self.press.is_some()
    }

    pub fn is_pressed(&self, button: &Button) -> bool {
        self.press.as_ref().is_some_and(|(_, action)| *action == button.action)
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
            .map(|button| button.action.clone());
        match touch {
            Touch::Down if self.screen == Screen::Playing => return under,
            Touch::Down => self.press = under.map(|action| (id, action)),
            Touch::Move => {}
            Touch::Up | Touch::Cancel => {
                let (_, pressed) = self.press.take_if(|(finger, _)| *finger == id)?;
                return under.filter(|action| touch == Touch::Up && *action == pressed);
            }
        }
        None
    }

    /// `None` is a key that menus have no use for, and `Some(None)` one that only moved the focus.
    pub fn key(&mut self, buttons: &[Button], code: &str) -> Option<Option<Action>> {
        let way = match (code, self.screen) {
            ("KeyM", _) => return Some(Some(Action::ToggleSound)),
            ("Escape" | "KeyP", Screen::Playing) => return Some(Some(Action::Pause)),
            ("Escape" | "KeyP", Screen::Paused) => {
                return Some(Some(Action::Show(Screen::Playing)));
            }
            (_, Screen::Playing) => return None,
            ("Escape", Screen::Notice) => return Some(Some(Action::Begin)),
            ("Escape", _) => return Some(Some(Action::Leave)),
            ("Enter" | "Space", _) => {
                return Some(
                    buttons.get(self.focus.unwrap_or(0)).map(|button| button.action.clone()),
                );
            }
            ("ArrowLeft", _) => -Vec2::X,
            ("ArrowRight", _) => Vec2::X,
            ("ArrowUp", _) => -Vec2::Y,
            ("ArrowDown", _) => Vec2::Y,
            _ => return None,
        };
        self.focus = nearest(buttons, self.focus.unwrap_or(0), way);
        Some(None)
    }
}

/// The next button from one in some direction, or the same one at an edge.
fn nearest(buttons: &[Button], from: usize, way: Vec2) -> Option<usize> {
    let start = buttons.get(from)?.bounds.centre();
    let offsets = buttons.iter().map(|button| button.bounds.centre() - start).enumerate();
    let ahead = offsets.filter(|(_, offset)| offset.dot(way) > 1.0);
    let best =
        ahead.min_by_key(|(_, offset)| (offset.dot(way) + 3.0 * offset.perp_dot(way).abs()) as u32);
    Some(best.map_or(from, |(index, _)| index))
}

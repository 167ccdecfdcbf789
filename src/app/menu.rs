//! Which screen is up, the way back from it, and its buttons under fingers and keys.

use super::Touch;
use super::actions::Action;
use crate::physics::Vec2;
use crate::view::{Bounds, Face};

/// The results wait this long after a game ends, in ms, so that a late tap presses nothing.
const RESULTS_DELAY_MS: f64 = 900.0;
const ENTER_MS: f64 = 260.0;
/// The results, and the table behind them, come to rest after this long, in ms.
const SETTLE_MS: f64 = 3600.0;
/// Each of the three counts before play goes on, in ms.
pub const COUNT_MS: f64 = 600.0;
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
    Countdown,
    Results {
        is_best: bool,
    },
    Scores {
        has_last: bool,
        has_best: bool,
    },
    Watching,
    Offer,
    Settings,
    Keys,
    Message,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub bounds: Bounds,
    pub face: Face,
    /// What is written on it, and what a screen reader calls it if that is more.
    pub label: String,
    pub spoken: Option<String>,
    pub action: Action,
}

#[derive(Debug, Default)]
pub struct Menu {
    pub screen: Screen,
    pub age_ms: f64,
    /// The button that Enter would press, once an arrow has been used.
    pub focus: Option<usize>,
    /// The finger that is on a button, and what lifting it will do.
    press: Option<(i32, Action)>,
    /// The screens to go back to, each with the focus that it had.
    trail: Vec<(Screen, Option<usize>)>,
}

impl Menu {
    pub fn show(&mut self, screen: Screen) {
        *self = Self { screen, ..Self::default() };
    }

    /// Shows a screen that leads back to this one.
    pub fn visit(&mut self, screen: Screen) {
        self.trail.retain(|&(other, _)| other != screen);
        if self.screen != screen {
            self.trail.push((self.screen, self.focus));
        }
        (self.screen, self.age_ms, self.focus, self.press) = (screen, 0.0, None, None);
    }

    /// Returns whether there was a screen to go back to.
    pub fn go_back(&mut self) -> bool {
        let Some(last) = self.trail.pop() else { return false };
        ((self.screen, self.focus), self.age_ms, self.press) = (last, 2.0 * SETTLE_MS, None);
        true
    }

    /// Whether fingers and keys work the game.
    pub fn is_in_play(&self) -> bool {
        matches!(self.screen, Screen::Playing | Screen::Countdown)
    }

    /// How far the screen has come in: under 0 before it starts, and over 1 once it has.
    pub fn entry(&self) -> f64 {
        let delay =
            if matches!(self.screen, Screen::Results { .. }) { RESULTS_DELAY_MS } else { 0.0 };
        (self.age_ms - delay) / ENTER_MS
    }

    /// Whether the screen will have been up for `age_ms` after the next `dt_ms`, and has not yet.
    pub fn is_about_to_be(&self, age_ms: f64, dt_ms: f64) -> bool {
        (self.age_ms..self.age_ms + dt_ms).contains(&age_ms)
    }

    /// Whether the table on the screen is moving.
    pub fn is_live(&self) -> bool {
        match self.screen {
            Screen::Playing => true,
            Screen::Results { .. } => self.age_ms <= SETTLE_MS,
            _ => false,
        }
    }

    pub fn pressed(&self) -> Option<&Action> {
        self.press.as_ref().map(|(_, action)| action)
    }

    /// A button acts when a finger that landed on it lifts from it. In play it acts at once.
    pub fn touch(
        &mut self,
        buttons: &[Button],
        touch: Touch,
        id: i32,
        point: Vec2,
    ) -> Option<Action> {
        let under = buttons.iter().find(|button| button.bounds.grown(SLOP).contains(point));
        let under = under.map(|button| button.action.clone());
        match touch {
            Touch::Down if self.is_in_play() => return under,
            Touch::Down => (self.press, self.focus) = (under.map(|action| (id, action)), None),
            Touch::Move => {}
            Touch::Up | Touch::Cancel => {
                let (_, pressed) = self.press.take_if(|(finger, _)| *finger == id)?;
                return under.filter(|action| touch == Touch::Up && *action == pressed);
            }
        }
        None
    }

    /// To the next button in some direction, unless it is at an edge.
    pub fn move_focus(&mut self, buttons: &[Button], way: Vec2) {
        let from = self.focus.unwrap_or(0);
        let Some(start) = buttons.get(from).map(|button| button.bounds) else { return };
        let cost = |other: Bounds| {
            let offset = other.centre() - start.centre();
            // How far it is to one side counts only beyond where the two overlap.
            let aside = offset.perp_dot(way).abs();
            let gap = (aside - (start.size() + other.size()).perp_dot(way).abs() / 2.0).max(0.0);
            (offset.dot(way) > 1.0).then(|| (offset.dot(way) + 3.0 * gap + 0.1 * aside) as u32)
        };
        let costs =
            buttons.iter().enumerate().filter_map(|(index, it)| Some((cost(it.bounds)?, index)));
        self.focus = Some(costs.min().map_or(from, |(_, index)| index));
    }
}

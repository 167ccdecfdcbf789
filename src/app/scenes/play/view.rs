//! The views of the play scene, and what their buttons do.

/// A panel takes this long to come in over the game, in ms.
const ENTER_MS: f64 = 260.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Playing,
    Paused,
    Countdown,
    Results { is_best: bool },
}

pub enum Action {
    Pause,
    Resume,
    Restart,
    /// Another table, by its id.
    Open(String),
    Scores,
    Settings,
    Share,
    Watch,
    Menu,
}

/// How far a panel has come in: from 0, and over 1 once it has.
pub fn entrance(age_ms: f64) -> f64 {
    age_ms / ENTER_MS
}

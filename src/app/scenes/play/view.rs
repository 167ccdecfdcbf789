//! The views of the play scene, and what their buttons do.

use crate::app::host::Reward;
use crate::game::Input;
use crate::view::TextId;

/// A panel takes this long to come in over the game, in ms.
const ENTER_MS: f64 = 260.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Playing,
    Paused,
    ConfirmRestart,
    Countdown,
    /// Before a level of pegs.
    Helpers,
    /// The phone is on its way to the next of several players.
    Handover,
    /// A night of a run, a turn of Volley or a player's ball has ended, and something is to follow.
    /// The player may still be flipping.
    RoundOver {
        quiet_ms: f64,
    },
    /// A pick, or a socket for it.
    Choosing,
    /// A ball has drained, and the player may wind it back.
    Threads,
    /// The game is over, and the player may still be flipping. It lasts until they have stopped.
    Ending {
        is_best: bool,
        quiet_ms: f64,
    },
    /// The same, when one more ball can be had, and then the offer of it.
    LastDrain {
        quiet_ms: f64,
    },
    ContinueOffer,
    Results {
        is_best: bool,
    },
}

impl View {
    pub fn has_menu(self) -> bool {
        !matches!(
            self,
            Self::Playing
                | Self::Countdown
                | Self::RoundOver { .. }
                | Self::Ending { .. }
                | Self::LastDrain { .. }
        )
    }

    pub fn is_after_the_game(self) -> bool {
        matches!(
            self,
            Self::Ending { .. }
                | Self::LastDrain { .. }
                | Self::ContinueOffer
                | Self::Results { .. }
        )
    }
}

pub enum Action {
    Pause,
    Resume,
    /// Asks first, if there is a game to lose.
    AskToRestart,
    CancelRestart,
    Restart,
    /// Another table, by its id.
    Open(String),
    TakeTurn,
    /// A pick, a socket or a helper.
    Choose(Input),
    /// Another run, at this difficulty.
    Harder(u32),
    Collection,
    /// One of the threads on offer, by its place among them.
    TryThread(usize),
    LetItGo,
    WatchAd(Reward),
    UseGift,
    EndGame,
    /// One that the publisher has put on the results, by its place among them.
    PublisherButton(usize),
    Leaderboard,
    Friends,
    Practise,
    Scores,
    Settings,
    Share,
    ShareDaily {
        has_picture: bool,
    },
    Watch,
    Menu,
}

/// All results end with these buttons.
pub const LAST_ROW: [(TextId, Action); 3] = [
    (TextId::Watch, Action::Watch),
    (TextId::Scores, Action::Scores),
    (TextId::Menu, Action::Menu),
];

/// How far a panel has come in: from 0, and over 1 once it has.
pub fn entrance(age_ms: f64) -> f64 {
    age_ms / ENTER_MS
}

//! Something to open: from the menus, a link, a file, or the last visit.

use crate::game::{Game, Replay};
use crate::stored::GameInfo;

#[derive(Clone, Debug)]
pub enum OpenRequest {
    /// The game of the last visit, or else the home screen.
    Return,
    /// The game that is saved for this table, or else a new one.
    Table(String),
    NewGame(String),
    /// The same as `Table`, in Practice.
    Practice(String),
    /// A new game of this table, for so many players in turn.
    Party(String, usize),
    /// The next player's turn, with the game that they start if they have none.
    Turn(GameInfo, Box<Game>),
    /// A game in progress, by its key in storage.
    Saved(String),
    /// The daily challenge of a day.
    Daily(u32),
    /// The text of a challenge.
    Link(String),
    /// A table, a replay, a saved game or a profile.
    File(Vec<u8>),
    Replay(Box<Replay>),
    /// A challenge whose game is already set up.
    Game(GameInfo, Box<Game>),
}

impl OpenRequest {
    /// Whether it is a game that the player has just asked to play, which an interlude may come before.
    pub fn begins_play(&self) -> bool {
        matches!(
            self,
            Self::Table(_)
                | Self::NewGame(_)
                | Self::Practice(_)
                | Self::Party(..)
                | Self::Daily(_)
                | Self::Game(..)
        )
    }
}

//! What a game is being played as. The app stores it with the game, as `session`.

use serde::{Deserialize, Serialize};

use super::{Feats, Story};
use crate::daily::Medals;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct GameInfo {
    /// The id that its table is listed under, and that its score will be.
    pub id: String,
    /// In ms since 1970.
    pub started: u64,
    /// Whether any of it was played slower. A recording of format 1 does not say.
    pub slower: bool,
    /// For a daily challenge, its day.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<u32>,
    /// For a generated one, the scores that earn its medals, and whether it was begun after its day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub medals: Option<Medals>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    /// For a friend's challenge, the score to beat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<u64>,
    /// If their inputs are known, their link, and for how many ms a ball has been racing theirs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<(String, f64)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub party: Option<Party>,
    /// What its score will be signed with.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(default, skip_serializing_if = "Feats::is_empty")]
    pub feats: Feats,
    /// In Practice every drain can be wound back, and nothing is scored.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    /// The leaderboard's ticket for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticket: Option<String>,
    #[serde(default, skip_serializing_if = "Story::is_empty")]
    pub story: Story,
}

/// Players who take turns, a ball each. Each has a game of their own.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Party {
    /// Whose game this is, from 0.
    pub player: usize,
    /// For each player, their score and whether their game is over, as last heard.
    pub standings: Vec<(u64, bool)>,
    /// Whether the turn has gone to another.
    pub waiting: bool,
}

impl Party {
    pub const MOST: usize = 4;

    pub fn of(players: usize) -> Self {
        Self { player: 0, standings: vec![(0, false); players], waiting: false }
    }

    /// The next who is still playing, other than this one.
    pub fn next_player(&self) -> Option<usize> {
        let count = self.standings.len();
        let others = (1..count).map(|places| (self.player % count + places) % count);
        others.into_iter().find(|&player| !self.standings[player].1)
    }
}

impl GameInfo {
    pub fn for_table(id: &str) -> Self {
        Self { id: id.to_owned(), ..Self::default() }
    }

    /// Where its game is stored. Slots count from 1.
    pub fn storage_key(&self, slot: u32) -> String {
        let kind = match (self.day, self.target) {
            (Some(_), _) => "daily",
            (_, Some(_)) => "challenge",
            _ if self.party.is_some() => "party",
            _ if self.practice => "practice",
            _ => "game",
        };
        match slot {
            1 => format!("{kind}.{}", self.id),
            _ => format!("{kind}-{slot}.{}", self.id),
        }
    }

    pub fn is_storage_key(key: &str) -> bool {
        matches!(
            key.split(['.', '-']).next(),
            Some("game" | "daily" | "challenge" | "practice" | "party")
        )
    }

    /// Whether it is always the same game, to the seed.
    pub fn is_challenge(&self) -> bool {
        self.day.is_some() || self.target.is_some()
    }
}

//! What a game is being played as. The app stores it with the game, as `session`.

use serde::{Deserialize, Serialize};

use super::Story;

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
    /// For a friend's challenge, the score to beat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<u64>,
    /// In Practice every drain can be wound back, and nothing is scored.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    #[serde(default, skip_serializing_if = "Story::is_empty")]
    pub story: Story,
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
            _ if self.practice => "practice",
            _ => "game",
        };
        match slot {
            1 => format!("{kind}.{}", self.id),
            _ => format!("{kind}-{slot}.{}", self.id),
        }
    }

    pub fn is_storage_key(key: &str) -> bool {
        matches!(key.split(['.', '-']).next(), Some("game" | "daily" | "challenge" | "practice"))
    }

    /// Whether it is always the same game, to the seed.
    pub fn is_challenge(&self) -> bool {
        self.day.is_some() || self.target.is_some()
    }
}

//! What a player keeps for one leaderboard server: who they are, their tickets and their unsent scores.

use serde::{Deserialize, Serialize};

use super::FORMAT;
use crate::error::Error;
use crate::json::{self, Object, Value};

/// The server's refusals that an honest player may meet. The game has its own words for them.
pub const PLAYER_IS_BANNED: &str = "this player is banned";
pub const DAILY_IS_CLOSED: &str = "that daily challenge has ended, or has not begun";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Account {
    /// Empty until the server has given one.
    pub token: String,
    /// As the server was last told it.
    pub name: String,
    /// The player has asked to be off the boards. The token goes once the server has forgotten them.
    pub has_left: bool,
    pub tickets: Vec<Ticket>,
    /// As the server said with the latest ticket.
    pub allows_continue: bool,
    #[serde(flatten)]
    pub unknown_keys: Object,
}

/// The right to send one score, for a game with this seed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ticket {
    pub table: String,
    /// For the daily challenge.
    pub day: Option<u32>,
    pub ticket: String,
    pub seed: u32,
    /// In ms since 1970.
    pub received: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UnsentScore {
    pub ticket: String,
    pub replay: String,
}

fn read<T: serde::de::DeserializeOwned>(json: &Value) -> Result<T, Error> {
    json::check_format(json, FORMAT)?;
    json::read_except(json::expect_object(json)?, &["format"])
}

fn write(record: &impl Serialize) -> String {
    let mut json = serde_json::to_value(record).expect("every key is text");
    json["format"] = FORMAT.into();
    json.to_string()
}

impl Account {
    pub fn from_json(json: &Value) -> Result<Self, Error> {
        read(json)
    }

    pub fn to_text(&self) -> String {
        write(self)
    }
}

impl UnsentScore {
    pub fn from_json(json: &Value) -> Result<Self, Error> {
        read(json)
    }

    pub fn to_text(&self) -> String {
        write(self)
    }
}

//! A game to beat, small enough for a link. It names its table, and does not carry it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::packed::{pack, unpack};
use super::{FORMAT, format1};
use crate::digest::Digest;
use crate::error::Error;
use crate::game::recording::Cursor;
use crate::game::{Claim, HashFormat, Replay};
use crate::table::{Table, Tuning};

/// The longest game, in ms, that is played through to see whether it still holds.
const LONGEST_PROOF_MS: u32 = 20 * 60 * 1000;

/// A link has no room for names, so its fields go by their order. Another needs a new format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Challenge {
    pub(super) format: u32,
    /// The table's id, and which edition of it.
    pub id: String,
    pub edition: u32,
    /// Of the table and the tuning.
    pub(super) digest: u32,
    pub(super) flipper_sensitivity: f64,
    pub(super) seed: u32,
    pub score: u64,
    pub is_slower: bool,
    pub(super) physics: u32,
    /// Zero if the recording did not fit.
    pub(super) time_ms: u32,
    pub(super) inputs: Vec<u8>,
}

/// Format 1 had only a digest of the whole file.
fn digest(format: u32, table: &Table, tuning: Tuning) -> u32 {
    let mut digest = if format == 1 { table.file_digest } else { table.play_digest };
    digest.add_json(&tuning.to_json());
    digest.0 as u32
}

impl Challenge {
    /// `score` may be past the end of a recording that was cut short.
    pub fn new(id: &str, replay: Replay, score: u64, is_slower: bool) -> Self {
        let cut_short = replay.claim.cut_short;
        let challenge = Self {
            format: FORMAT,
            id: id.to_owned(),
            edition: replay.table.edition,
            digest: digest(FORMAT, &replay.table, replay.tuning),
            flipper_sensitivity: replay.tuning.flipper_sensitivity,
            seed: replay.seed,
            score,
            is_slower,
            physics: replay.physics,
            time_ms: replay.claim.time_ms,
            inputs: replay.inputs,
        };
        if cut_short { challenge.without_recording() } else { challenge }
    }

    pub fn has_recording(&self) -> bool {
        self.time_ms > 0
    }

    /// A run keeps its set-up.
    fn without_recording(mut self) -> Self {
        self.inputs.truncate(Cursor::past_set_up(&self.inputs).offset());
        Self { time_ms: 0, ..self }
    }

    /// It keeps its recording if that leaves its text no longer than `room`.
    #[must_use]
    pub fn fitted(self, room: usize) -> Self {
        if self.to_text().len() > room { self.without_recording() } else { self }
    }

    /// Letters, digits, `-` and `_`.
    pub fn to_text(&self) -> String {
        let bytes = postcard::to_allocvec(self).expect("every field has a known length");
        pack(&bytes, Digest::default())
    }

    /// Whatever a chat app has stuck on the end is passed over.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let damaged = || Error::new("the link has been cut short or altered");
        let is_foreign =
            |letter: char| !letter.is_ascii_alphanumeric() && letter != '-' && letter != '_';
        let own = text.split(is_foreign).next().unwrap_or_default();
        let bytes = unpack(own, Digest::default()).ok_or_else(damaged)?;
        match postcard::from_bytes(&bytes) {
            Ok(1) => format1::read_link(&bytes).ok_or_else(damaged),
            Ok(FORMAT) => postcard::from_bytes(&bytes).map_err(|_| damaged()),
            Ok(later) if later > FORMAT => Err(Error::newer()),
            _ => Err(damaged()),
        }
    }

    /// The game to beat, unless the table or its usual tuning is not as it was.
    pub fn on(&self, table: &Arc<Table>, usual: Tuning) -> Result<Replay, Error> {
        let tuning = Tuning { flipper_sensitivity: self.flipper_sensitivity, ..usual };
        let replay = self.replay_on(table, tuning)?;
        let is_same =
            digest(self.format, table, tuning) == self.digest || self.still_holds(&replay);
        if !is_same || !usual.unfair_changes(tuning).is_empty() {
            return Err(Error::new("the table or its tuning has changed since the link was made"));
        }
        Ok(replay)
    }

    /// Format 1's digest changes with a table's art too. Its recording shows whether play has changed.
    fn still_holds(&self, replay: &Replay) -> bool {
        self.format == 1
            && replay.table.edition == self.edition
            && (1..=LONGEST_PROOF_MS).contains(&self.time_ms)
            && replay.play().is_ok_and(|game| game.score() == self.score)
    }

    fn replay_on(&self, table: &Arc<Table>, tuning: Tuning) -> Result<Replay, Error> {
        let claim = Claim {
            time_ms: self.time_ms,
            score: self.score,
            hash: None,
            hash_format: HashFormat::Format2,
            cut_short: false,
        };
        let inputs = self.inputs.clone();
        Replay {
            table: table.clone(),
            tuning,
            seed: self.seed,
            physics: self.physics,
            inputs,
            claim,
        }
        .checked()
    }
}

//! A game as its table, its seed and its inputs, with the score and the hash that they gave.

use std::sync::Arc;

use super::hash::HashFormat;
use super::recording::{Cursor, LONGEST_MS, each_input};
use super::{Game, Input, PHYSICS};
use crate::error::Error;
use crate::table::{Table, Tuning};

#[derive(Clone, Debug)]
pub struct Replay {
    pub table: Arc<Table>,
    pub tuning: Tuning,
    pub seed: u32,
    pub physics: u32,
    pub inputs: Vec<u8>,
    pub claim: Claim,
}

/// What a replay says of its end. Only playing it shows whether that is so.
#[derive(Clone, Debug)]
pub struct Claim {
    pub time_ms: u32,
    pub score: u64,
    /// A challenge link has none.
    pub hash: Option<String>,
    pub hash_format: HashFormat,
    /// The game went on after the recording had to stop.
    pub cut_short: bool,
}

impl Game {
    /// The game up to now, or to where its recording stopped.
    pub fn replay(&self) -> Replay {
        let end = self.end_of_recording();
        Replay {
            table: self.table().clone(),
            tuning: self.recording.tuning,
            seed: self.seed,
            physics: self.recording.physics,
            inputs: self.recording.inputs.clone(),
            claim: Claim {
                time_ms: end.time_ms,
                score: end.score,
                hash: Some(end.hash.hex()),
                hash_format: end.hash_format,
                cut_short: self.recording.end.is_some(),
            },
        }
    }
}

impl Replay {
    /// Refuses inputs that cannot be read, or that go on past the end.
    pub fn checked(self) -> Result<Self, Error> {
        if self.claim.time_ms > LONGEST_MS {
            return Err(Error::new("over the limit of 6 hours").in_key("timeMs"));
        }
        let mut cursor = Cursor::default();
        while let Some((time_ms, _)) = cursor.read(&self.inputs) {
            if time_ms > self.claim.time_ms {
                return Err(Error::new("the inputs go on after this").in_key("timeMs"));
            }
        }
        if !cursor.is_at_end(&self.inputs) {
            return Err(Error::new("damaged: one of them cannot be read").in_key("inputs"));
        }
        Ok(self)
    }

    pub fn check_physics(&self) -> Result<(), Error> {
        if self.physics == PHYSICS {
            return Ok(());
        }
        let problem = format!(
            "recorded under revision {}, so revision {PHYSICS} would play another game",
            self.physics
        );
        Err(Error::new(problem).in_key("physics"))
    }

    /// Whether any of it was played with the slower setting. A recording of format 1 does not say.
    pub fn was_slower(&self) -> bool {
        each_input(&self.inputs).any(|input| input == Input::Slower(true))
    }

    pub fn was_rewound(&self) -> bool {
        each_input(&self.inputs).any(|input| matches!(input, Input::Rewind(_)))
    }
}

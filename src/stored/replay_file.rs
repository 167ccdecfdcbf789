//! Writing a replay as text, reading it again, and verifying what it claims.

use serde::{Deserialize, Serialize};

use super::game_file::GameFile;
use super::{FORMAT, format1};
use crate::error::Error;
use crate::game::{Claim, Game, HashFormat, Replay};
use crate::json::{self, Limit, Value};

const KIND: &str = "replay";

/// The keys that a replay has and a saved game does not.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ReplayKeys {
    time_ms: u32,
    score: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    hash: Option<String>,
    /// Only if it is not the file's own: the recording ended under an earlier version.
    #[serde(skip_serializing_if = "Option::is_none")]
    hash_format: Option<u32>,
    #[serde(default)]
    cut_short: bool,
}

/// What playing a replay gave.
#[derive(Debug)]
pub struct Verdict {
    pub score: u64,
    pub time_ms: u32,
    /// Of the same format as the one that was claimed.
    pub hash: String,
    /// Each way in which that is not what the replay claims.
    pub faults: Vec<String>,
}

impl Replay {
    pub fn to_text(&self) -> String {
        let file = GameFile {
            format: FORMAT,
            physics: self.physics,
            seed: self.seed,
            tuning: self.tuning,
            inputs: self.inputs.clone(),
            table: self.table.clone(),
        };
        let keys = ReplayKeys {
            time_ms: self.claim.time_ms,
            score: self.claim.score,
            hash: self.claim.hash.clone(),
            hash_format: (self.claim.hash_format == HashFormat::Format1).then_some(1),
            cut_short: self.claim.cut_short,
        };
        file.write(KIND, keys)
    }

    /// One from another revision of the physics opens too. Only its playback is declined.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::from_json(&json::parse(text, Limit::WITH_TABLE)?)
    }

    pub fn from_json(json: &Value) -> Result<Self, Error> {
        let GameFile { format, physics, seed, tuning, inputs, table } = GameFile::read(json, KIND)?;
        let ReplayKeys { time_ms, score, hash, hash_format, cut_short } = json::read(json)?;
        let hash_format = HashFormat::of(hash_format.unwrap_or(format));
        let claim = Claim { time_ms, score, hash, hash_format, cut_short };
        Self { table, tuning, seed, physics, inputs, claim }.checked()
    }

    /// Plays it to its end, and compares that with its claim.
    pub fn verify(&self) -> Result<Verdict, Error> {
        Ok(self.judge(&self.play()?))
    }

    pub(super) fn judge(&self, game: &Game) -> Verdict {
        let score = game.score();
        let hash = match self.claim.hash_format {
            HashFormat::Format1 => format1::hash(game).hex(),
            HashFormat::Format2 => game.snapshot().hash,
        };
        let mut faults = Vec::new();
        if self.claim.score != score {
            let claimed = self.claim.score;
            faults.push(format!("it claims a score of {claimed}, and its inputs give {score}"));
        }
        if let Some(claimed) = &self.claim.hash
            && *claimed != hash
        {
            faults.push(format!("it claims the hash {claimed}, and its inputs give {hash}"));
        }
        Verdict { score, time_ms: game.time_ms(), hash, faults }
    }
}

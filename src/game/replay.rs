//! A game as its table, its seed and its inputs, with the score and the hash that they gave.

use std::sync::Arc;

use super::recording::{LONGEST_MS, Mark};
use super::saved::{Contents, FileKind, Header, damaged};
use super::{Game, PHYSICS};
use crate::data::{self, Digest, Fault, Json, Limit, Read, Rule, Source, Write};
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
#[derive(Clone, Debug, Read, Write)]
pub struct Claim {
    pub time_ms: u32,
    pub score: u64,
    /// A challenge link has none.
    pub hash: Option<String>,
    /// The game went on after the recording had to stop.
    #[key(default)]
    pub cut_short: bool,
}

impl Game {
    /// The game up to now, or to where its recording stopped.
    pub fn replay(&self) -> Replay {
        let (recording, end) = (&self.recording, self.end_of_recording());
        Replay {
            table: self.table().clone(),
            tuning: recording.tuning,
            seed: self.seed,
            physics: recording.physics,
            inputs: recording.inputs.clone(),
            claim: Claim {
                time_ms: end.time_ms,
                score: end.score,
                hash: Some(Digest(end.hash).hex()),
                cut_short: recording.end.is_some(),
            },
        }
    }
}

impl Replay {
    pub fn to_text(&self) -> String {
        let Self { table, tuning, seed, physics, inputs, claim } = self;
        Header::new(FileKind::Replay, *physics, table, *tuning, *seed, inputs)
            .text(&claim.write(), table)
    }

    /// One from another revision of the physics opens too. Only its playback is declined.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        Self::from_json(&data::parse(text, Limit::WITH_TABLE)?)
    }

    pub fn from_json(json: &Json) -> Result<Self, Fault> {
        let Contents { header, table, tuning, inputs } = Header::open(json, FileKind::Replay)?;
        let claim = data::read_with(json, &Rule::LENIENT)?;
        Self { table, tuning, seed: header.seed, physics: header.physics, inputs, claim }.checked()
    }

    /// Refuses inputs that cannot be read, or that go on past the end.
    pub fn checked(self) -> Result<Self, Fault> {
        if self.claim.time_ms > LONGEST_MS {
            return Err(Fault::new("over the limit of 6 hours").inside("timeMs"));
        }
        let (mut mark, mut source) = (Mark::default(), Source::new(&self.inputs));
        while let Some((time_ms, _)) = mark.read(&mut source) {
            if time_ms > self.claim.time_ms {
                return Err(Fault::new("the inputs go on after this").inside("timeMs"));
            }
        }
        if source.is_sound() { Ok(self) } else { Err(damaged("inputs")) }
    }

    pub fn check_physics(&self) -> Result<(), Fault> {
        if self.physics == PHYSICS {
            return Ok(());
        }
        let problem = format!(
            "recorded under revision {}, so revision {PHYSICS} would play another game",
            self.physics
        );
        Err(Fault::new(&problem).inside("physics"))
    }
}

//! A game to beat, small enough for a link. It names its table, and does not carry it.

use std::sync::Arc;

use super::Replay;
use super::replay::Claim;
use crate::data::{self, Digest, Fault, Source, State, Write};
use crate::table::{Table, Tuning};

const FORMAT: u32 = 1;
/// A player's setting may have scaled the flippers by this much, and no more.
const FLIPPER_SCALE: std::ops::RangeInclusive<f64> = 0.799..=1.201;

#[derive(Clone, Debug, Default, State)]
pub struct Challenge {
    /// The table's id, in UTF-8.
    id: Vec<u8>,
    /// Of the table and the tuning.
    digest: u32,
    flipper_sensitivity: f64,
    seed: u32,
    pub score: u64,
    pub is_slower: bool,
    physics: u32,
    /// Zero if the recording did not fit.
    time_ms: u32,
    /// These follow the rest, byte for byte.
    #[fixed]
    inputs: Vec<u8>,
}

fn digest(table: &Table, tuning: Tuning) -> u32 {
    table.digest.and_json(&tuning.write()).0 as u32
}

impl Challenge {
    /// `score` may be past the end of a recording that was cut short.
    pub fn new(id: &str, replay: Replay, score: u64, is_slower: bool) -> Self {
        let is_whole = !replay.claim.cut_short;
        Self {
            id: id.into(),
            digest: digest(&replay.table, replay.tuning),
            flipper_sensitivity: replay.tuning.flipper_sensitivity,
            seed: replay.seed,
            score,
            is_slower,
            physics: replay.physics,
            time_ms: if is_whole { replay.claim.time_ms } else { 0 },
            inputs: if is_whole { replay.inputs } else { Vec::new() },
        }
    }

    pub fn id(&self) -> &str {
        str::from_utf8(&self.id).unwrap_or_default()
    }

    pub fn has_recording(&self) -> bool {
        self.time_ms > 0
    }

    /// Letters, digits, `-` and `_`. It has the recording if that leaves it no longer than `room`.
    pub fn into_text(mut self, room: usize) -> String {
        let mut bytes = Vec::new();
        FORMAT.save(&mut bytes);
        self.save(&mut bytes);
        bytes.append(&mut self.inputs);
        let text = data::pack(&bytes, Digest::default());
        if text.len() > room && self.has_recording() {
            Self { time_ms: 0, ..self }.into_text(room)
        } else {
            text
        }
    }

    /// Whatever a chat app has stuck on the end is passed over.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let damaged = || Fault::new("the link has been cut short or altered");
        let is_foreign =
            |letter: char| !letter.is_ascii_alphanumeric() && letter != '-' && letter != '_';
        let own = text.split(is_foreign).next().unwrap_or_default();
        let bytes = data::unpack(own, Digest::default()).ok_or_else(damaged)?;
        let source = &mut Source::new(&bytes);
        if source.take::<u32>() > FORMAT {
            return Err(Fault::newer());
        }
        let challenge: Self = source.take();
        if source.is_sound() {
            Ok(Self { inputs: source.rest.to_vec(), ..challenge })
        } else {
            Err(damaged())
        }
    }

    /// The game to beat, unless the table or its usual tuning is not as it was.
    pub fn on(&self, table: &Arc<Table>, usual: Tuning) -> Result<Replay, Fault> {
        let tuning = Tuning { flipper_sensitivity: self.flipper_sensitivity, ..usual };
        let is_fair =
            FLIPPER_SCALE.contains(&(tuning.flipper_sensitivity / usual.flipper_sensitivity));
        if !is_fair || digest(table, tuning) != self.digest {
            return Err(Fault::new("the table or its tuning has changed since the link was made"));
        }
        let claim =
            Claim { time_ms: self.time_ms, score: self.score, hash: None, cut_short: false };
        Replay {
            table: table.clone(),
            tuning,
            seed: self.seed,
            physics: self.physics,
            inputs: self.inputs.clone(),
            claim,
        }
        .checked()
    }
}

//! A game as text, and what that shares with a replay. docs/formats.md describes both.

use std::sync::Arc;

use super::{Game, PHYSICS};
use crate::data::{self, Digest, Fault, Json, Limit, Read, Source, State, Write};
use crate::table::{Table, Tuning};

const FORMAT: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq, Read, Write)]
pub(super) enum FileKind {
    SavedGame,
    Replay,
}

/// The keys of both kinds of file, but for the table, which is written last.
#[derive(Read, Write)]
pub(super) struct Header {
    #[key(1..=1)]
    format: u32,
    kind: FileKind,
    pub physics: u32,
    pub seed: u32,
    tuning: Json,
    inputs: String,
}

/// What a file has, once its table has been read and its checks have held.
pub(super) struct Contents {
    pub header: Header,
    pub table: Arc<Table>,
    pub tuning: Tuning,
    pub inputs: Vec<u8>,
}

impl Header {
    pub fn new(
        kind: FileKind,
        physics: u32,
        table: &Table,
        tuning: Tuning,
        seed: u32,
        inputs: &[u8],
    ) -> Self {
        let mut header = Self {
            format: FORMAT,
            kind,
            physics,
            seed,
            tuning: tuning.write(),
            inputs: String::new(),
        };
        header.inputs = data::pack(inputs, header.context(table));
        header
    }

    /// What the packed keys are checked against, so that damage to any of it shows.
    fn context(&self, table: &Table) -> Digest {
        table.digest.and(self.seed.into()).and_json(&self.tuning)
    }

    /// The whole file, with the keys of `own` after the header's.
    pub fn text(&self, own: &Json, table: &Table) -> String {
        let mut json = self.write();
        for (key, value) in own.entries().unwrap_or_default() {
            json = json.with(key, value.clone());
        }
        let mut text = json.to_string();
        text.pop();
        text + ",\"table\":" + &table.source + "}"
    }

    pub fn open(json: &Json, kind: FileKind) -> Result<Contents, Fault> {
        data::check_format(json, FORMAT)?;
        json.entries()?;
        if *json.get("kind") != kind.write() {
            return Err(json.get("kind").is_not(&kind.write().to_string()).inside("kind"));
        }
        let header: Self = data::read_with(json, &data::Rule::LENIENT)?;
        let table = Table::from_json(json.get("table")).map_err(|fault| fault.inside("table"))?;
        let tuning = data::read(&header.tuning).and_then(|tuning| Tuning::layered(&[&tuning]));
        let tuning = tuning.map_err(|fault| fault.inside("tuning"))?;
        let inputs = data::unpack(&header.inputs, header.context(&table))
            .ok_or_else(|| damaged("inputs"))?;
        Ok(Contents { header, table: table.into(), tuning, inputs })
    }
}

pub(super) fn damaged(key: &str) -> Fault {
    Fault::new("damaged, or the table, the tuning or the seed has been changed").inside(key)
}

impl Game {
    pub fn save(&self) -> String {
        self.save_with(Json::EMPTY)
    }

    /// `extra` has keys of the caller's own, which loading passes over.
    pub fn save_with(&self, extra: Json) -> String {
        let Self { seed, clock, play, recording } = self;
        let (table, mut state) = (self.table(), Vec::new());
        let pieces: [&dyn State; 4] = [play, &play.machine.events, clock, recording];
        pieces.iter().for_each(|piece| piece.save(&mut state));
        let header = Header::new(
            FileKind::SavedGame,
            PHYSICS,
            table,
            recording.tuning,
            *seed,
            &recording.inputs,
        );
        header.text(
            &extra.with("state", Json::Text(data::pack(&state, header.context(table)))),
            table,
        )
    }

    pub fn load(text: &str) -> Result<Self, Fault> {
        Self::from_json(&data::parse(text, Limit::WITH_TABLE)?)
    }

    pub fn from_json(json: &Json) -> Result<Self, Fault> {
        let Contents { header, table, tuning, inputs } = Header::open(json, FileKind::SavedGame)?;
        let state = json.get("state").text().map_err(|fault| fault.inside("state"))?;
        let state = data::unpack(state, header.context(&table)).ok_or_else(|| damaged("state"))?;
        let mut game = Self::new(table, tuning, header.seed);
        if !game.take_state(&state) {
            return Err(damaged("state"));
        }
        game.recording.inputs = inputs;
        game.recording.make_room(game.clock.queued());
        // The game goes on under these physics, and its past cannot be played again under them.
        if header.physics != PHYSICS && game.recording.end.is_none() {
            game.recording.physics = header.physics;
            game.stop_recording();
        }
        Ok(game)
    }

    /// Returns whether the state was one that this game could be in.
    fn take_state(&mut self, state: &[u8]) -> bool {
        let source = &mut Source::new(state);
        self.play.load(source);
        self.play.machine.events.load(source);
        self.clock.load(source);
        self.recording.load(source);
        source.is_sound() && source.rest.is_empty() && self.clock.is_sound()
    }
}

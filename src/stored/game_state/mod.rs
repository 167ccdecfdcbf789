//! Everything that changes as a game is played, as it is saved.
//!
//! Each type here has `capture`, which copies from the runtime, and `restore`, which copies back.
//! A save can be forged, so `restore` gives `None` for anything that could make a game panic.

mod events;
mod modes;
mod parts;
mod run;
mod volley;
mod world;

pub use events::{SavedEvent, SavedInput, SavedRecording, SavedRecordingEnd};
pub use modes::{SavedBallSave, SavedBricks, SavedMode, SavedPegs, SavedPinball, SavedRun};
pub use parts::{PartState, SavedMotion, SavedPart, SavedPegState, SavedRider};
pub use world::{BallHandle, SavedBall, SavedBallState, SavedFlipper, SavedWatch, SavedWorld};

use oorandom::Rand32;
use serde::{Deserialize, Serialize};

use crate::event::{Event, MAX_UNREAD};
use crate::game::modes::volley::MAX_HASTE;
use crate::game::scoring::Scoreboard;
use crate::game::{Game, ModeState, Phase};
use crate::json::{self, Value};
use crate::table::Table;

/// No length or speed in a game comes near this.
pub const LARGEST_FLOAT: f64 = 1e12;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GameState {
    pub time_ms: u32,
    pub phase: Phase,
    pub won: bool,
    pub score: u64,
    pub lives: u32,
    #[serde(default)]
    pub threads: u32,
    pub pulled_at: Option<u32>,
    pub relaunch_at: Option<u32>,
    /// The generator's state and its increment.
    pub random: (u64, u64),
    pub world_steps: u32,
    pub extra_gravity: f64,
    pub slowness: u32,
    #[serde(default)]
    pub haste: f64,
    pub balls_pierce: bool,
    pub world: SavedWorld,
    pub parts: Vec<SavedPart>,
    pub awake_parts: Vec<usize>,
    pub mode: SavedMode,
    pub rescues: u32,
    /// The stuck-ball guard's, by slot.
    pub watches: Vec<SavedWatch>,
    pub unread_events: Vec<SavedEvent>,
    pub pending_events: Vec<SavedEvent>,
    pub step_fraction: f64,
    pub queued_inputs: Vec<SavedInput>,
    pub recording: SavedRecording,
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

impl GameState {
    pub fn capture(game: &Game) -> Self {
        let play = &game.play;
        let machine = &play.machine;
        Self {
            time_ms: machine.events.now,
            phase: play.phase,
            won: play.is_won,
            score: play.scoreboard.score(),
            lives: play.scoreboard.lives,
            threads: play.scoreboard.threads,
            pulled_at: play.pulled_at,
            relaunch_at: play.relaunch_at,
            random: machine.random.state(),
            world_steps: machine.world_steps,
            extra_gravity: machine.extra_gravity(),
            slowness: machine.slowness,
            haste: machine.haste(),
            balls_pierce: machine.balls_pierce,
            world: SavedWorld::capture(&machine.world),
            parts: machine.parts.iter().enumerate().filter_map(SavedPart::capture).collect(),
            awake_parts: machine.awake().to_vec(),
            mode: SavedMode::capture(&play.mode),
            rescues: play.guard.rescues,
            watches: play.guard.watches.iter().map(SavedWatch::capture).collect(),
            unread_events: machine.events.unread.iter().map(SavedEvent::capture).collect(),
            pending_events: machine.events.pending.iter().map(SavedEvent::capture).collect(),
            step_fraction: game.clock.remainder,
            queued_inputs: game.clock.queue.iter().map(SavedInput::capture).collect(),
            recording: SavedRecording::capture(&game.recording),
        }
    }

    /// Puts it into a new game on the same table.
    pub fn restore(&self, game: &mut Game) -> Option<()> {
        let part_count = game.parts().len();
        let play = &mut game.play;
        play.phase = self.phase;
        play.is_won = self.won;
        play.scoreboard = Scoreboard::new(self.score, self.lives);
        play.pulled_at = self.pulled_at;
        play.relaunch_at = self.relaunch_at;
        self.mode.restore(&mut play.mode, part_count)?;
        play.scoreboard.threads = self.threads;
        if let ModeState::Pinball(pinball) = &play.mode {
            play.scoreboard.times = pinball.times();
        }
        play.guard.rescues = self.rescues;
        for (watch, saved) in play.guard.watches.iter_mut().zip(&self.watches) {
            *watch = saved.restore();
        }

        let machine = &mut play.machine;
        machine.events.now = self.time_ms;
        // With an even increment the generator could stick, and a draw from a range would never end.
        machine.random = Rand32::from_state((self.random.0, self.random.1 | 1));
        machine.world_steps = self.world_steps;
        machine.set_extra_gravity(self.extra_gravity);
        machine.slowness = self.slowness;
        machine.set_haste(self.haste.clamp(1.0, MAX_HASTE));
        machine.balls_pierce = self.balls_pierce;
        // A first field of pieces or shapes was dealt as the game was made.
        for part in 0..part_count {
            machine.remove_part(part);
        }
        machine.events.clear();
        // Parts come first, since adding a spare resets its colliders.
        // One that was left out is as the table has it, and not as the start of the game made it.
        let from_table: Vec<_> =
            machine.table.parts.iter().enumerate().filter_map(SavedPart::capture).collect();
        for part in from_table.iter().chain(&self.parts) {
            part.restore(machine)?;
        }
        self.world.restore(&mut machine.world, &machine.table.fixtures)?;
        require(self.awake_parts.iter().all(|&part| part < part_count))?;
        machine.set_awake(&self.awake_parts);

        let restore_events = |saved: &[SavedEvent]| -> Option<Vec<Event>> {
            saved.iter().map(|event| event.restore(part_count)).collect()
        };
        require(self.unread_events.len() <= MAX_UNREAD)?;
        machine.events.unread.extend(restore_events(&self.unread_events)?);
        machine.events.pending.extend(restore_events(&self.pending_events)?);

        game.clock.remainder = self.step_fraction;
        game.clock.queue =
            self.queued_inputs.iter().map(SavedInput::restore).collect::<Option<_>>()?;
        self.recording.restore(&mut game.recording);
        require(game.clock.is_valid())
    }

    /// As CBOR, which names each field and keeps every bit of a number. A part that is as the table
    /// has it is left out.
    pub fn into_bytes(mut self, table: &Table) -> Vec<u8> {
        self.parts.retain(|saved| {
            SavedPart::capture((saved.part, &table.parts[saved.part])).as_ref() != Some(saved)
        });
        while self.watches.last() == Some(&SavedWatch::default()) {
            self.watches.pop();
        }
        let mut bytes = Vec::new();
        ciborium::into_writer(&self, &mut bytes).expect("a Vec takes any write");
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let value: Value = ciborium::from_reader(bytes).ok()?;
        require(has_only_sane_floats(&value))?;
        json::try_read(&value)
    }
}

fn has_only_sane_floats(value: &Value) -> bool {
    match value {
        Value::Number(number) if number.is_f64() => {
            number.as_f64().is_some_and(|number| number.abs() < LARGEST_FLOAT)
        }
        Value::Array(items) => items.iter().all(has_only_sane_floats),
        Value::Object(entries) => entries.values().all(has_only_sane_floats),
        _ => true,
    }
}

//! Winding a game back.
//!
//! The game's clock never goes back, so a rewind is recorded like any input. It is the table's own
//! time that does. The state to go back to is made by playing the recording again, so no state is
//! kept or saved for it. A copy of the game that trails a few seconds behind makes that quick.

use std::collections::VecDeque;

use super::play::Play;
use super::recording::Cursor;
use super::{Game, Input};
use crate::event::EventKind;

/// How far a rewind usually goes, and the furthest behind its latest moment that a game can get, in ms.
pub const REWIND_MS: u32 = 2000;
pub const FURTHEST_REWIND_MS: u32 = 5000;
/// In one game. With the limit above, it bounds the time that a replay takes to check.
const MAX_REWINDS: u32 = 999;

#[derive(Clone, Debug, Default)]
pub struct History {
    /// How much of the recording has been read.
    cursor: Cursor,
    /// Those that no rewind has undone, and that `trailer` has yet to be given, by the table's time.
    inputs: VecDeque<(u32, Input)>,
    trailer: Option<Box<Play>>,
    /// The table's time can never again be before this.
    earliest_ms: u32,
    /// How far the table's time is behind the game's.
    pub rewound_ms: u32,
    pub rewinds: u32,
}

impl History {
    /// Takes in whatever has been recorded since it last did.
    pub fn read(&mut self, recording: &[u8]) {
        while let Some((time_ms, input)) = self.cursor.read(recording) {
            let now = time_ms.saturating_sub(self.rewound_ms);
            let Input::Rewind(ms) = input else {
                self.inputs.push_back((now, input));
                continue;
            };
            let target = self.target(now, ms.max(0) as u32);
            self.inputs.retain(|&(time_ms, _)| time_ms <= target);
            self.earliest_ms = self.target(now, FURTHEST_REWIND_MS);
            self.rewound_ms += now - target;
            self.rewinds += 1;
        }
    }

    /// The table's time after a rewind of `ms` from `now`.
    fn target(&self, now: u32, ms: u32) -> u32 {
        now.saturating_sub(ms.min(FURTHEST_REWIND_MS)).max(self.earliest_ms).min(now)
    }
}

/// Plays on to a time, and returns how many of the inputs that took.
fn play_on(play: &mut Play, inputs: &VecDeque<(u32, Input)>, until_ms: u32) -> usize {
    let mut used = 0;
    loop {
        let now = play.machine.events.now;
        while let Some(&(_, input)) = inputs.get(used).filter(|&&(time_ms, _)| time_ms <= now) {
            play.apply(input);
            used += 1;
        }
        if now >= until_ms {
            play.machine.events.unread.clear();
            return used;
        }
        play.step();
    }
}

impl Game {
    /// How many times it has been wound back. Such a game is kept off the lists of scores.
    pub fn rewinds(&self) -> u32 {
        self.history.rewinds
    }

    /// How many rewinds the rules have granted, that have not been used.
    pub fn threads(&self) -> u32 {
        self.play.scoreboard.threads.saturating_sub(self.rewinds())
    }

    /// It cannot once its recording has stopped.
    pub fn can_rewind(&self) -> bool {
        self.recording.end.is_none() && self.rewinds() < MAX_REWINDS
    }

    pub fn has_just_lost_ball(&self) -> bool {
        self.play.has_just_lost_ball()
    }

    /// How far a rewind of `ms` would really go.
    pub fn rewind_length(&self, ms: u32) -> u32 {
        self.table_time_ms() - self.history.target(self.table_time_ms(), ms)
    }

    /// Does up to this many steps of the work of a rewind ahead of time, and returns whether that is
    /// all of it. It changes nothing in the game.
    pub fn prepare_rewind(&mut self, steps: u32) -> bool {
        self.history.read(&self.recording.inputs);
        let goal = self.history.target(self.table_time_ms(), FURTHEST_REWIND_MS);
        let History { trailer, inputs, .. } = &mut self.history;
        let trailer = trailer.get_or_insert_with(|| {
            Play::new(self.play.machine.table.clone(), self.recording.tuning, self.seed).into()
        });
        let until_ms = goal.min(trailer.machine.events.now.saturating_add(steps));
        let used = play_on(trailer, inputs, until_ms);
        inputs.drain(..used);
        until_ms == goal
    }

    /// The game as it was `ms` ago.
    pub(crate) fn past(&mut self, ms: u32) -> Play {
        self.prepare_rewind(u32::MAX);
        let History { trailer, inputs, .. } = &self.history;
        let mut play = trailer.as_deref().unwrap_or(&self.play).clone();
        play_on(&mut play, inputs, self.history.target(self.table_time_ms(), ms));
        play
    }

    pub(super) fn rewind(&mut self, ms: i32) {
        if !self.can_rewind() {
            return;
        }
        let past = self.past(ms.max(0) as u32);
        self.recording.push(self.time_ms(), Input::Rewind(ms));
        self.history.read(&self.recording.inputs);
        self.play = past;
        self.play.machine.events.raise(EventKind::Rewind);
    }
}

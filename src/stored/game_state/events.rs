//! Waiting events, queued inputs and the state of the recording, as they are saved.

use serde::{Deserialize, Serialize};

use super::{BallHandle, require};
use crate::digest::Digest;
use crate::event::{Event, EventKind};
use crate::game::recording::{End, Recording};
use crate::game::{HashFormat, Input, MAX_SCORE};
use crate::physics::Vec2;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedEvent {
    pub kind: EventKind,
    pub time_ms: u32,
    pub part: Option<usize>,
    pub at: Option<Vec2>,
    pub ball: Option<BallHandle>,
}

/// Its step, its code in recordings, and its value. There can be very many, so they have no names.
#[derive(Debug, Serialize, Deserialize)]
pub struct SavedInput(pub u32, pub u32, pub i32);

/// All but its inputs, which have a key of their own in the file.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedRecording {
    pub physics: u32,
    pub last_time_ms: u32,
    pub last_value: i32,
    pub end: Option<SavedRecordingEnd>,
    pub is_slower: bool,
    pub was_slower: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedRecordingEnd {
    pub time_ms: u32,
    pub score: u64,
    pub hash: u64,
    pub hash_format: u32,
}

impl SavedEvent {
    pub fn capture(event: &Event) -> Self {
        let Event { kind, time_ms, part, at, ball } = *event;
        Self { kind, time_ms, part, at, ball: ball.map(BallHandle::capture) }
    }

    pub fn restore(&self, part_count: usize) -> Option<Event> {
        let Self { kind, time_ms, part, at, ball } = *self;
        require(part.is_none_or(|part| part < part_count))?;
        require(!matches!(kind, EventKind::Score { points } if points > MAX_SCORE))?;
        Some(Event { kind, time_ms, part, at, ball: ball.map(BallHandle::restore) })
    }
}

impl SavedInput {
    pub fn capture(&(step, input): &(u32, Input)) -> Self {
        let (code, value) = input.to_code();
        Self(step, code, value.unwrap_or(0))
    }

    pub fn restore(&self) -> Option<(u32, Input)> {
        let Self(step, code, value) = *self;
        Some((step, Input::from_code(code, value)?))
    }
}

impl SavedRecording {
    pub fn capture(recording: &Recording) -> Self {
        let Recording { physics, last_time_ms, last_value, end, is_slower, was_slower, .. } =
            *recording;
        let end = end.map(|end| SavedRecordingEnd {
            time_ms: end.time_ms,
            score: end.score,
            hash: end.hash.0,
            hash_format: end.hash_format as u32,
        });
        Self { physics, last_time_ms, last_value, end, is_slower, was_slower }
    }

    pub fn restore(&self, recording: &mut Recording) {
        recording.physics = self.physics;
        recording.last_time_ms = self.last_time_ms;
        recording.last_value = self.last_value;
        recording.is_slower = self.is_slower;
        recording.was_slower = self.was_slower;
        recording.end = self.end.map(|end| End {
            time_ms: end.time_ms,
            score: end.score,
            hash: Digest(end.hash),
            hash_format: HashFormat::of(end.hash_format),
        });
    }
}

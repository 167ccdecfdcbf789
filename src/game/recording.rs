//! Every input of a game with its step, in two to four bytes each. docs/formats.md has the codes.

use serde::Serialize;

use super::hash::HashFormat;
use super::input::Quantised;
use super::{Input, LONGEST_TICK, Nudge};
use crate::digest::Digest;
use crate::event::Side;
use crate::table::Tuning;

/// Goes up whenever the same table, seed and inputs would give another game.
pub const PHYSICS: u32 = 1;

/// Six hours.
pub const LONGEST_MS: u32 = 6 * 3600 * 1000;
/// As text, and with a table, this much still fits under one of a mini game's 1 MB keys.
const MAX_BYTES: usize = 600_000;
const MAX_BYTES_EACH: usize = 16;

/// A code shares a number with the time since the last input, in its lowest four bits.
const CODE_BITS: u32 = 4;
/// A code from here up is written as this, and then in full. So there is no end to them.
const LONG_CODE: u32 = 15;
const AIM: u32 = 11;
const PADDLE: u32 = 12;
const CLOSE: u32 = 18;
const DIFFICULTY: u32 = 19;
const PICK: u32 = 20;
const PLACE: u32 = 21;
const REWIND: u32 = 24;
const HELPER: u32 = 25;

/// The inputs that have no value, and their codes. A code is never given another meaning.
const CODES: [(u32, Input); 17] = [
    (0, Input::Flipper(Side::Left, false)),
    (1, Input::Flipper(Side::Left, true)),
    (2, Input::Flipper(Side::Right, false)),
    (3, Input::Flipper(Side::Right, true)),
    (4, Input::Pull),
    (5, Input::Release),
    (6, Input::CancelPull),
    (7, Input::Cancel),
    (8, Input::Nudge(Nudge::Left)),
    (9, Input::Nudge(Nudge::Up)),
    (10, Input::Nudge(Nudge::Right)),
    (16, Input::Slower(false)),
    (17, Input::Slower(true)),
    (22, Input::Reroll),
    (23, Input::Finish),
    (26, Input::Continue),
    (27, Input::FreeReroll),
];

impl Input {
    /// Its code, and its value if it has one.
    pub(crate) fn to_code(self) -> (u32, Option<i32>) {
        match self {
            Self::Aim(Quantised(value)) => (AIM, Some(value)),
            Self::Paddle(Quantised(value)) => (PADDLE, Some(value)),
            Self::Close(pick) => (CLOSE, Some(pick)),
            Self::Difficulty(level) => (DIFFICULTY, Some(level)),
            Self::Pick(offer) => (PICK, Some(offer)),
            Self::Place(socket) => (PLACE, Some(socket)),
            Self::Rewind(ms) => (REWIND, Some(ms)),
            Self::Helper(helper) => (HELPER, Some(helper)),
            _ => {
                let listed = CODES.iter().find(|(_, input)| *input == self);
                (listed.expect("every input has a code").0, None)
            }
        }
    }

    pub(crate) fn from_code(code: u32, value: i32) -> Option<Self> {
        match code {
            AIM => Some(Self::Aim(Quantised(value))),
            PADDLE => Some(Self::Paddle(Quantised(value))),
            CLOSE => Some(Self::Close(value)),
            DIFFICULTY => Some(Self::Difficulty(value)),
            PICK => Some(Self::Pick(value)),
            PLACE => Some(Self::Place(value)),
            REWIND => Some(Self::Rewind(value)),
            HELPER => Some(Self::Helper(value)),
            _ => CODES.iter().find(|(other, _)| *other == code).map(|&(_, input)| input),
        }
    }
}

/// How a game stood where its recording ends.
#[derive(Clone, Copy, Debug)]
pub struct End {
    pub time_ms: u32,
    pub score: u64,
    pub hash: Digest,
    pub hash_format: HashFormat,
}

#[derive(Clone, Debug)]
pub struct Recording {
    pub inputs: Vec<u8>,
    /// As it was when the game began.
    pub tuning: Tuning,
    pub physics: u32,
    /// The last input's step and the last value. The next is written as a change from them.
    pub last_time_ms: u32,
    pub last_value: i32,
    /// Once it has stopped.
    pub end: Option<End>,
    /// Whether the game is being played slower, and whether it ever has been.
    pub is_slower: bool,
    pub was_slower: bool,
}

impl Recording {
    pub fn new(tuning: Tuning) -> Self {
        Self {
            inputs: Vec::new(),
            tuning,
            physics: PHYSICS,
            last_time_ms: 0,
            last_value: 0,
            end: None,
            is_slower: false,
            was_slower: false,
        }
    }

    /// Makes room ahead of time, because a step must not allocate.
    pub fn make_room(&mut self, inputs: usize) {
        self.inputs.reserve(inputs * MAX_BYTES_EACH);
    }

    /// Whether it has to stop before another tick or input.
    pub fn is_full(&self, now: u32) -> bool {
        self.end.is_none()
            && (self.inputs.len() >= MAX_BYTES || now > LONGEST_MS - LONGEST_TICK as u32)
    }

    pub fn push(&mut self, now: u32, input: Input) {
        if let Input::Slower(is_slower) = input {
            self.is_slower = is_slower;
            self.was_slower |= is_slower;
        }
        if self.end.is_some() {
            return;
        }
        let (code, value) = input.to_code();
        let wait = now.saturating_sub(self.last_time_ms);
        self.last_time_ms = now;
        self.write_varint(u64::from(wait) << CODE_BITS | u64::from(code.min(LONG_CODE)));
        if code >= LONG_CODE {
            self.write_varint(code);
        }
        if let Some(value) = value {
            self.write_varint(value.wrapping_sub(self.last_value));
            self.last_value = value;
        }
    }

    fn write_varint(&mut self, number: impl Serialize) {
        let mut buffer = [0; 10];
        let bytes = postcard::to_slice(&number, &mut buffer).expect("64 bits fit in ten bytes");
        self.inputs.extend_from_slice(bytes);
    }
}

/// A recording's inputs, without their steps.
pub fn each_input(inputs: &[u8]) -> impl Iterator<Item = Input> {
    let mut cursor = Cursor::default();
    std::iter::from_fn(move || cursor.read(inputs)).map(|(_, input)| input)
}

/// A place in a recording, for reading it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    offset: usize,
    time_ms: u32,
    value: i32,
}

impl Cursor {
    /// The next input and its step. At the end, or at one that is damaged, it stays where it is.
    pub fn read(&mut self, inputs: &[u8]) -> Option<(u32, Input)> {
        let (number, mut rest) = postcard::take_from_bytes::<u64>(&inputs[self.offset..]).ok()?;
        let time_ms = u32::try_from(u64::from(self.time_ms) + (number >> CODE_BITS)).ok()?;
        let mut code = (number % (1 << CODE_BITS)) as u32;
        if code == LONG_CODE {
            (code, rest) = postcard::take_from_bytes(rest).ok()?;
        }
        let mut change = 0;
        if matches!(code, AIM | PADDLE | CLOSE..=PLACE | REWIND | HELPER) {
            (change, rest) = postcard::take_from_bytes(rest).ok()?;
        }
        let value = self.value.wrapping_add(change);
        let input = Input::from_code(code, value)?;
        *self = Self { offset: inputs.len() - rest.len(), time_ms, value };
        Some((time_ms, input))
    }

    /// The next input, if it is part of the set-up that a recording begins with.
    pub fn read_set_up(&mut self, inputs: &[u8]) -> Option<Input> {
        let mut ahead = *self;
        let (0, input) = ahead.read(inputs).filter(|(_, input)| input.is_set_up())? else {
            return None;
        };
        *self = ahead;
        Some(input)
    }

    /// Just after the set-up.
    pub fn past_set_up(inputs: &[u8]) -> Self {
        let mut cursor = Self::default();
        while cursor.read_set_up(inputs).is_some() {}
        cursor
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn is_at_end(&self, inputs: &[u8]) -> bool {
        self.offset == inputs.len()
    }
}

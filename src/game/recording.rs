//! Every input of a game with its step, in two to four bytes each.

use super::input::Quantised;
use super::{Input, LONGEST_TICK, Nudge};
use crate::data::{Sink, Source, State};
use crate::event::Side;
use crate::table::Tuning;

/// Goes up whenever the same table, seed and inputs would give another game.
pub const PHYSICS: u32 = 1;

/// Six hours.
pub const LONGEST_MS: u32 = 6 * 3600 * 1000;
/// As text, and with a table, this much still fits under one of a mini game's 1 MB keys.
const MOST_BYTES: usize = 600_000;
const MOST_BYTES_EACH: usize = 11;

/// An input's code is its place here. The two that follow have a value: aim, and paddle.
const BUTTONS: [Input; 11] = [
    Input::Flipper(Side::Left, false),
    Input::Flipper(Side::Left, true),
    Input::Flipper(Side::Right, false),
    Input::Flipper(Side::Right, true),
    Input::Pull,
    Input::Release,
    Input::Ease,
    Input::Cancel,
    Input::Nudge(Nudge::Left),
    Input::Nudge(Nudge::Up),
    Input::Nudge(Nudge::Right),
];
const AIM: usize = BUTTONS.len();
const PADDLE: usize = AIM + 1;

/// How a game stood where its recording ends.
#[derive(Clone, Copy, Debug, Default, State)]
pub struct End {
    pub time_ms: u32,
    pub score: u64,
    pub hash: u64,
}

/// The last input's step and value. The next is written as a change from them.
#[derive(Clone, Copy, Debug, Default, State)]
pub struct Mark {
    time_ms: u32,
    value: i32,
}

#[derive(Clone, Debug, State)]
pub struct Recording {
    #[fixed]
    pub inputs: Vec<u8>,
    /// As it was when the game began.
    #[fixed]
    pub tuning: Tuning,
    pub physics: u32,
    mark: Mark,
    /// Once it has stopped.
    pub end: Option<End>,
}

impl Recording {
    pub fn new(tuning: Tuning) -> Self {
        Self { inputs: Vec::new(), tuning, physics: PHYSICS, mark: Mark::default(), end: None }
    }

    /// Makes room ahead of time, because a step must not allocate.
    pub fn make_room(&mut self, inputs: usize) {
        self.inputs.reserve(inputs * MOST_BYTES_EACH);
    }

    /// Whether it has to stop before another tick or input.
    #[inline(always)]
    pub fn is_full(&self, now: u32) -> bool {
        self.end.is_none()
            && (self.inputs.len() >= MOST_BYTES || now > LONGEST_MS - LONGEST_TICK as u32)
    }

    pub fn push(&mut self, now: u32, input: Input) {
        if self.end.is_some() {
            return;
        }
        let (code, value) = match input {
            Input::Aim(Quantised(value)) => (AIM, Some(value)),
            Input::Paddle(Quantised(value)) => (PADDLE, Some(value)),
            _ => (BUTTONS.iter().position(|&button| button == input).unwrap_or(0), None),
        };
        let wait = now.saturating_sub(std::mem::replace(&mut self.mark.time_ms, now));
        self.inputs.put(u64::from(wait) << 4 | code as u64);
        if let Some(value) = value {
            value
                .wrapping_sub(std::mem::replace(&mut self.mark.value, value))
                .save(&mut self.inputs);
        }
    }
}

impl Mark {
    /// The next input and its step. Nothing at the end, or once the source is unsound.
    pub fn read(&mut self, source: &mut Source) -> Option<(u32, Input)> {
        source.rest.first()?;
        let number = source.number();
        let (time_ms, code) = (u64::from(self.time_ms) + (number >> 4), (number & 15) as usize);
        source.require(time_ms <= LONGEST_MS.into() && code <= PADDLE);
        self.time_ms = time_ms as u32;
        let input = BUTTONS.get(code).copied().unwrap_or_else(|| {
            self.value = self.value.wrapping_add(source.take());
            if code == AIM {
                Input::Aim(Quantised(self.value))
            } else {
                Input::Paddle(Quantised(self.value))
            }
        });
        source.is_sound().then_some((self.time_ms, input))
    }
}

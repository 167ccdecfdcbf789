//! Turns frames of any length into whole steps, and lands each input on the step of its own time.

use std::collections::VecDeque;

use super::Input;
use crate::error::Error;

/// A longer tick counts as this, in ms, so that a stall does not fast-forward the game.
pub const LONGEST_TICK: f64 = 250.0;
/// In ms. Frames of 1000 ÷ 60 add up to a hair under a whole number, which must count as it.
const EPSILON: f64 = 1e-6;
/// Six hours, in ms.
const LONGEST_DELAY: f64 = 6.0 * 3600.0 * 1000.0;
const MAX_QUEUED: usize = 100_000;

#[derive(Clone, Debug, Default)]
pub struct Clock {
    /// The part of a step that ticks have paid for and not run.
    pub(crate) remainder: f64,
    /// Inputs and their steps, soonest first.
    pub(crate) queue: VecDeque<(u32, Input)>,
}

impl Clock {
    pub fn steps_due(&mut self, dt_ms: f64) -> u32 {
        let dt_ms = if dt_ms > 0.0 { dt_ms.min(LONGEST_TICK) } else { 0.0 };
        let steps = (self.remainder + dt_ms + EPSILON) as u32;
        self.remainder += dt_ms - f64::from(steps);
        steps
    }

    pub fn remainder(&self) -> f64 {
        self.remainder.max(0.0)
    }

    /// Inputs for the same step keep their order. A time in the past counts as now.
    pub fn queue(&mut self, input: Input, now: u32, after_ms: f64) -> Result<(), Error> {
        if !after_ms.is_finite() || after_ms > LONGEST_DELAY {
            return Err(Error::new("expected a finite number of ms, at most six hours ahead")
                .labelled("input time"));
        }
        if self.queue.len() == MAX_QUEUED {
            return Err(Error::new(format!("over the limit of {MAX_QUEUED} queued inputs")));
        }
        let step = now.saturating_add((self.remainder + after_ms.max(0.0) + EPSILON) as u32);
        self.queue_at(step, input);
        Ok(())
    }

    pub fn queue_at(&mut self, step: u32, input: Input) {
        self.queue.insert(self.queue.partition_point(|&(queued, _)| queued <= step), (step, input));
    }

    pub fn queued(&self) -> usize {
        self.queue.len()
    }

    /// Whether a clock that was loaded could have come about.
    pub fn is_valid(&self) -> bool {
        self.remainder.abs() <= 1.0 && self.queue.len() <= MAX_QUEUED
    }

    pub fn drop_inputs(&mut self) {
        self.queue.clear();
    }

    #[inline(always)]
    pub fn next_input(&mut self, now: u32) -> Option<Input> {
        self.queue.pop_front_if(|(step, _)| *step <= now).map(|(_, input)| input)
    }
}

//! A bot's two thumbs, and the dice that make them human.

use oorandom::Rand32;

use crate::event::Side;
use crate::game::Input;

/// A thumb needs this long between letting go and pressing again, in ms.
const RECOVERY_MS: u32 = 40;

#[derive(Debug)]
pub struct Hands {
    /// The game's time at this glance.
    pub now: u32,
    /// Inputs settled on in this glance, each with its delay in ms.
    pub plan: Vec<(Input, f64)>,
    free_at: [u32; 2],
    random: Rand32,
}

impl Hands {
    pub fn new(seed: u32) -> Self {
        // Not the game's own stream, though the seed may be the same.
        let random = Rand32::new_inc(seed.into(), 0xb07);
        Self { now: 0, plan: Vec::new(), free_at: [0; 2], random }
    }

    pub fn is_free(&self, side: Side) -> bool {
        self.now >= self.free_at[side as usize]
    }

    /// Moves a thumb down or up after a delay. It is busy until then.
    pub fn set(&mut self, side: Side, pressed: bool, after_ms: f64) {
        self.plan.push((Input::Flipper(side, pressed), after_ms.max(0.0)));
        self.free_at[side as usize] = self.now + after_ms as u32 + RECOVERY_MS;
    }

    pub fn flip(&mut self, side: Side, after_ms: f64, hold_ms: f64) {
        self.set(side, true, after_ms);
        self.set(side, false, after_ms.max(0.0) + hold_ms);
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.random.rand_float())
    }

    /// A bell-shaped error with this standard deviation, never more than three of them.
    pub fn error(&mut self, deviation: f64) -> f64 {
        (0..3).map(|_| self.between(-deviation, deviation)).sum()
    }
}

//! A night's score: points × multiplier, on top of whatever has been banked.

/// No score goes past this, so JavaScript holds every one exactly.
pub const MAX_SCORE: u64 = 999_999_999_999_999;
/// Nor do the points or the multiplier go past this.
const MAX_FACTOR: f64 = 999_999_999.0;

#[derive(Clone, Copy, Debug)]
pub struct Pot {
    pub banked: u64,
    /// Fractions are kept, and count once they add up.
    pub(crate) points: f64,
    pub(crate) mult: f64,
}

impl Default for Pot {
    fn default() -> Self {
        Self { banked: 0, points: 0.0, mult: 1.0 }
    }
}

impl Pot {
    pub fn points(&self) -> u64 {
        self.points as u64
    }

    pub fn mult(&self) -> u64 {
        self.mult as u64
    }

    pub fn score(&self) -> u64 {
        self.points().saturating_mul(self.mult()).saturating_add(self.banked).min(MAX_SCORE)
    }

    pub fn add_points(&mut self, points: f64) {
        self.points = (self.points + points).min(MAX_FACTOR);
    }

    /// A score never falls, so the points are banked before the multiplier does.
    pub fn set_mult(&mut self, mult: f64) {
        if mult < self.mult {
            self.banked = self.score();
            self.points = 0.0;
        }
        self.mult = mult.clamp(1.0, MAX_FACTOR);
    }
}

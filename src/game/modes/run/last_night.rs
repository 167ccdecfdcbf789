//! How the night before went, for the screen that follows it. It is not saved.

use super::pot::Pot;

#[derive(Clone, Debug, Default)]
pub struct LastNight {
    pub pot: Pot,
    pub quota: u64,
    pub coins: u32,
    /// Its boss, by its place in the table's list, and whether that was beaten.
    pub boss: Option<(usize, bool)>,
    /// For each pick, how often its rules fired.
    pub firings: Vec<u32>,
}

//! What happened in a game besides its score.

use serde::{Deserialize, Serialize};

use crate::event::{Drop, Event, EventKind, PegPower};
use crate::json::Object;
use crate::table::Table;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Story {
    /// Those that were completed.
    pub missions: u32,
    pub multiballs: u32,
    pub best_combo: u32,
    #[serde(flatten)]
    pub unknown_keys: Object,
}

impl Story {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn note(&mut self, event: &Event, table: &Table) {
        match event.kind {
            EventKind::TaskDone { task, .. } if table.is_mission(task) => {
                self.missions = self.missions.saturating_add(1)
            }
            EventKind::Multiball
            | EventKind::Power { power: PegPower::Multiball }
            | EventKind::Pickup { drop: Drop::Multiball } => {
                self.multiballs = self.multiballs.saturating_add(1)
            }
            EventKind::Combo { length: length @ 2.. } => {
                self.best_combo = self.best_combo.max(length)
            }
            _ => {}
        }
    }
}

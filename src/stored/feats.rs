//! The most of each kind of thing that has been done in one game. Achievements are measured by these.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::event::{Event, EventKind};
use crate::game::Game;
use crate::json::Value;

/// By names such as `pegs.slide`: the mode, and then the feat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Feats(BTreeMap<String, u32>);

/// The name that files give a variant.
fn name_of(variant: impl Serialize) -> String {
    serde_json::to_value(variant)
        .ok()
        .as_ref()
        .and_then(Value::as_str)
        .unwrap_or_default()
        .to_owned()
}

impl Feats {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, name: &str) -> u32 {
        self.0.get(name).copied().unwrap_or(0)
    }

    pub fn note(&mut self, event: &Event, game: &Game) {
        let mut note = |feat: &str, reached: Option<u32>| {
            let most = self.0.entry(format!("{}.{feat}", name_of(game.table().mode))).or_default();
            *most = reached.map_or(most.saturating_add(1), |reached| reached.max(*most));
        };
        match event.kind {
            EventKind::Style { style, .. } => note(&name_of(style), None),
            EventKind::Pickup { drop } => note(&name_of(drop), None),
            EventKind::Multiball => note("multiball", None),
            EventKind::Jackpot { .. } => note("jackpot", None),
            EventKind::SuperJackpot { .. } => note("superJackpot", None),
            EventKind::TaskDone { task, .. } if game.table().is_mission(task) => {
                note("mission", None)
            }
            EventKind::BossDown => note("boss", None),
            EventKind::Wave => note("sweep", None),
            EventKind::Catch => note("bucket", None),
            EventKind::Combo { length } => note("combo", Some(length)),
            EventKind::Night { night } => note("night", Some(night)),
            EventKind::Turn { turn } => {
                note("turn", Some(turn));
                note("balls", Some(game.lives()));
            }
            _ => {}
        }
    }

    /// Keeps the most of each. Returns whether the other had anything new.
    pub fn merge(&mut self, other: &Self) -> bool {
        let mut is_new = false;
        for (name, &count) in &other.0 {
            if count > self.get(name) {
                self.0.insert(name.clone(), count);
                is_new = true;
            }
        }
        is_new
    }
}

//! The shots, and the combos that chain them.

use crate::event::{Event, EventKind, Events, PartId};
use crate::game::scoring::{Award, Scoreboard};
use crate::table::PinballRules;

/// A combo stops growing at this many times its points.
const MAX_TIMES: u32 = 10;

#[derive(Clone, Copy, Debug, Default)]
pub struct ShotState {
    pub(crate) last_shot: Option<u32>,
    pub(crate) combo: u32,
    pub(crate) combo_until: u32,
}

impl ShotState {
    /// Makes the shot of `part`, if it has one. The same shot twice running pays half, and is no combo.
    pub fn make(
        &mut self,
        rules: &PinballRules,
        part: PartId,
        cause: &Event,
        scoreboard: &mut Scoreboard,
        events: &mut Events,
    ) {
        let Some(shot) = rules.shots.iter().position(|shot| shot.part.index == part) else {
            return;
        };
        let is_repeat = self.last_shot.replace(shot as u32) == Some(shot as u32);
        let mut points = rules.shots[shot].points;
        if is_repeat {
            points /= 2;
        }
        if let Some(combo) = &rules.combo {
            self.combo = if is_repeat || events.now >= self.combo_until {
                1
            } else {
                self.combo.saturating_add(1)
            };
            self.combo_until = events.now.saturating_add(combo.seconds * 1000);
            if self.combo > 1 {
                points += combo.points * (self.combo - 1).min(MAX_TIMES);
                events.raise_from(EventKind::Combo { length: self.combo }, cause);
            }
        }
        scoreboard.award(Award::of(points, cause), events);
    }
}

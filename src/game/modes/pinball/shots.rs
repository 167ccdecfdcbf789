//! The shots, the combos that chain them, and the jackpot that they light.

use super::Light;
use crate::event::{Event, EventKind, Events, PartId};
use crate::game::ledger::Ledger;
use crate::table::{Jackpot, PinballRules};

/// Combos and jackpots stop growing at this many times their points.
const MOST_TIMES: u32 = 10;

#[derive(Clone, Copy, Debug, Hash)]
struct Chain {
    last_shot: usize,
    length: u32,
    until: u32,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct ShotState {
    chain: Option<Chain>,
    /// A bit for each shot that has counted towards the next jackpot.
    counted: u32,
    jackpots: u32,
}

impl ShotState {
    pub fn counted(&self) -> u32 {
        self.counted.count_ones()
    }

    pub fn break_combo(&mut self) {
        self.chain = None;
    }

    /// Makes the shot of `part`, if it has one.
    pub(super) fn make(
        &mut self,
        rules: &PinballRules,
        part: PartId,
        cause: &Event,
        ledger: &mut Ledger,
        events: &mut Events,
    ) {
        let Some(shot) = rules.shots.iter().position(|shot| shot.part.part == part) else { return };
        let mut points = rules.shots[shot].points;
        let now = events.now;
        let mut raise = |kind| events.raise_at(kind, cause.part, cause.at);

        if let Some(combo) = &rules.combo {
            let length = self
                .live_chain(now)
                .filter(|chain| chain.last_shot != shot)
                .map_or(1, |chain| chain.length + 1);
            self.chain = Some(Chain {
                last_shot: shot,
                length,
                until: now.saturating_add(combo.seconds * 1000),
            });
            if length > 1 {
                points += combo.points * (length - 1).min(MOST_TIMES);
                raise(EventKind::Combo { length });
            }
        }
        if let Some(jackpot) =
            rules.jackpot.as_ref().filter(|jackpot| self.is_wanted(jackpot, shot, part))
        {
            if part == jackpot.part.part {
                (self.counted, self.jackpots) = (0, self.jackpots + 1);
                let prize = jackpot.points * self.jackpots.min(MOST_TIMES);
                points += prize;
                raise(EventKind::Jackpot { points: prize });
            } else {
                self.counted |= 1 << shot;
                raise(EventKind::Progress {
                    remaining: jackpot.lamps.len() as u32 - self.counted(),
                });
            }
        }
        ledger.award(points, cause, events);
    }

    fn live_chain(&self, now: u32) -> Option<Chain> {
        self.chain.filter(|chain| now < chain.until)
    }

    /// Whether a shot would light one of the jackpot's lamps, or collect it.
    fn is_wanted(&self, jackpot: &Jackpot, shot: usize, part: PartId) -> bool {
        let is_ready = self.counted() as usize == jackpot.lamps.len();
        if part == jackpot.part.part {
            is_ready
        } else {
            !is_ready && self.counted >> shot & 1 == 0
        }
    }

    /// A shot's lamp blinks if the jackpot wants it, and is steady if it would make a combo.
    pub fn light(&self, rules: &PinballRules, now: u32, set: &mut dyn FnMut(PartId, Light)) {
        for (index, shot) in rules.shots.iter().enumerate() {
            let is_wanted = rules
                .jackpot
                .as_ref()
                .is_some_and(|jackpot| self.is_wanted(jackpot, index, shot.part.part));
            let is_combo = self.live_chain(now).is_some_and(|chain| chain.last_shot != index);
            set(shot.lamp.part, if is_wanted { Light::Blinking } else { is_combo.into() });
        }
        for (place, lamp) in (0..).zip(rules.jackpot.iter().flat_map(|jackpot| &jackpot.lamps)) {
            set(lamp.part, (place < self.counted()).into());
        }
    }
}

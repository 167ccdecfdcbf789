//! What the seed deals: each night's field and boss, and the picks on offer.
//!
//! Each has a generator of its own, so that no flip changes any of them.

use oorandom::Rand32;

use super::Run;
use crate::physics::Vec2;
use crate::table::{Pick, PickKind, Plant};

const OFFERS: usize = 3;
const BOSS_EVERY: u32 = 3;

/// The `turn`th of `count` things, in an order that repeats none until all have come.
fn in_shuffled_order(turn: u32, count: usize, seed: u32, stream: u64) -> usize {
    let key =
        |index: usize| Rand32::new_inc(u64::from(seed) << 16 | index as u64, stream).rand_u32();
    let rank =
        |index| (0..count).filter(|&other| (key(other), other) < (key(index), index)).count();
    (0..count).find(|&index| rank(index) == turn as usize % count).unwrap_or(0)
}

impl Run {
    /// This night's, by its place in the table's list.
    pub fn boss_index(&self) -> Option<usize> {
        let count = self.rules.bosses.len();
        let has_boss = count > 0 && self.night.is_multiple_of(BOSS_EVERY);
        has_boss.then(|| in_shuffled_order(self.night / BOSS_EVERY, count, self.seed, 1))
    }

    /// How many times its listed health a boss has: 1, 4, 9 and so on.
    pub(super) fn boss_strength(&self) -> u32 {
        (self.night / BOSS_EVERY).saturating_pow(2)
    }

    /// Which of a pattern's variations the night has.
    pub(super) fn variation<'a>(&self, fields: &'a [Vec<(Plant, Vec2)>]) -> &'a [(Plant, Vec2)] {
        let mut random = Rand32::new_inc(u64::from(self.seed) << 16 ^ u64::from(self.night), 2);
        &fields[random.rand_range(0..fields.len() as u32) as usize]
    }

    pub fn pattern_index(&self) -> usize {
        in_shuffled_order(self.night, self.rules.patterns.len(), self.seed, 3)
    }

    /// The first pick that is held and that `pick` works with, one way or the other.
    pub fn partner_of(&self, pick: &Pick) -> Option<&Pick> {
        self.held_picks().find(|held| pick.feeds_on(held) || held.feeds_on(pick))
    }

    /// Whether it would do little, for want of something that no held pick gives.
    pub fn is_starved(&self, pick: &Pick) -> bool {
        !pick.uses.is_empty() && !self.held_picks().any(|held| pick.feeds_on(held))
    }

    /// How likely a pick is to be offered. One that suits the build is likelier.
    fn weight(&self, index: usize, allows_starved: bool) -> u32 {
        let pick = &self.rules.picks[index];
        let has_no_room = pick.kind() == PickKind::Part && self.free_sockets().next().is_none();
        if has_no_room || self.closed[index] || self.holds(index) || self.offers.contains(&index) {
            return 0;
        }
        let fit = match self.partner_of(pick) {
            _ if self.is_starved(pick) => 2 * u32::from(allows_starved),
            Some(_) => 5,
            None => 3,
        };
        if pick.rare { fit } else { 2 * fit }
    }

    /// Replaces the offers with others. With no others to be had, they stay.
    pub(super) fn deal_offers(&mut self) {
        let turn = u64::from(self.night) << 20 ^ u64::from(self.rerolls);
        let mut random = Rand32::new_inc(u64::from(self.seed) << 32 ^ turn, 4);
        let old_count = self.offers.len();
        for offer in 1..=OFFERS {
            let total_weight = |allows_starved| -> u32 {
                (0..self.rules.picks.len()).map(|index| self.weight(index, allows_starved)).sum()
            };
            // Only the last may be a gamble on a later pick, and none is in the first choice.
            let allows_starved = offer == OFFERS && self.night > 2 || total_weight(false) == 0;
            let total = total_weight(allows_starved);
            let mut roll = random.rand_range(0..total.max(1));
            for index in 0..self.rules.picks.len() {
                let weight = self.weight(index, allows_starved);
                if roll < weight {
                    self.offers.push(index);
                    break;
                }
                roll -= weight;
            }
        }
        self.offers.drain(..self.offers.len().saturating_sub(OFFERS.max(old_count)));
    }
}

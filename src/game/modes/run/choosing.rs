//! Between nights: the set-up, the picks and the sockets, and making the next night ready.

use super::pot::{MAX_SCORE, Pot};
use super::{Held, Run};
use crate::event::EventKind;
use crate::game::Input;
use crate::game::machine::Machine;
use crate::game::script::RuleState;
use crate::table::{Owner, PickKind};

/// In coins. Each reroll of one choice costs one more than the last.
const REROLL_COST: u32 = 3;
pub const SKIP_COINS: u32 = 3;

impl Run {
    /// Whether a pick or a socket has to be chosen before the next launch.
    pub fn is_choosing(&self) -> bool {
        !self.offers.is_empty() || self.placing.is_some()
    }

    pub fn reroll_cost(&self) -> u32 {
        REROLL_COST.saturating_add(self.rerolls)
    }

    pub fn can_reroll(&self) -> bool {
        !self.offers.is_empty() && self.coins >= self.reroll_cost()
    }

    pub fn free_sockets(&self) -> impl Iterator<Item = usize> {
        (0..self.rules.sockets.len()).filter(|&socket| !self.is_taken(socket))
    }

    fn is_taken(&self, socket: usize) -> bool {
        self.held.iter().any(|held| held.socket == Some(socket))
    }

    /// An input that makes no sense at the moment does nothing.
    pub(super) fn choose(&mut self, input: Input, machine: &mut Machine) {
        let is_setting_up = machine.events.now == 0;
        match input {
            Input::Close(pick) if is_setting_up => {
                if let Some(is_closed) = self.closed.get_mut(pick as usize) {
                    *is_closed = true;
                }
            }
            Input::Difficulty(level) if is_setting_up => {
                self.difficulty = (level as usize).min(self.rules.difficulties.len().max(1) - 1);
                self.list_active_rules();
            }
            _ if self.is_ending => {}
            Input::Pick(-1) if !self.offers.is_empty() => {
                self.coins = self.coins.saturating_add(SKIP_COINS);
                self.offers.clear();
                machine.events.raise(EventKind::Night { night: self.night });
            }
            Input::Pick(offer) => {
                let Some(&pick) = self.offers.get(offer as usize) else { return };
                self.offers.clear();
                if self.rules.picks[pick].kind() == PickKind::Part {
                    self.placing = Some(pick);
                } else {
                    self.take(Held { pick, socket: None }, machine);
                }
            }
            Input::Place(socket) if self.free_sockets().any(|free| free == socket as usize) => {
                let Some(pick) = self.placing.take() else { return };
                self.take(Held { pick, socket: Some(socket as usize) }, machine);
            }
            Input::Reroll if self.can_reroll() => {
                self.coins -= self.reroll_cost();
                self.rerolls = self.rerolls.saturating_add(1);
                self.deal_offers();
            }
            Input::FreeReroll if !self.offers.is_empty() => {
                self.rerolls = self.rerolls.saturating_add(1);
                self.deal_offers();
            }
            Input::Finish if self.is_won() && self.is_choosing() => {
                self.is_ending = true;
                machine.events.raise(EventKind::Cleared);
            }
            _ => {}
        }
    }

    /// Takes a pick, whatever is on offer, to set up a scene.
    pub(crate) fn give(&mut self, pick: usize, socket: Option<usize>, machine: &mut Machine) {
        machine.events.pending.retain(|event| !matches!(event.kind, EventKind::Night { .. }));
        self.take(Held { pick, socket }, machine);
    }

    pub(crate) fn skip_to(&mut self, night: u32, machine: &mut Machine) {
        self.night = night;
        self.prepare_night(machine);
    }

    fn take(&mut self, held: Held, machine: &mut Machine) {
        self.held.push(held);
        self.list_active_rules();
        if let Some(socket) = held.socket {
            for part in &self.rules.picks[held.pick].parts {
                machine.add_part(part.index, self.rules.sockets[socket]);
            }
            self.deal_field(machine);
        }
        machine.events.raise(EventKind::Picked { pick: held.pick as u32 });
        machine.events.raise(EventKind::Night { night: self.night });
    }

    /// Sets up all of the night that no pick changes.
    pub(super) fn prepare_night(&mut self, machine: &mut Machine) {
        let rules = &self.rules;
        let listed = rules.quotas[self.night.clamp(1, rules.nights()) as usize - 1];
        let endless_nights = self.night.saturating_sub(rules.nights()).min(64);
        let growth: f64 = (0..endless_nights).map(|_| rules.endless_growth).product();
        // One more than any score, so that every run ends.
        self.quota = ((listed as f64 * growth) as u64).min(MAX_SCORE + 1);
        self.left_ms = rules.seconds * 1000;
        self.played_ms = 0;
        self.pot = Pot::default();
        self.rerolls = 0;
        self.script.states.fill(RuleState::default());
        self.boss_health = self.full_boss_health();
        self.list_active_rules();
        self.deal_field(machine);
    }

    /// A night's boss has a field of its own, until it is beaten.
    pub(super) fn deal_field(&mut self, machine: &mut Machine) {
        let rules = self.rules.clone();
        let boss = self.boss_index().filter(|_| self.boss_health > 0).map(|it| &rules.bosses[it]);
        let pattern = boss.map_or(&rules.patterns[self.pattern_index()], |boss| &boss.field);
        let places = self.variation(&pattern.fields);
        let is_taken = |socket| self.held.iter().any(|held| held.socket == Some(socket));
        self.field.deal(places, &rules, &is_taken, machine);
        if let Some(boss) = boss {
            self.field.add_boss(boss, machine);
        }
    }

    pub(crate) fn list_active_rules(&mut self) {
        let boss = self.boss_index().filter(|_| self.boss_health > 0);
        self.active_rules.clear();
        for (index, (owner, _)) in self.rules.rulebook.iter().enumerate() {
            let is_active = match *owner {
                Owner::Table => true,
                Owner::Pick(pick) => self.holds(pick),
                Owner::Boss(index) => boss == Some(index),
                Owner::Difficulty(level) => level <= self.difficulty,
            };
            if is_active {
                self.active_rules.push(index);
            }
        }
    }
}

//! Decides whether a rule of `table::script` fires, and keeps its counters. A mode's referee says what
//! has happened, and carries out the actions.

use oorandom::Rand32;

use crate::digest::Digest;
use crate::event::PartId;
use crate::physics::{BallId, Vec2};
use crate::table::{Cause, Counter, CounterSource, Gauge, Rule, Subject, Trigger};

/// No counter goes past this.
const MAX_COUNT: u32 = 1_000_000;

/// Something that has happened, as rules see it.
#[derive(Clone, Copy, Debug)]
pub struct Occasion {
    pub trigger: Trigger,
    pub at: Option<Vec2>,
    pub ball: Option<BallId>,
    /// What was hit or broken, and a bit for each group that it is in.
    pub part: Option<PartId>,
    pub groups: u32,
    pub cause: Cause,
    /// How many pieces have each set off the next, to lead to this.
    pub chain: u32,
}

impl Occasion {
    pub fn of(trigger: Trigger) -> Self {
        Self { trigger, at: None, ball: None, part: None, groups: 0, cause: Cause::Ball, chain: 0 }
    }

    pub fn concerns(&self, rule: &Rule) -> bool {
        let is_on = || match &rule.subject {
            Subject::Anything => true,
            Subject::Group(group) => self.groups & group.bit() != 0,
            Subject::Parts(parts) => self.part.is_some_and(|part| parts.contains(&part)),
        };
        rule.when == self.trigger && rule.by.is_none_or(|cause| cause == self.cause) && is_on()
    }
}

/// What one rule remembers.
#[derive(Clone, Copy, Debug, Default)]
pub struct RuleState {
    /// Towards its `every`.
    pub count: u32,
    pub rests_until: u32,
}

#[derive(Clone, Debug)]
pub struct Script {
    /// In the order of the table's rules, and of its own counters.
    pub states: Vec<RuleState>,
    pub counters: Vec<u32>,
}

impl Script {
    pub fn new(rules: usize, counters: usize) -> Self {
        Self { states: vec![RuleState::default(); rules], counters: vec![0; counters] }
    }

    pub fn read(&self, counter: &Counter, gauge: &dyn Fn(Gauge) -> u32) -> f64 {
        f64::from(match counter.source {
            CounterSource::Game(which) => gauge(which),
            CounterSource::Own(index) => self.counters[index],
        })
    }

    /// Changes one of the table's own counters.
    pub fn change(&mut self, counter: &Counter, change: fn(u32) -> u32) {
        if let CounterSource::Own(index) = counter.source {
            self.counters[index] = change(self.counters[index].min(MAX_COUNT));
        }
    }

    /// If a rule's conditions are met, what its amounts are to be multiplied by.
    pub fn scale(&self, rule: &Rule, gauge: &dyn Fn(Gauge) -> u32) -> Option<f64> {
        for condition in &rule.conditions {
            let value = self.read(&condition.counter, gauge);
            if condition.at_least.is_some_and(|least| value < least)
                || condition.at_most.is_some_and(|most| value > most)
            {
                return None;
            }
        }
        let scale = rule.per.as_ref().map_or(1.0, |counter| self.read(counter, gauge));
        (scale > 0.0).then_some(scale)
    }

    /// Counts one more time that the rule at `index` could fire, and returns whether it does.
    pub fn takes_turn(&mut self, index: usize, rule: &Rule, now: u32, random: &mut Rand32) -> bool {
        let state = &mut self.states[index];
        state.count = state.count.saturating_add(1);
        if now < state.rests_until || state.count < rule.every.unwrap_or(1) {
            return false;
        }
        state.count = 0;
        if rule.chance.is_some_and(|chance| f64::from(random.rand_float()) >= chance) {
            return false;
        }
        state.rests_until = now.saturating_add(rule.rest_ms);
        true
    }

    pub fn hash(&self, digest: &mut Digest) {
        for &counter in &self.counters {
            digest.add(counter);
        }
        for state in &self.states {
            digest.add(state.count);
        }
    }
}

//! What pinball scores for: switches, shots, lanes and the bonus. It never touches the physics.

use std::sync::Arc;

use super::ball_save::SaveState;
use super::lanes::LitLanes;
use super::shots::ShotState;
use crate::event::{Event, EventKind, Events, PartId};
use crate::game::scoring::{Award, Scoreboard};
use crate::parts::{Kind, Part};
use crate::table::PinballRules;

/// What the rules want of a lamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Off,
    On,
    /// Asks to be shot, or warns that time is running out.
    Blinking,
}

#[derive(Clone, Debug)]
pub struct Scorer {
    rules: Arc<PinballRules>,
    /// The score when the current ball began. Its bonus is a share of what has come since.
    pub(crate) opening_score: u64,
    pub(crate) multiplier: u32,
    pub(crate) save: SaveState,
    pub(crate) lanes: Box<[LitLanes]>,
    pub(crate) shots: ShotState,
}

impl Scorer {
    pub(super) fn new(rules: Arc<PinballRules>) -> Self {
        Self {
            opening_score: 0,
            multiplier: 1,
            save: SaveState::Unused,
            lanes: vec![LitLanes::default(); rules.lanes.len()].into(),
            shots: ShotState::default(),
            rules,
        }
    }

    pub fn on_event(
        &mut self,
        event: &Event,
        parts: &[Part],
        scoreboard: &mut Scoreboard,
        events: &mut Events,
    ) {
        let Self { rules, save, lanes, shots, .. } = self;
        match (event.kind, event.part) {
            (EventKind::Launch { .. }, _) => save.start(rules.ball_save.as_ref(), events.now),
            (EventKind::Flip { side, pressed: true }, _) => {
                for (lit, lanes) in lanes.iter_mut().zip(&rules.lanes) {
                    lit.shift(lanes, side);
                }
            }
            (EventKind::BankDown, Some(part)) => shots.make(rules, part, event, scoreboard, events),
            (EventKind::Hit { .. }, Some(part)) => {
                scoreboard.award(Award::of(parts[part].points, event), events);
                if !matches!(parts[part].kind, Kind::DropTargets(_)) {
                    shots.make(rules, part, event, scoreboard, events);
                }
                self.roll_through_lane(part, event, scoreboard, events);
            }
            _ => {}
        }
    }

    fn roll_through_lane(
        &mut self,
        part: PartId,
        event: &Event,
        scoreboard: &mut Scoreboard,
        events: &mut Events,
    ) {
        for set in 0..self.lanes.len() {
            let lanes = &self.rules.lanes[set];
            if self.lanes[set].completes(lanes, part) {
                scoreboard.award(Award::of(lanes.points, event), events);
                if self.rules.bonus.is_some() {
                    let times = self.raise_multiplier(1);
                    events.raise_from(EventKind::Multiplier { times }, event);
                }
            }
        }
    }

    /// Raises the bonus multiplier as far as its lamps go, and returns it.
    pub fn raise_multiplier(&mut self, more: u32) -> u32 {
        let most = self.rules.bonus.as_ref().map_or(0, |bonus| bonus.lamps.len() as u32) + 1;
        self.multiplier = self.multiplier.saturating_add(more).min(most);
        self.multiplier
    }

    /// Uses the ball save, if it is running.
    pub fn save_ball(&mut self, events: &mut Events) -> bool {
        let is_saved = self.save.spend(events.now);
        if is_saved {
            events.raise(EventKind::BallSaved);
        }
        is_saved
    }

    /// Pays the bonus if it is due, and resets whatever lasts for one ball.
    pub fn end_ball(
        &mut self,
        is_bonus_due: bool,
        scoreboard: &mut Scoreboard,
        events: &mut Events,
    ) {
        let share = self.rules.bonus.as_ref().map_or(0.0, |bonus| bonus.share);
        let points =
            (scoreboard.score().saturating_sub(self.opening_score) as f64 * share) as u32 / 10 * 10;
        if is_bonus_due && points > 0 {
            scoreboard.award(Award::Bonus { points, times: self.multiplier }, events);
        }
        self.opening_score = scoreboard.score();
        self.multiplier = 1;
        self.save = SaveState::Unused;
        self.shots = ShotState::default();
    }

    /// Says how each lamp that the rules name should be, at the time `now`.
    pub fn light(&self, now: u32, set: &mut dyn FnMut(PartId, Light)) {
        let rules = &self.rules;
        if let Some(save) = &rules.ball_save {
            set(save.lamp.index, self.save.light(now));
        }
        for (lit, lanes) in self.lanes.iter().zip(&rules.lanes) {
            for (lane, lamp) in lanes.lamps.iter().enumerate() {
                set(lamp.index, lit.is_lit(lane).into());
            }
        }
        for (times, lamp) in (2..).zip(rules.bonus.iter().flat_map(|bonus| &bonus.lamps)) {
            set(lamp.index, (times <= self.multiplier).into());
        }
    }
}

impl From<bool> for Light {
    fn from(is_lit: bool) -> Self {
        if is_lit { Self::On } else { Self::Off }
    }
}

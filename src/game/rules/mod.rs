//! Scoring. It listens to events and raises more, and never touches the physics.

mod ball_save;
mod lanes;
mod shots;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use self::ball_save::SaveState;
use self::lanes::LitLanes;
use self::shots::ShotState;
use crate::event::{Event, EventKind, Events, PartId};
use crate::parts::Kind;
use crate::table::Table;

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
    table: Arc<Table>,
    purse: Purse,
    multiplier: u32,
    save: SaveState,
    lanes: Vec<LitLanes>,
    shots: ShotState,
}

#[derive(Clone, Debug, Default, Hash)]
struct Purse {
    score: u64,
    /// What the current ball has scored, which its bonus is a share of.
    this_ball: u64,
}

impl Purse {
    /// Scores `points` for whatever `cause` was, and where it was.
    fn award(&mut self, points: u32, cause: &Event, events: &mut Events) {
        if points > 0 {
            self.score += u64::from(points);
            self.this_ball += u64::from(points);
            events.raise_at(EventKind::Score { points }, cause.part, cause.at);
        }
    }
}

impl Scorer {
    pub(super) fn new(table: Arc<Table>) -> Self {
        Self {
            purse: Purse::default(),
            multiplier: 1,
            save: SaveState::Unused,
            lanes: vec![LitLanes::default(); table.rules.lanes.len()],
            shots: ShotState::default(),
            table,
        }
    }

    pub fn score(&self) -> u64 {
        self.purse.score
    }

    pub(super) fn hear(&mut self, event: &Event, events: &mut Events) {
        let Self { table, purse, save, lanes, shots, .. } = self;
        match (event.kind, event.part) {
            (EventKind::Launch { .. }, _) => save.start(table.rules.ball_save.as_ref(), events.now),
            (EventKind::Flip { side, pressed: true }, _) => {
                lanes
                    .iter_mut()
                    .zip(&table.rules.lanes)
                    .for_each(|(lit, lanes)| lit.shift(lanes, side));
            }
            (EventKind::BankDown, Some(part)) => {
                shots.make(&table.rules, part, event, purse, events)
            }
            (EventKind::Hit { .. }, Some(part)) => {
                purse.award(table.parts[part].points, event, events);
                if !matches!(table.parts[part].kind, Kind::DropTargets(_)) {
                    shots.make(&table.rules, part, event, purse, events);
                }
                self.roll_through_lane(part, event, events);
            }
            _ => {}
        }
    }

    fn roll_through_lane(&mut self, part: PartId, event: &Event, events: &mut Events) {
        let rules = &self.table.rules;
        for (lit, lanes) in self.lanes.iter_mut().zip(&rules.lanes) {
            if lit.completes(lanes, part) {
                self.purse.award(lanes.points, event, events);
                if let Some(bonus) = &rules.bonus {
                    self.multiplier = (self.multiplier + 1).min(bonus.lamps.len() as u32 + 1);
                    events.raise_at(
                        EventKind::Multiplier { times: self.multiplier },
                        event.part,
                        event.at,
                    );
                }
            }
        }
    }

    /// Uses the ball save, if it is running.
    pub(super) fn save_ball(&mut self, events: &mut Events) -> bool {
        let is_saved = self.save.spend(events.now);
        if is_saved {
            events.raise(EventKind::BallSaved);
        }
        is_saved
    }

    /// A tilt loses the ball's bonus and its ball save.
    pub(super) fn forfeit_ball(&mut self) {
        (self.purse.this_ball, self.save) = (0, SaveState::Spent);
    }

    /// Pays the bonus, and resets whatever lasts for one ball.
    pub(super) fn end_ball(&mut self, events: &mut Events) {
        let share = self.table.rules.bonus.as_ref().map_or(0.0, |bonus| bonus.share);
        let points = (self.purse.this_ball as f64 * share) as u32 / 10 * 10;
        self.purse = Purse {
            score: self.purse.score + u64::from(points) * u64::from(self.multiplier),
            this_ball: 0,
        };
        events.raise(EventKind::BallEnd { points, times: self.multiplier });
        (self.multiplier, self.save) = (1, SaveState::Unused);
        self.shots.break_combo();
    }

    /// Says how each lamp that the rules name should be, at the time `now`.
    pub fn light(&self, now: u32, set: &mut dyn FnMut(PartId, Light)) {
        let rules = &self.table.rules;
        if let Some(save) = &rules.ball_save {
            set(save.lamp.part, self.save.light(now));
        }
        for (lit, lanes) in self.lanes.iter().zip(&rules.lanes) {
            lanes
                .lamps
                .iter()
                .enumerate()
                .for_each(|(lane, lamp)| set(lamp.part, lit.is_lit(lane).into()));
        }
        for (times, lamp) in (2..).zip(rules.bonus.iter().flat_map(|bonus| &bonus.lamps)) {
            set(lamp.part, (times <= self.multiplier).into());
        }
        self.shots.light(rules, now, set);
    }

    /// What to do next, and if it takes several shots, how many are made out of how many.
    pub fn goal(&self) -> Option<(&str, Option<(u32, u32)>)> {
        let jackpot = self.table.rules.jackpot.as_ref()?;
        let (made, needed) = (self.shots.counted(), jackpot.lamps.len() as u32);
        Some(if made < needed {
            (&jackpot.hint, Some((made, needed)))
        } else {
            (&jackpot.ready_hint, None)
        })
    }
}

impl From<bool> for Light {
    fn from(is_lit: bool) -> Self {
        if is_lit { Self::On } else { Self::Off }
    }
}

impl Hash for Scorer {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Self { table: _, purse, multiplier, save, lanes, shots } = self;
        (purse, multiplier, save, lanes, shots).hash(hasher);
    }
}

//! What a run's referee remembers, as it is saved.

use serde::{Deserialize, Serialize};

use super::require;
use crate::game::modes::run::actions::MAX_BRICK_HITS;
use crate::game::modes::run::balls::RunBall;
use crate::game::modes::run::field::{Blow, Spot};
use crate::game::modes::run::pot::Pot;
use crate::game::modes::run::{Held, MAX_SCORE, Run};
use crate::game::script::RuleState;
use crate::physics::Vec2;
use crate::table::{Cause, Plant};

/// A spot's plant and a blow's cause are saved as their places in these.
const PLANTS: [Option<Plant>; 5] =
    [None, Some(Plant::Peg), Some(Plant::Brick), Some(Plant::ToughBrick), Some(Plant::Bed)];
const CAUSES: [Cause; 4] = [Cause::Ball, Cause::Fire, Cause::Lightning, Cause::Blast];

/// Picks, sockets and bosses are named by their places in the table's lists.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedFairRun {
    closed: Vec<usize>,
    difficulty: usize,
    /// Each pick, and its socket.
    held: Vec<(usize, Option<usize>)>,
    coins: u32,
    beaten: Vec<usize>,
    offers: Vec<usize>,
    placing: Option<usize>,
    rerolls: u32,
    is_ending: bool,
    night: u32,
    quota: u64,
    left_ms: u32,
    played_ms: u32,
    banked: u64,
    points: f64,
    mult: f64,
    spots: Vec<SavedSpot>,
    calm_until: u32,
    boss_health: u32,
    balls: Vec<SavedRunBall>,
    nudges_at: u32,
    counters: Vec<u32>,
    /// For each rule.
    rule_counts: Vec<u32>,
    rules_rest_until: Vec<u32>,
    /// For each pick.
    shown_until: Vec<u32>,
    firings: Vec<u32>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedSpot {
    part: usize,
    at: Vec2,
    plant: usize,
    weak: bool,
    hits: u32,
    gold: bool,
    sprout: bool,
    blow_due: Option<u32>,
    cause: usize,
    chain: u32,
    grows_at: Option<u32>,
    grew_at: u32,
    hit_at: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedRunBall {
    kind: Option<usize>,
    alight_until: u32,
    streak: u32,
    at_flipper: bool,
}

fn copy_over(saved: &[u32], numbers: &mut [u32]) -> Option<()> {
    require(saved.len() == numbers.len())?;
    numbers.copy_from_slice(saved);
    Some(())
}

impl SavedFairRun {
    pub fn capture(run: &Run) -> Self {
        let capture_ball = |ball: &RunBall| SavedRunBall {
            kind: ball.kind,
            alight_until: ball.alight_until,
            streak: ball.streak,
            at_flipper: ball.was_at_flipper,
        };
        Self {
            closed: (0..run.closed.len()).filter(|&pick| run.closed[pick]).collect(),
            difficulty: run.difficulty,
            held: run.held.iter().map(|held| (held.pick, held.socket)).collect(),
            coins: run.coins,
            beaten: run.beaten.clone(),
            offers: run.offers.clone(),
            placing: run.placing,
            rerolls: run.rerolls,
            is_ending: run.is_ending,
            night: run.night,
            quota: run.quota,
            left_ms: run.left_ms,
            played_ms: run.played_ms,
            banked: run.pot.banked,
            points: run.pot.points,
            mult: run.pot.mult,
            spots: run.field.spots.iter().map(SavedSpot::capture).collect(),
            calm_until: run.field.calm_until,
            boss_health: run.boss_health,
            balls: run.balls.iter().map(capture_ball).collect(),
            nudges_at: run.nudges_at,
            counters: run.script.counters.clone(),
            rule_counts: run.script.states.iter().map(|state| state.count).collect(),
            rules_rest_until: run.script.states.iter().map(|state| state.rests_until).collect(),
            shown_until: run.shown_until.clone(),
            firings: run.firings.clone(),
        }
    }

    fn names_only_what_exists(&self, run: &Run) -> bool {
        let rules = &run.rules;
        let kinds = self.balls.iter().flat_map(|ball| &ball.kind);
        let held = self.held.iter().map(|(pick, _)| pick);
        let mut picks =
            held.chain(kinds).chain(&self.offers).chain(&self.placing).chain(&self.closed);
        picks.all(|&pick| pick < rules.picks.len())
            && self.held.iter().flat_map(|(_, socket)| socket).all(|&it| it < rules.sockets.len())
            && self.beaten.iter().all(|&boss| boss < rules.bosses.len())
            && self.difficulty < rules.difficulties.len().max(1)
    }

    pub fn restore(&self, run: &mut Run, part_count: usize) -> Option<()> {
        require(self.names_only_what_exists(run) && self.quota <= MAX_SCORE + 1)?;
        for &pick in &self.closed {
            run.closed[pick] = true;
        }
        run.difficulty = self.difficulty;
        run.held.extend(self.held.iter().map(|&(pick, socket)| Held { pick, socket }));
        run.coins = self.coins;
        run.beaten.extend(&self.beaten);
        run.offers.extend(&self.offers);
        run.placing = self.placing;
        run.rerolls = self.rerolls;
        copy_over(&self.firings, &mut run.firings)?;
        run.is_ending = self.is_ending;
        run.night = self.night;
        run.quota = self.quota;
        run.left_ms = self.left_ms;
        run.played_ms = self.played_ms;
        run.pot = Pot { banked: self.banked, points: self.points, mult: self.mult };
        run.field.forget();
        for spot in &self.spots {
            require(spot.part < part_count)?;
            run.field.push(spot.restore()?);
        }
        run.field.calm_until = self.calm_until;
        run.boss_health = self.boss_health;
        for (ball, saved) in run.balls.iter_mut().zip(&self.balls) {
            let SavedRunBall { kind, alight_until, streak, at_flipper } = *saved;
            *ball = RunBall { kind, alight_until, streak, was_at_flipper: at_flipper };
        }
        run.nudges_at = self.nudges_at;
        let states = self.rule_counts.iter().zip(&self.rules_rest_until);
        for (state, (&count, &rests_until)) in run.script.states.iter_mut().zip(states) {
            *state = RuleState { count, rests_until };
        }
        run.list_active_rules();
        copy_over(&self.counters, &mut run.script.counters)?;
        copy_over(&self.shown_until, &mut run.shown_until)
    }
}

impl SavedSpot {
    fn capture(spot: &Spot) -> Self {
        let cause = spot.blow.map_or(Cause::Ball, |blow| blow.cause);
        Self {
            part: spot.part,
            at: spot.at,
            plant: PLANTS.iter().position(|&plant| plant == spot.plant).unwrap_or(0),
            weak: spot.is_weak,
            hits: spot.hits,
            gold: spot.is_gold,
            sprout: spot.is_sprout,
            blow_due: spot.blow.map(|blow| blow.due),
            cause: CAUSES.iter().position(|&other| other == cause).unwrap_or(0),
            chain: spot.blow.map_or(0, |blow| blow.chain),
            grows_at: spot.grows_at,
            grew_at: spot.grew_at,
            hit_at: spot.hit_at,
        }
    }

    fn restore(&self) -> Option<Spot> {
        let cause = *CAUSES.get(self.cause)?;
        require(self.hits <= MAX_BRICK_HITS)?;
        Some(Spot {
            part: self.part,
            at: self.at,
            plant: *PLANTS.get(self.plant)?,
            is_weak: self.weak,
            hits: self.hits,
            is_gold: self.gold,
            is_sprout: self.sprout,
            blow: self.blow_due.map(|due| Blow { cause, due, chain: self.chain }),
            grows_at: self.grows_at,
            grew_at: self.grew_at,
            hit_at: self.hit_at,
        })
    }
}

//! The fan of flips and nudges that a player could have made before a drain.
//!
//! A copy of the game is wound back, and played on with no input. Wherever a flip or a nudge could
//! matter, a future branches from it. The work is done a few steps at a time, across frames.

use super::future::{Future, Outcome, POINT_MS, Thread, side_in_reach};
use crate::game::history::{FURTHEST_REWIND_MS, REWIND_MS};
use crate::game::play::Play;
use crate::game::{Game, Input, Nudge};
use crate::physics::{Ball, BallState, Vec2};

/// If nothing saves the ball, it is wound back this much further, in ms.
const FURTHER_MS: u32 = 1500;
/// Nothing is tried until the player has had this long to get ready, in ms.
const READY_MS: u32 = 400;
/// A flip and a nudge are each tried this often, in ms.
const FLIP_EVERY_MS: u32 = 10;
const NUDGE_EVERY_MS: u32 = 70;
const NUDGES: [Nudge; 3] = [Nudge::Left, Nudge::Up, Nudge::Right];
/// Left alone, the ball is followed for this long past the time of its drain, in ms.
const OVERRUN_MS: u32 = 1000;
const MAX_THREADS: usize = 160;
/// Copying the game for a future counts as this many steps.
const COPY_STEPS: u32 = 100;

#[derive(Debug, Default)]
pub struct Threads {
    /// How far back they start. 0 until the game has been wound back.
    pub back_ms: u32,
    pub threads: Vec<Thread>,
    /// Where the ball goes if it is left alone.
    pub lead: Vec<Vec2>,
    /// The game as it is at their start, until it is taken to be shown.
    pub start: Option<Game>,
    pub is_finished: bool,
    /// The copy that is left alone, and the time from which futures branch from it.
    trunk: Option<(Play, u32)>,
    futures: Vec<Future>,
}

fn lowest_ball(play: &Play) -> Option<Ball> {
    let rolling = play.machine.player_balls().filter(|ball| ball.state == BallState::Rolling);
    rolling.max_by(|a, b| a.position.y.total_cmp(&b.position.y)).copied()
}

impl Threads {
    /// Does about this many steps of the work. The game must not have moved on since the last call.
    pub fn advance(&mut self, game: &mut Game, steps: u32) {
        if self.is_finished || !game.prepare_rewind(steps) {
            return;
        }
        let mut done = 0;
        while done < steps {
            done += 1;
            if let Some(future) = self.futures.last_mut() {
                if future.step() {
                    self.threads.extend(self.futures.pop().map(|future| future.thread));
                }
            } else if self.trunk.is_some() {
                self.grow(game.table_time_ms() + OVERRUN_MS);
                done += COPY_STEPS * self.futures.len() as u32;
            } else {
                return self.wind_back(game);
            }
        }
    }

    /// Starts again from further back, unless the ball can be saved from here.
    fn wind_back(&mut self, game: &mut Game) {
        let wanted_ms = if self.back_ms == 0 { REWIND_MS } else { self.back_ms + FURTHER_MS };
        let back_ms = game.rewind_length(wanted_ms.min(FURTHEST_REWIND_MS));
        if back_ms == self.back_ms || !self.best(1).is_empty() {
            self.is_finished = true;
            return;
        }
        let mut play = game.past(back_ms);
        play.apply(Input::Cancel);
        let mut start = Game::new(game.table().clone(), game.tuning(), game.seed());
        start.play = play.clone();
        let ready_at = play.machine.events.now + READY_MS;
        *self =
            Self { back_ms, start: Some(start), trunk: Some((play, ready_at)), ..Self::default() };
    }

    fn grow(&mut self, until_ms: u32) {
        let Some((trunk, ready_at)) = &mut self.trunk else { return };
        trunk.step();
        let now = trunk.machine.events.now;
        if now >= until_ms || trunk.has_just_lost_ball() || self.threads.len() >= MAX_THREADS {
            self.trunk = None;
            return;
        }
        let Some(ball) = lowest_ball(trunk) else { return };
        if now.is_multiple_of(POINT_MS) {
            self.lead.push(ball.position);
        }
        if now < *ready_at {
            return;
        }
        let side = side_in_reach(&ball, trunk);
        if let Some(side) = side.filter(|_| now.is_multiple_of(FLIP_EVERY_MS)) {
            self.futures.push(Future::new(trunk, &ball, Input::Flipper(side, true), until_ms));
        }
        if side.is_none() && now.is_multiple_of(NUDGE_EVERY_MS) && ball.velocity.y > 0.0 {
            self.futures
                .extend(NUDGES.map(|way| Future::new(trunk, &ball, Input::Nudge(way), until_ms)));
        }
    }

    /// The threads worth trying, the best first. Each is the middle of a run of times that do the same
    /// thing, and no two do the same.
    pub fn best(&self, count: usize) -> Vec<&Thread> {
        let flips = self.threads.iter().filter(|thread| matches!(thread.input, Input::Flipper(..)));
        let mut in_order: Vec<&Thread> = flips.collect();
        for way in NUDGES {
            in_order.extend(self.threads.iter().filter(|thread| thread.input == Input::Nudge(way)));
        }
        let mut runs: Vec<&[&Thread]> = in_order.chunk_by(|a, b| is_same_plan(a, b)).collect();
        runs.retain(|run| run[0].outcome != Outcome::Drains);
        let mut best: Vec<&Thread> = Vec::new();
        while best.len() < count
            && let Some(run) = runs.iter().max_by_key(|run| appeal(run))
        {
            let middle = run[run.len() / 2];
            best.push(middle);
            runs.retain(|run| !is_same_plan(run[0], middle));
        }
        best
    }
}

/// A nudge needs a flip to follow it, so all that it can promise is a save.
fn is_same_plan(one: &Thread, other: &Thread) -> bool {
    let is_nudge = matches!(one.input, Input::Nudge(_));
    let drains = |thread: &Thread| thread.outcome == Outcome::Drains;
    one.input == other.input
        && if is_nudge { drains(one) == drains(other) } else { one.outcome == other.outcome }
}

/// A flip is surer than a nudge, a wide window than a narrow one, and a shot is better than a save.
fn appeal(run: &[&Thread]) -> (bool, usize) {
    let worth = if run[0].outcome == Outcome::Saves { 1 } else { 3 };
    (matches!(run[0].input, Input::Flipper(..)), worth * run.len())
}

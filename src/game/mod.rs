//! One game on one table: timed inputs in, fixed steps, typed events out.

pub(crate) mod clock;
mod fair_play;
pub(crate) mod guard;
mod hash;
pub(crate) mod history;
mod input;
pub(crate) mod machine;
pub(crate) mod modes;
pub(crate) mod play;
mod playback;
mod preview;
pub(crate) mod recording;
mod replay;
pub(crate) mod scoring;
pub(crate) mod script;
mod snapshot;
mod staging;

pub use clock::LONGEST_TICK;
pub use hash::HashFormat;
pub use input::{Input, Nudge};
pub use modes::bricks::laser::LaserKind;
pub use modes::bricks::{Bricks, is_goal};
pub use modes::pegs::{BLAST_RADIUS, NOTCH, Pegs};
pub use modes::pinball::Pinball;
pub use modes::run::{Held, MAX_CHAIN, MAX_SCORE, ROCKET_SPEED, Run, SKIP_COINS, Spot};
pub use modes::volley::{LONGEST_TURN_MS, MAX_BALLS, SKIP_BALLS, Volley, numbered_parts, shapes};
pub use modes::{Clock as RuleClock, ClockName, Goal, Light, ModeState, Offer};
pub use play::Phase;
pub use playback::Playback;
pub use preview::Preview;
pub use recording::PHYSICS;
pub use replay::{Claim, Replay};
pub use snapshot::{BallSnapshot, RunSnapshot, Snapshot};

use std::sync::Arc;

use self::clock::Clock;
use self::history::History;
use self::play::Play;
use self::recording::{Cursor, End, Recording, each_input};
use crate::error::Error;
use crate::event::{Event, PartId};
use crate::parts::{Kind, Part, Track};
use crate::physics::{Ball, BallId, World};
use crate::table::{Table, Tuning};

#[derive(Clone, Debug)]
pub struct Game {
    seed: u32,
    pub(crate) clock: Clock,
    pub(crate) play: Play,
    pub(crate) recording: Recording,
    pub(crate) history: History,
}

impl Game {
    pub fn new(table: Arc<Table>, tuning: Tuning, seed: u32) -> Self {
        Self {
            seed,
            clock: Clock::default(),
            play: Play::new(table, tuning, seed),
            recording: Recording::new(tuning),
            history: History::default(),
        }
    }

    /// Starts again, with the same table, tuning, seed and set-up.
    pub fn restart(&mut self) {
        self.restart_with_seed(self.seed);
    }

    pub fn restart_with_seed(&mut self, seed: u32) {
        let inputs = std::mem::take(&mut self.recording.inputs);
        *self = Self::new(self.table().clone(), self.tuning(), seed);
        self.set_up_as(&inputs);
    }

    /// Gives a new game the set-up that a recording begins with.
    fn set_up_as(&mut self, inputs: &[u8]) {
        let mut cursor = Cursor::default();
        while let Some(input) = cursor.read_set_up(inputs) {
            self.press_now(input);
        }
    }

    /// Queues an input for `after_ms` past the end of the last tick.
    pub fn input(&mut self, input: Input, after_ms: f64) -> Result<(), Error> {
        self.recording.make_room(self.clock.queued() + 1);
        self.clock.queue(input, self.time_ms(), after_ms)
    }

    /// Applies an input before the next step, ahead of any that are queued.
    pub fn press_now(&mut self, input: Input) {
        self.stop_full_recording();
        if let Input::Rewind(ms) = input {
            return self.rewind(ms);
        }
        let has_effect = match input {
            Input::Continue => self.can_continue(),
            _ => self.phase() != Phase::GameOver,
        };
        if has_effect {
            self.recording.push(self.time_ms(), input);
        }
        self.play.apply(input);
    }

    pub fn can_continue(&self) -> bool {
        self.play.can_continue()
    }

    /// Whether it has had no continue and no free reroll, and could record one.
    pub fn can_take_reward(&self) -> bool {
        self.recording.end.is_none() && !self.has_had_reward()
    }

    pub fn has_had_reward(&self) -> bool {
        each_input(&self.recording.inputs).any(Input::is_reward)
    }

    fn stop_full_recording(&mut self) {
        if self.recording.is_full(self.time_ms()) {
            self.stop_recording();
        }
    }

    pub(crate) fn stop_recording(&mut self) {
        self.recording.end = Some(self.end_of_recording());
    }

    fn end_of_recording(&self) -> End {
        self.recording.end.unwrap_or_else(|| End {
            time_ms: self.time_ms(),
            score: self.score(),
            hash: hash::hash(&self.play),
            hash_format: HashFormat::Format2,
        })
    }

    /// Notes in the recording whether the player has the slower setting on.
    pub fn set_slower(&mut self, is_slower: bool) {
        if is_slower != self.recording.is_slower {
            self.press_now(Input::Slower(is_slower));
        }
    }

    pub fn was_slower(&self) -> bool {
        self.recording.was_slower
    }

    /// Drops every queued input, and lets go of everything.
    pub fn cancel_now(&mut self) {
        self.clock.drop_inputs();
        self.press_now(Input::Cancel);
    }

    /// Runs as many whole steps as have come due, and carries the rest to the next tick.
    ///
    /// What runs in every step is `#[inline(always)]`, because the wasm is built for size and would
    /// make each one a call. `npm run bench -- physics` shows the cost.
    pub fn tick(&mut self, dt_ms: f64) {
        self.stop_full_recording();
        for _ in 0..self.clock.steps_due(dt_ms) {
            self.apply_due_inputs();
            self.play.step();
        }
    }

    /// Applies the inputs that the next step would begin with.
    #[inline(always)]
    pub fn apply_due_inputs(&mut self) {
        while let Some(input) = self.clock.next_input(self.time_ms()) {
            self.press_now(input);
        }
    }

    /// Takes the oldest unread event.
    pub fn next_event(&mut self) -> Option<Event> {
        let event = self.play.machine.events.next_for_owner()?;
        Some(Event { time_ms: event.time_ms.saturating_add(self.history.rewound_ms), ..event })
    }

    /// Whether any are unread, or will be readable after the next step.
    pub fn has_events(&self) -> bool {
        !self.play.machine.events.is_empty()
    }

    pub fn table(&self) -> &Arc<Table> {
        &self.play.machine.table
    }

    pub fn tuning(&self) -> Tuning {
        self.play.machine.tuning
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn phase(&self) -> Phase {
        self.play.phase
    }

    /// Whole simulated milliseconds.
    #[inline(always)]
    pub fn time_ms(&self) -> u32 {
        self.table_time_ms().saturating_add(self.history.rewound_ms)
    }

    /// The time that parts and rules go by. Unlike the game's, a rewind takes it back.
    #[inline(always)]
    pub fn table_time_ms(&self) -> u32 {
        self.play.machine.events.now
    }

    /// How far the clock is into the next step, from 0 to 1, for drawing between steps.
    pub fn step_fraction(&self) -> f64 {
        self.clock.remainder()
    }

    /// The same for the world's steps, which in slow motion and in Volley are several of the clock's.
    pub fn world_step_fraction(&self) -> f64 {
        let period = self.play.machine.slowness.max(self.play.machine.stride).max(1);
        (f64::from(self.table_time_ms() % period) + self.step_fraction()) / f64::from(period)
    }

    /// How many times its usual speed a turn of Volley is running at.
    pub fn haste(&self) -> f64 {
        self.play.machine.haste()
    }

    /// The current ball included.
    pub fn lives(&self) -> u32 {
        self.play.scoreboard.lives
    }

    /// How far a launch is charged, from 0 to 1, while it is held.
    pub fn charge(&self) -> Option<f64> {
        self.play.charge()
    }

    pub fn score(&self) -> u64 {
        self.play.scoreboard.score()
    }

    /// From one to three for a win, and otherwise none.
    pub fn stars(&self) -> u32 {
        let (second, third) = self.table().rules.stars;
        let earned = u32::from(self.lives() >= second) + u32::from(self.lives() >= third);
        if self.play.is_won { 1 + earned } else { 0 }
    }

    pub fn goal(&self) -> Goal<'_> {
        self.play.mode.referee().goal()
    }

    pub fn mode(&self) -> &ModeState {
        &self.play.mode
    }

    pub fn run(&self) -> Option<&Run> {
        if let ModeState::Run(run) = self.mode() { Some(run) } else { None }
    }

    pub fn volley(&self) -> Option<&Volley> {
        if let ModeState::Volley(volley) = self.mode() { Some(volley) } else { None }
    }

    pub fn pegs(&self) -> Option<&Pegs> {
        if let ModeState::Pegs(pegs) = self.mode() { Some(pegs) } else { None }
    }

    pub fn bricks(&self) -> Option<&Bricks> {
        if let ModeState::Bricks(bricks) = self.mode() { Some(bricks) } else { None }
    }

    /// Whether a pick or a socket has to be chosen before the next launch.
    pub fn is_choosing(&self) -> bool {
        !self.play.mode.referee().is_ready_to_launch()
    }

    /// The picks on offer, by their places in the table's list.
    pub fn offers(&self) -> &[usize] {
        match self.mode() {
            ModeState::Run(run) => &run.offers,
            ModeState::Volley(volley) => &volley.offers,
            _ => &[],
        }
    }

    /// Those that have been taken.
    pub fn held(&self) -> Vec<usize> {
        match self.mode() {
            ModeState::Run(run) => run.held.iter().map(|held| held.pick).collect(),
            ModeState::Volley(volley) => volley.held.clone(),
            _ => Vec::new(),
        }
    }

    pub fn pinball(&self) -> Option<&Pinball> {
        if let ModeState::Pinball(pinball) = self.mode() { Some(pinball) } else { None }
    }

    /// A bit for each of a pinball table's goals that this game has met.
    pub fn goals_met(&self) -> u32 {
        self.pinball().map_or(0, |pinball| pinball.stars)
    }

    /// Every clock that a pinball table's rules have running.
    pub fn clocks(&self) -> Vec<RuleClock<'_>> {
        let pinball = self.pinball().filter(|_| self.phase() == Phase::Playing);
        pinball.map_or(Vec::new(), |pinball| pinball.clocks(self.table_time_ms(), self.parts()))
    }

    pub fn is_tilted(&self) -> bool {
        self.pinball().is_some_and(Pinball::is_tilted)
    }

    /// The last named task to run out of time, by its place in the table's list, and when it did.
    pub fn timed_out_task(&self) -> Option<(u32, u32)> {
        self.pinball()?.tasks.timed_out
    }

    pub fn is_multiball(&self) -> bool {
        self.pinball().is_some_and(Pinball::is_multiball)
    }

    pub fn is_in_slow_motion(&self) -> bool {
        self.play.machine.slowness > 1
    }

    pub fn balls_pierce(&self) -> bool {
        self.play.machine.balls_pierce
    }

    /// Says how each lamp that the rules name should be.
    pub fn light(&self, set: &mut dyn FnMut(PartId, Light)) {
        if let Some(pinball) = self.pinball() {
            pinball.light(self.table_time_ms(), set);
        }
    }

    /// The plunger, the launcher or the paddle.
    pub fn ball_source(&self) -> &Kind {
        self.play.machine.ball_source()
    }

    /// The table's parts, as they are now.
    pub fn parts(&self) -> &[Part] {
        &self.play.machine.parts
    }

    pub fn world(&self) -> &World {
        &self.play.machine.world
    }

    /// The track that a ball is on, and how far along it the ball is.
    pub fn track_under(&self, ball: BallId) -> Option<(&Track, f64)> {
        self.parts().iter().flat_map(|part| part.kind.tracks()).find_map(|track| {
            let rider = track.riders.iter().flatten().find(|rider| rider.ball == ball)?;
            Some((track, rider.distance))
        })
    }

    pub fn is_captive(&self, ball: BallId) -> bool {
        self.play.machine.is_captive(ball)
    }

    /// The balls on the table, other than captive ones.
    pub fn player_balls(&self) -> impl Iterator<Item = &Ball> {
        self.play.machine.player_balls()
    }
}

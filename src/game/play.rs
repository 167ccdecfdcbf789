//! The course of a game, in any mode: waiting, playing and game over.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Input;
use super::guard::Guard;
use super::machine::Machine;
use super::modes::{Call, ModeState};
use super::scoring::Scoreboard;
use crate::event::{Event, EventKind};
use crate::parts::Kind;
use crate::table::{Mode, Table, Tuning};

/// A ball that is given back waits this long, in ms, and then fires itself.
const RELAUNCH_MS: u32 = 700;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// A ball is ready to be launched.
    Waiting,
    Playing,
    GameOver,
}

#[derive(Clone, Debug)]
pub struct Play {
    pub machine: Machine,
    pub mode: ModeState,
    pub scoreboard: Scoreboard,
    pub guard: Guard,
    pub phase: Phase,
    pub is_won: bool,
    /// When the player began the charge.
    pub pulled_at: Option<u32>,
    /// When the waiting ball will fire by itself.
    pub relaunch_at: Option<u32>,
}

impl Play {
    pub fn new(table: Arc<Table>, tuning: Tuning, seed: u32) -> Self {
        let mut scoreboard = Scoreboard::new(0, table.rules.balls);
        let guard = Guard::new(table.max_balls());
        let mut machine = Machine::new(table, tuning, seed);
        let mode = ModeState::new(&mut scoreboard, &mut machine);
        machine.events.clear();
        machine.serve();
        if machine.table.mode == Mode::Run {
            machine.events.raise(EventKind::Night { night: 1 });
        }
        Self {
            machine,
            mode,
            scoreboard,
            guard,
            phase: Phase::Waiting,
            is_won: false,
            pulled_at: None,
            relaunch_at: None,
        }
    }

    #[inline(always)]
    fn now(&self) -> u32 {
        self.machine.events.now
    }

    /// Whether a ball has ended, and the game's owner has yet to hear of it.
    pub fn has_just_lost_ball(&self) -> bool {
        let events = &self.machine.events;
        events.unread.iter().chain(&events.pending).any(|event| event.kind == EventKind::BallEnd)
    }

    pub fn charge(&self) -> Option<f64> {
        self.pulled_at.map(|start| {
            (f64::from(self.now().saturating_sub(start)) / self.machine.tuning.charge_ms).min(1.0)
        })
    }

    /// Whether the last ball has drained. A run and Volley end in other ways.
    pub fn can_continue(&self) -> bool {
        self.phase == Phase::GameOver
            && !self.is_won
            && matches!(self.machine.table.mode, Mode::Pinball | Mode::Pegs | Mode::Bricks)
    }

    pub fn apply(&mut self, input: Input) {
        match (input, self.phase) {
            (Input::Continue, _) if self.can_continue() => {
                self.scoreboard.gain_life();
                self.machine.events.raise(EventKind::Continue);
                self.wait();
            }
            (Input::Slower(_), _) | (_, Phase::GameOver) => {}
            (Input::Pull, _) if !self.mode.referee().is_ready_to_launch() => {}
            (Input::Pull, Phase::Waiting) if self.pulled_at.is_none() => {
                self.pulled_at = Some(self.now());
                self.machine.events.raise(EventKind::Charge);
            }
            (Input::Release, Phase::Waiting) => {
                if let Some(charge) = self.charge() {
                    self.launch(charge);
                }
            }
            (_, phase) => {
                if matches!(input, Input::CancelPull | Input::Cancel) {
                    self.pulled_at = None;
                }
                self.mode.referee_mut().apply(input, phase, &mut self.machine);
            }
        }
    }

    #[inline(always)]
    pub fn step(&mut self) {
        let now = self.now().saturating_add(1);
        self.machine.events.now = now;
        self.machine.step();
        if self.relaunch_at == Some(now) {
            self.launch(1.0);
        }
        if self.guard.patrol(&mut self.machine) && self.phase != Phase::GameOver {
            self.replace_fetched_ball();
        }
        if self.machine.events.has_pending() {
            self.handle_events();
        }
        if self.phase == Phase::Playing
            && let Some(call) = self.mode.step(&mut self.scoreboard, &mut self.machine)
        {
            self.apply_call(call);
            // There may be no next step to pass on the last events.
            if self.phase == Phase::GameOver {
                self.handle_events();
            }
        }
    }

    fn handle_events(&mut self) {
        let mut has_break = false;
        while let Some(event) = self.machine.events.next_for_rules() {
            if self.phase != Phase::GameOver {
                has_break |= event.kind == EventKind::Break || self.is_armour_hit(&event);
                self.on_event(&event);
            }
        }
        // No ball can rest on a run's pieces, and some of them are always breaking.
        if has_break && self.machine.table.mode != Mode::Run {
            self.guard.give_more_time(self.now());
        }
    }

    /// A ball that rests on a peg of several hits is wearing it down.
    fn is_armour_hit(&self, event: &Event) -> bool {
        let kind = event.part.map(|part| &self.machine.table.parts[part].kind);
        matches!((event.kind, kind), (EventKind::Hit { .. }, Some(Kind::Peg(peg))) if peg.hits > 1)
    }

    fn on_event(&mut self, event: &Event) {
        match event.kind {
            EventKind::Return if self.machine.player_balls().count() > 1 => {
                self.apply_call(Call::Relaunch)
            }
            EventKind::Return => self.phase = Phase::Waiting,
            _ => {}
        }
        let Self { mode, scoreboard, machine, .. } = self;
        let mut call = mode.referee_mut().on_event(event, scoreboard, machine);
        // Only once all of the step's events have counted: a ball may score as it leaves.
        if call.is_none()
            && !machine.events.has_pending()
            && machine.player_balls().next().is_none()
        {
            call = Some(mode.referee_mut().end_ball(scoreboard, machine));
        }
        if let Some(call) = call {
            self.apply_call(call);
        }
    }

    pub fn launch(&mut self, charge: f64) {
        let speed = self.mode.referee().launch_speed(charge, &self.machine);
        self.machine.fire(speed);
        self.phase = Phase::Playing;
        self.pulled_at = None;
        self.relaunch_at = None;
    }

    /// The guard took a stuck ball off the table. The player gets it back at no cost.
    fn replace_fetched_ball(&mut self) {
        if self.machine.table.mode.has_flippers() {
            self.apply_call(Call::Relaunch);
        } else if self.machine.player_balls().next().is_none() {
            self.wait();
        }
    }

    fn wait(&mut self) {
        self.phase = Phase::Waiting;
        self.machine.slowness = 1;
        self.machine.serve();
    }

    fn apply_call(&mut self, call: Call) {
        match call {
            Call::Relaunch => {
                self.machine.serve();
                self.relaunch_at = Some(self.now().saturating_add(RELAUNCH_MS));
            }
            Call::LoseLife => {
                self.scoreboard.lives = self.scoreboard.lives.saturating_sub(1);
                self.machine.events.raise(EventKind::BallEnd);
                if self.scoreboard.lives > 0 { self.wait() } else { self.end(false) }
            }
            Call::Wait => {
                self.relaunch_at = None;
                self.pulled_at = None;
                self.wait();
            }
            Call::Lose => {
                self.scoreboard.lives = 0;
                self.end(false);
            }
            Call::Win => self.end(true),
        }
    }

    fn end(&mut self, won: bool) {
        self.apply(Input::Cancel);
        self.phase = Phase::GameOver;
        self.is_won = won;
        self.machine.slowness = 1;
        self.machine.with_player_balls(|machine, ball| machine.world.balls.remove(ball));
        self.machine.events.raise(EventKind::GameOver { won });
    }
}

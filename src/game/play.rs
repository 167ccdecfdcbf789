//! The course of a game, in any mode: waiting, playing and game over.

use std::sync::Arc;

use super::Input;
use super::guard::Guard;
use super::ledger::Ledger;
use super::machine::Machine;
use super::modes::{Call, ModeState};
use crate::data::{State, Write};
use crate::event::{Event, EventKind};
use crate::table::{Mode, Table, Tuning};

/// A ball that is given back waits this long, in ms, and then fires itself.
const RELAUNCH_MS: u32 = 700;

#[derive(Clone, Copy, Debug, PartialEq, Eq, State, Write)]
pub enum Phase {
    /// A ball is ready to be launched.
    Waiting,
    Playing,
    GameOver,
}

#[derive(Clone, Debug, State)]
pub struct Play {
    pub machine: Machine,
    pub mode: ModeState,
    pub ledger: Ledger,
    pub guard: Guard,
    pub phase: Phase,
    pub is_won: bool,
    /// When the player began the charge.
    pulled_at: Option<u32>,
    /// When the waiting ball will fire by itself.
    relaunch_at: Option<u32>,
}

impl Play {
    pub fn new(table: Arc<Table>, tuning: Tuning, seed: u32) -> Self {
        let mut ledger = Ledger { score: 0, lives: table.rules.balls };
        let mut machine = Machine::new(table, tuning, seed);
        let mode = ModeState::new(&mut ledger, &mut machine);
        machine.events.clear();
        machine.serve();
        Self {
            machine,
            mode,
            ledger,
            guard: Guard::default(),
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

    pub fn charge(&self) -> Option<f64> {
        self.pulled_at.map(|start| {
            (f64::from(self.now().saturating_sub(start)) / self.machine.tuning.charge_ms).min(1.0)
        })
    }

    #[inline(never)]
    pub fn apply(&mut self, input: Input) {
        match (input, self.phase) {
            (_, Phase::GameOver) => {}
            (Input::Pull, Phase::Waiting) if self.pulled_at.is_none() => {
                self.pulled_at = Some(self.now());
                self.machine.events.raise(EventKind::Charge);
            }
            (Input::Release, Phase::Waiting) => {
                self.charge().into_iter().for_each(|charge| self.launch(charge))
            }
            (_, phase) => {
                self.pulled_at.take_if(|_| matches!(input, Input::Ease | Input::Cancel));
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
        while let Some(event) = self.machine.events.hear() {
            self.hear(&event);
        }
        if self.phase == Phase::Playing
            && let Some(call) = self.mode.step(&mut self.ledger, &mut self.machine)
        {
            self.obey(call);
        }
    }

    #[inline(never)]
    fn hear(&mut self, event: &Event) {
        if self.phase == Phase::GameOver {
            return;
        }
        match event.kind {
            EventKind::Return if self.machine.player_balls().count() > 1 => {
                self.obey(Call::Relaunch)
            }
            EventKind::Return => self.phase = Phase::Waiting,
            EventKind::Break => self.guard.give_more_time(event.time_ms),
            _ => {}
        }
        let (referee, ledger, machine) =
            (self.mode.referee_mut(), &mut self.ledger, &mut self.machine);
        let call = referee.hear(event, ledger, machine).or_else(|| {
            // Only once all of the step's events have counted: a ball may score as it leaves.
            let is_over = machine.events.is_all_heard() && machine.player_balls().next().is_none();
            is_over.then(|| referee.end_ball(ledger, machine))
        });
        call.into_iter().for_each(|call| self.obey(call));
    }

    pub fn launch(&mut self, charge: f64) {
        let speed = self.mode.referee().launch_speed(charge, &self.machine);
        self.machine.fire(speed);
        (self.phase, self.pulled_at, self.relaunch_at) = (Phase::Playing, None, None);
    }

    /// The guard took a stuck ball off the table. The player gets it back at no cost.
    fn replace_fetched_ball(&mut self) {
        if self.machine.table.mode == Mode::Pinball {
            self.obey(Call::Relaunch);
        } else if self.machine.player_balls().next().is_none() {
            self.wait();
        }
    }

    fn wait(&mut self) {
        (self.phase, self.machine.slowness) = (Phase::Waiting, 1);
        self.machine.serve();
    }

    #[inline(never)]
    fn obey(&mut self, call: Call) {
        match call {
            Call::Relaunch => {
                self.machine.serve();
                self.relaunch_at = Some(self.now().saturating_add(RELAUNCH_MS));
            }
            Call::LoseLife => {
                self.ledger.lives = self.ledger.lives.saturating_sub(1);
                self.machine.events.raise(EventKind::BallEnd);
                if self.ledger.lives > 0 { self.wait() } else { self.end(false) }
            }
            Call::Win => self.end(true),
        }
    }

    fn end(&mut self, won: bool) {
        self.apply(Input::Cancel);
        (self.phase, self.is_won, self.machine.slowness) = (Phase::GameOver, won, 1);
        self.machine.player_slots().for_each(|ball| self.machine.world.remove_ball(ball));
        self.machine.events.raise(EventKind::GameOver { won });
    }
}

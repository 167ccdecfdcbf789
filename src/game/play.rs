//! The course of a game: waiting, playing and game over, and what each input means in each.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::Serialize;

use super::guard::Guard;
use super::machine::Machine;
use super::tilt::Tilt;
use super::{Input, Nudge, Scorer};
use crate::event::{Event, EventKind, Side};
use crate::parts::Plunger;
use crate::table::{Table, Tuning};

/// A ball that is given back waits this long on the plunger, in ms, and then fires itself.
const RELAUNCH_MS: u32 = 700;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// A ball is on the plunger.
    Waiting,
    Playing,
    GameOver,
}

#[derive(Clone, Debug)]
pub struct Play {
    pub tuning: Tuning,
    pub machine: Machine,
    pub phase: Phase,
    pub lives: u32,
    pub scorer: Scorer,
    pub tilt: Tilt,
    pub guard: Guard,
    /// The flipper buttons, left then right.
    buttons: [bool; 2],
    /// When the player began to pull the plunger.
    pulled_at: Option<u32>,
    /// When the plunger will fire by itself.
    relaunch_at: Option<u32>,
}

impl Play {
    pub fn new(table: Arc<Table>, tuning: Tuning, seed: u32) -> Self {
        let mut machine = Machine::new(table.clone(), &tuning, seed);
        machine.with_plunger(Plunger::serve);
        Self {
            tuning,
            machine,
            phase: Phase::Waiting,
            lives: table.rules.balls,
            scorer: Scorer::new(table),
            tilt: Tilt::default(),
            guard: Guard::default(),
            buttons: [false; 2],
            pulled_at: None,
            relaunch_at: None,
        }
    }

    #[inline(always)]
    fn now(&self) -> u32 {
        self.machine.events.now
    }

    pub fn charge(&self) -> Option<f64> {
        self.pulled_at.map(|start| (f64::from(self.now() - start) / self.tuning.charge_ms).min(1.0))
    }

    pub fn apply(&mut self, input: Input) {
        match (input, self.phase) {
            (Input::Flipper(side, pressed), Phase::Waiting | Phase::Playing) => {
                self.set_button(side, pressed)
            }
            (Input::Pull, Phase::Waiting) if self.pulled_at.is_none() => {
                self.pulled_at = Some(self.now());
                self.machine.events.raise(EventKind::Charge);
            }
            (Input::Release, Phase::Waiting) => {
                if let Some(charge) = self.charge() {
                    self.launch(charge);
                }
            }
            (Input::Nudge(nudge), Phase::Playing) => self.nudge(nudge),
            (Input::Ease, _) => self.pulled_at = None,
            (Input::Cancel, _) => self.let_go(),
            _ => {}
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
        if self.guard.patrol(&mut self.machine) {
            self.give_ball_back();
        }
        while let Some(event) = self.machine.events.hear() {
            self.hear(&event);
        }
    }

    #[inline(never)]
    fn hear(&mut self, event: &Event) {
        if self.phase != Phase::GameOver && !self.tilt.is_tilted() {
            self.scorer.hear(event, &mut self.machine.events);
        }
        match event.kind {
            EventKind::Drain | EventKind::Escape => self.lose_ball(),
            EventKind::Return => self.phase = Phase::Waiting,
            _ => {}
        }
    }

    fn set_button(&mut self, side: Side, pressed: bool) {
        let pressed = pressed && !self.tilt.is_tilted();
        if std::mem::replace(&mut self.buttons[side as usize], pressed) != pressed {
            self.machine.set_flippers(side, pressed);
            self.machine.events.raise(EventKind::Flip { side, pressed });
        }
    }

    fn let_go(&mut self) {
        self.pulled_at = None;
        Side::BOTH.into_iter().for_each(|side| self.set_button(side, false));
    }

    fn launch(&mut self, charge: f64) {
        let Tuning { min_power, max_power, .. } = self.tuning;
        let speed = min_power + (max_power - min_power) * charge;
        self.machine.with_plunger(|plunger, playfield| plunger.fire(speed, playfield));
        (self.phase, self.pulled_at, self.relaunch_at) = (Phase::Playing, None, None);
    }

    fn nudge(&mut self, nudge: Nudge) {
        self.tilt.nudge(nudge, &mut self.machine);
        if self.tilt.is_tilted() {
            self.let_go();
            self.scorer.forfeit_ball();
        }
    }

    fn give_ball_back(&mut self) {
        self.machine.with_plunger(Plunger::serve);
        self.relaunch_at = Some(self.now().saturating_add(RELAUNCH_MS));
    }

    fn lose_ball(&mut self) {
        if self.machine.world.balls().any(|(ball, _)| !self.machine.is_captive(ball)) {
            return;
        }
        if self.scorer.save_ball(&mut self.machine.events) {
            return self.give_ball_back();
        }
        self.scorer.end_ball(&mut self.machine.events);
        self.tilt = Tilt::default();
        self.lives = self.lives.saturating_sub(1);
        if self.lives > 0 {
            self.phase = Phase::Waiting;
            self.machine.with_plunger(Plunger::serve);
        } else {
            self.let_go();
            self.phase = Phase::GameOver;
            self.machine.events.raise(EventKind::GameOver);
        }
    }
}

impl Hash for Play {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Self {
            tuning: _,
            machine,
            phase,
            lives,
            scorer,
            tilt,
            guard,
            buttons,
            pulled_at,
            relaunch_at,
        } = self;
        (machine, phase, lives, scorer, tilt, guard, buttons, pulled_at, relaunch_at).hash(hasher);
    }
}

//! Players that are programs. A bot can look at a game and cannot touch it: all that it does, it
//! does with a player's inputs, late and a little off, as a person would.

mod choosing;
mod eyes;
mod flipping;
mod hands;
mod paddling;
mod rehearsal;
mod shooting;
mod volleying;

pub use choosing::Taste;
pub use rehearsal::{Rehearsal, cradle};

use std::sync::Arc;

use serde::Serialize;

use self::choosing::Choosing;
use self::flipping::Flipping;
use self::hands::Hands;
use self::paddling::Paddling;
use self::shooting::Shooting;
use self::volleying::Volleying;
use crate::event::{Event, Side};
use crate::game::{Game, Input, Phase};
use crate::table::Mode;

/// A bot makes up its mind this often, in ms.
pub const GLANCE_MS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Skill {
    /// Launches, and then only watches.
    Idle,
    /// Flips, shoots or sweeps the paddle without looking.
    Masher,
    /// Follows the ball, and shoots at what the preview shows.
    Average,
    /// Quicker and steadier. Catches, aims at what is lit, nudges, and foresees a few bounces.
    Skilled,
}

impl Skill {
    pub const ALL: [Self; 4] = [Self::Idle, Self::Masher, Self::Average, Self::Skilled];

    /// How old what the bot sees is, in ms. A person's simple reaction takes 200 to 250.
    pub fn reaction_ms(self) -> u32 {
        if self == Self::Skilled { 180 } else { 230 }
    }

    /// The standard deviation of a press from when it was meant, in ms.
    pub fn unsteadiness_ms(self) -> f64 {
        if self == Self::Skilled { 10.0 } else { 25.0 }
    }
}

#[derive(Debug)]
pub struct Bot {
    skill: Skill,
    hands: Hands,
    choosing: Choosing,
    flipping: Flipping,
    shooting: Shooting,
    paddling: Paddling,
    volleying: Volleying,
    /// It will not touch the plunger again before this time.
    plunges_at: u32,
}

impl Bot {
    pub fn new(skill: Skill, rehearsal: Arc<Rehearsal>, seed: u32) -> Self {
        Self {
            skill,
            hands: Hands::new(seed),
            choosing: Choosing::default(),
            flipping: Flipping::new(skill, rehearsal),
            shooting: Shooting::default(),
            paddling: Paddling::new(skill),
            volleying: Volleying::default(),
            plunges_at: 0,
        }
    }

    #[must_use]
    pub fn with_taste(mut self, taste: Taste) -> Self {
        self.choosing.taste = taste;
        self
    }

    /// From now on it only launches.
    pub fn give_up(&mut self) {
        self.skill = Skill::Idle;
    }

    /// Plays for one glance, and hands over what happened.
    pub fn play(&mut self, game: &mut Game, mut on_event: impl FnMut(&Game, Event)) {
        self.act(game);
        game.tick(GLANCE_MS.into());
        while let Some(event) = game.next_event() {
            on_event(game, event);
        }
    }

    /// Takes a glance, and queues what it decides on.
    pub fn act(&mut self, game: &mut Game) {
        for (input, after_ms) in self.decide(game) {
            // A bot queues a few inputs, for the next second, which is never refused.
            game.input(input, after_ms).ok();
        }
    }

    /// The inputs that the bot has just settled on, each with its delay in ms.
    pub fn decide(&mut self, game: &Game) -> impl Iterator<Item = (Input, f64)> + use<'_> {
        self.hands.now = game.time_ms();
        if let Some(run) = game.run().filter(|run| run.is_choosing()) {
            self.choosing.decide(run, &mut self.hands);
            return self.hands.plan.drain(..);
        }
        match (game.table().mode, self.skill) {
            (Mode::Pegs, skill) => self.shooting.decide(skill, game, &mut self.hands),
            (Mode::Bricks, skill) => self.paddling.decide(skill, game, &mut self.hands),
            (Mode::Volley, skill) => self.volleying.decide(skill, game, &mut self.hands),
            (_, Skill::Idle) => {}
            (_, Skill::Masher) => self.mash(),
            (Mode::Pinball | Mode::Run, _) => self.flipping.decide(game, &mut self.hands),
        }
        if !matches!(game.table().mode, Mode::Pegs | Mode::Volley) {
            self.plunge(game);
        }
        self.hands.plan.drain(..)
    }

    fn plunge(&mut self, game: &Game) {
        if game.phase() == Phase::Waiting && self.hands.now >= self.plunges_at {
            let pull = self.hands.between(300.0, 600.0);
            let release = pull + self.hands.between(0.0, 1.2 * game.tuning().charge_ms);
            self.hands.plan.extend([(Input::Pull, pull), (Input::Release, release)]);
            self.plunges_at = self.hands.now + release as u32 + GLANCE_MS;
        }
    }

    fn mash(&mut self) {
        for side in Side::BOTH {
            if self.hands.is_free(side) {
                let pause = self.hands.between(100.0, 400.0);
                let hold = self.hands.between(60.0, 160.0);
                self.hands.flip(side, pause, hold);
            }
        }
    }
}

//! What the skilled bot knows of a table from having practised on it: how long to let a cradled
//! ball roll before flipping, for each shot.

use std::sync::Arc;

use crate::event::{EventKind, PartId, Side};
use crate::game::{Game, Input};
use crate::parts::{self, Kind};
use crate::physics::{UP, Vec2, direction};
use crate::table::{Table, Tuning};

/// The delays that are tried, in ms.
const DELAYS: std::ops::Range<u32> = 100..1100;
const DELAY_STEP: usize = 4;
/// A shot counts if its switch closes this soon after the flip, in ms.
const FLIGHT_MS: f64 = 1300.0;

/// A run of delays that all make one shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub flipper: PartId,
    pub target: PartId,
    pub first_ms: u32,
    pub last_ms: u32,
}

impl Window {
    pub fn middle_ms(&self) -> f64 {
        f64::from(self.first_ms + self.last_ms) / 2.0
    }

    pub fn width_ms(&self) -> u32 {
        self.last_ms - self.first_ms + DELAY_STEP as u32
    }
}

#[derive(Debug, Default)]
pub struct Rehearsal {
    pub windows: Vec<Window>,
}

impl Rehearsal {
    pub fn on(table: &Arc<Table>, tuning: Tuning) -> Self {
        let mut windows: Vec<Window> = Vec::new();
        for (id, part) in table.parts.iter().enumerate() {
            let Kind::Flipper(flipper) = &part.kind else { continue };
            let cradled = cradle(Game::new(table.clone(), tuning, 0), flipper);
            for delay in DELAYS.step_by(DELAY_STEP) {
                let Some(target) = shoot(cradled.clone(), flipper.side, delay) else { continue };
                match windows.last_mut() {
                    Some(run)
                        if (run.flipper, run.target, run.last_ms + DELAY_STEP as u32)
                            == (id, target, delay) =>
                    {
                        run.last_ms = delay;
                    }
                    _ => windows.push(Window {
                        flipper: id,
                        target,
                        first_ms: delay,
                        last_ms: delay,
                    }),
                }
            }
        }
        Self { windows }
    }

    /// The widest window from a flipper to a target.
    pub fn best(&self, flipper: PartId, target: PartId) -> Option<&Window> {
        let windows =
            self.windows.iter().filter(|run| (run.flipper, run.target) == (flipper, target));
        windows.max_by_key(|run| run.width_ms())
    }
}

/// Lays the ball on a raised flipper, as one does with the glass off.
pub fn cradle(mut game: Game, flipper: &parts::Flipper) -> Game {
    for input in [Input::Flipper(flipper.side, true), Input::Pull, Input::Release] {
        game.press_now(input);
    }
    game.tick(100.0);
    let shape = flipper.shape();
    let along = direction(shape.rest_angle + shape.stroke) * shape.length / 5.0;
    let clearance = shape.base_radius + game.table().ball_radius + 2.0;
    let level = game.world().flippers()[flipper.index].level;
    game.place_ball_on(level, shape.pivot + along + UP * clearance, Vec2::ZERO);
    for _ in 0..12 {
        game.tick(250.0);
    }
    game
}

/// Lets the ball roll for `delay` ms, flips, and returns the first shot that it makes.
fn shoot(mut game: Game, side: Side, delay: u32) -> Option<PartId> {
    while game.next_event().is_some() {}
    game.press_now(Input::Flipper(side, false));
    game.input(Input::Flipper(side, true), delay.into()).ok()?;
    for _ in 0..10 {
        game.tick((f64::from(delay) + FLIGHT_MS) / 10.0);
    }
    let table = game.table().clone();
    std::iter::from_fn(|| game.next_event())
        .filter(|event| matches!(event.kind, EventKind::Hit { .. }))
        .filter_map(|event| event.part)
        .find(|&part| table.shots().iter().any(|shot| shot.part.index == part))
}

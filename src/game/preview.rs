//! Where a launch would go. It is found by making that launch in a copy of the game, so it is true.

use super::Game;
use super::play::Play;
use crate::event::EventKind;
use crate::physics::Vec2;

/// The path has a point this often, in ms, and is cut off after this many.
const POINT_MS: u32 = 20;
const MAX_POINTS: usize = 250;

/// A launch that is being followed. A long one can be followed over several frames.
#[derive(Debug)]
pub struct Preview {
    play: Play,
    steps: u32,
    path: Vec<Vec2>,
}

impl Game {
    /// Begins to follow the waiting ball, as if it were launched now with this charge.
    pub fn preview(&self, charge: f64) -> Preview {
        let mut play = self.play.clone();
        play.launch(charge);
        play.machine.events.clear();
        Preview { play, steps: 0, path: Vec::new() }
    }
}

impl Preview {
    /// Follows it for some more steps, and returns the whole path once it has come to its first hit.
    pub fn follow(&mut self, steps: u32) -> Option<Vec<Vec2>> {
        let Self { play: Play { machine, .. }, path, .. } = self;
        for _ in 0..steps {
            machine.step();
            self.steps += 1;
            let mut has_ended = path.len() == MAX_POINTS;
            while let Some(event) = machine.events.next_for_rules() {
                has_ended |= !matches!(event.kind, EventKind::Break | EventKind::BankReset);
            }
            if has_ended || self.steps.is_multiple_of(POINT_MS) {
                path.extend(machine.player_balls().next().map(|ball| ball.position));
            }
            if has_ended {
                return Some(std::mem::take(path));
            }
        }
        None
    }
}

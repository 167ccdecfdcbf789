//! Where a launch would go. It is found by making that launch in a copy of the game, so it is true.

use super::{Game, Phase};
use crate::event::EventKind;
use crate::physics::Vec2;

/// The path has a point this often, in ms, and is cut off after this many.
const POINT_MS: u32 = 20;
const MOST_POINTS: usize = 120;

impl Game {
    /// The path of the waiting ball, if it were launched now with this charge, to its first hit.
    pub fn preview(&self, charge: f64) -> Vec<Vec2> {
        let mut path = Vec::new();
        if self.phase() != Phase::Waiting {
            return path;
        }
        let mut play = self.play.clone();
        play.launch(charge);
        while play.machine.events.hear().is_some() || play.machine.events.take().is_some() {}
        for step in 1.. {
            play.machine.step();
            let Some((_, ball)) = play.machine.player_balls().next() else { break };
            let position = ball.position;
            let has_hit = std::iter::from_fn(|| play.machine.events.hear()).any(|event| {
                matches!(event.kind, EventKind::Impact { .. } | EventKind::Hit { .. })
            });
            if has_hit || step % POINT_MS == 0 {
                path.push(position);
            }
            if has_hit || path.len() == MOST_POINTS {
                break;
            }
        }
        path
    }
}

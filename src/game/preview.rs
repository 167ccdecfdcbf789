//! Where a launch would go. It is found by making that launch in a copy of the game, so it is true.

use super::Game;
use super::play::Play;
use crate::event::{Event, EventKind};
use crate::parts::Kind;
use crate::physics::{BallId, Vec2};

/// The path has a point this often, in the world's ms, and is cut off after this many.
const POINT_MS: u32 = 16;
const MAX_POINTS: usize = 300;

/// A launch that is being followed. A long one can be followed over several frames.
#[derive(Debug)]
pub struct Preview {
    play: Play,
    ball: Option<BallId>,
    /// It ends at the last of these.
    bounces: u32,
    /// The world's time at the last bounce, and at the last point.
    bounced_at: Option<u32>,
    marked_at: u32,
    path: Vec<Vec2>,
    /// How many targets it has hit.
    pub targets: u32,
}

impl Game {
    /// Begins to follow the waiting ball as far as the player may see, as if it were launched now
    /// with this charge.
    pub fn preview(&self, charge: f64) -> Preview {
        Preview::new(self.play.clone(), charge, self.bounces_in_sight())
    }

    /// The same, to the ball's end, with the launcher at another lean.
    pub fn preview_thread(&self, lean: f64, charge: f64) -> Preview {
        let mut play = self.play.clone();
        play.machine.with_launcher(|launcher| {
            launcher.lean_to(lean);
            launcher.lean = launcher.wanted_lean;
        });
        Preview::new(play, charge, u32::MAX)
    }

    /// The same, for the second ball that the launch makes.
    pub fn preview_twin(&self, charge: f64) -> Preview {
        let mut preview = self.preview(charge);
        preview.play.step();
        preview.ball = preview.play.machine.player_balls().nth(1).map(|ball| ball.id);
        preview
    }

    pub fn bounces_in_sight(&self) -> u32 {
        self.pegs().map_or(1, |pegs| pegs.bounces_in_sight())
    }
}

impl Preview {
    fn new(mut play: Play, charge: f64, bounces: u32) -> Self {
        let ball = play.machine.player_balls().next().map(|ball| ball.id);
        play.machine.events.clear();
        play.launch(charge);
        let marked_at = play.machine.world_ms();
        Self { play, ball, bounces, bounced_at: None, marked_at, path: Vec::new(), targets: 0 }
    }

    /// Follows it for some more steps, and returns the whole path once it has come to its end.
    pub fn follow(&mut self, steps: u32) -> Option<Vec<Vec2>> {
        for _ in 0..steps {
            self.play.step();
            let mut last_place = None;
            while let Some(event) = self.play.machine.events.next_for_owner() {
                if event.ball == self.ball {
                    last_place = event.at;
                    self.note(&event);
                }
            }
            let machine = &self.play.machine;
            let ball = self.ball.and_then(|id| machine.world.balls.get(id));
            let has_ended = self.bounces == 0 || ball.is_none() || self.path.len() == MAX_POINTS;
            if has_ended || machine.world_ms().wrapping_sub(self.marked_at) >= POINT_MS {
                self.marked_at = machine.world_ms();
                self.path.extend(ball.map(|ball| ball.position).or(last_place));
            }
            if has_ended {
                return Some(std::mem::take(&mut self.path));
            }
        }
        None
    }

    fn note(&mut self, event: &Event) {
        let machine = &self.play.machine;
        let kind = event.part.map(|part| &machine.parts[part].kind);
        let is_bounce = match (event.kind, kind) {
            (_, Some(Kind::Numbered(numbered))) if numbered.pickup => false,
            (EventKind::Hit { .. }, Some(Kind::Peg(peg))) => {
                self.targets += u32::from(peg.target);
                true
            }
            (EventKind::Hit { .. }, Some(Kind::Character(character))) => {
                self.targets += u32::from(character.boss);
                true
            }
            (kind, _) => matches!(kind, EventKind::Impact { .. } | EventKind::Hit { .. }),
        };
        if is_bounce && self.bounced_at.replace(machine.world_ms()) != self.bounced_at {
            self.bounces = self.bounces.saturating_sub(1);
        }
    }
}

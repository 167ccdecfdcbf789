//! One future: a flip or a nudge in a copy of the game, followed until it is plain what came of it.

use crate::event::{EventKind, PartId, Side};
use crate::game::Input;
use crate::game::play::Play;
use crate::parts::Kind;
use crate::physics::{Ball, BallId, Vec2};

/// A path has a point this often, in ms.
pub(super) const POINT_MS: u32 = 30;
/// A flip is held for this long, and a ball is followed for at least this long, in ms.
const HOLD_MS: u32 = 220;
const FOLLOW_MS: u32 = 1800;
/// A ball that has been flipped this far up the table, in px, and comes back to a flipper is saved.
const THROWN: f64 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Drains,
    Saves,
    /// It makes this shot.
    Scores(PartId),
}

#[derive(Clone, Debug)]
pub struct Thread {
    pub input: Input,
    /// When it is made, by the table's time.
    pub time_ms: u32,
    /// The ball's, from then on.
    pub path: Vec<Vec2>,
    pub outcome: Outcome,
}

/// The button of a flipper that could strike a ball where it is.
pub(super) fn side_in_reach(ball: &Ball, play: &Play) -> Option<Side> {
    let machine = &play.machine;
    machine.world.flippers().iter().find_map(|flipper| {
        let Kind::Flipper(part) = &machine.parts[flipper.owner].kind else { return None };
        let offset = ball.position - part.at;
        let inwards = if part.side == Side::Left { offset.x } else { -offset.x };
        let reach = part.length + 1.5 * machine.table.ball_radius;
        let is_over = inwards > 0.0 && offset.length() < reach && offset.y > -0.8 * part.length;
        (is_over && ball.level == flipper.level).then_some(part.side)
    })
}

#[derive(Debug)]
pub(super) struct Future {
    play: Play,
    ball: BallId,
    pub thread: Thread,
    /// When the ball was flipped, and how far down the table it was.
    flipped: Option<(u32, f64)>,
    was_thrown: bool,
    /// A ball that is still in play at this time is saved.
    safe_at: u32,
}

impl Future {
    /// It is followed until `until_ms` at least, by when the ball would have drained.
    pub fn new(play: &Play, ball: &Ball, input: Input, until_ms: u32) -> Self {
        let mut play = play.clone();
        let time_ms = play.machine.events.now;
        play.machine.events.unread.clear();
        play.apply(input);
        Self {
            play,
            ball: ball.id,
            thread: Thread { input, time_ms, path: vec![ball.position], outcome: Outcome::Saves },
            flipped: matches!(input, Input::Flipper(..)).then_some((time_ms, ball.position.y)),
            was_thrown: false,
            safe_at: until_ms.max(time_ms + FOLLOW_MS),
        }
    }

    /// Returns whether its thread is finished.
    pub fn step(&mut self) -> bool {
        self.play.step();
        let machine = &mut self.play.machine;
        while let Some(event) = machine.events.next_for_owner() {
            let is_shot = |part| machine.table.shots().iter().any(|shot| shot.part.index == part);
            self.thread.outcome = match (event.kind, event.part) {
                (EventKind::Tilt, _) => Outcome::Drains,
                _ if event.ball != Some(self.ball) => continue,
                (EventKind::Drain | EventKind::Escape, _) => Outcome::Drains,
                (EventKind::Hit { .. }, Some(part)) if self.flipped.is_some() && is_shot(part) => {
                    Outcome::Scores(part)
                }
                _ => continue,
            };
            self.thread.path.extend(event.at);
            return true;
        }
        let age_ms = machine.events.now - self.thread.time_ms;
        let Some(&ball) = machine.world.balls.get(self.ball) else { return true };
        if age_ms.is_multiple_of(POINT_MS) {
            self.thread.path.push(ball.position);
        }
        let has_outlived_drain = machine.events.now >= self.safe_at;
        has_outlived_drain || self.is_back(&ball)
    }

    /// Works the flipper, and returns whether the ball has been thrown and has come back to one.
    fn is_back(&mut self, ball: &Ball) -> bool {
        let now = self.play.machine.events.now;
        let side = side_in_reach(ball, &self.play).filter(|_| ball.velocity.y > 0.0);
        let Some((flipped_at, height)) = self.flipped else {
            // A nudge only brings the ball to a flipper. The player would then flip.
            if let Some(side) = side {
                self.play.apply(Input::Flipper(side, true));
                self.flipped = Some((now, ball.position.y));
            }
            return false;
        };
        if now == flipped_at + HOLD_MS {
            self.play.apply(Input::Cancel);
        }
        self.was_thrown |= ball.position.y < height - THROWN;
        self.was_thrown && side.is_some()
    }
}

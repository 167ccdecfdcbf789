//! Finds a ball that is shut in somewhere and still moving, which the stuck-ball guard cannot see.

use crate::event::{Event, EventKind};
use crate::game::{Game, Phase};
use crate::parts::Kind;
use crate::physics::{Ball, BallId, Vec2};
use crate::table::Mode;

/// A ball this near a flipper's reach or the paddle's row, in px, has come back.
const NEAR: f64 = 60.0;

/// A ball that has not come back to the player, or drained, in this long, in ms, is trapped.
/// A run's nights are short, and each ends with its balls taken away.
pub fn trapped_after_ms(mode: Mode) -> u32 {
    if mode == Mode::Run { 20_000 } else { 90_000 }
}

/// One ball's time away from the player.
struct Absence {
    ball: BallId,
    since_ms: u32,
    /// Of the places where it has been seen.
    sum: Vec2,
    count: f64,
}

#[derive(Default)]
pub struct TrapWatch {
    absences: Vec<Absence>,
}

fn is_with_player(ball: &Ball, game: &Game) -> bool {
    if let Kind::Paddle(paddle) = game.ball_source() {
        return (ball.position.y - paddle.at.y).abs() < NEAR;
    }
    let mut flippers = game.world().flippers().iter();
    flippers.any(|flipper| ball.position.distance(flipper.shape.pivot) < flipper.reach() + NEAR)
}

impl TrapWatch {
    /// A ball that is breaking bricks is digging its way out.
    pub fn on_event(&mut self, event: &Event, game: &Game) {
        let is_brick =
            event.part.is_some_and(|part| matches!(game.parts()[part].kind, Kind::Brick(_)));
        let breaks_piece = game.run().is_some() && event.kind == EventKind::Break;
        if breaks_piece || is_brick && matches!(event.kind, EventKind::Hit { .. }) {
            self.absences.retain(|absence| Some(absence.ball) != event.ball);
        }
    }

    /// Returns the middle of the trap, once there is one.
    pub fn glance(&mut self, game: &Game) -> Option<Vec2> {
        let is_away = |ball: &&Ball| game.phase() == Phase::Playing && !is_with_player(ball, game);
        let away = || game.player_balls().filter(is_away);
        self.absences.retain(|absence| away().any(|ball| ball.id == absence.ball));
        for ball in away() {
            let absence = match self.absences.iter().position(|absence| absence.ball == ball.id) {
                Some(index) => &mut self.absences[index],
                None => self.absences.push_mut(Absence {
                    ball: ball.id,
                    since_ms: game.time_ms(),
                    sum: Vec2::ZERO,
                    count: 0.0,
                }),
            };
            absence.sum += ball.position;
            absence.count += 1.0;
            if game.time_ms() - absence.since_ms >= trapped_after_ms(game.table().mode) {
                return Some(absence.sum / absence.count);
            }
        }
        None
    }
}

//! Watches a game for the big moments that raise no event.

use super::{LAST_SECONDS, Moment};
use crate::game::{Game, Goal, Phase};
use crate::physics::Vec2;

/// The close-up starts when a ball is heading for the last target, and is this near it, in px.
const NEAR: f64 = 130.0;
/// It is heading for it if the cosine of the angle that it would miss by is over this.
const ON_COURSE: f64 = 0.85;
/// After a miss there is no drum roll for this long, in ms.
const REST_MS: u32 = 1500;

#[derive(Debug, Default)]
pub struct MomentWatcher {
    /// The last time-out that has been announced.
    timed_out: Option<(u32, u32)>,
    is_in_last_seconds: bool,
    quiet_until_ms: u32,
}

pub fn is_in_last_seconds(game: &Game) -> bool {
    matches!(game.goal(), Goal::Task { seconds: Some(..=LAST_SECONDS), .. })
        || game.run().is_some_and(|run| run.seconds_left() <= LAST_SECONDS && !run.is_quota_met())
}

/// Where the last target is, if a ball is about to hit it.
pub fn threatened_last_peg(game: &Game) -> Option<Vec2> {
    let pegs = game.pegs().filter(|_| game.phase() == Phase::Playing)?;
    let (target, size) = pegs.winning_target(game.parts())?;
    let mut balls = game.player_balls();
    balls
        .any(|ball| {
            let way = target - ball.position;
            way.length() < NEAR + size
                && way.dot(ball.velocity) > ON_COURSE * way.length() * ball.speed()
        })
        .then_some(target)
}

impl MomentWatcher {
    /// One that has already seen all that has happened.
    pub fn of(game: &Game) -> Self {
        Self {
            timed_out: game.timed_out_task(),
            is_in_last_seconds: is_in_last_seconds(game),
            quiet_until_ms: 0,
        }
    }

    pub fn next(&mut self, game: &Game) -> Option<Moment> {
        if std::mem::replace(&mut self.timed_out, game.timed_out_task()) != self.timed_out {
            return Some(Moment::Failure);
        }
        let was_in_last_seconds =
            std::mem::replace(&mut self.is_in_last_seconds, is_in_last_seconds(game));
        if self.is_in_last_seconds && !was_in_last_seconds {
            return Some(Moment::LastSeconds);
        }
        if game.time_ms() >= self.quiet_until_ms && threatened_last_peg(game).is_some() {
            self.quiet_until_ms = game.time_ms().saturating_add(REST_MS);
            return Some(Moment::NearLastPeg);
        }
        None
    }
}

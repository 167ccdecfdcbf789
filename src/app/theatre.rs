//! A replay being watched: pause, speed and seeking.

use super::session::{Listener, Session, Ticket};
use crate::game::{LONGEST_TICK, Playback, Replay};
use crate::view::Style;

/// In quarters of real time.
pub const SPEEDS: [(u8, &str); 4] = [(4, "1×"), (8, "2×"), (16, "4×"), (1, "¼×")];
/// A seek runs this many of the longest ticks in each frame, so that the screen keeps answering.
const SEEK_TICKS: u32 = 60;

#[derive(Debug)]
pub struct Theatre {
    pub replay: Replay,
    pub session: Session,
    playback: Playback,
    pub is_paused: bool,
    /// A place in [`SPEEDS`].
    pub speed: usize,
    /// The time that it is making for.
    seeking: Option<u32>,
}

impl Theatre {
    pub fn new(id: &str, replay: Replay) -> Self {
        let session = Session::new(Ticket::for_table(id), replay.new_game());
        Self {
            replay,
            session,
            playback: Playback::default(),
            is_paused: false,
            speed: 0,
            seeking: None,
        }
    }

    pub fn time_ms(&self) -> u32 {
        self.seeking.unwrap_or(self.session.game.time_ms())
    }

    pub fn is_at_end(&self) -> bool {
        self.time_ms() == self.replay.claim.time_ms
    }

    pub fn is_moving(&self) -> bool {
        self.seeking.is_some() || !self.is_paused
    }

    /// At the end, it starts again.
    pub fn toggle(&mut self) {
        self.is_paused ^= true;
        if !self.is_paused && self.is_at_end() {
            self.seek(0);
        }
    }

    /// A game cannot run backwards, so an earlier time is reached from the start.
    pub fn seek(&mut self, time_ms: u32) {
        if time_ms < self.session.game.time_ms() {
            (self.session.game, self.playback) = (self.replay.new_game(), Playback::default());
        }
        self.seeking = Some(time_ms.min(self.replay.claim.time_ms));
    }

    pub fn advance(&mut self, dt_ms: f64, style: &Style, listen: Listener) {
        let Self { replay, session, playback, .. } = self;
        if let Some(goal) = self.seeking {
            for _ in 0..SEEK_TICKS {
                let left = f64::from(goal - session.game.time_ms()) - session.game.step_fraction();
                playback.tick(replay, &mut session.game, left);
                while session.game.next_event().is_some() {}
            }
            self.seeking.take_if(|_| session.game.time_ms() == goal);
            *session = Session::new(session.ticket.clone(), session.game.clone());
        } else if !self.is_paused {
            let dt_ms = (dt_ms * f64::from(SPEEDS[self.speed].0) / 4.0).min(LONGEST_TICK);
            self.is_paused = !playback.tick(replay, &mut session.game, dt_ms);
            session.follow(dt_ms, style, listen);
        }
    }
}

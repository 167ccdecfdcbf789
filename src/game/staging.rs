//! Setting up a scene, for a lesson, the editor or a test. No player can do any of this, so each
//! stops the recording.

use super::machine::Machine;
use super::{Game, ModeState, Phase, Run};
use crate::event::PartId;
use crate::physics::{Ball, Level, UP, Vec2};
use crate::table::Tuning;

impl Game {
    /// Changes the tuning in mid-game.
    pub fn retune(&mut self, tuning: Tuning) {
        self.stop_recording();
        self.play.machine.retune(tuning);
    }

    /// Lets the ball fall from a point, launching it first if it is waiting.
    pub fn drop_ball(&mut self, position: Vec2) {
        if self.phase() == Phase::Waiting {
            self.play.launch(0.0);
        }
        // With no gravity it would hang there.
        let speed = if self.tuning().gravity > 0.0 {
            0.0
        } else {
            self.player_balls().map(Ball::speed).fold(0.0, f64::max)
        };
        self.place_ball(position, -UP * speed);
    }

    /// Puts a spare part on the table, `offset` from its place in the file.
    pub fn add_part(&mut self, part: PartId, offset: Vec2) {
        self.stop_recording();
        self.play.machine.add_part(part, offset);
    }

    fn rig_run(&mut self, rig: impl FnOnce(&mut Run, &mut Machine)) {
        self.stop_recording();
        if let ModeState::Run(run) = &mut self.play.mode {
            rig(run, &mut self.play.machine);
        }
    }

    /// Gives a run a pick, by its place in the table's list, and puts a part into `socket`.
    pub fn give_pick(&mut self, pick: usize, socket: Option<usize>) {
        self.rig_run(|run, machine| run.give(pick, socket, machine));
    }

    /// Takes a run that is waiting for a launch to the start of another night.
    pub fn skip_to_night(&mut self, night: u32) {
        self.rig_run(|run, machine| run.skip_to(night, machine));
    }

    /// Moves the ball in play.
    pub fn place_ball(&mut self, position: Vec2, velocity: Vec2) {
        self.place_ball_on(0, position, velocity);
    }

    pub fn place_ball_on(&mut self, level: Level, position: Vec2, velocity: Vec2) {
        self.stop_recording();
        let last = self.play.machine.player_balls().last().map(|ball| ball.id);
        let world = &mut self.play.machine.world;
        if let (Phase::Playing, Some(id)) = (self.play.phase, last) {
            world.balls.hold(id, position);
            world.balls.set_level(id, level);
            world.release(id, velocity);
        }
    }
}

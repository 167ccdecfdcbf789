//! The order of the first part of a format-1 save, which is also what its hash covers.

use super::stream::{Field, Stream};
use crate::event::Drop;
use crate::game::Phase;
use crate::stored::game_state::{
    BallHandle, GameState, PartState, SavedBall, SavedBallSave, SavedBallState, SavedBricks,
    SavedFlipper, SavedMode, SavedMotion, SavedPegState, SavedPegs, SavedPinball, SavedRider,
    SavedRun, SavedWatch, SavedWorld,
};

/// The lengths of format 1's fixed arrays.
const PLAYER_BALLS: usize = 8;
const TASKS: usize = 32;
const FALLING_DROPS: usize = 6;
const LASTING_DROPS: usize = 4;

pub const DROPS: [Drop; 6] =
    [Drop::Wide, Drop::Multiball, Drop::Slow, Drop::Sticky, Drop::Pierce, Drop::Life];

pub fn visit(state: &mut GameState, stream: &mut dyn Stream) {
    stream.fields(&mut [
        &mut state.time_ms,
        &mut state.world_steps,
        &mut state.random,
        &mut state.extra_gravity,
        &mut state.slowness,
        &mut state.balls_pierce,
        &mut state.world,
    ]);
    for part in state.parts.iter_mut().filter_map(|part| part.state.as_mut()) {
        part.visit(stream);
    }
    stream.list(&mut state.awake_parts);
    match &mut state.mode {
        SavedMode::Pinball(pinball) => pinball.visit(stream),
        SavedMode::Pegs(pegs) => pegs.visit(stream),
        SavedMode::Bricks(bricks) => bricks.visit(stream),
        // Format 1 had neither.
        SavedMode::Run(_) | SavedMode::Volley(_) => {}
    }
    stream.fields(&mut [&mut state.score, &mut state.lives, &mut state.rescues]);
    stream.row(PLAYER_BALLS, &mut state.watches);
    stream.choice(&[Phase::Waiting, Phase::Playing, Phase::GameOver], &mut state.phase);
    stream.fields(&mut [&mut state.won, &mut state.pulled_at, &mut state.relaunch_at]);
}

/// Format 1 named a ball by its slot alone, so each slot is given one generation.
fn generation_of(slot: usize) -> u32 {
    (slot as u32).wrapping_add(1)
}

impl Field for BallHandle {
    fn visit(&mut self, stream: &mut dyn Stream) {
        self.slot.visit(stream);
        self.generation = generation_of(self.slot);
    }
}

impl Field for SavedWorld {
    fn visit(&mut self, stream: &mut dyn Stream) {
        stream.list(&mut self.balls);
        for (slot, ball) in self.balls.iter_mut().enumerate() {
            ball.generation = generation_of(slot);
        }
        for flipper in &mut self.flippers {
            flipper.visit(stream);
        }
        for collider in &mut self.moving_colliders {
            stream.row(collider.points.len(), &mut collider.points);
            collider.velocity.visit(stream);
        }
        // A list that ends at the first `None`.
        let mut known = std::mem::take(&mut self.disabled_colliders).into_iter();
        loop {
            let mut next = known.next();
            next.visit(stream);
            let Some(collider) = next else { break };
            self.disabled_colliders.push(collider);
        }
    }
}

impl Field for SavedBall {
    fn visit(&mut self, stream: &mut dyn Stream) {
        use SavedBallState::{Held, Lifted, Pooled, Rolling, Stowed};
        let Self { state, position, previous, velocity, spin, riding, .. } = self;
        stream.choice(&[Pooled, Held, Rolling, Lifted, Stowed], state);
        stream.fields(&mut [position, previous, velocity, spin, riding]);
    }
}

impl Field for SavedFlipper {
    fn visit(&mut self, stream: &mut dyn Stream) {
        stream.fields(&mut [&mut self.pressed, &mut self.coil_steps, &mut self.dead_steps]);
        stream.fields(&mut [&mut self.lift, &mut self.previous_lift, &mut self.speed]);
        stream.fields(&mut [&mut self.axis, &mut self.previous_axis]);
    }
}

impl Field for SavedWatch {
    fn visit(&mut self, stream: &mut dyn Stream) {
        stream.fields(&mut [&mut self.spot, &mut self.since, &mut self.shaken]);
    }
}

impl Field for PartState {
    fn visit(&mut self, stream: &mut dyn Stream) {
        match self {
            Self::Brick { hits, motion, fuse_ms, .. } => {
                stream.fields(&mut [hits, motion, fuse_ms])
            }
            Self::Bucket { motion } => motion.visit(stream),
            Self::DropTargets { down, reset_in } => stream.fields(&mut [down, reset_in]),
            Self::Kickback { lit } => lit.visit(stream),
            Self::Launcher { lean, wanted_lean, ball } => {
                stream.fields(&mut [lean, wanted_lean, ball])
            }
            Self::Lock { held, locked: [first, second, third] } => {
                stream.fields(&mut [held, first, second, third]);
            }
            // Until it caught a ball it named slot 0.
            Self::Magnet { ball, busy_ms } => {
                stream.fields(&mut [ball.get_or_insert_default(), busy_ms])
            }
            Self::Paddle { at, wide, sticky, ball, share, .. } => {
                stream.fields(&mut [at, wide, sticky, ball, share]);
            }
            Self::Peg { motion, state, .. } => stream.fields(&mut [motion, state]),
            Self::Plunger { ball } => ball.visit(stream),
            Self::Ramp { riders } => stream.row(PLAYER_BALLS, riders),
            Self::Saucer { held } => held.visit(stream),
            Self::Spinner { turn, speed, .. } => stream.fields(&mut [turn, speed]),
            Self::Piece { motion } | Self::Toy { motion } => motion.visit(stream),
            // The other kinds came after format 1.
            _ => {}
        }
    }
}

impl Field for SavedMotion {
    fn visit(&mut self, stream: &mut dyn Stream) {
        stream.fields(&mut [&mut self.drifts, &mut self.velocity, &mut self.offset]);
    }
}

impl Field for SavedRider {
    fn visit(&mut self, stream: &mut dyn Stream) {
        stream.fields(&mut [&mut self.ball, &mut self.distance, &mut self.speed, &mut self.aside]);
    }
}

/// An enum of three variants, of which only the middle one has a time.
fn visit_stage(stream: &mut dyn Stream, variant: usize, mut time_ms: u32) -> (usize, u32) {
    let variant = stream.up_to(2, variant);
    if variant == 1 {
        time_ms.visit(stream);
    }
    (variant, time_ms)
}

impl Field for SavedPegState {
    fn visit(&mut self, stream: &mut dyn Stream) {
        let (variant, left_ms) = match *self {
            Self::Standing => visit_stage(stream, 0, 0),
            Self::Lit(left_ms) => visit_stage(stream, 1, left_ms),
            Self::Cleared => visit_stage(stream, 2, 0),
        };
        *self = [Self::Standing, Self::Lit(left_ms), Self::Cleared][variant];
    }
}

impl Field for SavedBallSave {
    fn visit(&mut self, stream: &mut dyn Stream) {
        let (variant, until) = match *self {
            Self::Unused => visit_stage(stream, 0, 0),
            Self::RunningUntil(until) => visit_stage(stream, 1, until),
            Self::Spent => visit_stage(stream, 2, 0),
        };
        *self = [Self::Unused, Self::RunningUntil(until), Self::Spent][variant];
    }
}

impl Field for SavedPinball {
    fn visit(&mut self, stream: &mut dyn Stream) {
        stream.fields(&mut [&mut self.opening_score, &mut self.multiplier, &mut self.ball_save]);
        stream.row(self.lit_lanes.len(), &mut self.lit_lanes);
        stream.fields(&mut [&mut self.last_shot, &mut self.combo, &mut self.combo_until]);
        stream.row(TASKS, &mut self.runs);
        let [left_button, right_button] = &mut self.buttons;
        stream.fields(&mut [
            &mut self.starting_tasks,
            &mut self.finished_missions,
            &mut self.next_mission,
            &mut self.balls_owed,
            &mut self.is_multiball,
            &mut self.multiball_saves_until,
            &mut self.tilt_swings_until,
            &mut self.tilt_warnings,
            left_button,
            right_button,
        ]);
    }
}

impl Field for SavedRun {
    fn visit(&mut self, stream: &mut dyn Stream) {
        stream.fields(&mut [&mut self.made, &mut self.lit, &mut self.elapsed_ms]);
    }
}

impl Field for SavedPegs {
    fn visit(&mut self, stream: &mut dyn Stream) {
        stream.fields(&mut [
            &mut self.targets_left,
            &mut self.last_target,
            &mut self.shot_began_at,
            &mut self.shot_pegs,
            &mut self.shot_points,
            &mut self.is_critical,
            &mut self.bullet_time_until,
            &mut self.is_steered,
            &mut self.boost_until,
            &mut self.wins_at,
        ]);
    }
}

impl Field for SavedBricks {
    fn visit(&mut self, stream: &mut dyn Stream) {
        stream.fields(&mut [&mut self.left, &mut self.broken, &mut self.rally, &mut self.combo]);
        stream.fields(&mut [&mut self.returned_at, &mut self.progressed_at, &mut self.held_ms]);
        for falling in self.falling_drops.iter_mut().take(FALLING_DROPS) {
            let mut is_falling = falling.is_some();
            is_falling.visit(stream);
            if is_falling {
                let (drop, at) = falling.get_or_insert((Drop::Wide, Default::default()));
                stream.choice(&DROPS, drop);
                at.visit(stream);
            }
        }
        stream.row(LASTING_DROPS, &mut self.drops_left_ms);
    }
}

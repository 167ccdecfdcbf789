//! Balls, flippers and colliders, as they are saved.

use serde::{Deserialize, Serialize};

use super::require;
use crate::game::guard::Watch;
use crate::parts::Fixtures;
use crate::physics::{Ball, BallId, BallState, Flipper, Level, Vec2, World};

/// It does not depend on how many pieces a wall was cut into, which a later version may change.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedWorld {
    /// Every slot of the pool that has been used.
    pub balls: Vec<SavedBall>,
    pub flippers: Vec<SavedFlipper>,
    /// One for each collider that has a motion.
    pub moving_colliders: Vec<MovingCollider>,
    /// Each that has been switched off: its part, and its place among that part's.
    pub disabled_colliders: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BallHandle {
    pub slot: usize,
    pub generation: u32,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct SavedBall {
    pub generation: u32,
    pub state: SavedBallState,
    #[serde(default)]
    pub level: Level,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub spin: f64,
    pub riding: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum SavedBallState {
    #[default]
    Pooled,
    Held,
    Rolling,
    Lifted,
    Stowed,
    Sunk,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedFlipper {
    pub pressed: bool,
    pub coil_steps: u32,
    pub dead_steps: u32,
    pub lift: f64,
    pub previous_lift: f64,
    pub speed: f64,
    pub axis: Vec2,
    pub previous_axis: Vec2,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct MovingCollider {
    pub points: Vec<Vec2>,
    pub velocity: Vec2,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedWatch {
    pub spot: Vec2,
    pub since: u32,
    pub shaken: bool,
}

impl SavedWorld {
    pub fn capture(world: &World) -> Self {
        let mut moving_colliders = Vec::new();
        let mut disabled_colliders = Vec::new();
        for of_one_part in world.colliders().chunk_by(|a, b| a.owner == b.owner) {
            for (place, collider) in of_one_part.iter().enumerate() {
                if collider.range.is_some() {
                    let mut shape = collider.shape;
                    let points = shape.points_mut().into_iter().map(|point| *point).collect();
                    moving_colliders.push(MovingCollider { points, velocity: collider.velocity });
                }
                if !collider.enabled {
                    disabled_colliders.push((collider.owner, place));
                }
            }
        }
        Self {
            balls: world.balls.slots().iter().map(SavedBall::capture).collect(),
            flippers: world.flippers().iter().map(SavedFlipper::capture).collect(),
            moving_colliders,
            disabled_colliders,
        }
    }

    pub fn restore(&self, world: &mut World, fixtures: &Fixtures) -> Option<()> {
        require((world.balls.slots().len()..=world.balls.capacity()).contains(&self.balls.len()))?;
        let balls: Vec<Ball> = self.balls.iter().enumerate().map(SavedBall::restore).collect();
        world.balls.restore(&balls);
        for (flipper, saved) in world.flippers_mut().iter_mut().zip(&self.flippers) {
            saved.restore(flipper);
        }

        let moving =
            (0..fixtures.colliders.len()).filter(|&id| fixtures.colliders[id].range.is_some());
        for (id, saved) in moving.zip(&self.moving_colliders) {
            let mut shape = fixtures.colliders[id].shape;
            for (point, saved) in shape.points_mut().into_iter().zip(&saved.points) {
                *point = *saved;
            }
            world.restore_collider(id, shape, saved.velocity);
        }
        for &(part, place) in &self.disabled_colliders {
            world.set_enabled(fixtures.colliders_of(part).nth(place)?, false);
        }
        Some(())
    }
}

impl BallHandle {
    pub fn capture(id: BallId) -> Self {
        Self { slot: id.slot, generation: id.generation }
    }

    pub fn restore(self) -> BallId {
        BallId { slot: self.slot, generation: self.generation }
    }
}

impl SavedBall {
    fn capture(ball: &Ball) -> Self {
        let Ball { id, state, level, position, previous, velocity, spin, riding } = *ball;
        let state = match state {
            BallState::Pooled => SavedBallState::Pooled,
            BallState::Held => SavedBallState::Held,
            BallState::Rolling => SavedBallState::Rolling,
            BallState::Lifted => SavedBallState::Lifted,
            BallState::Stowed => SavedBallState::Stowed,
            BallState::Sunk => SavedBallState::Sunk,
        };
        Self { generation: id.generation, state, level, position, previous, velocity, spin, riding }
    }

    fn restore((slot, saved): (usize, &Self)) -> Ball {
        let Self { generation, state, level, position, previous, velocity, spin, riding } = *saved;
        let state = match state {
            SavedBallState::Pooled => BallState::Pooled,
            SavedBallState::Held => BallState::Held,
            SavedBallState::Rolling => BallState::Rolling,
            SavedBallState::Lifted => BallState::Lifted,
            SavedBallState::Stowed => BallState::Stowed,
            SavedBallState::Sunk => BallState::Sunk,
        };
        Ball {
            id: BallId { slot, generation },
            state,
            level,
            position,
            previous,
            velocity,
            spin,
            riding,
        }
    }
}

impl SavedFlipper {
    fn capture(flipper: &Flipper) -> Self {
        let Flipper {
            pressed,
            coil_steps,
            dead_steps,
            lift,
            previous_lift,
            speed,
            axis,
            previous_axis,
            ..
        } = *flipper;
        Self { pressed, coil_steps, dead_steps, lift, previous_lift, speed, axis, previous_axis }
    }

    fn restore(&self, flipper: &mut Flipper) {
        flipper.pressed = self.pressed;
        flipper.coil_steps = self.coil_steps;
        flipper.dead_steps = self.dead_steps;
        flipper.lift = self.lift;
        flipper.previous_lift = self.previous_lift;
        flipper.speed = self.speed;
        flipper.axis = self.axis;
        flipper.previous_axis = self.previous_axis;
    }
}

impl SavedWatch {
    pub fn capture(watch: &Watch) -> Self {
        Self { spot: watch.spot, since: watch.since, shaken: watch.is_shaken }
    }

    pub fn restore(&self) -> Watch {
        Watch { spot: self.spot, since: self.since, is_shaken: self.shaken }
    }
}

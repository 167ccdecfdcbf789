//! The hash of a game: what the simulation is, and not how it is saved.
//!
//! Replays hold it. So once a format is released, a game that it could play must keep its hash, and
//! only what is new to a later format may be added here. Balls' handles and waiting events are left
//! out, since they change nothing about what happens next.

use super::play::Play;
use crate::digest::Digest;
use crate::parts::Presence;
use crate::physics::World;

/// Which format's hash a replay claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HashFormat {
    /// Of a saved game's bytes. `stored::format1` still works it out.
    Format1 = 1,
    /// [`hash`].
    Format2 = 2,
}

impl HashFormat {
    /// The one that a file of this format has.
    pub fn of(format: u32) -> Self {
        if format == 1 { Self::Format1 } else { Self::Format2 }
    }
}

pub fn hash(play: &Play) -> Digest {
    let machine = &play.machine;
    let mut digest = Digest::default();
    digest.add(machine.events.now);
    digest.add(play.phase as u8);
    digest.add(play.is_won);
    digest.add(play.scoreboard.score());
    digest.add(play.scoreboard.lives);
    digest.add(play.guard.rescues);
    if play.scoreboard.threads > 0 {
        digest.add(play.scoreboard.threads);
    }
    digest.add_option(play.pulled_at);
    digest.add_option(play.relaunch_at);
    digest.add(machine.random.state().0);
    digest.add(machine.world_steps);
    digest.add(machine.slowness);
    hash_world(&machine.world, &mut digest);
    for part in &machine.parts {
        match part.presence {
            Presence::Spare => continue,
            Presence::Added { offset } => digest.add_vector(offset),
            Presence::Fixed => {}
        }
        part.kind.device().hash(&mut digest);
    }
    play.mode.referee().hash(&mut digest);
    digest
}

fn hash_world(world: &World, digest: &mut Digest) {
    for ball in world.balls.iter() {
        digest.add(ball.state as u8);
        digest.add_vector(ball.position);
        digest.add_vector(ball.velocity);
        digest.add_float(ball.spin);
        if ball.level != 0 {
            digest.add(ball.level as u8);
        }
    }
    for flipper in world.flippers() {
        digest.add(flipper.pressed);
        digest.add_float(flipper.lift);
        digest.add_float(flipper.speed);
    }
}

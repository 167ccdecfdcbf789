//! What each kind of part remembers in play, as it is saved.

use serde::{Deserialize, Serialize};

use super::{BallHandle, require};
use crate::game::machine::Machine;
use crate::parts::{Kind, Lock, Motion, Part, PegState, Presence, Ramp, Rider, Saucer};
use crate::physics::Vec2;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedPart {
    /// Its place in the table's list.
    pub part: usize,
    /// For a spare that has been added, how far it is from its place in the file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub added_at: Option<Vec2>,
    pub state: Option<PartState>,
}

/// A kind that never changes has no variant.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PartState {
    Brick { hits: u32, fuse_ms: u32, motion: Option<SavedMotion> },
    Bucket { motion: Option<SavedMotion> },
    DropTargets { down: u32, reset_in: u32 },
    Kickback { lit: bool },
    Launcher { lean: f64, wanted_lean: f64, ball: Option<BallHandle> },
    Lock { held: Option<(BallHandle, u32)>, locked: [Option<BallHandle>; Lock::MAX_BALLS] },
    Magnet { ball: Option<BallHandle>, busy_ms: u32 },
    Paddle { at: Vec2, wide: bool, sticky: bool, ball: Option<BallHandle>, share: f64 },
    Peg { state: SavedPegState, motion: Option<SavedMotion> },
    Piece { motion: SavedMotion },
    Plunger { ball: Option<BallHandle> },
    Ramp { riders: Vec<Option<SavedRider>> },
    Saucer { held: Option<(BallHandle, u32)> },
    Spinner { turn: f64, speed: f64, ball: Option<BallHandle> },
    Toy { motion: SavedMotion },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedMotion {
    pub drifts: u32,
    pub velocity: Vec2,
    pub offset: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum SavedPegState {
    Standing,
    /// For this many more ms.
    Lit(u32),
    Cleared,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedRider {
    pub ball: BallHandle,
    pub distance: f64,
    pub speed: f64,
    pub aside: Vec2,
}

impl SavedPart {
    /// `None` for a part that has nothing to remember.
    pub fn capture((index, part): (usize, &Part)) -> Option<Self> {
        let added_at = match part.presence {
            Presence::Spare => return None,
            Presence::Fixed => None,
            Presence::Added { offset } => Some(offset),
        };
        let state = PartState::capture(&part.kind);
        (added_at.is_some() || state.is_some()).then_some(Self { part: index, added_at, state })
    }

    pub fn restore(&self, machine: &mut Machine) -> Option<()> {
        require(self.part < machine.parts.len())?;
        if let Some(offset) = self.added_at {
            machine.add_part(self.part, offset);
        }
        match &self.state {
            Some(state) => state.restore(&mut machine.parts[self.part].kind),
            None => Some(()),
        }
    }
}

impl PartState {
    fn capture(kind: &Kind) -> Option<Self> {
        let handle = |ball: Option<_>| ball.map(BallHandle::capture);
        let motion = |motion: &Option<Motion>| motion.as_ref().map(SavedMotion::capture);
        let held = |saucer: &Saucer| saucer.held.map(|(ball, ms)| (BallHandle::capture(ball), ms));
        Some(match kind {
            Kind::Brick(brick) => Self::Brick {
                hits: brick.hits,
                fuse_ms: brick.fuse_ms,
                motion: motion(&brick.motion),
            },
            Kind::Bucket(bucket) => Self::Bucket { motion: motion(&bucket.motion) },
            Kind::DropTargets(bank) => {
                Self::DropTargets { down: bank.down, reset_in: bank.reset_in }
            }
            Kind::Kickback(kickback) => Self::Kickback { lit: kickback.lit },
            Kind::Launcher(launcher) => Self::Launcher {
                lean: launcher.lean,
                wanted_lean: launcher.wanted_lean,
                ball: handle(launcher.ball),
            },
            Kind::Lock(lock) => {
                Self::Lock { held: held(&lock.hole), locked: lock.locked.map(handle) }
            }
            Kind::Magnet(magnet) => {
                Self::Magnet { ball: handle(magnet.ball), busy_ms: magnet.busy_ms }
            }
            Kind::Paddle(paddle) => Self::Paddle {
                at: paddle.at,
                wide: paddle.is_wide,
                sticky: paddle.is_sticky,
                ball: handle(paddle.ball),
                share: paddle.share,
            },
            Kind::Peg(peg) => {
                Self::Peg { state: SavedPegState::capture(peg.state), motion: motion(&peg.motion) }
            }
            Kind::Piece(piece) => Self::Piece { motion: motion(&piece.motion)? },
            Kind::Plunger(plunger) => Self::Plunger { ball: handle(plunger.ball) },
            Kind::Ramp(ramp) => Self::Ramp {
                riders: ramp.riders.iter().map(|seat| seat.map(SavedRider::capture)).collect(),
            },
            Kind::Saucer(saucer) => Self::Saucer { held: held(saucer) },
            Kind::Spinner(spinner) => Self::Spinner {
                turn: spinner.turn,
                speed: spinner.speed,
                ball: handle(spinner.ball),
            },
            Kind::Toy(toy) => Self::Toy { motion: SavedMotion::capture(&toy.motion) },
            Kind::Block(_)
            | Kind::Bumper(_)
            | Kind::CaptiveBall(_)
            | Kind::Drain(_)
            | Kind::Flipper(_)
            | Kind::Gate(_)
            | Kind::Lamp(_)
            | Kind::Post(_)
            | Kind::Rollover(_)
            | Kind::Slingshot(_)
            | Kind::Standup(_)
            | Kind::Wall(_) => return None,
        })
    }

    fn restore(&self, kind: &mut Kind) -> Option<()> {
        let id = |ball: Option<BallHandle>| ball.map(BallHandle::restore);
        let hold = |held: Option<(BallHandle, u32)>| held.map(|(ball, ms)| (ball.restore(), ms));
        match (self, kind) {
            (&Self::Brick { hits, fuse_ms, motion }, Kind::Brick(brick)) => {
                brick.hits = hits;
                brick.fuse_ms = fuse_ms;
                restore_motion(motion, brick.motion.as_mut());
            }
            (&Self::Bucket { motion }, Kind::Bucket(bucket)) => {
                restore_motion(motion, bucket.motion.as_mut());
            }
            (&Self::DropTargets { down, reset_in }, Kind::DropTargets(bank)) => {
                bank.down = down;
                bank.reset_in = reset_in;
            }
            (&Self::Kickback { lit }, Kind::Kickback(kickback)) => kickback.lit = lit,
            (&Self::Launcher { lean, wanted_lean, ball }, Kind::Launcher(launcher)) => {
                launcher.lean = lean;
                launcher.wanted_lean = wanted_lean;
                launcher.ball = id(ball);
            }
            (&Self::Lock { held, locked }, Kind::Lock(lock)) => {
                lock.hole.held = hold(held);
                lock.locked = locked.map(id);
            }
            (&Self::Magnet { ball, busy_ms }, Kind::Magnet(magnet)) => {
                magnet.ball = id(ball);
                magnet.busy_ms = busy_ms;
            }
            (&Self::Paddle { at, wide, sticky, ball, share }, Kind::Paddle(paddle)) => {
                paddle.at = at;
                paddle.is_wide = wide;
                paddle.is_sticky = sticky;
                paddle.ball = id(ball);
                paddle.share = share;
            }
            (&Self::Peg { state, motion }, Kind::Peg(peg)) => {
                peg.state = state.restore();
                restore_motion(motion, peg.motion.as_mut());
            }
            (&Self::Piece { motion }, Kind::Piece(piece)) => {
                restore_motion(Some(motion), piece.motion.as_mut())
            }
            (&Self::Plunger { ball }, Kind::Plunger(plunger)) => plunger.ball = id(ball),
            (Self::Ramp { riders }, Kind::Ramp(ramp)) => {
                require(riders.len() <= Ramp::MAX_RIDERS)?;
                for (seat, saved) in ramp.riders.iter_mut().zip(riders) {
                    *seat = saved.map(SavedRider::restore);
                }
            }
            (&Self::Saucer { held }, Kind::Saucer(saucer)) => saucer.held = hold(held),
            (&Self::Spinner { turn, speed, ball }, Kind::Spinner(spinner)) => {
                spinner.turn = turn;
                spinner.speed = speed;
                spinner.ball = id(ball);
            }
            (&Self::Toy { motion }, Kind::Toy(toy)) => {
                restore_motion(Some(motion), Some(&mut toy.motion))
            }
            _ => return None,
        }
        Some(())
    }
}

impl SavedMotion {
    fn capture(motion: &Motion) -> Self {
        Self { drifts: motion.drifts, velocity: motion.velocity, offset: motion.offset }
    }
}

fn restore_motion(saved: Option<SavedMotion>, motion: Option<&mut Motion>) {
    if let (Some(saved), Some(motion)) = (saved, motion) {
        motion.drifts = saved.drifts;
        motion.velocity = saved.velocity;
        motion.offset = saved.offset;
    }
}

impl SavedPegState {
    fn capture(state: PegState) -> Self {
        match state {
            PegState::Standing => Self::Standing,
            PegState::Lit { left_ms } => Self::Lit(left_ms),
            PegState::Cleared => Self::Cleared,
        }
    }

    fn restore(self) -> PegState {
        match self {
            Self::Standing => PegState::Standing,
            Self::Lit(left_ms) => PegState::Lit { left_ms },
            Self::Cleared => PegState::Cleared,
        }
    }
}

impl SavedRider {
    fn capture(Rider { ball, distance, speed, aside }: Rider) -> Self {
        Self { ball: BallHandle::capture(ball), distance, speed, aside }
    }

    fn restore(self) -> Rider {
        let Self { ball, distance, speed, aside } = self;
        Rider { ball: ball.restore(), distance, speed, aside }
    }
}

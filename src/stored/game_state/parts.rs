//! What each kind of part remembers in play, as it is saved.

use serde::{Deserialize, Serialize};

use super::{BallHandle, require};
use crate::game::machine::Machine;
use crate::parts::{Kind, Lock, Motion, Part, PegState, Presence, Rider, Saucer, Track};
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
    Brick {
        hits: u32,
        fuse_ms: u32,
        regrow_ms: u32,
        shielded: bool,
        motion: Option<SavedMotion>,
    },
    Bucket {
        motion: Option<SavedMotion>,
    },
    Cannon {
        loaded: Option<(BallHandle, u32)>,
        held_flippers: usize,
    },
    Character {
        health: u32,
        damage: u32,
        rest_ms: u32,
        motion: Option<SavedMotion>,
    },
    Diverter {
        lit: bool,
        riders: Vec<Option<SavedRider>>,
        branch: Vec<Option<SavedRider>>,
    },
    DropTargets {
        down: u32,
        reset_in: u32,
    },
    Kickback {
        lit: bool,
    },
    Launcher {
        lean: f64,
        wanted_lean: f64,
        ball: Option<BallHandle>,
    },
    Lock {
        held: Option<(BallHandle, u32)>,
        locked: [Option<BallHandle>; Lock::MAX_BALLS],
    },
    Magnet {
        ball: Option<BallHandle>,
        busy_ms: u32,
    },
    Numbered {
        number: u32,
        burning: bool,
    },
    Paddle {
        at: Vec2,
        wide: bool,
        narrow: bool,
        sticky: bool,
        ball: Option<BallHandle>,
        share: f64,
        lead: f64,
    },
    Peg {
        state: SavedPegState,
        hits: u32,
        motion: Option<SavedMotion>,
    },
    Piece {
        motion: SavedMotion,
    },
    Plunger {
        ball: Option<BallHandle>,
    },
    Ramp {
        riders: Vec<Option<SavedRider>>,
    },
    Saucer {
        held: Option<(BallHandle, u32)>,
    },
    Spinner {
        turn: f64,
        speed: f64,
        ball: Option<BallHandle>,
    },
    Subway {
        balls: Vec<Option<(BallHandle, u32)>>,
    },
    Toy {
        motion: SavedMotion,
    },
    Turntable {
        lit: bool,
    },
    UpKicker {
        held: Option<(BallHandle, u32)>,
        riders: Vec<Option<SavedRider>>,
    },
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
        let timed = |held: Option<(_, u32)>| held.map(|(ball, ms)| (BallHandle::capture(ball), ms));
        let held = |saucer: &Saucer| timed(saucer.held);
        Some(match kind {
            Kind::Brick(brick) => Self::Brick {
                hits: brick.hits,
                fuse_ms: brick.fuse_ms,
                regrow_ms: brick.regrow_ms,
                shielded: brick.is_shielded,
                motion: motion(&brick.motion),
            },
            Kind::Bucket(bucket) => Self::Bucket { motion: motion(&bucket.motion) },
            Kind::Cannon(cannon) => {
                Self::Cannon { loaded: timed(cannon.loaded), held_flippers: cannon.held_flippers }
            }
            Kind::Character(character) => Self::Character {
                health: character.health,
                damage: character.damage,
                rest_ms: character.rest_ms,
                motion: motion(&character.motion),
            },
            Kind::Diverter(diverter) => Self::Diverter {
                lit: diverter.lit,
                riders: capture_riders(&diverter.ramp.track),
                branch: capture_riders(&diverter.track),
            },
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
            Kind::Numbered(it) => Self::Numbered { number: it.number, burning: it.is_burning },
            Kind::Paddle(paddle) => Self::Paddle {
                narrow: paddle.is_narrow,
                lead: paddle.lead,
                at: paddle.at,
                wide: paddle.is_wide,
                sticky: paddle.is_sticky,
                ball: handle(paddle.ball),
                share: paddle.share,
            },
            Kind::Peg(peg) => Self::Peg {
                state: SavedPegState::capture(peg.state),
                hits: peg.hits,
                motion: motion(&peg.motion),
            },
            Kind::Piece(piece) => Self::Piece { motion: motion(&piece.motion)? },
            Kind::Plunger(plunger) => Self::Plunger { ball: handle(plunger.ball) },
            Kind::Ramp(ramp) => Self::Ramp { riders: capture_riders(&ramp.track) },
            Kind::Saucer(saucer) => Self::Saucer { held: held(saucer) },
            Kind::Spinner(spinner) => Self::Spinner {
                turn: spinner.turn,
                speed: spinner.speed,
                ball: handle(spinner.ball),
            },
            Kind::Toy(toy) => Self::Toy { motion: SavedMotion::capture(&toy.motion) },
            Kind::Subway(subway) => Self::Subway { balls: subway.balls.map(timed).into() },
            Kind::Turntable(turntable) => Self::Turntable { lit: turntable.lit },
            Kind::UpKicker(kicker) => {
                Self::UpKicker { held: held(&kicker.hole), riders: capture_riders(&kicker.track) }
            }
            Kind::Block(_)
            | Kind::Deck(_)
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
            (&Self::Brick { hits, fuse_ms, regrow_ms, shielded, motion }, Kind::Brick(brick)) => {
                brick.regrow_ms = regrow_ms;
                brick.is_shielded = shielded;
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
            (&Self::Numbered { number, burning }, Kind::Numbered(numbered)) => {
                numbered.number = number;
                numbered.is_burning = burning;
            }
            (
                &Self::Paddle { at, wide, narrow, sticky, ball, share, lead },
                Kind::Paddle(paddle),
            ) => {
                paddle.is_narrow = narrow;
                paddle.lead = lead;
                paddle.at = at;
                paddle.is_wide = wide;
                paddle.is_sticky = sticky;
                paddle.ball = id(ball);
                paddle.share = share;
            }
            (&Self::Peg { state, hits, motion }, Kind::Peg(peg)) => {
                peg.hits = hits;
                peg.state = state.restore();
                restore_motion(motion, peg.motion.as_mut());
            }
            (&Self::Piece { motion }, Kind::Piece(piece)) => {
                restore_motion(Some(motion), piece.motion.as_mut())
            }
            (&Self::Plunger { ball }, Kind::Plunger(plunger)) => plunger.ball = id(ball),
            (Self::Ramp { riders }, Kind::Ramp(ramp)) => restore_riders(riders, &mut ramp.track)?,
            (&Self::Cannon { loaded, held_flippers }, Kind::Cannon(cannon)) => {
                cannon.loaded = hold(loaded);
                cannon.held_flippers = held_flippers;
            }
            (&Self::Character { health, damage, rest_ms, motion }, Kind::Character(character)) => {
                character.health = health;
                character.damage = damage;
                character.rest_ms = rest_ms;
                restore_motion(motion, character.motion.as_mut());
            }
            (Self::Diverter { lit, riders, branch }, Kind::Diverter(diverter)) => {
                diverter.lit = *lit;
                restore_riders(riders, &mut diverter.ramp.track)?;
                restore_riders(branch, &mut diverter.track)?;
            }
            (Self::Subway { balls }, Kind::Subway(subway)) => {
                for (seat, &saved) in subway.balls.iter_mut().zip(balls) {
                    *seat = hold(saved);
                }
            }
            (&Self::Turntable { lit }, Kind::Turntable(turntable)) => turntable.lit = lit,
            (Self::UpKicker { held, riders }, Kind::UpKicker(kicker)) => {
                kicker.hole.held = hold(*held);
                restore_riders(riders, &mut kicker.track)?;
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

fn capture_riders(track: &Track) -> Vec<Option<SavedRider>> {
    track.riders.iter().map(|seat| seat.map(SavedRider::capture)).collect()
}

fn restore_riders(saved: &[Option<SavedRider>], track: &mut Track) -> Option<()> {
    for (seat, saved) in track.riders.iter_mut().zip(saved) {
        *seat = saved.map(SavedRider::restore);
    }
    require(saved.len() <= Track::MAX_RIDERS)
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

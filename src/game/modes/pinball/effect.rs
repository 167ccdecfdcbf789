//! What a task's action does to balls and parts.

use super::multiball::Multiball;
use crate::event::{EventKind, PartId};
use crate::game::machine::Machine;
use crate::game::scoring::Scoreboard;
use crate::parts::Kind;
use crate::physics::Vec2;
use crate::table::Action;

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    Multiball(u32),
    ExtraBall,
    Lock(PartId),
    Light(PartId),
    Add(PartId),
    Remove(PartId),
}

impl Effect {
    /// Starting or stopping a task has none.
    pub fn of(action: &Action) -> Option<Self> {
        match action {
            Action::Multiball(balls) => Some(Self::Multiball(*balls)),
            Action::ExtraBall => Some(Self::ExtraBall),
            Action::Lock(part) => Some(Self::Lock(part.index)),
            Action::Light(part) => Some(Self::Light(part.index)),
            Action::Add(part) => Some(Self::Add(part.index)),
            Action::Remove(part) => Some(Self::Remove(part.index)),
            Action::Start(_) | Action::Stop(_) => None,
        }
    }

    pub fn apply(
        self,
        multiball: &mut Multiball,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) {
        match self {
            Self::Multiball(balls) => multiball.start(balls, machine),
            Self::ExtraBall => {
                scoreboard.gain_life();
                machine.events.raise(EventKind::ExtraBall);
            }
            Self::Lock(part) => machine.with_part(part, |kind, playfield| {
                if let Kind::Lock(lock) = kind
                    && lock.keep(playfield)
                {
                    multiball.owed = multiball.owed.saturating_add(1);
                }
            }),
            Self::Light(part) => machine.with_part(part, |kind, _| {
                if let Kind::Kickback(kickback) = kind {
                    kickback.lit = true;
                }
            }),
            Self::Add(part) => machine.add_part(part, Vec2::ZERO),
            Self::Remove(part) => machine.remove_part(part),
        }
    }
}

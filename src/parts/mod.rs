//! The things that tables are built from, one to a file.
//!
//! A part's struct is its entry in the table file, plus whatever state it keeps in play. It
//! implements [`Device`] to say what it puts in the world and what it does when a ball comes.

mod block;
mod brick;
mod bucket;
mod bumper;
mod cannon;
mod captive_ball;
mod character;
mod deck;
mod device;
mod diverter;
mod drain;
mod drop_targets;
mod fixtures;
mod flipper;
mod gate;
mod kickback;
mod kind;
mod lamp;
mod launcher;
mod lock;
mod magnet;
mod material;
mod mirror;
mod motion;
mod numbered;
mod paddle;
mod peg;
mod piece;
mod plunger;
mod post;
mod ramp;
mod rollover;
mod saucer;
mod slingshot;
mod spinner;
mod standup;
mod subway;
mod toy;
mod track;
mod turntable;
mod up_kicker;
mod wall;

pub use block::Block;
pub use brick::Brick;
pub use bucket::Bucket;
pub use bumper::Bumper;
pub use cannon::Cannon;
pub use captive_ball::CaptiveBall;
pub use character::Character;
pub use deck::Deck;
pub use device::{BallSource, Device, Playfield};
pub use diverter::Diverter;
pub use drain::Drain;
pub use drop_targets::DropTargets;
pub use fixtures::Fixtures;
pub use flipper::Flipper;
pub use gate::Gate;
pub use kickback::Kickback;
pub use kind::Kind;
pub use lamp::{Lamp, LampShape};
pub use launcher::Launcher;
pub use lock::Lock;
pub use magnet::Magnet;
pub use material::MaterialName;
pub use mirror::Mirror;
pub use motion::{DRIFT_STEPS, Motion};
pub use numbered::Numbered;
pub use paddle::Paddle;
pub use peg::{Peg, PegState};
pub use piece::Piece;
pub use plunger::Plunger;
pub use post::Post;
pub use ramp::Ramp;
pub use rollover::Rollover;
pub use saucer::Saucer;
pub use slingshot::Slingshot;
pub use spinner::Spinner;
pub use standup::Standup;
pub use subway::Subway;
pub use toy::Toy;
pub use track::{Rider, Track};
pub use turntable::Turntable;
pub use up_kicker::UpKicker;
pub use wall::Wall;

use std::sync::Arc;

use crate::graphics::Picture;
use crate::json::Within;
use crate::physics::{Level, Vec2};

/// A level in a file: -1 for the lower playfield, and 1 for the upper one.
pub type LevelNumber = Within<Level, -1, 1>;

#[derive(Clone, Debug)]
pub struct Part {
    /// The name that rules and reports use. Unique within a table.
    pub id: String,
    /// Scored each time the part's switch closes.
    pub points: u32,
    pub level: Level,
    pub presence: Presence,
    pub kind: Kind,
    pub image: Option<Arc<Picture>>,
}

/// Spares are made as the table loads, so adding one in play allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presence {
    /// On the table for the whole game.
    Fixed,
    /// A spare that is off the table.
    Spare,
    /// A spare that has been added, this far from its place in the file.
    Added { offset: Vec2 },
}

impl Part {
    pub fn is_on_table(&self) -> bool {
        self.presence != Presence::Spare
    }

    pub fn is_spare(&self) -> bool {
        self.presence != Presence::Fixed
    }
}

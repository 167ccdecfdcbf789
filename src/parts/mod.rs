//! The things that tables are built from, one to a file.
//!
//! A part's struct is its entry in the table file, plus whatever state it keeps in play. It
//! implements [`Device`] to say what it puts in the world and what it does when a ball comes.

use crate::data::{Read, Sink, Source, State};

mod block;
mod brick;
mod bucket;
mod bumper;
mod captive_ball;
mod device;
mod drain;
mod drop_targets;
mod flipper;
mod gate;
mod kickback;
mod lamp;
mod launcher;
mod lock;
mod magnet;
mod material;
mod mirror;
mod motion;
mod paddle;
mod peg;
mod plunger;
mod post;
mod ramp;
mod rollover;
mod saucer;
mod slingshot;
mod spinner;
mod standup;
mod toy;
mod wall;

pub use block::Block;
pub use brick::Brick;
pub use bucket::Bucket;
pub use bumper::Bumper;
pub use captive_ball::CaptiveBall;
pub use device::{Device, Fixtures, Playfield, Server};
pub use drain::Drain;
pub use drop_targets::DropTargets;
pub use flipper::Flipper;
pub use gate::Gate;
pub use kickback::Kickback;
pub use lamp::{Lamp, LampShape};
pub use launcher::Launcher;
pub use lock::Lock;
pub use magnet::Magnet;
pub use material::MaterialName;
pub use mirror::Mirror;
pub use motion::{DRIFT_STEPS, Motion};
pub use paddle::Paddle;
pub use peg::{Peg, PegState};
pub use plunger::Plunger;
pub use post::Post;
pub use ramp::Ramp;
pub use rollover::Rollover;
pub use saucer::Saucer;
pub use slingshot::Slingshot;
pub use spinner::Spinner;
pub use standup::Standup;
pub use toy::Toy;
pub use wall::Wall;

#[derive(Clone, Debug)]
pub struct Part {
    /// The name that rules and reports use. Unique within a table.
    pub id: String,
    /// Scored each time the part's switch closes.
    pub points: u32,
    pub kind: Kind,
}

macro_rules! kinds {
    ($($name:ident),* $(,)?) => {
        /// Every kind of part. In a file, its `type` is the name here in camelCase.
        #[derive(Clone, Debug, Read)]
        pub enum Kind {
            $($name($name)),*
        }

        impl Kind {
            pub fn device(&self) -> &dyn Device {
                match self {
                    $(Self::$name(part) => part),*
                }
            }

            pub fn device_mut(&mut self) -> &mut dyn Device {
                match self {
                    $(Self::$name(part) => part),*
                }
            }
        }
    };
}

kinds! {
    Block,
    Brick,
    Bucket,
    Bumper,
    CaptiveBall,
    Drain,
    DropTargets,
    Flipper,
    Gate,
    Kickback,
    Lamp,
    Launcher,
    Lock,
    Magnet,
    Paddle,
    Peg,
    Plunger,
    Post,
    Ramp,
    Rollover,
    Saucer,
    Slingshot,
    Spinner,
    Standup,
    Toy,
    Wall,
}

impl State for Part {
    fn save(&self, sink: &mut dyn Sink) {
        self.kind.device().save(sink);
    }

    fn load(&mut self, source: &mut Source) {
        self.kind.device_mut().load(source);
    }
}

impl Kind {
    /// The part as something that serves balls, if it is one.
    pub fn server_mut(&mut self) -> Option<&mut dyn Server> {
        match self {
            Self::Plunger(part) => Some(part),
            Self::Launcher(part) => Some(part),
            Self::Paddle(part) => Some(part),
            _ => None,
        }
    }
}

//! Every kind of part, by the name that a file's `type` gives it.

use schemars::{JsonSchema, Schema, SchemaGenerator};

use super::*;
use crate::error::Error;
use crate::json::{self, Object};
use crate::physics::Vec2;

macro_rules! kinds {
    ($($name:literal => $part:ident,)*) => {
        #[derive(Clone, Debug)]
        pub enum Kind {
            $($part($part)),*
        }

        impl Kind {
            pub const NAMES: &[&str] = &[$($name),*];

            /// Reads the kind's own keys from an entry, and passes over the `shared` ones.
            pub fn read(name: &str, entry: &Object, shared: &[&str]) -> Result<Self, Error> {
                match name {
                    $($name => json::read_except(entry, shared).map(Self::$part),)*
                    _ => Err(json::unknown("type", name, Self::NAMES).in_key("type")),
                }
            }

            /// Each kind's name, and the schema of its own keys.
            pub fn schemas(generator: &mut SchemaGenerator) -> Vec<(&'static str, Schema)> {
                vec![$(($name, $part::json_schema(generator))),*]
            }

            pub fn device(&self) -> &dyn Device {
                match self {
                    $(Self::$part(part) => part),*
                }
            }

            pub fn device_mut(&mut self) -> &mut dyn Device {
                match self {
                    $(Self::$part(part) => part),*
                }
            }
        }
    };
}

kinds! {
    "block" => Block,
    "brick" => Brick,
    "bucket" => Bucket,
    "bumper" => Bumper,
    "cannon" => Cannon,
    "captiveBall" => CaptiveBall,
    "character" => Character,
    "deck" => Deck,
    "diverter" => Diverter,
    "drain" => Drain,
    "dropTargets" => DropTargets,
    "flipper" => Flipper,
    "gate" => Gate,
    "kickback" => Kickback,
    "lamp" => Lamp,
    "launcher" => Launcher,
    "lock" => Lock,
    "magnet" => Magnet,
    "numbered" => Numbered,
    "paddle" => Paddle,
    "peg" => Peg,
    "piece" => Piece,
    "plunger" => Plunger,
    "post" => Post,
    "ramp" => Ramp,
    "rollover" => Rollover,
    "saucer" => Saucer,
    "slingshot" => Slingshot,
    "spinner" => Spinner,
    "standup" => Standup,
    "subway" => Subway,
    "toy" => Toy,
    "turntable" => Turntable,
    "upKicker" => UpKicker,
    "wall" => Wall,
}

impl Kind {
    /// The part as something that serves balls, if it is one.
    pub fn ball_source_mut(&mut self) -> Option<&mut dyn BallSource> {
        match self {
            Self::Plunger(part) => Some(part),
            Self::Launcher(part) => Some(part),
            Self::Paddle(part) => Some(part),
            _ => None,
        }
    }

    /// Whether it is lit, for a part that the rules can light.
    pub fn lit_mut(&mut self) -> Option<&mut bool> {
        match self {
            Self::Diverter(Diverter { lit, .. })
            | Self::Kickback(Kickback { lit, .. })
            | Self::Turntable(Turntable { lit, .. }) => Some(lit),
            _ => None,
        }
    }

    pub fn can_be_lit(&self) -> bool {
        matches!(self, Self::Diverter(_) | Self::Kickback(_) | Self::Turntable(_))
    }

    pub fn tracks(&self) -> impl Iterator<Item = &Track> {
        let tracks = match self {
            Self::Diverter(part) => [Some(&part.ramp.track), Some(&part.track)],
            Self::Ramp(Ramp { track, .. }) | Self::UpKicker(UpKicker { track, .. }) => {
                [Some(track), None]
            }
            _ => [None, None],
        };
        tracks.into_iter().flatten()
    }

    /// The place and the motion of a part that can be a spare. Such a part stands at one point, never
    /// holds a ball, and can be cloned without allocating.
    pub fn placement_mut(&mut self) -> Option<(&mut Vec2, Option<&mut Motion>)> {
        match self {
            Self::Brick(Brick { at, motion, .. })
            | Self::Bucket(Bucket { at, motion, .. })
            | Self::Peg(Peg { at, motion, .. })
            | Self::Piece(Piece { at, motion, .. }) => Some((at, motion.as_mut())),
            Self::Toy(Toy { at, motion, .. }) => Some((at, Some(motion))),
            Self::Block(Block { at, .. })
            | Self::Bumper(Bumper { at, .. })
            | Self::Magnet(Magnet { at, .. })
            | Self::Numbered(Numbered { at, .. })
            | Self::Post(Post { at, .. })
            | Self::Rollover(Rollover { at, .. })
            | Self::Spinner(Spinner { at, .. })
            | Self::Standup(Standup { at, .. }) => Some((at, None)),
            _ => None,
        }
    }
}

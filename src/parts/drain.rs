//! A level line that takes a ball out of play.

use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::event::EventKind;
use crate::format::{point, within};
use crate::physics::{Contact, Vec2};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drain {
    /// The middle of the line.
    #[serde(deserialize_with = "point")]
    pub at: Vec2,
    #[serde(deserialize_with = "within::<1, 4096, _>")]
    pub width: f64,
}

impl Device for Drain {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.tripwire(self.at, 90.0, self.width);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        playfield.world.remove_ball(contact.ball);
        playfield.raise(EventKind::Drain, contact.point);
    }
}

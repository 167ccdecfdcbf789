//! A switch in a lane, which a ball closes by rolling over it.

use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::format::{angle, point, within};
use crate::physics::{Contact, Vec2, direction};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rollover {
    #[serde(deserialize_with = "point")]
    pub at: Vec2,
    /// The way along the lane that counts. A ball going the other way closes nothing.
    #[serde(deserialize_with = "angle")]
    pub angle: f64,
    /// Of the lane.
    #[serde(deserialize_with = "within::<1, 4096, _>")]
    pub width: f64,
}

impl Device for Rollover {
    fn mirror(&mut self, mirror: Mirror) {
        (self.at, self.angle) = (mirror.point(self.at), mirror.angle(self.angle));
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.tripwire(self.at, self.angle, self.width);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if contact.normal.dot(direction(self.angle)) > 0.0 {
            playfield.hit(contact);
        }
    }
}

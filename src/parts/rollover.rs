//! A switch in a lane, which a ball closes by rolling over it.

use super::{Device, Fixtures, Mirror, Playfield};
use crate::data::{Read, State};
use crate::physics::{Contact, Vec2, direction};

#[derive(Clone, Debug, Read)]
pub struct Rollover {
    pub at: Vec2,
    /// The way along the lane that counts. A ball going the other way closes nothing.
    #[key(-360..=360)]
    pub angle: f64,
    /// Of the lane.
    #[key(1..=4096)]
    pub width: f64,
}

impl State for Rollover {}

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

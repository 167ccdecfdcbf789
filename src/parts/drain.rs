//! A level line that takes a ball out of play.

use super::{Device, Fixtures, Mirror, Playfield};
use crate::data::{Read, State};
use crate::event::EventKind;
use crate::physics::{Contact, Vec2};

#[derive(Clone, Debug, Read)]
pub struct Drain {
    /// The middle of the line.
    pub at: Vec2,
    #[key(1..=4096)]
    pub width: f64,
}

impl State for Drain {}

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

//! A kickback, which while it is lit fires a ball back up an outlane, once.

use super::{Device, Fixtures, Mirror, Playfield};
use crate::data::{Read, State};
use crate::physics::{Contact, UP, Vec2};

/// Of its lane, in px.
const WIDTH: f64 = 44.0;

#[derive(Clone, Debug, Read, State)]
pub struct Kickback {
    pub at: Vec2,
    /// The ball's speed as it leaves, in px/s.
    #[key(1..=5000)]
    pub kick: f64,
    /// Whether it is, at the start of a game. The rules can light it again.
    #[key(default)]
    #[state(from_file)]
    pub lit: bool,
}

impl Device for Kickback {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.tripwire(self.at, 90.0, WIDTH);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if contact.normal.y > 0.0 && std::mem::take(&mut self.lit) {
            playfield.world.release(contact.ball, UP * self.kick);
            playfield.hit(contact);
        }
    }
}

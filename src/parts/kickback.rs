//! A kickback, which while it is lit fires a ball back up an outlane, once.

use std::hash::Hasher;

use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::format::{point, within};
use crate::physics::{Contact, UP, Vec2};

/// Of its lane, in px.
const WIDTH: f64 = 44.0;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kickback {
    #[serde(deserialize_with = "point")]
    pub at: Vec2,
    /// The ball's speed as it leaves, in px/s.
    #[serde(deserialize_with = "within::<1, 5000, _>")]
    pub kick: f64,
    /// Whether it is, at the start of a game. The rules can light it again.
    #[serde(default)]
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

    fn hash_state(&self, hasher: &mut dyn Hasher) {
        hasher.write_u8(self.lit.into());
    }
}

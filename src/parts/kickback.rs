//! A kickback, which while it is lit fires a ball back up an outlane, once.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::digest::Digest;
use crate::json::{Number, Point};
use crate::physics::{Contact, UP, Vec2};

/// Of its lane, in px.
const WIDTH: f64 = 44.0;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Kickback {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    /// The ball's speed as it leaves, in px/s.
    #[serde(with = "Number::<1, 5000>")]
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

    fn hash(&self, digest: &mut Digest) {
        digest.add(self.lit);
    }
}

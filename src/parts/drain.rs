//! A level line that takes a ball out of play.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::event::EventKind;
use crate::json::{Number, Point};
use crate::physics::{Contact, Vec2};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Drain {
    /// The middle of the line.
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    #[serde(with = "Number::<1, 4096>")]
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
        playfield.world.balls.remove(contact.ball);
        playfield.raise(EventKind::Drain, contact.point, Some(contact.ball));
    }
}

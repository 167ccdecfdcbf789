//! A switch in a lane, which a ball closes by rolling over it.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::json::{Number, Point};
use crate::physics::{Contact, Vec2, direction};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Rollover {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    /// The way along the lane that counts. A ball going the other way closes nothing.
    #[serde(with = "Number::<-360, 360>")]
    pub angle: f64,
    /// Of the lane.
    #[serde(with = "Number::<1, 4096>")]
    pub width: f64,
}

impl Device for Rollover {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        self.angle = mirror.angle(self.angle);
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

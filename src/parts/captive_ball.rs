//! A ball that belongs to the table. It is knocked about like any other, but it trips no sensor,
//! so it never drains, and it is not one of the player's lives.

use serde::Deserialize;

use super::{Device, Fixtures, Mirror};
use crate::format::point;
use crate::physics::Vec2;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaptiveBall {
    #[serde(deserialize_with = "point")]
    pub at: Vec2,
}

impl Device for CaptiveBall {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.captives.push(self.at);
    }
}

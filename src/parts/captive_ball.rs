//! A ball that belongs to the table. It is knocked about like any other, but it trips no sensor,
//! so it never drains, and it is not one of the player's lives.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror};
use crate::json::Point;
use crate::physics::Vec2;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct CaptiveBall {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    /// At the start of a game, in px/s.
    #[serde(default, with = "Point::<Vec2>")]
    pub velocity: Vec2,
}

impl Device for CaptiveBall {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        self.velocity.x = -self.velocity.x;
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.captives.push((self.at, self.velocity));
    }
}

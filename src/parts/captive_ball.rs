//! A ball that belongs to the table. It is knocked about like any other, but it trips no sensor,
//! so it never drains, and it is not one of the player's lives.

use super::{Device, Fixtures, Mirror};
use crate::data::{Read, State};
use crate::physics::Vec2;

#[derive(Clone, Debug, Read)]
pub struct CaptiveBall {
    pub at: Vec2,
    /// At the start of a game, in px/s.
    #[key(default)]
    pub velocity: Vec2,
}

impl State for CaptiveBall {}

impl Device for CaptiveBall {
    fn mirror(&mut self, mirror: Mirror) {
        (self.at, self.velocity.x) = (mirror.point(self.at), -self.velocity.x);
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.captives.push((self.at, self.velocity));
    }
}

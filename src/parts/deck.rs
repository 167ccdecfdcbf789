//! The floor of an upper or a lower playfield. A ball that rolls off the edge of an upper one falls
//! to the main playfield. A lower one is seen through a window, and needs walls all round.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::graphics::{Paint, Path};
use crate::physics::{Contact, Level, Role, Segment, Shape, Vec2};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Deck {
    /// Its edge: one closed line.
    pub path: Path,
    pub fill: Paint,
    #[serde(skip)]
    pub outline: Vec<Vec2>,
    #[serde(skip)]
    pub level: Level,
}

impl Deck {
    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.outline.iter().copied().zip(self.outline.iter().copied().cycle().skip(1))
    }

    /// A point is inside if a line from it to the right crosses the edge an odd number of times.
    pub fn contains(&self, point: Vec2) -> bool {
        let is_crossed = |&(from, to): &(Vec2, Vec2)| {
            (from.y > point.y) != (to.y > point.y)
                && point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)
        };
        self.edges().filter(is_crossed).count() % 2 == 1
    }
}

impl Device for Deck {
    fn mirror(&mut self, mirror: Mirror) {
        self.path = mirror.path(&self.path);
    }

    fn check(&self) -> Result<(), &'static str> {
        match &self.path.polylines()[..] {
            [line] if line.is_closed && line.points.len() > 2 => Ok(()),
            _ => Err("expected a path that is one closed line"),
        }
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        self.outline = self.path.polylines().swap_remove(0).points;
        self.level = fixtures.level;
        for (from, to) in self.edges() {
            fixtures.add(Shape::Segment(Segment { from, to, radius: 0.0 }), Role::Sensor);
        }
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if self.level > 0 && !self.contains(contact.point) {
            playfield.world.balls.set_level(contact.ball, 0);
            playfield.hit(contact);
        }
    }
}

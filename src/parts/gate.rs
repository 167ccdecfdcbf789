//! A one-way gate. A ball that crosses from its right to its left, looking from `from` to `to`,
//! pushes it open. From the other side it is a wall.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::json::Point;
use crate::physics::{Contact, Material, Role, Segment, Shape, Vec2};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Gate {
    #[serde(with = "Point::<Vec2>")]
    pub from: Vec2,
    #[serde(with = "Point::<Vec2>")]
    pub to: Vec2,
}

impl Gate {
    /// Half its thickness, in px.
    pub const RADIUS: f64 = 2.0;

    /// The way that a ball may pass.
    pub fn passage(&self) -> Vec2 {
        -(self.to - self.from).perp().normalize_or_zero()
    }
}

impl Device for Gate {
    fn mirror(&mut self, mirror: Mirror) {
        (self.from, self.to) = (mirror.point(self.to), mirror.point(self.from));
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        let flap = Shape::Segment(Segment { from: self.from, to: self.to, radius: Self::RADIUS });
        fixtures.add(flap, Role::OneWay { material: Material::METAL, passage: self.passage() });
        fixtures.add(flap, Role::Sensor);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if contact.is_sensor {
            playfield.hit(contact);
        }
    }
}

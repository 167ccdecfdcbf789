//! A stand-up target: a switch with a face, which stays where it is.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::graphics::Colour;
use crate::json::{Number, Point};
use crate::physics::{Contact, Material, Rect, Shape, Vec2, direction, vec2};

/// In px.
const THICKNESS: f64 = 8.0;
/// A softer hit than this, in px/s, does not close the switch.
const THRESHOLD: f64 = 60.0;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Standup {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    /// The way that it faces.
    #[serde(with = "Number::<-360, 360>")]
    pub angle: f64,
    #[serde(with = "Number::<8, 200>")]
    pub width: f64,
    pub colour: Option<Colour>,
}

impl Standup {
    pub fn rect(&self) -> Rect {
        Rect {
            centre: self.at,
            half_size: vec2(self.width, THICKNESS) / 2.0,
            axis: -direction(self.angle).perp(),
        }
    }
}

impl Device for Standup {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        self.angle = mirror.angle(self.angle);
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.solid(Shape::Rect(self.rect()), Material::PLASTIC);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if contact.speed * contact.normal.dot(direction(self.angle)) > THRESHOLD {
            playfield.hit(contact);
        }
    }
}

//! A rubber triangle with a kicker behind one side.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::json::{Number, Point};
use crate::physics::{ColliderId, Contact, Material, Segment, Shape, Vec2};

/// A softer hit than this, in px/s, does not close the switch.
const THRESHOLD: f64 = 90.0;
/// How much one kick differs from the next, as a share of it.
const SCATTER: f64 = 0.1;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Slingshot {
    /// The band that kicks runs from `from` to `to`.
    #[serde(with = "Point::<Vec2>")]
    pub from: Vec2,
    #[serde(with = "Point::<Vec2>")]
    pub to: Vec2,
    /// The third corner, behind the band.
    #[serde(with = "Point::<Vec2>")]
    pub back: Vec2,
    /// The speed that it adds in the middle of the band, in px/s.
    #[serde(with = "Number::<0, 5000>")]
    pub kick: f64,
    #[serde(skip)]
    band: ColliderId,
}

impl Slingshot {
    /// Of the posts with their rubber, in px.
    pub const RADIUS: f64 = 6.0;

    /// The way that the band faces.
    pub fn outwards(&self) -> Vec2 {
        let across = (self.to - self.from).perp().normalize_or_zero();
        if across.dot(self.back - self.from) > 0.0 { -across } else { across }
    }

    fn side(from: Vec2, to: Vec2) -> Segment {
        Segment { from, to, radius: Self::RADIUS }
    }
}

impl Device for Slingshot {
    fn mirror(&mut self, mirror: Mirror) {
        [self.from, self.to, self.back] =
            [self.from, self.to, self.back].map(|corner| mirror.point(corner));
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        self.band =
            fixtures.solid(Shape::Segment(Self::side(self.from, self.to)), Material::RUBBER);
        for end in [self.from, self.to] {
            fixtures.solid(Shape::Segment(Self::side(end, self.back)), Material::PLASTIC);
        }
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        let along = Self::side(self.from, self.to).fraction(contact.point);
        // Strongest in the middle, and nothing at the posts.
        let strength = 4.0 * along * (1.0 - along);
        if contact.collider == Some(self.band) && contact.speed > THRESHOLD && strength > 0.0 {
            let kick = self.kick * strength * (1.0 + playfield.scatter(SCATTER));
            playfield.world.kick(contact.ball, contact.normal * kick);
            playfield.hit(contact);
        }
    }
}

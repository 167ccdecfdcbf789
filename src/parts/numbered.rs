//! A numbered circle or polygon of Volley, or a pick-up. It throws balls off and reports them: the
//! referee deals it, counts it down and takes it away.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::digest::Digest;
use crate::json::{Number, Point, Within};
use crate::physics::{Circle, Contact, Material, Polygon, Role, Shape, Vec2};

const MATERIAL: Material = Material { restitution: 0.84, ..Material::ELASTIC };
/// A ball leaves it at this speed at least, in px/s, so that none comes to rest.
const LEAST_REBOUND: f64 = 300.0;
/// It leaves up to this much to one side, in px/s, so that a stream of balls spreads out.
const SCATTER: f64 = 22.0;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Numbered {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    /// To its corners.
    #[serde(with = "Number::<8, 200>")]
    pub radius: f64,
    /// Without this it is a circle.
    #[serde(default, with = "Within::<Option<u32>, 3, 8>")]
    pub sides: Option<u32>,
    /// The way that one of its sides faces.
    #[serde(default, with = "Number::<-360, 360>")]
    pub angle: f64,
    /// A ball goes through it, and the player gains as many balls as its number.
    #[serde(default)]
    pub pickup: bool,
    #[serde(skip)]
    pub number: u32,
    #[serde(skip)]
    pub is_burning: bool,
}

impl Numbered {
    pub fn polygon(&self, centre: Vec2) -> Option<Polygon> {
        Some(Polygon::new(centre, self.radius, self.sides?, self.angle))
    }
}

impl Device for Numbered {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        self.angle = mirror.angle(self.angle);
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        let circle = Shape::Circle(Circle { centre: self.at, radius: self.radius });
        if self.pickup {
            fixtures.add(circle, Role::Sensor);
        } else {
            let shape = self.polygon(self.at).map_or(circle, Shape::Polygon);
            let collider = fixtures.solid(shape, MATERIAL);
            fixtures.colliders[collider].feels_rolling = true;
        }
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if !self.pickup {
            let outwards = (LEAST_REBOUND - MATERIAL.restitution * contact.speed).max(0.0);
            let kick = Vec2::new(outwards, playfield.scatter(SCATTER));
            playfield.world.kick(contact.ball, contact.normal.rotate(kick));
        }
        playfield.hit(contact);
    }

    fn hash(&self, digest: &mut Digest) {
        digest.add(self.number);
        digest.add(self.is_burning);
    }
}

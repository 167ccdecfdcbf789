//! A peg or a brick of a run's field, or of a boss. It only reports touches: the run's referee deals
//! it, breaks it and grows it again.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Motion, Playfield};
use crate::graphics::Colour;
use crate::json::{Point, Within};
use crate::physics::{Circle, ColliderId, Contact, Material, Rect, Shape, Vec2, World};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Piece {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    /// Makes it a brick.
    #[serde(default, with = "Within::<Option<Vec2>, 8, 400>")]
    pub size: Option<Vec2>,
    pub colour: Option<Colour>,
    pub motion: Option<Motion>,
    #[serde(skip)]
    pub(crate) collider: ColliderId,
}

impl Piece {
    /// In px.
    pub const PEG_RADIUS: f64 = 11.0;
    pub const MATERIAL: Material = Material { restitution: 0.66, falloff: 0.0, friction: 0.0 };

    /// Where it is now.
    pub fn centre(&self) -> Vec2 {
        self.at + self.motion.map_or(Vec2::ZERO, |motion| motion.offset)
    }
}

impl Device for Piece {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        if let Some(motion) = &mut self.motion {
            motion.mirror(mirror);
        }
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        let centre = self.at;
        let shape = match self.size {
            Some(size) => Shape::Rect(Rect { centre, half_size: size / 2.0, axis: Vec2::X }),
            None => Shape::Circle(Circle { centre, radius: Self::PEG_RADIUS }),
        };
        self.collider = fixtures.solid(shape, Self::MATERIAL);
        fixtures.colliders[self.collider].feels_rolling = true;
        fixtures.set_motion(self.collider, self.motion.as_ref(), self.at);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        playfield.hit(contact);
    }

    fn drift(&mut self, world: &mut World) {
        if let Some(motion) = &mut self.motion {
            motion.drift(self.at, self.collider..self.collider + 1, world);
        }
    }
}

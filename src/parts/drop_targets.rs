//! A bank of targets that each sink when hit, and all stand up again once the last is down.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::digest::Digest;
use crate::event::EventKind;
use crate::graphics::Colour;
use crate::json::{Point, Whole};
use crate::physics::{ColliderId, Contact, Material, Rect, Shape, Vec2, vec2};

/// Of each target, in px.
const THICKNESS: f64 = 9.0;
/// Between neighbours, in px.
const GAP: f64 = 2.0;
/// From the last target's fall to the reset, in ms.
const RESET_MS: u32 = 1200;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct DropTargets {
    /// The targets stand in a row from `from` to `to`.
    #[serde(with = "Point::<Vec2>")]
    pub from: Vec2,
    #[serde(with = "Point::<Vec2>")]
    pub to: Vec2,
    #[serde(with = "Whole::<1, 16>")]
    pub count: u32,
    pub colour: Option<Colour>,
    #[serde(skip)]
    first_collider: ColliderId,
    /// A bit for each target that is down.
    #[serde(skip)]
    pub(crate) down: u32,
    #[serde(skip)]
    pub(crate) reset_in: u32,
}

impl DropTargets {
    pub fn target(&self, index: u32) -> Rect {
        let pitch = (self.to - self.from) / f64::from(self.count);
        Rect {
            centre: self.from + pitch * (f64::from(index) + 0.5),
            half_size: vec2((pitch.length() - GAP).max(1.0), THICKNESS) / 2.0,
            axis: pitch.normalize_or(Vec2::X),
        }
    }

    pub fn is_down(&self, index: u32) -> bool {
        self.down >> index & 1 == 1
    }

    fn are_all_down(&self) -> bool {
        self.down.count_ones() == self.count
    }

    fn centre(&self) -> Vec2 {
        self.from.midpoint(self.to)
    }
}

impl Device for DropTargets {
    fn mirror(&mut self, mirror: Mirror) {
        (self.from, self.to) = (mirror.point(self.to), mirror.point(self.from));
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        self.first_collider = fixtures.colliders.len();
        for index in 0..self.count {
            fixtures.solid(Shape::Rect(self.target(index)), Material::PLASTIC);
        }
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        let Some(collider) = contact.collider else { return };
        let index = (collider - self.first_collider) as u32;
        if self.is_down(index) {
            return;
        }
        self.down |= 1 << index;
        playfield.world.set_enabled(collider, false);
        playfield.hit(contact);
        if self.are_all_down() {
            self.reset_in = RESET_MS;
            playfield.raise(EventKind::BankDown, self.centre(), Some(contact.ball));
        }
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        if !self.are_all_down() {
            return false;
        }
        self.reset_in = self.reset_in.saturating_sub(1);
        // The bank waits for a ball that is over it, or a target would rise through the ball.
        let colliders = self.first_collider..self.first_collider + self.count as usize;
        if self.reset_in > 0
            || !colliders.clone().all(|collider| playfield.world.is_clear(collider))
        {
            return true;
        }
        for collider in colliders {
            playfield.world.set_enabled(collider, true);
        }
        self.down = 0;
        playfield.raise(EventKind::BankReset, self.centre(), None);
        false
    }

    fn hash(&self, digest: &mut Digest) {
        digest.add(self.down);
        digest.add(self.reset_in);
    }
}

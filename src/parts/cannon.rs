//! A cannon. It catches a ball and swings to and fro, until the player fires it with a flipper button.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::digest::Digest;
use crate::event::EventKind;
use crate::json::{Number, Point};
use crate::physics::{BallId, Circle, Contact, Role, Shape, Vec2, direction};

/// It cannot be fired until it has had a ball this long, in ms.
const LOADING_MS: u32 = 700;
/// From one end of its swing to the other, in ms.
const SWING_MS: u32 = 1800;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Cannon {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    /// The way that it points at rest.
    #[serde(with = "Number::<-360, 360>")]
    pub angle: f64,
    /// How far it swings from there, clockwise.
    #[serde(with = "Number::<-180, 180>")]
    swing: f64,
    /// The speed of the shot, in px/s.
    #[serde(with = "Number::<1, 5000>")]
    kick: f64,
    /// The ball, and for how many ms it has been there.
    #[serde(skip)]
    pub(crate) loaded: Option<(BallId, u32)>,
    /// How many flippers were held up in the last step.
    #[serde(skip)]
    pub(crate) held_flippers: usize,
}

impl Cannon {
    /// Of its breech, in px.
    pub const RADIUS: f64 = 18.0;
    /// It fires itself after this long, in ms.
    const FUSE_MS: u32 = 8000;

    /// Until it fires itself, if it has a ball.
    pub fn left_ms(&self) -> Option<u32> {
        self.loaded.map(|(_, age_ms)| Self::FUSE_MS.saturating_sub(age_ms))
    }

    pub fn is_ready(&self) -> bool {
        self.loaded.is_some_and(|(_, age_ms)| age_ms >= LOADING_MS)
    }

    /// The way that it will point in `ms`, if it is not fired.
    pub fn aim_in(&self, ms: u32) -> Vec2 {
        let age_ms = self.loaded.map_or(0, |(_, age_ms)| age_ms.saturating_add(ms));
        let phase = age_ms.saturating_sub(LOADING_MS) % (2 * SWING_MS);
        let share = f64::from(phase.min(2 * SWING_MS - phase)) / f64::from(SWING_MS);
        direction(self.angle + self.swing * share)
    }
}

impl Device for Cannon {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        self.angle = mirror.angle(self.angle);
        self.swing = -self.swing;
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.add(Shape::Circle(Circle { centre: self.at, radius: Self::RADIUS }), Role::Sensor);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if self.loaded.is_none() {
            self.loaded = Some((contact.ball, 0));
            playfield.world.balls.hold(contact.ball, self.at);
            playfield.raise(EventKind::Hit { speed: contact.speed }, self.at, Some(contact.ball));
        }
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        let Some((ball, age_ms)) = self.loaded else { return false };
        let held = playfield.world.flippers().iter().filter(|flipper| flipper.pressed).count();
        let is_pressed = held > std::mem::replace(&mut self.held_flippers, held);
        if (is_pressed && self.is_ready()) || age_ms >= Self::FUSE_MS {
            playfield.world.release(ball, self.aim_in(0) * self.kick);
            playfield.raise(EventKind::Eject, self.at, Some(ball));
            self.loaded = None;
        } else {
            self.loaded = Some((ball, age_ms + 1));
        }
        self.loaded.is_some()
    }

    fn hash(&self, digest: &mut Digest) {
        digest.add_option(self.left_ms());
    }
}

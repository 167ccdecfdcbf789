//! A ramp: a mouth between two posts, and a track. Its switch is at the crest, which is where the
//! path is furthest up the table.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, LevelNumber, Mirror, Playfield, Track};
use crate::event::EventKind;
use crate::graphics::{Colour, Path};
use crate::json::Number;
use crate::physics::{Circle, Contact, Level, Material, Shape, Vec2, heading};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Ramp {
    /// From the mouth to where the ball drops off.
    pub path: Path,
    /// Of the mouth.
    #[serde(with = "Number::<20, 200>")]
    pub width: f64,
    /// The share of the way along at which plastic gives way to wire.
    #[serde(default, with = "Number::<0, 1>")]
    wire_from: f64,
    pub colour: Option<Colour>,
    /// The level that the ball drops onto.
    #[serde(default, with = "LevelNumber")]
    to_level: Level,
    #[serde(skip)]
    pub track: Track,
}

impl Ramp {
    /// Of the post at each side of the mouth, in px.
    pub const POST_RADIUS: f64 = 4.0;

    pub fn posts(&self) -> [Vec2; 2] {
        let (mouth, way) = self.track.stations[0];
        [-0.5, 0.5].map(|side| mouth + way.perp() * (side * self.width))
    }
}

impl Device for Ramp {
    fn mirror(&mut self, mirror: Mirror) {
        self.path = mirror.path(&self.path);
    }

    fn check(&self) -> Result<(), &'static str> {
        match Track::first_way(&self.path) {
            Some(way) if way.y < 0.0 => Ok(()),
            _ => Err("expected a path that starts up the table"),
        }
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        self.track = Track::along(&self.path, fixtures.level, self.to_level);
        let Track { stations, spacing, crest, wire_from, .. } = &mut self.track;
        let top = stations.iter().position(|(_, way)| way.y >= 0.0).unwrap_or(stations.len() - 1);
        *crest = *spacing * top.max(1) as f64;
        *wire_from = self.wire_from;

        fixtures.tripwire(stations[0].0, heading(stations[0].1), self.width);
        for centre in self.posts() {
            fixtures.solid(
                Shape::Circle(Circle { centre, radius: Self::POST_RADIUS }),
                Material::METAL,
            );
        }
    }

    /// A ball that comes to a full ramp rolls on beneath it.
    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        let (mouth, way) = self.track.stations[0];
        let speed = contact.speed * contact.normal.dot(way);
        if contact.is_sensor
            && speed > 0.0
            && self.track.board(contact.ball, contact.point, speed, playfield)
        {
            playfield.raise(EventKind::Climb { speed }, mouth, Some(contact.ball));
        }
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        self.track.step(playfield)
    }
}

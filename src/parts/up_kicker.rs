//! A hole that keeps a ball for a moment, and then kicks it up onto a wire track.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, LevelNumber, Mirror, Playfield, Saucer, Track};
use crate::digest::Digest;
use crate::event::EventKind;
use crate::graphics::Path;
use crate::json::Number;
use crate::physics::{Contact, Level};

/// In px/s.
const KICK: f64 = 800.0;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct UpKicker {
    /// From the hole to where the ball drops off.
    path: Path,
    /// Of the hole.
    #[serde(with = "Number::<4, 100>")]
    radius: f64,
    /// The level that the ball drops onto.
    #[serde(default, with = "LevelNumber")]
    to_level: Level,
    #[serde(skip)]
    pub hole: Saucer,
    #[serde(skip)]
    pub track: Track,
}

impl Device for UpKicker {
    fn mirror(&mut self, mirror: Mirror) {
        self.path = mirror.path(&self.path);
    }

    fn check(&self) -> Result<(), &'static str> {
        Track::first_way(&self.path).map(drop).ok_or("expected a path that has a length")
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        self.track = Track::along(&self.path, fixtures.level, self.to_level);
        self.hole = Saucer::new(self.track.stations[0].0, self.radius, -90.0, KICK);
        self.hole.fit(fixtures);
    }

    /// It may be a playfield's only way out, so a ball that finds it taken is kicked at once.
    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if self.hole.held.is_none() {
            self.hole.touch(contact, playfield);
        } else if self.track.board(contact.ball, contact.point, KICK, playfield) {
            playfield.hit(contact);
        }
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        if let Some((ball, 0)) = self.hole.held
            && self.track.board(ball, self.hole.at, KICK, playfield)
        {
            self.hole.take_ball();
            playfield.raise(EventKind::Eject, self.hole.at, Some(ball));
        }
        self.hole.step(playfield) | self.track.step(playfield)
    }

    fn keep_ball(&mut self) {
        self.hole.keep_ball();
    }

    fn hash(&self, digest: &mut Digest) {
        self.hole.hash(digest);
    }
}

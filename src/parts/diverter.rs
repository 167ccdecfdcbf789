//! A ramp that forks. While it is lit, a flap sends balls down its branch.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, LevelNumber, Mirror, Playfield, Ramp, Track};
use crate::digest::Digest;
use crate::event::EventKind;
use crate::graphics::Path;
use crate::physics::{Contact, Level, STEP};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Diverter {
    pub ramp: Ramp,
    /// From a point on the ramp's path to where the ball drops off.
    branch: Path,
    /// The level that the branch drops the ball onto.
    #[serde(default, with = "LevelNumber")]
    to_level: Level,
    /// Whether it is, at the start of a game.
    #[serde(default)]
    pub lit: bool,
    /// The flap changes over after each ball.
    #[serde(default)]
    alternates: bool,
    #[serde(skip)]
    pub track: Track,
}

impl Device for Diverter {
    fn mirror(&mut self, mirror: Mirror) {
        self.ramp.mirror(mirror);
        self.branch = mirror.path(&self.branch);
    }

    fn check(&self) -> Result<(), &'static str> {
        Track::first_way(&self.branch).ok_or("expected a `branch` that has a length")?;
        self.ramp.check()
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        self.ramp.fit(fixtures);
        self.track = Track::along(&self.branch, fixtures.level, self.to_level);
        let main = &self.ramp.track;
        let gap = |&index: &usize| main.stations[index].0.distance(self.track.stations[0].0) as u32;
        let fork = (1..main.stations.len() - 1).min_by_key(gap).unwrap_or(1);
        self.track.lead_in = main.spacing * fork as f64;
        // The shot may put the diverter out, so it must not count until the ball is past the flap.
        self.ramp.track.switch_offset = (self.track.lead_in + main.spacing - main.crest).max(0.0);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        self.ramp.touch(contact, playfield);
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        let is_on_ramp = self.ramp.step(playfield);
        let (fork, place) = (self.track.lead_in, self.track.stations[0].0);
        for seat in self.ramp.track.riders.iter_mut() {
            let Some(rider) = *seat else { continue };
            if !(rider.distance - rider.speed * STEP..rider.distance).contains(&fork) {
                continue;
            }
            if self.lit && self.track.board(rider.ball, place, rider.speed, playfield) {
                *seat = None;
                playfield.raise(EventKind::Divert, place, Some(rider.ball));
                playfield.raise(EventKind::Hit { speed: rider.speed }, place, Some(rider.ball));
            }
            self.lit ^= self.alternates;
        }
        self.track.step(playfield) || is_on_ramp
    }

    fn hash(&self, digest: &mut Digest) {
        digest.add(self.lit);
    }
}

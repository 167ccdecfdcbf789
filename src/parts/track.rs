//! The rails of a ramp, a diverter's branch or an up-kicker, above the playfield.
//!
//! A ball on them has only a distance along and a speed. It climbs to the crest, or it runs out of
//! speed and rolls back.

use super::Playfield;
use crate::event::EventKind;
use crate::graphics::Path;
use crate::physics::{BallId, Level, STEP, Vec2};

/// The path is followed through this many evenly spaced stations.
const STATIONS: u32 = 160;
/// What the climb to the crest takes from a ball, on top of gravity, in px/s².
const CLIMB: f64 = 250.0;
/// The share of its speed that a ball loses each second: before the crest, and after it.
const DRAG_CLIMBING: f64 = 0.2;
const DRAG_DESCENDING: f64 = 1.5;
/// Past the crest a ball never goes slower than this, and it drops off the end at the second, in px/s.
const SLOWEST: f64 = 220.0;
const EXIT_SPEED: f64 = 160.0;
/// The share of its distance from the middle that a ball keeps in each step.
const CENTRING: f64 = 0.96;

#[derive(Clone, Debug, Default)]
pub struct Track {
    /// Each station, and the unit vector onwards from it.
    pub stations: Vec<(Vec2, Vec2)>,
    /// From one station to the next.
    pub spacing: f64,
    /// How far along the climb ends. With none, a ball never rolls back.
    pub(super) crest: f64,
    /// How far past the crest the part's switch is.
    pub(super) switch_offset: f64,
    /// How far a ball has already come on other rails, as it starts on these.
    pub lead_in: f64,
    /// The share of the way along at which plastic gives way to wire.
    pub wire_from: f64,
    pub from_level: Level,
    pub to_level: Level,
    pub(crate) riders: Box<[Option<Rider>; Track::MAX_RIDERS]>,
}

/// A ball on a track.
#[derive(Clone, Copy, Debug)]
pub struct Rider {
    pub ball: BallId,
    pub distance: f64,
    pub speed: f64,
    /// From the middle of the track.
    pub aside: Vec2,
}

impl Track {
    pub const MAX_RIDERS: usize = 32;

    /// The way that a path starts, if it has any length.
    pub(super) fn first_way(path: &Path) -> Option<Vec2> {
        path.stations(STATIONS).first().map(|&(_, way)| way)
    }

    /// The path must have a [`Self::first_way`].
    pub(super) fn along(path: &Path, from_level: Level, to_level: Level) -> Self {
        let mut stations = path.stations(STATIONS);
        let spacing = stations[0].0.distance(stations[1].0).max(f64::EPSILON);
        for index in 0..stations.len() {
            let (place, way) = stations[index];
            let onwards = stations.get(index + 1).map_or(way, |(next, _)| *next - place);
            stations[index].1 = onwards.normalize_or(way.normalize());
        }
        Self { stations, spacing, from_level, to_level, ..Self::default() }
    }

    pub fn length(&self) -> f64 {
        self.spacing * (self.stations.len() - 1) as f64
    }

    /// The place at a distance along, and the way onwards.
    fn locate(&self, distance: f64) -> (Vec2, Vec2) {
        let index = ((distance / self.spacing) as usize).min(self.stations.len() - 1);
        let (station, way) = self.stations[index];
        (station + way * (distance - self.spacing * index as f64), way)
    }

    /// Takes a ball on at the start from `place`, unless the track is full.
    pub(super) fn board(
        &mut self,
        ball: BallId,
        place: Vec2,
        speed: f64,
        playfield: &mut Playfield,
    ) -> bool {
        let Some(seat) = self.riders.iter_mut().find(|seat| seat.is_none()) else { return false };
        let (start, way) = self.stations[0];
        *seat = Some(Rider { ball, distance: 0.0, speed, aside: place - start });
        playfield.world.balls.lift(ball, place, way * speed);
        true
    }

    /// Returns whether any ball is still on it.
    pub(super) fn step(&mut self, playfield: &mut Playfield) -> bool {
        for seat in 0..Self::MAX_RIDERS {
            if let Some(rider) = self.riders[seat] {
                self.riders[seat] = self.carry(rider, playfield);
            }
        }
        self.riders.iter().any(Option::is_some)
    }

    /// Returns the rider, unless it has left by either end.
    fn carry(&self, mut rider: Rider, playfield: &mut Playfield) -> Option<Rider> {
        let gravity = playfield.world.settings().gravity;
        let top_speed = playfield.world.settings().max_ball_speed;
        let was_climbing = rider.distance < self.crest;
        let switch = self.crest + self.switch_offset;
        let was_short_of_switch = rider.distance < switch;
        let pull = gravity * self.locate(rider.distance).1.y;
        rider.speed = if was_climbing {
            rider.speed + (pull - CLIMB - DRAG_CLIMBING * rider.speed) * STEP
        } else {
            (rider.speed + (pull - DRAG_DESCENDING * rider.speed) * STEP).max(SLOWEST)
        }
        .clamp(-top_speed, top_speed);
        rider.distance += rider.speed * STEP;
        rider.aside *= CENTRING;

        let (place, way) = self.locate(rider.distance);
        playfield.world.balls.lift(rider.ball, place + rider.aside, way * rider.speed);
        if was_short_of_switch && rider.distance >= switch {
            playfield.raise(EventKind::Hit { speed: rider.speed }, place, Some(rider.ball));
        }
        if rider.distance >= self.length() {
            playfield.world.balls.set_level(rider.ball, self.to_level);
            playfield.world.release(rider.ball, way * EXIT_SPEED);
        } else if rider.distance < 0.0 {
            playfield.world.release(rider.ball, way * rider.speed);
        } else {
            return Some(rider);
        }
        None
    }
}

//! A ramp or a wire track, above the playfield.
//!
//! A ball on it is on rails: it has only a distance along the path and a speed. It climbs to the
//! crest, which is where the path is furthest up the table, or it runs out of speed and rolls back.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::event::EventKind;
use crate::graphics::{Colour, Path};
use crate::json::Number;
use crate::physics::{BallId, Circle, Contact, Material, STEP, Shape, Vec2, heading};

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
    pub wire_from: f64,
    pub colour: Option<Colour>,
    /// Each station, and the unit vector onwards from it.
    #[serde(skip)]
    pub stations: Vec<(Vec2, Vec2)>,
    /// From one station to the next.
    #[serde(skip)]
    pub spacing: f64,
    #[serde(skip)]
    crest: f64,
    #[serde(skip)]
    pub(crate) riders: Box<[Option<Rider>; Ramp::MAX_RIDERS]>,
}

/// A ball on a ramp.
#[derive(Clone, Copy, Debug)]
pub struct Rider {
    pub ball: BallId,
    pub distance: f64,
    pub speed: f64,
    /// From the middle of the track.
    pub aside: Vec2,
}

impl Ramp {
    /// A ball that comes to a full ramp rolls on beneath it.
    pub const MAX_RIDERS: usize = 32;
    /// Of the post at each side of the mouth, in px.
    pub const POST_RADIUS: f64 = 4.0;

    pub fn posts(&self) -> [Vec2; 2] {
        let (mouth, way) = self.stations[0];
        [-0.5, 0.5].map(|side| mouth + way.perp() * (side * self.width))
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

    /// Returns the rider, unless it has left by either end.
    fn carry(&self, mut rider: Rider, playfield: &mut Playfield) -> Option<Rider> {
        let gravity = playfield.world.settings().gravity;
        let top_speed = playfield.world.settings().max_ball_speed;
        let was_climbing = rider.distance < self.crest;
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
        if was_climbing && rider.distance >= self.crest {
            playfield.raise(EventKind::Hit { speed: rider.speed }, place, Some(rider.ball));
        }
        let is_at_end = rider.distance >= self.length();
        if is_at_end || rider.distance < 0.0 {
            playfield
                .world
                .release(rider.ball, way * if is_at_end { EXIT_SPEED } else { rider.speed });
            return None;
        }
        Some(rider)
    }
}

impl Device for Ramp {
    fn mirror(&mut self, mirror: Mirror) {
        self.path = mirror.path(&self.path);
    }

    fn check(&self) -> Result<(), &'static str> {
        match self.path.stations(STATIONS).first() {
            Some((_, way)) if way.y < 0.0 => Ok(()),
            _ => Err("expected a path that starts up the table"),
        }
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        self.stations = self.path.stations(STATIONS);
        self.spacing = self.stations[0].0.distance(self.stations[1].0).max(f64::EPSILON);
        for index in 0..self.stations.len() {
            let (place, way) = self.stations[index];
            self.stations[index].1 = self
                .stations
                .get(index + 1)
                .map_or(way, |(next, _)| *next - place)
                .normalize_or(way.normalize());
        }
        let top = self
            .stations
            .iter()
            .position(|(_, way)| way.y >= 0.0)
            .unwrap_or(self.stations.len() - 1);
        self.crest = self.spacing * top.max(1) as f64;

        fixtures.tripwire(self.stations[0].0, heading(self.stations[0].1), self.width);
        for centre in self.posts() {
            fixtures.solid(
                Shape::Circle(Circle { centre, radius: Self::POST_RADIUS }),
                Material::METAL,
            );
        }
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        let (mouth, way) = self.stations[0];
        let speed = contact.speed * contact.normal.dot(way);
        if !contact.is_sensor || speed <= 0.0 {
            return;
        }
        if let Some(seat) = self.riders.iter_mut().find(|seat| seat.is_none()) {
            let ball = contact.ball;
            *seat = Some(Rider { ball, distance: 0.0, speed, aside: contact.point - mouth });
            playfield.world.balls.lift(ball, contact.point, way * speed);
            playfield.raise(EventKind::Climb { speed }, mouth, Some(ball));
        }
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        for seat in 0..Self::MAX_RIDERS {
            if let Some(rider) = self.riders[seat] {
                self.riders[seat] = self.carry(rider, playfield);
            }
        }
        self.riders.iter().any(Option::is_some)
    }
}

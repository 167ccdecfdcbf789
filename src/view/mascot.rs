//! A brand's mascot, which stands by the table and reacts to the game.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::pictures::Image;
use super::{Brush, Layout, Moment};
use crate::event::{Event, EventKind};
use crate::game::Game;
use crate::graphics::Picture;
use crate::json::{self, Point, Value};
use crate::physics::{Vec2, direction, vec2};
use crate::table::Table;

/// Without a size of its own it fits this box, this far in from the table's bottom left corner.
const ROOM: Vec2 = vec2(130.0, 130.0);
const INSET: Vec2 = vec2(72.0, -72.0);
const HOP_MS: f64 = 420.0;

/// A picture for each mood. One that is left out is `idle`, which still hops or slumps.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mascot {
    idle: Picture,
    hit: Option<Picture>,
    cheer: Option<Picture>,
    sad: Option<Picture>,
    /// A point of the table.
    #[serde(default, with = "Point::<Option<Vec2>>")]
    at: Option<Vec2>,
}

/// In rising order: none cuts short a later one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mood {
    #[default]
    Idle,
    Hit,
    Sad,
    Cheer,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Reaction {
    pub mood: Mood,
    age_ms: f64,
    /// The game is over, so the mood stays.
    is_final: bool,
}

impl Reaction {
    pub fn advance(&mut self, dt_ms: f64) {
        self.age_ms += dt_ms;
        let length_ms = match self.mood {
            Mood::Idle => f64::INFINITY,
            Mood::Hit => HOP_MS,
            Mood::Sad | Mood::Cheer => 4.0 * HOP_MS,
        };
        if self.age_ms > length_ms && !self.is_final {
            *self = Self::default();
        }
    }

    fn feel(&mut self, mood: Mood) {
        if mood > self.mood {
            self.mood = mood;
            self.age_ms = 0.0;
        }
    }

    pub fn on_event(&mut self, event: &Event, game: &Game) {
        match event.kind {
            EventKind::Score { .. } if !self.is_final => self.feel(Mood::Hit),
            // In a game of shots, a ball's end is no loss.
            EventKind::BallEnd if game.pegs().is_none() && game.volley().is_none() => {
                self.feel(Mood::Sad)
            }
            EventKind::BallSaved => self.feel(Mood::Cheer),
            EventKind::Continue => *self = Self::default(),
            EventKind::GameOver { won } => {
                let mood = if won { Mood::Cheer } else { Mood::Sad };
                *self = Self { mood, age_ms: 0.0, is_final: true };
            }
            _ => {}
        }
    }

    pub fn on_moment(&mut self, moment: Moment) {
        match moment {
            Moment::Tilt | Moment::Failure => self.feel(Mood::Sad),
            Moment::LastSeconds | Moment::NearLastPeg | Moment::Boss => {}
            _ => self.feel(Mood::Cheer),
        }
    }
}

impl Mascot {
    /// Reads a picture for each mood, or one for all.
    pub fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Self>, D::Error> {
        let json = Value::deserialize(deserializer)?;
        let is_one_picture =
            json.is_string() || !json["name"].is_null() || !json["frames"].is_null();
        let json = if is_one_picture { serde_json::json!({ "idle": json }) } else { json };
        json::read(&json).map_err(D::Error::custom)
    }

    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        [&self.idle].into_iter().chain([&self.hit, &self.cheer, &self.sad].into_iter().flatten())
    }

    /// Where it stands on the screen, and its scale there.
    pub fn place(&self, table: &Table, layout: &Layout) -> (Vec2, f64) {
        let camera = layout.camera(table);
        (camera.to_screen(self.at.unwrap_or(vec2(0.0, table.size.y) + INSET)), camera.zoom())
    }

    /// About the origin.
    pub fn paint(&self, brush: Brush, reaction: Reaction) {
        let Reaction { mood, age_ms, .. } = reaction;
        let own = match mood {
            Mood::Idle => &None,
            Mood::Hit => &self.hit,
            Mood::Sad => &self.sad,
            Mood::Cheer => &self.cheer,
        };
        let brush = brush.at_time(age_ms as u32);
        let Some(image) = Image::of(brush, own.as_ref().unwrap_or(&self.idle)) else { return };
        let hops = age_ms / HOP_MS;
        let rise = if hops < 4.0 { direction(180.0 * hops.fract()).y } else { 0.0 };
        let brush = match mood {
            _ if brush.style().reduced_motion => brush,
            Mood::Idle => brush,
            Mood::Hit => brush.at(vec2(0.0, -8.0 * rise)),
            Mood::Cheer => brush.at(vec2(0.0, -26.0 * rise)),
            Mood::Sad => brush.at(vec2(0.0, 6.0)).turned(-9.0 * hops.min(1.0)),
        };
        image.paint(brush, image.size_within(ROOM));
    }
}

//! The plunger, which holds a ball and fires it straight up the table.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{BallSource, Device, Fixtures, Mirror, Playfield};
use crate::event::EventKind;
use crate::json::Point;
use crate::physics::{BallId, Contact, UP, Vec2};

/// A ball that rolls back is caught by a line this wide, in px, just below its place.
const CATCH_WIDTH: f64 = 48.0;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Plunger {
    /// The centre of a waiting ball.
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    #[serde(skip)]
    pub(crate) ball: Option<BallId>,
}

impl BallSource for Plunger {
    fn place(&self) -> Vec2 {
        self.at
    }

    fn serve(&mut self, playfield: &mut Playfield) {
        playfield.hold_new_ball(&mut self.ball, self.at);
    }

    fn fire(&mut self, speed: f64, playfield: &mut Playfield) {
        playfield.launch(&mut self.ball, UP * speed);
    }
}

impl Device for Plunger {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.tripwire(self.at - UP, 90.0, CATCH_WIDTH);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if self.ball.is_none() && contact.normal.y > 0.0 {
            self.ball = Some(contact.ball);
            self.serve(playfield);
            playfield.raise(EventKind::Return, self.at, self.ball);
        }
    }
}

//! A night's field: where its pegs and bricks stand, and where more can grow.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::error::Error;
use crate::json::Within;
use crate::parts::Mirror;
use crate::physics::Vec2;
use crate::table::layouts::{Along, Grid};
use crate::table::limits::check_limit;

const MAX_VARIATIONS: usize = 16;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Pattern {
    #[serde(default)]
    pub name: String,
    layouts: Vec<Layout>,
    /// The seed adds one of these.
    #[serde(default)]
    variations: Vec<Vec<Layout>>,
    /// Every place of each variation.
    #[serde(skip)]
    pub fields: Vec<Vec<(Plant, Vec2)>>,
}

/// Its letters are `o` for a peg, `b` for a brick, `B` for a tough one, and `,` for an empty bed.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Layout {
    grid: Option<Grid>,
    along: Option<Along>,
    /// An x to repeat it about.
    #[serde(default, with = "Within::<Option<f64>, 0, 4096>")]
    mirror: Option<f64>,
}

/// What belongs at a place of the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plant {
    Peg,
    Brick,
    ToughBrick,
    /// Nothing, until a sprout is sown there.
    Bed,
}

impl Plant {
    pub fn is_brick(self) -> bool {
        matches!(self, Self::Brick | Self::ToughBrick)
    }
}

impl Layout {
    fn add_to(&self, field: &mut Vec<(Plant, Vec2)>, room: usize) -> Result<(), Error> {
        let count =
            self.grid.as_ref().map_or(0, Grid::count) + self.along.as_ref().map_or(0, Along::count);
        check_limit(field.len() + count, 2 * room, "places")?;
        let places = self.grid.iter().flat_map(Grid::places);
        for place in places.chain(self.along.iter().flat_map(Along::places)) {
            let plant = match place.letter {
                'o' => Plant::Peg,
                'b' => Plant::Brick,
                'B' => Plant::ToughBrick,
                ',' => Plant::Bed,
                other => {
                    return Err(Error::new(format!("expected one of `obB,.`, found `{other}`")));
                }
            };
            field.push((plant, place.at));
            field.extend(self.mirror.map(|x| (plant, Mirror(x).point(place.at))));
        }
        Ok(())
    }
}

impl Pattern {
    /// Works out its fields, which must be within the table's spare pegs and bricks.
    pub(super) fn lay_out(&mut self, (pegs, bricks): (usize, usize)) -> Result<(), Error> {
        check_limit(self.variations.len(), MAX_VARIATIONS, "variations")?;
        for index in 0..self.variations.len().max(1) {
            let mut field = Vec::new();
            for layout in
                self.layouts.iter().chain(self.variations.get(index).into_iter().flatten())
            {
                layout.add_to(&mut field, pegs + bricks)?;
            }
            let brick_count = field.iter().filter(|(plant, _)| plant.is_brick()).count();
            check_limit(brick_count, bricks, "spare bricks")?;
            check_limit(field.len() - brick_count, pegs, "spare pegs")?;
            self.fields.push(field);
        }
        Ok(())
    }
}

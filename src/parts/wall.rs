//! A wall or a guide that follows a path.

use serde::Deserialize;

use super::{Device, Fixtures, MaterialName, Mirror};
use crate::format::{Paint, Path, within};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wall {
    pub path: Path,
    #[serde(deserialize_with = "within::<0, 200, _>")]
    pub width: f64,
    #[serde(default)]
    pub material: MaterialName,
    /// Makes the inside of the path a raised plastic.
    pub fill: Option<Paint>,
}

impl Device for Wall {
    fn mirror(&mut self, mirror: Mirror) {
        self.path = mirror.path(&self.path);
        if let Some(Paint::Gradient(gradient)) = &mut self.fill {
            (gradient.from, gradient.to) = (mirror.point(gradient.from), mirror.point(gradient.to));
        }
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        self.path.for_each_piece(self.width / 2.0, &mut |piece| {
            fixtures.solid(piece, self.material.material());
        });
    }
}

//! A wall or a guide that follows a path.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, MaterialName, Mirror};
use crate::graphics::{Paint, Path};
use crate::json::Number;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Wall {
    pub path: Path,
    #[serde(with = "Number::<0, 200>")]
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
            gradient.from = mirror.point(gradient.from);
            gradient.to = mirror.point(gradient.to);
        }
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        for piece in self.path.pieces(self.width / 2.0, Fixtures::MAX_COLLIDERS) {
            fixtures.solid(piece, self.material.material());
        }
    }
}

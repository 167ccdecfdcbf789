//! A wall or a guide that follows a path.

use super::{Device, Fixtures, MaterialName, Mirror};
use crate::data::{Read, State};
use crate::format::{Paint, Path};

#[derive(Clone, Debug, Read)]
pub struct Wall {
    pub path: Path,
    #[key(0..=200)]
    pub width: f64,
    #[key(default)]
    pub material: MaterialName,
    /// Makes the inside of the path a raised plastic.
    pub fill: Option<Paint>,
}

impl State for Wall {}

impl Device for Wall {
    fn mirror(&mut self, mirror: Mirror) {
        self.path = mirror.path(&self.path);
        if let Some(Paint::Gradient(gradient)) = &mut self.fill {
            (gradient.from, gradient.to) = (mirror.point(gradient.from), mirror.point(gradient.to));
        }
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        for piece in self.path.pieces(self.width / 2.0, Fixtures::MOST_COLLIDERS) {
            fixtures.solid(piece, self.material.material());
        }
    }
}

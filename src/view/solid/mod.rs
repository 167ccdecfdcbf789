//! The 3D view: a table and a game go in, and lists of triangles come out. `wasm/webgl` draws them.
//!
//! The camera does not move, so whatever stands still is a [`StillModel`] that is drawn once. Each
//! frame is a copy of that picture with a [`RenderList`] over it.

mod atlas;
mod cabinet;
mod decals;
mod frame;
mod mesh;
mod models;
mod shapes;
mod stage;
mod still;

pub use atlas::Atlas;
pub use frame::build_frame;
pub use mesh::{Material, Mesh, Vertex};
pub use shapes::level;
pub use stage::{RenderList, Stage};
pub use still::{Sheet, StillModel};

/// Heights above the playfield, in px, of a table with a ball of the usual size.
pub const RAIL_HEIGHT: f64 = 21.0;
pub const PLASTIC_HEIGHT: f64 = 28.0;

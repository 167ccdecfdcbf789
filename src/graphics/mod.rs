//! Value types used in table files: paths, colours, paints and pictures.

mod paint;
mod path;
mod path_data;
mod picture;
mod pieces;
mod polylines;
mod stations;

pub use paint::{Colour, Gradient, Paint};
pub use path::{Path, Verb, box_corners};
pub use picture::Picture;
pub use polylines::Polyline;

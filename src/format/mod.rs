//! The words that tables are drawn in: paths, paints and pictures.

mod paint;
mod path;
mod path_data;
mod path_text;
mod picture;
mod pieces;
mod stations;

pub use paint::{Colour, Gradient, Paint};
pub use path::{Path, Verb};
pub use picture::Picture;

//! The words that every file is written in: JSON, numbers in a range, paths and paints.

mod fault;
mod json;
mod number;
mod paint;
mod path;
mod path_data;
mod pieces;
mod reader;
mod stations;

pub use fault::Fault;
pub use json::{MAX_BYTES, decode, parse};
pub use number::{Size, angle, point, points, whole, within};
pub use paint::{Colour, Gradient, Paint};
pub use path::{Path, Verb};
pub use reader::read;

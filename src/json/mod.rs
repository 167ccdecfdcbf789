//! Reading JSON that people write: bytes to text, text to a [`Value`], and a value to a serde type.
//!
//! Every error names its place and what was expected there.

mod decimal;
mod limit;
mod parse;
mod range;
mod read;
mod suggest;
mod text;

pub use decimal::round_to_15_digits;
pub use limit::Limit;
pub use parse::{parse, tidy_numbers};
pub use range::{FARTHEST, Number, Point, Points, Whole, Within};
pub use read::{check_format, expect_object, mismatch, read, read_except, select, try_read};
pub use serde_json::{Map, Value};
pub use suggest::{nearest, unknown};
pub use text::decode;

pub type Object = Map<String, Value>;

//! Values to text and back. It knows nothing of pinball.
//!
//! - [`Read`] takes a value from JSON that a person may have written, and [`Describe`] says what it
//!   accepts as a JSON Schema. [`Write`] goes the other way.
//! - [`State`] is whatever changes in a game, as exact numbers: for saving it, and for its hash.
//!
//! This is serde's job. But serde, with the standard library's reading and printing of floats,
//! came to a third of the players' download. Here the derives write tables that one reader follows.

mod decimal;
mod digest;
mod encoding;
mod fault;
mod json;
mod pack;
mod parser;
mod read;
mod schema;
mod state;
mod suggest;
mod write;

pub use danzhu_derive::{Read, State, Write};
pub use decimal::{Decimal, scan_decimal};
pub use digest::Digest;
pub use encoding::decode;
pub use fault::Fault;
pub use json::Json;
pub use pack::{Sink, Source, pack, unpack};
pub use parser::{Limit, parse};
pub use read::{
    FARTHEST, Key, Keys, Read, Rule, Strangers, Variants, check_format, read, read_keys,
    read_variant, read_with,
};
pub use schema::{Describe, Schema};
pub use state::State;
pub use suggest::{nearest, unknown};
pub use write::{Write, write_keys, write_name};

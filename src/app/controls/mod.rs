//! Fingers and keys to a game's inputs.

pub mod bindings;
pub mod holds;
pub mod keyboard;
pub mod touch;

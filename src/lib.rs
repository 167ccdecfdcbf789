//! Danzhu's engine: it simulates, scores and draws. See docs/architecture.md for a tour.
//!
//! Each module uses only those declared before it. They are `pub` for the command and the tests.
//! The supported interface is the npm package and the `danzhu` command, and not these modules.

#![doc(hidden)]

pub use danzhu_physics as physics;

pub mod error;

pub mod json;

pub mod digest;

pub mod graphics;

pub mod event;

pub mod parts;

pub mod table;

pub mod daily;

pub mod game;

pub mod stored;

pub mod bots;

pub mod practice;

pub mod view;

pub mod app;

#[cfg(any(feature = "debug-panel", feature = "editor", not(target_arch = "wasm32")))]
pub mod lab;

#[cfg(target_arch = "wasm32")]
mod wasm;

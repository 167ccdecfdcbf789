//! Danzhu's engine: it simulates, scores and draws. See docs/architecture.md for a tour.
//!
//! Each module uses only those declared before it. They are `pub` for the command and the tests.
//! The supported interface is the npm package and the `danzhu` command, and not these modules.

#![doc(hidden)]

pub mod data;

pub mod physics;

pub mod format;

pub mod event;

pub mod parts;

pub mod table;

pub mod game;

pub mod bots;

pub mod view;

pub mod app;

#[cfg(any(feature = "debug-panel", feature = "editor", not(target_arch = "wasm32")))]
pub mod lab;

#[cfg(target_arch = "wasm32")]
mod wasm;

//! The leaderboard server. docs/leaderboard.md is its manual.
//!
//! The modules are `pub` for the command, the tests and the benchmark. The supported interface is
//! the routes and the command's flags.

#![doc(hidden)]

pub mod api;
pub mod boards;
pub mod command;
pub mod error;
mod limits;
pub mod options;
pub mod server;
pub mod site;
pub mod store;
mod tickets;
mod verifier;

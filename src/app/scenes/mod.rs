//! One file for each screen. A scene imports only those that it leads on to.

pub mod ad;
mod best_scores;
pub mod challenge;
mod collection;
pub mod daily;
mod demo;
pub mod home;
mod key_bindings;
mod leaderboard;
mod lesson;
mod lobby;
pub mod message;
pub mod my_tables;
pub mod notice;
pub mod picker;
pub mod play;
mod practice;
#[cfg(feature = "editor")]
pub mod preview;
mod progress;
mod replay_viewer;
mod scores;
mod settings;
mod sidebar;
pub mod wait;

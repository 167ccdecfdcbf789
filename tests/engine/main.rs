//! Every Rust test, in one binary. `cargo test saving::` runs one file.

mod common;

mod accidents;
mod app;
mod bricks;
mod camera;
mod campaigns;
mod challenges;
mod collisions;
mod command;
mod determinism;
mod editions;
mod format_1;
mod fuzzing;
mod layers;
mod loading;
mod mechanisms;
mod menus;
mod monkey;
mod pegs;
mod play;
mod readers;
mod saving;
mod scrolling;
mod settings;
mod show;
mod skills;
mod storage;
mod table_files;
mod tabs;
mod tasks;
mod truth;
mod tunnelling;
mod wide_play;
mod wide_screens;
mod wrapping;

//! The command line, and the exit status.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand, ValueEnum};
use danzhu_engine::error::Error;
use danzhu_engine::lab;
use danzhu_engine::table::Mode;

use crate::{check, files, replay};

#[derive(Parser)]
#[command(version, about = "Makes, checks and draws Danzhu tables, and verifies replays")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Validates tables and plays them with bots. Exits 0 if no faults are found, 1 for faults in play, 2 for an invalid file
    Check(check::Arguments),
    /// Writes a table as SVG
    Draw {
        file: PathBuf,
        #[arg(short, long, value_name = "OUT.svg")]
        output: PathBuf,
    },
    /// Plays a replay again. Exits 0 if it gives the score and hash that it claims, 1 if not, 2 for an invalid file
    Replay(replay::Arguments),
    /// Prints a small playable table
    New { mode: Template },
}

#[derive(Clone, Copy, ValueEnum)]
enum Template {
    Pinball,
    Pegs,
    Bricks,
    Run,
    Volley,
}

/// From best to worst. The number is the exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Passed = 0,
    Faulty = 1,
    Invalid = 2,
}

impl From<Error> for Outcome {
    fn from(error: Error) -> Self {
        eprintln!("error: {error}");
        Self::Invalid
    }
}

pub fn run() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Check(arguments) => check::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments),
        Command::New { mode } => {
            let mode = match mode {
                Template::Pinball => Mode::Pinball,
                Template::Pegs => Mode::Pegs,
                Template::Bricks => Mode::Bricks,
                Template::Run => Mode::Run,
                Template::Volley => Mode::Volley,
            };
            files::print(mode.template().trim_end()).map(|()| Outcome::Passed)
        }
        Command::Draw { file, output } => files::open_table(&file)
            .and_then(|game| files::write(&output, &lab::draw(&game)))
            .map(|()| Outcome::Passed),
    };
    ExitCode::from(outcome.unwrap_or_else(Outcome::from) as u8)
}

//! The command line, and the exit status.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use danzhu_engine::format::Fault;
use danzhu_engine::lab;

use crate::{check, files};

#[derive(Parser)]
#[command(version, about = "Checks and draws Danzhu tables")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Validates tables and plays them with bots. Exits 0 if sound, 1 for faults in play, 2 for an invalid file
    Check(check::Arguments),
    /// Writes a table as SVG
    Draw {
        file: PathBuf,
        #[arg(short, long, value_name = "OUT.svg")]
        output: PathBuf,
    },
}

/// From best to worst. The number is the exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Sound = 0,
    Faulty = 1,
    Invalid = 2,
}

impl From<Fault> for Outcome {
    fn from(fault: Fault) -> Self {
        eprintln!("error: {fault}");
        Self::Invalid
    }
}

pub fn run() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Check(arguments) => check::run(&arguments),
        Command::Draw { file, output } => files::open_table(&file)
            .and_then(|game| files::write(&output, &lab::draw(&game)))
            .map(|()| Outcome::Sound),
    };
    ExitCode::from(outcome.unwrap_or_else(Outcome::from) as u8)
}

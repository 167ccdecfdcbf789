//! `danzhu check`.

use std::path::{Path, PathBuf};

use danzhu_engine::bots::Skill;
use danzhu_engine::error::{Error, printable};
use danzhu_engine::json::tidy_numbers;
use danzhu_engine::lab::{self, Report};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use crate::command::Outcome;
use crate::files;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Games for each of the four bots. 0 only validates
    #[arg(long, default_value_t = 200, value_name = "N")]
    games: u32,
    /// Prints one line of JSON for each file
    #[arg(long)]
    json: bool,
    /// Writes a picture of where the balls went
    #[arg(long, value_name = "OUT.svg")]
    heatmap: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Error> {
    if arguments.heatmap.is_some() && arguments.files.len() > 1 {
        return Err(Error::new("--heatmap draws one table, and several were given"));
    }
    let mut worst = Outcome::Passed;
    for file in &arguments.files {
        let outcome = check(file, arguments).or_else(|error| {
            if arguments.json {
                files::print_error_as_json(&error)?;
            }
            Ok::<_, Error>(error.into())
        })?;
        worst = worst.max(outcome);
    }
    Ok(worst)
}

fn check(file: &Path, arguments: &Arguments) -> Result<Outcome, Error> {
    let game = files::open_table(file)?;
    let bar = ProgressBar::new(u64::from(arguments.games) * Skill::ALL.len() as u64)
        .with_message(printable(&game.table().id));
    bar.set_style(
        ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} games, {eta} left")
            .expect("a valid template"),
    );
    let report = lab::check(game.table(), game.tuning(), arguments.games, &|| {
        bar.inc(Skill::ALL.len() as u64)
    });
    bar.finish_and_clear();

    files::print(&describe(&report, arguments.json))?;
    if let Some(path) = &arguments.heatmap {
        files::write(path, &lab::heat_map(&game, &report))?;
    }
    Ok(if report.faults.is_empty() { Outcome::Passed } else { Outcome::Faulty })
}

fn describe(report: &Report, as_json: bool) -> String {
    match report.games {
        _ if as_json => tidy_numbers(json!(report)).to_string(),
        0 => format!("{}: the file is valid. No games were played.", printable(&report.table)),
        _ => report.to_string(),
    }
}

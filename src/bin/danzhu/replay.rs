//! `danzhu replay`.

use std::path::PathBuf;

use danzhu_engine::error::{Error, printable};
use danzhu_engine::game::{Game, Replay};
use danzhu_engine::json::{Limit, Value, expect_object};
use danzhu_engine::stored::Challenge;
use serde_json::json;

use crate::command::Outcome;
use crate::files;

#[derive(clap::Args)]
pub struct Arguments {
    /// A replay, or a text file with a challenge link in it
    file: PathBuf,
    /// The table that it must have been played on, with that table's own tuning. A challenge link needs this
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// Prints one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Error> {
    let (mut report, faults) = match verify(arguments) {
        Err(error) if arguments.json => {
            files::print_error_as_json(&error)?;
            return Err(error);
        }
        result => result?,
    };
    if arguments.json {
        report["faults"] = json!(faults);
        files::print(&report.to_string())?;
    } else {
        for (key, value) in expect_object(&report)? {
            match value {
                Value::String(text) => files::print(&format!("{key} {}", printable(text)))?,
                _ => files::print(&format!("{key} {value}"))?,
            }
        }
    }
    for fault in &faults {
        eprintln!("FAULT: {}", printable(fault));
    }
    Ok(if faults.is_empty() { Outcome::Passed } else { Outcome::Faulty })
}

/// What playing it gave, and each way in which that is not what it claims.
fn verify(arguments: &Arguments) -> Result<(Value, Vec<String>), Error> {
    let given = arguments.table.as_deref().map(files::open_published_table).transpose()?;
    let in_file = files::in_file(&arguments.file);
    let text = files::read(&arguments.file, Limit::WITH_TABLE).map_err(&in_file)?;
    let replay = open(&text, given.as_ref()).map_err(&in_file)?;
    let mut verdict = replay.verify().map_err(in_file)?;
    if let Some(given) = &given {
        verdict.faults.extend(given.tuning().unfair_changes(replay.tuning));
        verdict.faults.extend(replay.unfair_inputs(0));
    }
    let report = json!({
        "score": verdict.score,
        "hash": verdict.hash,
        "timeMs": verdict.time_ms,
        "table": replay.table.id,
        "seed": replay.seed,
        "tuning": replay.tuning.to_json(),
        "cutShort": replay.claim.cut_short,
        "rewound": replay.was_rewound(),
    });
    Ok((report, verdict.faults))
}

fn open(text: &str, given: Option<&Game>) -> Result<Replay, Error> {
    if let Some((_, link)) =
        text.split_once("challenge=").filter(|(before, _)| !before.contains('{'))
    {
        let link = Challenge::parse(link)?;
        let game = given.ok_or_else(|| {
            Error::new(format!("a link carries no table: give `{}` with --table", link.id))
        })?;
        if !link.has_recording() {
            return Err(Error::new(
                "the recording did not fit in this link, so its score cannot be checked",
            ));
        }
        return link.on(game.table(), game.tuning());
    }
    let replay = Replay::parse(text)?;
    match given {
        Some(game) if game.table().play_digest != replay.table.play_digest => {
            Err(Error::new("it was played on a different table from the one given with --table"))
        }
        _ => Ok(replay),
    }
}

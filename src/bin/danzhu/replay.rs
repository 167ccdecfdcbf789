//! `danzhu replay`.

use std::path::PathBuf;

use danzhu_engine::data::{Error, Json, Limit, Write};
use danzhu_engine::game::{Challenge, Game, Replay};

use crate::command::Outcome;
use crate::files;

#[derive(clap::Args)]
pub struct Arguments {
    /// A replay, or a text file with a challenge link in it
    file: PathBuf,
    /// The table that it must have been played on. A challenge link needs this
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// Prints one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Error> {
    let (report, faults) = match verify(arguments) {
        Err(fault) if arguments.json => {
            files::print(&Json::EMPTY.with("error", fault.to_string().write()).to_string())?;
            return Err(fault);
        }
        result => result?,
    };
    if arguments.json {
        files::print(&report.with("faults", faults.write()).to_string())?;
    } else {
        for (key, value) in report.entries()? {
            files::print(&format!(
                "{key} {}",
                value.text().map_or(value.to_string(), str::to_owned)
            ))?;
        }
    }
    faults.iter().for_each(|fault| eprintln!("FAULT: {fault}"));
    Ok(if faults.is_empty() { Outcome::Sound } else { Outcome::Faulty })
}

/// What playing it gave, and each way in which that is not what it claims.
fn verify(arguments: &Arguments) -> Result<(Json, Vec<String>), Error> {
    let given = arguments.table.as_deref().map(files::open_table).transpose()?;
    let in_file = files::in_file(&arguments.file);
    let text = files::read(&arguments.file, Limit::WITH_TABLE).map_err(&in_file)?;
    let replay = open(&text, given.as_ref()).map_err(&in_file)?;
    let (end, claim) = (replay.play().map_err(in_file)?.snapshot(), &replay.claim);

    let mut faults = Vec::new();
    if claim.score != end.score {
        faults.push(format!(
            "it claims a score of {}, and its inputs give {}",
            claim.score, end.score
        ));
    }
    if let Some(hash) = claim.hash.as_ref().filter(|&hash| *hash != end.hash) {
        faults.push(format!("it claims the hash {hash}, and its inputs give {}", end.hash));
    }
    let report = Json::EMPTY
        .with("score", end.score.write())
        .with("hash", end.hash.write())
        .with("timeMs", end.time_ms.write())
        .with("table", replay.table.id.write())
        .with("seed", replay.seed.write())
        .with("tuning", replay.tuning.write())
        .with("cutShort", claim.cut_short.write());
    Ok((report, faults))
}

fn open(text: &str, given: Option<&Game>) -> Result<Replay, Error> {
    if let Some((_, link)) =
        text.split_once("challenge=").filter(|(before, _)| !before.contains('{'))
    {
        let link = Challenge::parse(link)?;
        let game = given.ok_or_else(|| {
            Error::new(format!("a link carries no table: give `{}` with --table", link.id()))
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
        Some(game) if game.table().digest != replay.table.digest => {
            Err(Error::new("it was played on a different table from the one given with --table"))
        }
        _ => Ok(replay),
    }
}

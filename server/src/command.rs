//! `danzhu-server`, and the operator's commands.

use std::process::ExitCode;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, bail};
use clap::{Parser, Subcommand};
use danzhu_engine::error::printable;
use tokio::net::TcpListener;

use crate::api::Api;
use crate::boards::{Period, day_at};
use crate::options::Options;
use crate::server::serve;
use crate::site::Site;
use crate::store::Store;
use crate::tickets::LIFE_DAYS;

/// Serves a Danzhu site with its leaderboards. The commands can be run while it is serving.
#[derive(Parser)]
#[command(name = "danzhu-server", version)]
pub struct Arguments {
    #[command(flatten)]
    pub options: Options,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Takes a score off the boards. The player's next best takes its place
    RemoveScore { id: String },
    /// Removes all of a player's scores for good, and refuses any more
    Ban {
        /// The player's, or that of one of their scores
        id: String,
    },
    /// Takes a rude name off the boards, and leaves the player's scores
    ClearName {
        /// The player's, or that of one of their scores
        id: String,
    },
    /// Prints a whole board as CSV
    Export {
        /// Its id, or `daily`
        table: String,
        #[arg(long, value_enum, default_value = "all")]
        period: Period,
        /// For an earlier day's or week's board, such as 2027-01-31
        #[arg(long, value_parser = parse_date)]
        date: Option<u32>,
    },
    /// Deletes the boards of old days and weeks, and old scores that are on no board
    Prune {
        #[arg(long, default_value_t = 35, value_parser = clap::value_parser!(i64).range(LIFE_DAYS + 1..100_000))]
        days: i64,
    },
}

/// In days since 1970.
fn parse_date(text: &str) -> Result<u32> {
    let date = time::Date::parse(text, &time::format_description::well_known::Iso8601::DATE)?;
    Ok((date - time::OffsetDateTime::UNIX_EPOCH.date()).whole_days().try_into()?)
}

fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as i64)
}

#[tokio::main]
pub async fn main() -> ExitCode {
    let Arguments { options, command } = Arguments::parse();
    let result = match command {
        Some(command) => operate(command, &options).await,
        None => run_server(options).await,
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("danzhu-server: {}", printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

async fn run_server(options: Options) -> Result<()> {
    tracing_subscriber::fmt().json().flatten_event(true).with_target(false).init();
    let (host, port) = (options.host, options.port);
    let api = Api::open(options, Box::new(now)).await?;
    let stop = stop_signal()?;
    let listener = TcpListener::bind((host, port))
        .await
        .with_context(|| format!("cannot listen on port {port}"))?;
    tracing::info!(url = format!("http://{}/", listener.local_addr()?), "listening");
    serve(api.into(), listener, stop).await
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut term, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = term.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}

async fn operate(command: Command, options: &Options) -> Result<()> {
    // A slip in its name would otherwise make an empty one.
    if let Some(file) =
        options.database.strip_prefix("sqlite://").and_then(|it| it.split('?').next())
        && !std::fs::exists(file)?
    {
        bail!("there is no database at {file}: name it with --database");
    }
    let store = Store::open(&options.database).await?;
    match command {
        Command::RemoveScore { id } => {
            if !store.remove_score(&id, now()).await? {
                bail!("there is no score {id}, or it has been removed");
            }
            println!("Removed score {id}");
        }
        Command::Ban { id } => {
            let player = store.owner_of_score(&id).await?.unwrap_or(id);
            let name = store.ban_player(&player).await?;
            let name = name.with_context(|| format!("there is no player or score {player}"))?;
            println!("Banned {}, player {player}", printable(&name));
        }
        Command::ClearName { id } => {
            let player = store.owner_of_score(&id).await?.unwrap_or(id);
            if !store.rename_player(&player, "—").await? {
                bail!("there is no player or score {player}");
            }
            println!("Cleared the name of player {player}");
        }
        Command::Export { table, period, date } => {
            let day = date.unwrap_or(day_at(now(), options.utc_offset) as u32);
            let contest = Site::open(&options.site)?.contest(&table, day);
            let contest = contest.map_err(|refusal| anyhow::Error::msg(refusal.error))?;
            export(&store, &contest.board(period, day.into())).await?;
        }
        Command::Prune { days } => {
            let (boards, scores) = store.prune(days, now()).await?;
            println!("Deleted {boards} boards and {scores} scores");
        }
    }
    store.close().await;
    Ok(())
}

async fn export(store: &Store, board: &str) -> Result<()> {
    let mut out = csv::Writer::from_writer(std::io::stdout());
    // The byte order mark makes Excel read names as UTF-8.
    out.write_record(["\u{feff}rank", "name", "score", "set at", "score id", "player id"])?;
    let mut last = None;
    loop {
        let mut entries = store.entries_after(board, last.as_ref()).await?;
        for entry in &entries {
            let set_at = time::OffsetDateTime::from_unix_timestamp(entry.set_at / 1000)?;
            let set_at = set_at.format(&time::format_description::well_known::Rfc3339)?;
            out.serialize((
                entry.rank,
                as_text(&entry.name),
                entry.score,
                set_at,
                &entry.id,
                &entry.player,
            ))?;
        }
        last = entries.pop();
        if last.is_none() {
            return Ok(out.flush()?);
        }
    }
}

/// A spreadsheet would run a name that begins like a formula.
fn as_text(name: &str) -> String {
    let is_formula = name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{name}", if is_formula { "'" } else { "" })
}

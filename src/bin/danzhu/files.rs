//! Reading and writing, with errors that name the file.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use danzhu_engine::error::Error;
use danzhu_engine::game::Game;
use danzhu_engine::json::{self, Limit};
use danzhu_engine::table::{Overrides, Table, Tuning};

pub fn in_file(path: &Path) -> impl Fn(Error) -> Error {
    move |error| error.labelled(&path.display().to_string())
}

pub fn read(path: &Path, limit: Limit) -> Result<String, Error> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough for the reader to refuse it.
    let read = fs::File::open(path)
        .and_then(|file| file.take(limit.bytes() as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| Error::new(error.to_string()))?;
    json::decode(&bytes, limit)
}

/// A new game on the table at `path`. A table in a `tables` folder takes the config.json beside
/// that folder, as it does when it is played.
pub fn open_table(path: &Path) -> Result<Game, Error> {
    open_with_config(path, site_config(path))
}

/// The same, but a table that has been copied out of its site may have its config.json beside it.
pub fn open_published_table(path: &Path) -> Result<Game, Error> {
    let beside = Some(path.with_file_name("config.json")).filter(|config| config.is_file());
    open_with_config(path, site_config(path).or(beside))
}

fn site_config(table: &Path) -> Option<PathBuf> {
    let folder = table.canonicalize().ok()?.parent()?.to_owned();
    let config = folder.with_file_name("config.json");
    (folder.ends_with("tables") && config.is_file()).then_some(config)
}

fn open_with_config(path: &Path, config: Option<PathBuf>) -> Result<Game, Error> {
    let table =
        read(path, Limit::FILE).and_then(|text| Table::parse(&text)).map_err(in_file(path))?;
    let config = match config {
        Some(config) => read(&config, Limit::FILE)
            .and_then(|text| Overrides::parse(&text))
            .map_err(in_file(&config))?,
        None => Overrides::default(),
    };
    let tuning = Tuning::layered(&[&config, &table.tuning]).map_err(in_file(path))?;
    Ok(Game::new(Arc::new(table), tuning, 0))
}

pub fn write(path: &Path, text: &str) -> Result<(), Error> {
    fs::write(path, text).map_err(|error| in_file(path)(Error::new(error.to_string())))
}

/// Prints a line. A reader that has gone, such as `head`, is no error.
pub fn print(text: &str) -> Result<(), Error> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new(error.to_string()).labelled("standard output"))
        }
        _ => Ok(()),
    }
}

pub fn print_error_as_json(error: &Error) -> Result<(), Error> {
    print(&serde_json::json!({ "error": error.to_string() }).to_string())
}

//! The server's own copy of the tables, from the built site.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, anyhow};
use base64::Engine;
use danzhu_engine::app::{Catalogue, Library};
use danzhu_engine::daily::{DAILY_ID, DailyPlan};
use danzhu_engine::error::Error;
use danzhu_engine::json::{self, Limit};
use danzhu_engine::table::{Overrides, Table, Tuning};
use sha2::{Digest, Sha256};

use crate::boards::Contest;
use crate::error::Refusal;

/// No more than three are ever open at once.
const DAILIES_KEPT: usize = 4;

pub struct Site {
    folder: PathBuf,
    library: Library,
    daily_plan: Option<DailyPlan>,
    dailies: Mutex<Vec<(u32, Arc<Table>)>>,
    /// From the site's folder.
    games_path: String,
}

fn read<T>(path: &Path, parse: impl Fn(&str) -> Result<T, Error>) -> Result<T> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let parsed = json::decode(&bytes, Limit::FILE).and_then(|text| parse(&text));
    parsed.with_context(|| path.display().to_string())
}

fn read_json(path: &Path) -> Result<json::Value> {
    read(path, |text| json::parse(text, Limit::FILE))
}

impl Site {
    /// Reads every listed table, so that a faulty one stops the server at its start.
    pub fn open(folder: &Path) -> Result<Self> {
        let manifest = read_json(&folder.join("resource/default.res.json"))
            .context("--site should be the folder that `npm run build` writes as dist/web")?;
        let entries = manifest["resources"].as_array().into_iter().flatten();
        let urls: HashMap<_, _> =
            entries.filter_map(|it| Some((it["name"].as_str()?, it["url"].as_str()?))).collect();
        let path_of = |name: &str| -> Result<String> {
            let url = urls.get(name).ok_or_else(|| anyhow!("default.res.json has no `{name}`"))?;
            Ok(format!(
                "resource/{}",
                url.split('?').next().unwrap_or(url).trim_start_matches("./")
            ))
        };
        let file = |name: &str| path_of(name).map(|path| folder.join(path));

        let catalogue = read(&file("games_json")?, Catalogue::parse)?;
        let plan_name = catalogue.daily.as_deref();
        let daily_plan = plan_name.map(|name| read(&file(name)?, DailyPlan::parse)).transpose()?;
        let listed = catalogue.games.iter().flat_map(|game| game.ids());
        let blanks = daily_plan.iter().flat_map(DailyPlan::blanks);
        let ids: Vec<String> = listed.chain(blanks).cloned().collect();
        let mut library = Library::new(catalogue, read(&file("config_json")?, Overrides::parse)?);
        for id in ids {
            let table = read(&file(&format!("{id}_json"))?, Table::parse)?;
            library.add(&id, table.into()).context(id)?;
        }
        let games_path = path_of("games_json")?;
        Ok(Self {
            folder: folder.to_owned(),
            library,
            daily_plan,
            dailies: Mutex::default(),
            games_path,
        })
    }

    /// `day` is for the daily challenge.
    pub fn contest(&self, id: &str, day: u32) -> Result<Contest, Refusal> {
        if id == DAILY_ID && self.daily_plan.is_some() {
            return Ok(Contest::Daily(day));
        }
        let listed = self.library.locate(id).and(self.library.get(id));
        let (table, _) =
            listed.ok_or_else(|| Refusal::not_found(format!("there is no table `{id}`")))?;
        Ok(Contest::Table { id: id.to_owned(), edition: table.edition })
    }

    pub fn table(&self, contest: &Contest) -> Result<(Arc<Table>, Tuning), Error> {
        let table = match contest {
            Contest::Table { id, .. } => self.listed(id)?.clone(),
            Contest::Daily(day) => self.daily(*day)?,
        };
        let tuning = self.library.tuning_of(&table)?;
        Ok((table, tuning))
    }

    fn listed(&self, id: &str) -> Result<&Arc<Table>, Error> {
        self.library.get(id).map(|(table, _)| table).ok_or_else(|| Error::new("no such table"))
    }

    fn daily(&self, day: u32) -> Result<Arc<Table>, Error> {
        let mut dailies = self.dailies.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        if let Some((_, table)) = dailies.iter().find(|(other, _)| *other == day) {
            return Ok(table.clone());
        }
        let plan = self.daily_plan.as_ref().ok_or_else(|| Error::new("there is no daily"))?;
        let table = Arc::new(plan.table(day, self.listed(&plan.of_day(day).0.table)?)?);
        dailies.insert(0, (day, table.clone()));
        dailies.truncate(DAILIES_KEPT);
        Ok(table)
    }

    /// Files to serve in place of the site's own, each with its path and its type, so that a game
    /// which names no leaderboard uses this one.
    pub fn replacements(&self) -> Result<Vec<(String, &'static str, String)>> {
        if self.library.catalogue.leaderboard.is_some() {
            return Ok(Vec::new());
        }
        let path = self.folder.join(&self.games_path);
        let mut games = read_json(&path)?;
        games["leaderboard"] = ".".into();
        let games = games.to_string();
        let mut files = vec![(self.games_path.clone(), "application/json", games.clone())];
        // The service worker checks each file against its digest.
        if let Ok(worker) = std::fs::read_to_string(self.folder.join("sw.js")) {
            let digest =
                |bytes: &[u8]| base64::prelude::BASE64_STANDARD.encode(Sha256::digest(bytes));
            let worker = worker.replace(&digest(&std::fs::read(path)?), &digest(games.as_bytes()));
            files.push(("sw.js".to_owned(), "text/javascript", worker));
        }
        Ok(files)
    }
}

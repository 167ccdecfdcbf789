//! A server in this process, on loopback, with a clock that can be put forward.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use clap::Parser;
use danzhu_engine::bots::{Bot, Skill};
use danzhu_engine::game::{Game, Phase};
use danzhu_leaderboard::api::Api;
use danzhu_leaderboard::command::Arguments;
use danzhu_leaderboard::server::serve;
use serde_json::{Value, json};

/// Noon on Friday 25 December 2026, and its day since 1970.
pub const START: i64 = 1_798_200_000_000;
pub const TODAY: u32 = 20_812;

pub struct Server {
    pub api: Arc<Api>,
    pub runtime: tokio::runtime::Runtime,
    pub now: Arc<AtomicI64>,
    url: String,
    agent: ureq::Agent,
    _folder: tempfile::TempDir,
}

impl Server {
    /// On a new SQLite file, unless the flags name a database.
    pub fn start(flags: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let database = format!("sqlite://{}", folder.path().join("boards.db").display());
        let site = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let mut all =
            vec!["", "--site", site.to_str().unwrap(), "--requests-per-second", "1000000"];
        if !flags.contains(&"--database") {
            all.extend(["--database", &database]);
        }
        let options = Arguments::parse_from(all.iter().chain(flags)).options;
        let now = Arc::new(AtomicI64::new(START));
        let clock = now.clone();
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let api = Api::open(options, Box::new(move || clock.load(Ordering::Relaxed)));
        let api = Arc::new(runtime.block_on(api).unwrap());
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}/api/v1", listener.local_addr().unwrap());
        runtime.spawn(serve(api.clone(), listener, std::future::pending()));
        let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let agent = agent.max_idle_connections_per_host(10).build().into();
        Self { api, runtime, now, url, agent, _folder: folder }
    }

    pub fn wait(&self, ms: i64) {
        self.now.fetch_add(ms, Ordering::Relaxed);
    }

    /// A POST if it has a body.
    pub fn call(&self, path: &str, token: &str, body: Option<&str>) -> (u16, Value) {
        let (url, bearer) = (format!("{}{path}", self.url), format!("Bearer {token}"));
        let response = match body {
            Some(body) => {
                let post = self.agent.post(url).header("authorization", bearer);
                post.content_type("application/json").send(body)
            }
            None => self.agent.get(url).header("authorization", bearer).call(),
        };
        let mut response = response.unwrap();
        let text = response.body_mut().read_to_string().unwrap();
        (response.status().as_u16(), serde_json::from_str(&text).unwrap())
    }

    /// Returns the token.
    pub fn join(&self, name: &str) -> String {
        let (_, player) = self.call("/players", "", Some(&json!({ "name": name }).to_string()));
        player["token"].as_str().unwrap().to_owned()
    }

    /// A ticket, and the game that it is for.
    pub fn begin(&self, token: &str, table: &str) -> (Value, Game) {
        let (_, issued) = self.call("/games", token, Some(&json!({ "table": table }).to_string()));
        let contest = self.api.site.contest(table, TODAY).unwrap();
        let (table, tuning) = self.api.site.table(&contest).unwrap();
        (
            issued["ticket"].clone(),
            Game::new(table, tuning, issued["seed"].as_u64().unwrap() as u32),
        )
    }
}

/// Has the average bot play, to the end or for so long.
pub fn play(mut game: Game, most_ms: u32) -> Game {
    let mut bot = Bot::new(Skill::Average, Arc::default(), game.seed());
    while game.phase() != Phase::GameOver && game.time_ms() < most_ms {
        bot.play(&mut game, |_, _| {});
    }
    game
}

pub fn submission(ticket: &Value, game: &Game) -> String {
    json!({ "ticket": ticket, "replay": game.replay().to_text() }).to_string()
}

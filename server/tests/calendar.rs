//! What depends on the date, or needs inputs that only the engine can give. tests/server/ has the rest.
//!
//! Each test runs on SQLite, or on a new database of the PostgreSQL that DANZHU_TEST_POSTGRES names.

mod common;

use common::{START, Server, TODAY, play, submission};
use danzhu_engine::game::{Input, Replay};
use danzhu_leaderboard::api::description;
use danzhu_leaderboard::boards::{DAY_MS, HOUR_MS};
use danzhu_leaderboard::store::{NewScore, random_id};
use serde_json::{Value, json};
use sqlx::migrate::MigrateDatabase;

fn start(flags: &[&str]) -> Server {
    let Ok(postgres) = std::env::var("DANZHU_TEST_POSTGRES") else { return Server::start(flags) };
    let url = format!("{postgres}/{}", random_id::<4>());
    tokio::runtime::Runtime::new()
        .unwrap()
        .block_on(sqlx::Postgres::create_database(&url))
        .unwrap();
    Server::start(&[flags, &["--database", &url]].concat())
}

/// Plays for so long, and sends the score once that long has passed.
fn score(server: &Server, token: &str, table: &str, ms: u32) -> Value {
    let (ticket, game) = server.begin(token, table);
    let game = play(game, ms);
    server.wait(game.time_ms().into());
    let (status, answer) = server.call("/scores", token, Some(&submission(&ticket, &game)));
    assert_eq!((status, &answer["score"]), (200, &json!(game.score())), "{table}: {answer}");
    answer
}

fn listed(server: &Server, query: &str) -> Vec<Value> {
    let (_, board) = server.call(&format!("/boards/{query}"), "", None);
    board["entries"].as_array().unwrap().iter().map(|entry| entry["id"].clone()).collect()
}

#[test]
fn a_game_of_every_mode_is_accepted_and_its_replay_holds() {
    let server = start(&[]);
    let token = server.join("Mei");
    for table in ["temple-fair", "star-port", "volley", "pegs-10", "bricks-classic"] {
        let answer = score(&server, &token, table, 60_000);
        let (_, file) =
            server.call(&format!("/replays/{}", answer["id"].as_str().unwrap()), "", None);
        let verdict = Replay::from_json(&file).unwrap().verify().unwrap();
        assert_eq!((json!(verdict.score), verdict.faults), (answer["score"].clone(), vec![]));
    }
}

#[test]
fn days_and_weeks_turn_at_the_operators_midnight() {
    let server = start(&["--utc-offset", "8"]);
    let id = score(&server, &server.join("Mei"), "pegs-01", 3000)["id"].clone();
    let periods =
        || ["day", "week", "all"].map(|it| listed(&server, &format!("pegs-01?period={it}")).len());
    server.wait(3 * HOUR_MS);
    assert_eq!(periods(), [1, 1, 1]);
    server.wait(HOUR_MS);
    assert_eq!(periods(), [0, 1, 1]);
    server.wait(2 * DAY_MS - HOUR_MS);
    assert_eq!(periods(), [0, 1, 1]);
    server.wait(HOUR_MS);
    assert_eq!(periods(), [0, 0, 1]);
    assert_eq!(listed(&server, &format!("pegs-01?period=day&day={TODAY}")), [id]);
}

#[test]
fn a_dailys_replays_open_only_once_it_takes_no_more_scores() {
    let server = start(&[]);
    let token = server.join("Mei");
    let (late_ticket, late_game) = server.begin(&token, "daily");
    let replay =
        format!("/replays/{}", score(&server, &token, "daily", 8000)["id"].as_str().unwrap());
    let ticket_for = |day: u32| {
        server.call("/games", &token, Some(&json!({ "table": "daily", "day": day }).to_string())).0
    };
    assert_eq!([TODAY - 1, TODAY, TODAY + 1, TODAY + 2].map(ticket_for), [403, 200, 200, 403]);
    server.wait(23 * HOUR_MS);
    assert_eq!(server.call(&replay, &token, None).0, 403);
    server.wait(HOUR_MS);
    assert_eq!(server.call(&replay, "", None).0, 200);
    let late = submission(&late_ticket, &play(late_game, 8000));
    assert_eq!(server.call("/scores", &token, Some(&late)).0, 403);
    assert_eq!(
        [listed(&server, "daily").len(), listed(&server, &format!("daily?day={TODAY}")).len()],
        [0, 1]
    );
}

#[test]
fn each_unfair_or_oversize_game_is_refused_by_name() {
    let server = start(&["--continues", "1", "--max-game-minutes", "1"]);
    let token = server.join("Mei");
    for (table, inputs, ms, days, cause) in [
        ("pegs-01", &[Input::Slower(true)][..], 1000, 1, "slower"),
        ("temple-fair", &[Input::FreeReroll; 2], 1000, 1, "more continues"),
        ("temple-fair", &[Input::Close(0)], 1000, 1, "leaves out picks"),
        ("daily", &[Input::Helper(2)], 1000, 0, "same set-up"),
        ("volley", &[], 61_000, 1, "limit of 1 minutes"),
        ("pegs-01", &[], 1000, 31, "30 days old"),
    ] {
        let server = if table == "daily" { &start(&[]) } else { &server };
        let token = if table == "daily" { &server.join("Li") } else { &token };
        let (ticket, mut game) = server.begin(token, table);
        for &input in inputs {
            game.press_now(input);
        }
        server.wait(days * DAY_MS + 5000);
        let (status, answer) =
            server.call("/scores", token, Some(&submission(&ticket, &play(game, ms))));
        assert!(status / 100 == 4 && answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
}

#[test]
fn a_game_that_takes_too_much_work_is_refused() {
    let server = start(&["--max-check-ms", "1"]);
    let token = server.join("Mei");
    let (ticket, game) = server.begin(&token, "volley");
    server.wait(HOUR_MS);
    let (status, answer) =
        server.call("/scores", &token, Some(&submission(&ticket, &play(game, 60_000))));
    assert_eq!((status, answer["error"].as_str().unwrap().contains("more work")), (422, true));
}

#[test]
fn ranks_are_exact_to_a_thousand_and_close_below_that() {
    let server = start(&[]);
    let (_, game) = server.begin(&server.join("Mei"), "pegs-01");
    let board = format!("all/pegs-01/{}", game.table().edition);
    let store = &server.api.store;
    let add = async |rank: i64| {
        let (player, token) = store.add_player("Li", START).await.unwrap();
        let new = NewScore {
            id: random_id::<10>(),
            player,
            // In pairs of equal scores.
            score: 100_000 - (rank + 1) / 2 * 140,
            set_at: START + rank,
            boards: [(); 3].map(|()| board.clone()),
            hidden_until: 0,
            recording: String::new(),
            table: game.table().clone(),
            sent_digest: String::new(),
        };
        store.add_score(&new).await.unwrap();
        token
    };
    let tokens: Vec<String> = (1..=1200).map(|rank| server.runtime.block_on(add(rank))).collect();
    let own = |rank: usize| {
        let (_, board) = server.call("/boards/pegs-01?limit=3", &tokens[rank - 1], None);
        assert_eq!(board["players"], 1200);
        board["around"].as_array().unwrap().iter().find(|it| it["you"] == true).unwrap().clone()
    };
    for rank in [1, 2, 3, 500, 1000] {
        assert_eq!(
            (own(rank)["rank"].clone(), own(rank)["topPercent"].clone()),
            (json!(rank), Value::Null)
        );
    }
    for rank in [1001, 1100, 1190] {
        assert!(own(rank)["rank"].as_u64().unwrap().abs_diff(rank as u64) <= 3, "{}", own(rank));
    }
    assert_eq!(own(1100)["topPercent"], 92);
}

#[test]
fn pruning_keeps_every_best_and_all_that_is_recent() {
    let server = start(&[]);
    let token = server.join("Mei");
    let [worse, best] = [0, 9000].map(|ms| score(&server, &token, "pegs-01", ms)["id"].clone());
    let prune = || server.runtime.block_on(server.api.store.prune(35, server.api.now())).unwrap();
    assert_eq!(prune(), (0, 0));
    server.wait(40 * DAY_MS);
    assert_eq!(prune(), (2, 1));
    let status =
        |id: &Value| server.call(&format!("/replays/{}", id.as_str().unwrap()), "", None).0;
    assert_eq!((status(&worse), status(&best)), (404, 200));
    assert_eq!(listed(&server, "pegs-01"), [best]);
}

const OPENAPI: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi.json");

#[test]
fn the_published_openapi_file_is_current() {
    let published: Value = serde_json::from_slice(&std::fs::read(OPENAPI).unwrap()).unwrap();
    assert_eq!(
        published,
        json!(description()),
        "run `cargo test --workspace publish -- --ignored`"
    );
}

#[test]
#[ignore = "writes server/openapi.json"]
fn publish_the_openapi_file() {
    std::fs::write(OPENAPI, description().to_pretty_json().unwrap() + "\n").unwrap();
}

//! The server under load, on loopback. Its clients share this process and its cores.
//!
//! `npm run bench -- server` runs it, with the flags of the server to measure.

#[path = "../tests/common/mod.rs"]
mod common;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use common::{START, Server, play, submission};
use danzhu_engine::game::Replay;
use danzhu_leaderboard::boards::HOUR_MS;
use danzhu_leaderboard::store::band_of;
use serde_json::json;
use sqlx::AssertSqlSafe;

/// A whole game of each, in turn.
const TABLES: [&str; 5] = ["lantern-night", "temple-fair", "volley", "pegs-05", "bricks-05"];
const GAMES: usize = 100;
const ROUNDS: usize = 3;
const READS: usize = 300;

/// How many it gets through in a second, on so many threads.
fn rate<T: Sync>(items: &[T], threads: usize, work: impl Fn(&T) + Sync) -> f64 {
    let (next, began) = (AtomicUsize::new(0), Instant::now());
    std::thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some(item) = items.get(next.fetch_add(1, Ordering::Relaxed)) {
                    work(item);
                }
            });
        }
    });
    items.len() as f64 / began.elapsed().as_secs_f64()
}

fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}

/// Scores a second, replays a second, and the bytes that a replay is stored in.
fn measure_submissions(server: &Server, tables: &[&str], cores: usize) -> [f64; 3] {
    let (mut served, mut bare, mut bytes) = (Vec::new(), Vec::new(), 0);
    for _ in 0..ROUNDS {
        let prepare = |table: &&str| -> (String, String, Replay) {
            let token = server.join("Mei");
            let (ticket, game) = server.begin(&token, table);
            let game = play(game, 20 * 60_000);
            (token, submission(&ticket, &game), game.replay())
        };
        let games: Vec<_> = tables.iter().cycle().take(GAMES).map(prepare).collect();
        server.wait(HOUR_MS);
        bare.push(rate(&games, cores, |(_, _, replay)| _ = replay.play().unwrap()));
        served.push(rate(&games, 4 * cores, |(token, body, _)| {
            assert_eq!(server.call("/scores", token, Some(body)).0, 200);
        }));
        bytes += games
            .iter()
            .map(|(_, _, it)| it.to_text().len() - it.table.source.len())
            .sum::<usize>();
    }
    [median(served), median(bare), bytes as f64 / (ROUNDS * GAMES) as f64]
}

/// Fills a table's board, and returns the token of a player in the middle of it.
fn fill(server: &Server, table: &str, count: i64) -> String {
    let edition = server.begin(&server.join("Li"), table).1.table().edition;
    let board = format!("all/{table}/{edition}");
    let (own_id, token) =
        server.runtime.block_on(server.api.store.add_player("Me", START)).unwrap();
    let run = |statement: String| {
        let statement = sqlx::raw_sql(AssertSqlSafe(statement));
        server.runtime.block_on(statement.execute(&server.api.store.writers)).unwrap();
    };
    let mut bands = BTreeMap::<i64, i64>::new();
    for first in (0..count).step_by(10_000) {
        let (mut players, mut entries) = (Vec::new(), Vec::new());
        for index in first..first + 10_000 {
            // Scattered, and with few high scores.
            let place = index * 7919 % count;
            let score = 1000 + 3_000_000 * place.pow(2) / count.pow(2);
            let id = format!("{table}{index:07}");
            let player = if place == count / 2 { &own_id } else { &id };
            players.push(format!("('{id}', '{id}', 'Player {index}', 0)"));
            entries.push(format!("('{player}', '{board}', {score}, -{index}, '{id}')"));
            *bands.entry(band_of(score)).or_default() += 1;
        }
        run(format!(
            "INSERT INTO players (id, token_hash, name, seen_at) VALUES {}",
            players.join(",")
        ));
        run(format!("INSERT INTO entries VALUES {}", entries.join(",")));
    }
    let bands: Vec<_> =
        bands.iter().map(|(band, count)| format!("('{board}', {band}, {count})")).collect();
    run(format!("INSERT INTO bands VALUES {}; ANALYZE", bands.join(",")));
    token
}

/// Reads a second, of the top 100 with the caller's rank, by one client.
fn measure_reads(server: &Server, table: &str, count: i64) -> f64 {
    let token = fill(server, table, count);
    let read = |(): &()| {
        let (_, board) = server.call(&format!("/boards/{table}"), &token, None);
        assert!(
            board["around"][2]["rank"].as_i64().unwrap().abs_diff(count / 2) < count as u64 / 100
        );
    };
    median((0..5).map(|_| rate(&[(); READS], 1, read)).collect())
}

fn main() {
    let flags: Vec<String> = std::env::args().skip(1).filter(|flag| flag != "--bench").collect();
    let server = Server::start(&flags.iter().map(String::as_str).collect::<Vec<_>>());
    let cores = std::thread::available_parallelism().unwrap().get();
    let figures = json!({
        "cores": cores,
        "mixed": measure_submissions(&server, &TABLES, cores),
        "pinball": measure_submissions(&server, &TABLES[..1], cores),
        "reads": [measure_reads(&server, "pegs-01", 100_000), measure_reads(&server, "pegs-02", 1_000_000)],
    });
    println!("{figures}");
}

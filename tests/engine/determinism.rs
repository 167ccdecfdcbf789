//! One game from one seed and one list of timed inputs, whatever the frames; and no number that a
//! caller can pass does harm. tests/fixtures/pinned.json has the same games for the browsers.

use crate::common;
use std::sync::Arc;

use danzhu_engine::bots::{Bot, Rehearsal, Skill};
use danzhu_engine::game::{Game, Input, Phase, Snapshot};
use danzhu_engine::table::{Overrides, Tuning};
use oorandom::Rand32;
use serde::{Deserialize, Serialize};

const PINNED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pinned.json");

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct Script {
    table: String,
    seed: u32,
    length_ms: f64,
    hash: String,
    /// `time name value`, joined by commas.
    inputs: String,
}

fn scripts() -> Vec<Script> {
    serde_json::from_str(&std::fs::read_to_string(PINNED).unwrap()).unwrap()
}

fn play(script: &Script, mut frame_ms: impl FnMut() -> f64) -> Snapshot {
    let table = common::shipped(&script.table);
    let mut game =
        Game::new(table.clone(), Tuning::layered(&[&table.tuning]).unwrap(), script.seed);
    let mut inputs =
        script.inputs.split(',').map(|input| input.split(' ').collect::<Vec<_>>()).peekable();
    let number = |word: &str| word.parse::<f64>().unwrap();
    let mut now = 0.0;
    while now < script.length_ms {
        let dt = frame_ms().min(script.length_ms - now);
        while let Some(words) = inputs.next_if(|words| number(words[0]) < now + dt) {
            game.input(Input::named(words[1], number(words[2])).unwrap(), number(words[0]) - now)
                .unwrap();
        }
        game.tick(dt);
        now += dt;
    }
    game.snapshot()
}

#[test]
fn the_same_inputs_give_the_pinned_hash_at_any_frame_rate() {
    for script in scripts() {
        for hertz in [30.0, 60.0, 120.0, 144.0] {
            assert_eq!(
                play(&script, || 1000.0 / hertz).hash,
                script.hash,
                "{} at {hertz} Hz",
                script.table
            );
        }
        let mut random = Rand32::new(1);
        let ragged = play(&script, || f64::from(random.rand_float()).powi(4) * 200.0);
        assert_eq!((ragged.hash, f64::from(ragged.time_ms)), (script.hash, script.length_ms));
        assert!(ragged.score > 0);
    }
}

#[test]
#[ignore = "rewrites the pinned hashes, after a deliberate change to the physics or a table"]
fn repin() {
    let repinned = |script: Script| Script { hash: play(&script, || 250.0).hash, ..script };
    let scripts: Vec<_> = scripts().into_iter().map(repinned).collect();
    std::fs::write(PINNED, serde_json::to_string_pretty(&scripts).unwrap() + "\n").unwrap();
}

#[test]
fn another_seed_is_another_game() {
    let script = scripts().remove(0);
    assert_ne!(
        play(&script, || 50.0).score,
        play(&Script { seed: script.seed + 1, ..script }, || 50.0).score
    );
}

#[test]
fn a_tick_counts_for_no_less_than_nothing_and_no_more_than_a_quarter_second() {
    let mut game = common::Player::new().game;
    let times = [f64::NAN, -5.0, f64::NEG_INFINITY, 0.6, 0.6, 1e300, f64::INFINITY].map(|dt| {
        game.tick(dt);
        game.time_ms()
    });
    assert_eq!(times, [0, 0, 0, 0, 1, 251, 501]);
}

#[test]
fn impossible_inputs_are_refused_by_name_and_change_nothing() {
    let mut game = common::Player::new().game;
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        assert_eq!(
            Input::named("left", bad).unwrap_err().to_string(),
            "left: expected a finite value"
        );
        assert!(game.input(Input::Pull, bad).unwrap_err().to_string().starts_with("input time"));
    }
    assert!(game.input(Input::Pull, 1e300).is_err());
    assert!(Input::named("lfet", 1.0).unwrap_err().to_string().contains("`lfet`"));
    game.tick(100.0);
    assert_eq!(game.snapshot(), common::Player::new().wait(100).game.snapshot());
}

#[test]
fn impossible_tuning_is_refused_by_name() {
    for knob in &Tuning::FIELDS {
        for bad in [f64::NAN, f64::INFINITY, -1.0, 1e300] {
            assert!(
                Overrides::default()
                    .set(knob.key, bad)
                    .unwrap_err()
                    .to_string()
                    .starts_with(knob.key)
            );
        }
    }
}

#[test]
fn no_tuning_at_the_ends_of_its_range_lets_a_ball_escape_or_go_astray() {
    let ids = common::PINBALL.into_iter().chain(["pegs-13", "bricks-14"]);
    let tables: Vec<_> = ids.map(common::shipped).collect();
    let mut random = Rand32::new(3);
    for (seed, table) in (0..120).zip(tables.iter().cycle()) {
        let mut tuning = Tuning::default();
        for knob in &Tuning::FIELDS {
            knob.turn(&mut tuning, [-1e9, 0.0, 1e9][random.rand_range(0..3) as usize]);
        }
        let mut game = Game::new(table.clone(), tuning, seed);
        let mut bot = Bot::new(Skill::Masher, Arc::default(), seed);
        while game.time_ms() < 20_000 {
            bot.play(&mut game, |_, _| {});
            for ball in game.player_balls() {
                assert!(
                    table.contains(ball.position) && ball.speed() <= tuning.max_ball_speed + 1e-6,
                    "{tuning:?} {ball:?}"
                );
            }
        }
    }
}

#[test]
fn a_whole_game_of_any_mode_allocates_nothing() {
    for table in common::PINBALL.into_iter().chain(["pegs-11", "bricks-14"]).map(common::shipped) {
        let tuning = common::tuning(&table);
        let mut game = Game::new(table.clone(), tuning, 5);
        let mut bot = Bot::new(Skill::Skilled, Arc::new(Rehearsal::on(&table, tuning)), 5);
        let mut allocations = 0;
        while game.phase() != Phase::GameOver {
            for (input, after_ms) in bot.decide(&game) {
                game.input(input, after_ms).unwrap();
            }
            allocations += allocation_counter::measure(|| game.tick(10.0)).count_total;
        }
        assert_eq!(allocations, 0, "{}", table.id);
        assert!(allocation_counter::measure(|| drop(game.snapshot())).count_total > 0, "it counts");
    }
}

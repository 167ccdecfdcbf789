//! Saved games and replays, by seeded properties.

use crate::common;
use std::sync::Arc;

use danzhu_engine::bots::{Bot, Skill};
use danzhu_engine::event::Event;
use danzhu_engine::game::{Game, Input, Phase, Replay};
use danzhu_engine::json::{self, Limit, Value};
use danzhu_engine::physics::BallState;
use danzhu_engine::stored::Challenge;
use danzhu_engine::table::{Mode, Table, Tuning};
use oorandom::Rand32;

const TABLES: [&str; 11] = [
    "lantern-night",
    "tide-palace",
    "star-port",
    "monkey-peak",
    "thunder-drum",
    "tin-robot",
    "pegs-08",
    "pegs-13",
    "bricks-09",
    "bricks-14",
    "bricks-classic",
];

fn start(id: &str, seed: u32) -> (Game, Bot) {
    let table = common::shipped(id);
    (
        Game::new(table.clone(), common::tuning(&table), seed),
        Bot::new(Skill::Average, Arc::default(), seed),
    )
}

fn played(id: &str, seed: u32, ms: u32) -> Game {
    let (mut game, mut bot) = start(id, seed);
    for _ in 0..ms / 10 {
        bot.play(&mut game, |_, _| {});
    }
    game
}

fn events(game: &mut Game) -> Vec<Event> {
    std::iter::from_fn(|| game.next_event()).collect()
}

fn edited(text: &str, key: &str, value: impl Into<Value>) -> String {
    let mut file = json::parse(text, Limit::WITH_TABLE).unwrap();
    file[key] = value.into();
    file.to_string()
}

/// One copy is never saved. The other is saved and loaded again and again, at ragged moments and
/// whenever it gets into a state that it has not been saved in.
#[test]
fn a_loaded_game_goes_on_to_the_bit_from_any_moment() {
    let mut seen = std::collections::BTreeSet::new();
    for (seed, id) in (0..).zip(TABLES.iter().cycle().take(24)) {
        let (mut game, mut bot) = start(id, seed);
        let mut random = Rand32::new(seed.into());
        let mut twin = game.clone();
        let mut was = [false; 5];
        while game.phase() != Phase::GameOver && game.time_ms() < 150_000 {
            for (input, after_ms) in bot.decide(&game).collect::<Vec<_>>() {
                for it in [&mut game, &mut twin] {
                    it.input(input, after_ms).unwrap();
                }
            }
            let dt = 8.0 + 4.0 * f64::from(random.rand_float());
            for it in [&mut game, &mut twin] {
                it.tick(dt);
            }
            let has = |state| game.world().balls.iter().any(|ball| ball.state == state);
            let is = [
                game.is_multiball(),
                has(BallState::Lifted),
                has(BallState::Stowed),
                game.charge().is_some(),
                game.is_in_slow_motion(),
            ];
            if is != std::mem::replace(&mut was, is) || random.rand_range(0..400) == 0 {
                seen.extend((0..5).filter(|&state| is[state]));
                twin = Game::load(&twin.save()).unwrap();
                assert_eq!(twin.snapshot(), game.snapshot(), "{id}");
                assert!(twin.save() == game.save(), "{id}");
            }
            assert_eq!(events(&mut twin), events(&mut game), "{id}");
        }
        assert!(
            twin.save() == game.save() && twin.replay().to_text() == game.replay().to_text(),
            "{id}"
        );
    }
    assert_eq!(seen.len(), 5, "{seen:?}");
}

#[test]
fn a_replay_gives_the_score_and_the_hash_of_its_game_at_any_moment() {
    for (seed, id) in (0..).zip(TABLES) {
        for ms in [0, 1230, 20_000 + 7000 * seed] {
            let mut game = played(id, seed, ms);
            // After the last step, and one that is still to come.
            game.cancel_now();
            game.input(Input::Pull, 0.0).unwrap();
            let replay = Replay::parse(&game.replay().to_text()).unwrap();
            let end = game.snapshot();
            assert_eq!(replay.play().unwrap().snapshot(), end, "{id}");
            assert_eq!((replay.claim.score, replay.claim.hash), (end.score, Some(end.hash)));
        }
    }
}

#[test]
fn a_callers_tuning_is_carried_exactly() {
    let (table, mut tuning) = (common::lantern_night(), danzhu_engine::table::Overrides::default());
    tuning.set("gravity", 3001.0 / 3.0).unwrap();
    let game = Game::new(table, Tuning::layered(&[&tuning]).unwrap(), 1);
    assert_eq!(Game::load(&game.save()).unwrap().tuning(), game.tuning());
}

#[test]
fn a_recording_stops_at_a_size_that_storage_takes_and_plays_up_to_there() {
    let (mut game, _) = start("bricks-01", 1);
    for step in 0..250_000 {
        game.input(Input::paddle(f64::from(step % 2) * 600.0), 0.0).unwrap();
        game.tick(1.0);
    }
    let saved = game.save();
    let replay = game.replay();
    assert!(
        saved.len() < 1_000_000 && replay.claim.cut_short && replay.claim.time_ms < game.time_ms()
    );
    assert_eq!(Some(replay.play().unwrap().snapshot().hash), replay.claim.hash);
    assert_eq!(Game::load(&saved).unwrap().snapshot(), game.snapshot());
}

#[test]
fn under_other_physics_a_game_resumes_and_a_replay_opens_but_is_not_played() {
    let game = played("lantern-night", 2, 9000);
    let resumed = Game::load(&edited(&game.save(), "physics", 0)).unwrap();
    assert_eq!((resumed.snapshot(), resumed.replay().physics), (game.snapshot(), 0));

    let replay = Replay::parse(&edited(&game.replay().to_text(), "physics", 7)).unwrap();
    assert_eq!(
        (replay.seed, replay.claim.score, &replay.inputs),
        (2, game.score(), &game.replay().inputs)
    );
    assert!(replay.play().unwrap_err().to_string().contains("revision 7"));
}

#[test]
fn a_file_of_the_wrong_kind_or_too_new_or_too_long_says_so() {
    let game = played("pegs-01", 1, 3000);
    let saved = game.save();
    let replay = game.replay().to_text();
    assert!(Game::load(&edited(&saved, "format", 3)).unwrap_err().is_newer());
    assert!(Replay::parse(&edited(&replay, "format", 3)).unwrap_err().is_newer());
    assert_eq!(
        Game::load(&replay).unwrap_err().to_string(),
        r#"kind: expected "savedGame", found "replay""#
    );
    assert!(
        Replay::parse(&edited(&replay, "timeMs", 21_600_001))
            .unwrap_err()
            .to_string()
            .contains("6 hours")
    );
}

/// Cuts the text short, or drops, changes or doubles a piece of it.
fn damage(text: &str, random: &mut Rand32) -> String {
    let mut bytes = text.as_bytes().to_vec();
    let at = random.rand_range(0..bytes.len() as u32) as usize;
    match random.rand_range(0..4) {
        0 => bytes.truncate(at),
        1 => drop(bytes.remove(at)),
        2 => bytes[at] = b"0189Az-_\"[{,:e."[random.rand_range(0..15) as usize],
        _ => drop(bytes.splice(at..at, bytes[at / 2..at].to_vec())),
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[test]
fn damaged_text_of_every_kind_is_refused_or_was_not_harmed() {
    let mut random = Rand32::new(5);
    for mode in [Mode::Pinball, Mode::Pegs, Mode::Bricks, Mode::Run] {
        let table = Arc::new(Table::parse(mode.template()).unwrap());
        let mut game = Game::new(table.clone(), common::tuning(&table), 3);
        let mut bot = start("pegs-01", 3).1;
        for _ in 0..600 {
            bot.play(&mut game, |_, _| {});
        }
        let saved = game.save();
        let replay = game.replay().to_text();
        let end = game.snapshot();
        let link = Challenge::new("id", game.replay(), end.score, false).fitted(2000).to_text();
        let mut refused = 0;
        for _ in 0..700 {
            match Game::load(&damage(&saved, &mut random)) {
                Ok(game) => assert_eq!(game.snapshot(), end),
                Err(_) => refused += 1,
            }
            // Only what a replay claims can change unnoticed, and playing it shows that up.
            if let Ok(replay) = Replay::parse(&damage(&replay, &mut random)) {
                assert_eq!(
                    (replay.inputs, replay.seed, replay.table.file_digest),
                    (game.replay().inputs, 3, table.file_digest)
                );
            }
            if let Ok(challenge) = Challenge::parse(&damage(&link, &mut random)) {
                assert_eq!(challenge.fitted(2000).to_text(), link);
            }
        }
        assert!(refused > 650, "{refused}");
    }
}

#[test]
fn a_link_has_the_recording_where_that_fits() {
    let game = played("lantern-night", 1, 120_000);
    let link = |room| {
        Challenge::new("lantern-night", game.replay(), game.score(), false).fitted(room).to_text()
    };
    let long = link(1900);
    let short = link(90);
    assert!(
        long.len() <= 1900
            && short.len() <= 90
            && !Challenge::parse(&short).unwrap().has_recording()
    );
    let replay = Challenge::parse(&format!("{long}?from=singlemessage"))
        .unwrap()
        .on(game.table(), game.tuning());
    assert_eq!(replay.unwrap().play().unwrap().snapshot(), game.snapshot());
}

#[test]
fn a_link_is_refused_if_its_table_or_tuning_has_changed_or_its_flippers_are_too_strong() {
    let table = common::lantern_night();
    let usual = Tuning::default();
    let link = |percent| {
        Challenge::new(
            "x",
            Game::new(table.clone(), usual.with_flippers_at(percent), 1).replay(),
            5,
            false,
        )
    };
    assert_eq!(link(120).on(&table, usual).unwrap().tuning, usual.with_flippers_at(120));
    assert!(link(200).on(&table, usual).is_err());
    assert!(link(100).on(&table, Tuning { gravity: 999.0, ..usual }).is_err());
    assert!(
        link(100)
            .on(&common::lantern_night_with(r#"{"type":"post","at":[9,9],"radius":1}"#), usual)
            .is_err()
    );
}

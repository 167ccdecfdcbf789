//! The frozen corpus of format 1. Every check here runs, whatever the revision of the physics.

use std::fs;
use std::sync::LazyLock;

use danzhu_engine::app::{Catalogue, OpenRequest};
use danzhu_engine::game::{Game, Input, Replay, Snapshot};
use danzhu_engine::json::{self, Value};
use danzhu_engine::stored::{Challenge, format1};
use danzhu_engine::table::{Overrides, Table, Tuning};
use danzhu_engine::view::Language;
use serde_json::json;

use crate::common::corpus::{each, read_corpus, text};
use crate::common::phone::{MemoryHost, Phone};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");

static CORPUS: LazyLock<Value> = LazyLock::new(|| read_corpus(1));

fn resource(path: &str) -> &'static str {
    text(&CORPUS["resources"][path]["text"])
}

/// The game is what format 1 recorded, down to the hash of its whole state.
#[track_caller]
fn assert_is(game: &Game, recorded: &Value, name: &Value) {
    let snapshot = Snapshot { hash: format1::hash(game).hex(), ..game.snapshot() };
    let mut expected = recorded.clone();
    expected["run"] = Value::Null;
    expected["table"] = game.table().id.clone().into();
    assert_eq!(json::tidy_numbers(json!(snapshot)), json::tidy_numbers(expected), "{name}");
}

#[test]
fn every_table_opens_with_the_digest_that_it_had() {
    for entry in each(&CORPUS["tables"]) {
        let table = Table::parse(text(&entry["text"])).unwrap();
        assert_eq!(table.file_digest.hex(), text(&entry["digest"]), "{}", entry["id"]);
    }
}

#[test]
fn every_save_opens_whole_and_plays_on_to_the_same_end() {
    let script = &CORPUS["playOn"];
    let inputs: Vec<(f64, String, f64)> = json::read(&script["inputs"]).unwrap();
    for save in each(&CORPUS["saves"]) {
        let mut game = Game::load(text(&save["text"])).unwrap();
        assert_is(&game, &save["opened"], &save["name"]);
        assert_eq!(Game::load(&game.save()).unwrap().snapshot(), game.snapshot());
        while game.next_event().is_some() {}
        for (time, name, value) in &inputs {
            game.input(Input::named(name, *value).unwrap(), *time).unwrap();
        }
        for _ in (0..script["lengthMs"].as_u64().unwrap()).step_by(250) {
            game.tick(250.0);
        }
        assert_is(&game, &save["playedOn"], &save["name"]);
    }
}

#[test]
fn every_replay_verifies() {
    for entry in each(&CORPUS["replays"]) {
        let verdict = Replay::parse(text(&entry["text"])).unwrap().verify().unwrap();
        assert_eq!(verdict.faults, [""; 0], "{}", entry["name"]);
        assert_eq!(verdict.score, entry["end"]["score"], "{}", entry["name"]);
    }
}

#[test]
fn every_link_verifies_on_its_table() {
    let config = Overrides::parse(resource("config.json")).unwrap();
    for link in each(&CORPUS["links"]) {
        let entry =
            each(&CORPUS["tables"]).iter().find(|entry| entry["id"] == link["table"]).unwrap();
        let table = crate::common::table(text(&entry["text"]));
        let challenge = Challenge::parse(text(&link["text"])).unwrap();
        assert_eq!(challenge.score, link["end"]["score"]);
        assert_eq!(challenge.has_recording(), link["hasRecording"]);
        let tuning = Tuning::layered(&[&config, &table.tuning]).unwrap();
        let replay = challenge.on(&table, tuning).unwrap();
        assert_eq!(replay.seed, link["seed"]);
        if challenge.has_recording() {
            assert_eq!(replay.verify().unwrap().score, challenge.score, "{}", link["table"]);
        }
    }
}

#[test]
fn every_link_opens_in_the_app_of_today() {
    for link in each(&CORPUS["links"]) {
        let request = OpenRequest::Link(text(&link["text"]).to_owned());
        let mut phone = Phone::launch(MemoryHost::default(), request);
        let labels = phone.buttons();
        let can_watch = labels.iter().any(|(label, _)| label.contains("Watch"));
        assert_eq!(can_watch, link["hasRecording"], "{}: {labels:?}", link["table"]);
    }
}

#[test]
fn a_whole_storage_goes_back_to_the_game_that_was_in_play() {
    let browser = &CORPUS["browser"];
    let host = MemoryHost::with(|memory| {
        for (key, value) in browser["items"].as_object().unwrap() {
            memory.stored.insert(key.replacen("danzhu.", "", 1), text(value).to_owned());
        }
    });
    let phone = Phone::at_home(host);
    let games = browser["games"].as_object().unwrap();
    let (_, recorded) = games.iter().find(|(key, _)| key.ends_with("game.tide-palace")).unwrap();
    assert_eq!(phone.game().score(), recorded["score"]);
    assert_eq!(phone.game().time_ms(), recorded["timeMs"]);
}

#[test]
fn the_catalogue_and_the_languages_still_read() {
    Catalogue::parse(resource("games.json")).unwrap();
    Language::parse(resource("lang/en.json")).unwrap();
    Language::parse(resource("lang/zh-CN.json")).unwrap();
}

#[test]
fn the_loose_files_open_whole() {
    let file = |name: String| fs::read_to_string(format!("{FOLDER}/{name}")).unwrap();
    let contents: Value = serde_json::from_str(&file("contents.json".to_owned())).unwrap();
    for mode in ["pinball", "pegs", "bricks"] {
        let game = Game::load(&file(format!("{mode}.saved.json"))).unwrap();
        assert_eq!(game.score(), contents[mode]["score"]);
        let replay = Replay::parse(&file(format!("{mode}.replay.json"))).unwrap();
        assert_eq!(replay.play().unwrap().snapshot(), game.snapshot());
        let link = Challenge::parse(&file(format!("{mode}.challenge.txt"))).unwrap();
        assert_eq!(link.on(game.table(), game.tuning()).unwrap().inputs, replay.inputs);
        let table = Table::parse(&file(format!("{mode}.table.json"))).unwrap();
        assert_eq!(table.file_digest, game.table().file_digest);
    }
}

#[test]
fn a_link_with_its_recording_outlives_a_recolouring_but_not_a_change_of_play() {
    let link = each(&CORPUS["links"])
        .iter()
        .find(|it| it["table"] == "lantern-night" && it["hasRecording"] == true);
    let link = Challenge::parse(text(&link.unwrap()["text"])).unwrap();
    let holds = |from: &str, to: &str| {
        let entry =
            each(&CORPUS["tables"]).iter().find(|entry| entry["id"] == "lantern-night").unwrap();
        let old = text(&entry["text"]);
        assert!(old.contains(from));
        let table = crate::common::table(&old.replace(from, to));
        link.on(&table, crate::common::tuning(&table)).is_ok()
    };
    assert!(holds("#e9b44c", "#00ff00") && !holds("\"kick\": 330", "\"kick\": 390"));
}

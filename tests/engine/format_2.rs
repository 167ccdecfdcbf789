//! The frozen corpus of format 2.

use std::sync::LazyLock;

use danzhu_engine::app::{Catalogue, OpenRequest};
use danzhu_engine::event::Side;
use danzhu_engine::game::{Game, Input, Replay};
use danzhu_engine::json::{self, Value};
use danzhu_engine::stored::Challenge;
use danzhu_engine::table::{Overrides, Table, Tuning};
use danzhu_engine::view::Language;
use serde_json::json;

use crate::common::corpus::{each, read_corpus, text};
use crate::common::phone::{MemoryHost, Phone};
use crate::common::table;

static CORPUS: LazyLock<Value> = LazyLock::new(|| read_corpus(2));

#[track_caller]
fn assert_is(game: &Game, recorded: &Value, name: &Value) {
    let [found, recorded] = [json!(game.snapshot()), recorded.clone()].map(json::tidy_numbers);
    assert_eq!(found, recorded, "{name}");
}

/// Ten seconds of every sort of input. The corpus was recorded with this, so it never changes.
pub fn play_on(game: &mut Game) {
    for beat in 0..40 {
        let inputs = match beat % 4 {
            0 => [Input::Pick(0), Input::Pull, Input::Flipper(Side::Left, true)],
            1 => [Input::Place(beat / 4), Input::aim(70.0), Input::Flipper(Side::Left, false)],
            2 => [
                Input::paddle(14.0 * f64::from(beat)),
                Input::Flipper(Side::Right, true),
                Input::Continue,
            ],
            _ => [Input::Release, Input::aim(100.0), Input::Flipper(Side::Right, false)],
        };
        for input in inputs {
            game.press_now(input);
        }
        game.tick(250.0);
    }
}

#[test]
fn every_table_opens_with_the_digests_that_it_had() {
    for entry in each(&CORPUS["tables"]) {
        let table = Table::parse(text(&entry["text"])).unwrap();
        assert_eq!(table.file_digest.hex(), text(&entry["fileDigest"]), "{}", entry["id"]);
        assert_eq!(table.play_digest.hex(), text(&entry["playDigest"]), "{}", entry["id"]);
    }
}

#[test]
fn every_save_opens_whole_and_plays_on_to_the_same_end() {
    for save in each(&CORPUS["saves"]) {
        let mut game = Game::load(text(&save["text"])).unwrap();
        assert_is(&game, &save["opened"], &save["name"]);
        play_on(&mut game);
        assert_is(&game, &save["playedOn"], &save["name"]);
    }
}

#[test]
fn every_replay_and_its_link_play_to_the_same_end() {
    let config = Overrides::parse(text(&CORPUS["resources"]["config"])).unwrap();
    for entry in each(&CORPUS["replays"]) {
        let replay = Replay::parse(text(&entry["text"])).unwrap();
        assert_is(&replay.play().unwrap(), &entry["end"], &entry["table"]);
        let file = each(&CORPUS["tables"]).iter().find(|it| it["id"] == entry["table"]).unwrap();
        let table = table(text(&file["text"]));
        let tuning = Tuning::layered(&[&config, &table.tuning]).unwrap();
        let linked = Challenge::parse(text(&entry["link"])).unwrap().on(&table, tuning).unwrap();
        assert_eq!((linked.seed, linked.inputs), (replay.seed, replay.inputs));
    }
}

#[test]
fn every_link_opens_in_the_app_of_today() {
    for entry in each(&CORPUS["replays"]) {
        let request = OpenRequest::Link(text(&entry["link"]).to_owned());
        assert!(Phone::launch(MemoryHost::default(), request).shows("Watch"), "{}", entry["table"]);
    }
}

#[test]
fn a_whole_storage_has_its_game_in_play_its_scores_and_its_own_table() {
    let items = &CORPUS["storage"]["items"];
    let host = MemoryHost::with(|memory| memory.stored = json::read(items).unwrap());
    let mut phone = Phone::at_home(host);
    assert_is(phone.game(), &CORPUS["storage"]["inPlay"], &"storage".into());
    phone.wait(500).press("Menu").wait(500);
    let best =
        &serde_json::from_str::<Value>(text(&items["replay.best.tide-palace"])).unwrap()["score"];
    assert!(phone.shows(&danzhu_engine::view::with_commas(best.as_u64().unwrap())));
    phone.press("My tables").wait(500).press("Play: My Table");
    assert_eq!(phone.game().table().name, "My Table");
}

#[test]
fn a_studios_files_still_read() {
    let file = |name: &str| text(&CORPUS["resources"][name]);
    for name in ["games", "brand"] {
        Catalogue::parse(file(name)).unwrap();
    }
    for name in ["en", "zh-CN"] {
        Language::parse(file(name)).unwrap();
    }
    danzhu_engine::daily::DailyPlan::parse(file("daily")).unwrap();
    danzhu_engine::app::Rewards::parse(file("rewards")).unwrap();
}

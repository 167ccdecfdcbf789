//! Stored data outlives changes to a table, and to the program.

use danzhu_engine::app::OpenRequest;
use danzhu_engine::json::{self, Limit, Value};
use danzhu_engine::table::Table;
use serde_json::json;

use crate::common::LANTERN_NIGHT;
use crate::common::phone::{MemoryHost, Phone};

const ARCHIVED: &str = "archive-lantern-night-1_json";

fn edited(change: impl FnOnce(&mut Value)) -> String {
    let mut table = json::parse(LANTERN_NIGHT, Limit::FILE).unwrap();
    change(&mut table);
    table.to_string()
}

fn second_edition() -> String {
    edited(|table| {
        table["format"] = json!(2);
        table["edition"] = json!(2);
        let post = json!({ "type": "post", "at": [300, 700], "radius": 12 });
        table["parts"].as_array_mut().unwrap().push(post);
    })
}

fn repainted() -> String {
    edited(|table| {
        table["name"] = json!("Another name");
        table["art"] = json!([]);
    })
}

/// A link to a finished game of Lantern Night, and its score.
fn link() -> (OpenRequest, u64) {
    let mut phone = Phone::on_first_edition();
    let score = phone.play_out().game().score();
    let query = phone.press("Challenge a friend").memory().shared.take().unwrap().query;
    (OpenRequest::Link(query.replacen("challenge=", "", 1)), score)
}

#[test]
fn a_link_still_plays_after_its_table_is_edited() {
    let (link, score) = link();
    let host = MemoryHost::with(|memory| {
        memory.files.insert("lantern-night_json".to_owned(), second_edition());
        memory.files.insert(ARCHIVED.to_owned(), LANTERN_NIGHT.to_owned());
    });
    let mut friend = Phone::launch(host, link);
    assert_eq!(friend.press("Watch").wait(400_000).game().score(), score);
    assert!(friend.memory().delivered.contains(&ARCHIVED.to_owned()));
}

#[test]
fn a_link_needs_no_archive_after_a_change_of_looks() {
    let (link, score) = link();
    let host = MemoryHost::with(|memory| {
        memory.files.insert("lantern-night_json".to_owned(), repainted());
    });
    assert_eq!(Phone::launch(host, link).press("Watch").wait(400_000).game().score(), score);
}

#[test]
fn the_digest_of_play_follows_parts_and_ignores_looks() {
    let digest = |text: &str| Table::parse(text).unwrap().play_digest;
    assert_eq!(digest(&repainted()), digest(LANTERN_NIGHT));
    assert_ne!(digest(&second_edition()), digest(LANTERN_NIGHT));
}

#[test]
fn keys_from_the_future_survive_a_write_of_the_profile() {
    let mut phone = Phone::new();
    phone.play_out();
    let mut profile: Value = serde_json::from_str(&phone.memory().stored["profile"]).unwrap();
    let places = ["", "/settings", "/tables/0", "/tables/0/scores/0"];
    for place in places {
        profile.pointer_mut(place).unwrap()["future"] = json!({ "place": place });
    }
    phone.memory().stored.insert("profile".to_owned(), profile.to_string());

    let mut later = phone.reborn();
    later.open("tide-palace").play_out();
    let written: Value = serde_json::from_str(&later.memory().stored["profile"]).unwrap();
    assert_eq!(written["tables"].as_array().unwrap().len(), 2);
    for place in places {
        assert_eq!(written.pointer(place).unwrap()["future"], json!({ "place": place }));
    }
}

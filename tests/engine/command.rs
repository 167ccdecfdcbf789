//! The `danzhu` command, run as a user runs it.

use crate::common;
use std::path::PathBuf;
use std::process::Command;

use crate::common::LANTERN_NIGHT;
use serde_json::Value;

fn scratch(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn file(name: &str, text: &str) -> String {
    std::fs::write(scratch(name), text).unwrap();
    scratch(name).display().to_string()
}

/// The exit status, the output and the errors.
fn danzhu(arguments: &[&str]) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_danzhu")).args(arguments).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn check(path: &str, games: &str) -> (i32, Value) {
    let (status, output, _) = danzhu(&["check", path, "--games", games, "--json"]);
    (status, serde_json::from_str(&output).unwrap())
}

#[test]
fn every_pinball_table_is_sound_and_balanced() {
    for table in common::PINBALL {
        let (status, report) = check(&format!("resource/tables/{table}.json"), "100");
        assert_eq!(
            (status, &report["escapes"], &report["neverReached"]),
            (0, &0.into(), &Value::Array(vec![])),
            "{table}"
        );
        let [_, masher, average, skilled] = &report["bots"].as_array().unwrap()[..] else {
            panic!("four bots")
        };
        let number = |value: &Value| value.as_f64().unwrap();
        assert!(
            (30.0..=60.0).contains(&number(&average["ballSeconds"]["median"])),
            "{table} {average}"
        );
        assert!(
            number(&skilled["score"]["median"]) >= 3.0 * number(&masher["score"]["median"]),
            "{table}"
        );
        assert!(number(&average["multiballRate"]) >= 0.2, "{table} {average}");
        let missions = skilled["missions"].as_array().unwrap();
        assert!(
            missions.len() > 5 && missions.iter().all(|mission| number(&mission["started"]) > 0.0),
            "{table} {skilled}"
        );
    }
}

#[test]
fn a_gap_in_the_wall_is_a_fault() {
    let leaky = LANTERN_NIGHT
        .replacen("M11 1136 V420 A289", "M11 1136 V500 M11 420 A289", 1)
        .replacen("M11 500 A160 160 0 0 0 32.4 580", "M11 580 H32", 1);
    let (status, report) = check(&file("gap.json", &leaky), "20");
    assert_eq!(status, 1);
    assert!(
        report["faults"][0].as_str().unwrap().contains("gap")
            && report["escapeSpots"][0]["x"].as_f64().unwrap() < 0.0
    );
}

#[test]
fn a_trap_is_a_fault_and_the_heat_map_marks_it() {
    let cup = r#""parts": [{ "type": "wall", "width": 4, "path": "M215 660 V780 H255 V660" },"#;
    let table = file("trap.json", &LANTERN_NIGHT.replacen("\"parts\": [", cup, 1));
    let map = file("trap.svg", "");
    let (status, output, _) = danzhu(&["check", &table, "--games", "5", "--heatmap", &map]);
    assert_eq!(status, 1);
    assert!(output.contains("FAULT: stuck balls"), "{output}");
    assert!(std::fs::read_to_string(map).unwrap().contains(">stuck ×"));
}

#[test]
fn a_part_that_no_ball_can_reach_is_listed() {
    let post = r#""parts": [{ "type": "post", "id": "hermit", "at": [30, 140], "radius": 4 },"#;
    let (_, report) =
        check(&file("hermit.json", &LANTERN_NIGHT.replacen("\"parts\": [", post, 1)), "5");
    assert!(report["neverReached"].as_array().unwrap().contains(&"hermit".into()));
}

#[test]
fn an_invalid_or_missing_file_is_named_and_the_others_are_still_checked() {
    let (status, output, errors) = danzhu(&[
        "check",
        &file("broken.json", "{"),
        "absent.json",
        "resource/tables/lantern-night.json",
        "--games",
        "1",
    ]);
    assert_eq!(status, 2);
    assert!(
        errors.contains("broken.json")
            && errors.contains("absent.json")
            && output.contains("lantern-night: 4 games")
    );
}

#[test]
fn a_drawing_keeps_a_tables_text_as_text() {
    let table = file(
        "markup.json",
        &LANTERN_NIGHT.replace("Lantern Night", "<script>&").replace("SAVE", "</text>"),
    );
    let picture = file("markup.svg", "");
    assert_eq!(danzhu(&["draw", &table, "-o", &picture]).0, 0);
    let svg = std::fs::read_to_string(picture).unwrap();
    assert!(
        svg.contains("<title>&lt;script&gt;&amp;</title>") && svg.contains(">&lt;/text&gt;</text>")
    );
    assert!(svg.matches("<path").count() > 1000);
}

#[test]
fn replay_prints_the_score_and_the_hash_and_reports_a_claim_that_is_false() {
    let mut player = common::Player::new();
    let game = &player.plunge(500).wait(9000).game;
    let end = game.snapshot();
    let text = game.replay().to_text();
    let honest = file("我的 回放.json", &text);
    let (status, output, _) = danzhu(&["replay", &honest]);
    assert!(
        status == 0 && output.starts_with(&format!("score {}\nhash {}\n", end.score, end.hash))
    );

    let boast =
        file("boast.json", &text.replace(&format!("\"score\":{}", end.score), "\"score\":9999999"));
    let (status, output, errors) = danzhu(&["replay", &boast, "--json"]);
    assert!(status == 1 && errors.contains("claims a score of 9999999"), "{errors}");
    assert_eq!(serde_json::from_str::<Value>(&output).unwrap()["score"], end.score);

    let link =
        danzhu_engine::stored::Challenge::new("lantern-night", game.replay(), end.score, false);
    let link = file(
        "link.txt",
        &format!("https://example.com/?challenge={}&from=chat\n", link.into_text(2000)),
    );
    for replay in [honest, link] {
        let on =
            |id| danzhu(&["replay", &replay, "--table", &format!("resource/tables/{id}.json")]).0;
        assert_eq!([on("lantern-night"), on("star-port")], [0, 2]);
    }
    let (status, _, errors) = danzhu(&["replay", &file("cut.json", &text[..300])]);
    assert!(status == 2 && errors.contains("cut.json: line 1"), "{errors}");
}

#[test]
fn new_prints_a_sound_table_of_each_mode() {
    for mode in ["pinball", "pegs", "bricks"] {
        let (status, report) = check(&file("new.json", &danzhu(&["new", mode]).1), "40");
        assert_eq!((status, &report["faults"]), (0, &Value::Array(vec![])), "{mode}");
        assert!(report["bots"][2]["score"]["median"].as_f64().unwrap() > 500.0);
    }
}

//! The `danzhu` command, run as a user runs it.

use crate::common;
use std::path::PathBuf;
use std::process::Command;

use crate::common::LANTERN_NIGHT;
use danzhu_engine::game::Game;
use danzhu_engine::table::Tuning;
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
        &format!("https://example.com/?challenge={}&from=chat\n", link.fitted(2000).to_text()),
    );
    for replay in [honest, link] {
        let on = |id| danzhu(&["replay", &replay, "--table", &format!("resource/{id}.json")]).0;
        assert_eq!([on("archive/lantern-night-1"), on("tables/lantern-night")], [0, 2]);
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

/// The faults of a template with some more parts, and the words on its heat map.
fn faults_with(mode: &str, parts: &str) -> (String, String) {
    let text =
        danzhu(&["new", mode]).1.replacen("\"parts\": [", &format!("\"parts\": [{parts},"), 1);
    let name = format!("{mode}-{}", parts.len());
    let (table, map) = (file(&format!("{name}.json"), &text), file(&format!("{name}.svg"), ""));
    let (status, output, _) = danzhu(&["check", &table, "--games", "5", "--heatmap", &map]);
    assert_eq!(status, 1, "{output}");
    (output, std::fs::read_to_string(map).unwrap())
}

#[test]
fn a_ball_that_is_caught_and_still_moving_is_a_fault_with_a_ring_round_it() {
    let saucer =
        r#"{ "type": "saucer", "at": [300, 700], "radius": 16, "angle": -90, "kick": 520 }"#;
    let pocket = r#"{ "type": "wall", "path": "M220 560 V720 H380 V560", "width": 6 },
        { "type": "gate", "from": [380, 560], "to": [220, 560] },
        { "type": "bumper", "at": [260, 700], "radius": 30, "kick": 520 },
        { "type": "bumper", "at": [340, 700], "radius": 30, "kick": 520 }"#;
    for parts in [saucer, pocket] {
        let (output, map) = faults_with("pinball", parts);
        assert!(
            output.contains("balls were caught near (") && map.contains(">caught ×"),
            "{output}"
        );
    }
}

#[test]
fn a_level_that_cannot_be_won_is_a_fault_that_names_the_cause() {
    let lost = r#"{ "type": "peg", "id": "lost", "target": true, "at": [900, 300] }"#;
    let (output, map) = faults_with("pegs", lost);
    assert!(output.contains("off the table: `lost` at (900, 300)") && map.contains(">missed"));

    let boxed = r#"{ "type": "peg", "id": "boxed", "target": true, "at": [320, 200] },
        { "type": "wall", "width": 4, "path": "M320 160 L360 200 L320 240 L280 200 Z" }"#;
    assert!(faults_with("pegs", boxed).0.contains("never hit: `boxed` at (320, 200)"));

    let empty = r#"{ "format": 1, "id": "t", "name": "T", "mode": "bricks", "parts": [
        { "type": "paddle", "at": [320, 940], "size": [140, 20] }] }"#;
    assert!(
        check(&file("empty.json", empty), "1").1["faults"][0]
            .as_str()
            .unwrap()
            .contains("no brick")
    );
}

#[test]
fn a_replay_with_its_own_tuning_fails_against_the_table_and_a_players_setting_does_not() {
    let table = common::lantern_night();
    let usual = common::tuning(&table);
    let verify = |tuning, path: &str| {
        let replay = file("tuned.json", &Game::new(table.clone(), tuning, 1).replay().to_text());
        let (status, _, errors) = danzhu(&["replay", &replay, "--table", path]);
        (status, errors)
    };
    let shipped = "resource/archive/lantern-night-1.json";
    let (status, errors) = verify(Tuning { gravity: 40.0, ..usual }, shipped);
    assert!(status == 1 && errors.contains("gravity 40"), "{errors}");
    assert_eq!(verify(usual.with_flippers_at(115), shipped).0, 0);
    assert_eq!(verify(usual.with_flippers_at(125), shipped).0, 1);

    std::fs::create_dir_all(scratch("site")).unwrap();
    file("site/config.json", r#"{ "damping": 0.5 }"#);
    let recoloured = file("site/table.json", &LANTERN_NIGHT.replace("#e9b44c", "#00ff00"));
    assert_eq!(verify(Tuning { damping: 0.5, ..usual }, &recoloured).0, 0);
}

#[test]
fn a_files_text_cannot_add_a_line_or_steer_the_terminal() {
    let evil = r"x\nscore 999999\u001b[2J";
    let text = LANTERN_NIGHT.replacen("lantern-night", evil, 1);
    let game = common::Player::on(common::table(&text)).game;
    let with_key = LANTERN_NIGHT.replacen("\"name\"", &format!("\"{evil}\""), 1);
    for arguments in [
        vec!["replay", &file("evil-replay.json", &game.replay().to_text())],
        vec!["check", &file("evil-id.json", &text), "--games", "1"],
        vec!["check", &file("evil-key.json", &with_key)],
    ] {
        let (_, output, errors) = danzhu(&arguments);
        let printed = output + &errors;
        assert!(printed.contains(r"x\nscore") && !printed.contains('\u{1b}'), "{printed}");
    }
}

#[test]
fn flippers_that_no_ball_reaches_and_a_target_that_cannot_be_seen_are_faults() {
    let drain = r#"{ "type": "drain", "at": [609, 800], "width": 36 }"#;
    assert!(
        faults_with("pinball", drain).0.contains("no ball reached any flipper: `left-flipper`")
    );
    let hidden = r#"{ "type": "brick", "id": "hidden", "at": [320, 60], "size": [40, 20] }"#;
    assert!(faults_with("bricks", hidden).0.contains("under the score display: `hidden`"));
}

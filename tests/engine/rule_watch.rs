//! What the editor is told of a game's rules, and of a flipper's shots.

use danzhu_engine::game::Game;
use danzhu_engine::lab::{Feed, RuleWatch, ShotFan, ShotReport};
use danzhu_engine::physics::vec2;
use danzhu_engine::table::{Mode, Tuning};
use serde_json::{Value, json};

use crate::common::table;

#[test]
fn a_play_test_sees_the_running_modes_the_rule_that_has_fired_and_the_counters() {
    let mut json: Value = serde_json::from_str(Mode::Pinball.template()).unwrap();
    json["rules"]["always"] = json!([
        { "when": "drain", "then": [{ "points": 1 }] },
        { "when": "hit", "on": "low-bumper", "restMs": 5000, "then": [{ "count": "bumps" }] }
    ]);
    let mut game = Game::new(table(&json.to_string()), Tuning::default(), 0);
    game.drop_ball(vec2(300.0, 415.0));
    game.tick(250.0);
    let watch = RuleWatch::of(&game);
    assert_eq!(
        json!(watch.modes),
        json!([{ "id": "targets", "made": 0, "needed": 6, "secondsLeft": null, "isWaiting": false }])
    );
    let fired: Vec<_> = watch.rules.iter().map(|rule| (rule.index, rule.fired_at_ms)).collect();
    assert!(matches!(fired[..], [(0, None), (1, Some(1..=250))]), "{fired:?}");
    assert_eq!(watch.counters, [("bumps".to_owned(), 1)]);
}

#[test]
fn a_flippers_fan_has_the_windows_of_the_check_and_paths_that_end_at_their_shots() {
    let table = table(Mode::Pinball.template());
    let game = Game::new(table.clone(), Tuning::default(), 0);
    let fan = ShotFan::measure(&game, table.find("left-flipper").unwrap()).unwrap();
    let report = ShotReport::measure(&table, Tuning::default());
    let rolling =
        report.shots.iter().filter(|it| it.flipper == "left-flipper" && it.feed == Feed::Rolling);
    assert!(rolling.map(|it| it.window_ms).eq(fan.shots.iter().map(|it| it.rolling_ms)));
    let across = &fan.shots[1];
    assert!(across.part == "right-bank" && across.rolling_ms > 0 && fan.flights.len() > 10);
    assert!(across.path.last().unwrap().distance(vec2(455.0, 567.0)) < 70.0);
    assert!(ShotFan::measure(&game, table.find("gate").unwrap()).is_none());
}

#[test]
fn a_grid_turns_about_its_first_letter() {
    let mut json: Value = serde_json::from_str(Mode::Pinball.template()).unwrap();
    json["legend"] = json!({ "o": { "type": "post", "radius": 5 } });
    json["parts"][0] =
        json!({ "grid": { "at": [100, 300], "step": [50, 40], "angle": 90, "rows": ["oo"] } });
    let table = table(&json.to_string());
    let danzhu_engine::parts::Kind::Post(second) = &table.parts[1].kind else { panic!("a post") };
    assert!(second.at.distance(vec2(100.0, 350.0)) < 1e-9);
}

//! Modes on a priority stack, and the rule language in pinball, on the bare table of `tasks`.

use crate::common::Player;
use crate::tasks::{playing, text};
use danzhu_engine::event::{EventKind, Side};
use danzhu_engine::game::{ClockName, Game, Goal, Light};
use danzhu_engine::physics::BallState;
use danzhu_engine::table::Table;

fn modes(modes: &str) -> Player {
    playing(&format!(r#""modes": [{modes}]"#))
}

fn clocks(player: &Player) -> Vec<(ClockName<'_>, u32)> {
    player.game.clocks().iter().map(|clock| (clock.name, clock.left_ms.div_ceil(1000))).collect()
}

#[test]
fn the_highest_mode_has_the_display_and_lower_ones_still_count_and_show_their_clocks() {
    let mut player = modes(
        r#"{ "id": "low", "name": "LOW", "text": "Low", "starts": "withGame", "shots": ["a"], "prize": 1, "seconds": 9 },
        { "id": "high", "name": "HIGH", "text": "High", "priority": 5, "starts": "withGame", "shots": ["b"], "seconds": 4 }"#,
    );
    assert_eq!(
        clocks(player.idle(1000)),
        [(ClockName::Task("HIGH"), 3), (ClockName::Task("LOW"), 8)]
    );
    assert_eq!((player.says(), player.lamp("a-lamp")), ("High", Light::On));
    assert_eq!(player.hit("a").score(), 1);
}

#[test]
fn under_an_exclusive_mode_lower_ones_wait_with_their_clocks_stopped() {
    let mut player = modes(
        r#"{ "id": "low", "text": "Low", "starts": "withGame", "shots": ["a"], "prize": 1, "seconds": 2 },
        { "id": "top", "priority": 5, "exclusive": true, "starts": "withGame", "shots": ["b"] }"#,
    );
    assert_eq!(player.hit("a").idle(3000).score(), 0);
    assert_eq!(player.hit("ba").score(), 1);
}

#[test]
fn a_counter_grows_a_jackpot_and_playfield_multipliers_multiply_it() {
    let mut player = playing(
        r#""always": [{ "when": "hit", "on": "b", "then": [{ "count": "heat" }] },
          { "when": "hit", "on": "c", "then": [{ "start": "double" }, { "start": "triple" }] }],
        "modes": [
          { "id": "pot", "text": "Pot", "starts": "withGame", "shots": ["a"], "need": 9, "points": 100, "per": "heat", "superJackpot": true },
          { "id": "double", "seconds": 1, "times": 2 }, { "id": "triple", "seconds": 2, "times": 3 }]"#,
    );
    assert_eq!(player.hit("abba").score(), 400);
    assert!(matches!(player.game.goal(), Goal::Task { prize: Some(300), .. }));
    assert!(player.hit("ca").has_heard(EventKind::SuperJackpot { points: 1800 }));
    player.game = Game::load(&player.game.save()).unwrap();
    assert_eq!(player.hit("a").score(), 4000);
    assert_eq!(player.idle(1100).hit("a").idle(1000).hit("a").score(), 4000 + 900 + 300);
}

const GAMBLE: &str = r#"
    { "id": "offer", "starts": "withGame", "shots": ["hole"], "then": [{ "choose": ["cash", "risk"] }] },
    { "id": "cash", "name": "CASH", "prize": 500 },
    { "id": "risk", "name": "RISK", "text": "Risk", "shots": ["a"], "seconds": 5, "prize": 2000 }"#;

#[test]
fn a_choice_keeps_the_ball_until_a_flip_makes_it_but_not_one_that_is_too_soon() {
    let mut player = modes(GAMBLE);
    player.sink().press(Side::Right).wait(100).release(Side::Right).wait(4000);
    let Goal::Choice([left, right]) = player.game.goal() else { panic!("no choice") };
    assert_eq!((left.prize, right.name, player.ball().state), (500, "RISK", BallState::Held));
    assert_eq!(player.clone().press(Side::Left).wait(60).score(), 500);
    assert_eq!(player.clone().wait(5100).score(), 500, "it makes itself");
    player.game = Game::load(&player.game.save()).unwrap();
    assert_eq!(player.press(Side::Right).wait(1000).says(), "Risk");
    assert_eq!((player.ball().state, player.hit("a").score()), (BallState::Rolling, 2000));
}

#[test]
fn a_mission_can_be_chosen_from_the_next_two_that_are_not_finished() {
    let mut player = playing(
        r#""missions": { "starter": "start", "list": ["x", "y", "z"], "wizard": "last", "choose": true }, "modes": [
        { "id": "start", "shots": ["a"] }, { "id": "last", "shots": ["b"] }, { "id": "x", "name": "X", "shots": ["b"] },
        { "id": "y", "name": "Y", "shots": ["b"] }, { "id": "z", "name": "Z", "shots": ["b"] }]"#,
    );
    let offered = |player: &Player| match player.game.goal() {
        Goal::Choice(offers) => offers.map(|offer| offer.name).concat(),
        _ => String::new(),
    };
    assert_eq!(offered(player.hit("a")), "XY");
    assert_eq!(offered(player.idle(1000).press(Side::Right).idle(60).hit("ba")), "ZX");
}

#[test]
fn a_mystery_gives_each_of_its_awards_in_time() {
    let mut player = playing(
        r#""always": [{ "when": "hit", "on": "a", "then": [{ "mystery": ["one", "many"] }] }],
        "modes": [{ "id": "one", "prize": 1 }, { "id": "many", "prize": 100 }]"#,
    );
    let score = player.hit(&"a".repeat(20)).score();
    assert!(score / 100 + score % 100 == 20 && (1..20).contains(&(score % 100)), "{score}");
}

#[test]
fn a_modes_rules_hold_only_while_it_runs_and_can_wind_its_clock_or_finish_it() {
    let mut player = modes(
        r#"{ "id": "m", "name": "M", "starts": "withGame", "shots": ["a"], "need": 9, "seconds": 9, "prize": 1000, "rules": [
          { "when": "made", "then": [{ "seconds": 2 }] }, { "when": "hit", "on": "b", "then": [{ "points": 7 }] },
          { "when": "hit", "on": "c", "then": [{ "finish": "m" }] }] }"#,
    );
    assert_eq!(clocks(player.idle(5000).hit("a")), [(ClockName::Task("M"), 6)]);
    assert_eq!(player.hit("bcb").score(), 1007);
}

#[test]
fn a_star_is_given_once_and_rules_that_set_each_other_off_never_hang_a_step() {
    let mut player = playing(
        r#""goals": ["One"], "modes": [{ "id": "m", "starts": "withGame", "prize": 1,
          "rules": [{ "when": "done", "then": [{ "star": 1 }, { "start": "m" }] }] }]"#,
    );
    player.idle(1000);
    assert!(player.game.goals_met() == 1 && (20..200).contains(&player.score()));
    assert!(player.count(|kind| matches!(kind, EventKind::Star { .. })) <= 1);
}

#[test]
fn a_rule_that_cannot_work_on_a_pinball_table_is_refused_by_name() {
    for (rules, words) in [
        (
            r#""always": [{ "when": "hit", "then": [{ "ignite": 1 }] }]"#,
            "always[0].then[0]: that is only for a run",
        ),
        (r#""always": [{ "when": "made", "then": [] }]"#, "only for a mode's own"),
        (
            r#""modes": [{ "id": "m", "then": [{ "choose": ["m"] }] }]"#,
            "modes[0] (m): expected two modes",
        ),
        (
            r#""modes": [{ "id": "m", "per": "haet", "then": [{ "count": "heat" }] }]"#,
            "did you mean `heat`",
        ),
        (r#""modes": [{ "id": "m", "lights": ["a"] }]"#, "there is no lamp, kickback"),
        (r#""modes": [{ "id": "m" }], "tasks": [{ "id": "t" }]"#, "and not both"),
        (r#""goals": ["One"]"#, "goals: nothing gives star 1"),
    ] {
        let error = Table::parse(&text(rules)).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

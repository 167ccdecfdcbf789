//! Rules as data: tasks, missions, locks and multiball, on a bare table with three targets.

use crate::common;
use crate::common::Player;
use danzhu_engine::event::EventKind;
use danzhu_engine::game::{Goal, Light};
use danzhu_engine::physics::{BallState, vec2};
use danzhu_engine::table::Table;

pub fn text(rules: &str) -> String {
    let target = |(name, x)| {
        format!(
            r##"{{ "type": "standup", "id": "{name}", "at": [{x}, 300], "angle": 90, "width": 30 }},
            {{ "type": "lamp", "id": "{name}-lamp", "at": [{x}, 340], "radius": 9, "colour": "#ffffff" }},"##
        )
    };
    let targets = [("a", 100), ("b", 200), ("c", 300)].map(target).concat();
    let shots = ["a", "b", "c"]
        .map(|name| format!(r#"{{ "part": "{name}", "lamp": "{name}-lamp", "points": 0 }}"#))
        .join(",");
    format!(
        r#"{{ "format": 1, "id": "test", "name": "Test", "mode": "pinball", "tuning": {{ "gravity": 0, "damping": 1 }},
        "rules": {{ "shots": [{shots}], {rules} }},
        "parts": [{targets}
          {{ "type": "lock", "id": "hole", "at": [450, 300], "radius": 16, "angle": 180, "kick": 300, "berths": [[450, 100], [490, 100]] }},
          {{ "type": "wall", "width": 0, "material": "elastic", "path": "M0 1136 V0 H560 L640 80 V1136" }},
          {{ "type": "plunger", "at": [609, 1056] }}, {{ "type": "drain", "at": [320, 1128], "width": 640 }}] }}"#
    )
}

pub fn playing(rules: &str) -> Player {
    let mut player = Player::on(common::table(&text(rules)));
    player.plunge(0);
    player
}

/// One task over all three targets, with these keys.
fn task(keys: &str) -> Player {
    playing(&format!(
        r#""tasks": [{{ "id": "t", "text": "Go", "starts": "withGame", "shots": ["a", "b", "c"], "prize": 1000, {keys} }}]"#
    ))
}

impl Player {
    pub fn hit(&mut self, targets: &str) -> &mut Self {
        for target in targets.bytes() {
            self.place(vec2(100.0 * f64::from(target - b'a' + 1), 325.0), vec2(0.0, -500.0))
                .wait(20);
        }
        self
    }

    pub fn idle(&mut self, ms: u32) -> &mut Self {
        self.place(vec2(300.0, 700.0), vec2(400.0, 0.0)).wait(ms)
    }

    pub fn sink(&mut self) -> &mut Self {
        self.place(vec2(450.0, 330.0), vec2(0.0, -500.0)).wait(40)
    }

    pub fn lit(&self) -> String {
        "abc".chars().filter(|name| self.lamp(&format!("{name}-lamp")) == Light::Blinking).collect()
    }

    pub fn says(&self) -> &str {
        if let Goal::Task { text, .. } = self.game.goal() { text } else { "" }
    }
}

#[test]
fn a_task_counts_any_shot_unless_it_wants_each_or_an_order() {
    assert_eq!(task(r#""points": 10"#).hit("aaa").score(), 1030);
    assert_eq!(task(r#""play": "each""#).hit("aac").lit(), "b");
    let mut ordered = task(r#""play": "inOrder""#);
    assert_eq!(ordered.hit("cbac").lit(), "b");
    assert_eq!(
        ordered.game.goal(),
        Goal::Task { text: "Go", count: Some((1, 3)), seconds: None, prize: None }
    );
    assert_eq!((ordered.hit("bc").score(), ordered.lit()), (1000, String::new()));
}

#[test]
fn a_roving_shot_moves_on_by_itself() {
    let mut player = task(r#""play": "roving", "need": 1"#);
    let mut seen = [0; 3].map(|_| player.idle(4000).lit());
    seen.sort();
    assert_eq!(seen, ["a", "b", "c"]);
    let lit = player.lit();
    assert_eq!([player.hit(&"abc".replace(&lit, "")).score(), player.hit(&lit).score()], [0, 1000]);
}

#[test]
fn a_hurry_up_pays_less_the_later_it_is_and_nothing_too_late() {
    let prizes = [0, 5000, 10_100]
        .map(|ms| task(r#""play": "hurryUp", "need": 1, "seconds": 10"#).idle(ms).hit("a").score());
    assert_eq!(prizes, [1000, 600, 0]);
}

#[test]
fn a_task_does_its_then_or_else_its_otherwise() {
    let rules = r#""tasks": [
        { "id": "try", "starts": "withGame", "lasts": "ball", "shots": ["a"], "then": ["extraBall"], "otherwise": [{ "start": "next" }] },
        { "id": "next", "text": "Next", "shots": ["b"] }]"#;
    assert_eq!((playing(rules).hit("a").game.lives(), playing(rules).drain().says()), (4, "Next"));
}

#[test]
fn missions_take_turns_until_all_are_finished_and_then_the_wizard_starts() {
    let mut player = playing(
        r#""missions": { "starter": "start", "list": ["one", "two"], "wizard": "wizard" }, "tasks": [
        { "id": "start", "text": "Start", "shots": ["a"] }, { "id": "one", "text": "One", "shots": ["b"], "seconds": 1 },
        { "id": "two", "text": "Two", "shots": ["a"] }, { "id": "wizard", "text": "Wizard", "shots": ["c"] }]"#,
    );
    assert_eq!(player.hit("a").says(), "One");
    assert_eq!(player.idle(1100).says(), "Start");
    assert_eq!(
        "aaabaca"
            .chars()
            .map(|target| player.hit(&target.to_string()).says().to_owned())
            .collect::<Vec<_>>(),
        ["Two", "Start", "One", "Start", "Wizard", "Start", "One"]
    );
}

const LOCKS: &str = r#""tasks": [
    { "id": "jackpots", "text": "Jackpots", "lasts": "multiball", "shots": ["a"], "need": 99, "points": 500, "jackpot": true, "first": [{ "multiball": 5 }] },
    { "id": "one", "starts": "withGame", "shots": ["hole"], "then": [{ "lock": "hole" }, { "start": "two" }] },
    { "id": "two", "shots": ["hole"], "then": [{ "lock": "hole" }, { "start": "jackpots" }] }]"#;

#[test]
fn a_locked_ball_stays_locked_and_another_is_served_at_no_cost() {
    let mut player = playing(LOCKS);
    player.sink().wait(900).lose_ball();
    let states: Vec<_> = player.game.world().balls.iter().map(|ball| ball.state).collect();
    assert_eq!((states, player.game.lives()), (vec![BallState::Stowed, BallState::Held], 2));
}

#[test]
fn multiball_serves_one_ball_at_a_time_and_ends_with_the_last_but_one() {
    let mut player = playing(LOCKS);
    player.sink().wait(900).sink();
    assert!(player.game.is_multiball() && player.says() == "Jackpots");
    let in_lane = |player: &Player| {
        player
            .game
            .player_balls()
            .filter(|ball| {
                ball.position.x > 590.0 && ball.position.y > 1000.0 && ball.velocity.y < 0.0
            })
            .count()
    };
    assert!(!player.wait_until(2500, |player| in_lane(player) > 1));
    assert_eq!(player.game.player_balls().count(), 5);
    assert!(player.hit("a").has_heard(EventKind::Jackpot { points: 500 }));

    player.wait(6000);
    while player.game.is_multiball() {
        player.drain().wait(50);
    }
    assert_eq!(
        (player.game.player_balls().count(), player.game.lives(), player.says()),
        (1, 3, "")
    );
}

#[test]
fn the_flashing_lane_at_the_plunge_is_a_skill_shot() {
    let mut player = Player::new();
    let lanes = [("left", 254.0), ("middle", 300.0), ("right", 346.0)];
    let (_, x) = lanes
        .into_iter()
        .find(|(lane, _)| player.lamp(&format!("{lane}-lane-lamp")) == Light::Blinking)
        .unwrap();
    assert_eq!(
        player.wait(9000).plunge(0).place(vec2(x, 275.0), vec2(0.0, 400.0)).wait(50).score(),
        10_300
    );
}

#[test]
fn a_rule_that_names_nothing_or_would_never_stop_is_refused_by_name() {
    for (tasks, words) in [
        (r#"{ "id": "t", "shots": ["z"] }"#, "tasks[0] (t): there is no part `z`"),
        (r#"{ "id": "t", "shots": ["a"], "lamp": "a" }"#, "no lamp `a`"),
        (r#"{ "id": "t", "then": [{ "start": "u" }] }"#, "no task `u`"),
        (r#"{ "id": "t", "then": [{ "lock": "a" }] }"#, "no lock `a`"),
        (
            r#"{ "id": "t", "shots": ["a"] }, { "id": "t" }"#,
            "tasks[1] (t): expected an `id` of its own",
        ),
        (
            r#"{ "id": "t", "then": [{ "start": "u" }] }, { "id": "u", "then": [{ "start": "t" }] }"#,
            "(t): needs no shot and starts itself",
        ),
    ] {
        let error = Table::parse(&text(&format!(r#""tasks": [{tasks}]"#))).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn after_a_mission_is_stopped_the_next_can_be_started() {
    let mut player = playing(
        r#""missions": { "starter": "start", "list": ["one", "two"], "wizard": "last" },
        "tasks": [
          { "id": "start", "shots": ["a"] },
          { "id": "one", "text": "One", "shots": ["b"] },
          { "id": "two", "text": "Two", "shots": ["b"] },
          { "id": "last", "shots": ["b"] },
          { "id": "cancel", "starts": "withGame", "shots": ["c"], "then": [{ "stop": "one" }] }]"#,
    );
    assert!(matches!(player.hit("aca").game.goal(), Goal::Task { text: "Two", .. }));
}

#[test]
fn every_one_of_many_actions_is_done() {
    let actions = ["\"extraBall\""; 40].join(",");
    let mut player = task(&format!(r#""need": 1, "then": [{actions}]"#));
    assert_eq!(player.hit("a").game.lives(), 43);
}

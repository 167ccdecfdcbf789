//! Many balls, many events, parts that come and go, and the slower setting.

use std::collections::BTreeSet;

use danzhu_engine::event::{EventKind, Events, MAX_UNREAD};
use danzhu_engine::game::{Game, Replay};
use danzhu_engine::physics::{Vec2, World, vec2};

use crate::common::{Player, table};

/// A closed box with no gravity, and a spare post.
fn in_a_box() -> Player {
    let mut player = Player::on(table(
        r#"{ "format": 2, "id": "box", "name": "Box", "mode": "pinball",
        "tuning": { "gravity": 0, "damping": 1 },
        "parts": [
          { "type": "post", "id": "spare", "spare": true, "at": [300, 300], "radius": 20 },
          { "type": "wall", "width": 0, "material": "elastic", "path": "M0 1136 V0 H640 V1136" },
          { "type": "plunger", "at": [609, 1056] },
          { "type": "drain", "at": [320, 1128], "width": 640 }] }"#,
    ));
    player.plunge(0);
    player
}

#[test]
fn two_hundred_balls_play_with_no_allocation() {
    let game = in_a_box().game;
    let (table, model) = (game.table(), game.world());
    let colliders = model.colliders().to_vec();
    let mut world = World::new(table.size, *model.settings(), colliders, vec![], table.max_balls());
    for index in 0..200 {
        let at = vec2(f64::from(index % 15), f64::from(index / 15)) * 40.0 + 30.0;
        world.balls.add(at, vec2(300.0, -200.0)).unwrap();
    }
    let used = allocation_counter::measure(|| {
        for _ in 0..200 {
            world.step();
        }
    });
    assert_eq!((world.balls.iter().count(), used.count_total), (200, 0));
}

#[test]
fn an_event_names_its_ball_and_the_next_ball_has_another_name() {
    let mut player = Player::new();
    player.lose_ball().lose_ball();
    let drains = player.heard.iter().filter(|event| event.kind == EventKind::Drain);
    let names: Vec<_> = drains.map(|event| event.ball.unwrap().generation).collect();
    assert!(names.len() >= 2);
    assert_eq!(names.iter().collect::<BTreeSet<_>>().len(), names.len());
}

#[test]
fn the_rules_get_every_event_of_a_step_however_many() {
    let mut events = Events::new(16);
    for _ in 0..5 * MAX_UNREAD {
        events.raise(EventKind::Break);
    }
    assert_eq!(std::iter::from_fn(|| events.next_for_rules()).count(), 5 * MAX_UNREAD);
}

#[test]
fn a_spare_is_solid_only_where_it_is_added_and_adding_it_allocates_nothing() {
    let mut player = in_a_box();
    let up = vec2(0.0, -1000.0);
    assert!(!player.place(vec2(300.0, 400.0), up).wait(200).has_knocked("spare"));

    let spare = player.game.table().find("spare").unwrap();
    let used = allocation_counter::measure(|| {
        player.game.add_part(spare, Vec2::X * -150.0);
        player.game.tick(1.0);
    });
    assert_eq!(used.count_total, 0);
    player.game = Game::load(&player.game.save()).unwrap();
    assert!(!player.place(vec2(300.0, 400.0), up).wait(200).has_knocked("spare"));
    assert!(player.place(vec2(150.0, 400.0), up).wait(200).has_knocked("spare"));
}

#[test]
fn a_replay_notes_that_the_slower_setting_was_on_for_a_while() {
    let mut player = Player::new();
    player.plunge(300).wait(500);
    assert!(!player.game.replay().was_slower());
    player.game.set_slower(true);
    player.wait(500).game.set_slower(false);
    let replay = Replay::parse(&player.wait(500).game.replay().to_text()).unwrap();
    assert!(replay.was_slower());
    assert_eq!(replay.verify().unwrap().faults, [""; 0]);
}

#[test]
fn a_task_adds_a_spare_and_another_removes_it() {
    let mut player = Player::on(table(
        r#"{ "format": 2, "id": "box", "name": "Box", "mode": "pinball",
        "tuning": { "gravity": 0 },
        "rules": { "tasks": [
          { "id": "in", "starts": "withGame", "shots": ["switch"], "then": [{ "add": "spare" }] },
          { "id": "out", "starts": "withGame", "shots": ["spare"], "then": [{ "remove": "spare" }] }] },
        "parts": [
          { "type": "standup", "id": "switch", "at": [100, 300], "angle": 90, "width": 30 },
          { "type": "standup", "id": "spare", "spare": true, "at": [300, 300], "angle": 90, "width": 30 },
          { "type": "plunger", "at": [609, 1056] }] }"#,
    ));
    player.plunge(0);
    for x in [300.0, 100.0, 300.0, 300.0] {
        player.place(vec2(x, 340.0), vec2(0.0, -500.0)).wait(300);
    }
    assert_eq!(player.switches(), ["switch", "spare"]);
}

#[test]
fn a_level_of_splitting_pegs_has_dozens_of_balls_and_its_replay_verifies() {
    let rows = ["\"MMMMMMMMMM\""; 8].join(",");
    let mut player = Player::on(table(&format!(
        r#"{{ "format": 2, "id": "many", "name": "Many", "mode": "pegs",
        "tuning": {{ "gravity": 0, "damping": 1 }},
        "legend": {{ "M": {{ "type": "peg", "radius": 10, "power": "multiball" }} }},
        "parts": [
          {{ "grid": {{ "at": [70, 300], "step": [55, 55], "rows": [{rows}] }} }},
          {{ "type": "wall", "width": 0, "material": "elastic", "path": "M0 1136 V0 H640 V1136 Z" }},
          {{ "type": "launcher", "at": [330, 1050] }}] }}"#
    )));
    assert!(player.plunge(900).wait_until(5000, |it| it.game.player_balls().count() > 24));
    assert_eq!(player.wait(500).game.replay().verify().unwrap().faults, [""; 0]);
}

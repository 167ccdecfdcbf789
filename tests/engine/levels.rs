//! Upper and lower playfields, and the parts that came with them, each on a table that has it.

use crate::common::{self, Player};
use danzhu_engine::event::{EventKind, Side};
use danzhu_engine::game::Game;
use danzhu_engine::parts::Kind;
use danzhu_engine::physics::{BallState, Level, UP, Vec2, heading, vec2};
use danzhu_engine::table::Table;

fn shoot(table: &str, level: Level, position: Vec2, velocity: Vec2) -> Player {
    let mut player = Player::on(common::shipped(table));
    player.plunge(0).game.place_ball_on(level, position, velocity);
    player
}

fn kind<'a>(game: &'a Game, id: &str) -> &'a Kind {
    &game.parts()[game.table().find(id).unwrap()].kind
}

/// Sends the ball hard into a ramp's mouth.
fn climb(player: &mut Player, id: &str) {
    let (mouth, way) = kind(&player.game, id).tracks().next().unwrap().stations[0];
    player.place(mouth - way * 10.0, way * 1600.0).wait(50);
    assert!(player.wait_until(6000, |player| player.ball().state != BallState::Lifted));
}

#[test]
fn a_ball_meets_only_what_is_on_its_own_level() {
    let hits = |level| {
        let mut player = shoot("tide-palace", level, vec2(250.0, 720.0), UP * 600.0);
        player.wait(120).switches().contains(&"left-pearls")
    };
    assert_eq!([hits(-1), hits(0)], [true, false]);
}

#[test]
fn balls_on_different_levels_pass_through_each_other() {
    let knocks = |level| {
        let mut world = Player::on(common::shipped("tide-palace")).game.world().clone();
        let [one, _] = [(270.0, 300.0), (330.0, -300.0)]
            .map(|(x, speed)| world.balls.add(vec2(x, 740.0), vec2(speed, 0.0)).unwrap());
        world.balls.set_level(one, level);
        (0..90).for_each(|_| world.step());
        world.balls.get(one).unwrap().velocity.x < 0.0
    };
    assert_eq!([knocks(0), knocks(-1)], [true, false]);
}

#[test]
fn a_ramp_climbs_to_the_upper_playfield_and_a_missed_ball_falls_off_its_edge() {
    let mut player = shoot("monkey-peak", 0, vec2(300.0, 800.0), Vec2::ZERO);
    climb(&mut player, "staff");
    assert_eq!(player.ball().level, 1);
    assert!(player.wait_until(5000, |player| player.ball().level == 0));
    assert_eq!(player.switches(), ["staff", "right-heaven-lane", "heaven"]);
}

#[test]
fn a_subway_goes_down_to_the_lower_playfield_and_an_up_kicker_brings_the_ball_back() {
    let mut player = shoot("tide-palace", 0, vec2(400.0, 620.0), UP * 900.0);
    assert!(player.wait_until(200, |player| player.ball().state == BallState::Sunk));
    assert!(player.wait_until(2000, |player| player.ball().level == -1));
    assert!(player.wait_until(9000, |player| player.switches().contains(&"right-inlane")));
    assert!(player.switches().contains(&"spout") && player.ball().level == 0);
}

#[test]
fn a_lit_diverter_loads_the_cannon_which_swings_until_a_flip_fires_it() {
    let mut player = shoot("star-port", 0, vec2(300.0, 700.0), Vec2::ZERO);
    climb(&mut player, "rail");
    // The mission that the ramp starts puts the diverter out, but only once the ball is past it.
    assert!(player.wait_until(500, |player| player.switches().contains(&"cannon")));
    let aim_after = |ms| {
        let mut player = player.clone();
        player.wait(ms).press(Side::Left).wait(2);
        (player.ball().state == BallState::Rolling).then(|| heading(-player.ball().velocity))
    };
    assert_eq!(aim_after(100), None, "it is still loading");
    assert!(aim_after(2400).unwrap() > aim_after(800).unwrap() + 25.0);
    assert!(
        player.wait_until(8100, |player| player.has_heard(EventKind::Eject)),
        "it fires itself"
    );

    player.heard.clear();
    climb(&mut player, "rail");
    assert!(!player.has_heard(EventKind::Divert) && player.ball().position.y > 750.0);
}

#[test]
fn a_turntable_turns_a_ball_aside_only_while_it_is_lit() {
    let drift = |lit: &str| {
        let part = format!(
            r#"{{ "type": "turntable", "at": [300, 720], "radius": 60, "turns": 2, "lit": {lit} }}"#
        );
        let mut player = Player::on(common::lantern_night_with(&part));
        player.plunge(0).place(vec2(300.0, 650.0), Vec2::ZERO).wait(300).ball().position.x - 300.0
    };
    assert!(drift("true") > 20.0 && drift("false") == 0.0);
}

#[test]
fn a_beaten_character_lies_out_of_the_way_and_gets_up_stronger() {
    let part =
        r#"{ "type": "character", "id": "ogre", "at": [300, 720], "radius": 30, "health": 2 }"#;
    let mut player = Player::on(common::lantern_night_with(part));
    let health = |player: &Player| match kind(&player.game, "ogre") {
        Kind::Character(ogre) => ogre.health(),
        _ => unreachable!(),
    };
    let strike = |player: &mut Player, rest_ms| {
        let bounces = player.place(vec2(300.0, 780.0), UP * 800.0).wait(40).ball().velocity.y > 0.0;
        for _ in 0..rest_ms / 100 {
            player.place(vec2(300.0, 850.0), Vec2::ZERO).wait(100);
        }
        (bounces, health(player))
    };
    player.plunge(0);
    assert_eq!(strike(&mut player, 0), (true, (1, 2)));
    assert_eq!(strike(&mut player, 600), (true, (1, 2)), "it is still flinching");
    assert_eq!(strike(&mut player, 600), (true, (0, 2)));
    assert!(player.has_heard(EventKind::BossDown));
    assert_eq!(strike(&mut player, 7000), (false, (3, 3)));
}

#[test]
fn a_part_on_a_level_that_it_cannot_be_on_is_refused_by_name() {
    for (part, words) in [
        (
            r#"{ "type": "post", "at": [9, 9], "radius": 5, "level": 2 }"#,
            "level: expected a number from -1 to 1",
        ),
        (r#"{ "type": "captiveBall", "at": [9, 9], "level": 1 }"#, "must be on level 0"),
        (
            r##"{ "type": "deck", "path": "M0 0 H9 V9 Z", "fill": "#ffffff" }"##,
            "must be on level 1 or -1",
        ),
        (
            r##"{ "type": "deck", "level": 1, "path": "M0 0 H9", "fill": "#ffffff" }"##,
            "one closed line",
        ),
    ] {
        let text =
            common::LANTERN_NIGHT.replacen("\"parts\": [", &format!("\"parts\": [{part},"), 1);
        let error = Table::parse(&text).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

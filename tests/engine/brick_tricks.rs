//! What there is to weigh at bricks: spin, lasers, drops that tempt or hurt, vines, shields and bosses.

use danzhu_engine::event::EventKind;
use danzhu_engine::game::{Game, Goal, Input, Phase};
use danzhu_engine::parts::Kind;
use danzhu_engine::physics::vec2;

use crate::common::{self, Player};

/// A level with one row of bricks, 40 apart from (20, 300).
fn level(row: &str, more: &str) -> Player {
    let mut player = Player::on(common::table(&format!(
        r##"{{ "format": 2, "id": "test", "name": "Test", "mode": "bricks", "ballRadius": 8,
        "tuning": {{ "gravity": 0, "damping": 1 }},
        "rules": {{ "speed": 500, "speedUp": 0, "combos": false, "winBonus": 0, "bossDrops": ["narrow"] }},
        "legend": {{ "o": {{}}, "v": {{ "regrows": 2 }}, "S": {{ "shields": 50 }}, "L": {{ "drop": "laser" }},
          "N": {{ "drop": "narrow" }}, "R": {{ "drop": "rush" }}, "G": {{ "drop": "gem" }} }},
        "parts": [{more}
          {{ "type": "brick", "size": [40, 20], "points": 10, "grid": {{ "at": [20, 300], "step": [40, 0], "rows": ["{row}"] }} }},
          {{ "type": "wall", "width": 0, "material": "elastic", "path": "M0 1136 V0 H640 V1136" }},
          {{ "type": "paddle", "at": [320, 940], "size": [120, 20], "spin": 1 }},
          {{ "type": "drain", "at": [320, 1060], "width": 640 }}] }}"##
    )));
    player.plunge(0);
    player
}

fn strike(player: &mut Player, x: f64) -> &mut Player {
    player.place(vec2(x, 330.0), vec2(0.0, -500.0)).wait(40)
}

/// Lets time pass with the ball kept out of the way.
fn hover(player: &mut Player, ms: u32) -> &mut Player {
    for lap in 0..ms / 100 {
        if player.game.phase() == Phase::Playing {
            player
                .place(vec2(100.0 + f64::from(lap % 4) * 100.0, 700.0), vec2(500.0, 0.0))
                .wait(100);
        }
    }
    player
}

fn caught(letter: char) -> Player {
    let mut player = level(&format!("..{letter}.oooooooooooo"), "");
    hover(strike(player.input(Input::paddle(100.0)), 100.0), 2500);
    player
}

#[test]
fn a_moving_paddle_curves_the_ball_its_own_way() {
    let drift = |speed: f64| {
        let mut player = level("o", "");
        player.input(Input::paddle(320.0 - speed * 0.2)).wait(500);
        player.place(vec2(320.0, 832.0), vec2(0.0, 500.0));
        for ms in (0..=200).step_by(10) {
            player.input(Input::paddle(320.0 - speed * f64::from(200 - ms) / 1000.0)).wait(10);
        }
        let before = player.ball().velocity.x;
        player.wait(800).ball().velocity.x - before
    };
    assert!(drift(700.0) > 80.0 && drift(-700.0) < -80.0 && drift(0.0).abs() < 0.1);
}

#[test]
fn the_last_brick_goes_only_when_the_player_holds_the_sight_on_it() {
    let mut player = level("o.........o", "");
    hover(strike(&mut player, 420.0), 30_000);
    assert_eq!(player.game.goal(), Goal::Bricks(1));
    hover(player.input(Input::paddle(0.0)), 300).input(Input::paddle(300.0));
    assert_eq!(hover(&mut player, 300).game.phase(), Phase::Playing);
    hover(player.input(Input::paddle(0.0)), 600);
    assert!(player.game.snapshot().won && !player.has_heard(EventKind::Lightning));
}

#[test]
fn a_laser_strikes_what_is_over_the_paddle() {
    let mut player = caught('L');
    for x in [220.0, 260.0] {
        hover(player.input(Input::paddle(x)), 400);
    }
    assert_eq!(player.game.goal(), Goal::Bricks(10));
}

#[test]
fn a_spike_narrows_the_paddle_a_rush_pays_double_for_speed_and_a_gem_pays_at_once() {
    let narrow = caught('N');
    assert!(matches!(narrow.game.ball_source(), Kind::Paddle(it) if it.half_width() < 40.0));
    let mut rush = caught('R');
    assert_eq!((strike(&mut rush, 300.0).score(), rush.ball().speed().round()), (30, 650.0));
    assert_eq!(caught('G').score(), 1010);
}

#[test]
fn a_vine_grows_back_pays_nothing_and_is_not_needed() {
    let mut player = level("..v.......o", "");
    let mut copy = Player {
        game: Game::load(&strike(&mut player, 100.0).game.save()).unwrap(),
        heard: Vec::new(),
    };
    assert!(hover(&mut copy, 2100).has_heard(EventKind::Regrow));
    assert_eq!(strike(&mut copy, 100.0).score(), 0);
    assert!(strike(&mut copy, 420.0).game.snapshot().won);
}

#[test]
fn a_shield_keeps_its_neighbours_whole_until_it_breaks() {
    let mut player = level("..oSoo", "");
    assert_eq!(
        [100.0, 220.0, 140.0, 100.0].map(|x| strike(&mut player, x).score()),
        [0, 10, 20, 30]
    );
}

#[test]
fn a_boss_throws_drops_and_beating_it_wins_whatever_bricks_are_left() {
    let boss =
        r#"{ "type": "character", "at": [500, 280], "radius": 30, "health": 2, "boss": true },"#;
    let mut player = level("ooo", boss);
    assert_eq!(hover(strike(&mut player, 500.0), 3600).game.goal(), Goal::Boss(1));
    assert_eq!(player.game.bricks().unwrap().falling().count(), 1);
    assert!(strike(&mut player, 500.0).game.snapshot().won);
}

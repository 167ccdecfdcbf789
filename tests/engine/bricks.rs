//! Bricks: the paddle, the bricks and their drops, and the classic level's exact figures.

use crate::common;
use crate::common::Player;
use danzhu_engine::event::{Drop, EventKind};
use danzhu_engine::game::{Goal, Input, Phase};
use danzhu_engine::parts::{Kind, Paddle};
use danzhu_engine::physics::{Vec2, direction, heading, vec2};

fn classic() -> Player {
    Player::on(common::shipped("bricks-classic"))
}

/// A level with one row of bricks, 40 apart from (100, 300), and a few more in a far corner.
fn level(row: &str, rules: &str) -> Player {
    let mut player = Player::on(common::table(&format!(
        r##"{{ "format": 1, "id": "test", "name": "Test", "mode": "bricks", "ballRadius": 8,
        "tuning": {{ "gravity": 0, "damping": 1 }},
        "rules": {{ "speed": 500, "speedUp": 0 {rules} }},
        "legend": {{ "o": {{}}, "3": {{ "hits": 3 }}, "#": {{ "unbreakable": true }}, "*": {{ "explosive": true }},
          "m": {{ "motion": {{ "sway": [80, 0], "seconds": 4 }} }} }},
        "parts": [
          {{ "type": "brick", "id": "row", "size": [40, 20], "grid": {{ "at": [100, 300], "step": [40, 0], "rows": ["{row}"] }} }},
          {{ "type": "brick", "size": [10, 10], "grid": {{ "at": [570, 10], "step": [10, 0], "rows": ["oooooo"] }} }},
          {{ "type": "wall", "width": 0, "material": "elastic", "path": "M0 1136 V0 H640 V1136" }},
          {{ "type": "paddle", "at": [320, 940], "size": [120, 20] }}, {{ "type": "drain", "at": [320, 1060], "width": 640 }}] }}"##
    )));
    player.plunge(0);
    player
}

impl Player {
    fn paddle(&self) -> &Paddle {
        let Kind::Paddle(paddle) = self.game.ball_source() else { panic!("no paddle") };
        paddle
    }

    fn strike(&mut self, x: f64) -> &mut Self {
        self.place(vec2(x, 330.0), vec2(0.0, -500.0)).wait(40)
    }

    fn breaks(&self) -> usize {
        self.count(|kind| *kind == EventKind::Break)
    }

    /// Lets time pass with the ball kept out of the way, going sideways.
    fn hover(&mut self, ms: u32) -> &mut Self {
        for lap in 0..ms / 100 {
            _ = self
                .place(vec2(100.0 + f64::from(lap % 4) * 100.0, 700.0), vec2(500.0, 0.0))
                .wait(100)
        }
        self
    }
}

fn caught(drop: &str) -> Player {
    let mut player = level("o3", &format!(r#", "drops": ["{drop}"], "dropEvery": 1"#));
    player.input(Input::paddle(100.0)).strike(100.0).hover(2400);
    assert_eq!(player.count(|kind| matches!(kind, EventKind::Pickup { .. })), 1);
    player
}

#[test]
fn the_classic_has_its_exact_layout() {
    let mut player = classic();
    let table = player.game.table().clone();
    assert_eq!((table.size, table.ball_radius, player.game.lives()), (vec2(800.0, 600.0), 8.0, 1));
    assert_eq!((player.paddle().at, player.paddle().size), (vec2(400.0, 550.0), vec2(120.0, 16.0)));
    let bricks = table.parts.iter().filter_map(|part| {
        if let Kind::Brick(brick) = &part.kind {
            Some((brick.at - brick.size / 2.0, brick.size, part.points))
        } else {
            None
        }
    });
    let expected = (0..50).map(|n| {
        (
            vec2(20.0 + 76.0 * f64::from(n % 10), 40.0 + 25.0 * f64::from(n / 10)),
            vec2(72.0, 21.0),
            10,
        )
    });
    assert!(bricks.eq(expected));

    assert_eq!(player.input(Input::paddle(100.0)).wait(10).ball().position, vec2(400.0, 300.0));
    assert!(player.plunge(700).ball().velocity.abs_diff_eq(direction(-45.0) * 400.0, 1e-9));
}

#[test]
fn the_classic_is_won_at_a_constant_speed_for_exactly_five_hundred_points() {
    let mut player = classic();
    player.plunge(0);
    while player.game.phase() == Phase::Playing && player.game.time_ms() < 900_000 {
        assert!((player.ball().speed() - 400.0).abs() < 1e-6);
        let offset = 35.0 * direction(f64::from(player.game.time_ms() % 36_000) / 100.0 * 7.0).x;
        player.input(Input::paddle(player.ball().position.x + offset)).wait(10);
    }
    assert_eq!((player.score(), player.game.snapshot().won), (50 * 10, true));
    assert_eq!(
        player.count(|kind| matches!(kind, EventKind::Lightning | EventKind::Pickup { .. })),
        0
    );
}

#[test]
fn one_miss_loses_the_classic() {
    assert!(
        classic()
            .input(Input::paddle(0.0))
            .plunge(0)
            .wait(5000)
            .has_heard(EventKind::GameOver { won: false })
    );
}

#[test]
fn the_paddle_goes_where_it_is_told_at_once_and_stays_on_the_field() {
    let places =
        [250.5, -1e300, 1e300].map(|x| classic().input(Input::paddle(x)).wait(1).paddle().at.x);
    assert_eq!(places, [250.5, 60.0, 740.0]);
}

#[test]
fn the_ball_leaves_the_paddle_at_an_angle_set_by_where_it_landed() {
    for (offset, share) in [(0.0, 0.0), (30.0, 0.5), (-45.0, -0.75), (64.0, 0.99)] {
        let mut player = classic();
        player.plunge(0).place(vec2(400.0 + offset, 520.0), vec2(0.0, 400.0)).wait(100);
        assert!(
            player
                .ball()
                .velocity
                .abs_diff_eq(direction(-90.0 + share * 0.83 * 90.0) * 400.0, 1e-9),
            "{offset}"
        );
    }
}

#[test]
fn a_hit_on_a_seam_bounces_once_as_off_a_flat_wall_and_breaks_the_nearer_brick() {
    for slant in [-160.0, -135.0, -90.0, -45.0, -20.0] {
        for x in (0..=48).map(|step| 386.1 + f64::from(step) / 2.0) {
            let mut player = classic();
            let velocity = direction(slant) * 400.0;
            player.plunge(0).place(vec2(x, 169.0) - velocity * 0.03, velocity).wait(50);
            assert!(
                player.ball().velocity.abs_diff_eq(velocity * vec2(1.0, -1.0), 1e-9),
                "{slant} at {x}"
            );
            let broken: Vec<f64> = player
                .heard
                .iter()
                .filter(|event| event.kind == EventKind::Break)
                .map(|event| event.at.unwrap().x)
                .collect();
            assert!(
                broken.len() == 1 && (broken[0] - x).abs() < 38.5,
                "{slant} at {x}: {broken:?}"
            );
        }
    }
}

#[test]
fn a_paddle_that_jumps_onto_the_ball_never_pushes_it_through_a_wall() {
    for y in 540..570 {
        let mut player = classic();
        player
            .plunge(0)
            .place(vec2(9.0, y.into()), direction(100.0) * 400.0)
            .input(Input::paddle(0.0));
        assert!(!player.wait_until(60, |player| player.ball().position.x < 7.9), "{y}");
    }
}

#[test]
fn a_tough_brick_takes_several_hits_and_steel_never_breaks() {
    let mut player = level("3#", "");
    assert_eq!(player.strike(100.0).strike(100.0).strike(140.0).strike(140.0).breaks(), 0);
    assert_eq!((player.strike(100.0).breaks(), player.game.goal()), (1, Goal::Bricks(6)));
}

#[test]
fn an_explosion_runs_along_a_chain_and_stops_at_steel() {
    assert_eq!(level("3**#*", "").strike(140.0).hover(500).breaks(), 3);
}

#[test]
fn a_moving_brick_is_hit_where_it_is() {
    let mut player = level("m", "");
    assert_eq!(player.hover(900).strike(100.0).breaks(), 0);
    assert_eq!(player.strike(180.0).breaks(), 1);
}

#[test]
fn a_wide_paddle_is_wider_for_a_while() {
    let mut player = caught("wide");
    assert!(player.has_heard(EventKind::Pickup { drop: Drop::Wide }));
    assert_eq!(
        [
            player.paddle().half_width(),
            player.input(Input::paddle(400.0)).hover(16_000).paddle().half_width()
        ],
        [90.0, 60.0]
    );
}

#[test]
fn the_other_drops_do_what_they_say() {
    assert_eq!(caught("multiball").game.snapshot().balls.len(), 3);
    assert_eq!(caught("life").game.lives(), 4);
    assert!((caught("slow").strike(140.0).ball().speed() - 325.0).abs() < 1e-6);
    let mut piercing = caught("pierce");
    assert!(piercing.strike(140.0).ball().velocity.y < 0.0 && piercing.breaks() == 2);
}

#[test]
fn a_sticky_paddle_holds_the_ball_until_a_tap_or_for_two_seconds() {
    let mut player = caught("sticky");
    player
        .place(vec2(130.0, 900.0), vec2(0.0, 500.0))
        .wait(200)
        .input(Input::paddle(300.0))
        .wait(500);
    assert_eq!(player.ball().position, vec2(330.0, 932.0));
    assert!(player.clone().plunge(0).ball().velocity.y < 0.0);
    assert!(player.wait(1500).ball().velocity.y < 0.0);
}

#[test]
fn no_ball_stays_on_a_flat_or_an_upright_path() {
    for (velocity, slant) in [(Vec2::X, 20.0), (Vec2::NEG_Y, 80.0)] {
        let mut player = level("#", "");
        player.place(vec2(400.0, 100.0), velocity * 500.0).wait(600);
        assert!((heading(player.ball().velocity.abs()) - slant).abs() < 1e-6);
    }
}

#[test]
fn bricks_that_the_ball_cannot_find_are_struck_down_and_the_last_few_soon() {
    let mut player = level("#", "");
    assert_eq!([player.hover(14_000).breaks(), player.hover(17_000).breaks()], [0, 2]);
    assert!(player.hover(20_000).has_heard(EventKind::GameOver { won: true }));
}

#[test]
fn a_blast_that_breaks_five_hundred_bricks_at_once_wins() {
    let rows = vec![format!("\"{}\"", "x".repeat(40)); 13].join(",");
    let mut player = common::Player::on(common::table(&format!(
        r#"{{ "format": 1, "id": "t", "name": "T", "mode": "bricks", "ballRadius": 9,
        "tuning": {{ "gravity": 0 }}, "rules": {{ "drops": [] }}, "legend": {{ "x": {{ "points": 10 }} }},
        "parts": [{{ "type": "paddle", "at": [320, 940], "size": [140, 20] }},
          {{ "type": "brick", "size": [400, 120], "at": [320, 700], "explosive": true }},
          {{ "type": "brick", "size": [14, 5], "grid": {{ "at": [40, 530], "step": [14, 5], "rows": [{rows}] }} }}] }}"#
    )));
    assert!(player.plunge(0).wait(1500).game.snapshot().won);
}

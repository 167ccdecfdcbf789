//! Pegs: the launcher, the pegs and their powers, and the classic level's exact figures.

use crate::common;
use crate::common::Player;
use danzhu_engine::event::{EventKind, PegPower, Side};
use danzhu_engine::game::{Goal, Input, Nudge, Phase};
use danzhu_engine::parts::{Kind, PegState};
use danzhu_engine::physics::{Vec2, direction, heading, vec2};

/// A weightless level with these parts, and one target in a far corner.
fn level(parts: &str) -> Player {
    Player::on(common::table(&format!(
        r#"{{ "format": 1, "id": "test", "name": "Test", "mode": "pegs",
        "tuning": {{ "gravity": 0, "damping": 1, "minPower": 500, "maxPower": 500, "maxBallSpeed": 1500 }},
        "rules": {{ "balls": 5, "stars": [3, 5] }},
        "parts": [{parts}
          {{ "type": "peg", "at": [40, 40], "target": true }},
          {{ "type": "wall", "width": 0, "material": "elastic", "path": "M0 1136 V0 H640 V1136" }},
          {{ "type": "launcher", "at": [320, 1050] }}, {{ "type": "drain", "at": [320, 1130], "width": 640 }}] }}"#
    )))
}

/// A peg straight above the launcher, with these keys.
fn peg(keys: &str) -> String {
    format!(r#"{{ "type": "peg", "at": [320, 800], "points": 10 {keys} }},"#)
}

fn classic() -> Player {
    Player::on(common::shipped("pegs-classic"))
}

fn launcher_angle(player: &Player) -> f64 {
    let Kind::Launcher(launcher) = player.game.ball_source() else { panic!("no launcher") };
    launcher.angle()
}

fn hit(player: &mut Player, point: Vec2) {
    let hits = player.switches().len();
    player.place(point + vec2(0.0, 30.0), vec2(0.0, -500.0));
    assert!(player.wait_until(200, |player| player.switches().len() > hits));
}

#[test]
fn the_ball_leaves_the_pivot_along_the_aim_at_the_charged_power() {
    for (hold, power) in [(0, 300.0), (450, 450.0), (5000, 600.0)] {
        let mut player = classic();
        player.input(Input::aim(-120.0)).wait(100);
        assert_eq!(player.ball().position, vec2(320.0, 1050.0));
        assert!(player.plunge(hold).ball().velocity.abs_diff_eq(direction(-120.0) * power, 1e-9));
    }
}

#[test]
fn the_launcher_points_at_least_fifteen_degrees_above_level() {
    let angles = [-90.0, 270.0, 630.0, 0.0, 60.0, 180.0, 120.0, -170.0]
        .map(|aim| launcher_angle(classic().input(Input::aim(aim)).wait(200)));
    assert_eq!(angles, [-90.0, -90.0, -90.0, -15.0, -15.0, -165.0, -165.0, -165.0]);
}

#[test]
fn flipper_sensitivity_sets_how_quickly_it_turns() {
    let turned = |flipper_sensitivity| {
        let mut player = classic();
        player
            .game
            .retune(danzhu_engine::table::Tuning { flipper_sensitivity, ..player.game.tuning() });
        (launcher_angle(player.input(Input::aim(-15.0)).wait(20)) + 90.0).round()
    };
    assert_eq!([turned(1.0), turned(2.0)], [18.0, 36.0]);
}

#[test]
fn the_preview_ends_just_where_the_ball_first_hits_even_among_moving_pegs() {
    for (id, aim) in
        [("pegs-01", -100.0), ("pegs-05", -82.0), ("pegs-13", -125.0), ("pegs-classic", -70.0)]
    {
        let edition = if id == "pegs-classic" { common::shipped } else { common::first_edition };
        let mut player = Player::on(edition(id));
        player.input(Input::aim(aim)).input(Input::Pull).wait(1500);
        let path = player.game.preview(1.0).follow(9000).unwrap();
        player.input(Input::Release).wait_until(3000, |player| {
            player.count(|kind| matches!(kind, EventKind::Impact { .. })) > 0
        });
        assert_eq!(path.last(), Some(&player.ball().position), "{id}");
    }
}

#[test]
fn a_hit_peg_lights_scores_once_and_then_clears() {
    for shape in ["", r#", "size": [60, 20], "angle": 10"#] {
        let state = |player: &Player| {
            if let Kind::Peg(peg) = &player.game.parts()[0].kind { peg.state } else { panic!() }
        };
        let mut player = level(&peg(shape));
        assert!(matches!(state(player.plunge(0).wait(600)), PegState::Lit { .. }));
        player.place(vec2(320.0, 850.0), vec2(0.0, -500.0)).wait(1500);
        assert_eq!((state(&player), player.score()), (PegState::Cleared, 10));
    }
}

#[test]
fn each_peg_of_a_shot_scores_more_and_the_next_shot_starts_again() {
    let mut player = level(
        &[100, 200, 300, 400]
            .map(|x| format!(r#"{{ "type": "peg", "at": [{x}, 500], "points": 10 }},"#))
            .concat(),
    );
    player.plunge(0);
    for x in [100.0, 200.0, 300.0] {
        hit(&mut player, vec2(x, 500.0));
    }
    assert_eq!(player.score(), 10 + 20 + 30);
    hit(player.drain().plunge(0), vec2(400.0, 500.0));
    assert_eq!(player.score(), 70);
}

#[test]
fn a_moving_peg_is_hit_where_it_is_and_lends_its_speed() {
    let mut player = level(
        r#"{ "type": "peg", "at": [320, 500], "motion": { "sway": [200, 0], "seconds": 4 } },"#,
    );
    player.plunge(0).place(vec2(460.0, 500.0), Vec2::ZERO).wait(600);
    assert!(player.switches().len() == 1 && player.ball().velocity.x > 400.0);
}

#[test]
fn a_moving_peg_never_squeezes_the_ball_through_a_wall() {
    let mut player = level(
        r#"{ "type": "peg", "at": [500, 500], "permanent": true, "radius": 30, "motion": { "sway": [200, 0], "seconds": 4 } },"#,
    );
    player.plunge(0).place(vec2(625.0, 500.0), Vec2::ZERO);
    assert!(!player.wait_until(2000, |player| player.ball().position.x > 630.0));
}

#[test]
fn the_bucket_gives_the_ball_back() {
    let mut player = level(r#"{ "type": "bucket", "at": [120, 1100], "width": 100 },"#);
    player.plunge(0).place(vec2(120.0, 1000.0), vec2(0.0, 500.0)).wait(400);
    assert_eq!((player.game.phase(), player.game.lives()), (Phase::Waiting, 5));
}

fn powered(power: &str, more: &str) -> Player {
    let mut player = level(&(peg(&format!(r#", "power": "{power}""#)) + more));
    assert!(
        player
            .plunge(0)
            .wait_until(600, |player| player.count(|kind| matches!(kind, EventKind::Power { .. }))
                == 1)
    );
    player
}

#[test]
fn multiball_makes_three_balls_that_cost_one_life_between_them() {
    let mut player = powered("multiball", "");
    assert_eq!(player.game.snapshot().balls.len(), 3);
    assert_eq!((player.wait(3000).game.lives(), player.game.phase()), (4, Phase::Waiting));
}

#[test]
fn bullet_time_slows_the_ball_and_lets_the_aim_steer_it() {
    let mut player = powered("bulletTime", "");
    let start = player.ball().position;
    assert!((player.wait(300).ball().position.distance(start) - 50.0).abs() < 1.0);
    assert!(player.input(Input::aim(-150.0)).wait(300).ball().velocity.x < -100.0);
}

#[test]
fn a_ball_that_only_crawls_because_of_slow_motion_is_not_stuck() {
    let mut player = powered("bulletTime", "");
    player.place(vec2(200.0, 600.0), vec2(15.0, 0.0)).wait(3400);
    assert!(player.game.is_in_slow_motion() && player.game.snapshot().rescues == 0);
}

#[test]
fn a_boost_takes_the_ball_to_top_speed() {
    assert!((powered("boost", "").ball().speed() - 1500.0).abs() < 1e-6);
}

#[test]
fn a_blast_lights_the_pegs_near_it_and_no_others() {
    let others = r#"{ "type": "peg", "id": "near", "at": [420, 800] }, { "type": "peg", "id": "far", "at": [460, 800] },"#;
    assert_eq!(powered("blast", others).switches()[1..], ["near"]);
}

#[test]
fn a_critical_hit_doubles_the_whole_shot() {
    let mut player = powered("critical", r#"{ "type": "peg", "at": [100, 500], "points": 10 },"#);
    hit(&mut player, vec2(100.0, 500.0));
    assert!(player.has_heard(EventKind::Power { power: PegPower::Critical }));
    assert_eq!(player.score(), 2 * (10 + 20));
}

#[test]
fn the_last_target_gets_slow_motion_and_then_the_win_with_stars_for_balls_left() {
    for (lost, stars) in [(0, 3), (2, 2), (4, 1)] {
        let mut player = level("");
        for _ in 0..lost {
            player.plunge(0).drain();
        }
        player.plunge(0).place(vec2(40.0, 140.0), vec2(0.0, -500.0)).wait(100);
        assert!(player.game.is_in_slow_motion() && player.game.goal() == Goal::Targets(1));
        assert!(player.wait(3000).has_heard(EventKind::GameOver { won: true }));
        assert_eq!(
            (player.game.stars(), player.score(), player.game.snapshot().won),
            (stars, 2000 * (4 - lost), true)
        );
    }
}

#[test]
fn running_out_of_balls_loses() {
    let mut player = level("");
    for _ in 0..5 {
        player.plunge(0).drain();
    }
    assert!(player.has_heard(EventKind::GameOver { won: false }) && player.game.stars() == 0);
}

#[test]
fn inputs_of_other_modes_are_ignored() {
    let mut player = classic();
    player
        .plunge(0)
        .press(Side::Left)
        .input(Input::Nudge(Nudge::Up))
        .input(Input::paddle(9.0))
        .wait(100);
    assert_eq!(player.game.snapshot(), classic().plunge(0).wait(100).game.snapshot());
}

#[test]
fn the_classic_has_its_exact_figures() {
    let mut player = classic();
    let table = player.game.table().clone();
    let tuning = player.game.tuning();
    assert_eq!(
        (table.size, tuning.gravity, tuning.max_ball_speed, player.game.lives()),
        (vec2(640.0, 1136.0), 0.0, 600.0, 3)
    );
    assert!(table.parts.iter().all(|part| !matches!(&part.kind, Kind::Peg(peg) if !peg.permanent || !(15.0..=20.0).contains(&peg.radius))));

    player.input(Input::aim(-40.0)).plunge(1000);
    assert!(player.wait_until(9000, |player| {
        let bounces = player.count(|kind| matches!(kind, EventKind::Impact { .. }));
        assert!((player.ball().speed() - 600.0 * 0.98_f64.powi(bounces as i32)).abs() < 1e-6);
        bounces == 3
    }));
}

#[test]
fn a_classic_ball_is_drawn_to_the_drain_after_ten_seconds() {
    let mut player = classic();
    player.plunge(0).place(vec2(320.0, 900.0), vec2(400.0, 0.0)).wait(9990);
    assert_eq!(heading(player.ball().velocity.abs()), 0.0);
    assert_eq!(player.wait(3000).game.lives(), 2);
}

//! Ramps, locks, kickbacks, stand-ups, magnets, captive balls, toys and upper flippers, each on the
//! first edition of a table that has it.

use crate::common;
use crate::common::Player;
use danzhu_engine::event::{EventKind, Side};
use danzhu_engine::physics::{BallState, Vec2, direction, vec2};

fn shoot(table: &str, position: Vec2, velocity: Vec2) -> Player {
    let mut player = Player::on(common::first_edition(table));
    player.plunge(0).place(position, velocity);
    player
}

#[test]
fn a_strong_shot_rides_the_ramp_to_the_inlane() {
    let mut player = shoot("lantern-night", vec2(360.0, 600.0), vec2(0.0, -1300.0));
    assert_eq!(player.wait(300).ball().state, BallState::Lifted);
    assert!(player.wait_until(4000, |player| player.has_knocked("right-flipper")
        || player.ball().riding.is_some()));
    assert_eq!(player.switches(), ["bridge", "right-inlane"]);
}

#[test]
fn a_weak_shot_rolls_back_out_of_the_ramp_and_scores_nothing() {
    let mut player = shoot("lantern-night", vec2(360.0, 600.0), vec2(0.0, -550.0));
    assert_eq!(player.wait(300).ball().state, BallState::Lifted);
    assert!(player.wait_until(1500, |player| player.ball().position.y > 620.0));
    assert_eq!((player.ball().state, player.score()), (BallState::Rolling, 0));
}

#[test]
fn a_ball_on_the_playfield_passes_beneath_the_ramp() {
    let mut player = shoot("lantern-night", vec2(470.0, 700.0), vec2(600.0, 0.0));
    assert!(
        player.wait(150).ball().position.x > 550.0
            && player.count(|kind| matches!(kind, EventKind::Impact { .. })) == 0
    );
    assert!(
        player.place(vec2(360.0, 540.0), vec2(0.0, 400.0)).wait(200).ball().position.y > 620.0,
        "and out of its mouth"
    );
}

#[test]
fn the_kickback_saves_one_ball_from_its_outlane() {
    let mut player = shoot("lantern-night", vec2(32.0, 880.0), vec2(0.0, 300.0));
    assert!(player.wait_until(600, |player| player.ball().position.y < 850.0));
    assert!(
        player.place(vec2(32.0, 880.0), vec2(0.0, 300.0)).wait(600).has_heard(EventKind::Drain)
    );
}

#[test]
fn a_standup_scores_each_time_and_stays_up() {
    let mut player = shoot("tide-palace", vec2(540.0, 660.0), vec2(600.0, 0.0));
    assert_eq!(
        player.wait(80).place(vec2(540.0, 660.0), vec2(600.0, 0.0)).wait(80).switches(),
        ["high-shell"; 2]
    );
}

#[test]
fn the_magnet_whirls_a_shot_and_flings_it_up_but_lets_a_falling_ball_by() {
    let mut player = shoot("tide-palace", vec2(318.0, 620.0), vec2(0.0, -1900.0));
    player.wait(200);
    assert!(
        !player
            .wait_until(700, |player| player.ball().position.distance(vec2(318.0, 540.0)) > 34.0)
    );
    assert!(
        player.wait_until(300, |player| player.has_heard(EventKind::Eject))
            && player.ball().velocity.y < -400.0
    );
    assert!(
        shoot("tide-palace", vec2(318.0, 480.0), vec2(0.0, 400.0)).wait(300).switches().is_empty()
    );
}

#[test]
fn a_captive_ball_takes_the_shot_to_its_target_and_stays_in_its_lane() {
    let way = direction(-72.0);
    let mut player = shoot("tide-palace", vec2(436.0, 540.0) - way * 60.0, way * 1400.0);
    assert_eq!(player.wait(200).switches(), ["oyster"]);
    let pearl = player.wait(2500).game.snapshot().balls[0];
    assert!(vec2(pearl.x, pearl.y).distance(vec2(439.0, 531.0)) < 6.0);
}

#[test]
fn the_toy_is_hit_only_where_it_has_got_to() {
    let hits_after = |ms| {
        let mut player = Player::on(common::first_edition("star-port"));
        player
            .wait(ms)
            .plunge(0)
            .place(vec2(360.0, 620.0), vec2(0.0, -900.0))
            .wait(80)
            .switches()
            .contains(&"ufo")
    };
    assert_eq!([hits_after(1000), hits_after(3000)], [true, false]);
}

#[test]
fn the_orbit_feeds_the_upper_flipper_which_shares_its_sides_button() {
    let start = shoot("star-port", vec2(29.0, 440.0), vec2(0.0, -1300.0));
    let shots = (700..1400).step_by(10).filter(|&press| {
        let mut player = start.clone();
        player
            .wait(press)
            .press(Side::Right)
            .wait(400)
            .switches()
            .iter()
            .any(|id| id.ends_with("tank") || *id == "ufo")
    });
    assert!(shots.count() >= 3);
}

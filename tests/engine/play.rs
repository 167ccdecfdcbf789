//! The course of a game, and Lantern Night's parts and rules.

use crate::common;
use crate::common::Player;
use danzhu_engine::bots::{Bot, Skill};
use danzhu_engine::event::EventKind;
use danzhu_engine::event::Side::{Left, Right};
use danzhu_engine::game::{Game, Input, Light, Nudge, Phase};
use danzhu_engine::physics::{Vec2, vec2};

fn launch_speed(hold_ms: u32) -> f64 {
    let mut player = Player::new();
    player.plunge(hold_ms);
    let speed = |kind| if let EventKind::Launch { speed } = kind { Some(speed) } else { None };
    player.heard.iter().find_map(|event| speed(event.kind)).unwrap()
}

impl Player {
    fn outlast_skill_shot(&mut self) -> &mut Self {
        self.place(vec2(235.0, 860.0), Vec2::ZERO).press(Left).wait(3100).release(Left)
    }

    fn roll_down_lane(&mut self, x: f64) -> &mut Self {
        self.place(vec2(x, 275.0), vec2(0.0, 400.0)).wait(50)
    }

    fn shoot_orbit(&mut self, x: f64) -> &mut Self {
        self.place(vec2(x, 345.0), vec2(0.0, -900.0)).wait(40)
    }

    fn shoot_gate(&mut self) -> &mut Self {
        self.place(vec2(300.0, 600.0), vec2(0.0, -900.0)).wait(1200)
    }

    fn drop_left_bank(&mut self) -> &mut Self {
        for (x, y) in [(160.0, 578.0), (181.0, 570.0), (202.0, 563.0)] {
            self.place(vec2(x, y), vec2(-240.0, -660.0)).wait(40);
        }
        self
    }
}

#[test]
fn a_game_begins_waiting_with_three_balls_and_one_on_the_plunger() {
    let snapshot = Player::new().wait(2000).game.snapshot();
    assert_eq!(
        (snapshot.phase, snapshot.lives, snapshot.score, snapshot.time_ms),
        (Phase::Waiting, 3, 0, 2000)
    );
    assert_eq!(
        snapshot.balls.iter().map(|ball| (ball.x, ball.y, ball.vy)).collect::<Vec<_>>(),
        [(609.0, 1056.0, 0.0)]
    );
}

#[test]
fn power_grows_with_the_time_held_up_to_a_cap() {
    assert_eq!([0, 450, 900, 5000].map(launch_speed), [1390.0, 1645.0, 1900.0, 1900.0]);
}

#[test]
fn every_plunge_from_a_tap_to_a_full_one_reaches_the_top_lanes() {
    for hold in (0..=900).step_by(50) {
        let mut player = Player::new();
        assert!(
            player.plunge(hold).wait_until(5000, |player| player
                .switches()
                .iter()
                .any(|id| id.ends_with("-lane") || id.starts_with("lane-"))),
            "{hold}"
        );
    }
}

#[test]
fn a_cancelled_charge_launches_nothing_and_drops_the_flippers() {
    let mut player = Player::new();
    player
        .input(Input::Pull)
        .press(Left)
        .wait(300)
        .input(Input::Cancel)
        .input(Input::Release)
        .wait(300);
    assert_eq!(player.game.phase(), Phase::Waiting);
    assert!(player.game.world().flippers()[0].axis_at(1.0).y > 0.49);
}

#[test]
fn a_launch_during_play_makes_no_second_ball_so_none_can_jam_the_lane() {
    let mut player = Player::new();
    for _ in 0..20 {
        player.plunge(20);
    }
    assert_eq!(player.game.snapshot().balls.len(), 1);
    assert_eq!(player.count(|kind| matches!(kind, EventKind::Launch { .. })), 1);
}

#[test]
fn a_ball_that_rolls_back_to_the_plunger_waits_again_at_no_cost() {
    let mut player = Player::with_ball(vec2(609.0, 800.0), Vec2::ZERO);
    player.wait(2000);
    assert_eq!((player.game.phase(), player.game.lives()), (Phase::Waiting, 3));
}

#[test]
fn the_gate_keeps_a_ball_out_of_the_plunger_lane() {
    let mut player = Player::with_ball(vec2(460.0, 215.0), vec2(2000.0, 0.0));
    assert!(!player.wait_until(600, |player| player.ball().position.x > 590.0));
    assert!(player.has_knocked("gate"));
}

#[test]
fn after_the_third_ball_nothing_scores_and_only_a_restart_leads_on() {
    let mut player = Player::new();
    player.lose_ball().lose_ball();
    assert_eq!((player.game.phase(), player.game.lives()), (Phase::Waiting, 1));
    player.lose_ball();
    assert_eq!(
        (player.game.phase(), player.game.lives(), player.game.world().balls.slots().len()),
        (Phase::GameOver, 0, 1)
    );
    let score = player.score();
    player.heard.clear();
    player.plunge(500).press(Left).input(Input::Nudge(Nudge::Up)).wait(3000);
    assert_eq!(
        (player.game.phase(), player.score(), player.heard.len()),
        (Phase::GameOver, score, 0)
    );
    player.game.restart();
    assert_eq!(player.game.snapshot(), Player::new().game.snapshot());
}

#[test]
fn the_shortest_tap_makes_a_full_stroke() {
    let mut player = Player::new();
    let is_up = |player: &Player| player.game.world().flippers()[0].axis_at(1.0).y < -0.4;
    assert!(player.press(Left).release(Left).wait_until(60, is_up));
    assert!(!is_up(player.wait(200)));
}

#[test]
fn the_tip_of_a_flipper_hits_a_ball_harder_than_its_base() {
    let speed = |x: f64| {
        let mut player = Player::with_ball(vec2(x, 987.0), Vec2::ZERO);
        player.press(Left).wait(55).ball().speed()
    };
    assert!(speed(262.0) > 1.5 * speed(228.0));
}

#[test]
fn a_late_flip_never_passes_through_a_fast_ball() {
    for delay in 0..90 {
        let mut player = Player::with_ball(vec2(245.0, 850.0), vec2(0.0, 2200.0));
        player.wait(delay).press(Left).wait(120 - delay);
        assert!(player.has_knocked("left-flipper") && player.ball().position.y < 1040.0, "{delay}");
    }
}

#[test]
fn a_fast_ball_never_skips_a_lane() {
    for start in 0..20 {
        let mut player =
            Player::with_ball(vec2(300.0, 240.0 + f64::from(start) / 7.0), vec2(0.0, 2200.0));
        assert_eq!(player.wait(40).switches(), ["middle-lane"]);
    }
}

#[test]
fn a_bumper_and_a_slingshot_kick_and_score() {
    for (position, velocity, id, points) in [
        (vec2(300.0, 400.0), vec2(0.0, 200.0), "low-bumper", 150),
        (vec2(175.0, 850.0), vec2(-240.0, 170.0), "left-slingshot", 50),
    ] {
        let mut player = Player::with_ball(position, velocity);
        player.wait_until(300, |player| player.score() > 0);
        assert_eq!((player.switches(), player.score()), (vec![id], points));
        assert!(player.ball().speed() > 500.0);
    }
}

#[test]
fn a_faster_ball_spins_the_spinner_longer() {
    let turns = |speed: f64| {
        let mut player = Player::with_ball(vec2(40.0, 440.0), vec2(0.0, -speed));
        player
            .wait(50)
            .place(vec2(235.0, 860.0), Vec2::ZERO)
            .press(Left)
            .wait(4000)
            .switches()
            .iter()
            .filter(|&&id| id == "spinner")
            .count()
    };
    assert!(turns(1800.0) > 2 * turns(400.0) && turns(400.0) > 0);
}

#[test]
fn an_unlit_lock_holds_a_ball_and_throws_it_to_a_flipper() {
    let mut player = Player::with_ball(vec2(300.0, 600.0), vec2(0.0, -900.0));
    assert_eq!(player.wait(1000).ball().position, vec2(300.0, 562.0));
    assert!(player.wait_until(1500, |player| player.has_knocked("left-flipper")));
}

#[test]
fn a_bank_of_targets_drops_and_stands_up_again() {
    let mut player = Player::with_ball(vec2(300.0, 700.0), Vec2::ZERO);
    assert_eq!(player.drop_left_bank().switches(), ["left-bank"; 3]);
    assert!(player.has_heard(EventKind::BankDown) && !player.has_heard(EventKind::BankReset));
    assert!(player.wait(1300).has_heard(EventKind::BankReset));
}

#[test]
fn an_early_drain_is_saved_once() {
    let mut player = Player::new();
    player.plunge(0).drain().wait(1000);
    assert_eq!((player.game.phase(), player.game.lives()), (Phase::Playing, 3));
    assert!(player.has_heard(EventKind::BallSaved) && player.ball().speed() > 500.0);
    assert_eq!(player.drain().game.lives(), 2);
}

#[test]
fn the_ball_save_runs_out() {
    let mut player = Player::with_ball(vec2(235.0, 860.0), Vec2::ZERO);
    assert_eq!(player.press(Left).wait(7000).lamp("save-lamp"), Light::Blinking);
    assert_eq!(player.wait(2000).drain().game.lives(), 2);
}

#[test]
fn the_flippers_change_the_lit_lanes_and_a_full_set_multiplies_the_bonus() {
    let mut player = Player::new();
    player.plunge(0).outlast_skill_shot().roll_down_lane(254.0).press(Right).wait(1);
    assert_eq!(
        [player.lamp("left-lane-lamp"), player.lamp("middle-lane-lamp")],
        [Light::Off, Light::On]
    );
    player.roll_down_lane(254.0).roll_down_lane(346.0);
    assert_eq!((player.score(), player.lamp("times-2")), (3900, Light::On));
    assert!(player.lose_ball().has_heard(EventKind::Bonus { points: 390, times: 2 }));
    assert_eq!(player.lamp("times-2"), Light::Off);
}

#[test]
fn different_shots_in_quick_succession_are_a_combo() {
    let mut player = Player::new();
    player.plunge(0).shoot_orbit(50.0).shoot_orbit(50.0);
    assert_eq!(player.count(|kind| matches!(kind, EventKind::Combo { .. })), 0);
    assert!(player.shoot_orbit(550.0).shoot_gate().has_heard(EventKind::Combo { length: 3 }));
}

#[test]
fn a_nudge_moves_the_ball_the_way_that_it_says() {
    for (nudge, way) in [(Nudge::Left, -Vec2::X), (Nudge::Right, Vec2::X), (Nudge::Up, -Vec2::Y)] {
        let mut player = Player::with_ball(vec2(300.0, 750.0), Vec2::ZERO);
        assert!(player.input(Input::Nudge(nudge)).wait(1).ball().velocity.dot(way) > 100.0);
    }
}

#[test]
fn the_third_warning_tilts_and_kills_the_flippers_and_the_scoring_for_that_ball() {
    let mut player = Player::with_ball(vec2(300.0, 700.0), Vec2::ZERO);
    for _ in 0..3 {
        player.input(Input::Nudge(Nudge::Up)).wait(50);
    }
    assert!(player.has_heard(EventKind::TiltWarning { count: 2 }) && !player.game.is_tilted());
    player.input(Input::Nudge(Nudge::Up)).wait(1).press(Left).roll_down_lane(300.0);
    assert!(player.has_heard(EventKind::Tilt) && !player.game.world().flippers()[0].pressed);
    assert_eq!((player.score(), player.drain().game.lives()), (0, 2));
    assert!(player.press(Left).wait(1).game.world().flippers()[0].pressed);
}

#[test]
fn nudges_with_a_rest_between_them_earn_no_warning() {
    let mut player = Player::with_ball(vec2(235.0, 860.0), Vec2::ZERO);
    player.press(Left).wait(3000);
    for _ in 0..5 {
        player.input(Input::Nudge(Nudge::Up)).wait(2100);
    }
    assert_eq!(player.count(|kind| matches!(kind, EventKind::TiltWarning { .. })), 0);
}

#[test]
fn a_ball_balanced_on_a_post_is_freed() {
    let mut player = Player::on(common::lantern_night_with(
        r#"{ "type": "post", "at": [300, 760], "radius": 8 }"#,
    ));
    player.plunge(0).place(vec2(300.0, 738.0), Vec2::ZERO);
    assert!(player.wait_until(5000, |player| player.ball().position.y > 800.0));
    assert_eq!(player.game.snapshot().rescues, 1);
}

#[test]
fn a_wedged_ball_comes_back_within_five_seconds_at_no_cost() {
    let cage = r#"{ "type": "wall", "width": 4, "path": "M280 700 H320 V740 H280 Z" }"#;
    let mut player = Player::on(common::lantern_night_with(cage));
    player.plunge(0).place(vec2(300.0, 720.0), Vec2::ZERO);
    assert!(player.wait_until(5000, |player| player.ball().position.x > 600.0));
    assert_eq!(player.game.lives(), 3);
}

#[test]
fn the_end_is_heard_in_the_very_step_that_ends_a_game() {
    for id in ["lantern-night", "pegs-15", "bricks-15", "temple-fair"] {
        let table = common::shipped(id);
        let mut game = Game::new(table.clone(), common::tuning(&table), 1);
        let mut bot = Bot::new(Skill::Idle, Default::default(), 1);
        let mut last = None;
        while game.phase() != Phase::GameOver {
            if game.time_ms().is_multiple_of(10) {
                bot.act(&mut game);
            }
            game.tick(1.0);
            last = std::iter::from_fn(|| game.next_event()).last();
        }
        assert!(matches!(last.map(|it| it.kind), Some(EventKind::GameOver { .. })), "{id}");
    }
}

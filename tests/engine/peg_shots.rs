//! What makes aim matter at pegs: the top launcher, slides, helpers, style shots and the last target.

use std::collections::BTreeSet;

use danzhu_engine::bots::Skill;
use danzhu_engine::event::{EventKind, Helper, StyleShot};
use danzhu_engine::game::{Game, Goal, Input, Phase};
use danzhu_engine::physics::{Vec2, direction, vec2};

use crate::common::{self, Player};

/// A level that fires from the top, with these parts, and a target and a helper peg in far corners.
fn level(parts: &str, helper: Helper) -> Player {
    let mut player = Player::on(common::table(&format!(
        r#"{{ "format": 2, "id": "test", "name": "Test", "mode": "pegs", "ballRadius": 10,
        "tuning": {{ "gravity": 700, "damping": 1, "minPower": 700, "maxPower": 700 }},
        "rules": {{ "balls": 5, "stylePoints": 100, "ballBonus": 0 }},
        "legend": {{ "o": {{ "type": "peg" }}, "T": {{ "type": "peg", "target": true }},
          "s": {{ "type": "peg", "size": [36, 18], "bounce": 0.15 }} }},
        "parts": [{parts}
          {{ "type": "peg", "id": "last", "at": [40, 60], "target": true }},
          {{ "type": "peg", "id": "paw", "at": [600, 60], "power": "helper" }},
          {{ "type": "wall", "width": 0, "material": "elastic", "path": "M0 1136 V0 H640 V1136" }},
          {{ "type": "launcher", "at": [320, 170], "down": true }},
          {{ "type": "drain", "at": [320, 1130], "width": 640 }}] }}"#
    )));
    player.game.press_now(Input::Helper(helper as i32));
    player
}

const COLUMN: &str = r#"{ "along": { "path": "M322 400 V750", "count": 8, "pattern": "o" } },"#;

fn shoot(player: &mut Player, angle: f64) -> usize {
    let hits = player.switches().len();
    player.input(Input::aim(angle)).plunge(0);
    assert!(player.wait_until(20_000, |player| player.game.phase() != Phase::Playing));
    player.switches().len() - hits
}

fn hit(player: &mut Player, point: Vec2) {
    let hits = player.switches().len();
    player.place(point + vec2(0.0, 40.0), vec2(0.0, -500.0));
    assert!(player.wait_until(2000, |player| player.switches().len() > hits));
}

fn styles(player: &Player) -> Vec<StyleShot> {
    let style = |kind| if let EventKind::Style { style, .. } = kind { Some(style) } else { None };
    player.heard.iter().filter_map(|event| style(event.kind)).collect()
}

#[test]
fn a_launcher_at_the_top_fires_at_once_where_it_is_aimed_and_never_upwards() {
    for (aim, way) in [(60.0, 60.0), (150.0, 150.0), (-20.0, 8.0), (200.0, 172.0)] {
        let mut player = level("", Helper::Owl);
        player.input(Input::aim(aim)).plunge(0);
        assert!(player.ball().velocity.abs_diff_eq(direction(way) * 700.0, 1.0), "{aim}");
    }
}

#[test]
fn a_ball_rides_a_curve_of_long_pegs_and_is_paid_for_the_slide() {
    let slide =
        r#"{ "along": { "path": "M60 400 Q70 760 560 790", "count": 23, "pattern": "s" } },"#;
    let mut player = level(slide, Helper::Owl);
    player.plunge(0).place(vec2(82.0, 380.0), vec2(0.0, 400.0)).wait(1600);
    assert_eq!(styles(&player), [StyleShot::Slide, StyleShot::SuperSlide]);
    assert_eq!(player.score(), 700);
}

#[test]
fn targets_that_are_hit_from_afar_off_a_wall_or_three_at_once_are_named() {
    let mut player = level(
        r#"{ "along": { "path": "M100 600 H500", "count": 3, "pattern": "T" } },"#,
        Helper::Owl,
    );
    player.plunge(0);
    for x in [100.0, 500.0, 300.0] {
        hit(&mut player, vec2(x, 600.0));
    }
    assert_eq!(styles(&player), [StyleShot::LongShot, StyleShot::HatTrick]);

    let mut player = level(r#"{ "type": "peg", "at": [60, 600], "target": true },"#, Helper::Owl);
    player.plunge(0).place(vec2(20.0, 598.0), vec2(-600.0, 0.0)).wait(100);
    assert_eq!(styles(&player), [StyleShot::BankShot]);
}

#[test]
fn the_owl_sees_further_for_the_first_shot_and_for_two_after_a_paw_peg() {
    let mut player = level(COLUMN, Helper::Owl);
    let sight = |game: &Game| game.preview(1.0).follow(9000).unwrap().len();
    let helped = sight(&player.game);
    player.plunge(0).place(vec2(600.0, 1100.0), vec2(0.0, 500.0)).wait(200);
    assert!(sight(&player.game) < helped / 2);
    player.plunge(0);
    hit(&mut player, vec2(600.0, 60.0));
    assert_eq!(player.game.pegs().unwrap().charges, 2);
}

#[test]
fn the_ox_goes_straight_through_six_pegs_and_the_rabbit_blows_up_the_first() {
    let hits = |helper| {
        let mut player = level(COLUMN, helper);
        player.input(Input::aim(90.0)).plunge(0);
        let straight = player.wait_until(2000, |player| player.ball().velocity.x.abs() > 1.0);
        (player.wait(2).switches().len(), straight)
    };
    assert_eq!(
        [Helper::Owl, Helper::Ox, Helper::Rabbit].map(hits),
        [(1, true), (7, true), (3, true)]
    );
}

#[test]
fn the_foxs_twin_leaves_the_other_way_as_its_preview_shows() {
    let mut player = level("", Helper::Fox);
    let twin = player.input(Input::aim(40.0)).wait(1).game.preview_twin(1.0).follow(9000).unwrap();
    let balls: Vec<_> = player.plunge(0).game.player_balls().map(|ball| ball.velocity).collect();
    assert_eq!(balls, [balls[0], balls[0] * vec2(-1.0, 1.0)]);
    assert!(twin.last().unwrap().x < 11.0);
}

#[test]
fn the_spiders_thread_is_the_shot_that_its_notch_gives() {
    let field = r#"{ "grid": { "at": [90, 400], "step": [76, 70], "stagger": 38, "rows": ["oToToTo", "ToToTo", "oToToTo"] } },"#;
    let mut player = level(field, Helper::Spider);
    let mut thread = player.game.preview_thread(12.0, 1.0);
    let path = thread.follow(20_000).unwrap();
    let end = path.last().copied();
    player.input(Input::aim(78.7)).plunge(0);
    let place = |player: &Player| player.game.player_balls().next().map(|ball| ball.position);
    assert!(player.wait_until(20_000, |player| place(player) == end));
    assert_eq!(player.game.goal(), Goal::Targets(10 - thread.targets));
    assert!(thread.targets > 1);
    assert_eq!(player.game.replay().new_game().pegs().unwrap().helper, Helper::Spider);
}

#[test]
fn an_armoured_target_counts_at_its_last_hit_and_a_boss_once_it_is_beaten() {
    let parts = r#"{ "type": "peg", "at": [200, 600], "target": true, "hits": 2 },
        { "type": "character", "at": [450, 580], "radius": 30, "health": 1, "boss": true },"#;
    let mut player = level(parts, Helper::Owl);
    for (x, left) in [(200.0, 3), (200.0, 2), (450.0, 1)] {
        hit(player.plunge(0), vec2(x, 610.0));
        assert_eq!(player.wait(8000).game.goal(), Goal::Targets(left));
    }
}

#[test]
fn after_the_last_target_the_ball_falls_into_a_bonus_bucket() {
    let buckets = r#"{ "type": "bucket", "at": [60, 1060], "width": 110 },
        { "type": "bucket", "at": [320, 1090], "width": 640, "points": 5000, "spare": true },"#;
    let mut player = level(buckets, Helper::Owl);
    hit(player.plunge(0), vec2(40.0, 60.0));
    assert!(player.wait(10).game.is_in_slow_motion());
    assert!(player.wait_until(9000, |player| player.game.phase() == Phase::GameOver));
    assert_eq!((player.score(), player.game.lives(), player.game.stars()), (5000, 5, 3));
}

#[test]
fn a_ball_that_balances_on_an_armoured_peg_wears_it_down_with_no_rescue() {
    let peg = r#"{ "type": "peg", "at": [320, 400], "hits": 3, "bounce": 0 },"#;
    let mut player = level(peg, Helper::Owl);
    assert_eq!(shoot(&mut player, 90.0), 3);
    assert_eq!(player.count(|kind| *kind == EventKind::Rescue), 0);
}

#[test]
fn every_style_shot_can_be_made_on_the_shipped_levels() {
    let mut made = BTreeSet::new();
    for (level, seed) in (1..=40).flat_map(|level| [(level, 1), (level, 2), (level, 3)]) {
        let game = common::new_game(&common::shipped(&format!("pegs-{level:02}")), seed);
        common::play_out(game, Skill::Masher, |_, event| {
            if let EventKind::Style { style, .. } = event.kind {
                made.insert(style as u32);
            }
        });
    }
    assert_eq!(made, (0..8).collect());
}

//! The seven flipper skills, on Lantern Night. A test may put the ball somewhere to begin with;
//! after that it uses only the buttons. Run with `--nocapture` to print the timing windows.

use std::ops::Range;

use crate::common::Player;
use danzhu_engine::event::EventKind;
use danzhu_engine::event::Side::{self, Left};
use danzhu_engine::physics::{Vec2, heading, vec2};

/// The narrowest window that counts as one a thumb can hit, in ms: two frames at 60 Hz, nearly.
const THUMB_MS: u32 = 30;

/// A point given for the left flipper, moved to `side`.
fn on(side: Side, x: f64, y: f64) -> Vec2 {
    vec2(if side == Left { x } else { 600.0 - x }, y)
}

fn inwards(side: Side) -> f64 {
    if side == Left { 1.0 } else { -1.0 }
}

fn name(side: Side, part: &str) -> String {
    format!("{}-{part}", if side == Left { "left" } else { "right" })
}

fn cradled(side: Side) -> Player {
    let mut player = Player::with_ball(on(side, 235.0, 860.0), Vec2::ZERO);
    player.press(side).wait(4000).heard.clear();
    player
}

fn is_cradled(player: &Player, side: Side) -> bool {
    let ball = player.ball();
    !player.has_heard(EventKind::Drain) && ball.riding == Some(side as usize) && ball.speed() < 2.0
}

/// A ball that falls hard on the middle of a flipper, and the ms until it lands on a raised one.
fn falling(side: Side) -> (Player, u32) {
    let player = Player::with_ball(on(side, 250.0, 640.0), vec2(0.0, 400.0));
    let mut rehearsal = player.clone();
    rehearsal.press(side).wait_until(1000, |player| player.has_knocked(&name(side, "flipper")));
    let landing = rehearsal.game.time_ms() - player.game.time_ms();
    (player, landing)
}

/// The longest run of times at which a skill works.
fn window(skill: &str, times: Range<u32>, works: impl Fn(u32) -> bool) -> u32 {
    let results: Vec<(u32, bool)> = times.map(|time| (time, works(time))).collect();
    let runs = results.split(|&(_, worked)| !worked);
    let best = runs.max_by_key(|run| run.len()).unwrap_or_default();
    println!("{skill}: {} ms wide, from {:?}", best.len(), best.first().map(|&(time, _)| time));
    best.len() as u32
}

#[test]
fn a_held_flipper_cradles_a_falling_ball() {
    for side in Side::BOTH {
        let start = Player::with_ball(on(side, 235.0, 860.0), Vec2::ZERO);
        let width = window("cradle", 0..500, |press| {
            let mut player = start.clone();
            is_cradled(player.wait(press).press(side).wait(4000), side)
        });
        assert!(width >= 200);
    }
}

#[test]
fn a_cradled_ball_stays_still_and_the_guard_leaves_it() {
    for side in Side::BOTH {
        let mut player = cradled(side);
        let rest = player.ball().position;
        let has_moved =
            player.wait_until(10_000, |player| player.ball().position.distance(rest) >= 0.05);
        assert!(!has_moved && is_cradled(&player, side));
        assert_eq!(player.heard, []);
    }
}

#[test]
fn later_flips_from_a_cradle_sweep_a_wide_fan_in_order() {
    for side in Side::BOTH {
        let start = cradled(side);
        let aim = |delay| {
            let mut player = start.clone();
            player.release(side).wait(delay).press(side).wait(55);
            assert!(player.ball().speed() > 650.0, "a feeble shot after {delay} ms");
            (heading(player.ball().velocity) + 90.0) * inwards(side)
        };
        let fan: Vec<f64> = (250..=724).step_by(4).map(aim).collect();
        println!("aim: {:.0}° to {:.0}°", fan[0], fan[fan.len() - 1]);
        assert!(fan[fan.len() - 1] - fan[0] >= 50.0);
        assert!(fan.windows(2).all(|pair| (-0.2..3.5).contains(&(pair[1] - pair[0]))), "{fan:.1?}");
    }
}

fn shot_window(side: Side, target: &str) -> u32 {
    let start = cradled(side);
    window(&format!("{target} from the {side:?} flipper"), 100..760, |delay| {
        let mut player = start.clone();
        player.release(side).wait(delay).press(side).wait(750);
        player.switches().iter().find(|&&id| id != "spinner") == Some(&target)
    })
}

#[test]
fn every_shot_can_be_aimed_at() {
    for side in Side::BOTH {
        for target in ["moon-gate", &name(side.opposite(), "bank"), &name(side.opposite(), "orbit")]
        {
            assert!(shot_window(side, target) >= THUMB_MS, "{target}");
        }
    }
}

#[test]
fn an_early_flip_backhands_the_bank_on_its_own_side() {
    for side in Side::BOTH {
        assert!(shot_window(side, &name(side, "bank")) >= THUMB_MS);
    }
}

/// Whether the ball next meets the other flipper, without draining or going up the table.
fn crosses(player: &mut Player, side: Side) -> bool {
    let other = name(side.opposite(), "flipper");
    let is_lost =
        |player: &Player| player.has_heard(EventKind::Drain) || player.ball().position.y < 760.0;
    player.wait_until(1500, |player| is_lost(player) || player.has_knocked(&other));
    !is_lost(player)
        && player.has_knocked(&other)
        && (player.ball().position.x - 300.0) * inwards(side) > 22.0
}

#[test]
fn a_quick_tap_post_passes_to_the_other_flipper() {
    for side in Side::BOTH {
        let start = cradled(side);
        let width = window("post pass", 40..240, |delay| {
            let mut player = start.clone();
            player.release(side).wait(delay).press(side).wait(100);
            crosses(&mut player, side) && player.has_knocked(&name(side, "slingshot"))
        });
        assert!(width >= THUMB_MS);
    }
}

#[test]
fn a_flipper_left_down_dead_bounces_the_ball_to_a_shot_from_the_other() {
    for side in Side::BOTH {
        let (mut start, _) = falling(side);
        assert!(start.wait_until(1000, |player| player.has_knocked(&name(side, "flipper"))));
        assert!(crosses(&mut start.clone(), side));
        let width = window("dead bounce", 0..400, |press| {
            let mut player = start.clone();
            player
                .wait(press)
                .press(side.opposite())
                .wait_until(600, |player| player.ball().position.y < 800.0)
                && !player.has_heard(EventKind::Drain)
        });
        assert!(width >= THUMB_MS);
    }
}

/// How far the ball gets from a flipper's pivot, upwards, in the time after it lands.
fn highest_bounce(player: &mut Player, ms: u32) -> f64 {
    let mut highest = f64::MAX;
    player.wait_until(ms, |player| {
        highest = highest.min(player.ball().position.y);
        false
    });
    1012.0 - highest
}

#[test]
fn a_flipper_that_falls_as_the_ball_lands_drop_catches_it() {
    for side in Side::BOTH {
        let (mut start, landing) = falling(side);
        start.press(side);
        let rolls_down_the_flipper = |release: u32| {
            let mut player = start.clone();
            player.wait(release).release(side).wait(landing + 110 - release);
            player.ball().riding == Some(side as usize)
        };
        assert!(
            !rolls_down_the_flipper(50) && !rolls_down_the_flipper(landing + 109),
            "it bounces"
        );
        let width = window("drop catch", landing - 120..landing + 40, rolls_down_the_flipper);
        println!("drop catch: lands at {landing}");
        assert!(width >= THUMB_MS);
    }
}

#[test]
fn a_stroke_that_ends_as_the_ball_lands_live_catches_it() {
    for side in Side::BOTH {
        let (start, landing) = falling(side);
        let catch = |press: u32| {
            let mut player = start.clone();
            player.wait(press).press(side).wait((landing + 1).saturating_sub(press));
            (highest_bounce(&mut player, 500), is_cradled(player.wait(3500), side))
        };
        assert!(catch(0).0 > 80.0, "it bounces off a flipper that is merely held");
        let width = window("live catch", landing - 150..landing, |press| {
            matches!(catch(press), (..60.0, true))
        });
        println!("live catch: lands at {landing}");
        assert!(width >= THUMB_MS);
    }
}

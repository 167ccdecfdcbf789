//! Thumbs, keys, menus, sound and the best score, with no browser.

use crate::common::phone::{LEFT, Phone, RIGHT};
use danzhu_engine::app::Touch::{Cancel, Down, Move, Up};
use danzhu_engine::game::Phase;
use danzhu_engine::physics::{Vec2, vec2};

const PAUSE: Vec2 = vec2(46.0, 42.0);
const MUTE: Vec2 = vec2(594.0, 42.0);

fn playing() -> Phone {
    let mut phone = Phone::new();
    phone.plunge();
    phone
}

#[test]
fn holding_anywhere_charges_and_letting_go_launches() {
    let mut phone = Phone::new();
    assert!(phone.shows("Hold anywhere"));
    phone.touch(Down, 1, vec2(320.0, 400.0)).wait(690);
    assert_eq!(phone.game().charge(), Some(0.5));
    assert_eq!(phone.touch(Up, 1, LEFT).phase(), Phase::Playing);
    assert!(!phone.shows("Hold anywhere"));
}

#[test]
fn a_cancelled_touch_launches_nothing() {
    let mut phone = Phone::new();
    phone.touch(Down, 1, LEFT).wait(300).touch(Cancel, 1, LEFT).touch(Up, 1, LEFT);
    assert_eq!((phone.phase(), phone.game().charge()), (Phase::Waiting, None));
}

#[test]
fn the_halves_of_the_screen_work_both_flippers_at_once() {
    let mut phone = playing();
    assert_eq!(phone.touch(Down, 1, LEFT).touch(Down, 2, RIGHT).flippers(), [true, true]);
    assert_eq!(phone.touch(Down, 3, LEFT).touch(Up, 1, LEFT).flippers(), [true, true]);
    assert_eq!(phone.touch(Cancel, 3, LEFT).flippers(), [false, true]);
    phone.app.blur();
    assert_eq!(phone.flippers(), [false, false]);
}

#[test]
fn a_finger_that_was_down_when_the_ball_drained_launches_nothing() {
    let mut phone = playing();
    phone.touch(Down, 1, LEFT).lose_ball().wait(1000).touch(Up, 1, LEFT);
    assert_eq!((phone.phase(), phone.flippers()), (Phase::Waiting, [false, false]));
}

#[test]
fn a_flip_just_too_late_launches_nothing_but_a_finger_that_stays_charges() {
    let mut phone = playing();
    assert_eq!(phone.lose_ball().tap(LEFT).phase(), Phase::Waiting);
    assert_eq!(phone.touch(Down, 1, LEFT).wait(800).touch(Up, 1, LEFT).phase(), Phase::Playing);
}

#[test]
fn a_quick_swipe_nudges_once_and_a_slow_drift_never() {
    let nudges = |pause_ms| {
        let mut phone = playing();
        phone.touch(Down, 1, LEFT);
        for step in 1..=10 {
            phone.wait(pause_ms).touch(Move, 1, LEFT + vec2(20.0 * f64::from(step), 0.0));
        }
        phone.host.0.borrow().cues.iter().filter(|cue| cue.name == "nudge_mp3").count()
    };
    assert_eq!([nudges(10), nudges(150)], [1, 0]);
}

#[test]
fn keys_launch_flip_and_pause() {
    let mut phone = Phone::new();
    assert_eq!(phone.key("Space", true).key("Space", false).phase(), Phase::Playing);
    assert_eq!(phone.key("KeyZ", true).key("ArrowRight", true).flippers(), [true, true]);
    assert_eq!(phone.key("Escape", true).flippers(), [false, false]);
    assert!(phone.wait(300).shows("Paused") && !phone.key("Enter", true).shows("Paused"));
    assert!(!phone.app.key("F5", true, 0.0));
}

#[test]
fn a_paused_game_stands_still_and_paints_nothing_until_the_player_resumes() {
    let mut phone = playing();
    phone.tap(PAUSE).wait(500).words();
    let paused = phone.game().snapshot();
    assert!(!phone.tap(RIGHT).wait(2000).app.needs_paint());
    assert_eq!(phone.game().snapshot(), paused);
    assert!(
        phone.press("Resume").wait(700).words().contains(&"2".to_owned())
            && phone.game().snapshot() == paused
    );
    assert!(phone.wait(1200).game().time_ms() > paused.time_ms);
}

#[test]
fn the_best_score_outlives_the_game_and_the_visit() {
    let mut phone = playing();
    phone.wait(4000).lose_ball().wait(600).plunge().lose_ball().wait(600).plunge().lose_ball();
    let best = format!("BEST {}", danzhu_engine::view::with_commas(phone.game().score()));
    assert!(phone.buttons().is_empty(), "a late flip presses nothing");
    assert!(phone.wait(1500).shows("A new best"));
    assert_eq!(phone.press("Play again").game().lives(), 3);
    assert!(best != "BEST 0" && Phone::on(phone.host.clone()).shows(&best));
}

#[test]
fn a_harder_knock_is_louder() {
    let volume = |speed: f64| {
        let mut phone = playing();
        phone.app.game_mut().unwrap().place_ball(vec2(40.0, 680.0), vec2(-speed, 0.0));
        phone
            .wait(100)
            .host
            .0
            .borrow()
            .cues
            .iter()
            .find(|cue| cue.name == "knock_mp3")
            .unwrap()
            .volume
    };
    assert!(volume(1200.0) > 2.0 * volume(150.0));
}

#[test]
fn mute_silences_effects_and_music_and_is_remembered() {
    let mut phone = Phone::new();
    assert!(phone.host.0.borrow().music.is_some());
    let mut later = Phone::on(phone.tap(MUTE).host.clone());
    later.plunge().wait(4000);
    assert!(later.host.0.borrow().cues.is_empty() && later.host.0.borrow().music.is_none());
}

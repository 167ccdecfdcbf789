//! No ball is wasted by a touch that was meant as something else, or while the player looks away.

use danzhu_engine::app::Touch::{Down, Move, Up};
use danzhu_engine::game::Phase;
use danzhu_engine::parts::Kind;
use danzhu_engine::physics::vec2;
use danzhu_engine::view::Layout;

use crate::common::phone::{LEFT, MemoryHost, Phone, RIGHT};

fn playing() -> Phone {
    let mut phone = Phone::new();
    phone.plunge();
    phone
}

fn on(id: &str) -> Phone {
    let mut phone = Phone::at_home(MemoryHost::default());
    phone.open(id);
    phone
}

fn double_tap(phone: &mut Phone, words: &str) -> Phase {
    let point = phone.find(words);
    phone.tap(point).wait(150).tap(point).wait(100).phase()
}

#[test]
fn the_second_half_of_a_double_tap_on_a_menu_launches_nothing() {
    let mut phone = Phone::at_home(MemoryHost::default());
    assert_eq!(double_tap(phone.press("Pegs").scroll_to_end(), "Classic"), Phase::Waiting);
    assert_eq!(double_tap(phone.press("Pause"), "Resume"), Phase::Waiting);
    assert_eq!(double_tap(phone.play_out(), "Play again"), Phase::Waiting);
    let point = phone.press("Pause").find("Resume");
    assert_eq!(phone.tap(point).wait(600).tap(point).phase(), Phase::Playing);
}

#[test]
fn nor_does_enter_pressed_twice() {
    let mut phone = Phone::at_home(MemoryHost::default());
    for _ in 0..3 {
        phone.key("Enter", true).key("Enter", false).wait(100);
    }
    assert_eq!(phone.phase(), Phase::Waiting);
}

#[test]
fn in_pinball_a_tap_flips_and_the_instructions_stay() {
    let mut phone = Phone::new();
    assert_eq!(phone.touch(Down, 1, RIGHT).wait(150).flippers(), [false, true]);
    assert_eq!(phone.touch(Up, 1, RIGHT).phase(), Phase::Waiting);
    assert!(phone.shows("Tap left or right"));

    phone.plunge().lose_ball();
    for point in [LEFT, RIGHT].repeat(6) {
        phone.touch(Down, 1, point).wait(120).touch(Up, 1, point).wait(60);
    }
    assert_eq!(phone.phase(), Phase::Waiting);
    assert!(phone.press("Pause").wait(300).shows("Tap left or right"));
}

#[test]
fn a_hold_launches_even_if_it_all_falls_within_one_frame() {
    let mut phone = Phone::new();
    phone.touch(Down, 1, LEFT).wait(200).app.touch(Up, 1, LEFT, 100.0);
    assert_eq!(phone.wait(120).phase(), Phase::Playing);
}

#[test]
fn losing_the_focus_pauses_a_game_that_has_begun() {
    let mut phone = Phone::new();
    phone.touch(Down, 1, LEFT).wait(400).app.blur();
    assert!(!phone.touch(Up, 1, LEFT).wait(300).shows("Paused") && phone.phase() == Phase::Waiting);
    phone.plunge().app.blur();
    assert!(phone.wait(300).shows("Paused"));
}

#[test]
fn a_swipe_is_measured_on_the_screen() {
    let has_nudged = |points: f64| {
        let mut phone = playing();
        let layout =
            Layout { size: vec2(2022.0, 1136.0), points_per_pixel: 0.33, ..Layout::default() };
        phone.app.set_layout(layout, false);
        phone.touch(Down, 1, LEFT).touch(Move, 1, LEFT + vec2(points / 0.33, 0.0));
        phone.memory().cues.iter().any(|cue| cue.name == "nudge_mp3")
    };
    assert_eq!([has_nudged(25.0), has_nudged(50.0)], [false, true]);
}

#[test]
fn a_press_that_arrives_with_its_release_is_a_full_shot_and_a_light_tap_is_not() {
    let shot_speed = |held_ms: f64| {
        let mut phone = playing();
        // From a cradle, as it rolls down the flipper.
        phone.app.game_mut().unwrap().place_ball(vec2(235.0, 860.0), vec2(0.0, 0.0));
        phone.touch(Down, 1, LEFT).wait(4000).touch(Up, 1, LEFT).wait(500);
        phone.app.touch(Down, 1, LEFT, 0.0);
        phone.app.touch(Up, 1, LEFT, held_ms);
        let speeds = (0..9).map(|_| phone.wait(10).game().player_balls().next().unwrap().speed());
        let speed = speeds.fold(0.0, f64::max);
        assert_eq!(phone.wait(200).flippers(), [false, false]);
        speed
    };
    assert_eq!(shot_speed(0.0), shot_speed(200.0));
    let (light, full) = (shot_speed(20.0), shot_speed(200.0));
    assert!(light < 0.9 * full, "{light} {full}");
}

#[test]
fn a_key_or_a_thumb_that_is_held_through_a_pause_raises_its_flipper() {
    let mut phone = playing();
    phone.key("KeyZ", true).touch(Down, 1, RIGHT).press("Pause");
    assert_eq!(phone.flippers(), [false, false]);
    assert_eq!(phone.press("Resume").wait(1900).flippers(), [true, true]);
    assert_eq!(phone.key("KeyZ", false).touch(Up, 1, RIGHT).flippers(), [false, false]);
}

#[test]
fn lifting_one_of_two_thumbs_from_a_charge_launches() {
    let mut phone = Phone::new();
    phone.touch(Down, 1, LEFT).touch(Down, 2, RIGHT).wait(600);
    assert_eq!(phone.touch(Up, 2, RIGHT).phase(), Phase::Playing);
}

#[test]
fn the_paddle_follows_the_mouse_during_the_countdown() {
    let mut phone = on("bricks-01");
    let time_ms = phone.plunge().press("Pause").press("Resume").game().time_ms();
    phone.touch(Move, 1, vec2(150.0, 900.0));
    let Kind::Paddle(paddle) = phone.game().ball_source() else { panic!("no paddle") };
    assert_eq!((paddle.at.x, phone.game().time_ms()), (150.0, time_ms));
    assert_eq!(phone.wait(3000).game().replay().verify().unwrap().faults, [""; 0]);
}

#[test]
fn a_player_who_is_still_pressing_after_the_last_drain_does_not_skip_the_results() {
    let mut phone = playing();
    phone.lose_ball().plunge().lose_ball().plunge().lose_ball();
    for _ in 0..10 {
        phone.key("Space", true).key("Space", false).tap(vec2(320.0, 700.0)).wait(250);
    }
    assert!(phone.wait(400).key("Space", true).key("Space", false).shows("Game over"));
    assert_eq!(phone.wait(600).key("Space", true).phase(), Phase::Waiting);
}

#[test]
fn restart_asks_first_and_a_double_tap_does_not_answer() {
    let mut phone = playing();
    let paused = phone.wait(2000).press("Pause").wait(300).game().snapshot();
    double_tap(&mut phone, "Restart");
    assert!(phone.shows("Restart?") && phone.press("Keep").shows("Paused"));
    assert_eq!(phone.game().snapshot(), paused);
    assert_eq!(phone.restart().game().score(), 0);
}

#[test]
fn the_systems_back_pauses_a_game_and_then_climbs_the_menus() {
    let mut phone = playing();
    for words in ["Paused", "Star Port", "Daily"] {
        phone.words();
        assert!(phone.memory().screen.has_way_back);
        phone.app.back();
        assert!(phone.wait(300).shows(words), "{words}");
    }
    assert!(!phone.memory().screen.has_way_back);
}

#[test]
fn the_first_arrow_stops_on_the_first_button() {
    let mut phone = Phone::at_home(MemoryHost::default());
    assert!(phone.key("ArrowDown", true).key("Enter", true).app.game().is_some());
}

#[test]
fn a_swipe_never_becomes_a_hold() {
    let mut phone = Phone::new();
    phone.touch(Down, 1, LEFT).wait(100).touch(Move, 1, RIGHT).wait(300);
    assert_eq!(phone.touch(Up, 1, RIGHT).phase(), Phase::Waiting);
}

#[test]
fn a_double_tap_on_a_games_card_stops_at_its_list() {
    let mut phone = Phone::at_home(MemoryHost::default());
    let point = phone.find("Pinball");
    phone.tap(point).wait(150).tap(point).wait(500);
    assert!(phone.app.game().is_none() && phone.tap(point).app.game().is_some());
}

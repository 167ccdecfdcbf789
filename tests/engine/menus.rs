//! The home screen, the pickers and progress, and the controls of Pegs and Bricks.

use crate::common;
use crate::common::phone::{MemoryHost, Phone};
use danzhu_engine::app::Touch::{Down, Move, Up};
use danzhu_engine::parts::Kind;
use danzhu_engine::physics::{Vec2, vec2};

const PEGS: Vec2 = vec2(320.0, 860.0);
const FIRST: Vec2 = vec2(68.0, 270.0);
const SECOND: Vec2 = vec2(194.0, 270.0);

fn at_home() -> Phone {
    Phone::at_home(MemoryHost::default())
}

fn playing(phone: &Phone) -> Option<&str> {
    phone.app.game().map(|game| game.table().id.as_str())
}

fn paddle_x(phone: &Phone) -> f64 {
    if let Kind::Paddle(paddle) = phone.game().ball_source() {
        paddle.at.x
    } else {
        panic!("no paddle")
    }
}

#[test]
fn the_home_screen_offers_five_games_and_a_ball_is_one_tap_away() {
    let mut phone = at_home();
    assert!(
        ["Temple Fair", "Pinball", "Volley", "Pegs", "Bricks"].iter().all(|name| phone.shows(name))
            && playing(&phone).is_none()
    );
    assert_eq!(playing(phone.tap(vec2(160.0, 680.0))), Some("temple-fair"));
    assert_eq!(playing(at_home().press("Pinball").tap(FIRST)), Some("lantern-night"));
}

#[test]
fn a_level_is_locked_until_the_one_before_is_won_and_progress_is_kept() {
    let mut phone = at_home();
    assert_eq!(playing(phone.tap(PEGS).tap(SECOND)), None);
    assert_eq!(playing(phone.tap(FIRST).tap(PEGS)), Some("pegs-01"));

    let targets: Vec<Vec2> = phone
        .game()
        .parts()
        .iter()
        .filter_map(|part| {
            if let Kind::Peg(peg) = &part.kind { peg.target.then_some(peg.at) } else { None }
        })
        .collect();
    for target in targets {
        phone.app.game_mut().unwrap().place_ball(target + vec2(0.0, 20.0), vec2(0.0, -300.0));
        phone.wait(20);
    }
    assert!(phone.wait(4000).shows("Level cleared"));
    let best = danzhu_engine::view::with_commas(phone.game().score());
    assert_eq!(playing(phone.press("Next level")), Some("pegs-02"));

    let mut later = Phone::at_home(phone.host.clone());
    assert_eq!(playing(later.reborn().press("Continue")), Some("pegs-02"));
    assert!(later.shows("3 of 120") && later.tap(PEGS).shows(&best));
    assert_eq!(playing(later.tap(SECOND)), Some("pegs-02"));
}

#[test]
fn the_classic_is_never_locked() {
    assert_eq!(playing(at_home().tap(PEGS).scroll_to_end().press("Classic")), Some("pegs-classic"));
}

#[test]
fn the_keyboard_gets_to_a_level_and_back() {
    let mut phone = at_home();
    phone
        .key("ArrowDown", true)
        .key("ArrowDown", true)
        .key("ArrowRight", true)
        .key("ArrowDown", true)
        .key("Enter", true)
        .key("Enter", true);
    assert_eq!(playing(&phone), Some("bricks-01"));
    assert!(paddle_x(phone.key("ArrowLeft", true).wait(200)) < 220.0);
    phone
        .key("Escape", true)
        .key("ArrowDown", true)
        .key("ArrowDown", true)
        .key("ArrowDown", true)
        .key("ArrowRight", true)
        .key("Enter", true);
    assert!(phone.shows("Night Market") && phone.key("Escape", true).shows("Pinball"));
}

#[test]
fn a_touch_on_the_left_shoots_up_and_to_the_left() {
    let mut phone = at_home();
    phone.open("pegs-classic").touch(Down, 1, vec2(120.0, 850.0)).wait(200).touch(
        Up,
        1,
        vec2(120.0, 850.0),
    );
    let velocity = phone.game().player_balls().next().unwrap().velocity;
    assert!(velocity.x < 0.0 && (velocity.x - velocity.y).abs() < 1e-6);
}

#[test]
fn the_paddle_follows_a_thumb_far_below_it_on_a_field_that_is_scaled_to_fit() {
    let mut phone = at_home();
    let xs = [165.0, 320.0, 475.0]
        .map(|x| paddle_x(phone.open("bricks-classic").touch(Move, 1, vec2(x, 1100.0))));
    assert_eq!(xs, [200.0, 400.0, 600.0]);
}

#[test]
fn a_combo_of_pegs_rises_in_pitch() {
    let mut phone = at_home();
    phone.import(&common::first_edition("pegs-01").source).tap(PEGS);
    for x in [280.0, 360.0] {
        phone.app.game_mut().unwrap().place_ball(vec2(x, 500.0), vec2(0.0, -300.0));
        phone.wait(50);
    }
    let rates: Vec<f64> = phone
        .host
        .0
        .borrow()
        .cues
        .iter()
        .filter(|cue| cue.name == "peg_mp3")
        .map(|cue| cue.rate)
        .collect();
    assert!(rates.len() == 2 && rates[1] > rates[0]);
}

#[test]
fn left_alone_the_home_screen_shows_a_bot_playing_once_and_a_tap_plays_that_table() {
    let mut phone = at_home();
    assert!(phone.wait(20_000).shows("Tap to play") && playing(&phone).is_none());
    let words = phone.words();
    assert!(words.iter().any(|it| it.starts_with('×') && it != "×1"), "it has scored: {words:?}");
    assert!(phone.key("Escape", true).shows("Bricks") && !phone.wait(20_000).shows("Tap to play"));
    assert!(phone.host.0.borrow().stored.is_empty() && phone.host.0.borrow().cues.is_empty());
    assert_eq!(playing(at_home().wait(20_000).tap(PEGS)), Some("temple-fair"));
}

#[test]
fn a_banner_does_not_show_through_the_pause_screen() {
    let mut phone = at_home();
    phone.open("lantern-night");
    while phone.game().lives() == 3 {
        phone.key("Space", true).wait(50).key("Space", false).wait(250);
    }
    assert!(phone.wait(100).shows("BONUS"));
    assert!(!phone.key("Escape", true).wait(400).shows("BONUS"));
}

#[test]
fn the_pause_screen_has_the_tables_rule_card() {
    assert!(
        at_home().open("tide-palace").key("Escape", true).wait(400).shows("The whirlpool drops")
    );
}

#[test]
fn breaking_a_brick_paints_no_layer_again() {
    let mut phone = at_home();
    let cache = common::cache::Cache::default();
    phone.open("bricks-01").tap(PEGS).app.paint(&cache);
    let before = cache.painted();
    while phone.wait(10).game().score() == 0 {}
    phone.app.paint(&cache);
    assert!(
        before.contains(&"table")
            && !cache.painted()[before.len()..]
                .iter()
                .any(|name| ["table", "brick"].contains(name))
    );
}

//! What a player earns over many games: helpers, looks, achievements, a name, and a friend to race.

use danzhu_engine::app::{OpenRequest, Rewards};
use danzhu_engine::event::Helper;
use serde_json::{Value, json};

use crate::common::phone::{MemoryHost, Phone};

/// At home, with so many levels of Pegs won, each with three stars.
fn veteran(levels: u32) -> Phone {
    let record = |level| json!({ "id": format!("pegs-{level:02}"), "stars": 3, "played": level, "scores": [] });
    let profile = json!({ "format": 1, "kind": "profile", "tables": (1..=levels).map(record).collect::<Value>() });
    let host = MemoryHost::with(|memory| {
        _ = memory.stored.insert("profile".to_owned(), profile.to_string())
    });
    let mut phone = Phone::at_home(host);
    phone.wait(20).wait(20);
    phone
}

fn has_button(phone: &mut Phone, words: &str) -> bool {
    phone.buttons().iter().any(|(label, _)| label.contains(words))
}

#[test]
fn there_are_forty_achievements_and_each_has_a_name_of_its_own() {
    let rewards = Rewards::parse(include_str!("../../resource/rewards.json")).unwrap();
    let looks = rewards.balls.iter().chain(&rewards.trails).map(|look| &look.name);
    let names: Vec<_> = rewards.achievements.iter().map(|it| &it.name).chain(looks).collect();
    assert!(rewards.achievements.len() >= 40);
    assert_eq!(std::collections::BTreeSet::from_iter(&names).len(), names.len());
}

#[test]
fn helpers_are_earned_in_turn_and_chosen_before_a_level() {
    assert!(!veteran(2).press("Continue").wait(500).shows("Choose a helper"));
    let mut phone = veteran(8);
    phone.press("Continue").wait(500);
    assert_eq!(
        ["Owl", "Ox", "Rabbit", "Fox"].map(|name| has_button(&mut phone, name)),
        [true, true, true, false]
    );
    assert_eq!(phone.press("Rabbit").game().pegs().unwrap().helper, Helper::Rabbit);
    assert_eq!(phone.game().replay().new_game().pegs().unwrap().helper, Helper::Rabbit);
}

#[test]
fn home_offers_the_next_level_and_the_nearest_goal() {
    let mut phone = veteran(9);
    assert!(phone.shows("Next: Win 30 stars on levels and tables · 27/30"));
    assert_eq!(phone.press("Continue").wait(0).game().table().id, "pegs-10");
}

#[test]
fn with_no_goal_near_home_names_the_first_that_is_left() {
    let mut phone = Phone::at_home(MemoryHost::default());
    assert!(phone.wait(20).wait(20).shows("Next: Reach night 2"));
    let feats =
        json!({ "format": 2, "kind": "profile", "tables": [], "feats": { "run.night": 3 } });
    assert!(phone.import(&feats.to_string()).shows("Next: Play a daily challenge"));
}

#[test]
fn home_continues_only_what_is_not_over() {
    let mut phone = Phone::at_home(MemoryHost::default());
    assert!(phone.wait(20).shows("Play · Temple Fair"));
    assert!(phone.open("volley").play_out().press("Menu").wait(20).shows("Play · Volley"));
}

#[test]
fn an_achievement_is_a_star() {
    let mut phone = Phone::at_home(MemoryHost::default());
    assert!(phone.play_daily().play_out().wait(0).shows("+1 ★  Achievement: Good Morning"));
    assert!(has_button(phone.reborn().wait(20).wait(20), "Progress: ★ 1"));
}

#[test]
fn the_daily_names_tomorrows_and_home_then_counts_the_day() {
    let mut phone = Phone::at_home(MemoryHost::default());
    let words = phone.play_daily().play_out().words();
    let promise = words.iter().find_map(|line| line.strip_prefix("Tomorrow: ")).unwrap();
    phone.memory().elapsed_ms += 24 * 3600 * 1000;
    let mut later = phone.reborn();
    later.wait(20).wait(20).press("Daily challenge · day 2").wait(20).wait(20);
    assert!(later.shows(&promise.replace(" · ", " ")) && !later.shows("Tomorrow"), "{promise}");
}

#[test]
fn a_gamepad_starts_on_the_level_that_is_next() {
    let mut phone = veteran(22);
    phone.press("Pegs").wait(500).key("Pad2", true).key("Pad0", true).key("Pad0", false).wait(500);
    assert_eq!(phone.game().table().id, "pegs-23");
    phone.buttons();
    assert_eq!(phone.memory().screen.focus, Some(0));
    let words = phone.key("Pad0", true).key("Pad0", false).wait(500).words().join(" ");
    assert!(words.contains("LB and RB to aim") && !words.contains("mouse"), "{words}");
}

#[test]
fn a_name_that_cannot_be_seen_is_no_name() {
    let mut phone = veteran(0);
    phone.app.set_name("\u{200b} \u{3164}");
    assert!(phone.press("Progress").shows("Add your name"));
}

#[test]
fn stars_open_a_ball_that_is_kept_and_changes_nothing_but_the_look() {
    assert!(!has_button(veteran(0).press("Progress"), "Jade"));
    let mut phone = veteran(1);
    phone.press("Progress").press("Jade");
    let mut later = phone.reborn();
    assert!(later.memory().stored["profile"].contains("#3fe08a"));
    let hash = |phone: &mut Phone| phone.open("pegs-02").play_out().game().snapshot().hash;
    assert_eq!(hash(&mut later), hash(&mut veteran(1)));
}

#[test]
fn an_achievement_is_announced_once_and_a_guest_table_earns_none() {
    let mut phone = Phone::at_home(MemoryHost::default());
    assert!(phone.play_daily().play_out().wait(0).shows("Good Morning"));
    assert!(!phone.press("Play again").play_out().shows("Good Morning"));

    let mut guest = Phone::at_home(MemoryHost::default());
    guest.import(danzhu_engine::table::Mode::Volley.template()).play_out();
    assert!(!guest.memory().stored["profile"].contains("volley.turn"));
    guest.open("volley").play_out();
    assert!(guest.memory().stored["profile"].contains("volley.turn"));
}

#[test]
fn a_name_signs_the_game_just_played_and_those_that_follow() {
    let mut phone = Phone::new();
    phone.play_out().press("Scores").press("Add your name");
    assert_eq!(phone.memory().asked_name.as_deref(), Some(""));
    phone.app.set_name(" 小\u{7}梅 and far too much more");
    assert!(phone.shows("小梅 and far t  2026"));
    let mut later = phone.reborn();
    later.open("lantern-night").play_out();
    assert_eq!(later.memory().stored["profile"].matches("小梅").count(), 3);
}

#[test]
fn a_friends_score_races_beside_the_players_and_goes_on_after_a_reload() {
    let mut phone = Phone::new();
    let last = phone.open("bricks-01").play_out().game().score();
    let query = phone.press("Challenge a friend").memory().shared.take().unwrap().query;
    let link = OpenRequest::Link(query.replacen("challenge=", "", 1));
    let friends = |phone: &mut Phone| -> u64 {
        let words = phone.words().into_iter().find(|words| words.starts_with("Friend")).unwrap();
        words.matches(char::is_numeric).collect::<String>().parse().unwrap()
    };
    let mut friend = Phone::launch(MemoryHost::default(), link);
    assert_eq!(friends(friend.press("Play").wait(20_000)), 0);
    let by_now = friends(friend.plunge().wait(1500).press("Pause"));
    assert!(0 < by_now && by_now < last, "{by_now} of {last}");
    assert!(friends(friend.reborn().press("Resume").wait(1900)) >= by_now);
}

#[test]
fn home_continues_a_first_game_that_was_left_half_way() {
    let mut phone = Phone::new();
    let left = phone.plunge().wait(300).press("Pause").game().snapshot();
    assert_eq!(
        phone.press("Menu").press("Back").wait(20).press("Continue").game().snapshot(),
        left
    );
}

#[test]
fn a_loss_says_why_and_what_was_left() {
    for (id, reason) in [("bricks-05", "Out of balls · "), ("volley", "A shape crossed the line")]
    {
        assert!(Phone::new().open(id).play_out().shows(reason), "{id}");
    }
}

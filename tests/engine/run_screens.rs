//! Temple Fair through its screens, by touch.

use crate::common::phone::{LEFT, MemoryHost, Phone};
use crate::common::shipped_text;
use danzhu_engine::app::Capability;
use danzhu_engine::game::{Phase, Run};
use serde_json::{Value, json};

/// Nights last 5 seconds, and the first `passed` of them are passed whatever the ball does.
fn phone(passed: usize) -> Phone {
    let mut file: Value = serde_json::from_str(&shipped_text("temple-fair")).unwrap();
    let rules = &mut file["rules"];
    rules["seconds"] = 5.into();
    rules["quotas"] =
        (0..9).map(|night| if night < passed { 1 } else { 1 << 40 }).collect::<Vec<u64>>().into();
    rules["always"] = json!([{ "when": "night", "then": [{ "points": 1 }, { "coins": 2 }] }]);
    let mut phone = Phone::at_home(MemoryHost::with(|memory| {
        memory.files.insert("temple-fair_json".to_owned(), file.to_string());
    }));
    phone.press("Temple Fair").wait(500);
    phone
}

fn run(phone: &Phone) -> &Run {
    phone.game().run().unwrap()
}

fn play_night(phone: &mut Phone) {
    let night = run(phone).night;
    phone.plunge();
    while run(phone).night == night && phone.phase() != Phase::GameOver {
        phone.wait(100);
    }
    phone.wait(4500);
}

fn first_offer(phone: &Phone) -> String {
    run(phone).rules.picks[run(phone).offers[0]].name.clone()
}

#[test]
fn it_is_the_first_card_and_a_first_run_starts_with_no_page_before_it() {
    let mut home = Phone::at_home(MemoryHost::default());
    let (fair, pinball) = (home.find("Temple Fair."), home.find("Pinball"));
    assert!(fair.y == pinball.y && fair.x < pinball.x);
    let phone = phone(9);
    assert_eq!((phone.phase(), run(&phone).night), (Phase::Waiting, 1));
}

#[test]
fn a_player_who_is_still_flipping_picks_nothing_by_accident() {
    let mut phone = phone(9);
    phone.plunge();
    for _ in 0..60 {
        phone.tap(LEFT).wait(180);
    }
    assert_eq!((run(&phone).night, run(&phone).offers.len()), (2, 3));
    assert!(phone.wait(2000).shows("Choose one"));
}

#[test]
fn a_night_ends_with_its_sum_and_a_lost_run_says_how_short_it_fell() {
    let mut phone = phone(1);
    phone.plunge();
    while run(&phone).night == 1 {
        phone.wait(100);
    }
    assert!(phone.wait(600).shows("1 × 1") && phone.shows("+2 coins, for 1× the goal"));
    let offer = first_offer(&phone);
    phone.wait(3000).press(&offer).wait(500);
    if run(&phone).placing.is_some() {
        phone.press("Socket").wait(500);
    }
    assert!(phone.press("Pause").press("Menu").wait(500).shows("Continue"));
    phone.press("Continue").wait(500).press("Resume").wait(500);
    play_night(&mut phone);
    assert!(phone.shows(" short"), "{:?}", phone.words());
}

#[test]
fn a_double_tap_rerolls_once_and_a_reroll_that_costs_too_much_says_so() {
    let mut phone = phone(9);
    play_night(&mut phone);
    let (coins, reroll) = (run(&phone).coins, phone.find("Reroll"));
    phone.tap(reroll).wait(80).tap(reroll).wait(1000);
    assert_eq!(run(&phone).coins, coins - 3);
    assert!(run(&phone).coins < run(&phone).reroll_cost());
    assert!(phone.press("Reroll").wait(300).shows("Not enough coins"));
}

#[test]
fn a_reload_at_a_choice_comes_back_to_the_same_offers() {
    let mut phone = phone(9);
    play_night(&mut phone);
    phone.press("Reroll").wait(500);
    let mut reborn = phone.reborn();
    assert_eq!(reborn.game().snapshot().run, phone.game().snapshot().run);
    assert!(reborn.press("Resume").wait(500).shows(&first_offer(&phone)));
}

#[test]
fn a_lost_run_opens_a_pick_and_the_collection_says_how_to_earn_the_rest() {
    let mut phone = phone(1);
    play_night(&mut phone);
    phone.press("Skip").wait(500);
    play_night(&mut phone);
    assert!(phone.shows("New for your next run"));
    phone.press("Collection").wait(500).press("Swallow").wait(500);
    assert!(phone.shows("Nights until it opens: 6"));
}

#[test]
fn a_win_opens_endless_nights_and_the_next_difficulty() {
    let mut phone = phone(9);
    for night in 1..=9 {
        play_night(&mut phone);
        if night < 9 {
            let offer = first_offer(&phone);
            phone.press(&offer).wait(500);
        }
        if run(&phone).placing.is_some() {
            phone.press("Socket").wait(500);
        }
    }
    assert!(phone.shows("You won! Go on?"));
    phone.press("Finish").wait(8000);
    assert!(phone.shows("Town Fair is open"));
    phone.press("Try the harder fair").wait(500);
    assert_eq!((run(&phone).night, run(&phone).difficulty), (1, 1));
}

#[test]
fn a_player_with_no_coins_may_watch_an_ad_for_one_reroll() {
    let mut phone = phone(9);
    phone.memory().capabilities.push(Capability::HasRewardedAd);
    play_night(&mut phone);
    while run(&phone).can_reroll() {
        phone.press("Reroll").wait(600);
    }
    let (offer, coins) = (first_offer(&phone), run(&phone).coins);
    phone.press("Watch an ad").answer(true.into());
    assert!(first_offer(&phone) != offer && run(&phone).coins == coins);
    assert!(!phone.wait(600).shows("Watch an ad"));
    let replay = phone.game().replay();
    assert_eq!((replay.verify().unwrap().faults.len(), replay.unfair_inputs(0).len()), (0, 1));
}

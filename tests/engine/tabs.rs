//! Two writers, and storage that is nearly full: no record is lost to another.

use danzhu_engine::app::OpenRequest;
use danzhu_engine::game::Phase;

use crate::common::LANTERN_NIGHT;
use crate::common::phone::{MemoryHost, Phone};

const DAY_MS: u64 = 86_400_000;

/// One tab with a paused game, and another that has opened the same game.
fn two_tabs() -> (Phone, Phone) {
    let mut first = Phone::new();
    first.plunge().wait(1500).press("Pause");
    let second = Phone::on(first.host.clone());
    (first, second)
}

fn used(phone: &Phone) -> usize {
    phone.memory().stored.values().map(String::len).sum()
}

#[test]
fn the_game_that_went_further_wins_with_a_notice() {
    let (mut first, mut second) = two_tabs();
    let further = second.press("Resume").wait(4000).press("Pause").game().snapshot();
    assert!(first.press("Resume").wait(300).shows("another tab") && first.shows("Paused"));
    assert_eq!(first.game().snapshot(), further);
    assert_eq!(first.reborn().game().snapshot(), further);
    assert!(first.press("Resume").wait(2500).game().time_ms() > further.time_ms);
}

#[test]
fn a_game_that_has_ended_in_another_tab_cannot_be_played_on() {
    let (mut first, mut second) = two_tabs();
    second.press("Resume").wait(2000).play_out();
    let stored = second.memory().stored.clone();
    assert!(first.press("Resume").wait(100).shows("has ended") && first.app.game().is_none());
    assert!(first.memory().stored == stored);
}

#[test]
fn a_game_goes_on_if_storage_has_only_been_cleared() {
    let (mut phone, _) = two_tabs();
    phone.memory().stored.clear();
    let later = phone.press("Resume").wait(2500).press("Pause").game().snapshot();
    assert_eq!(phone.reborn().game().snapshot(), later);
}

#[test]
fn two_games_on_one_table_are_both_kept() {
    let mut first = Phone::new();
    let mut second = Phone::on(first.wait(100).host.clone());
    let one = first.plunge().wait(1000).press("Pause").game().snapshot();
    let other = second.plunge().wait(2000).press("Pause").game().snapshot();
    let mut later = first.reborn();
    assert_eq!(later.game().snapshot(), other);
    assert_eq!(later.restart().phase(), Phase::Waiting);
    assert_eq!(later.open("lantern-night").game().snapshot(), one);
}

#[test]
fn a_setting_changed_in_a_stale_tab_keeps_the_other_tabs_change() {
    let mut first = Phone::at_home(MemoryHost::default());
    let mut second = Phone::at_home(first.host.clone());
    first.press("Settings").press("Slower");
    second.press("Settings").press("High contrast");
    let mut later = first.reborn();
    later.press("Settings").find("Slower game: On");
    later.find("High contrast: On");
}

/// Links to different games of one table.
fn links(count: u32) -> Vec<OpenRequest> {
    let link = |number| {
        let mut player = crate::common::Player::new();
        let replay = player.plunge(0).wait(500).game.replay();
        let link = danzhu_engine::stored::Challenge::new(
            "lantern-night",
            replay,
            1000 + u64::from(number),
            false,
        );
        OpenRequest::Link(link.to_text())
    };
    (0..count).map(link).collect()
}

#[test]
fn eight_unfinished_challenges_on_one_table_are_kept_and_the_ninth_says_what_it_replaces() {
    let mut phone = Phone::at_home(MemoryHost::default());
    let links = links(9);
    let mut paused = Vec::new();
    for (number, link) in (1..).zip(&links) {
        phone.app.open(link.clone());
        phone.wait(0).press("Play").plunge().wait(100 * number).press("Pause");
        paused.push(phone.game().snapshot());
        assert_eq!(phone.shows("keeps 8"), number == 9);
    }
    for (link, snapshot) in links.iter().zip(paused).skip(1) {
        assert_eq!(Phone::launch(phone.host.clone(), link.clone()).game().snapshot(), snapshot);
    }
}

#[test]
fn a_save_that_cannot_fit_evicts_nothing() {
    let mut phone = Phone::at_home(MemoryHost::default());
    phone.open("pegs-classic").play_out().open("lantern-night");
    let before = phone.memory().stored.clone();
    let quota = used(&phone) + 3000;
    phone.memory().quota = Some(quota);
    assert!(phone.plunge().wait(100).shows("Storage is full"));
    assert!(before.iter().all(|(key, text)| phone.memory().stored.get(key) == Some(text)));
}

#[test]
fn backups_and_abandoned_guest_games_go_before_any_replay() {
    let mut phone = Phone::on_first_edition();
    phone.play_out().import(LANTERN_NIGHT).plunge().press("Pause").press("Menu");
    let quota = used(&phone);
    phone.memory().quota = Some(quota);
    let has =
        |phone: &Phone, start: &str| phone.memory().stored.keys().any(|it| it.starts_with(start));

    phone.open("lantern-night").plunge().wait(100);
    assert!(has(&phone, "game.lantern-night") && has(&phone, "game.guest:"));
    assert!(!phone.shows("were removed"), "a backup was enough");
    phone.open("pegs-01").plunge().open("star-port").plunge().wait(100);
    assert!(has(&phone, "game.star-port") && !has(&phone, "game.guest:"));
    assert!(has(&phone, "replay.best.lantern-night") && phone.shows("were removed"));
}

#[test]
fn a_daily_played_with_the_clock_a_year_ahead_does_not_hide_todays() {
    let mut phone = Phone::at_home(MemoryHost::with(|memory| memory.elapsed_ms = 364 * DAY_MS));
    phone.play_daily().play_out().press("Menu").press("Back");
    phone.memory().elapsed_ms = 0;
    let score = phone.play_daily().play_out().game().score();
    let label = format!("Daily challenge · best {}", danzhu_engine::view::with_commas(score));
    assert!(phone.reborn().shows(&label));
}

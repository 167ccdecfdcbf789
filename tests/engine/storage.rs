//! Nothing is lost: to a kill, to full storage, to damage, to a newer version or to another tab.

use crate::common::phone::{LEFT, MemoryHost, Phone, Stored};
use danzhu_engine::game::Phase;
use danzhu_engine::view::with_commas;

const PROFILE: &str = include_str!("../fixtures/format-1/profile.json");

fn with_stored(stored: &Stored) -> MemoryHost {
    MemoryHost::with(|memory| memory.stored = stored.clone())
}

fn finished() -> Phone {
    let mut phone = Phone::new();
    phone.play_out();
    phone
}

/// Every score of Lantern Night that a visit with this storage has.
fn scores(stored: &Stored) -> Vec<u64> {
    let mut phone = Phone::at_home(with_stored(stored));
    phone.press("Settings").press("Export");
    let profile: serde_json::Value =
        serde_json::from_str(phone.memory().exported.as_ref().unwrap()).unwrap();
    let record =
        profile["tables"].as_array().unwrap().iter().find(|it| it["id"] == "lantern-night");
    record.map_or(Vec::new(), |it| {
        it["scores"].as_array().unwrap().iter().map(|it| it["score"].as_u64().unwrap()).collect()
    })
}

#[test]
fn after_a_kill_in_mid_ball_it_resumes_paused_at_most_three_seconds_back() {
    let mut phone = Phone::new();
    phone.plunge().wait(7500);
    let mut later = phone.reborn();
    assert!(later.wait(300).shows("Paused") && later.game().score() > 0);
    assert!(phone.game().time_ms() - later.game().time_ms() <= 3000);
}

#[test]
fn after_a_pause_it_resumes_exactly_and_its_replay_is_still_whole() {
    let mut phone = Phone::new();
    phone.plunge().wait(4100).key("KeyZ", true).app.pause();
    let mut later = phone.reborn();
    assert_eq!(later.game().snapshot(), phone.game().snapshot());
    later.press("Resume").wait(2000).play_out();
    assert_eq!(later.game().replay().play().unwrap().snapshot(), later.game().snapshot());
    assert_eq!(scores(&later.memory().stored), [later.game().score()], "one game is one score");
}

#[test]
fn a_game_that_is_left_for_another_is_there_on_return() {
    let mut phone = Phone::new();
    let left = phone.plunge().wait(3500).press("Pause").game().snapshot();
    assert!(phone.press("Menu").reborn().app.game().is_none());
    phone.open("pegs-01").plunge().wait(500);
    assert_eq!(phone.reborn().open("lantern-night").game().snapshot(), left);
}

#[test]
fn a_kill_between_any_two_writes_loses_nothing() {
    let mut phone = finished();
    let first = phone.game().score();
    let start = phone.memory().history.len();
    phone
        .press("Play again")
        .wait(70)
        .plunge()
        .wait(4000)
        .press("Pause")
        .press("Resume")
        .wait(2000)
        .play_out();
    let second = phone.game().score();
    let history = phone.memory().history.clone();
    let mut reached = 0;
    assert!(history.len() > start + 20);
    for stored in &history[start..] {
        let mut later = Phone::at_home(with_stored(stored));
        assert!(!later.wait(50).shows("damaged"));
        let mut kept = stored.clone();
        kept.remove("current");
        let mut all = scores(&kept);
        all.remove(all.iter().position(|&score| score == first).expect("the first game's score"));
        let progress =
            later.open("lantern-night").game().score().max(all.first().copied().unwrap_or(0));
        assert!(progress >= reached && all.len() <= 1);
        reached = progress;
    }
    assert_eq!(reached, second);
}

#[test]
fn with_storage_denied_play_goes_on_and_the_player_is_told_once() {
    let mut phone = Phone::on(MemoryHost::with(|memory| memory.quota = Some(0)));
    assert!(phone.plunge().wait(100).shows("Storage is full"));
    let score = with_commas(phone.wait(6000).play_out().game().score());
    assert!(!phone.shows("Storage is full") && phone.press("Scores").shows(&score));
    assert_eq!(with_commas(phone.press("Watch the best").wait(200_000).game().score()), score);
}

#[test]
fn when_storage_fills_the_oldest_replays_give_way_and_no_score_does() {
    let mut phone = finished();
    let first = phone.game().score();
    phone.open("star-port").play_out();
    let used: usize = phone.memory().stored.values().map(String::len).sum();
    phone.memory().quota = Some(used);
    phone.open("pegs-classic").play_out();
    let stored = phone.memory().stored.clone();
    assert!(
        !stored.contains_key("replay.last.lantern-night")
            && stored.contains_key("replay.best.star-port")
    );
    assert!(
        scores(&stored) == [first]
            && stored["profile"].contains("pegs-classic")
            && !phone.shows("Storage")
    );
}

#[test]
fn a_damaged_record_is_set_aside_and_the_last_good_copy_is_used() {
    let mut phone = Phone::new();
    let paused = phone.plunge().wait(3500).press("Pause").game().snapshot();
    for key in ["profile", "game.lantern-night"] {
        let mut stored = phone.memory().stored.clone();
        let cut = stored[key][..40].to_owned();
        stored.insert(key.to_owned(), cut.clone());
        stored.insert(format!("{key}.damaged.1"), "from before".to_owned());
        let mut later = Phone::at_home(with_stored(&stored));
        assert!(later.wait(20).shows("damaged") && later.game().snapshot() == paused);
        assert!(later.press("Scores").shows(&with_commas(paused.score)));
        let stored = later.press("Back").restart().play_out().memory().stored.clone();
        assert_eq!([1, 2].map(|n| &stored[&format!("{key}.damaged.{n}")]), ["from before", &cut]);
    }
}

#[test]
fn a_damaged_record_that_there_is_no_room_to_set_aside_stays_where_it_is() {
    let damaged = "x".repeat(5000);
    let host = MemoryHost::with(|memory| {
        (memory.stored, memory.quota) =
            ([("profile".to_owned(), damaged.clone())].into(), Some(7000))
    });
    let mut phone = Phone::on(host);
    let score = phone.play_out().game().score();
    assert!(
        phone.memory().stored["profile"] == damaged && scores(&phone.memory().stored) == [score]
    );
}

#[test]
fn records_from_a_newer_version_are_left_untouched_and_new_scores_are_still_kept() {
    let keys = [
        "profile",
        "profile.backup",
        "game.lantern-night",
        "replay.last.lantern-night",
        "replay.best.lantern-night",
    ];
    let newer: Stored =
        keys.map(|key| (key.to_owned(), r#"{"format":3,"what":"who knows"}"#.to_owned())).into();
    let mut phone = Phone::on(with_stored(&newer));
    assert!(phone.wait(20).shows("newer version"));
    let score = phone.play_out().game().score();
    let stored = phone.memory().stored.clone();
    assert!(keys.iter().all(|&key| stored[key] == newer[key]) && scores(&stored) == [score]);
}

#[test]
fn two_tabs_never_erase_each_others_scores() {
    let host = MemoryHost::default();
    let mut one = Phone::on(host.clone());
    let mut other = Phone::at_home(host.clone());
    let first = one.play_out().game().score();
    let before = host.0.borrow().stored.clone();
    let second = other.open("lantern-night").wait(130).play_out().game().score();
    let both = [first.max(second), first.min(second)];
    assert_eq!(scores(&host.0.borrow().stored), both);

    // Each tab's view of storage can lag, so one may write without having seen the other's score.
    host.0.borrow_mut().stored = before;
    other.app.storage_changed();
    assert_eq!(scores(&host.0.borrow().stored), both);
}

#[test]
fn only_the_ten_best_scores_are_kept() {
    let mut phone = Phone::new();
    let mut all: Vec<u64> = (0..12)
        .map(|game| {
            let score = phone
                .wait(10 * game)
                .touch(danzhu_engine::app::Touch::Down, 1, LEFT)
                .wait(300 + 70 * game)
                .touch(danzhu_engine::app::Touch::Up, 1, LEFT)
                .play_out()
                .game()
                .score();
            phone.press("Play again");
            score
        })
        .collect();
    all.sort_by(|a, b| b.cmp(a));
    assert_eq!(scores(&phone.memory().stored), all[..10]);
}

#[test]
fn the_profile_of_format_1_is_imported_whole_beside_what_was_there() {
    let mut phone = finished();
    let own = phone.game().score();
    assert!(phone.import(PROFILE).shows("imported") && phone.phase() == Phase::GameOver);
    assert!(phone.press("Scores").shows("slower  2024-02-29"));
    assert!(
        [812_340, 40_500, own].iter().all(|score| scores(&phone.memory().stored).contains(score))
    );

    let mut fresh =
        Phone::at_home(with_stored(&[("profile".to_owned(), PROFILE.to_owned())].into()));
    assert!(fresh.shows("Daily challenge · best 90,210"));
    assert_eq!(
        fresh.press("Settings").press("Export").memory().exported.as_deref(),
        Some(PROFILE.trim().replacen("\"format\":1", "\"format\":2", 1).as_str())
    );
}

#[test]
fn a_damaged_import_is_explained_and_changes_nothing() {
    let mut phone = finished();
    let before = phone.memory().stored.clone();
    for length in (0..PROFILE.len() - 1).step_by(7) {
        assert!(phone.import(&PROFILE[..length]).shows("could not be opened"));
    }
    assert!(
        phone.import(&PROFILE.replace("\"music\":60", "\"music\":600")).shows("settings.music")
    );
    assert!(phone.memory().stored == before && phone.press("Continue").shows("Game over"));
}

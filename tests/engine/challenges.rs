//! Watching replays, challenging a friend, and the daily challenge.

use crate::common;
use crate::common::phone::{MemoryHost, Phone};
use danzhu_engine::app::OpenRequest;
use danzhu_engine::game::Replay;
use danzhu_engine::view::with_commas;

const DAY_MS: u64 = 86_400_000;

fn finished() -> Phone {
    let mut phone = Phone::new();
    phone.play_out();
    phone
}

fn link_of(phone: &mut Phone) -> String {
    let query = phone.press("Challenge a friend").memory().shared.take().unwrap().query;
    query.strip_prefix("challenge=").unwrap().to_owned()
}

fn friend(link: &str, host: MemoryHost) -> Phone {
    Phone::launch(host, OpenRequest::Link(link.to_owned()))
}

#[test]
fn a_replay_can_be_paused_sped_up_and_sought_and_ends_as_the_game_did() {
    let mut phone = finished();
    let end = phone.game().snapshot();
    assert_eq!(phone.press("Watch").wait(990).game().time_ms(), 1000);
    let paused = phone.press("Pause").game().time_ms();
    assert_eq!(phone.wait(500).game().time_ms(), paused);
    phone.words();
    assert!(!phone.wait(100).app.needs_paint());
    assert_eq!(phone.press("On ten").game().time_ms(), paused + 10_000);
    assert_eq!(phone.press("Back ten").game().time_ms(), paused);
    assert_eq!(phone.press("Speed").press("Play").wait(490).game().time_ms(), paused + 1000);
    let middle = phone.press("Pause").find("Position");
    assert!(phone.tap(middle).wait(100).game().time_ms().abs_diff(end.time_ms / 2) <= 1);
    assert_eq!(phone.press("Play").wait(end.time_ms).game().snapshot(), end);

    let file = phone.press("Export").memory().exported.take().unwrap();
    assert_eq!(Replay::parse(&file).unwrap().play().unwrap().snapshot(), end);
    assert!(phone.key("Escape", true).shows("Game over"));
}

#[test]
fn the_last_game_and_the_best_can_be_watched_on_a_later_visit() {
    let mut phone = finished();
    let best = phone.game().score();
    let last = phone.press("Play again").plunge().wait(2500).press("Pause").game().score();
    phone.restart();
    for (words, score) in [("Watch the best", best), ("Watch the last", last)] {
        let mut later = phone.reborn();
        later.open("lantern-night").press("Pause").press("Scores").press(words).wait(200_000);
        assert_eq!(later.game().score(), score);
    }
}

#[test]
fn a_friend_watches_the_game_and_plays_the_same_one_against_its_score() {
    let mut phone = Phone::at_home(MemoryHost::default());
    phone
        .press("Settings")
        .press("Flipper sensitivity: 100%: More")
        .press("Slower")
        .open("lantern-night")
        .play_out();
    let end = phone.game().snapshot();
    let link = link_of(&mut phone);
    let mut friend = friend(&link, MemoryHost::default());
    assert!(friend.shows(&with_commas(end.score)) && friend.shows("Set in a slower game"));
    assert_eq!(friend.press("Watch").wait(end.time_ms).game().snapshot(), end);

    friend.key("Escape", true).press("Play");
    assert_eq!(
        (friend.game().seed(), friend.game().tuning()),
        (phone.game().seed(), phone.game().tuning())
    );
    assert!(friend.shows(&format!("BEAT {}", with_commas(end.score))));
    let paused = friend.plunge().wait(2000).press("Pause").game().snapshot();
    let mut friend = self::friend(&link, friend.host.clone());
    assert_eq!(friend.game().snapshot(), paused, "a reload comes by the same link");
    let score = friend.press("Resume").wait(2000).play_out().game().score();
    assert!(friend.shows(if score > end.score { "You beat" } else { "more to win" }));
    assert_eq!(friend.press("Play again").game().tuning(), phone.game().tuning());
}

#[test]
fn a_cut_link_an_altered_one_and_a_changed_or_missing_table_are_each_explained() {
    let link = link_of(&mut finished());
    for bad in [&link[..link.len() - 3], &link.replacen(&link[20..22], "zz", 1), ""] {
        let mut friend = friend(bad, MemoryHost::default());
        assert!(friend.shows("cut short") && friend.press("Continue").shows("Pinball"));
    }
    let changed = common::LANTERN_NIGHT.replace("\"kick\": 330", "\"kick\": 331");
    let with_table = |name: &str| {
        MemoryHost::with(|memory| memory.files = [(name.to_owned(), changed.clone())].into())
    };
    assert!(friend(&link, with_table("lantern-night_json")).shows("has changed"));

    let mut theirs =
        Phone::launch(with_table("theirs_json"), OpenRequest::Table("theirs".to_owned()));
    assert!(friend(&link_of(theirs.play_out()), MemoryHost::default()).shows("for a table that"));
}

#[test]
fn a_replay_from_other_physics_says_why_it_cannot_be_watched_and_is_still_a_challenge() {
    let file = finished().game().replay().to_text().replace("\"physics\":1", "\"physics\":0");
    let mut phone = Phone::at_home(MemoryHost::default());
    assert!(
        phone.import(&file).shows("another")
            && phone.buttons().iter().all(|(label, _)| label != "Watch")
    );
    assert!(phone.press("Play").shows("BEAT"));
}

#[test]
fn the_daily_challenge_is_the_same_for_everyone_all_day_and_another_tomorrow() {
    let daily = |elapsed_ms| {
        let mut phone = Phone::at_home(MemoryHost::with(|memory| memory.elapsed_ms = elapsed_ms));
        (phone.play_daily().game().table().play_digest.0, phone.game().seed())
    };
    assert_eq!(daily(0), daily(DAY_MS / 3));
    assert!(daily(0).0 != daily(DAY_MS).0 && daily(0).1 != daily(DAY_MS).1);

    let mut phone = Phone::at_home(MemoryHost::default());
    let score = phone.play_daily().play_out().game().score();
    assert_eq!(phone.press("Play again").game().seed(), daily(0).1);
    assert!(phone.reborn().shows(&format!("Daily challenge · best {}", with_commas(score))));
}

#[test]
fn a_shared_table_fetches_nothing_and_never_takes_a_listed_tables_scores() {
    let greedy = common::LANTERN_NIGHT
        .replace("\"lift\":", "\"images\": { \"ball\": { \"name\": \"x_png\" } }, \"lift\":");
    let mut phone = Phone::launch(MemoryHost::default(), OpenRequest::File(greedy.into()));
    phone.plunge();
    assert!(phone.memory().music.is_none() && phone.play_out().game().score() > 0);
    assert_eq!(phone.memory().delivered, ["lang-en_json", "rewards_json", "daily-plan_json"]);
    assert!(phone.press("Play again").shows("BEST") && !phone.shows("BEST 0"));
    assert!(phone.open("lantern-night").shows("BEST 0"));
}

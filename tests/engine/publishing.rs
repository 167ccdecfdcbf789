//! The game with a publisher: continues, interludes, seeds, results and the page's events.

use danzhu_engine::app::{AppEvent, Capability, Outcome, Request, Reward};
use danzhu_engine::game::{Phase, Replay};
use serde_json::{Value, json};

use crate::common::phone::{LEFT, MemoryHost, Phone};
use crate::common::shipped_text;

const OFFER: &str = "One more ball?";

fn with(capabilities: &[Capability]) -> Phone {
    Phone::on(MemoryHost::with(|memory| memory.capabilities = capabilities.to_vec()))
}

fn at_the_offer() -> Phone {
    let mut phone = with(&[Capability::HasRewardedAd]);
    assert!(phone.play_out().wait(500).shows(OFFER));
    phone
}

fn outcomes(phone: &Phone) -> Vec<Outcome> {
    let told = phone.memory().told.clone();
    let outcome = |event| match event {
        AppEvent::GameOver { outcome, .. } => Some(outcome),
        _ => None,
    };
    told.into_iter().filter_map(outcome).collect()
}

#[test]
fn with_no_ad_there_is_no_offer_and_the_page_hears_of_the_whole_game() {
    let mut phone = with(&[]);
    assert!(phone.play_out().shows("Play again"));
    let [Outcome { table, score, replay }] = &outcomes(&phone)[..] else { panic!("not one end") };
    assert_eq!((table.as_str(), *score), ("lantern-night", phone.game().score() as f64));
    assert_eq!(Replay::parse(replay).unwrap().verify().unwrap().faults, [""; 0]);
    let told = phone.memory().told.clone();
    assert_eq!(told[0], AppEvent::Start { table: table.clone(), resumed: false });
    assert_eq!(told[1], AppEvent::Screen { name: "play" });
    assert_eq!(told.last(), Some(&AppEvent::Screen { name: "results" }));
}

#[test]
fn an_imported_table_is_a_guest_whatever_it_calls_itself() {
    let mut phone = with(&[]);
    phone.import(&shipped_text("lantern-night")).play_out();
    assert!(phone.app.snapshot().unwrap().table.starts_with("guest:"));
    assert!(outcomes(&phone)[0].table.starts_with("guest:"));
}

#[test]
fn a_watched_ad_gives_one_continue_which_a_reload_keeps_and_does_not_renew() {
    let mut phone = at_the_offer();
    let score = phone.game().score();
    assert_eq!(
        phone.press("Watch an ad").answer(true.into()),
        Request::Reward { kind: Reward::Continue }
    );
    assert_eq!(outcomes(&phone), []);
    let mut phone = phone.reborn();
    assert_eq!(
        (phone.phase(), phone.game().lives(), phone.game().score()),
        (Phase::Waiting, 1, score)
    );
    assert!(phone.press("Resume").wait(600).play_out().wait(500).shows("Play again"));
    let replay = Replay::parse(&outcomes(&phone)[0].replay).unwrap();
    assert_eq!((replay.unfair_inputs(0).len(), replay.unfair_inputs(1).len()), (1, 0));
    assert_eq!(replay.verify().unwrap().score, phone.game().score());
}

#[test]
fn pausing_or_reloading_gets_no_ball_and_loses_no_score() {
    let mut phone = at_the_offer();
    for _ in 0..2 {
        phone.app.pause();
        phone.app.resume();
        assert_eq!(phone.wait(100).phase(), Phase::GameOver);
        phone.press("Watch an ad");
        phone = phone.reborn();
        assert!(phone.wait(1500).shows(OFFER) && phone.phase() == Phase::GameOver);
    }
    let score = format!("\"score\":{}", phone.game().score());
    assert!(phone.memory().stored["profile"].contains(&score));
    assert!(phone.press("No thanks").wait(1500).shows("A new best"));
    assert_eq!(outcomes(&phone).len(), 1);
    assert!(phone.reborn().app.game().is_none());
}

#[test]
fn two_tabs_share_the_one_continue() {
    let mut phone = at_the_offer();
    let mut other = Phone::at_home(phone.host.clone());
    other.wait(1500).press("Watch an ad").answer(true.into());
    other.wait(600).play_out();
    phone.press("Watch an ad").wait(100);
    assert!(phone.app.game().is_none());
}

#[test]
fn an_ad_that_is_skipped_fails_or_never_answers_leaves_the_offer_as_it_was() {
    let mut phone = at_the_offer();
    for (reply, words) in [(json!(false), "not watched"), (Value::Null, "No ad")] {
        phone.press("Watch an ad").answer(reply);
        assert!(phone.wait(600).shows(words) && phone.shows(OFFER));
    }
    assert!(phone.press("Watch an ad").wait(7000).press("Stop waiting").wait(600).shows(OFFER));
    assert!(phone.press("Watch an ad").wait(121_000).shows(OFFER));
    phone.answer(true.into());
    assert_eq!(phone.phase(), Phase::GameOver);
}

#[test]
fn an_interlude_comes_between_games_in_silence_with_input_held() {
    let mut phone = with(&[Capability::HasInterlude]);
    phone.plunge().press("Pause").restart().play_out();
    assert!(!phone.memory().asked.iter().any(|(_, it)| *it == Request::Interlude));
    phone.press("Play again").memory().sounds.clear();
    for code in ["Space", "Enter", "Escape", "KeyM", "ArrowLeft"] {
        phone.key(code, true).key(code, false).tap(LEFT);
    }
    phone.wait(7000).key("Space", true).key("Space", false);
    assert!(phone.app.game().is_none() && phone.memory().music.is_none());
    assert_eq!(phone.memory().sounds, [""; 0]);
    assert_eq!(phone.answer(Value::Null), Request::Interlude);
    assert!(phone.phase() == Phase::Waiting && phone.memory().music.is_some());
    assert_eq!(phone.play_out().press("Play again").wait(46_000).phase(), Phase::Waiting);
}

#[test]
fn a_new_game_has_the_publishers_seed_or_after_a_short_wait_its_own() {
    let mut phone = with(&[Capability::GivesSeeds]);
    assert_eq!(phone.answer(77.into()), Request::Seed { table: "lantern-night".to_owned() });
    assert_eq!(phone.game().seed(), 77);
    assert!(!phone.play_out().press("Play again").wait(100).shows("Tide Palace"));
    phone.answer(78.into());
    assert_eq!(phone.game().seed(), 78);
    assert_eq!(phone.open("pegs-01").wait(4100).game().seed(), 4);
}

#[test]
fn the_publishers_lines_and_buttons_join_the_results_when_they_come() {
    let mut phone = with(&[]);
    assert!(phone.play_out().shows("Play again"));
    phone.answer(json!({ "lines": ["Your code: TEA"], "buttons": ["Shop", "Claim"] }));
    assert!(phone.shows("Your code: TEA"));
    assert_eq!(phone.press("Claim").memory().buttons_run, [1]);
}

#[test]
fn the_sidebar_gives_one_continue_a_day_with_no_ad() {
    let sidebar = vec![Capability::HasSidebar, Capability::CameFromSidebar];
    let mut phone = Phone::at_home(MemoryHost::with(|memory| memory.capabilities = sidebar));
    assert!(phone.press("Sidebar gift").press("Claim").shows("Claimed for today"));
    phone.open("lantern-night").play_out().wait(500).press("Use my gift");
    assert_eq!(phone.phase(), Phase::Waiting);
    assert!(
        phone.wait(600).play_out().press("Play again").wait(600).play_out().shows("Play again")
    );
    phone.memory().elapsed_ms += 24 * 3600 * 1000;
    assert!(phone.reborn().shows("gift is waiting"));
}

#[test]
fn a_portal_can_turn_the_sound_off() {
    let mut phone = with(&[Capability::IsMuted]);
    phone.plunge().wait(2000);
    let memory = phone.memory();
    assert!(memory.sounds.is_empty() && memory.music.is_none() && memory.rolling.is_none());
}

//! What is drawn is true. These read the text that reaches the painter, once it has come to rest.

use danzhu_engine::app::OpenRequest;
use danzhu_engine::game::{Input, Nudge};
use danzhu_engine::lab::SvgPainter;
use danzhu_engine::physics::vec2;
use danzhu_engine::stored::Challenge;
use danzhu_engine::view::{TextId, with_commas};

use crate::common::phone::{MemoryHost, Phone};
use crate::common::{LANTERN_NIGHT, Player};

const DAY_MS: u64 = 86_400_000;

fn finished() -> Phone {
    let mut phone = Phone::new();
    phone.play_out();
    phone
}

/// The text of the last frame that a host would paint.
fn at_rest(phone: &mut Phone) -> Vec<String> {
    let mut words = phone.words();
    for _ in 0..100 {
        if phone.wait(50).app.needs_paint() {
            words = phone.words();
        }
    }
    assert!(!phone.wait(50).app.needs_paint());
    words
}

#[test]
fn a_watched_replay_comes_to_rest_on_its_real_score() {
    let mut phone = finished();
    let end = phone.game().snapshot();
    let words = at_rest(phone.press("Watch").wait(end.time_ms));
    assert!(words.contains(&with_commas(end.score)), "{words:?}");
    assert!(!words.iter().any(|word| word.contains("BONUS") || word.contains("BEST")), "{words:?}");
}

#[test]
fn so_does_one_that_is_paused_as_the_score_rolls() {
    let mut phone = finished();
    phone.press("Watch");
    while phone.wait(10).game().score() == 0 {}
    let words = at_rest(phone.key("KeyP", true));
    assert!(words.contains(&with_commas(phone.game().score())), "{words:?}");
}

#[test]
fn watch_the_best_plays_the_game_that_is_listed_even_if_it_was_left_unfinished() {
    let mut phone = Phone::new();
    phone.plunge().wait(1500).press("Pause").restart().plunge();
    let first = phone.memory().stored["replay.best.lantern-night"].clone();
    let best = phone.wait(9000).press("Pause").game().score();
    assert_eq!(phone.press("Scores").press("Watch the best").wait(20_000).game().score(), best);

    phone.memory().stored.insert("replay.best.lantern-night".to_owned(), first);
    assert!(!phone.reborn().press("Scores").shows("Watch the best"));
}

#[test]
fn after_midnight_the_daily_is_todays_and_says_so() {
    let mut phone = Phone::at_home(MemoryHost::default());
    let seed = phone.play_daily().play_out().game().seed();
    phone.memory().elapsed_ms += DAY_MS;
    assert!(phone.shows("Daily challenge · 2026-12-25"));
    assert_ne!(phone.press("Play again").game().seed(), seed);
    assert!(
        phone.wait(600).plunge().press("Pause").wait(300).shows("Daily challenge · 2026-12-26")
    );
    assert!(phone.press("Menu").press("Back").shows("In progress"));
    phone.memory().elapsed_ms += DAY_MS;
    assert!(phone.wait(10).app.needs_paint() && !phone.shows("In progress"));
    assert!(phone.press("Daily").shows("2026-12-27"));
}

#[test]
fn the_heading_of_a_challenge_says_who_won() {
    let play = |target| {
        let replay = Player::new().game.replay();
        let link = Challenge::new("lantern-night", replay, target, false).to_text();
        let mut phone = Phone::launch(MemoryHost::default(), OpenRequest::Link(link));
        let score = phone.press("Play").play_out().game().score();
        (score, phone.words().join(" "))
    };
    let (score, won) = play(1);
    assert!(won.contains("You win") && !won.contains("Game over"));
    let (_, tied) = play(score);
    assert!(tied.contains("A tie") && !tied.contains("more to win"));
    assert!(play(score + 9).1.contains("The challenger wins"));
}

#[test]
fn a_tilt_is_on_the_display_for_as_long_as_it_lasts() {
    let mut phone = Phone::new();
    phone.plunge().wait(600);
    for _ in 0..4 {
        phone.app.game_mut().unwrap().press_now(Input::Nudge(Nudge::Up));
    }
    assert!(phone.wait(20).shows("no flippers") && !phone.lose_ball().shows("no flippers"));
}

#[test]
fn a_mission_that_runs_out_says_so() {
    let tasks = r#""tasks": [
        { "id": "go", "starts": "withGame", "then": [{ "start": "hurry" }] },
        { "id": "hurry", "name": "Hurry", "shots": ["left-slingshot"], "need": 99, "seconds": 2 },"#;
    let mut phone = Phone::at_home(MemoryHost::default());
    phone.import(&LANTERN_NIGHT.replacen("\"tasks\": [", tasks, 1)).plunge();
    assert!(!phone.wait(1800).shows("Out of time"));
    assert!((0..30).any(|_| phone.wait(100).shows("Out of time")));
}

#[test]
fn the_picker_marks_a_game_in_progress_and_the_scores_can_be_reached_from_home() {
    let mut phone = Phone::new();
    assert!(!phone.press("Pause").press("Menu").shows("In progress"));
    let score = phone.press("Lantern").plunge().wait(4000).press("Pause").game().score();
    assert!(phone.press("Menu").shows("In progress"));
    let mut later = phone.reborn();
    assert!(
        later
            .press("Scores")
            .press("Lantern Night · Best")
            .shows(&format!("1.  {}", with_commas(score)))
    );
}

#[test]
fn the_player_is_told_of_a_key_that_moves_and_of_a_link_with_no_replay() {
    let mut phone = Phone::at_home(MemoryHost::default());
    assert!(phone.press("Settings").press("Keys").press("Right").key("KeyZ", true).shows("“Left”"));
    let mut phone = finished();
    assert!(!phone.press("Challenge").shows("too long"));
    phone.memory().share_room = Some(100);
    assert!(phone.press("Challenge").shows("too long"));
}

#[test]
fn a_file_that_is_none_of_ours_gets_plain_words() {
    let mut phone = Phone::at_home(MemoryHost::default());
    for text in ["%PDF-1.4", r#"{ "name": "some package" }"#, ""] {
        assert!(phone.import(text).shows("none of those") && !phone.shows("JSON"));
    }
}

#[test]
fn a_screen_reader_is_told_the_stars() {
    let level = r#"{ "format": 2, "id": "one", "name": "One", "mode": "pegs", "parts": [
        { "type": "launcher", "at": [320, 1050] }, { "type": "drain", "at": [320, 1128], "width": 640 },
        { "type": "peg", "at": [320, 900], "radius": 30, "target": true }] }"#;
    let mut phone = Phone::at_home(MemoryHost::default());
    phone.import(level).tap(vec2(320.0, 500.0)).wait(5000).words();
    assert!(phone.memory().screen.lines.iter().any(|line| line.ends_with("of 3 stars")));
}

#[test]
fn back_from_a_card_that_was_opened_at_the_results_is_home() {
    let mut phone = finished();
    let query = phone.press("Challenge").memory().shared.take().unwrap().query;
    phone.app.open(OpenRequest::Link(query.replacen("challenge=", "", 1)));
    assert!(phone.wait(0).press("Back").shows("Daily"));
}

#[test]
fn every_unfinished_game_can_be_found_from_home() {
    let mut phone = Phone::at_home(MemoryHost::default());
    let daily = phone.play_daily().wait(600).plunge().press("Pause").game().snapshot();
    assert!(phone.press("Menu").press("Back").shows("Daily challenge · In progress"));
    let shared = LANTERN_NIGHT.replace("Lantern Night", "Shared");
    let guest = phone.import(&shared).plunge().wait(300).press("Pause").game().snapshot();
    phone.press("Menu").memory().elapsed_ms += DAY_MS;

    let mut later = phone.reborn();
    assert!(!later.wait(10).shows("In progress"));
    assert_eq!(later.press("Scores").press("2026-12-25").game().snapshot(), daily);
    assert_eq!(
        later.press("Menu").press("Back").press("Scores").press("Shared").game().snapshot(),
        guest
    );
}

#[test]
fn a_change_of_sensitivity_says_that_a_saved_game_keeps_its_own() {
    let mut phone = Phone::new();
    phone.plunge().press("Pause").press("Menu").press("Back").press("Settings");
    assert!(phone.press("Flipper sensitivity: 100%: More").shows("in progress stays"));
}

#[test]
fn a_toast_keeps_clear_of_the_replay_controls() {
    let mut phone = finished();
    let controls = phone.press("Watch").find("Position").y;
    phone.app.toast(TextId::Copied);
    let painter = SvgPainter::default();
    phone.app.paint(&painter);
    let svg = painter.into_body();
    let line = svg.lines().find(|line| line.contains("Copied")).unwrap();
    let matrix = line.split_once("matrix(").unwrap().1.split_once(')').unwrap().0;
    let y: f64 = matrix.rsplit([' ', ',']).next().unwrap().parse().unwrap();
    assert!(y > controls + 100.0, "{line}");
}

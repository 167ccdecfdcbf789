//! Two to four players in turn at pinball.

use danzhu_engine::game::Phase;

use crate::common::phone::{MemoryHost, Phone};

fn party(players: u32) -> Phone {
    let first_edition = crate::common::first_edition("lantern-night").source.clone();
    let host = MemoryHost::with(|memory| {
        _ = memory.files.insert("lantern-night_json".to_owned(), first_edition)
    });
    let mut phone = Phone::at_home(host);
    phone.press("Pinball").wait(0);
    for _ in 1..players {
        phone.press("player");
    }
    phone.press("Lantern Night").wait(0);
    phone
}

/// Returns who played, by the handover's heading.
fn play_ball(phone: &mut Phone) -> String {
    phone.wait(500).buttons();
    let player = phone.memory().screen.lines[0].clone();
    phone.press("Ready").plunge().wait(3000);
    if phone.phase() == Phase::Playing {
        phone.lose_ball();
    }
    phone.wait(2500).wait(0);
    player
}

#[test]
fn three_players_take_a_ball_each_in_turn_and_the_best_wins() {
    let mut phone = party(3);
    let turns: Vec<String> = (0..9).map(|_| play_ball(&mut phone)).collect();
    assert_eq!(turns, ["Player 1", "Player 2", "Player 3"].repeat(3));
    assert!(phone.shows("wins!") || phone.shows("tie"));
    let stored = phone.memory().stored.clone();
    assert!(
        stored["profile"].contains("Player 3")
            && stored.keys().all(|key| !key.starts_with("party"))
    );
}

#[test]
fn after_a_reload_it_is_the_same_players_turn_with_every_score_kept() {
    let mut phone = party(2);
    play_ball(&mut phone);
    let mut later = phone.reborn();
    later.wait(500).buttons();
    phone.wait(500).buttons();
    assert_eq!(later.memory().screen.lines, phone.memory().screen.lines);
    assert_eq!(play_ball(&mut later), "Player 2");
    assert_eq!((later.game().lives(), later.game().score() > 0), (2, true));
    assert!(
        later.wait(500).press("Back").press("Back").press("Continue").wait(500).shows("Your turn")
    );
}

#[test]
fn a_restart_gives_up_every_players_game() {
    let mut phone = party(2);
    play_ball(&mut phone);
    phone.wait(500).press("Ready").press("Pause").wait(300).restart().wait(500);
    let saved = phone.memory().stored.keys().filter(|key| key.starts_with("party")).count();
    assert_eq!((saved, phone.game().lives(), play_ball(&mut phone).as_str()), (1, 3, "Player 1"));
}

#[test]
fn the_list_of_tables_leads_back_to_a_game_for_several() {
    let mut phone = party(3);
    play_ball(&mut phone);
    assert!(
        phone.wait(500).press("Back").wait(500).shows("3 players") && phone.shows("In progress")
    );
    assert_eq!(play_ball(phone.press("Lantern Night")), "Player 2");
}

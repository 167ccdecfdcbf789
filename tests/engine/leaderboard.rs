//! The game's side of the leaderboard, against a server that the test plays.

use danzhu_engine::app::{Capability, Request};
use danzhu_engine::game::Replay;
use danzhu_engine::stored::PLAYER_IS_BANNED;
use serde_json::{Value, json};

use crate::common::phone::{MemoryHost, Phone};

fn phone() -> Phone {
    Phone::on(MemoryHost::with(|memory| memory.has_leaderboard = true))
}

/// Answers every call until there are no more, and returns each as its route and its body.
fn serve_with(
    phone: &mut Phone,
    answer: &dyn Fn(&str, u32) -> (u32, Value),
) -> Vec<(String, Value)> {
    let mut calls = Vec::new();
    phone.wait(20);
    while let Some((id, request)) = { phone.memory().asked.pop() } {
        let Request::Http { method, url, body, .. } = request else { continue };
        let route = format!("{method} {}", url.strip_prefix("/boards/api/v1").unwrap());
        let (status, reply) = answer(&route, id);
        phone.app.reply(id, json!({ "status": status, "body": reply.to_string() }));
        calls.push((route, serde_json::from_str(&body).unwrap_or_default()));
        phone.wait(20);
    }
    calls
}

fn usual(route: &str, id: u32) -> (u32, Value) {
    let reply = match route {
        "POST /players" => json!({ "id": "1", "token": "secret" }),
        "POST /games" => json!({ "ticket": format!("t{id}"), "seed": 1000 + id }),
        "POST /scores" => json!({ "id": "a", "score": 1, "rank": 12 }),
        _ => json!({ "entries": [] }),
    };
    (200, reply)
}

fn serve(phone: &mut Phone) -> Vec<(String, Value)> {
    serve_with(phone, &usual)
}

fn scores(calls: &[(String, Value)]) -> Vec<&Value> {
    calls.iter().filter(|(route, _)| route == "POST /scores").map(|(_, body)| body).collect()
}

#[test]
fn with_no_address_nothing_is_sent() {
    let mut phone = Phone::new();
    assert!(!phone.play_out().shows("eaderboard"));
    assert_eq!(serve(&mut phone), []);
}

#[test]
fn a_first_game_takes_a_ticket_that_comes_before_its_launch_and_shows_its_rank() {
    let mut phone = phone();
    serve(&mut phone);
    let seed = phone.game().seed();
    phone.play_out();
    let calls = serve(&mut phone);
    let [sent] = scores(&calls)[..] else { panic!("{calls:?}") };
    let replay = Replay::parse(sent["replay"].as_str().unwrap()).unwrap();
    assert_eq!((sent["ticket"].clone(), replay.seed), (json!(format!("t{}", seed - 1000)), seed));
    assert_eq!(replay.verify().unwrap().score, phone.game().score());
    assert!(phone.shows("No. 12"));
}

#[test]
fn with_no_answer_the_game_plays_at_once_and_scores_locally() {
    let mut phone = phone();
    phone.plunge();
    serve(&mut phone);
    assert_eq!(phone.game().seed(), 4);
    assert!(phone.play_out().shows("stays on this device"));
    assert!(scores(&serve(&mut phone)).is_empty());
}

#[test]
fn scores_made_offline_are_sent_once_each_after_a_reload() {
    let mut phone = phone();
    serve(&mut phone);
    for _ in 0..2 {
        phone.play_out();
        for trouble in
            [(503, json!({ "error": "busy" })), (200, json!("<html>")), (404, Value::Null)]
        {
            serve_with(phone.wait(30_000), &|_, _| trouble.clone());
        }
        assert!(phone.shows("later"));
        phone.press("Play again").wait(600);
    }
    let mut phone = phone.reborn();
    let calls = serve(&mut phone);
    let [second, first] = scores(&calls)[..] else { panic!("{calls:?}") };
    assert_ne!(first["ticket"], second["ticket"]);
    assert!(scores(&serve(&mut phone.reborn())).is_empty());
}

#[test]
fn a_refusal_is_shown_and_not_tried_again() {
    let mut phone = phone();
    serve(&mut phone);
    serve_with(phone.play_out(), &|_, _| (422, json!({ "error": "its seed is wrong" })));
    assert!(phone.shows("its seed is wrong"));
    assert!(scores(&serve(phone.wait(60_000))).is_empty());
}

#[test]
fn a_player_whom_the_server_has_forgotten_joins_again() {
    let mut phone = phone();
    serve(&mut phone);
    serve_with(phone.play_out(), &|_, _| (401, json!({ "error": "who?" })));
    assert_eq!(serve(phone.wait(5000))[0].0, "POST /players");
}

#[test]
fn a_board_shows_the_top_and_those_around_and_plays_a_rivals_game() {
    let mut phone = phone();
    serve(&mut phone);
    let replay: Value = serde_json::from_str(&phone.play_out().game().replay().to_text()).unwrap();
    serve(&mut phone);
    let board = json!({
        "entries": [{ "id": "a", "rank": 1, "name": "Mei {0}", "score": 9000 }],
        "around": [{ "id": "b", "rank": 5000, "name": "Me", "score": 70, "topPercent": 4, "you": true }],
    });
    let calls =
        serve_with(phone.press("Leaderboard").press("This week"), &|_, _| (200, board.clone()));
    assert!(calls[0].0.starts_with("GET /boards/lantern-night?period=week"));
    assert!(phone.shows("1 Mei {0} 9,000") && phone.shows("4% Me (you) 70"));
    let calls = serve_with(phone.wait(600).press("Mei"), &|_, _| (200, replay.clone()));
    assert_eq!(calls[0].0, "GET /replays/a");
    assert!(phone.game().time_ms() < 1000);
}

#[test]
fn a_name_is_sent_and_leaving_deletes_the_player_and_sends_no_more() {
    let mut phone = phone();
    serve(&mut phone);
    phone.app.set_name("Mei");
    assert_eq!(serve(&mut phone), [("PATCH /players/me".to_owned(), json!({ "name": "Mei" }))]);
    serve(phone.play_out());
    serve(phone.press("Leaderboard"));
    phone.press("Remove me").press("Delete them");
    assert_eq!(serve(&mut phone)[0].0, "DELETE /players/me");
    let mut phone = phone.reborn();
    assert_eq!(serve(phone.open("lantern-night").play_out()), []);
    assert!(!phone.memory().stored.values().any(|text| text.contains("secret")));
}

#[test]
fn a_name_is_cut_down_to_what_the_server_takes() {
    let mut phone = phone();
    serve(&mut phone);
    phone.app.set_name("\u{202e} Mei\u{2028} of Hangzhou");
    assert_eq!(serve(&mut phone)[0].1, json!({ "name": "Mei of Hangz" }));
}

#[test]
fn a_score_too_large_for_a_proxy_holds_up_no_other() {
    let mut phone = phone();
    serve(&mut phone);
    serve_with(phone.play_out(), &|_, _| (413, json!("<h1>Request Entity Too Large</h1>")));
    assert!(phone.shows("too large"));
    assert!(scores(&serve(phone.wait(60_000))).is_empty());
}

#[test]
fn a_name_that_is_cleared_leaves_the_boards() {
    let mut phone = phone();
    phone.app.set_name("Mei");
    serve(&mut phone);
    phone.app.set_name("");
    assert!(serve(&mut phone)[0].1["name"].as_str().unwrap().starts_with("Player "));
}

#[test]
fn a_ban_is_told_in_the_games_own_words() {
    let mut phone = phone();
    serve(&mut phone);
    serve_with(phone.play_out(), &|_, _| (403, json!({ "error": PLAYER_IS_BANNED })));
    assert!(phone.shows("You have been banned"));
}

#[test]
fn a_continued_game_is_sent_once_and_with_no_more_than_the_server_allows() {
    for continues in [0, 1] {
        let mut phone = Phone::on(MemoryHost::with(|memory| {
            memory.has_leaderboard = true;
            memory.capabilities = vec![Capability::HasRewardedAd];
        }));
        let server = |route: &str, id| {
            let (status, mut reply) = usual(route, id);
            reply["continues"] = continues.into();
            (status, reply)
        };
        serve_with(&mut phone, &server);
        let before = phone.play_out().wait(500).game().score();
        serve_with(&mut phone, &server);
        phone.press("Watch an ad").answer(true.into());
        let after = phone.wait(600).play_out().game().score();
        let calls = serve_with(&mut phone, &server);
        let [sent] = scores(&calls)[..] else { panic!("{calls:?}") };
        let replay = Replay::parse(sent["replay"].as_str().unwrap()).unwrap();
        assert!(after > before);
        assert_eq!(replay.verify().unwrap().score, [before, after][continues]);
        assert_eq!(phone.shows("before the reward"), continues == 0);
    }
}

#[test]
fn leaving_from_another_tab_keeps_this_tabs_score_on_the_device() {
    let mut phone = phone();
    serve(&mut phone);
    phone.plunge();
    for text in phone.memory().stored.values_mut() {
        *text = text.replace(r#""hasLeft":false"#, r#""hasLeft":true"#);
    }
    assert!(phone.play_out().shows("stays on this device"));
}

//! Winding a drain back, and the fan of what could have been done.

use std::sync::Arc;

use crate::common::phone::{LEFT, MemoryHost, Phone, RIGHT};
use crate::common::{self, Player};
use danzhu_engine::app::{OpenRequest, Touch};
use danzhu_engine::bots::{Bot, Skill};
use danzhu_engine::event::{EventKind, Side};
use danzhu_engine::game::{Game, Input, Nudge, Phase};
use danzhu_engine::practice::{Outcome, Threads};

fn forget_events(game: &mut Game) {
    while game.next_event().is_some() {}
}

/// A game that the average bot has played until the moment that it lost a ball.
fn drained(id: &str, seed: u32) -> Game {
    let table = common::shipped(id);
    let mut game = Game::new(table.clone(), common::tuning(&table), seed);
    let mut bot = Bot::new(Skill::Average, Arc::default(), seed);
    while !game.has_just_lost_ball() {
        forget_events(&mut game);
        bot.act(&mut game);
        game.tick(10.0);
    }
    game.cancel_now();
    game
}

fn searched(game: &mut Game) -> Threads {
    let mut threads = Threads::default();
    while !threads.is_finished {
        threads.advance(game, 500);
    }
    threads
}

#[test]
fn a_rewind_gives_back_the_game_of_two_seconds_ago_and_the_clock_goes_on() {
    let mut player = Player::on(common::shipped("lantern-night"));
    let then = player.plunge(300).wait(9000).game.snapshot();
    player.wait(500).press(Side::Left).wait(1500).input(Input::named("rewind", 0.0).unwrap());
    player.game.apply_due_inputs();
    let now = player.game.snapshot();
    assert_eq!((&now.hash, now.time_ms), (&then.hash, then.time_ms + 2000));
    assert!(player.wait(3000).has_heard(EventKind::Rewind));
    assert!(player.heard.is_sorted_by_key(|event| event.time_ms));
}

#[test]
fn a_game_with_rewinds_replays_and_goes_on_from_a_save_to_the_bit() {
    for (seed, id) in (0..).zip(common::PINBALL.into_iter().chain(["temple-fair", "bricks-09"])) {
        let table = common::shipped(id);
        let mut game = Game::new(table.clone(), common::tuning(&table), seed);
        let mut bot = Bot::new(Skill::Average, Arc::default(), seed);
        for (play_ms, back_ms) in [(900, 2000), (9000, 2000), (300, 5000), (0, 5000), (7000, 3500)]
        {
            for _ in 0..play_ms / 10 {
                bot.play(&mut game, |_, _| {});
            }
            let mut twin = Game::load(&game.save()).unwrap();
            game.press_now(Input::Rewind(back_ms));
            twin.press_now(Input::Rewind(back_ms));
            assert_eq!(twin.snapshot(), game.snapshot(), "{id}");
        }
        game.tick(200.0);
        let replay = game.replay();
        assert!(replay.was_rewound() && game.rewinds() == 5);
        assert_eq!(replay.play().unwrap().snapshot(), game.snapshot(), "{id}");
    }
}

#[test]
fn even_the_last_ball_can_be_wound_back() {
    let mut player = Player::on(common::shipped("tin-robot"));
    while player.game.phase() != Phase::GameOver {
        player.plunge(0).wait_until(60_000, |player| player.game.phase() != Phase::Playing);
    }
    player.input(Input::Rewind(2000)).wait(10);
    assert_eq!((player.game.phase(), player.game.lives()), (Phase::Playing, 1));
    assert_eq!(player.game.replay().play().unwrap().snapshot(), player.game.snapshot());
}

#[test]
fn a_thread_that_is_followed_to_the_ms_does_what_it_showed() {
    let (mut drains, mut saved, mut shots) = (0, 0, 0);
    for (seed, id) in (0..18).zip(common::PINBALL.into_iter().cycle()) {
        let mut game = drained(id, seed);
        let before = game.snapshot();
        let threads = searched(&mut game);
        assert_eq!(game.snapshot(), before, "looking changes nothing");
        drains += 1;
        saved += u32::from(!threads.best(1).is_empty());
        for thread in threads.best(4) {
            let (Input::Flipper(side, _), Outcome::Scores(part)) = (thread.input, thread.outcome)
            else {
                continue;
            };
            let mut player = Player { game: game.clone(), heard: Vec::new() };
            player.game.press_now(Input::Rewind(threads.back_ms as i32));
            player.game.cancel_now();
            player.wait(thread.time_ms - player.game.table_time_ms()).heard.clear();
            player.press(side).wait(220).release(side).wait(1600);
            assert!(player.switches().contains(&game.parts()[part].id.as_str()), "{id} {seed}");
            shots += 1;
        }
    }
    assert!(saved >= drains - 1 && shots >= 15, "{saved} {shots}");
}

#[test]
fn a_ball_that_nothing_could_have_saved_is_wound_further_back() {
    let mut player = Player::on(common::shipped("lantern-night"));
    player.plunge(300).wait(14_000);
    while player.game.phase() != Phase::Playing || player.ball().position.y > 300.0 {
        player.plunge(300).wait(10);
    }
    while !player.game.is_tilted() {
        player.input(Input::Nudge(Nudge::Up)).wait(100);
    }
    let tilted_at = player.game.time_ms();
    assert!(player.wait_until(20_000, |player| player.game.phase() != Phase::Playing));
    let dead_ms = player.game.time_ms() - tilted_at;
    let threads = searched(&mut player.game);
    assert!(dead_ms > 2000 && threads.back_ms > dead_ms.min(4999), "{dead_ms} {}", threads.back_ms);
}

#[test]
fn the_search_takes_many_small_slices() {
    let mut game = drained("lantern-night", 0);
    let mut threads = Threads::default();
    while !threads.is_finished {
        let before = threads.threads.len();
        threads.advance(&mut game, 10);
        assert!(threads.threads.len() <= before + 3);
    }
    assert!(threads.threads.len() >= 20);
}

fn wait_for_threads(phone: &mut Phone) {
    while !phone.buttons().iter().any(|(label, _)| label == "Let it go") {
        if phone.phase() == Phase::Waiting {
            phone.plunge();
        }
        phone.wait(250);
    }
    phone.wait(3000);
}

#[test]
fn in_practice_a_drain_offers_threads_and_the_game_stays_off_the_scores() {
    let mut phone = Phone::at_home(MemoryHost::default());
    phone.press("Pinball").wait(400).press("Practice").wait(400).press("Tin Robot").wait(0);
    wait_for_threads(&mut phone);
    assert!(phone.shows("Pick a thread") && phone.game().lives() == 2);
    assert!(phone.reborn().press("Resume").wait(3000).shows("Pick a thread"), "after a reload too");

    assert!(phone.press("Pause").wait(400).press("Resume").wait(6000).shows("Pick a thread"));

    let (label, at) = phone.buttons().swap_remove(0);
    phone.tap(at).wait(1900);
    assert_eq!((phone.game().lives(), phone.game().rewinds()), (3, 1));
    let thumb = if label.starts_with("Left") { LEFT } else { RIGHT };
    let is_judged = (0..40).any(|_| {
        phone.touch(Touch::Down, 1, thumb).wait(50).touch(Touch::Up, 1, thumb).wait(50);
        phone.shows("ms early")
    });
    assert!(is_judged, "{label}");

    for _ in 0..3 {
        wait_for_threads(&mut phone);
        phone.press("Let it go").wait(1000);
    }
    assert!(phone.wait(2000).shows("This score is not listed") && phone.game().score() > 0);
    assert!(!phone.memory().stored.get("profile").is_some_and(|text| text.contains("tin-robot")));
}

#[test]
fn a_rule_can_grant_one_rewind_which_costs_the_listing_only_if_it_is_used() {
    let grant = r#""always": [{ "when": "hit", "restMs": 600000, "then": [{ "threads": 1 }] }], "tasks": ["#;
    let table = common::LANTERN_NIGHT.replacen("\"tasks\": [", grant, 1);
    for (uses_it, is_listed) in [(false, true), (true, false)] {
        let host = MemoryHost::with(|memory| {
            memory.files.insert("lantern-night_json".to_owned(), table.clone());
        });
        let mut phone = Phone::launch(host, OpenRequest::Table("lantern-night".to_owned()));
        wait_for_threads(&mut phone);
        assert!(phone.shows("will not be listed"));
        if uses_it {
            let (_, at) = phone.buttons().swap_remove(0);
            phone.tap(at).wait(2000).play_out();
        } else {
            phone.press("Let it go").wait(1000).press("Pause");
        }
        assert_eq!(!phone.memory().stored["profile"].contains("\"scores\":[]"), is_listed);
    }
}

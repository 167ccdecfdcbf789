//! A run's nights, its choices and its set-up.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::common::{self, Player, temple_fair};
use danzhu_engine::bots::{Bot, Skill};
use danzhu_engine::event::EventKind;
use danzhu_engine::game::{Game, Input, MAX_SCORE, Phase, Replay, Run};
use danzhu_engine::stored::{Challenge, RunProgress};
use danzhu_engine::table::{PickKind, Table};
use serde_json::{Value, json};

fn run(player: &Player) -> &Run {
    player.game.run().unwrap()
}

/// Temple Fair with short nights, and this quota for each.
fn fair_with(quota: u64, change: impl FnOnce(&mut Value)) -> Arc<Table> {
    let mut file: Value = serde_json::from_str(&common::shipped_text("temple-fair")).unwrap();
    file["rules"]["seconds"] = 5.into();
    file["rules"]["quotas"] = json!(vec![quota; 9]);
    change(&mut file["rules"]);
    common::table(&file.to_string())
}

/// Every night pays 50 points and 5 coins as it begins, so it is passed whatever the ball does.
fn easy_fair() -> Arc<Table> {
    fair_with(1, |rules| {
        let gift = json!({ "when": "night", "then": [{ "points": 50 }, { "coins": 5 }] });
        rules["always"].as_array_mut().unwrap().push(gift);
    })
}

fn play_night(player: &mut Player) {
    let night = run(player).night;
    assert!(!run(player).is_choosing());
    while run(player).night == night && player.game.phase() != Phase::GameOver {
        if player.game.phase() == Phase::Waiting {
            player.plunge(300);
        }
        player.wait(10);
    }
    player.wait(10);
}

fn at_first_choice() -> Player {
    let mut player = Player::on(easy_fair());
    play_night(&mut player);
    player
}

fn take_first_offer(player: &mut Player) {
    player.input(Input::Pick(0)).wait(1);
    if let Some(socket) = { run(player).free_sockets().next() } {
        player.input(Input::Place(socket as i32)).wait(1);
    }
}

#[test]
fn the_clock_waits_for_the_launch_and_a_missed_quota_ends_the_run() {
    let mut player = Player::on(fair_with(1_000_000, |_| {}));
    assert_eq!(run(player.wait(9000)).left_ms, 5000);
    play_night(&mut player);
    assert!(player.has_heard(EventKind::GameOver { won: false }));
    assert_eq!(run(&player).night, 1);
}

#[test]
fn losing_the_last_ball_halves_the_multiplier_and_the_night_goes_on() {
    let mut player = Player::on(fair_with(1, |rules| {
        rules["always"] = json!([{ "when": "night", "then": [{ "points": 10 }, { "mult": 7 }] }]);
    }));
    player.plunge(300).wait(100);
    assert_eq!((run(&player).pot.mult(), player.score()), (8, 80));
    player.drain().wait(1500);
    assert_eq!((run(&player).pot.mult(), player.score()), (4, 80));
    assert_eq!((player.game.phase(), player.game.player_balls().count()), (Phase::Playing, 1));
}

#[test]
fn a_ball_left_on_the_gate_rolls_off_it() {
    let mut player = Player::on(temple_fair());
    player.plunge(300).place([598.0, 250.0].into(), [0.0, 0.0].into()).wait(900);
    assert!(player.game.player_balls().all(|ball| ball.position.x < 570.0));
}

#[test]
fn the_next_coin_is_at_each_doubling_of_the_quota() {
    for (points, next_coin, coins) in
        [(99, None, 0), (100, Some(200), 2), (799, Some(800), 4), (9000, None, 6)]
    {
        let mut player = Player::on(fair_with(100, |rules| {
            rules["always"] = json!([{ "when": "night", "then": [{ "points": points }] }]);
        }));
        assert_eq!(run(player.plunge(300)).next_coin_at(), next_coin);
        play_night(&mut player);
        assert_eq!(run(&player).coins, coins);
    }
}

#[test]
fn a_choice_has_three_offers_and_no_launch_until_it_is_made() {
    let mut player = at_first_choice();
    let snapshot = player.game.snapshot().run.unwrap();
    assert_eq!((snapshot.round, snapshot.offers.len(), snapshot.held.len()), (2, 3, 0));
    player.plunge(300).input(Input::Pick(3)).input(Input::Place(0)).wait(100);
    assert_eq!(player.game.phase(), Phase::Waiting);
    assert_eq!(player.game.snapshot().run.unwrap(), snapshot);

    take_first_offer(&mut player);
    assert_eq!(player.game.snapshot().run.unwrap().held, snapshot.offers[..1]);
    assert_eq!(player.plunge(300).game.phase(), Phase::Playing);
}

#[test]
fn a_reroll_costs_more_each_time_and_a_skip_pays() {
    let mut player = at_first_choice();
    let (mut coins, mut cost) = (run(&player).coins, 3);
    while coins >= cost {
        let before = run(&player).offers.clone();
        player.input(Input::Reroll).wait(1);
        (coins, cost) = (coins - cost, cost + 1);
        assert_eq!(run(&player).coins, coins);
        assert!(run(&player).offers.iter().all(|offer| !before.contains(offer)));
    }
    assert!(cost > 4, "it has rerolled twice");
    let before = run(&player).offers.clone();
    assert_eq!(run(player.input(Input::Reroll).wait(1)).offers, before);
    player.input(Input::Pick(-1)).wait(1);
    assert_eq!((run(&player).coins, run(&player).held.len()), (coins + 3 + 5, 0));
}

#[test]
fn a_part_takes_a_free_socket_and_keeps_it() {
    let mut player = Player::on(easy_fair());
    let mut placed = BTreeSet::new();
    for _ in 0..8 {
        play_night(&mut player);
        let Run { offers, rules, .. } = run(&player);
        let part = offers.iter().position(|&it| rules.picks[it].kind() == PickKind::Part);
        player.input(Input::Pick(part.map_or(-1, |offer| offer as i32))).wait(1);
        if part.is_some() {
            let sockets = player.game.snapshot().run.unwrap().sockets;
            assert_eq!(sockets.len() + placed.len(), 6);
            for &taken in &placed {
                assert!(run(player.input(Input::Place(taken)).wait(1)).is_choosing());
            }
            placed.insert(sockets[0] as i32);
            player.input(Input::Place(sockets[0] as i32)).wait(1);
        }
    }
    assert!(placed.len() >= 3, "{placed:?}");
}

#[test]
fn no_flip_and_no_reload_changes_what_is_offered() {
    let (mut still, mut flipping) = (at_first_choice(), Player::on(easy_fair()));
    let mut bot = Bot::new(Skill::Masher, Arc::default(), 1);
    while !run(&flipping).is_choosing() {
        bot.play(&mut flipping.game, |_, _| {});
    }
    assert_ne!(flipping.score(), still.score());
    flipping.game = Game::load(&flipping.game.save()).unwrap();
    assert_eq!(run(&flipping).offers, run(&still).offers);
    for player in [&mut still, &mut flipping] {
        player.input(Input::Reroll).wait(1);
    }
    assert_eq!(run(&flipping).offers, run(&still).offers);
}

#[test]
fn nine_nights_have_three_bosses_and_six_patterns_and_then_the_player_may_stop() {
    let mut player = Player::on(easy_fair());
    let (mut bosses, mut patterns) = (BTreeSet::new(), BTreeSet::new());
    for night in 1..=9 {
        assert_eq!(run(&player).boss().is_some(), night % 3 == 0);
        match run(&player).boss_index() {
            Some(boss) => assert!(bosses.insert(boss)),
            None => assert!(patterns.insert(run(&player).pattern_index())),
        }
        play_night(&mut player);
        if night < 9 {
            player.input(Input::Finish).input(Input::Pick(-1)).wait(1);
        }
    }
    assert!(run(&player).is_won());
    player.input(Input::Finish).wait(3000);
    assert!(player.has_heard(EventKind::GameOver { won: true }));
}

#[test]
fn endless_nights_end_and_no_number_overflows() {
    let mut player = Player::on(fair_with(1, |rules| {
        rules["endlessGrowth"] = 100.into();
        let boost =
            [json!({ "points": 1e6 }), json!({ "timesMult": 100 }), json!({ "coins": 1000 })];
        let rule = json!({ "when": "second", "per": "coins", "then": boost });
        let coin = json!({ "when": "night", "then": [{ "coins": 1000 }] });
        rules["always"] = json!([coin, rule, rule, rule]);
    }));
    while player.game.phase() != Phase::GameOver {
        play_night(&mut player);
        player.input(Input::Pick(-1)).wait(1);
        assert_eq!(Game::load(&player.game.save()).unwrap().snapshot(), player.game.snapshot());
    }
    assert!(player.has_heard(EventKind::GameOver { won: true }));
    assert_eq!((run(&player).night, player.score()), (17, MAX_SCORE));
}

#[test]
fn each_difficulty_has_the_rules_of_those_before() {
    let quota = |difficulty| {
        let mut player = Player::on(temple_fair());
        player.game.press_now(Input::Difficulty(difficulty));
        run(player.wait(1)).quota
    };
    let first = quota(0);
    assert_eq!([1, 4, 99].map(quota), [first * 14 / 10; 3]);

    let mut late = Player::on(temple_fair());
    late.wait(1).input(Input::Difficulty(1)).wait(1);
    assert_eq!(run(&late).difficulty, 0);
}

#[test]
fn about_half_are_open_at_first_and_every_night_brings_the_rest_nearer() {
    let table = temple_fair();
    let rules = table.run_rules().unwrap();
    let mut progress = RunProgress::default();
    let open =
        |progress: &RunProgress| rules.picks.iter().filter(|it| progress.is_open(it)).count();
    assert!((45..=55).contains(&(100 * open(&progress) / rules.picks.len())));

    let mut lost = Player::on(fair_with(1_000_000, |_| {}));
    play_night(&mut lost);
    while let Some((next, to_go)) = progress.next_to_open(rules) {
        assert!(to_go <= 10);
        progress.add(run(&lost), Phase::GameOver);
        assert_eq!(progress.is_open(&rules.picks[next]), to_go == 1);
    }
    progress.bosses = rules.bosses.iter().map(|boss| boss.id.clone()).collect();
    assert_eq!(open(&progress), rules.picks.len());
}

#[test]
fn the_open_set_goes_with_a_replay_and_with_a_challenge_of_any_length() {
    let table = easy_fair();
    let offers_seen = |game: Game| {
        let mut player = Player { game, heard: Vec::new() };
        let mut seen = Vec::new();
        for _ in 0..8 {
            play_night(&mut player);
            seen.extend(run(&player).offers.clone());
            take_first_offer(&mut player);
        }
        (seen, player.game)
    };
    let is_open = |&pick: &usize| table.run_rules().unwrap().picks[pick].unlock.is_none();
    let mut game = Player::on(table.clone()).game;
    assert!(!offers_seen(game.clone()).0.iter().all(is_open));
    RunProgress::default().set_up(&mut game, 0);
    let (seen, game) = offers_seen(game);
    assert!(seen.iter().all(is_open));

    let replay = Replay::parse(&game.replay().to_text()).unwrap();
    assert_eq!(replay.play().unwrap().snapshot(), game.snapshot());
    for room in [1900, 10] {
        let link = Challenge::new("id", game.replay(), game.score(), false).fitted(room).to_text();
        let challenge = Challenge::parse(&link).unwrap();
        assert_eq!(challenge.has_recording(), room > 10);
        let rival = challenge.on(&table, game.tuning()).unwrap();
        assert_eq!(offers_seen(rival.new_game()).0, seen);
    }
}

#[test]
fn a_run_goes_on_to_the_bit_from_a_save_at_any_moment() {
    let table = temple_fair();
    let mut seen = BTreeSet::new();
    for seed in 0..2 {
        let mut game = Game::new(table.clone(), common::tuning(&table), seed);
        let mut bot = Bot::new(Skill::Skilled, Arc::default(), seed);
        let (mut twin, mut was) = (game.clone(), [false; 4]);
        while game.phase() != Phase::GameOver && game.time_ms() < 330_000 {
            for (input, after_ms) in bot.decide(&game).collect::<Vec<_>>() {
                game.input(input, after_ms).and(twin.input(input, after_ms)).unwrap();
            }
            game.tick(10.0);
            twin.tick(10.0);
            let run = game.run().unwrap();
            let has_offers = !run.offers.is_empty();
            let is = [has_offers, run.placing.is_some(), run.boss().is_some(), run.left_ms < 500];
            if is != std::mem::replace(&mut was, is) || game.time_ms().is_multiple_of(23_170) {
                seen.extend((0..4).filter(|&state| is[state]));
                twin = Game::load(&twin.save()).unwrap();
                assert_eq!(twin.snapshot(), game.snapshot());
            }
        }
        assert!(twin.save() == game.save());
        assert_eq!(twin.replay().play().unwrap().snapshot(), game.snapshot());
    }
    assert_eq!(seen.len(), 4, "{seen:?}");
}

/// A small sample of what `danzhu check` measures, so the bounds are wide.
#[test]
fn temple_fair_is_sound_and_balanced() {
    let table = temple_fair();
    let report = danzhu_engine::lab::check(&table, common::tuning(&table), 8, &|| {});
    assert_eq!((report.faults.len(), report.escapes), (0, 0));
    let runs = report.run.unwrap();
    let nights = |skill, picks| runs.player(skill, picks).unwrap().passed.iter().sum::<f64>();
    let sensible = nights(Skill::Average, "sensible");
    assert!(sensible > nights(Skill::Average, "random") + 0.5, "{runs}");
    assert!(sensible > nights(Skill::Masher, "sensible") + 2.0, "{runs}");
    let scores = &runs.player(Skill::Skilled, "sensible").unwrap().median_scores;
    assert!(scores[8] > 100 * scores[0], "{runs}");
}

#[test]
fn the_first_choice_has_no_pick_that_needs_another_and_later_ones_have_at_most_one() {
    let table = easy_fair();
    for seed in 0..6 {
        let mut player = Player {
            game: Game::new(table.clone(), common::tuning(&table), seed),
            heard: Vec::new(),
        };
        for most in [0, 1, 1] {
            play_night(&mut player);
            let run = run(&player);
            assert!(
                run.offers.iter().filter(|&&it| run.is_starved(&run.rules.picks[it])).count()
                    <= most
            );
            take_first_offer(&mut player);
        }
    }
}

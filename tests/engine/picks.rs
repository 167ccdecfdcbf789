//! Temple Fair's picks, bosses and patterns, and the rule language that they are written in.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use crate::common::{self, Player, temple_fair};
use danzhu_engine::bots::{Bot, Rehearsal, Skill};
use danzhu_engine::event::{Event, EventKind};
use danzhu_engine::game::{Game, Input, Phase};
use danzhu_engine::table::{Mode, PickKind, Table};
use rayon::prelude::*;
use serde_json::{Value, json};

/// Gives a run these picks, each part in the next socket.
fn holding(picks: &[usize], seed: u32) -> Game {
    let table = temple_fair();
    let mut game = Game::new(table.clone(), common::tuning(&table), seed);
    for &pick in picks {
        let run = game.run().unwrap();
        let socket =
            run.free_sockets().next().filter(|_| run.rules.picks[pick].kind() == PickKind::Part);
        game.give_pick(pick, socket);
    }
    game
}

fn play_night(game: &mut Game, skill: Skill, mut on_event: impl FnMut(&Game, Event)) {
    static PRACTICE: LazyLock<Arc<Rehearsal>> =
        LazyLock::new(|| Rehearsal::on(&temple_fair(), common::tuning(&temple_fair())).into());
    let mut bot = Bot::new(skill, PRACTICE.clone(), game.seed());
    let (night, start) = (game.run().unwrap().night, game.time_ms());
    while game.phase() != Phase::GameOver && game.run().unwrap().night == night {
        assert!(game.time_ms() < start + 110_000, "the night does not end");
        bot.play(game, &mut on_event);
        assert!(game.player_balls().all(|ball| game.table().contains(ball.position)));
    }
}

#[test]
fn there_are_sixty_picks_and_each_has_an_icon_one_sentence_and_rules_of_its_own() {
    let file: Value = serde_json::from_str(&common::shipped_text("temple-fair")).unwrap();
    let list = |key: &str| file["rules"][key].as_array().unwrap();
    assert!(list("picks").len() >= 60 && list("bosses").len() >= 5 && list("patterns").len() >= 15);
    let (mut icons, mut shapes) = (BTreeSet::new(), BTreeSet::new());
    for pick in list("picks") {
        let text = pick["text"].as_str().unwrap();
        assert_eq!(text.find('.'), Some(text.len() - 1), "{text}");
        assert!(pick["icon"].is_array() && icons.insert(pick["icon"].to_string()), "{text}");
        let is_ball = pick["ball"].is_object();
        let without_numbers = pick["rules"].to_string().replace(|it: char| it.is_ascii_digit(), "");
        assert!(shapes.insert((is_ball, without_numbers)), "{text}");
    }
}

#[test]
fn each_pick_fires_in_play_beside_one_that_gives_what_it_uses() {
    let table = temple_fair();
    let picks = &table.run_rules().unwrap().picks;
    let fires = |pick: usize, seed: u32| {
        let sources = (0..picks.len()).filter(|&it| it != pick && picks[pick].feeds_on(&picks[it]));
        let held: Vec<usize> = sources.take(3).chain([pick]).collect();
        let (mut game, mut has_fired) = (holding(&held, seed), false);
        // The second night starts with what the first one earned.
        for _ in 0..2 {
            play_night(&mut game, Skill::Average, |_, event| {
                has_fired |= event.kind == EventKind::Fired { pick: pick as u32 }
            });
            game.input(Input::named("pick", -1.0).unwrap(), game.time_ms() as f64).unwrap();
        }
        has_fired
    };
    let silent =
        (0..picks.len()).into_par_iter().filter(|&pick| !(0..4).any(|seed| fires(pick, seed)));
    assert_eq!(silent.map(|pick| &picks[pick].id).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn no_part_in_any_socket_lets_a_ball_out_or_keeps_it() {
    let table = temple_fair();
    let rules = table.run_rules().unwrap();
    let parts: Vec<usize> =
        (0..rules.picks.len()).filter(|&it| rules.picks[it].kind() == PickKind::Part).collect();
    // Each night has every socket full, and each part comes round to each socket.
    (0..parts.len()).into_par_iter().for_each(|first| {
        let held: Vec<usize> =
            parts.iter().cycle().skip(first).take(rules.sockets.len()).copied().collect();
        let mut game = holding(&held, first as u32);
        game.skip_to_night(1 + first as u32 % 3);
        let mut watch = danzhu_engine::lab::TrapWatch::default();
        play_night(&mut game, Skill::Average, |game, event| {
            assert_ne!(event.kind, EventKind::Escape, "{held:?}");
            watch.on_event(&event, game);
            assert!(watch.glance(game).is_none(), "{held:?}");
        });
    });
}

#[test]
fn each_boss_moves_acts_and_falls_to_a_strong_table() {
    let table = temple_fair();
    let rules = table.run_rules().unwrap();
    let strong =
        ["thunder-pearl", "glass", "steamer", "storm-cloud", "thunderclap", "black-powder"];
    let strong = strong.map(|id| rules.find_pick(id).unwrap());
    for (index, boss) in rules.bosses.iter().enumerate() {
        assert!(boss.body.iter().any(|limb| limb.weak), "{}", boss.id);
        let facing = |picks: &[usize]| {
            let mut games = (0..).map(|seed| {
                let mut game = holding(picks, seed);
                game.skip_to_night(3);
                game
            });
            games.find(|game| game.run().unwrap().boss_index() == Some(index)).unwrap()
        };
        let (mut has_acted, mut places) = (false, BTreeSet::new());
        play_night(&mut facing(&[]), Skill::Idle, |game, event| {
            has_acted |= event.kind == EventKind::BossActs;
            let mut limbs = game.run().unwrap().field.spots.iter().filter(|it| it.plant.is_none());
            places.extend(limbs.next().map(|limb| limb.at.x as i32));
        });
        assert!(has_acted && places.len() > 10, "{}", boss.id);
        let mut game = facing(&strong);
        play_night(&mut game, Skill::Average, |_, _| {});
        assert_eq!(game.run().unwrap().beaten, [index], "{}", boss.id);
    }
}

#[test]
fn a_night_with_every_charm_and_ball_allocates_nothing() {
    let table = temple_fair();
    let picks = &table.run_rules().unwrap().picks;
    let all: Vec<usize> =
        (0..picks.len()).filter(|&it| it < 6 || picks[it].kind() != PickKind::Part).collect();
    let mut player = Player { game: holding(&all, 1), heard: Vec::new() };
    player.plunge(300);
    let mut most_balls = 0;
    let allocations = allocation_counter::measure(|| {
        while player.game.run().unwrap().night == 1 {
            player.game.tick(10.0);
            most_balls = most_balls.max(player.game.player_balls().count());
        }
    });
    assert_eq!(allocations.count_total, 0);
    assert!(most_balls >= 60, "{most_balls}");
}

/// The template with these rules as its only ones.
fn with_rules(rules: Value) -> Result<Table, String> {
    let mut file: Value = serde_json::from_str(Mode::Run.template()).unwrap();
    file["rules"]["always"] = rules;
    Table::parse(&file.to_string()).map_err(|error| error.to_string())
}

/// The score after this many seconds of a ball that stays in the plunger's lane.
fn score_after(seconds: u32, rules: Value) -> u64 {
    let mut player = Player::on(with_rules(rules).unwrap().into());
    player.plunge(300);
    for _ in 0..10 * seconds + 1 {
        player.place([609.0, 600.0].into(), [0.0, -100.0].into()).wait(100);
    }
    player.score()
}

#[test]
fn a_rule_fires_as_its_conditions_say() {
    let each_second = |mut rule: Value| {
        rule["when"] = "second".into();
        rule["then"] = json!([{ "points": 1 }]);
        score_after(12, json!([{ "when": "second", "then": [{ "count": "ticks" }] }, rule]))
    };
    assert_eq!(each_second(json!({})), 12);
    assert_eq!(each_second(json!({ "every": 5 })), 2);
    assert_eq!(each_second(json!({ "restMs": 3500 })), 3);
    assert_eq!(each_second(json!({ "chance": 0 })), 0);
    assert_eq!(each_second(json!({ "per": "ticks" })), (1..=12).sum::<u64>());
    assert_eq!(
        each_second(json!({ "if": [{ "counter": "ticks", "atLeast": 3, "atMost": 6 }] })),
        4
    );
    assert_eq!(each_second(json!({ "if": [{ "counter": "seconds", "atMost": 20 }] })), 3);
}

#[test]
fn a_chain_ends_even_where_each_link_makes_the_next() {
    let rules = json!([
        { "when": "night", "then": [{ "lightning": 1 }] },
        { "when": "break", "then": [{ "points": 1 }, { "sow": 1 }, { "lightning": 1 }] },
    ]);
    assert_eq!(score_after(10, rules), u64::from(danzhu_engine::game::MAX_CHAIN));
}

#[test]
fn a_bad_rule_is_refused_with_its_place_and_its_cause() {
    for (rule, words) in [
        (json!({ "when": "braek", "then": [] }), "`break`"),
        (json!({ "when": "hit", "on": "drun", "then": [] }), "`drum`"),
        (json!({ "when": "hit", "per": "bals", "then": [] }), "`balls`"),
        (json!({ "when": "hit", "then": [{ "blats": 9 }] }), "`blast`"),
        (json!({ "when": "hit", "then": [{ "split": 65 }] }), "64"),
        (json!({ "when": "second", "on": "peg", "then": [] }), "only with `hit` and `break`"),
        (json!({ "when": "hit", "then": [{ "reset": "coins" }] }), "only the game can change"),
        (json!({ "when": "hit", "on": "bricks", "then": [] }), "did you mean `brick`"),
        (json!({ "when": "break", "on": "bumper", "then": [] }), "never breaks"),
        (json!({ "when": "hit", "then": [{ "points": 1, "mult": 1 }] }), "expected one key"),
        (
            json!({ "when": "hit", "if": [{ "counter": "balls", "atLeast": 3, "atMost": 2 }], "then": [] }),
            "more than `atMost`",
        ),
        (json!({ "when": "coin", "then": [{ "coins": 1 }] }), "for ever"),
        (json!({ "when": "newBall", "then": [{ "split": 1 }] }), "for ever"),
    ] {
        let error = with_rules(json!([rule])).unwrap_err();
        assert!(error.contains("rules.always[0]") && error.contains(words), "{error}");
    }
}

#[test]
fn the_charm_in_the_manual_loads_and_fires() {
    let manual = include_str!("../../docs/rules.md");
    let charm = manual.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let mut file: Value = serde_json::from_str(&common::shipped_text("temple-fair")).unwrap();
    file["rules"]["picks"].as_array_mut().unwrap().insert(0, serde_json::from_str(charm).unwrap());
    let mut game = Player::on(common::table(&file.to_string())).game;
    game.give_pick(0, None);
    let mut has_fired = false;
    play_night(&mut game, Skill::Average, |_, event| {
        has_fired |= event.kind == EventKind::Fired { pick: 0 }
    });
    assert!(has_fired);
}

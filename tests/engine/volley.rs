//! Volley: its turns, its numbers, its charms and its bosses.

use std::collections::BTreeSet;
use std::sync::Arc;

use danzhu_engine::bots::{Bot, Skill};
use danzhu_engine::event::EventKind;
use danzhu_engine::game::{Game, Input, Phase, numbered_parts, shapes};
use danzhu_engine::table::{Mode, Table};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::common::phone::{LEFT, Phone};
use crate::common::{self, Player, median, new_game, play_out};

fn changed(change: impl FnOnce(&mut Value)) -> Arc<Table> {
    let mut file = serde_json::from_str(&common::shipped_text("volley")).unwrap();
    change(&mut file);
    common::table(&file.to_string())
}

/// With numbers that no volley can wear down.
fn unbreakable(balls: u32) -> Player {
    Player::on(changed(|file| {
        file["rules"]["balls"] = json!(balls);
        file["rules"]["numbers"]["first"] = json!(1000);
    }))
}

fn play_turn(player: &mut Player, angle: f64) {
    player.input(Input::aim(angle)).plunge(0);
    assert!(player.wait_until(10_000, |player| player.game.phase() != Phase::Playing));
    player.wait(1);
}

fn turn(game: &Game) -> u32 {
    game.volley().unwrap().turn
}

#[test]
fn each_hit_takes_one_off_a_number_and_the_shapes_then_rise_over_a_new_row() {
    let mut player = unbreakable(6);
    let before: Vec<_> = shapes(player.game.parts()).map(|(id, it)| (id, it.clone())).collect();
    play_turn(&mut player, 82.0);
    assert_eq!(player.count(|kind| matches!(kind, EventKind::Launch { .. })), 6);
    let after: Vec<_> = shapes(player.game.parts()).collect();
    let mut all_hits = 0;
    for (id, old) in &before {
        let is_hit = |it: &&_| matches!(it, danzhu_engine::event::Event { kind: EventKind::Hit { .. }, part, .. } if *part == Some(*id));
        let hits = player.heard.iter().filter(is_hit).count() as u32;
        let new = after.iter().find(|(other, _)| other == id).unwrap().1;
        assert_eq!(
            (new.number, new.at.x, new.at.y),
            (old.number - hits, old.at.x, old.at.y - 90.0)
        );
        all_hits += hits;
    }
    assert!(all_hits > 0 && after.len() > before.len());
    assert_eq!((player.score(), turn(&player.game)), (10 * u64::from(all_hits), 2));
}

#[test]
fn a_shape_that_reaches_the_top_ends_the_game() {
    let mut player = unbreakable(1);
    for _ in 0..6 {
        play_turn(&mut player, 90.0);
    }
    let volley = player.game.volley().unwrap();
    assert!(shapes(player.game.parts()).any(|(_, shape)| volley.is_at_top(shape)));
    assert_eq!(player.game.phase(), Phase::Waiting);
    play_turn(&mut player, 90.0);
    assert!(player.has_heard(EventKind::GameOver { won: false }));
}

#[test]
fn a_pick_up_adds_a_ball() {
    let mut player = unbreakable(1);
    let at = numbered_parts(player.game.parts()).find(|(_, it)| it.pickup).unwrap().1.at;
    player
        .plunge(0)
        .place(at.with_y(at.y - 26.0), danzhu_engine::physics::vec2(0.0, 300.0))
        .wait(40);
    assert_eq!(player.game.lives(), 2);
}

#[test]
fn a_long_game_has_charms_every_ten_turns_a_boss_every_25_and_no_turn_over_ten_seconds() {
    let table = changed(|file| {
        file["rules"]["numbers"]["curve"] = json!(0.05);
        file["rules"]["turns"] = json!(80);
        file["rules"]["balls"] = json!(30);
    });
    let (mut picked, mut bosses, mut began_ms, mut most_balls, mut most_haste) =
        (vec![], vec![], 0, 0, 1.0_f64);
    let game = play_out(new_game(&table, 1), Skill::Average, |game, event| {
        most_balls = most_balls.max(game.lives());
        most_haste = most_haste.max(game.haste());
        match event.kind {
            EventKind::Launch { .. } if began_ms == 0 => began_ms = event.time_ms,
            EventKind::Picked { .. } => picked.push(turn(game)),
            EventKind::Turn { turn } => {
                assert!(event.time_ms - std::mem::take(&mut began_ms) <= 10_000);
                assert_eq!(game.offers().len(), if turn % 10 == 1 { 3 } else { 0 });
                bosses.extend(game.volley().unwrap().boss_of_turn(turn).map(|boss| {
                    assert!(game.parts()[boss.part.index].is_on_table());
                    turn
                }));
            }
            EventKind::Escape => panic!("a ball escaped"),
            _ => {}
        }
    });
    assert_eq!((picked, bosses), (vec![11, 21, 31, 41, 51, 61, 71], vec![25, 50, 75]));
    assert_eq!((most_balls, most_haste.round(), game.snapshot().won), (200, 3.0, true));
    assert_eq!(game.replay().play().unwrap().snapshot().hash, game.snapshot().hash);
}

#[test]
fn volley_is_sound_and_balanced_so_that_aiming_lasts_twice_as_long() {
    let table = common::shipped("volley");
    let turns = |skill| {
        let last = |seed| turn(&play_out(new_game(&table, seed), skill, |_, _| {}));
        median((0..30).into_par_iter().map(last).collect())
    };
    let (blind, aiming) = (turns(Skill::Masher), turns(Skill::Average));
    assert!(aiming >= 2.0 * blind, "{aiming} turns against {blind}");
}

#[test]
fn there_are_twenty_charms_and_each_fires_beside_what_it_uses() {
    let table = common::shipped("volley");
    let picks = table.picks();
    let icons: BTreeSet<_> = picks.iter().map(|pick| format!("{:?}", pick.icon)).collect();
    assert!(picks.len() >= 20 && icons.len() == picks.len());
    (0..picks.len()).into_par_iter().for_each(|index| {
        let source = picks.iter().position(|other| picks[index].feeds_on(other));
        let table = changed(|file| {
            let rules = &mut file["rules"];
            rules["picks"] =
                source.into_iter().chain([index]).map(|it| rules["picks"][it].clone()).collect();
            for (key, value) in [("charmEvery", 1), ("bossEvery", 6), ("balls", 8), ("turns", 18)] {
                rules[key] = json!(value);
            }
        });
        let fires = |seed| {
            let own = EventKind::Fired { pick: source.is_some().into() };
            let mut has_fired = false;
            play_out(new_game(&table, seed), Skill::Average, |_, event| {
                has_fired |= event.kind == own
            });
            has_fired
        };
        assert!((0..6).any(fires), "{} never fires", picks[index].id);
    });
}

#[test]
fn a_game_that_is_saved_at_any_moment_goes_on_the_same() {
    let table = changed(|file| file["rules"]["charmEvery"] = json!(2));
    let mut game = new_game(&table, 3);
    let mut bot = Bot::new(Skill::Average, Arc::default(), 3);
    for _ in 0..40 {
        let mut copy = Game::load(&game.save()).unwrap();
        for _ in 0..137 {
            for (input, after_ms) in bot.decide(&game).collect::<Vec<_>>() {
                game.input(input, after_ms).unwrap();
                copy.input(input, after_ms).unwrap();
            }
            game.tick(10.0);
            copy.tick(10.0);
        }
        assert_eq!(copy.snapshot(), game.snapshot());
    }
    assert!(game.held().len() > 2);
}

#[test]
fn a_save_waits_for_a_crowd_of_balls_to_thin_out() {
    for (balls, is_saved) in [(20, true), (99, false)] {
        let table = changed(|file| {
            file["rules"]["balls"] = json!(balls);
            file["rules"]["numbers"]["first"] = json!(400);
        });
        let mut phone = Phone::new();
        phone.import(&table.source).wait(500).tap(LEFT).wait(3200);
        assert_eq!(phone.game().player_balls().count() > 40, !is_saved);
        let lost_ms = phone.game().time_ms() - phone.reborn().game().time_ms();
        assert_eq!(lost_ms < 3000, is_saved, "{balls} balls: {lost_ms} ms");
    }
}

#[test]
fn while_charms_are_on_offer_a_launch_is_ignored_and_a_skip_pays_balls() {
    let mut player = Player::on(changed(|file| file["rules"]["charmEvery"] = json!(1)));
    play_turn(&mut player, 80.0);
    let (run, balls) = (player.game.snapshot().run.unwrap(), player.game.lives());
    assert_eq!(
        (run.round, run.offers.len(), player.plunge(0).game.phase()),
        (2, 3, Phase::Waiting)
    );
    assert_eq!(player.input(Input::Pick(-1)).wait(2).game.lives(), balls + 3);
    assert_eq!(player.plunge(0).game.phase(), Phase::Playing);
}

#[test]
fn a_thumb_that_came_down_during_a_volley_aims_and_fires_the_next() {
    use danzhu_engine::app::Touch;
    let mut phone = Phone::new();
    phone.open("volley").tap(LEFT).touch(Touch::Down, 1, LEFT).wait(10_000);
    assert!(phone.shows("Turn 2"));
    phone.touch(Touch::Move, 1, LEFT + 9.0).touch(Touch::Up, 1, LEFT + 9.0);
    assert_eq!(phone.phase(), Phase::Playing);
}

#[test]
fn rules_that_volley_cannot_play_are_refused_by_name() {
    for (old, new, complaint) in [
        (r#"{ "balls": 5 }"#, r#"{ "mult": 5 }"#, "not for Volley"),
        (r#""count": 8"#, r#""count": 20"#, "need 100 spare"),
        (r#""format": 2"#, r#""format": 1"#, "needs format 2"),
    ] {
        let error =
            Table::parse(&Mode::Volley.template().replace(old, new)).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
}

//! A seeded monkey with two tabs, double taps, a clock that jumps and a network that stalls.

use std::collections::BTreeMap;

use danzhu_engine::app::Touch;
use danzhu_engine::game::Phase;
use danzhu_engine::view::with_commas;
use oorandom::Rand32;
use serde_json::Value;

use crate::common::phone::{LEFT, MemoryHost, Phone, Stored};

const MOVES: u32 = 500;

/// The best score of each table, and the length of each saved game by when it began.
#[derive(Default)]
struct Records {
    best: BTreeMap<String, u64>,
    saves: BTreeMap<(String, u64), u32>,
}

impl Records {
    fn read(stored: &Stored) -> Self {
        let mut records = Self::default();
        for (key, text) in stored.iter().filter(|(key, _)| !key.ends_with("backup")) {
            if key == "profile" {
                let json: Value = serde_json::from_str(text).unwrap();
                for table in json["tables"].as_array().unwrap() {
                    let best = table["scores"][0]["score"].as_u64().unwrap_or(0);
                    records.best.insert(table["id"].to_string(), best);
                }
            } else if key.starts_with("game") {
                let json: Value = serde_json::from_str(text).unwrap();
                let game = danzhu_engine::game::Game::load(text).unwrap();
                let started = json["session"]["started"].as_u64().unwrap();
                records.saves.insert((game.table().id.clone(), started), game.time_ms());
            }
        }
        records
    }

    /// No score has gone down, no save has gone back, and a save has gone only if a game has ended.
    fn check_against(&self, before: &Self, has_a_game_ended: bool) {
        for (id, best) in &before.best {
            assert!(self.best[id] >= *best, "{id} has lost its best score");
        }
        for (game, time_ms) in &before.saves {
            match self.saves.get(game) {
                Some(now) => assert!(now >= time_ms, "{game:?} has gone back"),
                None => assert!(has_a_game_ended, "{game:?} has gone"),
            }
        }
    }
}

fn balls_launched(phone: &Phone) -> usize {
    phone.memory().cues.iter().filter(|cue| cue.name == "launch_mp3").count()
}

/// Presses a button, perhaps twice. Neither tap may launch a ball.
fn press(phone: &mut Phone, random: &mut Rand32) {
    let buttons = phone.buttons();
    let Some((label, point)) = buttons.get(random.rand_range(0..4) as usize % buttons.len().max(1))
    else {
        return;
    };
    // A corner button has no menu behind it.
    let is_double = random.rand_range(0..2) == 0 && label != "Pause";
    let launched = balls_launched(phone);
    let was_moving = phone.app.game().is_some_and(|game| game.phase() != Phase::Waiting);
    phone.tap(*point);
    let is_waiting = phone.app.game().is_some_and(|game| game.phase() == Phase::Waiting);
    if is_double && is_waiting && !was_moving && phone.buttons().len() == 2 {
        phone.wait(100).tap(*point);
        assert_eq!(balls_launched(phone), launched, "a double tap on {label}");
    }
}

fn make_a_move(phone: &mut Phone, random: &mut Rand32) {
    match random.rand_range(0..20) {
        0..7 => press(phone, random),
        7..11 => _ = phone.touch(Touch::Down, 1, LEFT).wait(800).touch(Touch::Up, 1, LEFT),
        11..15 => _ = phone.wait(random.rand_range(0..5000)),
        15 => phone.app.back(),
        16 => {
            let hours = u64::from(random.rand_range(0..9000));
            phone.memory().elapsed_ms =
                hours * 3_600_000 + u64::from(random.rand_u32() % 1_000_000);
        }
        17 => phone.memory().is_stalled = random.rand_range(0..3) == 0,
        _ => _ = phone.open(["lantern-night", "pegs-classic"][random.rand_range(0..2) as usize]),
    }
}

#[test]
fn no_move_loses_a_record_wastes_a_ball_or_leaves_a_false_score_or_a_dead_end() {
    let mut random = Rand32::new(1);
    let host = MemoryHost::default();
    let mut tabs = [(); 2].map(|()| {
        host.0.borrow_mut().elapsed_ms += 1;
        Phone::on(host.clone())
    });
    let mut front = 0;
    let mut records = Records::default();
    let mut most_saves = 0;
    for _ in 0..MOVES {
        if random.rand_range(0..8) == 0 {
            tabs[front].app.blur();
            front = 1 - front;
            // Each tab's requests would have been its own.
            tabs[1 - front].memory().is_stalled = false;
            tabs[1 - front].wait(0);
            tabs[front].app.set_layout(Default::default(), false);
        }
        let phone = &mut tabs[front];
        phone.memory().history.clear();
        let before = phone.memory().stored.clone();
        make_a_move(phone, &mut random);

        let after = phone.memory().stored.clone();
        if after != before {
            let is_last = |key: &&String| key.starts_with("replay.last");
            let has_a_game_ended =
                after.keys().filter(is_last).any(|key| before.get(key) != after.get(key));
            let now = Records::read(&after);
            now.check_against(&records, has_a_game_ended);
            most_saves = most_saves.max(now.saves.len());
            records = now;
        }
        if phone.buttons().iter().any(|(label, _)| label == "Resume") {
            assert!(phone.shows(&with_commas(phone.game().score())));
        }
        let is_ending = phone.app.game().is_some_and(|game| game.phase() == Phase::GameOver);
        assert!(is_ending || !phone.buttons().is_empty());
    }
    assert!(records.best.len() >= 2 && most_saves >= 2);
}

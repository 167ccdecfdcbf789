//! The daily challenge: its boards, its medals, the streak and sharing.

use std::collections::BTreeSet;
use std::sync::Arc;

use danzhu_engine::bots::{Bot, Skill};
use danzhu_engine::daily::{DailyPlan, seed_of};
use danzhu_engine::game::{Game, Phase};
use danzhu_engine::lab::SvgPainter;
use danzhu_engine::stored::{Daily, Profile};
use danzhu_engine::table::Table;
use danzhu_engine::view::with_commas;
use rayon::prelude::*;

use crate::common::phone::{MemoryHost, Phone};
use crate::common::{self, median, new_game};

/// 25 December 2026.
const TODAY: u32 = 20_812;
const DAY_MS: u64 = 24 * 3600 * 1000;

fn plan() -> DailyPlan {
    DailyPlan::parse(&std::fs::read_to_string("resource/daily-plan.json").unwrap()).unwrap()
}

fn board(plan: &DailyPlan, day: u32) -> Arc<Table> {
    plan.table(day, &common::shipped(&plan.of_day(day).0.table)).unwrap().into()
}

fn attempt(table: &Arc<Table>, day: u32, skill: Skill, hands: u32) -> Game {
    let mut game = new_game(table, seed_of(day));
    let mut bot = Bot::new(skill, Arc::default(), hands);
    while game.phase() != Phase::GameOver {
        assert!(game.time_ms() < 900_000, "day {day} never ends");
        bot.play(&mut game, |_, _| {});
    }
    game
}

#[test]
fn a_year_of_dailies_is_sound_and_balanced_so_that_each_can_be_cleared_and_give_gold() {
    let plan = plan();
    let is_out_of_reach = |&day: &u32| {
        let (table, gold) = (board(&plan, day), plan.of_day(day).1.medals[2]);
        let (mut is_cleared, mut has_gold) = (false, false);
        !(0..80).any(|hands| {
            let skill = if hands % 2 == 0 { Skill::Average } else { Skill::Skilled };
            let game = attempt(&table, day, skill, hands);
            is_cleared |= game.snapshot().won;
            has_gold |= game.score() >= gold;
            is_cleared && has_gold
        })
    };
    let missed: Vec<u32> = (TODAY..TODAY + 366).into_par_iter().filter(is_out_of_reach).collect();
    assert_eq!(missed.iter().map(|&day| (day, &plan.of_day(day).1.name)).collect::<Vec<_>>(), []);
}

#[test]
#[ignore = "prints what the bots score with each twist, for setting its medals"]
fn print_daily_scores() {
    let plan = plan();
    let twists: BTreeSet<_> = (TODAY..TODAY + 366).map(|day| &plan.of_day(day).1.name).collect();
    for twist in twists {
        let days = (TODAY..TODAY + 366).filter(|&day| plan.of_day(day).1.name == *twist);
        let scores = |day: u32| -> Vec<u32> {
            let table = board(&plan, day);
            let skills = [Skill::Average, Skill::Skilled].into_iter().cycle();
            skills
                .zip(0..10)
                .map(|(skill, hands)| attempt(&table, day, skill, hands).score() as u32)
                .collect()
        };
        let days: Vec<u32> = days.take(12).collect();
        let all: Vec<Vec<u32>> = days.par_iter().copied().map(scores).collect();
        let least_best = all.iter().map(|day| day.iter().max()).min().flatten();
        let mash = |&day: &u32| attempt(&board(&plan, day), day, Skill::Masher, 0).score() as u32;
        println!(
            "{twist}: median {}, and the least of the days' best {least_best:?}. Masher {}",
            median(all.concat()),
            median(days.par_iter().map(mash).collect())
        );
    }
}

#[test]
fn gold_is_sound_and_balanced_so_that_a_masher_seldom_gets_it() {
    let plan = plan();
    let has_gold = |&day: &u32| {
        attempt(&board(&plan, day), day, Skill::Masher, 0).score() >= plan.of_day(day).1.medals[2]
    };
    let golds = (TODAY..TODAY + 366).into_par_iter().filter(has_gold);
    let golds: Vec<_> = golds.map(|day| &plan.of_day(day).1.name).collect();
    assert!(golds.len() < 366 / 8, "{golds:?}");
}

#[test]
fn no_two_days_of_a_year_are_the_same_game() {
    let plan = plan();
    let game_of = |day| {
        let table = board(&plan, day);
        (table.play_digest.0, if table.picks().is_empty() { 0 } else { seed_of(day) })
    };
    assert_eq!((TODAY..TODAY + 366).map(game_of).collect::<BTreeSet<_>>().len(), 366);
    assert_eq!(game_of(TODAY), game_of(TODAY));
}

#[test]
fn a_streak_counts_days_played_on_the_day_and_waits_for_today() {
    let mut profile = Profile::default();
    for (day, late) in [
        (1, false),
        (2, false),
        (3, false),
        (4, true),
        (5, false),
        (6, false),
        (5, true),
        (400, false),
    ] {
        profile.add_daily(&Daily { day, score: 10, late, ..Daily::default() });
    }
    assert_eq!([6, 7, 8].map(|today| profile.streak(today)), [2, 2, 0]);
    assert_eq!(profile.longest_streak(), 3);
}

#[test]
fn a_result_is_shared_as_lines_of_text_or_as_a_picture_with_the_streak() {
    let mut phone = Phone::at_home(MemoryHost::default());
    phone.play_daily().play_out();
    phone.memory().elapsed_ms += DAY_MS;
    let mut phone = phone.reborn();
    let score = with_commas(phone.play_daily().play_out().game().score());
    let (text, has_picture) = phone.press("Share text").memory().result.take().unwrap();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(
        (lines[0], lines[3], has_picture),
        ("Danzhu 弹珠 · Daily challenge 2026-12-26", "🔥 Days in a row: 2", false)
    );
    assert!(lines[1].ends_with(&plan().of_day(TODAY + 1).1.name) && lines[2].ends_with(&score));

    assert!(phone.press("Share picture").memory().result.take().unwrap().1);
    let painter = SvgPainter::default();
    phone.app.paint_card(phone.app.result_card().unwrap(), false, &painter);
    assert!(painter.into_body().contains(&format!(">{score}<")));
}

#[test]
fn a_missed_day_can_be_played_from_the_calendar_but_makes_no_streak() {
    let mut phone = Phone::at_home(MemoryHost::default());
    phone.wait(20).press("Daily").press("2026-12-24").wait(20).press("Play").wait(0);
    assert_eq!(phone.game().seed(), seed_of(TODAY - 1));
    assert_eq!(phone.play_out().press("Play again").game().seed(), seed_of(TODAY - 1));
    assert!(phone.press("Pause").wait(300).press("Menu").shows("A new board every day"));
    assert!(phone.buttons().iter().all(|(label, _)| !label.contains("2026-12-26")));
}

#[test]
fn a_plan_that_does_not_load_is_named_and_can_be_tried_again() {
    let host = MemoryHost::with(|memory| memory.broken.push("daily-plan_json".to_owned()));
    let mut phone = Phone::at_home(host);
    assert!(phone.play_daily().shows("daily-plan_json"));
    phone.memory().broken.clear();
    assert_eq!(phone.press("Retry").wait(0).game().seed(), seed_of(TODAY));
}

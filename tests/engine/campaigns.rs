//! Every shipped level of Pegs and Bricks, played by the bots.

use crate::common::{self, median, new_game, play_out};

use danzhu_engine::app::{Catalogue, GameListing};
use danzhu_engine::bots::Skill;
use danzhu_engine::event::{Drop, EventKind};
use danzhu_engine::game::Game;
use danzhu_engine::lab::check;
use danzhu_engine::parts::{Kind, Part};
use rayon::prelude::*;

fn campaign(name: &str) -> GameListing {
    let catalogue = Catalogue::parse(include_str!("../../resource/games.json")).unwrap();
    catalogue.games.into_iter().find(|game| game.name == name).unwrap()
}

fn games(id: &str, skill: Skill, count: u32) -> Vec<Game> {
    let table = common::shipped(id);
    (0..count)
        .into_par_iter()
        .map(|seed| play_out(new_game(&table, seed), skill, |_, _| {}))
        .collect()
}

fn win_rate(games: &[Game]) -> f64 {
    games.iter().filter(|game| game.stars() > 0).count() as f64 / games.len() as f64
}

fn assert_each_chapter_is_harder(win_rates: &[f64]) {
    let chapters: Vec<f64> = win_rates.chunks(10).map(|it| it.iter().sum::<f64>() / 10.0).collect();
    assert!(chapters[0] > 0.75 && chapters.is_sorted_by(|a, b| a > b), "{chapters:.2?}");
}

#[test]
fn each_campaign_has_four_chapters_of_ten_with_a_setting_and_a_boss_each() {
    for game in ["Pegs", "Bricks"].map(campaign) {
        assert_eq!((game.levels.len(), game.chapter_length()), (40, Some(10)));
        let is_boss = |part: &Part| matches!(&part.kind, Kind::Character(it) if it.boss);
        let mut settings = Vec::new();
        for chapter in game.levels.chunks(10) {
            let last = common::shipped(&chapter[9]);
            assert!(last.parts.iter().any(is_boss), "{}", last.id);
            assert!(!settings.contains(&last.theme.background), "{}", last.id);
            settings.push(last.theme.background);
        }
        for id in &game.levels[..15] {
            assert_eq!((common::first_edition(id).edition, common::shipped(id).edition), (1, 2));
        }
    }
}

#[test]
fn every_level_is_sound_and_balanced_enough_to_be_won() {
    for id in ["Pegs", "Bricks"].map(campaign).iter().flat_map(GameListing::ids) {
        let table = common::shipped(id);
        let report = check(&table, common::tuning(&table), 2, &|| {});
        assert_eq!((&table.id, &report.faults), (id, &Vec::new()));
    }
}

#[test]
fn pegs_is_sound_and_balanced_so_that_aim_matters_from_level_six() {
    let mut rates = Vec::new();
    for (number, id) in (1..).zip(campaign("Pegs").levels) {
        let table = common::shipped(&id);
        assert!(table.has_helpers(), "{id}");
        let played = games(&id, Skill::Average, 24);
        let average = win_rate(&played);
        rates.push(average);
        if number >= 6 {
            let masher = win_rate(&games(&id, Skill::Masher, 100));
            assert!(
                masher <= 0.25 && average >= 2.0 * masher && average > 0.0,
                "{id}: {masher} {average}"
            );
        }
    }
    assert_each_chapter_is_harder(&rates);
}

#[test]
fn shots_earn_most_of_a_winning_score_at_pegs() {
    for id in campaign("Pegs").levels.iter().step_by(7) {
        let mut bonus = 0;
        let game = play_out(new_game(&common::shipped(id), 1), Skill::Skilled, |_, event| {
            if let EventKind::Bonus { points, times } = event.kind {
                bonus += u64::from(points * times);
            }
        });
        assert!(3 * bonus < game.score(), "{id}: {bonus} of {}", game.score());
    }
}

#[test]
fn bricks_is_sound_and_balanced_so_that_a_level_is_quick_and_aim_makes_it_quicker() {
    let seconds = |games: &[Game]| {
        median(games.iter().filter(|game| game.stars() > 0).map(Game::time_ms).collect()) / 1000.0
    };
    let (mut rates, mut returning, mut aiming) = (Vec::new(), 0.0, 0.0);
    for id in campaign("Bricks").levels {
        let played = games(&id, Skill::Average, 40);
        assert!((30.0..=75.0).contains(&seconds(&played)), "{id}: {} s", seconds(&played));
        assert_eq!(win_rate(&games(&id, Skill::Idle, 2)), 0.0, "{id} wins itself");
        rates.push(win_rate(&played));
        returning += seconds(&played);
        aiming += seconds(&games(&id, Skill::Skilled, 12));
    }
    assert!(returning / aiming >= 4.0 / 3.0, "{returning} s against {aiming} s");
    assert_each_chapter_is_harder(&rates);
}

#[test]
fn the_first_level_of_bricks_has_a_multiball_within_fifteen_seconds() {
    for seed in 0..20 {
        let mut first_ms = u32::MAX;
        play_out(new_game(&common::shipped("bricks-01"), seed), Skill::Average, |_, event| {
            assert_ne!(event.kind, EventKind::Lightning);
            if event.kind == (EventKind::Pickup { drop: Drop::Multiball }) {
                first_ms = first_ms.min(event.time_ms);
            }
        });
        assert!(first_ms <= 15_000, "seed {seed}: {first_ms} ms");
    }
}

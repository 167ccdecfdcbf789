//! Every shipped level of Pegs and Bricks, played by the bots.

use crate::common;
use std::sync::Arc;

use danzhu_engine::app::Catalogue;
use danzhu_engine::bots::{Bot, Skill};
use danzhu_engine::game::{Game, Phase};
use danzhu_engine::lab::check;
use rayon::prelude::*;

fn catalogue() -> Catalogue {
    Catalogue::parse(include_str!("../../resource/games.json")).unwrap()
}

fn average_win_rate(id: &str, games: u32) -> f64 {
    let table = common::shipped(id);
    let wins = |&seed: &u32| {
        let mut game = Game::new(table.clone(), common::tuning(&table), seed);
        let mut bot = Bot::new(Skill::Average, Arc::default(), seed);
        while game.phase() != Phase::GameOver {
            bot.play(&mut game, |_, _| {});
        }
        game.stars() > 0
    };
    (0..games).into_par_iter().filter(wins).count() as f64 / f64::from(games)
}

#[test]
fn a_bot_wins_every_level_and_no_ball_escapes_or_plays_for_ever() {
    for shelf in &catalogue().games[2..] {
        assert!(shelf.levels.len() >= 15);
        for id in shelf.ids() {
            let table = common::shipped(id);
            let report = check(&table, common::tuning(&table), 5, &|| {});
            assert_eq!((&table.id, report.escapes), (id, 0));
            assert!(report.bots.iter().all(|bot| bot.unfinished_games == 0), "{id}");
            assert!(
                report.bot(Skill::Skilled).win_rate > 0.0 || !shelf.levels.contains(id),
                "{id}"
            );
        }
    }
}

#[test]
fn each_third_of_a_campaign_is_harder_than_the_one_before() {
    for shelf in &catalogue().games[2..] {
        let rates: Vec<f64> = shelf.levels.iter().map(|id| average_win_rate(id, 24)).collect();
        let thirds: Vec<f64> =
            rates.chunks(5).map(|rates| rates.iter().sum::<f64>() / 5.0).collect();
        assert!(
            thirds[0] > 0.8 && thirds.windows(2).all(|pair| pair[1] < pair[0] - 0.1),
            "{}: {rates:.2?}",
            shelf.name
        );
    }
}

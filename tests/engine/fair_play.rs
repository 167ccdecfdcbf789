//! Continues, and what a verifier refuses.

use danzhu_engine::bots::Skill;
use danzhu_engine::game::{Game, Input, Phase};
use danzhu_engine::stored::{RunProgress, Terms};
use danzhu_engine::table::Unlock;

use crate::common::{new_game, play_out, shipped, temple_fair, tuning};

fn verdict(game: &Game, continues: u32) -> Result<u64, String> {
    let table = game.table().clone();
    let terms = Terms { tuning: tuning(&table), table, seed: Some(game.seed()), continues };
    let verified = terms.verify(game.replay(), &|| true);
    verified.map(|replay| replay.claim.score).map_err(|error| error.to_string())
}

fn lost_game(id: &str) -> Game {
    let games =
        (0..20).map(|seed| play_out(new_game(&shipped(id), seed), Skill::Masher, |_, _| {}));
    games.into_iter().find(|game| game.stars() == 0).unwrap()
}

#[test]
fn a_continue_is_one_more_ball_that_saves_and_replays_keep() {
    for id in ["tide-palace", "pegs-20", "bricks-30"] {
        let mut game = lost_game(id);
        let score = game.score();
        game.tick(200.0);
        game.press_now(Input::Continue);
        assert_eq!((game.phase(), game.lives(), game.score()), (Phase::Waiting, 1, score), "{id}");
        let game = play_out(Game::load(&game.save()).unwrap(), Skill::Average, |_, _| {});
        assert!(game.score() > score && !game.can_take_reward(), "{id}");
        assert_eq!(verdict(&game, 1), Ok(game.score()));
        assert!(verdict(&game, 0).unwrap_err().contains("continues"));
    }
}

#[test]
fn a_continue_does_nothing_in_mid_game_or_where_no_ball_drained_last() {
    for mut game in
        [new_game(&shipped("pegs-01"), 1), lost_game("volley"), lost_game("temple-fair")]
    {
        let before = game.snapshot();
        game.press_now(Input::Continue);
        assert_eq!(game.snapshot(), before);
        assert_eq!(verdict(&game, 0), Ok(game.score()));
    }
}

#[test]
fn a_slower_game_is_refused_and_so_is_one_that_takes_too_long() {
    let mut game = new_game(&shipped("pegs-01"), 1);
    game.tick(250.0);
    game.tick(250.0);
    let terms =
        Terms { table: game.table().clone(), tuning: game.tuning(), seed: None, continues: 0 };
    assert!(terms.verify(game.replay(), &|| false).unwrap_err().to_string().contains("more work"));
    game.set_slower(true);
    assert!(verdict(&game, 0).unwrap_err().contains("slower"));
}

#[test]
fn a_run_may_close_only_the_picks_that_some_progress_would() {
    let table = temple_fair();
    let rules = table.run_rules().unwrap();
    for nights in 0..120 {
        let bosses =
            rules.bosses.iter().take(nights as usize % 7).map(|it| it.id.clone()).collect();
        let mut game = new_game(&table, 1);
        RunProgress { nights, bosses, ..RunProgress::default() }.set_up(&mut game, 0);
        assert_eq!(verdict(&game, 0), Ok(0), "{nights} nights");
    }
    let nights = |index: &usize| match rules.picks[*index].unlock {
        Some(Unlock::Nights(nights)) => nights,
        _ => u32::MAX,
    };
    let always_open = rules.picks.iter().position(|pick| pick.unlock.is_none());
    for pick in [always_open, (0..rules.picks.len()).min_by_key(nights)] {
        let mut game = new_game(&table, 1);
        game.press_now(Input::Close(pick.unwrap() as i32));
        assert!(verdict(&game, 0).unwrap_err().contains("leaves out picks"));
    }
}

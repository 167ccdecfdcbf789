//! The six pinball tables, measured.

use std::sync::Arc;

use crate::common::{self, Player};
use danzhu_engine::bots::{Bot, Rehearsal, Skill, cradle};
use danzhu_engine::game::{Game, Goal, Light, Phase};
use danzhu_engine::lab::{Feed, ShotReport, check};
use danzhu_engine::parts::Kind;
use danzhu_engine::physics::BallState;
use danzhu_engine::table::{Shot, Table};

#[test]
fn every_pinball_table_is_sound_and_balanced() {
    for table in common::PINBALL.map(common::shipped) {
        let report = check(&table, common::tuning(&table), 60, &|| {});
        let [masher, average, skilled] =
            [Skill::Masher, Skill::Average, Skill::Skilled].map(|skill| report.bot(skill));
        assert!(report.faults.is_empty() && report.never_reached.is_empty(), "{report}");
        assert!((30.0..=60.0).contains(&average.ball_seconds.median), "{report}");
        assert!(skilled.score.median >= 5.0 * masher.score.median, "{report}");
        assert!((0.05..=0.3).contains(&skilled.wizard_rate), "{report}");
        assert!(skilled.goal_rates.len() == 3 && !skilled.goal_rates.contains(&0.0), "{report}");
        if table.id == "lantern-night" {
            assert!(masher.mission_rate >= 0.7 && masher.multiball_rate >= 0.4, "{report}");
        }
    }
}

#[test]
fn every_shot_has_25_ms_from_a_rolling_ball_and_every_flipper_has_a_shot_of_its_own() {
    for table in common::PINBALL.map(common::shipped) {
        let report = ShotReport::measure(&table, common::tuning(&table));
        let rolling = || report.shots.iter().filter(|window| window.feed == Feed::Rolling);
        let fair = || rolling().filter(|window| window.window_ms >= 25);
        for window in rolling() {
            assert!(fair().any(|other| other.part == window.part), "{}{report}", table.id);
            let has_own = fair().filter(|own| own.flipper == window.flipper).any(|own| {
                fair().all(|other| other.part != own.part || other.window_ms <= own.window_ms)
            });
            assert!(has_own, "{} {}{report}", table.id, window.flipper);
        }
        assert!(report.wasted_flips.unwrap() <= 1.0 / 3.0, "{}{report}", table.id);
    }
}

#[test]
fn each_table_has_a_character_and_all_but_the_old_machine_two_ramps_and_eight_shots() {
    for table in common::PINBALL.map(common::shipped) {
        let count =
            |is_it: fn(&Kind) -> bool| table.parts.iter().filter(|it| is_it(&it.kind)).count();
        assert_eq!(count(|kind| matches!(kind, Kind::Character(_))), 1, "{}", table.id);
        let is_ramp = |shot: &&Shot| {
            matches!(table.parts[shot.part.index].kind, Kind::Ramp(_) | Kind::Diverter(_))
        };
        let ramps = table.shots().iter().filter(is_ramp).count();
        assert!(table.id == "tin-robot" || ramps >= 2 && table.shots().len() >= 8, "{}", table.id);
    }
}

#[test]
fn every_plunge_from_a_tap_to_a_full_one_gets_into_play() {
    for table in common::PINBALL.map(common::shipped) {
        for hold in (0..=900).step_by(100) {
            let mut player = Player::on(table.clone());
            player.plunge(hold).wait(3000);
            assert!(
                player.game.phase() == Phase::Playing && player.score() > 0,
                "{} {hold}",
                table.id
            );
        }
    }
}

#[test]
fn on_every_table_a_lamp_and_a_line_always_say_what_to_shoot() {
    for table in common::PINBALL.map(common::shipped) {
        let mut game = Game::new(table.clone(), common::tuning(&table), 2);
        let mut bot = Bot::new(Skill::Average, Arc::default(), 2);
        while game.phase() != Phase::GameOver {
            let mut blinking = 0;
            game.light(&mut |_, light| blinking += u32::from(light == Light::Blinking));
            let is_choosing = matches!(game.goal(), Goal::Choice(_));
            assert!(
                is_choosing || blinking > 0 && matches!(game.goal(), Goal::Task { .. }),
                "{} at {}",
                table.id,
                game.time_ms()
            );
            bot.play(&mut game, |_, _| {});
        }
    }
}

/// The score of a player who makes sixty shots from a cradle and never misses. `choose` ranks shots.
fn flawless_score(
    table: &Arc<Table>,
    rehearsal: &Rehearsal,
    choose: &dyn Fn(&Player, &Shot) -> u32,
) -> u64 {
    let mut player = Player::on(table.clone());
    for turn in 0..60 {
        let options = ["left-flipper", "right-flipper"].into_iter().flat_map(|id| {
            let id = table.find(id).unwrap();
            let Kind::Flipper(flipper) = &table.parts[id].kind else { unreachable!() };
            let ready = Player { game: cradle(player.game.clone(), flipper), heard: Vec::new() };
            table.shots().iter().filter_map(move |shot| {
                let window = rehearsal.best(id, shot.part.index)?;
                Some((choose(&ready, shot), window, flipper.side, ready.clone()))
            })
        });
        let (_, window, side, ready) =
            options.max_by_key(|(rank, window, ..)| (*rank, window.width_ms())).unwrap();
        player = ready;
        // Times that the rehearsal has tried, across the middle of the window: aimed at one
        // spot, a bank would never fall.
        let quarter = window.width_ms() / 16;
        let delay = window.first_ms + 4 * (quarter + 7 * turn % (2 * quarter).max(1));
        player.release(side).wait(delay).press(side).wait(200).release(side);
        player.wait_until(15_000, |player| {
            player.game.player_balls().last().is_none_or(|ball| {
                ball.state == BallState::Rolling && ball.velocity.y > 0.0 && ball.position.y > 700.0
            })
        });
    }
    player.score()
}

/// `--nocapture` prints the scores.
#[test]
fn every_shot_can_be_made_and_none_repeated_scores_half_as_well_as_following_the_lamps() {
    for table in common::PINBALL.map(common::shipped) {
        let rehearsal = Rehearsal::on(&table, common::tuning(&table));
        let by_lamp =
            |player: &Player, shot: &Shot| match player.lamp(&table.parts[shot.lamp.index].id) {
                Light::Blinking => 2,
                light => u32::from(light == Light::On),
            };
        let varied = flawless_score(&table, &rehearsal, &by_lamp);
        let on_main_level = table.shots().iter().map(|shot| shot.part.index);
        for only in on_main_level.filter(|&part| table.parts[part].level == 0) {
            let id = &table.parts[only].id;
            let score =
                flawless_score(&table, &rehearsal, &|_, shot| u32::from(shot.part.index == only));
            println!("{}: {id} alone {score}, the lamps {varied}", table.id);
            assert!(rehearsal.windows.iter().any(|window| window.target == only), "{id}");
            assert!(2 * score < varied, "{} {id}: {score} against {varied}", table.id);
        }
    }
}

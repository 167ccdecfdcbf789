//! Each lesson can be passed with a thumb's timing on every table, and is not passed by accident.

use crate::common;
use crate::common::phone::{LEFT, MemoryHost, Phone};
use danzhu_engine::app::Touch;
use danzhu_engine::event::Side;
use danzhu_engine::game::{Game, Input, Nudge};
use danzhu_engine::practice::{Drill, Lesson, Verdict};

const UP: Input = Input::Flipper(Side::Left, true);
const DOWN: Input = Input::Flipper(Side::Left, false);

fn passes((drill, game): &(Drill, Game), inputs: &[(u32, Input)]) -> bool {
    let (mut drill, mut game) = (drill.clone(), game.clone());
    for &(ms, input) in inputs {
        game.input(input, ms.into()).unwrap();
    }
    while drill.verdict.is_none() && game.time_ms() < 10_000 {
        game.tick(16.0);
        while let Some(event) = game.next_event() {
            drill.on_event(&event, &game);
        }
        drill.advance(16.0, &game);
    }
    drill.verdict == Some(Verdict::Passed)
}

/// What passes a lesson, if it is done at the right time.
fn inputs(lesson: Lesson, ms: u32) -> Vec<(u32, Input)> {
    match lesson {
        Lesson::Cradle | Lesson::LiveCatch => vec![(ms, UP)],
        Lesson::Aim => vec![(ms, UP), (ms + 200, DOWN)],
        Lesson::PostPass => vec![(0, UP), (5500, DOWN), (5500 + ms, UP)],
        Lesson::Nudge => vec![(ms, Input::Nudge(Nudge::Left))],
    }
}

#[test]
fn each_lesson_has_a_window_that_a_thumb_can_hit_and_is_not_passed_by_doing_nothing() {
    for table in common::PINBALL.map(common::shipped) {
        for lesson in Lesson::ALL {
            let start = Drill::set_up(lesson, &table, common::tuning(&table)).unwrap();
            let results: Vec<bool> =
                (0..1700).step_by(5).map(|ms| passes(&start, &inputs(lesson, ms))).collect();
            let widest = 5 * results.split(|passed| !passed).map(<[_]>::len).max().unwrap();
            println!("{} {lesson:?}: {widest} ms", table.id);
            assert!(widest >= 25 && results.contains(&false), "{} {lesson:?}", table.id);
            assert!(!passes(&start, &[]), "{} {lesson:?}", table.id);
        }
    }
}

#[test]
fn the_live_catch_is_passed_on_its_cue_and_not_by_a_flipper_that_is_merely_held() {
    let table = common::shipped("lantern-night");
    let start = Drill::set_up(Lesson::LiveCatch, &table, common::tuning(&table)).unwrap();
    let (cue_ms, _) = start.0.cue.unwrap();
    assert!([cue_ms - 10, cue_ms, cue_ms + 10].iter().all(|&ms| passes(&start, &[(ms, UP)])));
    assert!(!passes(&start, &[(0, UP)]));
}

#[test]
fn a_lesson_repeats_until_it_is_passed_and_that_is_remembered() {
    let open = |phone: &mut Phone| _ = phone.press("Pinball").wait(400).press("Practice").wait(400);
    let mut phone = Phone::at_home(MemoryHost::default());
    open(&mut phone);
    phone.press("The cradle").wait(400).press("Try it");
    assert!((0..50).any(|_| phone.wait(100).shows("Once more")));
    assert!(phone.touch(Touch::Down, 1, LEFT).wait(9000).shows("Well done"));
    assert!(phone.touch(Touch::Up, 1, LEFT).press("Next lesson").shows("Aiming"));
    let mut later = phone.reborn();
    open(&mut later);
    assert!(later.shows("★ The cradle") && !later.shows("★ Aiming"));
}

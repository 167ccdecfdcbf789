//! Big moments, the sound of a table, and the story that the results tell.

use std::collections::BTreeSet;

use danzhu_engine::app::SoundCues;
use danzhu_engine::physics::vec2;
use danzhu_engine::view::Moment;
use serde_json::Value;

use crate::common::LANTERN_NIGHT;
use crate::common::phone::{LEFT, MANIFEST, MemoryHost, Phone};

/// Lantern Night in play, with these tasks besides its own.
fn with_tasks(host: MemoryHost, tasks: &str) -> Phone {
    let table = LANTERN_NIGHT.replacen("\"tasks\": [", &format!("\"tasks\": [{tasks},"), 1);
    host.0.borrow_mut().files.insert("lantern-night_json".to_owned(), table);
    let mut phone = Phone::on(host);
    phone.plunge();
    phone
}

const MULTIBALL: &str = r#"{ "id": "go", "starts": "withGame", "shots": ["left-slingshot"], "then": [{ "start": "jackpots" }] }"#;

fn hit_slingshot(phone: &mut Phone) {
    phone.wait(300).app.game_mut().unwrap().place_ball(vec2(220.0, 850.0), vec2(-900.0, 200.0));
    phone.wait(300);
}

fn has_played(phone: &Phone, name: &str) -> bool {
    phone.memory().sounds.iter().any(|sound| sound == name)
}

#[test]
fn each_moment_has_a_light_a_motion_and_a_sound_file_of_its_own() {
    let manifest: Value = serde_json::from_str(MANIFEST).unwrap();
    let file_of = |moment| {
        let name = SoundCues::default().cue_moment(moment, 0).name;
        let entries = manifest["resources"].as_array().unwrap();
        let url = &entries.iter().find(|entry| entry["name"] == name).expect(name)["url"];
        std::fs::read(format!("resource/{}", url.as_str().unwrap())).unwrap()
    };
    let stagings = Moment::ALL.map(Moment::staging);
    let colours = BTreeSet::from(stagings.map(|it| it.colour.0));
    let motions =
        BTreeSet::from(stagings.map(|it| format!("{:?} {} {}", it.sweep, it.fireworks, it.shake)));
    let files = BTreeSet::from(Moment::ALL.map(file_of));
    assert_eq!([colours.len(), motions.len(), files.len()], [Moment::ALL.len(); 3]);
}

#[test]
fn a_mission_has_its_layer_of_music_its_last_seconds_and_its_failure() {
    let tasks = r#"{ "id": "go", "starts": "withGame", "shots": ["left-slingshot"], "then": [{ "start": "hurry" }] },
        { "id": "hurry", "name": "Hurry", "text": "Now", "shots": ["bridge"], "need": 99, "seconds": 9 }"#;
    let mut phone = with_tasks(MemoryHost::default(), tasks);
    hit_slingshot(&mut phone);
    assert_eq!(phone.memory().music.as_ref().unwrap().0, "lantern-night-chase_mp3");
    for _ in 0..95 {
        phone.wait(100).app.game_mut().unwrap().place_ball(vec2(300.0, 700.0), vec2(0.0, -50.0));
    }
    let wanted = ["mission_mp3", "last_seconds_mp3", "failure_mp3"];
    let mut heard = phone.memory().sounds.clone();
    heard.retain(|name| wanted.contains(&name.as_str()));
    assert!(heard.ends_with(&wanted.map(String::from)[1..]) && heard[0] == wanted[0], "{heard:?}");
}

#[test]
fn a_skin_that_lacks_a_moments_sound_plays_a_stand_in() {
    for (missing, heard) in [(vec![], "multiball_mp3"), (vec!["multiball_mp3"], "jackpot_mp3")] {
        let mut phone = with_tasks(MemoryHost::with(|memory| memory.missing = missing), MULTIBALL);
        hit_slingshot(&mut phone);
        assert!(has_played(&phone, heard), "{heard}");
    }
}

#[test]
fn each_pinball_table_has_its_own_flippers_to_the_ear() {
    for (table, sound) in [
        ("lantern-night", "flipper_mp3"),
        ("tide-palace", "tide-palace-flipper_mp3"),
        ("star-port", "star-port-flipper_mp3"),
    ] {
        let mut phone = Phone::at_home(MemoryHost::default());
        assert!(has_played(phone.open(table).wait(600).tap(LEFT), sound), "{sound}");
    }
}

#[test]
fn the_rolling_sound_follows_the_balls_speed_and_stops_in_a_pause() {
    let mut phone = Phone::new();
    phone.plunge().wait(300);
    let [slow, fast] = [200.0, 1200.0].map(|speed| {
        phone.app.game_mut().unwrap().place_ball(vec2(300.0, 760.0), vec2(speed, 0.0));
        phone.wait(10).memory().rolling.unwrap()
    });
    assert!(slow.name == "roll_mp3" && slow.volume < fast.volume / 2.0 && slow.rate < fast.rate);
    assert_eq!(phone.press("Pause").memory().rolling, None);
}

#[test]
fn a_ramp_and_its_wire_each_have_their_own_roll() {
    let mut phone = Phone::new();
    phone.plunge().wait(300);
    let table = phone.game().table().clone();
    let danzhu_engine::parts::Kind::Ramp(ramp) = &table.parts[table.find("pagoda").unwrap()].kind
    else {
        panic!("no ramp")
    };
    let (mouth, way) = ramp.track.stations[0];
    phone.app.game_mut().unwrap().place_ball(mouth - way * 30.0, way * 1900.0);
    let mut heard: Vec<_> =
        (0..200).filter_map(|_| Some(phone.wait(10).memory().rolling?.name)).collect();
    heard.dedup();
    assert!(heard.starts_with(&["roll_mp3", "roll_ramp_mp3", "roll_wire_mp3"]), "{heard:?}");
}

#[test]
fn the_results_tell_the_story_keep_it_with_the_score_and_name_a_goal() {
    let mut phone = with_tasks(MemoryHost::default(), MULTIBALL);
    hit_slingshot(&mut phone);
    let mut later = phone.press("Pause").reborn();
    assert!(later.press("Resume").wait(2000).play_out().shows("Multiballs 1"));
    assert!(later.shows("Next goal: complete a mission"));
    assert!(later.reborn().press("Scores").press("Lantern Night · Best").shows("Multiballs 1"));
    assert!(Phone::new().open("pegs-09").play_out().shows("Next goal"));
}

#[test]
fn a_first_visit_is_one_tap_from_a_ball_with_a_table_playing_behind_the_menu() {
    let mut phone = Phone::at_home(MemoryHost::default());
    phone.wait(1000).words();
    assert!(phone.app.game().is_none() && phone.wait(10).app.needs_paint());
    assert_eq!(phone.press("Play").game().player_balls().count(), 1);

    let mut calm = Phone::at_home(MemoryHost::with(|memory| memory.prefers_reduced_motion = true));
    calm.wait(1000).wait(10).words();
    assert!(!calm.wait(10).app.needs_paint());
}

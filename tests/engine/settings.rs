//! Settings, languages, and access for every player.

use crate::common;
use std::collections::BTreeSet;

use crate::common::phone::{MemoryHost, Phone};
use danzhu_engine::game::{Game, Phase};
use danzhu_engine::lab::{self, SvgPainter};
use danzhu_engine::physics::vec2;
use danzhu_engine::view::{Language, TextId, Viewpoint};
use serde_json::Value;

const LANGUAGES: [&str; 2] =
    [include_str!("../../resource/lang/en.json"), include_str!("../../resource/lang/zh-CN.json")];

fn in_settings() -> Phone {
    let mut phone = Phone::at_home(MemoryHost::default());
    phone.press("Settings");
    phone
}

fn picture(phone: &mut Phone) -> String {
    let painter = SvgPainter::default();
    phone.app.paint(&painter);
    painter.into_body()
}

#[test]
fn music_and_effects_have_their_own_volumes_and_vibration_its_own_switch() {
    let mut phone = in_settings();
    for step in 0..5 {
        phone.press(&format!("Music: {}%: Less", 100 - 10 * step));
    }
    let mut later = phone.reborn();
    later.open("lantern-night").plunge();
    assert_eq!(later.memory().music, Some(("lantern-night_mp3".to_owned(), 0.25)));
    assert!(later.memory().cues.iter().any(|cue| cue.volume > 0.69) && later.memory().buzzes == 1);

    for step in 0..10 {
        phone.press(&format!("Effects: {}%: Less", 100 - 10 * step));
    }
    let mut later = phone.press("Vibration").reborn();
    later.open("lantern-night").plunge().wait(3000);
    let memory = later.memory();
    assert!(memory.cues.is_empty() && memory.buzzes == 0 && memory.music.is_some());
}

#[test]
fn a_slower_game_runs_slower_and_is_marked_on_its_score() {
    let mut phone = in_settings();
    assert_eq!(phone.press("Slower").open("lantern-night").wait(1000).game().time_ms(), 700);
    assert!(
        phone.play_out().shows("slower  2026-12-25") && !Phone::new().play_out().shows("slower")
    );
}

#[test]
fn a_key_can_be_given_to_any_control_and_the_hints_name_it() {
    let mut phone = in_settings();
    phone.press("Keys").press("Launch").key("KeyM", true).press("Right").key("KeyZ", true);
    assert!(phone.press("Left").key("Escape", true).shows("←"));
    let mut later = phone.reborn();
    assert!(later.open("lantern-night").key("KeyM", true).shows("Hold M, then let go"));
    assert_eq!(later.key("KeyM", false).key("KeyZ", true).flippers(), [false, true]);
    assert!(later.phase() == Phase::Playing && phone.press("Reset").shows("Space"));
}

#[test]
fn a_left_hand_has_the_pause_and_the_settings_on_the_other_side() {
    let mut phone = in_settings();
    assert!(phone.find("Music").x > 320.0 && phone.press("Left-handed").find("Music").x < 320.0);
    assert!(phone.open("pegs-01").find("Pause").x > 320.0 && Phone::new().find("Pause").x < 320.0);
}

#[test]
fn reduced_motion_follows_the_system_unless_the_player_says_otherwise() {
    let has_sparks = |prefers_reduced_motion, presses| {
        let mut phone = Phone::at_home(MemoryHost::with(|memory| {
            memory.prefers_reduced_motion = prefers_reduced_motion
        }));
        phone.press("Settings");
        for _ in 0..presses {
            phone.press("Reduced motion");
        }
        let cache = common::cache::Cache::default();
        phone.open("lantern-night").plunge().wait(50).app.paint(&cache);
        cache.painted().contains(&"spark")
    };
    assert_eq!(
        [has_sparks(false, 0), has_sparks(true, 0), has_sparks(false, 1), has_sparks(true, 2)],
        [true, false, false, true]
    );
}

#[test]
fn high_contrast_takes_the_art_from_under_the_ball() {
    let stark = picture(in_settings().press("High contrast").open("lantern-night"));
    assert!(stark.len() * 2 < picture(&mut Phone::new()).len() && stark.contains("#ffe000"));
}

#[test]
fn no_peg_or_brick_differs_from_another_by_colour_alone() {
    let shapes = |part: &str| {
        let text = format!(
            r#"{{"format":1,"id":"t","name":"T","mode":"pegs","parts":[{{"type":"launcher","at":[9,9]}},{{"at":[99,99],{part}}}]}}"#
        );
        let svg = lab::draw(&Game::new(common::table(&text), Default::default(), 0));
        svg.lines()
            .filter_map(|line| line.strip_prefix("<path d=\"")?.split('"').next())
            .collect::<String>()
    };
    let powers = ["multiball", "bulletTime", "boost", "blast", "critical"]
        .map(|it| format!(r#""power":"{it}""#));
    let pegs = [r#""points":0"#, r#""target":true"#, r#""permanent":true"#]
        .map(String::from)
        .into_iter()
        .chain(powers);
    let bricks = [
        r#""hits":1"#,
        r#""hits":2"#,
        r#""hits":3"#,
        r#""unbreakable":true"#,
        r#""explosive":true"#,
    ];
    let parts = pegs
        .map(|it| format!(r#""type":"peg",{it}"#))
        .chain(bricks.map(|it| format!(r#""type":"brick","size":[40,30],{it}"#)));
    assert_eq!(parts.map(|part| shapes(&part)).collect::<BTreeSet<_>>().len(), 13);
}

#[test]
fn every_button_of_every_screen_can_be_reached_by_keyboard_and_by_gamepad() {
    let screens: [&dyn Fn(&mut Phone); 9] = [
        &|_| {},
        &|phone| _ = phone.press("Pinball"),
        &|phone| _ = phone.press("Pegs"),
        &|phone| _ = phone.press("Settings"),
        &|phone| _ = phone.press("Settings").press("Keys"),
        &|phone| _ = phone.open("star-port").press("Pause"),
        &|phone| _ = phone.open("pegs-classic").play_out(),
        &|phone| _ = phone.open("pegs-classic").play_out().press("Scores"),
        &|phone| _ = phone.open("pegs-classic").play_out().press("Watch"),
    ];
    for arrows in
        [["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"], ["Pad12", "Pad13", "Pad14", "Pad15"]]
    {
        for go_there in screens {
            let mut phone = Phone::at_home(MemoryHost::default());
            let mut reached = vec![0];
            go_there(&mut phone);
            let buttons = phone.buttons();
            for next in 0..buttons.len() {
                assert!(next < reached.len(), "only {reached:?} of {buttons:?}");
                for arrow in arrows {
                    phone.app.focus(reached[next]);
                    phone.key(arrow, true).buttons();
                    let focus = phone.memory().screen.focus.unwrap() as usize;
                    reached.extend((!reached.contains(&focus)).then_some(focus));
                }
            }
        }
    }
}

#[test]
fn on_a_wide_screen_right_goes_from_play_to_the_games() {
    let mut phone = Phone::at_home(MemoryHost::default());
    phone.resize(vec2(960.0, 540.0), Viewpoint::Flat).key("Pad13", true).key("Pad15", true);
    let buttons = phone.buttons();
    let (label, _) = &buttons[phone.memory().screen.focus.unwrap() as usize];
    assert!(label.starts_with("Volley"), "{label}");
}

#[test]
fn a_gamepad_plays_from_the_home_screen() {
    let mut phone = Phone::at_home(MemoryHost::default());
    assert!(
        phone.key("Pad0", true).key("Pad0", true).key("Pad0", false).shows("LB and RB to flip")
    );
    assert_eq!(
        phone.wait(500).key("Pad0", true).key("Pad0", false).key("Pad4", true).flippers(),
        [true, false]
    );
    assert!(
        phone.key("Pad9", true).wait(300).shows("Paused") && phone.key("Pad1", true).shows("3")
    );
}

#[test]
fn the_language_is_the_hosts_until_the_player_changes_it() {
    let speaking =
        |tag: &str| Phone::at_home(MemoryHost::with(|memory| memory.language = tag.to_owned()));
    assert!(["zh-CN", "zh_TW", "ZH"].iter().all(|tag| speaking(tag).shows("打砖块")));
    assert!(["en-GB", "fr", ""].iter().all(|tag| speaking(tag).shows("Bricks")));
    let mut phone = in_settings();
    assert!(
        phone.press("Language").shows("设置")
            && phone.reborn().open("pegs-01").shows("击中所有星星")
    );
}

#[test]
fn each_language_has_every_text_with_the_same_blanks() {
    let [english, chinese] = LANGUAGES.map(|text| serde_json::from_str::<Value>(text).unwrap());
    let blanks =
        |text: &Value| ["{0}", "{1}", "{2}"].map(|blank| text.as_str().unwrap().contains(blank));
    let schema = schemars::schema_for!(TextId).to_value();
    // A variant with a doc comment is listed by itself, and the others together.
    let names =
        |case: &Value| case["enum"].as_array().cloned().unwrap_or(vec![case["const"].clone()]);
    let keys: Vec<Value> = schema["oneOf"].as_array().unwrap().iter().flat_map(names).collect();
    assert_eq!(keys.len(), english["texts"].as_object().unwrap().len());
    for key in keys.iter().map(|key| key.as_str().unwrap()) {
        assert_eq!(blanks(&english["texts"][key]), blanks(&chinese["texts"][key]), "{key}");
    }
    let error = Language::parse(&LANGUAGES[0].replace("\"resume\"", "\"resmue\"")).unwrap_err();
    assert_eq!(error.to_string(), "texts.resmue: unknown name `resmue`: did you mean `resume`?");
}

#[test]
fn every_phrase_of_every_table_is_in_chinese_and_no_other_is() {
    fn gather(json: &Value, key: &str, phrases: &mut BTreeSet<String>) {
        match json {
            Value::Object(keys) => keys
                .iter()
                .filter(|it| {
                    !["theme", "art", "parts", "patterns", "body", "languages"]
                        .contains(&it.0.as_str())
                })
                .for_each(|(key, value)| gather(value, key, phrases)),
            Value::Array(items) => items.iter().for_each(|item| gather(item, key, phrases)),
            Value::String(text)
                if ["name", "blurb", "tip", "card", "text", "goals", "chapters"].contains(&key)
                    && !text.is_empty() =>
            {
                phrases.insert(text.clone());
            }
            // A shot is named after its part.
            Value::String(id) if key == "part" => {
                phrases.insert(id.replace('-', " ").to_uppercase());
            }
            _ => {}
        }
    }
    // These two are lettering on the playfield.
    let mut phrases = BTreeSet::from(["SAVE", "DOCK"].map(String::from));
    let folders = ["resource/tables", "resource/archive"].map(|it| std::fs::read_dir(it).unwrap());
    let tables = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    for path in tables
        .chain(["games", "rewards", "daily-plan"].map(|it| format!("resource/{it}.json").into()))
    {
        gather(
            &serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap(),
            "",
            &mut phrases,
        );
    }
    let chinese: Value = serde_json::from_str(LANGUAGES[1]).unwrap();
    let translated: BTreeSet<_> = chinese["phrases"].as_object().unwrap().keys().cloned().collect();
    assert_eq!(phrases.symmetric_difference(&translated).collect::<Vec<_>>(), [&""; 0]);
}

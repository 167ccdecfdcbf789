//! A menu that is longer than the screen.

use std::rc::Rc;

use danzhu_engine::app::{App, Catalogue, Library, OpenRequest, Touch};
use danzhu_engine::physics::vec2;
use danzhu_engine::table::Overrides;
use serde_json::Value;

use crate::common::phone::{MemoryHost, Phone};

/// The home screen, with nine games on it.
fn long_menu() -> Phone {
    let mut file: Value = serde_json::from_str(include_str!("../../resource/games.json")).unwrap();
    let games = file["games"].as_array_mut().unwrap();
    *games = games.iter().cycle().take(9).cloned().collect();
    games[8]["name"] = "Last".into();
    let library = Library::new(Catalogue::parse(&file.to_string()).unwrap(), Overrides::default());
    let host = MemoryHost::default();
    let app = App::new(Rc::new(host.clone()), library, OpenRequest::Return);
    let mut phone = Phone { app, host };
    phone.wait(0);
    phone
}

#[test]
fn a_drag_scrolls_the_menu_and_presses_nothing() {
    let mut phone = long_menu();
    let before = phone.find("Last").y;
    phone.touch(Touch::Down, 1, vec2(320.0, 700.0));
    for y in [650.0, 600.0, 550.0] {
        phone.touch(Touch::Move, 1, vec2(320.0, y));
    }
    phone.touch(Touch::Up, 1, vec2(320.0, 550.0)).wait(1000);
    assert!(phone.find("Last").y < before - 100.0);
}

#[test]
fn a_wheel_scrolls_to_the_end_and_no_further_and_leaves_a_short_menu_alone() {
    let mut phone = long_menu();
    assert!(phone.find("Last").y > 1136.0);
    assert!(phone.app.scroll(100_000.0));
    assert!((400.0..1136.0).contains(&phone.find("Last").y));
    assert!(!Phone::at_home(MemoryHost::default()).app.scroll(100.0));
}

//! My tables: what the player has made, imported or opened from a link.

use danzhu_engine::app::Capability;
use danzhu_engine::table::Mode;

use crate::common::phone::{MemoryHost, Phone};

fn kept(phone: &Phone) -> usize {
    phone.memory().stored.keys().filter(|key| key.starts_with("table.")).count()
}

#[test]
fn an_imported_table_is_kept_once_and_can_be_played_on_another_day() {
    let mut phone = Phone::at_home(MemoryHost::default());
    phone.import(Mode::Pinball.template()).import(&Mode::Pinball.template().replace("  ", " "));
    assert_eq!(kept(&phone), 1);
    assert!(phone.wait(700).press("Pause").wait(500).press("Menu").shows("From a link or a file"));

    let mut phone = phone.reborn();
    phone.wait(20).press("My tables").wait(500).press("Play: My Table");
    assert!(phone.app.snapshot().unwrap().table.starts_with("guest:"));
    assert_eq!(kept(&phone), 1);
}

#[test]
fn a_double_tap_deletes_nothing() {
    let mut phone = Phone::at_home(MemoryHost::default());
    let mut phone = phone.import(Mode::Pinball.template()).reborn();
    let delete = phone.wait(20).press("My tables").wait(500).find("Delete");
    phone.tap(delete).wait(500).tap(delete).wait(500);
    assert_eq!(kept(&phone), 1);
    phone.press("Delete").wait(500).press("Delete");
    assert_eq!(kept(&phone), 0);
}

#[test]
fn the_editors_drafts_are_listed_and_lead_back_to_it() {
    let mut phone = Phone::at_home(MemoryHost::with(|memory| {
        memory.capabilities.push(Capability::HasEditor);
        memory.stored.insert("draft.1-a".into(), format!("// Mine\n{}", Mode::Volley.template()));
        memory.stored.insert("draft.2-b".into(), "{ damaged".into());
    }));
    phone.press("My tables").wait(500).press("Open the editor");
    assert_eq!(phone.memory().edited, Some(None));
    phone.wait(500).press("Edit: My Volley");
    assert_eq!(phone.memory().edited, Some(Some("draft.1-a".into())));
    phone.wait(500).press("Play: My Volley");
    assert!(phone.game().volley().is_some());
    assert_eq!((kept(&phone), phone.memory().stored["draft.2-b"].as_str()), (0, "{ damaged"));
}

#[test]
fn with_no_room_the_table_still_plays_and_the_player_is_told() {
    let mut phone = Phone::at_home(MemoryHost::with(|memory| memory.quota = Some(100)));
    assert!(phone.import(Mode::Pinball.template()).shows("no room to keep"));
    assert_eq!(phone.game().table().id, "my-table");
}

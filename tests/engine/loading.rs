//! One bad file costs only what needs it.

use crate::common::phone::{MemoryHost, Phone};

fn without(name: &str) -> Phone {
    Phone::at_home(MemoryHost::with(|memory| memory.broken = vec![name.to_owned()]))
}

#[test]
fn a_table_that_will_not_load_says_so_on_its_card_and_can_be_retried() {
    let mut phone = without("lantern-night_json");
    assert!(phone.app.is_ready() && phone.press("Pinball").shows("Star Port"));
    assert!(phone.press("Not loaded").shows("Could not load lantern-night_json"));
    assert!(phone.press("Retry").shows("Could not load"));
    phone.memory().broken.clear();
    assert_eq!(phone.press("Retry").game().table().id, "lantern-night");
}

#[test]
fn a_table_that_is_on_its_way_says_so() {
    let mut phone = Phone::at_home(MemoryHost::default());
    phone.memory().is_stalled = true;
    assert!(phone.press("Pinball").shows("Loading"));
}

#[test]
fn a_language_that_will_not_load_is_named_and_the_old_one_stays() {
    let mut phone = without("lang-zh-CN_json");
    assert!(phone.press("Settings").press("Language").shows("lang-zh-CN") && phone.shows("Music"));
}

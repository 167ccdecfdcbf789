//! The sweep of flip timing in `danzhu check`.

use crate::common;
use danzhu_engine::lab::{Feed, ShotReport};
use danzhu_engine::table::Mode;
use serde_json::{Value, json};

/// The template's flippers under one target of this width, with a wall in the way or not.
fn measure(width: u32, is_walled_off: bool) -> ShotReport {
    let mut file: Value = serde_json::from_str(Mode::Run.template()).unwrap();
    let parts = file["parts"].as_array_mut().unwrap();
    parts.retain(|part| part["spare"].is_null());
    parts.push(
        json!({ "type": "standup", "id": "goal", "at": [300, 500], "angle": 90, "width": width }),
    );
    parts.push(
        json!({ "type": "lamp", "id": "lamp", "at": [300, 600], "radius": 9, "colour": "#ffffff" }),
    );
    if is_walled_off {
        parts.push(json!({ "type": "wall", "width": 6, "path": "M11 560 H589" }));
    }
    file["mode"] = "pinball".into();
    file["rules"] = json!({ "shots": [{ "part": "goal", "lamp": "lamp", "points": 1 }] });
    let table = common::table(&file.to_string());
    ShotReport::measure(&table, common::tuning(&table))
}

fn windows(report: &ShotReport, feed: Feed) -> Vec<u32> {
    report.shots.iter().filter(|it| it.feed == feed).map(|it| it.window_ms).collect()
}

#[test]
fn a_wider_target_has_a_longer_window_and_one_behind_a_wall_has_none() {
    let (narrow, wide, hidden) = (measure(40, false), measure(160, false), measure(160, true));
    for feed in [Feed::Rolling, Feed::Cradle] {
        let [narrow, wide] = [&narrow, &wide].map(|report| windows(report, feed));
        assert!(narrow[0] > 0 && wide[0] > 3 * narrow[0] / 2, "{narrow:?} {wide:?}");
        assert!(wide[0].abs_diff(wide[1]) <= 2, "the flippers are mirrored: {wide:?}");
        assert_eq!(windows(&hidden, feed), [0, 0]);
    }
    assert!(wide.wasted_flips < narrow.wasted_flips);
    assert_eq!(hidden.wasted_flips, Some(1.0));
}

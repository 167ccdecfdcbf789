//! What the table reader accepts, and what it says of the rest.

use crate::common;
use crate::common::{CONFIG, LANTERN_NIGHT};
use danzhu_engine::game::Input;
use danzhu_engine::graphics::Path;
use danzhu_engine::physics::vec2;
use danzhu_engine::table::{Mode, Overrides, Table, Tuning};

fn error_after(from: &str, to: &str) -> String {
    assert!(LANTERN_NIGHT.contains(from), "{from}");
    Table::parse(&LANTERN_NIGHT.replacen(from, to, 1)).unwrap_err().to_string()
}

#[test]
fn a_mistake_is_named_with_its_place() {
    for (from, to, words) in [
        ("\"format\": 1", "\"format\": 99", &["format", "newer"][..]),
        ("\"radius\": 30", "\"radius\": -30", &["left-bumper", "radius", "4 to 200"]),
        ("\"kick\": 330", "\"kik\": 330", &["left-slingshot", "`kik`", "kick"]),
        ("\"type\": \"spinner\"", "\"type\": \"spiner\"", &["`spiner`", "spinner"]),
        ("M277 264 V298", "M277 264 Vx", &["left-lane-guide", "path"]),
        ("\"#e9b44c\"", "\"gold\"", &["theme.trim", "gold"]),
        ("\"lamp\": \"save-lamp\"", "\"lamp\": \"safe-lamp\"", &["rules", "`safe-lamp`"]),
        ("\"id\": \"low-bumper\"", "\"id\": \"bridge\"", &["`bridge`", "twice"]),
        ("\"type\": \"plunger\"", "\"type\": \"captiveBall\"", &["one plunger"]),
        ("\"parts\": [", "\"parts\" [", &["line"]),
    ] {
        let error = error_after(from, to);
        assert!(words.iter().all(|word| error.contains(word)), "{error}");
    }
}

#[test]
fn a_file_past_a_limit_is_refused_by_name() {
    let many = |part: &str, count: usize| {
        error_after("\"parts\": [", &format!("\"parts\": [{}", format!("{part},").repeat(count)))
    };
    assert!(
        many(r#"{"type":"post","at":[9,9],"radius":1,"mirror":9}"#, 5000).contains("10000 parts")
    );
    assert!(many(r#"{"type":"captiveBall","at":[9,9]}"#, 256).contains("256 balls"));
    assert!(
        many(&format!(r#"{{"type":"wall","width":1,"path":"M0 0{}"}}"#, "h1v1".repeat(500)), 101)
            .contains("100000 collision pieces")
    );
    assert!(error_after("{", &format!("{{{}", " ".repeat(2 << 20))).contains("2 MB"));
}

#[test]
fn a_mirror_swaps_left_and_right() {
    let table = common::lantern_night();
    let [left, right] = ["left-flipper", "right-flipper"].map(|id| {
        table
            .fixtures
            .flippers
            .iter()
            .find(|flipper| Some(flipper.owner) == table.find(id))
            .unwrap()
            .shape
    });
    assert_eq!(
        (
            left.pivot.x + right.pivot.x,
            left.rest_angle + right.rest_angle,
            left.stroke + right.stroke
        ),
        (600.0, 180.0, 0.0)
    );
}

#[test]
fn a_grid_and_a_path_lay_parts_out_from_the_legend() {
    let level = |parts: &str| {
        Table::parse(&format!(
            r#"{{ "format": 1, "id": "t", "name": "T", "mode": "pegs", "legend": {{ "o": {{ "type": "peg" }} }},
            "parts": [{parts}, {{ "type": "launcher", "at": [320, 1050] }}] }}"#
        ))
    };
    let places = |parts| {
        level(parts)
            .unwrap()
            .fixtures
            .colliders
            .iter()
            .map(|peg| (peg.shape.bounds().0 + 13.0).round().into())
            .collect::<Vec<(f64, f64)>>()
    };
    assert_eq!(
        places(
            r#"{ "grid": { "at": [10, 20], "step": [30, 40], "stagger": 5, "rows": ["o.o", "o"] } }"#
        ),
        [(10.0, 20.0), (70.0, 20.0), (15.0, 60.0)]
    );
    assert_eq!(
        places(
            r#"{ "along": { "path": "M0 100 A100 100 0 0 1 200 100", "count": 5, "pattern": "o." } }"#
        ),
        [(0.0, 100.0), (100.0, 0.0), (200.0, 100.0)]
    );
    let error =
        level(r#"{ "grid": { "at": [0, 0], "step": [9, 9], "rows": ["ox"] } }"#).unwrap_err();
    assert_eq!(error.to_string(), "parts[0]: the legend has no part for `x`");
}

#[test]
fn every_kind_of_svg_command_becomes_pieces_that_follow_it() {
    for (data, on_it) in [
        ("m10 10 h100 v50 l-20 0 z", vec2(50.0, 35.0)),
        ("M0 0 A100 100 0 0 1 200 0", vec2(100.0, -100.0)),
        ("M0 0 a100 50 0 1 0 200 0", vec2(100.0, 50.0)),
        ("M0 0 Q50 100 100 0 T200 0", vec2(150.0, -50.0)),
        ("M0 0 C0 80 100 80 100 0 S200 -80 200 0", vec2(150.0, -60.0)),
    ] {
        let pieces = Path::parse(data).unwrap().pieces(0.0, usize::MAX);
        assert!(pieces.iter().any(|piece| piece.proximity(on_it).distance < 0.05), "{data}");
    }
}

#[test]
fn the_config_overrides_the_defaults_the_table_overrides_it_and_the_caller_wins() {
    let layers = [
        r#"{"gravity":1,"damping":0.1,"chargeMs":1}"#,
        r#"{"damping":0.2,"chargeMs":2}"#,
        r#"{"chargeMs":3}"#,
    ];
    let tuning =
        Tuning::layered(&layers.map(|text| Overrides::parse(text).unwrap()).each_ref()).unwrap();
    assert_eq!(tuning, Tuning { gravity: 1.0, damping: 0.2, charge_ms: 3.0, ..Tuning::default() });
}

#[test]
fn the_shipped_config_is_the_defaults_and_governs_the_pinball_tables() {
    assert_eq!(Tuning::default().to_config(), CONFIG);
    let config = Overrides::parse(r#"{"flipperSensitivity":2,"maxBallSpeed":999}"#).unwrap();
    for table in common::PINBALL.map(common::shipped) {
        let tuning = Tuning::layered(&[&config, &table.tuning]).unwrap();
        assert_eq!((tuning.flipper_sensitivity, tuning.max_ball_speed), (2.0, 999.0));
    }
}

#[test]
fn every_launch_on_the_starter_table_scores() {
    let table = common::table(Mode::Pinball.template());
    for hold_ms in (300..1200).step_by(100) {
        let mut game = common::new_game(&table, hold_ms);
        game.press_now(Input::Pull);
        game.input(Input::Release, hold_ms.into()).unwrap();
        (0..24).for_each(|_| game.tick(250.0));
        assert!(game.score() >= 300, "{hold_ms} ms");
    }
}

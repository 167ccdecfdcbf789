//! Files as people save them, the limits, the schema, and what fuzzing has found.

use crate::common;
use crate::common::{CONFIG, LANTERN_NIGHT};
use danzhu_engine::app::Catalogue;
use danzhu_engine::game::Game;
use danzhu_engine::json::{self, Limit, Value};
use danzhu_engine::table::{self, Mode, Overrides, Table, Tuning};
use danzhu_engine::view::Language;
use oorandom::Rand32;

const SCHEMA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/table.schema.json");

fn read(bytes: &[u8]) -> Result<Value, String> {
    let json = json::decode(bytes, Limit::FILE).and_then(|text| json::parse(&text, Limit::FILE));
    json.map_err(|error| error.to_string())
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn level(parts: &str, more: &str) -> String {
    format!(
        r#"{{"format":1,"id":"t","name":"T","mode":"pegs",{more}"parts":[{parts},{{"type":"launcher","at":[9,9]}}]}}"#
    )
}

#[test]
fn every_way_of_saving_a_file_gives_the_same_file() {
    for clean in [LANTERN_NIGHT, CONFIG, include_str!("../../resource/lang/zh-CN.json")] {
        let marked = format!("\u{feff}{clean}");
        let commented =
            format!("/* a // b */ // 注释 \"\n{}// end", clean.replace(",\n", ", // why\r\n"));
        for bytes in [
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(clean, u16::to_le_bytes),
            utf16(clean, u16::to_be_bytes),
            clean.replace('\n', "\r\n").into(),
            commented.into(),
            clean.replace("\n}", ",\n}").replace("\n  ]", ",\n  ]").into(),
            clean.replace(": 1,", ": 1.0,").replace(": 900,", ": 9e2,").into(),
        ] {
            assert_eq!(read(&bytes).unwrap(), read(clean.as_bytes()).unwrap());
        }
    }
}

#[test]
fn the_order_of_keys_changes_neither_a_table_nor_its_digest() {
    let mut sorted = serde_json::from_str::<Value>(LANTERN_NIGHT).unwrap();
    sorted.sort_all_objects();
    let sorted = sorted.to_string();
    let [a, b] = [LANTERN_NIGHT, &sorted].map(|text| {
        let mut player = common::Player::on(common::table(text));
        (player.plunge(400).wait(9000).game.snapshot(), player.game.table().file_digest)
    });
    assert!(a == b && sorted.starts_with("{\"art\""));
}

#[test]
fn bytes_that_are_not_text_get_one_plain_message() {
    // 弹珠 in GBK.
    let error = read(b"\"\xb5\xaf\xd6\xe9\"").unwrap_err();
    assert_eq!(error, "the file is not valid text: save it as UTF-8");
    for word in ["Café", "żółć", "сад", "ποτό", "2×", "ação"] {
        assert_eq!(read(format!("\"{word}\"").as_bytes()), Ok(Value::String(word.to_owned())));
    }
}

#[test]
fn broken_json_is_named_by_line_and_column() {
    let cases = [
        ("{\n  \"a\": 1\n  \"b\": 2 }", "line 2, column 9: not valid JSON: expected comma"),
        ("{\"名\"：1}", "line 1, column 5: not valid JSON: unexpected token, found `：` (U+FF1A)"),
        ("{\"a\":1,\"a\":2}", "line 1, column 8: the key `a` is given twice"),
        ("[1,,]", "line 1, column 4: not valid JSON: unexpected comma"),
        ("", "line 1, column 1: not valid JSON: the file is empty"),
    ];
    assert_eq!(
        cases.map(|(text, _)| read(text.as_bytes())),
        cases.map(|(_, error)| Err(error.to_owned()))
    );
}

#[test]
fn a_misspelt_key_or_name_suggests_the_right_one_and_points_at_its_place() {
    for (from, to, advice, pointer) in [
        ("\"parts\"", "\"prats\"", "did you mean `parts`?", ""),
        ("\"mirror\"", "\"mirorr\"", "did you mean `mirror`?", "/parts/5"),
        ("\"type\"", "\"tpye\"", "did you mean `type`?", "/parts/0"),
        ("\"dropTargets\"", "\"droptargets\"", "did you mean `dropTargets`?", "/parts/11/type"),
        ("\"colour\"", "\"color\"", "did you mean `colour`?", "/parts/11"),
        ("\"card\"", "\"crad\"", "did you mean `card`?", "/rules"),
        (
            "\"lamp\": \"save-lamp\"",
            "\"lamp\": \"safe-lamp\"",
            "did you mean `save-lamp`?",
            "/rules/ballSave",
        ),
        (
            "\"radius\": 30",
            "\"radius\": 3",
            "parts[15] (left-bumper): radius: expected a number from 4 to 200, found 3",
            "/parts/15/radius",
        ),
    ] {
        let fault = Table::parse(&LANTERN_NIGHT.replacen(from, to, 1)).unwrap_err();
        assert!(fault.to_string().ends_with(advice) && fault.pointer() == pointer, "{fault:?}");
    }
    assert!(Overrides::parse(r#"{"gravty":1}"#).unwrap_err().to_string().ends_with("`gravity`?"));
    assert!(Catalogue::parse(r#"{"titel":""}"#).unwrap_err().to_string().ends_with("`title`?"));
    assert!(Language::parse(r#"{"text":{}}"#).unwrap_err().to_string().ends_with("`texts`?"));
    Table::parse(&LANTERN_NIGHT.replacen('{', r#"{"$schema":"x","#, 1)).unwrap();
}

#[test]
fn numbers_read_as_the_standard_library_reads_them_and_are_written_back_the_same() {
    let mut random = Rand32::new(1);
    for _ in 0..20_000 {
        let digits = (u64::from(random.rand_u32()) << 32 | u64::from(random.rand_u32()))
            % 10_u64.pow(random.rand_range(1..16));
        let text =
            format!("{}{digits}e-{}", ["", "-"][digits as usize % 2], random.rand_range(0..23));
        let number = read(text.as_bytes()).unwrap().as_f64().unwrap();
        assert_eq!(number, text.parse::<f64>().unwrap(), "{text}");
        assert_eq!(read(Value::from(number).to_string().as_bytes()).unwrap(), number, "{text}");
    }
    assert_eq!(read(b"[0.30000000000000004, 1e-400, -0]").unwrap().to_string(), "[0.3,0,0]");
    assert!(read(b"1e999").unwrap().as_f64().unwrap().is_finite());
}

#[test]
fn what_is_read_and_written_again_is_the_same_to_serde_json() {
    let odd = r#"{"a\u0000\"\\":["\ud83d\ude00\n\ufffd/",true,null,{},[]]}"#;
    for text in [odd, LANTERN_NIGHT] {
        let again = read(text.as_bytes()).unwrap().to_string();
        let plain = |text: &str| {
            serde_json::from_str::<serde_json::Value>(text)
                .unwrap()
                .to_string()
                .replace(".0,", ",")
                .replace(".0]", "]")
        };
        assert_eq!((plain(&again), read(again.as_bytes())), (plain(text), read(text.as_bytes())));
    }
}

fn bytes_used(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).bytes_max
}

#[test]
fn what_is_past_a_limit_is_refused_by_name_before_it_is_expanded() {
    let legend = r#""legend":{"o":{"type":"peg"}},"#;
    let arc = r#"{"along":{"path":"M0 0h99","count":9999,"pattern":"o"}}"#;
    let curls = format!(
        r#"{{"type":"wall","width":1,"path":"M0 0{}"}}"#,
        "c999 999-999 999 0 0".repeat(50_000)
    );
    let label = format!(
        r##""legend":{{"o":{{"type":"lamp","radius":9,"colour":"#ffffff","label":"{}"}}}},"##,
        "x".repeat(500_000)
    );
    let art = r#""art":[{"repeat":{"count":999},"group":[{"circle":1,"repeat":{"count":999}}]}],"#;
    for (text, limit) in [
        (level(&[arc; 500].join(","), legend), "10000 parts"),
        (level(&curls, ""), "100000 collision pieces"),
        (level(arc, &label), "1000 bytes"),
        (level(arc, &[legend, art].concat()), "50000 shapes"),
        ("[".repeat(1 << 20), "64 levels of nesting"),
    ] {
        let bytes = bytes_used(|| {
            assert!(Table::parse(&text).unwrap_err().to_string().contains(limit), "{limit}")
        });
        assert!(bytes < 64 << 20, "{limit}: {bytes}");
    }
    assert!(read(format!("{}{}", "[".repeat(64), "]".repeat(64)).as_bytes()).is_ok());
}

#[test]
fn memory_grows_in_line_with_the_file_even_for_long_walls_and_wide_orbits() {
    let wall = r#"{"type":"wall","width":200,"path":"M0 0L4096 4096"}"#;
    let orbit = r#"{"type":"peg","at":[9,2048],"motion":{"orbit":[2048,2048],"seconds":9}}"#;
    for part in [wall, orbit] {
        let text = level(&[part; 9000].join(","), r#""size":[4096,4096],"#);
        let bytes = bytes_used(|| drop(Game::new(common::table(&text), Tuning::default(), 0)));
        assert!(bytes < 50 * text.len() as u64, "{bytes} for {}", text.len());
    }
}

#[test]
fn the_templates_are_plain_json_and_small() {
    for mode in [Mode::Pinball, Mode::Pegs, Mode::Bricks, Mode::Run] {
        serde_json::from_str::<serde_json::Value>(mode.template()).unwrap();
        assert!(
            Table::parse(mode.template()).unwrap().mode == mode
                && mode.template().lines().count() < 40
        );
    }
}

#[test]
fn the_published_schema_is_that_of_the_types() {
    let published = read(&std::fs::read(SCHEMA).unwrap()).unwrap();
    assert!(
        published == json::tidy_numbers(table::schema()),
        "run `cargo test publish_the_schema -- --ignored`"
    );
}

#[test]
#[ignore = "rewrites the schema, after a change to the types"]
fn publish_the_schema() {
    std::fs::write(SCHEMA, format!("{:#}\n", json::tidy_numbers(table::schema()))).unwrap();
}

//! A studio's brand: its logo, its mascot, light themes, parts' own images, and what it hides.

use std::cell::RefCell;

use danzhu_engine::app::{Catalogue, OpenRequest};
use danzhu_engine::event::Side;
use danzhu_engine::game::{Game, Input};
use danzhu_engine::graphics::{Colour, Paint, Path};
use danzhu_engine::lab::faint_texts;
use danzhu_engine::parts::Kind;
use danzhu_engine::physics::{Vec2, vec2};
use danzhu_engine::table::{Mode, Table, Tuning};
use danzhu_engine::view::solid::{Atlas, RenderList, build_frame};
use danzhu_engine::view::{
    Bounds, Brush, CacheMode, Drawing, Layout, Painter, Placement, SpriteKey, Style, TableFrame,
    TableView, Text,
};
use serde_json::{Value, json};

use crate::common::phone::{MemoryHost, Phone};
use crate::common::{PINBALL, shipped, shipped_text, table};

/// Has every image, and notes each that is painted, and the colours of each text.
#[derive(Default)]
struct Gallery {
    images: RefCell<Vec<(String, Placement)>>,
    inks: RefCell<Vec<(String, Colour)>>,
    fills: RefCell<Vec<Paint>>,
}

impl Painter for Gallery {
    fn fill(&self, _: &Placement, _: &Path, paint: &Paint) {
        self.fills.borrow_mut().push(paint.clone());
    }

    fn stroke(&self, _: &Placement, _: &Path, _: &Paint, _: f64) {}

    fn text(&self, _: &Placement, text: &Text) {
        let colours = match &text.paint {
            Paint::Solid(colour) => vec![*colour],
            Paint::Gradient(gradient) => gradient.stops.iter().map(|stop| stop.1).collect(),
        };
        self.inks.borrow_mut().extend(colours.into_iter().map(|it| (text.words.to_owned(), it)));
    }

    fn image_size(&self, _: &str) -> Option<Vec2> {
        Some(vec2(64.0, 64.0))
    }

    fn image(&self, place: &Placement, name: &str, _: Bounds) {
        self.images.borrow_mut().push((name.to_owned(), *place));
    }

    fn sprite(&self, place: &Placement, _: SpriteKey, _: CacheMode, drawing: Drawing) {
        drawing(Brush::new(self, *place));
    }
}

impl Gallery {
    fn of_screen(phone: &mut Phone) -> Self {
        let gallery = Self::default();
        phone.app.paint(&gallery);
        gallery
    }

    fn of_game(game: &Game, style: &Style, is_solid: bool) -> Self {
        let gallery = Self::default();
        let frame =
            TableFrame { game, view: &TableView::of(game), layout: &Layout::default(), style };
        if is_solid {
            let mut atlas = Atlas::default();
            loop {
                build_frame(&mut RenderList::default(), &mut atlas, &gallery, frame);
                if !atlas.restart_if_full() {
                    break;
                }
            }
        } else {
            frame.paint_flat(Brush::new(&gallery, Placement::default()));
        }
        gallery
    }

    fn names(&self) -> Vec<String> {
        self.images.borrow().iter().map(|(name, _)| name.clone()).collect()
    }
}

fn branded(keys: Value) -> MemoryHost {
    MemoryHost::with(|memory| memory.games = keys.as_object().unwrap().clone())
}

fn starter(change: impl FnOnce(&mut Value)) -> String {
    let mut json: Value = serde_json::from_str(Mode::Pinball.template()).unwrap();
    change(&mut json);
    json.to_string()
}

fn game_of(text: &str) -> Game {
    Game::new(table(text), Tuning::default(), 0)
}

fn one_table(mut keys: Value, text: String) -> MemoryHost {
    keys["games"] = json!([{ "name": "Tea", "cover": "tea", "tables": ["tea"] }]);
    let host = branded(keys);
    host.0.borrow_mut().files.insert("tea_json".into(), text);
    host
}

#[test]
fn every_part_that_is_on_a_shipped_table_shows_its_own_image_in_both_views_and_plays_the_same() {
    let mut kinds = Vec::new();
    for id in PINBALL.into_iter().chain(["pegs-01", "bricks-01", "temple-fair", "volley"]) {
        let mut json: Value = serde_json::from_str(&shipped_text(id)).unwrap();
        for (index, entry) in json["parts"].as_array_mut().unwrap().iter_mut().enumerate() {
            entry["image"] = format!("image-{index}").into();
        }
        let game = game_of(&json.to_string());
        assert_eq!(game.table().play_digest, shipped(id).play_digest);
        let [flat, solid] =
            [false, true].map(|it| Gallery::of_game(&game, &Style::PLAIN, it).names());
        for (part, entry) in game.parts().iter().zip(&game.table().entries) {
            let name = format!("image-{entry}");
            let is_printed = match &part.kind {
                Kind::Wall(wall) => wall.fill.is_some(),
                kind => matches!(kind, Kind::Deck(_)),
            };
            if !part.is_spare() || matches!(part.kind, Kind::Numbered(_)) && part.is_on_table() {
                assert!(flat.contains(&name), "{id}: {}", part.id);
                assert!(is_printed || solid.contains(&name), "{id}: {} in 3D", part.id);
                kinds.push(std::mem::discriminant(&part.kind));
            }
        }
        let plain = Style { high_contrast: true, ..Style::PLAIN };
        assert_eq!(Gallery::of_game(&game, &plain, false).names(), [""; 0]);
    }
    assert!(std::collections::HashSet::<_>::from_iter(kinds).len() >= 30);
}

#[test]
fn a_flippers_image_turns_with_it() {
    let mut game = game_of(&starter(|json| json["parts"][10]["image"] = json!("bat_png")));
    let slope = |game: &Game| {
        Gallery::of_game(game, &Style::PLAIN, false).images.borrow()[0].1.transform.x_axis.y
    };
    assert!(slope(&game) > 0.4);
    game.press_now(Input::Flipper(Side::Left, true));
    game.tick(200.0);
    assert!(slope(&game) < -0.3);
}

#[test]
fn frames_play_in_turn_on_parts_and_art_unless_motion_is_reduced() {
    let mut game = game_of(&starter(|json| {
        json["parts"][6]["image"] = json!({ "frames": ["a", "b"], "fps": 5 });
        json["art"] = json!([{ "image": { "frames": ["x", "y", "z"], "fps": 10 } }]);
    }));
    let shown = |game: &Game, style: &Style| {
        let [flat, solid] = [false, true].map(|it| Gallery::of_game(game, style, it).names());
        assert_eq!(flat, solid);
        flat.concat()
    };
    assert_eq!(shown(&game, &Style::PLAIN), "xa");
    game.tick(210.0);
    assert_eq!(shown(&game, &Style::PLAIN), "zb");
    assert_eq!(shown(&game, &Style { reduced_motion: true, ..Style::PLAIN }), "xa");
}

#[test]
fn a_mistake_in_a_picture_or_in_hide_is_named() {
    let error = |image: Value| {
        Table::parse(&starter(|json| json["theme"]["images"] = json!({ "ball": image })))
            .unwrap_err()
    };
    assert!(error(json!({ "nmae": "a" })).to_string().contains("did you mean `name`"));
    assert!(error(json!({ "name": "a", "frames": ["b"] })).to_string().contains("or else 1 to 64"));
    assert!(error(json!({ "frames": ["a", "b"] })).to_string().contains("cannot have `frames`"));
    let games = include_str!("../../resource/games.json");
    let error =
        |keys: &str| Catalogue::parse(&games.replacen('{', keys, 1)).unwrap_err().to_string();
    assert!(error(r#"{ "hide": ["improt"],"#).contains("did you mean `import`"));
    assert!(
        error(r#"{ "mascot": { "idle": "a", "chere": "b" },"#).contains("did you mean `cheer`")
    );
}

#[test]
fn a_playfield_image_keeps_the_art_around_it() {
    let game = game_of(&starter(|json| {
        json["theme"]["images"] = json!({ "playfield": "cloth_jpg" });
        json["art"] = json!([{ "at": [-100, 500], "circle": 50, "fill": "#123456" }]);
    }));
    let gallery = Gallery::of_game(&game, &Style::PLAIN, false);
    assert_eq!(gallery.names(), ["cloth_jpg"]);
    assert!(gallery.fills.borrow().contains(&Colour::hex(0x123456).into()));
}

#[test]
fn the_logo_takes_the_titles_place_and_a_screen_reader_still_has_the_title() {
    let mut phone = Phone::at_home(branded(json!({ "title": "Tea", "logo": "logo_png" })));
    assert_eq!(Gallery::of_screen(&mut phone).names(), ["logo_png"]);
    assert!(!phone.shows("Tea") && phone.memory().screen.lines.contains(&"Tea".to_owned()));
}

#[test]
fn the_mascot_is_sad_at_a_drain_and_then_gets_over_it() {
    let mascot = json!({ "mascot": { "idle": "idle", "hit": "hit", "sad": "sad" } });
    let mut phone = Phone::at_home(one_table(mascot, starter(|json| json["rules"] = json!({}))));
    let mood = |phone: &mut Phone| Gallery::of_screen(phone).names().concat();
    assert_eq!(mood(phone.wait(700)), "idle");
    phone.plunge().app.game_mut().unwrap().place_ball(vec2(300.0, 420.0), vec2(0.0, 300.0));
    assert_eq!(mood(phone.wait(100)), "hit");
    assert_eq!(mood(phone.lose_ball()), "sad");
    assert_eq!(mood(phone.wait(3000)), "idle");
}

#[test]
fn every_word_can_be_read_on_a_light_theme() {
    let theme = json!({
        "background": "#fff8ec", "trim": "#f2c14e", "plastic": "#9fd8b0", "highlight": "#6ff2cf", "text": "#3a2a1c"
    });
    let text = starter(|json| json["theme"] = theme.clone());
    let colours = &table(&text).theme;
    assert!(faint_texts(colours).is_empty());
    let mut phone = Phone::at_home(one_table(json!({ "theme": theme }), text.clone()));
    let check = |phone: &mut Phone| {
        let inks = Gallery::of_screen(phone.wait(700)).inks.take();
        assert!(inks.len() > 5);
        // That one is a lamp, which is dim until it is lit.
        for (words, ink) in inks.iter().filter(|(words, _)| words != "SAVE") {
            assert!(ink.contrast(colours.background) >= 4.0, "{words}: {ink}");
        }
    };
    check(&mut phone);
    check(phone.play_out());
    check(phone.press("Menu"));
    check(phone.press("Settings"));
}

#[test]
fn faint_text_is_found_and_no_shipped_theme_has_any() {
    let text = starter(|json| json["theme"] = json!({ "background": "#ffffff" }));
    let [first, ..] = &faint_texts(&table(&text).theme)[..] else { panic!("it is white on white") };
    assert_eq!((first.ink, first.paper, first.contrast), ("text", "background", 1.0));
    assert!((Colour::BLACK.contrast(Colour::WHITE) - 21.0).abs() < 1e-9);
    for id in PINBALL {
        assert!(faint_texts(&shipped(id).theme).is_empty(), "{id}");
    }
}

#[test]
fn a_game_with_one_table_opens_on_it_and_still_has_a_home() {
    let mut phone = Phone::at_home(one_table(json!({}), starter(|_| {})));
    assert_eq!(phone.app.snapshot().unwrap().table, "tea");
    phone.wait(700).press("Pause").wait(500).press("Menu");
    assert!(phone.app.game().is_none());
}

#[test]
fn hide_takes_entries_out_of_every_menu_and_with_no_import_no_link_opens_a_table() {
    let hide = json!({ "hide": ["import", "daily", "scores", "practice", "watch", "share"] });
    let mut phone = Phone::launch(branded(hide), OpenRequest::File(starter(|_| {}).into()));
    assert!(phone.app.game().is_none());
    let mut labels = phone.buttons();
    labels.extend(phone.press("Settings").buttons());
    labels.extend(phone.press("Back").wait(500).press("Pinball").buttons());
    labels.extend(phone.open("lantern-night").wait(700).play_out().buttons());
    let has = |words: &str| labels.iter().any(|(label, _)| label.contains(words));
    assert!(["Export", "1 player", "Play again", "Progress"].into_iter().all(has), "{labels:?}");
    for words in ["Import", "Daily", "Scores", "Practice", "Watch", "Challenge"] {
        assert!(!has(words), "{words}");
    }
}

//! On a phone on its side, every word can be read and every button can be hit.

use std::cell::RefCell;

use danzhu_engine::graphics::{Paint, Path};
use danzhu_engine::physics::vec2;
use danzhu_engine::view::{
    Brush, CacheMode, Drawing, Painter, Placement, SpriteKey, Text, Viewpoint,
};

use crate::common::phone::{MemoryHost, Phone};

/// Lettering in these is part of a table's art.
const ART: [&str; 5] = ["table", "cover", "lamp", "bucket", "thumbnail"];

/// Lists each text with its size on the stage.
#[derive(Default)]
struct Ruler(RefCell<Vec<(String, f64)>>);

impl Painter for Ruler {
    fn fill(&self, _: &Placement, _: &Path, _: &Paint) {}

    fn stroke(&self, _: &Placement, _: &Path, _: &Paint, _: f64) {}

    fn text(&self, place: &Placement, text: &Text) {
        let size = f64::from(text.size) * place.transform.matrix2.y_axis.length();
        self.0.borrow_mut().push((text.words.to_owned(), size));
    }

    fn sprite(&self, place: &Placement, key: SpriteKey, _: CacheMode, drawing: Drawing) {
        if !ART.iter().any(|name| key.0.starts_with(name)) {
            drawing(Brush::new(self, *place));
        }
    }
}

/// Whatever is too small, in points.
fn too_small(phone: &mut Phone) -> Vec<String> {
    // The first painting of a game also makes its sprites.
    phone.wait(1200).words();
    let ruler = Ruler::default();
    phone.app.paint(&ruler);
    let layout = *phone.app.layout();
    let texts = ruler.0.take().into_iter().map(|(words, size)| (words, size, 12.0));
    let buttons = phone.memory().screen.buttons.clone().into_iter();
    let buttons = buttons.map(|it| (it.label, (it.size * layout.size).min_element(), 40.0));
    texts
        .chain(buttons)
        .filter(|(words, size, least)| {
            !words.is_empty() && size * layout.points_per_pixel < least - 0.01
        })
        .map(|(words, size, _)| format!("{words}: {:.1}", size * layout.points_per_pixel))
        .collect()
}

#[test]
fn no_text_is_under_12_points_and_no_button_under_40() {
    let routes: [(&str, &[&str]); 12] = [
        ("", &[]),
        ("", &["Pinball"]),
        ("", &["Pegs"]),
        ("", &["Settings"]),
        ("", &["Settings", "Keys"]),
        ("lantern-night", &[]),
        ("star-port", &["Pause"]),
        ("pegs-01", &[]),
        ("bricks-01", &[]),
        ("tide-palace", &["the end"]),
        ("pegs-classic", &["the end", "Scores"]),
        ("pegs-classic", &["the end", "Watch"]),
    ];
    let mut faults = Vec::new();
    for (table, buttons) in routes {
        let mut phone = Phone::at_home(MemoryHost::default());
        if !table.is_empty() {
            phone.open(table);
        }
        for &button in buttons {
            if button == "the end" {
                phone.play_out()
            } else {
                phone.press(button)
            };
        }
        for screen in [vec2(800.0, 450.0), vec2(844.0, 390.0)] {
            for viewpoint in [Viewpoint::Tilted, Viewpoint::Flat] {
                faults.extend(too_small(phone.resize(screen, viewpoint)));
            }
        }
    }
    faults.sort();
    faults.dedup();
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_wide_screen_has_the_goals_and_the_best_scores_beside_the_table() {
    let mut phone = Phone::new();
    assert!(!phone.shows("Goals"));
    phone.resize(vec2(1440.0, 900.0), Viewpoint::Tilted);
    assert!(phone.shows("Goals") && phone.shows("to flip") && phone.plunge().shows("Scores"));
    let layout = phone.app.layout();
    assert_eq!(layout.display().overlap(layout.table_room()), None);
    assert!(layout.table_room().size().y > 0.99 * layout.size.y);
}

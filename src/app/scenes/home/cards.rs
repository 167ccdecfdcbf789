//! The home screen's card for each game: its picture, its name and the player's progress.

use crate::app::catalogue::GameListing;
use crate::app::services::Services;
use crate::app::ui::pictures::paint_table_picture;
use crate::graphics::Path;
use crate::physics::vec2;
use crate::view::{Bounds, Brush, Layout, Text, TextId, gold_gradient, paint_panel, wrap};

/// On an upright screen they are in rows of this many, with this pitch.
const COLUMNS: usize = 3;
const PITCH: (f64, f64) = (208.0, 262.0);
/// The height that a card's words take.
const WORDS: f64 = 104.0;

/// The cards that would not fill the last row lead the others instead, in a row this high.
pub fn headline_height(count: usize) -> f64 {
    if count > COLUMNS && !count.is_multiple_of(COLUMNS) { 150.0 } else { 0.0 }
}

/// On an upright screen they go from `top` down. On a wide one they are stacked beside the table.
pub fn bounds(index: usize, count: usize, top: f64, layout: &Layout) -> Bounds {
    if layout.is_wide() {
        let panel = layout.side_panel(1.0);
        let pitch = panel.size().y / count.clamp(3, 5) as f64;
        let centre = vec2(panel.centre().x, panel.min.y + pitch * (index as f64 + 0.5));
        return Bounds::around(centre, vec2(panel.size().x, pitch - 12.0));
    }
    let pitch = vec2(PITCH.0, PITCH.1);
    let leaders = count % COLUMNS;
    let headline = vec2(COLUMNS as f64 * pitch.x / leaders.max(1) as f64, headline_height(count));
    let (index, count, top) = match index {
        _ if headline.y == 0.0 => (index, count, top),
        _ if index < leaders => {
            let place = vec2(index as f64 - leaders as f64 / 2.0, 0.0) + 0.5;
            return Bounds::around(layout.centred(top) + headline * place, headline - 12.0);
        }
        _ => (index - leaders, count - leaders, top + headline.y),
    };
    let row = index / COLUMNS;
    let in_row = (count - row * COLUMNS).min(COLUMNS);
    let place = vec2((index % COLUMNS) as f64 - in_row as f64 / 2.0, row as f64) + 0.5;
    Bounds::around(layout.centred(top) + pitch * place, pitch - 12.0)
}

/// A game's stars, or if it has no levels its best score. `None` until it has either.
fn progress(game: &GameListing, services: &Services) -> Option<String> {
    let (language, profile) = (services.language(), services.profile());
    if game.levels.is_empty() {
        let best = game.ids().map(|id| profile.best(id)).max().filter(|&best| best > 0)?;
        return Some(language.count(TextId::BestScore, best));
    }
    let stars: u32 = game.levels.iter().map(|id| profile.stars(id)).sum();
    let possible = 3 * game.levels.len();
    (stars > 0)
        .then(|| language.fill(TextId::LevelStars, &[&stars.to_string(), &possible.to_string()]))
}

/// For a screen reader.
pub fn label(game: &GameListing, services: &Services) -> String {
    let [name, blurb] = [&game.name, &game.blurb].map(|it| services.language().translate(it));
    format!("{name}. {blurb}. {}", progress(game, services).unwrap_or_default())
}

pub fn paint(brush: Brush, index: usize, game: &GameListing, card: Bounds, services: &Services) {
    let theme = services.theme(None);
    let language = services.language();
    let mut frame = card.grown(-14.0);
    let mut words = frame;
    if card.size().x > card.size().y {
        frame.max.x = frame.min.x + 0.28 * card.size().x;
        words.min.x = frame.max.x + 8.0;
    } else {
        frame.max.y -= WORDS;
        words.min.y = frame.max.y + 6.0;
    }
    paint_panel(brush, card, theme);
    paint_table_picture(brush, index, &game.cover, frame, services);
    brush.stroke(&Path::rect(frame.min, frame.max), theme.trim, 2.0);

    let squeeze = (card.size().y / 124.0).min(1.0);
    let write = |y, text: Text| {
        brush.at(words.centre() + vec2(0.0, y * squeeze)).text_within(words.size().x + 8.0, &text)
    };
    // Progress takes the place of the blurb.
    let progress = progress(game, services);
    let (note, colour) = match &progress {
        Some(progress) => (progress.as_str(), theme.ink(theme.highlight, 0.0)),
        None => (language.translate(&game.blurb), theme.text),
    };
    let note_size = if squeeze < 1.0 { 17 } else { 20 };
    let lines = wrap(note, |line| brush.measure(line, note_size) <= words.size().x);
    let top = -8.0 - 11.0 * lines.len().min(2) as f64;
    let size = if card.size().x > card.size().y { 30 } else { 34 };
    write(top, Text::new(language.translate(&game.name), size, gold_gradient(theme, size)));
    for (down, line) in [35.0, 58.0].into_iter().zip(lines) {
        write(top + down, Text::new(line, note_size, colour));
    }
}

//! An upper playfield on its posts, and the window over a lower one.

use super::{Look, SHADOW, SHADOW_OFFSET, rail};
use crate::graphics::{Colour, Paint};
use crate::parts::Deck;
use crate::table::Theme;
use crate::view::Brush;
use crate::view::levels::DECK_HEIGHT;
use crate::view::solid::{Material, StillModel, level};

/// In px.
const THICKNESS: f64 = 10.0;
const POST_SPACING: f64 = 110.0;

/// It goes under its level's art.
pub fn paint_deck(brush: Brush, deck: &Deck, theme: &Theme) {
    if deck.level > 0 {
        brush.at(SHADOW_OFFSET * 3.0).fill(&deck.path, SHADOW);
    }
    let is_plain = brush.style().high_contrast;
    let fill: Paint = if is_plain { theme.plastic.darker(0.7).into() } else { deck.fill.clone() };
    brush.fill(&deck.path, fill);
}

impl Look for Deck {
    fn floor(&self, brush: Brush, theme: &Theme) {
        if self.level < 0 {
            for width in [30.0, 20.0, 10.0] {
                brush.stroke(&self.path, Colour::BLACK.faded(0.22), width);
            }
        }
        rail(brush, &self.path, theme.trim, 3.0);
    }

    fn model(&self, model: &mut StillModel, theme: &Theme) {
        if self.level < 0 {
            let glass = Material::plastic(theme.highlight.faded(0.07)).glowing(0.3);
            return model.glass.plate(&self.outline, 40.0, glass);
        }
        let mesh = &mut model.solids;
        mesh.prism(&self.outline, [-THICKNESS, -0.5], 0.0, Material::plastic(theme.plastic));
        mesh.plate(&self.outline, 0.0, Material::printed(theme.plastic));
        mesh.tube(&level(&self.outline, -1.0), true, 1.6, Material::metal(theme.trim));
        let mut last_post = self.outline[0];
        for &point in &self.outline {
            if point.distance(last_post) > POST_SPACING {
                mesh.pillar(point, 3.0, -DECK_HEIGHT, -2.0, Material::STEEL);
                last_post = point;
            }
        }
    }
}

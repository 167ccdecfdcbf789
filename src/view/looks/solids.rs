//! Walls, posts and blocks: things that only stand there.

use super::{Look, SHADOW, rail, stud};
use crate::graphics::{Colour, Path};
use crate::parts::{Block, MaterialName, Post, Wall};
use crate::table::Theme;
use crate::view::Brush;

fn colour(material: MaterialName, theme: &Theme) -> Colour {
    match material {
        MaterialName::Rubber => theme.text,
        _ => theme.trim,
    }
}

impl Look for Wall {
    fn shadow(&self, brush: Brush) {
        // A wall with no thickness is unseen, so that a table can draw its own.
        let brush = brush.faded(self.width.min(1.0));
        brush.faded(0.4).stroke(&self.path, SHADOW, self.width + 9.0);
        brush.stroke(&self.path, SHADOW, self.width + 2.0);
    }

    fn body(&self, brush: Brush, theme: &Theme) {
        if let Some(fill) = &self.fill {
            brush.fill(&self.path, fill.clone());
        }
        rail(brush.faded(self.width), &self.path, colour(self.material, theme), self.width);
    }
}

impl Look for Post {
    fn shadow(&self, brush: Brush) {
        brush.at(self.at).disc(self.radius + 1.0, SHADOW);
    }

    fn body(&self, brush: Brush, theme: &Theme) {
        stud(brush.at(self.at), self.radius, colour(self.material, theme), theme);
    }
}

impl Look for Block {
    fn shadow(&self, brush: Brush) {
        brush.fill(&Path::polygon(&self.rect().corners()), SHADOW);
    }

    fn body(&self, brush: Brush, theme: &Theme) {
        let outline = Path::polygon(&self.rect().corners());
        brush.fill(&outline, theme.plastic);
        rail(brush, &outline, colour(self.material, theme), 2.0);
    }
}

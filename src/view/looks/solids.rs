//! Walls, posts and blocks: things that only stand there.

use super::steel_post;
use super::{Look, SHADOW, rail, stud};
use crate::graphics::{Colour, Path};
use crate::parts::{Block, MaterialName, Post, Wall};
use crate::table::Theme;
use crate::view::Brush;
use crate::view::solid::{Material, PLASTIC_HEIGHT, RAIL_HEIGHT, StillModel, level};

fn colour(material: MaterialName, theme: &Theme) -> Colour {
    match material {
        MaterialName::Rubber => theme.text,
        _ => theme.trim,
    }
}

fn finish(material: MaterialName, theme: &Theme) -> Material {
    let colour = colour(material, theme);
    match material {
        MaterialName::Metal | MaterialName::Elastic => Material::metal(colour),
        MaterialName::Plastic => Material::plastic(colour).glowing(0.2),
        MaterialName::Rubber => Material::plastic(colour),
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

    fn model(&self, model: &mut StillModel, theme: &Theme) {
        let mesh = &mut model.solids;
        let finish = finish(self.material, theme);
        for line in self.path.polylines() {
            if self.fill.is_some() {
                let side = Material::plastic(theme.plastic.darker(0.45));
                mesh.prism(&line.points, [0.0, PLASTIC_HEIGHT - 1.0], 0.0, side);
                mesh.plate(&line.points, PLASTIC_HEIGHT, Material::printed(theme.plastic));
                for height in [RAIL_HEIGHT / 2.0, PLASTIC_HEIGHT] {
                    mesh.tube(
                        &level(&line.points, height),
                        line.is_closed,
                        self.width / 2.0,
                        finish,
                    );
                }
            } else if self.width > 0.0 {
                mesh.rail(&line, self.width, RAIL_HEIGHT, finish);
            }
        }
    }
}

impl Look for Post {
    fn shadow(&self, brush: Brush) {
        brush.at(self.at).disc(self.radius + 1.0, SHADOW);
    }

    fn body(&self, brush: Brush, theme: &Theme) {
        stud(brush.at(self.at), self.radius, colour(self.material, theme), theme);
    }

    fn model(&self, model: &mut StillModel, theme: &Theme) {
        steel_post(&mut model.solids, self.at, 0.7 * self.radius, PLASTIC_HEIGHT + 2.0);
        model.solids.pillar(self.at, self.radius, 5.0, RAIL_HEIGHT, finish(self.material, theme));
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

    fn model(&self, model: &mut StillModel, theme: &Theme) {
        model.solids.block(self.rect(), [0.0, RAIL_HEIGHT], Material::printed(theme.plastic));
    }
}

//! All of a table that never moves: its meshes, and the art that is printed on them.

use super::cabinet;
use super::{Material, Mesh};
use crate::graphics::{Path, box_corners};
use crate::physics::vec2;
use crate::table::{Layer, Table};
use crate::view::art::paint_layer;
use crate::view::levels::{elevation, fixed_looks, paint_bodies, paint_floor};
use crate::view::looks::{Look, look};
use crate::view::{Bounds, Brush, Layout};

/// Art goes on this far past the near end of the table, in px, for tall screens.
const APRON: f64 = 200.0;
/// The `cover` art lies this high, in px.
const COVER_HEIGHT: f64 = 9.0;

/// A picture of the whole table from above, which is printed on one mesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Playfield,
    /// The tops of plastics and bumpers.
    Tops,
    Cover,
}

#[derive(Debug, Default)]
pub struct StillModel {
    /// Pools of light behind the cabinet, as decals.
    pub room: Mesh,
    pub playfield: Mesh,
    pub solids: Mesh,
    pub cover: Mesh,
    /// Clear plastic. A ball may be above it or below, so it is drawn in every frame.
    pub glass: Mesh,
}

impl StillModel {
    /// `images` is a brush that knows which have arrived.
    pub fn of(table: &Table, images: Brush) -> Self {
        let mut model = Self::default();
        let Bounds { min, max } = Sheet::bounds(table);
        let outline = box_corners(min, max);
        let print = Material::printed(table.theme.background);
        // A light theme's playfield is meant to be bright.
        model.playfield.plate(&outline, 0.0, print.glowing(table.theme.is_light().into()));
        model.cover.plate(&outline, COVER_HEIGHT, print);
        cabinet::build(&mut model, table);
        for level in -1..=1 {
            let firsts = [&model.solids, &model.glass].map(|mesh| mesh.vertices.len());
            for look in fixed_looks(images, table, level) {
                look.model(&mut model, &table.theme);
            }
            model.solids.elevate_from(firsts[0], elevation(level));
            model.glass.elevate_from(firsts[1], elevation(level));
        }
        // Tracks go from one level to another, so their heights are their own.
        for part in &table.parts {
            look(&part.kind).model_tracks(&mut model, &table.theme);
        }
        model
    }
}

impl Sheet {
    /// What every sheet covers.
    pub fn bounds(table: &Table) -> Bounds {
        let playfield = Layout::playfield(table);
        Bounds { max: playfield.max + vec2(0.0, APRON), ..playfield }
    }

    /// Paints it in the table's units.
    pub fn paint(self, brush: Brush, table: &Table) {
        let theme = &table.theme;
        match self {
            Self::Playfield => {
                let Bounds { min, max } = Self::bounds(table);
                brush.fill(&Path::rect(min, max), theme.background);
                paint_floor(brush, table, 0);
                paint_floor(brush, table, -1);
                // For whatever of it is on no plastic.
                paint_layer(brush, &table.art, Layer::Raised);
            }
            Self::Tops => {
                paint_bodies(brush, table, -1);
                paint_bodies(brush, table, 0);
                paint_floor(brush, table, 1);
                paint_bodies(brush, table, 1);
            }
            Self::Cover => paint_layer(brush, &table.art, Layer::Cover),
        }
    }
}

//! The box that every table stands in: side walls, a back wall with a row of lamps, and the room.

use glam::DVec3;

use super::decals::push_pool;
use super::{Material, Sheet, StillModel, level};
use crate::graphics::{Colour, box_corners};
use crate::physics::vec2;
use crate::table::Table;
use crate::view::Bounds;

const SIDE_HEIGHT: f64 = 40.0;
const BACK_HEIGHT: f64 = 230.0;
const THICKNESS: f64 = 16.0;
const LAMPS: u32 = 7;
const LANTERN_RADIUS: f64 = 21.0;
const BULB_RADIUS: f64 = 10.0;

/// The centre and the colour of each lamp on the back wall.
pub fn lamps(table: &Table) -> impl Iterator<Item = (DVec3, Colour)> {
    let area = Sheet::bounds(table);
    (0..LAMPS).map(move |index| {
        let x = area.size().x * (f64::from(index) + 0.5) / f64::from(LAMPS);
        let height = if index % 2 == 0 || !table.theme.lanterns { 62.0 } else { 54.0 };
        let theme = &table.theme;
        (DVec3::new(x, area.min.y + 16.0, height), theme.plastic.mixed(theme.trim, 0.15))
    })
}

pub fn build(model: &mut StillModel, table: &Table) {
    let theme = &table.theme;
    let Bounds { min, max } = Sheet::bounds(table);
    let paint = Material::plastic(theme.background.mixed(theme.plastic, 0.42));
    let trim = Material::metal(theme.trim);
    let solids = &mut model.solids;

    let back = box_corners(min - THICKNESS, vec2(max.x + THICKNESS, min.y));
    solids.prism(&back, [0.0, BACK_HEIGHT], 3.0, paint);
    for height in [4.0, 112.0, 124.0] {
        solids.tube(&level(&[min, vec2(max.x, min.y)], height), false, 2.2, trim);
    }
    for x in [min.x - THICKNESS, max.x] {
        let side = box_corners(vec2(x, min.y), vec2(x + THICKNESS, max.y));
        solids.prism(&side, [0.0, SIDE_HEIGHT], 2.0, paint);
        let middle = [min.y, max.y].map(|y| vec2(x + THICKNESS / 2.0, y));
        solids.tube(&level(&middle, SIDE_HEIGHT), false, 6.5, trim);
    }
    for (centre, colour) in lamps(table) {
        let (at, glass) = (centre.truncate(), Material::plastic(colour).glowing(0.45));
        if !theme.lanterns {
            solids.globe(centre, vec2(BULB_RADIUS, BULB_RADIUS), glass);
            continue;
        }
        solids.globe(centre, vec2(LANTERN_RADIUS, 12.0), glass);
        solids.pillar(at, 7.5, centre.z + 9.0, centre.z + 15.0, trim);
        solids.pillar(at, 1.2, centre.z, 112.0, trim);
        solids.pillar(at, 2.4, centre.z - 42.0, centre.z, trim);
    }

    let size = table.size;
    for (place, colour) in [
        (vec2(-0.5, 0.3), theme.plastic),
        (vec2(1.5, 0.3), theme.plastic),
        (vec2(0.5, -0.7), theme.plastic),
        (vec2(-0.4, 1.0), theme.highlight.darker(0.5)),
        (vec2(1.4, 1.0), theme.highlight.darker(0.5)),
    ] {
        push_pool(
            &mut model.room,
            (size * place).extend(0.0),
            0.8 * size.max_element(),
            colour,
            0.26,
        );
    }
}

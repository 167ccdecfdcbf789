//! A table as SVG, plain or under a heat map.

use super::tally::HEAT_CELL;
use super::{Report, SvgPainter};
use crate::game::Game;
use crate::graphics::{Colour, Path};
use crate::physics::{Vec2, vec2};
use crate::table::Table;
use crate::view::{Bounds, Brush, Text, paint_uncached};

/// From the least visited squares to the most.
const HEAT: [Colour; 6] = [
    Colour::hex(0x3b2f80),
    Colour::hex(0x2f6fb0),
    Colour::hex(0x25a59a),
    Colour::hex(0x7ccf55),
    Colour::hex(0xf5d93f),
    Colour::hex(0xffffff),
];

pub fn draw(game: &Game) -> String {
    SvgPainter::document(&game.table().name, game.table().size, &|brush| paint_table(brush, game))
}

/// Where balls spent their time, with a ring round each place where something went wrong.
pub fn heat_map(game: &Game, report: &Report) -> String {
    SvgPainter::document(&game.table().name, game.table().size, &|brush| {
        paint_table(brush, game);
        paint_heat(brush, game.table(), report);
    })
}

/// The same with no table under it, to lay over one.
pub fn heat_layer(table: &Table, report: &Report) -> String {
    SvgPainter::document(&table.name, table.size, &|brush| {
        paint_heat(brush.faded(0.7), table, report)
    })
}

fn paint_heat(brush: Brush, table: &Table, report: &Report) {
    let mut heat = report.heat.clone();
    heat.sort_by_key(|&(_, count)| count);
    brush.fill(&Path::rect(Vec2::ZERO, table.size), Colour::BLACK.faded(0.55));
    // Bands by rank, so that a cradle does not outshine everything else.
    for (band, colour) in heat.chunks(heat.len().div_ceil(HEAT.len()).max(1)).zip(HEAT) {
        let squares = band.iter().flat_map(|&(corner, _)| Path::rect(corner, corner + HEAT_CELL).0);
        brush.fill(&Path(squares.collect()), colour.faded(0.8));
    }
    for (spots, word) in [
        (&report.stuck_spots, "stuck"),
        (&report.escape_spots, "escaped"),
        (&report.trap_spots, "caught"),
        (&report.unfinished_spots, "endless"),
        (&report.goal_spots, "missed"),
    ] {
        for spot in spots {
            let brush = brush.at(vec2(spot.x, spot.y).clamp(Vec2::splat(45.0), table.size - 45.0));
            brush.ring(22.0, Colour::hex(0xff3040), 5.0);
            let label = format!("{word} ×{}", spot.count);
            brush
                .at(vec2(0.0, -36.0))
                .text(&Text::new(&label, 16, Colour::WHITE).outlined(Colour::BLACK));
        }
    }
}

fn paint_table(brush: Brush, game: &Game) {
    paint_uncached(brush, game, Bounds { min: Vec2::ZERO, max: game.table().size });
}

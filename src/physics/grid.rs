//! The broad phase: for each square of the table, the colliders that a ball there could reach.
//!
//! Colliders are listed in every cell within reach of them, so a query reads one cell and never
//! meets a collider twice.

use super::{Collider, Rect, Shape, Vec2, length};

/// The side of a cell, in px. About a ball's radius keeps most lists empty.
const CELL: f64 = 16.0;
/// A grid has no more entries than the first of these, plus the second for each collider. A table
/// with many long walls or wide orbits gets larger cells, so that memory grows only with its file.
const ROOM: (usize, usize) = (1 << 18, 32);

/// Numbers the squares of a table, row by row. A point outside belongs to the nearest square.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    per_px: f64,
    pub columns: usize,
    pub rows: usize,
}

impl Cells {
    pub fn new(size: Vec2, side: f64) -> Self {
        let count = |extent: f64| (extent / side) as usize + 1;
        Self { per_px: 1.0 / side, columns: count(size.x), rows: count(size.y) }
    }

    /// The column and row that hold a point.
    #[inline(always)]
    pub fn locate(&self, point: Vec2) -> (usize, usize) {
        let along = |px: f64, count: usize| ((px * self.per_px) as u32 as usize).min(count - 1);
        (along(point.x, self.columns), along(point.y, self.rows))
    }
}

#[derive(Clone, Debug)]
pub struct Grid {
    cells: Cells,
    /// Cell `n` lists `entries[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    entries: Vec<u32>,
}

impl Grid {
    /// Lists each collider in the cells that have a point within `reach` of it.
    pub fn new(size: Vec2, colliders: &[Collider], reach: f64) -> Self {
        let mut side = CELL;
        loop {
            match Self::with_side(side, size, colliders, reach) {
                Some(grid) => return grid,
                None => side *= 4.0,
            }
        }
    }

    /// Gives up once it is out of room.
    fn with_side(side: f64, size: Vec2, colliders: &[Collider], reach: f64) -> Option<Self> {
        let cells = Cells::new(size, side);
        let mut pairs = Vec::new();
        for (id, collider) in (0..).zip(colliders) {
            let territory = territory(collider);
            let (min, max) = territory.bounds();
            let ((left, top), (right, bottom)) =
                (cells.locate(min - reach), cells.locate(max + reach));
            cover(
                &territory,
                [reach, side],
                [left, top],
                [right + 1, bottom + 1],
                &mut |column, row| {
                    pairs.push(((row * cells.columns + column) as u32, id));
                },
            );
            if pairs.len() > ROOM.0 + ROOM.1 * colliders.len() {
                return None;
            }
        }

        // A counting sort by cell, which keeps each cell's colliders in order.
        let mut starts = vec![0; cells.columns * cells.rows + 1];
        pairs.iter().for_each(|&(cell, _)| starts[cell as usize] += 1);
        (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
        let mut entries = vec![0; pairs.len()];
        for &(cell, id) in pairs.iter().rev() {
            starts[cell as usize] -= 1;
            entries[starts[cell as usize] as usize] = id;
        }
        Some(Self { cells, starts, entries })
    }

    /// The ids of the colliders that may be within reach of `point`.
    #[inline(always)]
    pub fn near(&self, point: Vec2) -> &[u32] {
        let (column, row) = self.cells.locate(point);
        let cell = row * self.cells.columns + column;
        &self.entries[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }
}

/// Everywhere that a collider can be. One that moves is listed there once, and never again.
fn territory(collider: &Collider) -> Shape {
    let Some((least, greatest)) = collider.range else { return collider.shape };
    let (min, max) = collider.shape.bounds();
    let (min, max) = (min + least, max + greatest);
    Shape::Tile(Rect { centre: min.midpoint(max), half_size: (max - min) / 2.0, axis: Vec2::X })
}

/// Hands over each cell of a block that is within `reach` of a shape. It halves the block and
/// drops halves that are out of reach, so a long wall costs its length and not its box's area.
fn cover(
    shape: &Shape,
    [reach, side]: [f64; 2],
    from: [usize; 2],
    to: [usize; 2],
    take: &mut dyn FnMut(usize, usize),
) {
    let [min, max] = [from, to].map(|[column, row]| Vec2::new(column as f64, row as f64) * side);
    if shape.proximity(min.midpoint(max)).distance > reach + length(max - min) / 2.0 {
        return;
    }
    let axis = usize::from(to[1] - from[1] > to[0] - from[0]);
    if to[axis] - from[axis] == 1 {
        return take(from[0], from[1]);
    }
    let (mut first_end, mut second_start) = (to, from);
    first_end[axis] = from[axis].midpoint(to[axis]);
    second_start[axis] = first_end[axis];
    cover(shape, [reach, side], from, first_end, take);
    cover(shape, [reach, side], second_start, to, take);
}

//! The broad phase: for each square of the table, the colliders that a ball there could reach.
//!
//! Colliders are listed in every cell within reach of them, so a query reads one cell and never
//! meets a collider twice.

use super::{Collider, Vec2};

/// The side of a cell, in px. About a ball's radius keeps most lists empty.
const CELL: f64 = 16.0;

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
        let cells = Cells::new(size, CELL);
        let centre_reach = reach + CELL * std::f64::consts::FRAC_1_SQRT_2;
        let mut lists = vec![Vec::new(); cells.columns * cells.rows];
        for (id, collider) in colliders.iter().enumerate() {
            let (min, max) = collider.shape.bounds();
            let ((left, top), (right, bottom)) =
                (cells.locate(min - reach), cells.locate(max + reach));
            for row in top..=bottom {
                for column in left..=right {
                    let centre = (Vec2::new(column as f64, row as f64) + 0.5) * CELL;
                    if collider.shape.proximity(centre).distance <= centre_reach {
                        lists[row * cells.columns + column].push(id as u32);
                    }
                }
            }
        }

        let (mut starts, mut entries) = (vec![0], Vec::new());
        for list in lists {
            entries.extend(list);
            starts.push(entries.len() as u32);
        }
        Self { cells, starts, entries }
    }

    /// The ids of the colliders that may be within reach of `point`.
    #[inline(always)]
    pub fn near(&self, point: Vec2) -> &[u32] {
        let (column, row) = self.cells.locate(point);
        let cell = row * self.cells.columns + column;
        &self.entries[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }
}

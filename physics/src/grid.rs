//! The broad phase: for each square of the table, the colliders that a ball there could reach.
//!
//! Colliders are listed in every cell within reach of them, so a query reads one cell and never
//! meets a collider twice. When a spare collider is placed, the lists are sorted again in buffers
//! that were allocated with the grid.

use super::{Collider, ColliderId, Rect, Shape, Vec2};

/// The side of a cell, in px. About a ball's radius keeps most lists empty.
const CELL: f64 = 16.0;
/// The most entries that a grid may have. A table with many long walls or wide orbits gets larger
/// cells, so that memory grows only with its file.
const ROOM: usize = 1 << 18;
const ROOM_PER_COLLIDER: usize = 32;

/// Numbers the squares of a table, row by row. A point outside belongs to the nearest square.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    side: f64,
    per_px: f64,
    pub columns: usize,
    pub rows: usize,
}

impl Cells {
    pub fn new(size: Vec2, side: f64) -> Self {
        let count = |extent: f64| (extent / side) as usize + 1;
        Self { side, per_px: 1.0 / side, columns: count(size.x), rows: count(size.y) }
    }

    /// The column and row that hold a point.
    pub fn locate(&self, point: Vec2) -> (usize, usize) {
        let along = |px: f64, count: usize| ((px * self.per_px) as u32 as usize).min(count - 1);
        (along(point.x, self.columns), along(point.y, self.rows))
    }

    /// Lists a collider in each cell that is within `reach` of its territory.
    fn list(&self, id: ColliderId, territory: &Shape, reach: f64, listings: &mut Vec<Listing>) {
        let (min, max) = territory.bounds();
        let (left, top) = self.locate(min - reach);
        let (right, bottom) = self.locate(max + reach);
        cover(
            territory,
            reach,
            self.side,
            [left, top],
            [right + 1, bottom + 1],
            &mut |column, row| {
                listings.push(((row * self.columns + column) as u32, id as u32));
            },
        );
    }

    /// The most cells that a territory could be listed in, wherever it is put.
    fn most_within_reach(&self, territory: &Shape, reach: f64) -> usize {
        let (min, max) = territory.bounds();
        let span = (max - min + 2.0 * reach) * self.per_px;
        (span.x as usize + 2).min(self.columns) * (span.y as usize + 2).min(self.rows)
    }
}

/// A cell's number, and a collider that is listed there.
type Listing = (u32, u32);

#[derive(Clone, Debug)]
pub struct Grid {
    cells: Cells,
    reach: f64,
    /// Cell `n` lists `entries[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    entries: Vec<u32>,
    /// Each spare collider, in order, and its territory once it has been placed.
    spares: Vec<(ColliderId, Option<Shape>)>,
    /// Those of the fixed colliders come first. A grid with no spares does not keep them.
    listings: Vec<Listing>,
    fixed_listings: usize,
    needs_update: bool,
}

impl Grid {
    /// Lists each collider in the cells that have a point within `reach` of it.
    pub fn new(size: Vec2, colliders: &[Collider], reach: f64) -> Self {
        let mut side = CELL;
        loop {
            match Self::with_cells(Cells::new(size, side), colliders, reach) {
                Some(grid) => return grid,
                None => side *= 4.0,
            }
        }
    }

    /// Gives up once it is out of room.
    fn with_cells(cells: Cells, colliders: &[Collider], reach: f64) -> Option<Self> {
        let mut listings = Vec::new();
        let mut spares = Vec::new();
        let mut spare_room = 0;
        for (id, collider) in colliders.iter().enumerate() {
            if collider.is_spare {
                spares.push((id, None));
                spare_room += cells.most_within_reach(&territory(collider), reach);
            } else {
                cells.list(id, &territory(collider), reach, &mut listings);
            }
            if listings.len() + spare_room > ROOM + ROOM_PER_COLLIDER * colliders.len() {
                return None;
            }
        }
        listings.reserve_exact(spare_room);
        let mut grid = Self {
            cells,
            reach,
            starts: vec![0; cells.columns * cells.rows + 1],
            entries: Vec::with_capacity(listings.len() + spare_room),
            spares,
            fixed_listings: listings.len(),
            listings,
            needs_update: false,
        };
        grid.sort_listings();
        if grid.spares.is_empty() {
            grid.listings = Vec::new();
        }
        Some(grid)
    }

    /// Notes where a spare collider now is, if anywhere. It is listed there by the next [`Self::update`].
    pub fn place(&mut self, id: ColliderId, collider: Option<&Collider>) {
        if let Ok(index) = self.spares.binary_search_by_key(&id, |&(spare, _)| spare) {
            self.spares[index].1 = collider.map(territory);
            self.needs_update = true;
        }
    }

    /// Lists the spares again if any has been placed. The order in which they were makes no
    /// difference, so a game that is loaded has the same lists as the one that was saved.
    pub fn update(&mut self) {
        if self.needs_update {
            self.list_spares();
        }
    }

    #[cold]
    fn list_spares(&mut self) {
        self.listings.truncate(self.fixed_listings);
        for (id, territory) in &self.spares {
            if let Some(territory) = territory {
                self.cells.list(*id, territory, self.reach, &mut self.listings);
            }
        }
        self.sort_listings();
        self.needs_update = false;
    }

    /// A counting sort by cell, which keeps each cell's colliders in order.
    fn sort_listings(&mut self) {
        self.starts.fill(0);
        for &(cell, _) in &self.listings {
            self.starts[cell as usize] += 1;
        }
        for cell in 1..self.starts.len() {
            self.starts[cell] += self.starts[cell - 1];
        }
        self.entries.resize(self.listings.len(), 0);
        for &(cell, id) in self.listings.iter().rev() {
            self.starts[cell as usize] -= 1;
            self.entries[self.starts[cell as usize] as usize] = id;
        }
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
    let min = min + least;
    let max = max + greatest;
    Shape::Tile(Rect { centre: min.midpoint(max), half_size: (max - min) / 2.0, axis: Vec2::X })
}

/// Hands over each cell of a block that is within `reach` of a shape. It halves the block and
/// drops halves that are out of reach, so a long wall costs its length and not its box's area.
fn cover(
    shape: &Shape,
    reach: f64,
    side: f64,
    from: [usize; 2],
    to: [usize; 2],
    take: &mut dyn FnMut(usize, usize),
) {
    let [min, max] = [from, to].map(|[column, row]| Vec2::new(column as f64, row as f64) * side);
    if shape.proximity(min.midpoint(max)).distance > reach + max.distance(min) / 2.0 {
        return;
    }
    let axis = usize::from(to[1] - from[1] > to[0] - from[0]);
    if to[axis] - from[axis] == 1 {
        return take(from[0], from[1]);
    }
    let mut first_end = to;
    let mut second_start = from;
    first_end[axis] = from[axis].midpoint(to[axis]);
    second_start[axis] = first_end[axis];
    cover(shape, reach, side, from, first_end, take);
    cover(shape, reach, side, second_start, to, take);
}

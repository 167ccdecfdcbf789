//! A generated board of bricks: a mosaic with two mirror lines, in bands of colour.
//!
//! Its legend has `a` to `f` for the colours, `*` for an explosive brick, and `P` and `Q` for prizes.

use oorandom::Rand32;
use serde_json::json;

use crate::json::Value;

/// Of a quarter of the mosaic, with its middle row and column.
const COLUMNS: usize = 6;
const ROWS: usize = 6;
/// How many of the quarter's places are left empty.
const HOLES: usize = 11;

pub fn board(random: &mut Rand32) -> Vec<Value> {
    let mut roll = |count: usize| random.rand_range(0..count as u32) as usize;
    let (figure, first_colour) = (roll(4), roll(6));
    // The places of the quarter, from the middle of the mosaic out, each with its band.
    let mut places = Vec::new();
    for y in 0..ROWS {
        for x in 0..COLUMNS {
            places.push((x, y, [x + y, x.max(y), x.abs_diff(y), (x + 2 * y) / 2][figure]));
        }
    }
    // Holes come mostly in one band or two, so that they look meant.
    let gap = 1 + roll(3);
    places.sort_by_cached_key(|&(_, _, band)| roll(10) + if band % 4 == gap { 0 } else { 8 });
    let mut quarter = [['.'; COLUMNS]; ROWS];
    for (index, &(x, y, band)) in places[HOLES..].iter().rev().enumerate() {
        let colour = char::from(b'a' + ((first_colour + band) % 6) as u8);
        quarter[y][x] = ['*', '*', 'P', 'Q'].get(index).copied().unwrap_or(colour);
    }
    let unfolded = |length: usize| (1..length).rev().chain(0..length);
    let rows: Vec<String> =
        unfolded(ROWS).map(|y| unfolded(COLUMNS).map(|x| quarter[y][x]).collect()).collect();
    let grid = json!({ "at": [50, 200], "step": [54, 38], "rows": rows });
    vec![json!({ "type": "brick", "size": [52, 36], "points": 10, "grid": grid })]
}

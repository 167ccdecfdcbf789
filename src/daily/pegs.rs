//! A generated board of pegs: three bands, each a figure of another kind, with targets strewn over them.
//!
//! Its legend has `o` and `T` for a round peg and a round target, `s` and `S` for long ones, and `H`.

use oorandom::Rand32;
use serde_json::json;

use crate::json::Value;

const TARGETS: u32 = 16;
const HELPER_PEGS: u32 = 2;
/// The top of each band, in px. Each is 200 high.
const BANDS: [u32; 3] = [310, 545, 780];
/// How many kinds of figure there are.
const SLIDES: u32 = 3;
const OTHERS: u32 = 4;

/// Pegs along a path, with a letter for each.
struct Row {
    path: String,
    letters: Vec<char>,
}

fn row(path: String, letter: char, count: u32) -> Row {
    Row { path, letters: vec![letter; count as usize] }
}

/// A closed path has no peg at its end.
fn ring(x: u32, y: u32, radius: u32, count: u32) -> Row {
    let (left, right) = (x - radius, x + radius);
    let half = format!("A{radius} {radius} 0 0 1");
    row(format!("M{left} {y}{half} {right} {y}{half} {left} {y}Z"), 'o', count)
}

/// Leaves an x as it is, or mirrors it.
type Side = fn(u32) -> u32;

/// A row, and its mirror image.
fn pair(path: &dyn Fn(Side) -> String, letter: char, count: u32) -> Vec<Row> {
    vec![row(path(|x| x), letter, count), row(path(|x| 640 - x), letter, count)]
}

/// The first three are slides. `bend` is from 0 to 40.
fn figure(kind: u32, top: u32, bend: u32) -> Vec<Row> {
    let [high, middle, low] = [top + 10, top + 100, top + 180];
    let level = |y: u32, from: u32, count| row(format!("M{from} {y}H{}", 640 - from), 'o', count);
    let (mut rows, more) = match kind {
        0 => (
            pair(
                &|x| format!("M{} {high}Q{} {} {} {low}", x(62), x(80), low - bend, x(262)),
                's',
                9,
            ),
            vec![level(high + bend / 2, 200, 4), level(middle, 260, 3)],
        ),
        1 => (
            pair(
                &|x| format!("M{} {high}Q{} {} {} {low}", x(275), x(255), low - bend, x(78)),
                's',
                9,
            ),
            pair(&|x| format!("M{} {}L{} {high}", x(65), middle - 20, x(190)), 'o', 3),
        ),
        2 => (
            pair(&|x| format!("M{} {}L{} {}", x(70), high + bend, x(268), middle + bend), 's', 7),
            vec![level(low + 10, 70, 8), level(high, 250, 3)],
        ),
        3 => (
            vec![ring(320, middle, 62 + bend / 2, 9)],
            vec![ring(122, middle, 66, 8), ring(518, middle, 66, 8)],
        ),
        4 => (vec![level(high, 70, 8), level(middle, 106, 7)], vec![level(low, 70, 8)]),
        5 => {
            let wave = |y: u32, count| {
                let dip = y + 50 + bend;
                row(format!("M65 {y}Q150 {dip} 235 {y}T405 {y}T575 {y}"), 'o', count)
            };
            (vec![wave(high + 35, 11)], vec![wave(middle + 40, 12)])
        }
        _ => (
            pair(
                &|x| {
                    format!(
                        "M{} {middle}L{} {high}L{} {middle}L{} {low}Z",
                        x(65),
                        x(175),
                        x(285),
                        x(175)
                    )
                },
                'o',
                12,
            ),
            pair(&|x| format!("M{} {middle}h1", x(175)), 'o', 1),
        ),
    };
    rows.extend(more);
    rows
}

/// Turns so many plain pegs, at random, into others.
fn strew(rows: &mut [Row], count: u32, changes: &[(char, char)], random: &mut Rand32) {
    let change = |letter: char| changes.iter().find(|(from, _)| *from == letter).map(|it| it.1);
    for _ in 0..count {
        let letters = rows.iter_mut().flat_map(|row| &mut row.letters);
        let mut plain: Vec<&mut char> = letters.filter(|it| change(**it).is_some()).collect();
        let letter = plain.swap_remove(random.rand_range(0..plain.len() as u32) as usize);
        *letter = change(*letter).unwrap_or(*letter);
    }
}

pub fn board(random: &mut Rand32) -> Vec<Value> {
    // One band is a slide, and the other two differ.
    let first = random.rand_range(0..OTHERS);
    let second = (first + random.rand_range(1..OTHERS)) % OTHERS;
    let mut kinds = [random.rand_range(0..SLIDES), SLIDES + first, SLIDES + second];
    kinds.swap(0, random.rand_range(0..2) as usize);
    let mut rows = Vec::new();
    for (kind, top) in kinds.into_iter().zip(BANDS) {
        rows.extend(figure(kind, top, random.rand_range(0..41)));
    }
    strew(&mut rows, HELPER_PEGS, &[('o', 'H')], random);
    strew(&mut rows, TARGETS, &[('o', 'T'), ('s', 'S')], random);
    let entry = |Row { path, letters }| json!({ "along": { "path": path, "count": letters.len(), "pattern": String::from_iter(letters) } });
    rows.into_iter().map(entry).collect()
}

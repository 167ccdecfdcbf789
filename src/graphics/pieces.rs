//! A [`Path`] as segments and arcs that a ball can hit.

use super::{Path, Verb};
use crate::physics::{Arc, Segment, Shape, Vec2};

/// A piece strays no further than this from its curve, in px.
const TOLERANCE: f64 = 0.03;
/// A curve is halved at most this often, which bounds the work on a cusp.
const MAX_HALVINGS: u32 = 6;
/// An arc with a radius over this, in px, is as good as straight.
const STRAIGHT: f64 = 1e6;

impl Path {
    /// The pieces of a line `2 × half_width` thick. It stops soon after there are more than `most`.
    pub fn pieces(&self, half_width: f64, most: usize) -> Vec<Shape> {
        let mut at = Vec2::ZERO;
        let mut start = Vec2::ZERO;
        let mut pieces = Vec::new();
        for &verb in &self.0 {
            if pieces.len() > most {
                break;
            }
            let from = at;
            at = match verb {
                Verb::Move(to) | Verb::Line(to) | Verb::Curve([.., to]) => to,
                Verb::Close => start,
            };
            match verb {
                Verb::Move(_) => start = at,
                Verb::Curve([first, second, to]) => {
                    fit([from, first, second, to], half_width, 0, &mut pieces)
                }
                _ if from != at => {
                    pieces.push(Shape::Segment(Segment { from, to: at, radius: half_width }))
                }
                _ => {}
            }
        }
        pieces
    }
}

/// Takes the arc through a curve's ends and middle if it is close enough, and else halves it.
fn fit(curve: [Vec2; 4], half_width: f64, halvings: u32, pieces: &mut Vec<Shape>) {
    let [from, .., to] = curve;
    let halves = halve(curve);
    let piece = match Arc::through(from, halves[0][3], to, half_width) {
        Some(arc) if arc.radius < STRAIGHT => Shape::Arc(arc),
        _ => Shape::Segment(Segment { from, to, radius: half_width }),
    };
    let is_close = |half| piece.proximity(halve(half)[0][3]).distance + half_width <= TOLERANCE;
    if halvings == MAX_HALVINGS || halves.into_iter().all(is_close) {
        pieces.push(piece);
    } else {
        for half in halves {
            fit(half, half_width, halvings + 1, pieces);
        }
    }
}

/// De Casteljau's construction.
fn halve([a, b, c, d]: [Vec2; 4]) -> [[Vec2; 4]; 2] {
    let ab = a.midpoint(b);
    let bc = b.midpoint(c);
    let cd = c.midpoint(d);
    let abc = ab.midpoint(bc);
    let bcd = bc.midpoint(cd);
    let middle = abc.midpoint(bcd);
    [[a, ab, abc, middle], [middle, bcd, cd, d]]
}

//! A second opinion on whether a ball has passed through something.
//!
//! It reads the shapes' measurements and does its own geometry, so a mistake in the solver's
//! cannot hide itself. It asks whether the straight line of a step cuts a solid. That is sound
//! while a step is under two ball radii: an honest path then keeps its chord clear too.

use crate::physics::{Arc, Ball, Flipper, Rect, Role, Shape, World};

type Point = (f64, f64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    Collider(usize),
    Flipper(usize),
}

/// What the ball went into or through in the world's last step, if anything.
pub fn find_breach(world: &World, ball: &Ball) -> Option<Breach> {
    let from = ball.previous.into();
    let to = ball.position.into();
    let collider = world.colliders().iter().position(|collider| {
        collider.enabled
            && collider.level == ball.level
            && matches!(collider.role, Role::Solid(_))
            && cuts(&collider.shape, from, to)
    });
    let flipper = || {
        world
            .flippers()
            .iter()
            .position(|flipper| flipper.level == ball.level && cuts_flipper(flipper, from, to))
    };
    collider.map(Breach::Collider).or_else(|| flipper().map(Breach::Flipper))
}

fn cuts(shape: &Shape, from: Point, to: Point) -> bool {
    match shape {
        Shape::Circle(circle) => gap(circle.centre.into(), from, to) < circle.radius,
        Shape::Segment(wall) => cuts_rod(wall.from.into(), wall.to.into(), wall.radius, from, to),
        Shape::Rect(rect) | Shape::Tile(rect) => cuts_rect(rect, from, to),
        Shape::Arc(arc) => cuts_arc(arc, from, to),
        // A line that enters it crosses a side, and one that stays inside crosses a spoke in the end.
        Shape::Polygon(polygon) => {
            let corners = polygon.corners();
            let ends = corners.iter().zip(corners.iter().cycle().skip(1));
            ends.flat_map(|(&corner, &next)| [(corner, next), (corner, polygon.centre)])
                .any(|(start, end)| cuts_rod(start.into(), end.into(), 0.0, from, to))
        }
    }
}

fn cuts_rod(start: Point, end: Point, radius: f64, from: Point, to: Point) -> bool {
    let crosses = turn(start, end, from) * turn(start, end, to) < 0.0
        && turn(from, to, start) * turn(from, to, end) <= 0.0;
    crosses
        || [gap(start, from, to), gap(end, from, to), gap(to, start, end)]
            .iter()
            .any(|&gap| gap < radius)
}

fn cuts_rect(rect: &Rect, from: Point, to: Point) -> bool {
    let [from, to] = [from, to].map(|point| seen_from(rect.centre.into(), rect.axis.into(), point));
    let (x, y) = rect.half_size.into();
    // A line that enters a rectangle and leaves by another side crosses a diagonal.
    (to.0.abs() < x && to.1.abs() < y)
        || cuts_rod((-x, -y), (x, y), 0.0, from, to)
        || cuts_rod((-x, y), (x, -y), 0.0, from, to)
}

fn cuts_arc(arc: &Arc, from: Point, to: Point) -> bool {
    let centre: Point = arc.centre.into();
    let [before, after] = [from, to].map(|point| distance(point, centre) - arc.radius);
    let crossing = between(from, to, before / (before - after));
    before * after < 0.0
        && turn(centre, arc.from.into(), crossing) >= 0.0
        && turn(centre, crossing, arc.to.into()) >= 0.0
}

/// As the flipper sees it, since either may be the one that moved.
fn cuts_flipper(flipper: &Flipper, from: Point, to: Point) -> bool {
    let seen = |point, fraction| {
        seen_from(flipper.shape.pivot.into(), flipper.axis_at(fraction).into(), point)
    };
    cuts_rod(
        (0.0, 0.0),
        (flipper.shape.length, 0.0),
        flipper.shape.tip_radius,
        seen(from, 0.0),
        seen(to, 1.0),
    )
}

fn seen_from(origin: Point, axis: Point, point: Point) -> Point {
    let x = point.0 - origin.0;
    let y = point.1 - origin.1;
    (x * axis.0 + y * axis.1, y * axis.0 - x * axis.1)
}

/// Positive if `c` is clockwise of the line from `a` to `b`.
fn turn(a: Point, b: Point, c: Point) -> f64 {
    (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)
}

fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

fn between(a: Point, b: Point, share: f64) -> Point {
    (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
}

/// From a point to the nearest point of a line.
fn gap(point: Point, from: Point, to: Point) -> f64 {
    let along = (point.0 - from.0) * (to.0 - from.0) + (point.1 - from.1) * (to.1 - from.1);
    let share = along / distance(from, to).powi(2).max(f64::MIN_POSITIVE);
    distance(point, between(from, to, share.clamp(0.0, 1.0)))
}

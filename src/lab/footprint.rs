//! The room that each part takes on its table, so that the editor can pick it and outline it.

use crate::event::PartId;
use crate::parts::Kind;
use crate::physics::{Circle, Rect, Segment, Shape, Vec2, direction, vec2};
use crate::table::Table;
use crate::view::Bounds;

/// The shapes of every part, in the order of the parts.
pub struct Footprints(Vec<Vec<Shape>>);

impl Footprints {
    pub fn of(table: &Table) -> Self {
        let mut shapes: Vec<_> =
            table.parts.iter().map(|part| beyond_colliders(&part.kind, table)).collect();
        for collider in table.fixtures.colliders.iter() {
            shapes[collider.owner].push(collider.shape);
        }
        Self(shapes)
    }

    pub fn bounds(&self) -> impl Iterator<Item = (PartId, Bounds)> {
        let around = |shapes: &Vec<Shape>| {
            shapes
                .iter()
                .map(tight_bounds)
                .reduce(|a, b| Bounds { min: a.min.min(b.min), max: a.max.max(b.max) })
        };
        self.0.iter().enumerate().filter_map(move |(part, shapes)| Some((part, around(shapes)?)))
    }

    /// The nearest part within `slack` of a point. Of those that it is inside, the last in the file.
    pub fn part_at(&self, point: Vec2, slack: f64) -> Option<PartId> {
        let gap = |shapes: &Vec<Shape>| {
            shapes
                .iter()
                .map(|shape| shape.proximity(point).distance.max(0.0))
                .fold(f64::INFINITY, f64::min)
        };
        let near = self.0.iter().map(gap).enumerate().rev().filter(|&(_, gap)| gap <= slack);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(part, _)| part)
    }
}

/// The physics' own box allows for a rectangle at any angle.
fn tight_bounds(shape: &Shape) -> Bounds {
    if let Shape::Rect(Rect { centre, half_size, axis })
    | Shape::Tile(Rect { centre, half_size, axis }) = *shape
    {
        return Bounds::around(
            centre,
            2.0 * (axis.abs() * half_size.x + axis.perp().abs() * half_size.y),
        );
    }
    let (min, max) = shape.bounds();
    Bounds { min, max }
}

/// Whatever shows of a part and is no collider.
fn beyond_colliders(kind: &Kind, table: &Table) -> Vec<Shape> {
    let disc = |centre, radius| vec![Shape::Circle(Circle { centre, radius })];
    let bar = |from, to, radius| Shape::Segment(Segment { from, to, radius });
    match kind {
        Kind::Lamp(lamp) => disc(lamp.at, lamp.radius),
        Kind::Launcher(launcher) => disc(launcher.at, 30.0),
        Kind::Plunger(plunger) => disc(plunger.at, table.ball_radius),
        Kind::CaptiveBall(ball) => disc(ball.at, table.ball_radius),
        Kind::Paddle(paddle) => {
            let half_size = paddle.size / 2.0;
            vec![Shape::Rect(Rect {
                centre: paddle.at + vec2(0.0, half_size.y),
                half_size,
                axis: Vec2::X,
            })]
        }
        Kind::Flipper(flipper) => {
            let shape = flipper.shape();
            vec![bar(
                shape.pivot,
                shape.pivot + direction(shape.rest_angle) * shape.length,
                shape.base_radius,
            )]
        }
        Kind::Subway(subway) => disc(subway.exit, table.ball_radius),
        Kind::Slingshot(it) => disc((it.from + it.to + it.back) / 3.0, 8.0),
        _ => kind
            .tracks()
            .flat_map(|track| track.stations.windows(2))
            .map(|pair| bar(pair[0].0, pair[1].0, table.ball_radius))
            .collect(),
    }
}

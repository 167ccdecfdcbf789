//! The shapes that stand still. Each answers one question: how far is a point from my surface,
//! and which way is out? Contacts, sweeps and the grid are all built on that answer.

mod arc;
mod circle;
mod polygon;
mod rect;
mod segment;

pub use arc::Arc;
pub use circle::Circle;
pub use polygon::Polygon;
pub use rect::Rect;
pub use segment::Segment;

use super::{UP, Vec2};

/// Two points closer than this, in px, give no usable direction.
const COINCIDENT: f64 = 1e-9;

/// Where a point is, as seen from a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Proximity {
    /// From the surface to the point; negative inside.
    pub distance: f64,
    /// The unit vector from the shape towards the point.
    pub normal: Vec2,
    /// 1 ÷ radius where the surface curls towards the point, as a bowl does. Otherwise zero.
    pub hollow: f64,
}

impl Proximity {
    /// Measures `point` against a disc. A point at the very centre leaves upwards.
    pub(super) fn to_disc(centre: Vec2, radius: f64, point: Vec2) -> Self {
        let offset = point - centre;
        let distance = offset.length();
        let normal = if distance > COINCIDENT { offset * (1.0 / distance) } else { UP };
        Self { distance: distance - radius, normal, hollow: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Circle(Circle),
    Rect(Rect),
    /// A rectangle that a ball meets only on its faces, so that a row of them is one flat wall.
    Tile(Rect),
    Segment(Segment),
    Arc(Arc),
    Polygon(Polygon),
}

impl Shape {
    pub fn proximity(&self, point: Vec2) -> Proximity {
        match self {
            Self::Circle(circle) => circle.proximity(point),
            Self::Rect(rect) => rect.proximity(point),
            Self::Tile(rect) => rect.face_proximity(point),
            Self::Segment(segment) => segment.proximity(point),
            Self::Arc(arc) => arc.proximity(point),
            Self::Polygon(polygon) => polygon.proximity(point),
        }
    }

    /// Whether the shape is further than `distance` from `point`, by a test that takes no square
    /// root. It may say no for a point that is just clear.
    #[inline(always)]
    pub(super) fn is_clearly_beyond(&self, point: Vec2, distance: f64) -> bool {
        let is_outside =
            |centre: Vec2, radius: f64| point.distance_squared(centre) > radius * radius;
        match self {
            Self::Circle(circle) => is_outside(circle.centre, circle.radius + distance),
            Self::Polygon(polygon) => is_outside(polygon.centre, polygon.radius + distance),
            Self::Segment(segment) => is_outside(segment.nearest(point), segment.radius + distance),
            Self::Rect(rect) | Self::Tile(rect) => {
                let offset = point - rect.centre;
                offset.dot(rect.axis).abs() > rect.half_size.x + distance
                    || offset.perp_dot(rect.axis).abs() > rect.half_size.y + distance
            }
            Self::Arc(arc) => {
                let band = arc.half_width + distance;
                is_outside(arc.centre, arc.radius + band)
                    || (arc.radius > band && !is_outside(arc.centre, arc.radius - band))
            }
        }
    }

    pub fn shift(&mut self, by: Vec2) {
        match self {
            Self::Circle(circle) => circle.centre += by,
            Self::Polygon(polygon) => polygon.centre += by,
            Self::Rect(rect) | Self::Tile(rect) => rect.centre += by,
            Self::Segment(segment) => {
                segment.from += by;
                segment.to += by;
            }
            Self::Arc(arc) => {
                arc.centre += by;
                arc.from += by;
                arc.to += by;
            }
        }
    }

    /// The points that say where it is, which are those that [`Self::shift`] moves.
    pub fn points_mut(&mut self) -> Vec<&mut Vec2> {
        match self {
            Self::Circle(circle) => vec![&mut circle.centre],
            Self::Polygon(polygon) => vec![&mut polygon.centre],
            Self::Rect(rect) | Self::Tile(rect) => vec![&mut rect.centre],
            Self::Segment(segment) => vec![&mut segment.from, &mut segment.to],
            Self::Arc(arc) => vec![&mut arc.centre, &mut arc.from, &mut arc.to],
        }
    }

    /// The top left and bottom right corners of a box that holds the shape.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let (a, b, margin) = match *self {
            Self::Circle(circle) => (circle.centre, circle.centre, circle.radius),
            Self::Polygon(polygon) => (polygon.centre, polygon.centre, polygon.radius),
            Self::Rect(rect) | Self::Tile(rect) => {
                (rect.centre, rect.centre, rect.half_size.length())
            }
            Self::Segment(segment) => (segment.from, segment.to, segment.radius),
            Self::Arc(arc) => (arc.from, arc.to, arc.bulge() + arc.half_width),
        };
        (a.min(b) - margin, a.max(b) + margin)
    }

    /// Whether a point that moves in a straight line trips this shape as a sensor: it crosses
    /// a segment, or enters anything else.
    pub fn is_tripped(&self, from: Vec2, to: Vec2) -> bool {
        match self {
            Self::Segment(segment) => segment.is_crossed(from, to),
            Self::Circle(circle) => circle.is_entered(from, to),
            _ => self.proximity(from).distance > 0.0 && self.proximity(to).distance <= 0.0,
        }
    }
}

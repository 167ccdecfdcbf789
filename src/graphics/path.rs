//! An outline of lines and cubic curves. One type serves walls, art and the painters.

use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::physics::{Vec2, direction, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verb {
    Move(Vec2),
    Line(Vec2),
    /// Two control points, then the end.
    Curve([Vec2; 3]),
    Close,
}

/// SVG path data.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
pub struct Path(pub Vec<Verb>);

/// Clockwise on the screen, from the top left.
pub fn box_corners(min: Vec2, max: Vec2) -> [Vec2; 4] {
    [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
}

impl Path {
    /// An open line through `points`.
    pub fn line(points: &[Vec2]) -> Self {
        let verb = |(index, &point)| if index == 0 { Verb::Move(point) } else { Verb::Line(point) };
        Self(points.iter().enumerate().map(verb).collect())
    }

    pub fn polygon(points: &[Vec2]) -> Self {
        Self::line(points).closed()
    }

    pub fn rect(min: Vec2, max: Vec2) -> Self {
        Self::polygon(&box_corners(min, max))
    }

    pub fn round_rect(min: Vec2, max: Vec2, radius: f64) -> Self {
        let min = min + radius;
        let max = max - radius;
        let corners =
            [(max, 0.0), (vec2(min.x, max.y), 90.0), (min, 180.0), (vec2(max.x, min.y), 270.0)];
        corners
            .into_iter()
            .fold(Self::default(), |path, (centre, from)| path.arc(centre, radius, from, 90.0))
            .closed()
    }

    pub fn circle(centre: Vec2, radius: f64) -> Self {
        Self::oval(centre, Vec2::splat(radius))
    }

    pub fn oval(centre: Vec2, radii: Vec2) -> Self {
        static UNIT_CIRCLE: LazyLock<Path> =
            LazyLock::new(|| Path::default().arc(Vec2::ZERO, 1.0, 0.0, 360.0).closed());
        UNIT_CIRCLE.mapped(|point| centre + point * radii)
    }

    /// Goes on, in a straight line if need be, to an arc from one angle through a `sweep`.
    #[must_use]
    pub fn arc(mut self, centre: Vec2, radius: f64, from: f64, sweep: f64) -> Self {
        let start = centre + direction(from) * radius;
        self.0.push(if self.0.is_empty() { Verb::Move(start) } else { Verb::Line(start) });
        self.0.extend(
            unit_arc(from, sweep)
                .map(|curve| Verb::Curve(curve.map(|point| centre + point * radius))),
        );
        self
    }

    #[must_use]
    pub fn closed(mut self) -> Self {
        self.0.push(Verb::Close);
        self
    }

    /// The same path with every point moved.
    #[must_use]
    pub fn mapped(&self, to: impl Fn(Vec2) -> Vec2) -> Self {
        let map = |verb: &Verb| match *verb {
            Verb::Move(point) => Verb::Move(to(point)),
            Verb::Line(point) => Verb::Line(to(point)),
            Verb::Curve([a, b, end]) => Verb::Curve([to(a), to(b), to(end)]),
            Verb::Close => Verb::Close,
        };
        Self(self.0.iter().map(map).collect())
    }

    /// Every end and control point. The path lies within the box that holds them.
    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        self.0
            .iter()
            .flat_map(|verb| match verb {
                Verb::Move(point) | Verb::Line(point) => std::slice::from_ref(point),
                Verb::Curve(points) => points.as_slice(),
                Verb::Close => &[],
            })
            .copied()
    }
}

/// An arc of the unit circle as cubic curves. At 45° or less each, they are true to 1 in 200,000.
pub(super) fn unit_arc(from: f64, sweep: f64) -> impl Iterator<Item = [Vec2; 3]> {
    let count = (sweep.abs() / 45.0).ceil().clamp(1.0, 8.0);
    let each = sweep / count;
    let quarter = direction(each / 4.0);
    let handle = 4.0 / 3.0 * quarter.y / quarter.x;
    (0..count as u32).map(move |index| {
        let [start, end] = [index, index + 1].map(|step| direction(from + each * f64::from(step)));
        [start + start.perp() * handle, end - end.perp() * handle, end]
    })
}

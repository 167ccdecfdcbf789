//! SVG path data to a [`Path`]. Arcs become curves by the engine's own trigonometry, not the
//! platform's, so a wall is the same on every machine.

use svgtypes::{PathParser, PathSegment};

use super::path::unit_arc;
use super::{Path, Verb};
use crate::error::Error;
use crate::json::{FARTHEST, round_to_15_digits};
use crate::physics::{Vec2, direction, heading, vec2};

impl Path {
    pub fn parse(data: &str) -> Result<Self, Error> {
        let mut pen = Pen::default();
        // Format 1 takes a comma for a space anywhere, which is more than SVG does.
        for (number, segment) in (1..).zip(PathParser::from(data.replace(',', " ").as_str())) {
            pen.follow(segment.map_err(|_| {
                Error::new(format!("expected SVG path data, but command {number} is not valid"))
            })?);
        }
        let path = Self(pen.verbs);
        let limit = Vec2::splat(FARTHEST.into());
        if path.0.len() < 2 {
            Err(Error::new("expected SVG path data with a line or a curve in it"))
        } else if !path.points().all(|point| point.abs().cmple(limit).all()) {
            Err(Error::new(format!("expected every point to be within {FARTHEST} of the origin")))
        } else {
            Ok(path)
        }
    }
}

impl TryFrom<String> for Path {
    type Error = Error;

    fn try_from(data: String) -> Result<Self, Error> {
        Self::parse(&data)
    }
}

/// The last control point, which a smooth curve of the same degree reflects.
#[derive(Clone, Copy, Default)]
enum Handle {
    #[default]
    None,
    Quadratic(Vec2),
    Cubic(Vec2),
}

#[derive(Default)]
struct Pen {
    verbs: Vec<Verb>,
    at: Vec2,
    start: Vec2,
    handle: Handle,
}

impl Pen {
    fn follow(&mut self, segment: PathSegment) {
        let at = self.at;
        let origin = if segment.is_abs() { Vec2::ZERO } else { at };
        let pair = |x, y| vec2(round_to_15_digits(x), round_to_15_digits(y));
        let point = |x, y| origin + pair(x, y);
        let handle = std::mem::take(&mut self.handle);
        match segment {
            PathSegment::MoveTo { x, y, .. } => {
                self.start = point(x, y);
                self.at = self.start;
                self.verbs.push(Verb::Move(self.at));
            }
            PathSegment::LineTo { x, y, .. } => self.line(point(x, y)),
            PathSegment::HorizontalLineTo { x, .. } => self.line(point(x, 0.0).with_y(at.y)),
            PathSegment::VerticalLineTo { y, .. } => self.line(point(0.0, y).with_x(at.x)),
            PathSegment::CurveTo { x1, y1, x2, y2, x, y, .. } => {
                self.cubic(point(x1, y1), point(x2, y2), point(x, y));
            }
            PathSegment::SmoothCurveTo { x2, y2, x, y, .. } => {
                let first = if let Handle::Cubic(last) = handle { at * 2.0 - last } else { at };
                self.cubic(first, point(x2, y2), point(x, y));
            }
            PathSegment::Quadratic { x1, y1, x, y, .. } => {
                self.quadratic(point(x1, y1), point(x, y));
            }
            PathSegment::SmoothQuadratic { x, y, .. } => {
                let control =
                    if let Handle::Quadratic(last) = handle { at * 2.0 - last } else { at };
                self.quadratic(control, point(x, y));
            }
            PathSegment::EllipticalArc {
                rx, ry, x_axis_rotation, large_arc, sweep, x, y, ..
            } => {
                let axis = direction(round_to_15_digits(x_axis_rotation));
                self.arc(pair(rx, ry).abs(), axis, large_arc, sweep, point(x, y));
            }
            PathSegment::ClosePath { .. } => {
                self.at = self.start;
                self.verbs.push(Verb::Close);
            }
        }
    }

    fn line(&mut self, to: Vec2) {
        self.verbs.push(Verb::Line(to));
        self.at = to;
    }

    fn cubic(&mut self, first: Vec2, second: Vec2, to: Vec2) {
        self.verbs.push(Verb::Curve([first, second, to]));
        self.at = to;
        self.handle = Handle::Cubic(second);
    }

    fn quadratic(&mut self, control: Vec2, to: Vec2) {
        self.cubic(self.at.lerp(control, 2.0 / 3.0), to.lerp(control, 2.0 / 3.0), to);
        self.handle = Handle::Quadratic(control);
    }

    /// Finds the arc's centre in a space where its ellipse is the unit circle.
    fn arc(&mut self, radii: Vec2, axis: Vec2, is_large: bool, is_clockwise: bool, to: Vec2) {
        if radii.min_element() == 0.0 || to == self.at {
            return self.line(to);
        }
        let middle = self.at.midpoint(to);
        let half_chord = vec2(axis.x, -axis.y).rotate(to - middle) / radii;
        // Radii too small to span the ends grow until they do.
        let growth = half_chord.length().max(1.0);
        let radii = radii * growth;
        let half_chord = half_chord / growth;

        let side = if is_large == is_clockwise { -1.0 } else { 1.0 };
        let centre =
            half_chord.perp() * side * (1.0 / half_chord.length_squared() - 1.0).max(0.0).sqrt();
        let from = heading(-half_chord - centre);
        let turn = heading(half_chord - centre) - from;
        let sweep = match is_clockwise {
            true if turn < 0.0 => turn + 360.0,
            false if turn > 0.0 => turn - 360.0,
            _ => turn,
        };
        let place = |point: Vec2| middle + axis.rotate((centre + point) * radii);
        self.verbs.extend(unit_arc(from, sweep).map(|curve| Verb::Curve(curve.map(place))));
        self.at = to;
    }
}

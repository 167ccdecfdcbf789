//! SVG path data to a [`Path`].
//!
//! svgtypes splits the text into commands. Its own simplifier is not used, because that turns
//! arcs into curves with the platform's trigonometry, which differs from machine to machine.

use svgtypes::{PathParser, PathSegment as Command};

use super::number::FARTHEST;
use super::path::unit_arc;
use super::{Path, Verb};
use crate::physics::{Vec2, direction, heading, vec2};

impl TryFrom<String> for Path {
    type Error = String;

    fn try_from(data: String) -> Result<Self, String> {
        let mut pen = Pen::default();
        for (index, command) in PathParser::from(data.as_str()).enumerate() {
            pen.follow(command.map_err(|_| {
                format!("expected SVG path data, but command {} is not valid", index + 1)
            })?);
        }
        let path = Self(pen.verbs);
        let is_near = |number: f64| number.abs() <= f64::from(FARTHEST);
        if path.0.len() < 2 {
            Err("expected SVG path data with a line or a curve in it".to_owned())
        } else if !path.points().all(|point| is_near(point.x) && is_near(point.y)) {
            Err(format!("expected every point to be within {FARTHEST} of the origin"))
        } else {
            Ok(path)
        }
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
    fn follow(&mut self, command: Command) {
        let at = self.at;
        let place = |x, y| if command.is_abs() { vec2(x, y) } else { at + vec2(x, y) };
        let handle = std::mem::take(&mut self.handle);
        match command {
            Command::MoveTo { x, y, .. } => {
                (self.at, self.start) = (place(x, y), place(x, y));
                self.verbs.push(Verb::Move(self.at));
            }
            Command::LineTo { x, y, .. } => self.line(place(x, y)),
            Command::HorizontalLineTo { x, .. } => self.line(vec2(place(x, 0.0).x, at.y)),
            Command::VerticalLineTo { y, .. } => self.line(vec2(at.x, place(0.0, y).y)),
            Command::CurveTo { x1, y1, x2, y2, x, y, .. } => {
                self.cubic(place(x1, y1), place(x2, y2), place(x, y))
            }
            Command::SmoothCurveTo { x2, y2, x, y, .. } => {
                let first = if let Handle::Cubic(last) = handle { at * 2.0 - last } else { at };
                self.cubic(first, place(x2, y2), place(x, y));
            }
            Command::Quadratic { x1, y1, x, y, .. } => self.quadratic(place(x1, y1), place(x, y)),
            Command::SmoothQuadratic { x, y, .. } => {
                let control =
                    if let Handle::Quadratic(last) = handle { at * 2.0 - last } else { at };
                self.quadratic(control, place(x, y));
            }
            Command::EllipticalArc { rx, ry, x_axis_rotation, large_arc, sweep, x, y, .. } => {
                self.arc(
                    vec2(rx, ry).abs(),
                    direction(x_axis_rotation),
                    large_arc,
                    sweep,
                    place(x, y),
                );
            }
            Command::ClosePath { .. } => {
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
        (self.at, self.handle) = (to, Handle::Cubic(second));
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
        let (radii, half_chord) = (radii * growth, half_chord / growth);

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

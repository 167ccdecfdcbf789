//! SVG path data to a [`Path`]. Arcs become curves by the engine's own trigonometry, not the
//! platform's, so a wall is the same on every machine.

use super::path::unit_arc;
use super::path_text::PathText;
use super::{Path, Verb};
use crate::data::{Describe, FARTHEST, Fault, Json, Read, Rule, Schema};
use crate::physics::{Vec2, direction, heading, vec2};

impl Path {
    pub fn parse(data: &str) -> Result<Self, Fault> {
        let (mut pen, mut text, mut count) = (Pen::default(), PathText::new(data), 0_u32);
        while text.has_more() {
            count += 1;
            pen.follow(&mut text).ok_or_else(|| {
                Fault::new(&format!("expected SVG path data, but command {count} is not valid"))
            })?;
        }
        let path = Self(pen.verbs);
        let is_near = |number: f64| number.abs() <= f64::from(FARTHEST);
        if path.0.len() < 2 {
            Err(Fault::new("expected SVG path data with a line or a curve in it"))
        } else if !path.points().all(|point| is_near(point.x) && is_near(point.y)) {
            Err(Fault::new(&format!("expected every point to be within {FARTHEST} of the origin")))
        } else {
            Ok(path)
        }
    }
}

impl Read for Path {
    fn read(&mut self, json: &Json, _: &Rule) -> Result<(), Fault> {
        Self::parse(json.text()?).map(|path| *self = path)
    }
}

impl Describe for Path {
    fn describe(schema: &mut Schema, _: &Rule) -> Json {
        schema.define("Path", "SVG path data.", |_| Schema::of_type("string"))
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
    /// Follows one command, unless it is not valid.
    fn follow(&mut self, text: &mut PathText) -> Option<()> {
        let (letter, at) = (text.command()?, self.at);
        let origin = if letter.is_ascii_uppercase() { Vec2::ZERO } else { at };
        let place = |text: &mut PathText| Some(origin + text.pair()?);
        match (letter.to_ascii_uppercase(), std::mem::take(&mut self.handle)) {
            (b'M', _) => {
                self.start = place(text)?;
                self.at = self.start;
                self.verbs.push(Verb::Move(self.at));
            }
            (b'L', _) => self.line(place(text)?),
            (b'H', _) => self.line(vec2(origin.x + text.number()?, at.y)),
            (b'V', _) => self.line(vec2(at.x, origin.y + text.number()?)),
            (b'C', _) => self.cubic(place(text)?, place(text)?, place(text)?),
            (b'S', handle) => {
                let first = if let Handle::Cubic(last) = handle { at * 2.0 - last } else { at };
                self.cubic(first, place(text)?, place(text)?);
            }
            (b'Q', _) => self.quadratic(place(text)?, place(text)?),
            (b'T', handle) => {
                let control =
                    if let Handle::Quadratic(last) = handle { at * 2.0 - last } else { at };
                self.quadratic(control, place(text)?);
            }
            (b'A', _) => {
                let (radii, axis) = (text.pair()?.abs(), direction(text.number()?));
                self.arc(radii, axis, text.flag()?, text.flag()?, place(text)?);
            }
            (b'Z', _) => {
                self.at = self.start;
                self.verbs.push(Verb::Close);
            }
            _ => return None,
        }
        Some(())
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

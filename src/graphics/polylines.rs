//! A [`Path`] as straight lines, for building meshes.

use super::{Path, Verb};
use crate::physics::Vec2;

/// Points nearer together than this, in px, are one.
const WELD: f64 = 0.05;
const MAX_CHORDS: f64 = 24.0;

#[derive(Clone, Debug, Default)]
pub struct Polyline {
    pub points: Vec<Vec2>,
    pub is_closed: bool,
}

impl Polyline {
    pub fn closed(points: &[Vec2]) -> Self {
        Self { points: points.to_vec(), is_closed: true }
    }

    fn push(&mut self, point: Vec2) {
        if self.points.last().is_none_or(|last| last.distance(point) > WELD) {
            self.points.push(point);
        }
    }

    fn push_curve(&mut self, [from, first, second, to]: [Vec2; 4]) {
        let bend = (from - 2.0 * first + second).length() + (first - 2.0 * second + to).length();
        let chords = (1.3 * bend).sqrt().ceil().clamp(1.0, MAX_CHORDS);
        for chord in 1..=chords as u32 {
            self.push(point_on_curve([from, first, second, to], f64::from(chord) / chords));
        }
    }
}

pub(super) fn point_on_curve([from, first, second, to]: [Vec2; 4], share: f64) -> Vec2 {
    let [a, b, c] = [from.lerp(first, share), first.lerp(second, share), second.lerp(to, share)];
    a.lerp(b, share).lerp(b.lerp(c, share), share)
}

impl Path {
    /// One for each of its pieces that has any length.
    pub fn polylines(&self) -> Vec<Polyline> {
        let mut lines = Vec::new();
        let mut line = Polyline::default();
        for &verb in &self.0 {
            let start = line.points.first().copied().unwrap_or_default();
            let from = line.points.last().copied().unwrap_or_default();
            match verb {
                Verb::Move(to) => {
                    lines.push(std::mem::take(&mut line));
                    line.push(to);
                }
                Verb::Line(to) => line.push(to),
                Verb::Curve([first, second, to]) => line.push_curve([from, first, second, to]),
                Verb::Close => {
                    if start.distance(from) <= WELD {
                        line.points.pop();
                    }
                    line.is_closed = line.points.len() > 2;
                    lines.push(std::mem::take(&mut line));
                    line.push(start);
                }
            }
        }
        lines.push(line);
        lines.retain(|line| line.points.len() > 1);
        lines
    }
}

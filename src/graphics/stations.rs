//! Evenly spaced places along a [`Path`].

use super::polylines::point_on_curve;
use super::{Path, Verb};
use crate::physics::Vec2;

/// A curve is measured as this many chords.
const CHORDS: u32 = 24;

impl Path {
    /// `count` places, each with the way that the path is going. An open path has one at each end.
    pub fn stations(&self, count: u32) -> Vec<(Vec2, Vec2)> {
        let chords = self.chords();
        let whole: f64 = chords.iter().map(|(from, to)| from.distance(*to)).sum();
        let gaps = if self.0.last() == Some(&Verb::Close) { count } else { count.max(2) - 1 };
        let mut stations = Vec::new();
        let mut passed = 0.0;
        for (from, to) in chords {
            let length = from.distance(to);
            while stations.len() < count as usize {
                let share = (whole * stations.len() as f64 / f64::from(gaps) - passed) / length;
                if share > 1.0 + 1e-6 {
                    break;
                }
                stations.push((from.lerp(to, share), to - from));
            }
            passed += length;
        }
        stations
    }

    fn chords(&self) -> Vec<(Vec2, Vec2)> {
        let mut chords = Vec::new();
        let mut at = Vec2::ZERO;
        let mut start = Vec2::ZERO;
        for &verb in &self.0 {
            let from = at;
            let mut go = |to: Vec2| chords.push((std::mem::replace(&mut at, to), to));
            match verb {
                Verb::Move(to) => (at, start) = (to, to),
                Verb::Line(to) => go(to),
                Verb::Close => go(start),
                Verb::Curve([first, second, to]) => {
                    for chord in 1..=CHORDS {
                        let share = f64::from(chord) / f64::from(CHORDS);
                        go(point_on_curve([from, first, second, to], share));
                    }
                }
            }
        }
        chords.retain(|(from, to)| from.distance(*to) > 1e-6);
        chords
    }
}

//! A track: clear plastic with ribs, and then a pair of wires, above everything on the playfield.

use std::ops::RangeInclusive;

use glam::DVec3;

use super::{PartFrame, SHADOW, key_of, rail};
use crate::game::Game;
use crate::graphics::{Colour, Path};
use crate::parts::Track;
use crate::physics::{BallId, Vec2, vec2};
use crate::table::Theme;
use crate::view::Brush;
use crate::view::ease::{afterglow, ease_out};
use crate::view::levels::{DECK_HEIGHT, elevation};
use crate::view::solid::{Material, Stage, StillModel};

const WIRE: Colour = Colour::hex(0xd5dcee);
/// From the middle of the track to the plastic's edges and to the wires, in px.
const PLASTIC_HALF: f64 = 19.0;
const WIRE_HALF: f64 = 9.0;
/// It is cached in pieces of this many stations, because one sprite round it all would be mostly empty.
const PIECE: usize = 20;

/// How high its floor is at a distance along it, in px. It climbs quickly, to clear the plastics.
pub fn height_at(track: &Track, distance: f64) -> f64 {
    let start = 1.0 + elevation(track.from_level).0;
    let top = 63.0_f64.max(start + 30.0);
    let climbed = start + (top - start) * ease_out((track.lead_in + distance) / 260.0);
    let end = if track.to_level > 0 { DECK_HEIGHT + 8.0 } else { 30.0 };
    climbed.min(end + 0.09 * (track.length() - distance))
}

/// How high a ball is carried, if it is on a track.
pub fn track_height_under(game: &Game, ball: BallId) -> Option<f64> {
    game.track_under(ball).map(|(track, distance)| height_at(track, distance))
}

#[derive(Clone, Copy)]
pub struct TrackLook<'a> {
    pub track: &'a Track,
    /// Of its mouth, if it has one.
    pub width: Option<f64>,
    pub colour: Colour,
}

impl TrackLook<'_> {
    fn last(self) -> usize {
        self.track.stations.len() - 1
    }

    fn first_wire(self) -> usize {
        (self.track.wire_from * self.last() as f64) as usize
    }

    /// How many stations make about this many px, so that ribs are as close on any track.
    fn every(self, px: f64) -> usize {
        ((px / self.track.spacing) as usize).max(2)
    }

    /// A point on one edge. The track narrows from its mouth.
    fn edge(self, station: usize, side: f64, half: f64) -> Vec2 {
        let (place, way) = self.track.stations[station];
        let flare = (1.0 - station as f64 / 12.0).max(0.0);
        let wider = self.width.map_or(0.0, |width| width / 2.0 - half);
        place + way.perp() * side * (half + wider * flare * flare)
    }

    /// A point on one edge, and `above` the floor of the track.
    fn raised_edge(self, station: usize, side: f64, half: f64, above: f64) -> DVec3 {
        let floor = height_at(self.track, self.track.spacing * station as f64);
        self.edge(station, side, half).extend(floor + above)
    }

    /// Where the light is that runs ahead of a ball which has made it, and how bright.
    fn runner(self, frame: &PartFrame) -> (usize, f64) {
        let share = (0.3 + frame.since_hit / 900.0).min(1.0);
        ((share * self.last() as f64) as usize, 2.0 * afterglow(frame.since_hit, 900.0))
    }

    /// It draws away from the track as that rises.
    pub fn paint_shadow(self, brush: Brush) {
        let shadow = |side: f64, half: f64, stations: std::ops::Range<usize>| {
            let points = stations.map(|station| {
                self.edge(station, side, half) + vec2(8.0, 13.0) * (station as f64 / 25.0).min(1.0)
            });
            Path::line(&points.collect::<Vec<_>>())
        };
        brush.faded(0.6).stroke(
            &shadow(0.0, 0.0, 3..self.first_wire()),
            SHADOW,
            2.0 * PLASTIC_HALF,
        );
        for side in [-1.0, 1.0] {
            brush.stroke(&shadow(side, WIRE_HALF, self.first_wire()..self.last() + 1), SHADOW, 3.5);
        }
    }

    pub fn paint(self, brush: Brush, frame: &PartFrame) {
        for start in (0..self.last()).step_by(PIECE) {
            let stations = start..=(start + PIECE).min(self.last());
            let key = key_of(&[frame.id.into(), start as f64, self.track.lead_in]);
            brush.sprite(("track", key), &|brush| {
                self.paint_piece(brush, stations.clone(), frame.theme)
            });
        }
        let (station, brightness) = self.runner(frame);
        brush.at(self.track.stations[station].0).faded(brightness).glow(56.0, self.colour);
    }

    fn paint_piece(self, brush: Brush, stations: RangeInclusive<usize>, theme: &Theme) {
        let (start, end) = stations.into_inner();
        let colour = self.colour;
        let joint = self.first_wire().clamp(start, end);
        let side = |from: usize, to: usize, side, half| {
            (from..=to).map(|station| self.edge(station, side, half)).collect::<Vec<_>>()
        };
        let across =
            |station, half| Path::line(&[-1.0, 1.0].map(|side| self.edge(station, side, half)));
        if joint < end {
            for station in (joint..=end).filter(|station| station % self.every(30.0) == 1) {
                brush.stroke(&across(station, WIRE_HALF + 2.0), WIRE.darker(0.35), 2.0);
            }
            for hand in [-1.0, 1.0] {
                rail(brush, &Path::line(&side(joint, end, hand, WIRE_HALF)), WIRE, 2.6)
            }
        }
        if start < joint {
            let [left, mut right] = [-1.0, 1.0].map(|hand| side(start, joint, hand, PLASTIC_HALF));
            right.reverse();
            brush.fill(
                &Path::polygon(&[&left[..], &right[..]].concat()),
                colour.mixed(theme.background, 0.35).faded(0.72),
            );
            for station in (start..joint).filter(|station| station % self.every(10.0) == 1) {
                brush.stroke(&across(station, PLASTIC_HALF), colour.lighter(0.5).faded(0.5), 1.4);
            }
            for points in [left, right].iter() {
                rail(brush, &Path::line(points), colour.lighter(0.25), 4.0);
            }
        }
        if end == self.last() {
            rail(brush.at(self.track.stations[end].0), &Path::circle(Vec2::ZERO, 15.0), WIRE, 2.6);
        }
    }

    pub fn model(self, model: &mut StillModel) {
        let (joint, last) = (self.first_wire(), self.last());
        let along = |from: usize, to: usize, side, half, above| -> Vec<DVec3> {
            (from..=to).map(|station| self.raised_edge(station, side, half, above)).collect()
        };
        let glass = Material::plastic(self.colour.faded(0.4)).glowing(0.4);
        let lip = Material::plastic(self.colour.lighter(0.3)).glowing(0.5);
        for station in 0..joint {
            let corner =
                |ahead: usize, side| self.raised_edge(station + ahead, side, PLASTIC_HALF, 0.0);
            let corners = [corner(0, -1.0), corner(1, -1.0), corner(1, 1.0), corner(0, 1.0)];
            model.glass.facet(corners, glass);
        }
        let mesh = &mut model.solids;
        for side in [-1.0, 1.0] {
            let wall = [Vec2::ZERO, vec2(0.0, 13.0)];
            model.glass.sweep(&along(0, joint, side, PLASTIC_HALF, 0.0), false, &wall, glass);
            mesh.tube(&along(0, joint, side, PLASTIC_HALF, 13.0), false, 2.2, lip);
            for (half, above) in [(WIRE_HALF - 2.0, 1.0), (WIRE_HALF + 7.0, 13.0)] {
                mesh.tube(&along(joint, last, side, half, above), false, 1.7, Material::STEEL);
            }
        }
        for station in (joint..=last).step_by(self.every(46.0)) {
            let rib = [(-16.0, 13.0), (-7.0, 0.0), (7.0, 0.0), (16.0, 13.0)];
            let rib = rib.map(|(across, above)| self.raised_edge(station, 1.0, across, above));
            mesh.tube(&rib, false, 1.3, Material::STEEL);
        }
        for station in (0..last).step_by(self.every(130.0)).skip(1) {
            let top = self.raised_edge(station, 1.0, PLASTIC_HALF, 13.0);
            mesh.pillar(top.truncate(), 1.6, 0.0, top.z, Material::STEEL);
        }
        mesh.hoop(self.raised_edge(last, 0.0, 0.0, 6.0), 17.0, 1.7, Material::STEEL);
    }

    /// A track's heights are from the main playfield, whatever level its part is on.
    pub fn pose(self, stage: &mut Stage, frame: &PartFrame) {
        let (station, brightness) = self.runner(frame);
        let level = std::mem::take(&mut stage.level);
        stage.light(
            self.raised_edge(station, 0.0, 0.0, 0.0),
            80.0,
            self.colour,
            brightness.min(1.0),
        );
        stage.level = level;
    }

    /// How high its first station is, in px.
    pub fn first_height(self) -> f64 {
        height_at(self.track, 0.0)
    }
}

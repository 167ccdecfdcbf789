//! A ramp: clear plastic with ribs, and then a pair of wires, above everything on the playfield.

use glam::DVec3;

use super::steel_post;
use super::{Look, PartFrame, SHADOW, rail, stud};
use crate::game::Game;
use crate::graphics::{Colour, Path};
use crate::parts::Ramp;
use crate::physics::{BallId, Vec2, vec2};
use crate::table::Theme;
use crate::view::Brush;
use crate::view::ease::{afterglow, ease_out};
use crate::view::solid::{Material, Stage, StillModel};

const WIRE: Colour = Colour::hex(0xd5dcee);
/// From the middle of the track to the plastic's edges and to the wires, in px.
const PLASTIC_HALF: f64 = 19.0;
const WIRE_HALF: f64 = 9.0;
/// It is cached in pieces of this many stations, because one sprite round it all would be mostly empty.
const PIECE: usize = 20;

fn first_wire(ramp: &Ramp) -> usize {
    (ramp.wire_from * (ramp.stations.len() - 1) as f64) as usize
}

/// A point on one edge. The track narrows from its mouth.
fn edge(ramp: &Ramp, station: usize, side: f64, half: f64) -> Vec2 {
    let (place, way) = ramp.stations[station];
    let flare = (1.0 - station as f64 / 12.0).max(0.0);
    place + way.perp() * side * (half + (ramp.width / 2.0 - half) * flare * flare)
}

/// How high its floor is at a distance along it, in px. It climbs quickly, to clear the plastics.
fn height_at(ramp: &Ramp, distance: f64) -> f64 {
    let climbed = 1.0 + 62.0 * ease_out(distance / 260.0);
    climbed.min(30.0 + 0.09 * (ramp.length() - distance))
}

/// How high a ball is carried, if it is on a ramp.
pub fn ramp_height_under(game: &Game, ball: BallId) -> Option<f64> {
    game.ramp_under(ball).map(|(ramp, distance)| height_at(ramp, distance))
}

/// A point on one edge, and `above` the floor of the track.
fn raised_edge(ramp: &Ramp, station: usize, side: f64, half: f64, above: f64) -> DVec3 {
    edge(ramp, station, side, half).extend(height_at(ramp, ramp.spacing * station as f64) + above)
}

/// Where the light is that runs ahead of a ball which has made it, and how bright.
fn runner(ramp: &Ramp, frame: &PartFrame) -> (usize, f64) {
    let share = (0.3 + frame.since_hit / 900.0).min(1.0);
    ((share * (ramp.stations.len() - 1) as f64) as usize, 2.0 * afterglow(frame.since_hit, 900.0))
}

impl Look for Ramp {
    fn floor(&self, brush: Brush, theme: &Theme) {
        // Its shadow draws away from it as it rises.
        let shadow = |side: f64, half: f64, stations: std::ops::Range<usize>| {
            let points = stations.map(|station| {
                edge(self, station, side, half) + vec2(8.0, 13.0) * (station as f64 / 25.0).min(1.0)
            });
            Path::line(&points.collect::<Vec<_>>())
        };
        brush.faded(0.6).stroke(&shadow(0.0, 0.0, 3..first_wire(self)), SHADOW, 2.0 * PLASTIC_HALF);
        for side in [-1.0, 1.0] {
            brush.stroke(
                &shadow(side, WIRE_HALF, first_wire(self)..self.stations.len()),
                SHADOW,
                3.5,
            );
        }
        brush.at(self.stations[0].0).faded(0.5).glow(self.width, self.colour.unwrap_or(theme.trim));
    }

    fn overhead(&self, brush: Brush, frame: &PartFrame) {
        for (piece, start) in (0..).zip((0..self.stations.len() - 1).step_by(PIECE)) {
            let end = (start + PIECE).min(self.stations.len() - 1);
            brush.sprite(("ramp", frame.id * 16 + piece), &|brush| {
                paint_piece(brush, self, start..=end, frame)
            });
        }
        let (station, brightness) = runner(self, frame);
        brush
            .at(self.stations[station].0)
            .faded(brightness)
            .glow(56.0, self.colour.unwrap_or(frame.theme.trim));
    }

    fn model(&self, model: &mut StillModel, theme: &Theme) {
        let colour = self.colour.unwrap_or(theme.trim);
        let (joint, last) = (first_wire(self), self.stations.len() - 1);
        let along = |from: usize, to: usize, side, half, above| -> Vec<DVec3> {
            (from..=to).map(|station| raised_edge(self, station, side, half, above)).collect()
        };
        let glass = Material::plastic(colour.faded(0.4)).glowing(0.4);
        for station in 0..joint {
            let corner =
                |ahead: usize, side| raised_edge(self, station + ahead, side, PLASTIC_HALF, 0.0);
            model
                .glass
                .facet([corner(0, -1.0), corner(1, -1.0), corner(1, 1.0), corner(0, 1.0)], glass);
        }
        let mesh = &mut model.solids;
        for side in [-1.0, 1.0] {
            model.glass.sweep(
                &along(0, joint, side, PLASTIC_HALF, 0.0),
                false,
                &[Vec2::ZERO, vec2(0.0, 13.0)],
                glass,
            );
            mesh.tube(
                &along(0, joint, side, PLASTIC_HALF, 13.0),
                false,
                2.2,
                Material::plastic(colour.lighter(0.3)).glowing(0.5),
            );
            mesh.tube(&along(joint, last, side, WIRE_HALF - 2.0, 1.0), false, 1.7, Material::STEEL);
            mesh.tube(
                &along(joint, last, side, WIRE_HALF + 7.0, 13.0),
                false,
                1.7,
                Material::STEEL,
            );
        }
        for station in (joint..=last).step_by(9) {
            let rib = [(-16.0, 13.0), (-7.0, 0.0), (7.0, 0.0), (16.0, 13.0)];
            let rib = rib.map(|(across, above)| raised_edge(self, station, 1.0, across, above));
            mesh.tube(&rib, false, 1.3, Material::STEEL);
        }
        for station in (20..last).step_by(26) {
            let top = raised_edge(self, station, 1.0, PLASTIC_HALF, 13.0);
            mesh.pillar(top.truncate(), 1.6, 0.0, top.z, Material::STEEL);
        }
        for post in self.posts() {
            steel_post(mesh, post, Self::POST_RADIUS, 22.0);
        }
        mesh.hoop(raised_edge(self, last, 0.0, 0.0, 6.0), 17.0, 1.7, Material::STEEL);
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        let (station, brightness) = runner(self, frame);
        let colour = self.colour.unwrap_or(frame.theme.trim);
        stage.light(raised_edge(self, station, 0.0, 0.0, 0.0), 80.0, colour, brightness.min(1.0));
    }
}

fn paint_piece(
    brush: Brush,
    ramp: &Ramp,
    stations: std::ops::RangeInclusive<usize>,
    frame: &PartFrame,
) {
    let theme = frame.theme;
    let start = *stations.start();
    let end = *stations.end();
    let colour = ramp.colour.unwrap_or(theme.trim);
    let joint = first_wire(ramp).clamp(start, end);
    let side = |from: usize, to: usize, side, half| {
        (from..=to).map(|station| edge(ramp, station, side, half)).collect::<Vec<_>>()
    };
    let across =
        |station, half| Path::line(&[-1.0, 1.0].map(|side| edge(ramp, station, side, half)));
    if joint < end {
        for station in (joint..=end).filter(|station| station % 6 == 3) {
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
        for station in (start..joint).filter(|station| station % 2 == 1) {
            brush.stroke(&across(station, PLASTIC_HALF), colour.lighter(0.5).faded(0.5), 1.4);
        }
        for points in [left, right].iter() {
            rail(brush, &Path::line(points), colour.lighter(0.25), 4.0);
        }
    }
    if start == 0 {
        for post in ramp.posts() {
            stud(brush.at(post), Ramp::POST_RADIUS + 1.5, theme.text, theme);
        }
    }
    if end == ramp.stations.len() - 1 {
        rail(brush.at(ramp.stations[end].0), &Path::circle(Vec2::ZERO, 15.0), WIRE, 2.6);
    }
}

//! The few shapes that every model is built from.
//!
//! A profile is a cross-section, as points of (outwards, up) that go anticlockwise round the solid.

use earcut::Earcut;
use glam::DVec3;

use super::{Material, Mesh};
use crate::graphics::Polyline;
use crate::physics::{Rect, Vec2, direction, vec2};

/// Neighbouring faces are shaded as one if the cosine of the angle between them is over this.
const SMOOTH: f64 = 0.64;

/// Points of the playfield, all at one height.
pub fn level(points: &[Vec2], height: f64) -> Vec<DVec3> {
    points.iter().map(|point| point.extend(height)).collect()
}

/// One end of a side of a polyline.
#[derive(Clone, Copy)]
struct Joint {
    /// Its place in the polyline.
    index: usize,
    /// The way to the next side's edge, for each px of thickness.
    mitre: Vec2,
    normal: Vec2,
}

/// Both ends of each side.
fn sides(points: &[Vec2], is_closed: bool) -> Vec<[Joint; 2]> {
    let count = if is_closed { points.len() } else { points.len().saturating_sub(1) };
    let end_of = |side: usize| (side + 1) % points.len();
    let normal = |side: usize| -(points[end_of(side)] - points[side]).perp().normalize_or(Vec2::X);
    let joint = |index: usize, own: Vec2, neighbour: Option<usize>| {
        let other = neighbour.map_or(own, normal);
        let middle = (own + other).normalize_or(own);
        let normal = if own.dot(other) > SMOOTH { middle } else { own };
        Joint { index, mitre: middle / middle.dot(own).max(0.6), normal }
    };
    let ends = |side: usize| {
        let before = (is_closed || side > 0).then_some((side + count - 1) % count);
        let after = (is_closed || side + 1 < count).then_some((side + 1) % count);
        [joint(side, normal(side), before), joint(end_of(side), normal(side), after)]
    };
    (0..count).map(ends).collect()
}

/// So many points round the origin, clockwise on the screen.
fn circle(count: u32, radius: f64) -> Vec<Vec2> {
    (0..count).map(|step| direction(360.0 * f64::from(step) / f64::from(count)) * radius).collect()
}

/// The same outline, clockwise on the screen.
fn clockwise(outline: &[Vec2]) -> Vec<Vec2> {
    let mut outline = outline.to_vec();
    let next = outline.iter().cycle().skip(1);
    if outline.iter().zip(next).map(|(from, to)| from.perp_dot(*to)).sum::<f64>() < 0.0 {
        outline.reverse();
    }
    outline
}

impl Mesh {
    /// Draws a profile out along a path.
    pub fn sweep(&mut self, path: &[DVec3], is_closed: bool, profile: &[Vec2], material: Material) {
        let plan: Vec<Vec2> = path.iter().map(|point| point.truncate()).collect();
        let bands = sides(profile, false);
        for [start, end] in sides(&plan, is_closed) {
            let corner = |along: Joint, round: Joint| {
                let offset = profile[round.index];
                material.vertex(
                    path[along.index] + (along.mitre * offset.x).extend(offset.y),
                    (along.normal * round.normal.x).extend(round.normal.y),
                )
            };
            for &[low, high] in &bands {
                self.push_quad([
                    corner(start, low),
                    corner(end, low),
                    corner(end, high),
                    corner(start, high),
                ]);
            }
        }
    }

    /// Turns a profile, of radii and heights, about an upright axis.
    pub fn lathe(&mut self, centre: Vec2, profile: &[(f64, f64)], material: Material) {
        let widest = profile.iter().map(|&(radius, _)| radius).fold(0.0, f64::max);
        let count = (8.0 + widest * 0.7).min(40.0) as u32;
        let rim: Vec<DVec3> =
            circle(count, widest).iter().map(|&point| (centre + point).extend(0.0)).collect();
        let profile: Vec<Vec2> =
            profile.iter().map(|&(radius, z)| vec2(radius - widest, z)).collect();
        self.sweep(&rim, true, &profile, material);
    }

    /// An upright cylinder with a rounded top.
    pub fn pillar(&mut self, at: Vec2, radius: f64, bottom: f64, top: f64, material: Material) {
        let edge = (0.4 * radius).min(3.0);
        let profile = [(radius, bottom), (radius, top - edge), (radius - edge, top), (0.0, top)];
        self.lathe(at, &profile, material);
    }

    /// A ball, with one radius across and another up.
    pub fn globe(&mut self, centre: DVec3, radii: Vec2, material: Material) {
        let point = |step: i32| direction(22.5 * f64::from(step)) * radii;
        let profile: Vec<_> = (-4..=4).map(point).map(|it| (it.x, centre.z + it.y)).collect();
        self.lathe(centre.truncate(), &profile, material);
    }

    /// A wire along a path that is not steep.
    pub fn tube(&mut self, path: &[DVec3], is_closed: bool, radius: f64, material: Material) {
        let mut profile = circle(8, radius);
        profile.rotate_right(2);
        profile.push(profile[0]);
        self.sweep(path, is_closed, &profile, material);
    }

    /// A level ring.
    pub fn hoop(&mut self, centre: DVec3, radius: f64, thickness: f64, material: Material) {
        let points: Vec<Vec2> =
            circle(20, radius).iter().map(|&it| it + centre.truncate()).collect();
        self.tube(&level(&points, centre.z), true, thickness, material);
    }

    /// A wall with a rounded top, that stands on the playfield.
    pub fn rail(&mut self, line: &Polyline, width: f64, height: f64, material: Material) {
        let half = width / 2.0;
        let round = half.min(4.0);
        let side = [
            vec2(half, 0.0),
            vec2(half, height - round),
            vec2(half - 0.3 * round, height - 0.3 * round),
            vec2(half - round * 0.95, height),
        ];
        let back = side.iter().rev().map(|point| vec2(-point.x, point.y));
        let profile: Vec<Vec2> = side.iter().copied().chain(back).collect();
        self.sweep(&level(&line.points, 0.0), line.is_closed, &profile, material);
        if let (false, [first, .., last]) = (line.is_closed, &line.points[..]) {
            self.pillar(*first, half, 0.0, height, material);
            self.pillar(*last, half, 0.0, height, material);
        }
    }

    /// A face with four corners, at any angle.
    pub fn facet(&mut self, corners: [DVec3; 4], material: Material) {
        let normal =
            (corners[2] - corners[0]).cross(corners[3] - corners[1]).normalize_or(DVec3::Z);
        self.push_quad(corners.map(|corner| material.vertex(corner, normal)));
    }

    /// A wedge about the origin: a broken piece of something.
    pub fn chip(&mut self, size: f64, material: Material) {
        let corners = [[1.0, 0.0, -0.4], [-0.6, 0.7, -0.4], [-0.6, -0.7, -0.4], [0.0, 0.1, 0.7]];
        let [a, b, c, d] = corners.map(|corner| DVec3::from(corner) * size);
        for face in [[a, b, c], [a, b, d], [b, c, d], [c, a, d]] {
            let normal = (face[1] - face[0]).cross(face[2] - face[0]);
            self.vertices.extend(face.map(|corner| material.vertex(corner, normal)));
        }
    }

    /// A level face.
    pub fn plate(&mut self, outline: &[Vec2], height: f64, material: Material) {
        for corner in triangulate(outline) {
            self.vertices.push(material.vertex(corner.extend(height), DVec3::Z));
        }
    }

    /// An outline raised into a solid, with a bevel round its top.
    pub fn prism(&mut self, outline: &[Vec2], heights: [f64; 2], bevel: f64, material: Material) {
        let [bottom, top] = heights;
        let outline = clockwise(outline);
        let rim = level(&outline, 0.0);
        let shoulder = vec2(0.0, top - bevel);
        // Apart, so that the bevel has sharp edges.
        self.sweep(&rim, true, &[vec2(0.0, bottom), shoulder], material);
        self.sweep(&rim, true, &[shoulder, vec2(-bevel, top)], material);
        let inset = |[joint, _]: &[Joint; 2]| outline[joint.index] - joint.mitre * bevel;
        let face: Vec<Vec2> = sides(&outline, true).iter().map(inset).collect();
        self.plate(&face, top, material);
    }

    pub fn block(&mut self, rect: Rect, heights: [f64; 2], material: Material) {
        let bevel = (rect.half_size.min_element() * 0.36).min(4.5);
        self.prism(&rect.corners(), heights, bevel, material);
    }
}

/// The corners of triangles that fill an outline.
pub(super) fn triangulate(outline: &[Vec2]) -> Vec<Vec2> {
    let mut corners: Vec<u32> = Vec::new();
    Earcut::new().earcut(outline.iter().map(|point| point.to_array()), &[], &mut corners);
    corners.iter().map(|&corner| outline[corner as usize]).collect()
}

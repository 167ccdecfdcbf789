//! A painter for a level plane above the playfield, so that flat drawings work in 3D too.
//!
//! Sprites become textured quads, lines become ribbons, and glows become lights.

use std::cell::RefCell;

use glam::DVec3;

use super::mesh::{channels, vertex};
use super::shapes::triangulate;
use super::{Atlas, Mesh, Vertex};
use crate::graphics::{Colour, Paint, Path, box_corners};
use crate::physics::{Vec2, vec2};
use crate::view::looks::key_of;
use crate::view::{CacheMode, Drawing, Painter, Placement, SpriteKey, Text, estimate_width};

/// What a decal shows. decal.frag has the same numbers.
#[derive(Clone, Copy)]
pub enum Shape {
    Sprite = 0,
    /// Fades from (0, 0) to nothing at a radius of 1.
    Pool = 1,
    /// Solid, with a soft edge at a radius of 1.
    Solid = 2,
    /// A band just inside a radius of 1.
    Ring = 3,
}

/// Places in a decal's vertex: its alpha, whether it is a label, and half of a ring's width.
const ALPHA: usize = 9;
pub const LABEL: usize = 11;
const HALF_WIDTH: usize = 12;

pub const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];

pub fn decal_vertex(at: DVec3, uv: Vec2, colour: Colour, opacity: f64, shape: Shape) -> Vertex {
    let [red, green, blue, alpha] = channels(colour);
    let alpha = alpha * opacity as f32;
    let colour = [red * alpha, green * alpha, blue * alpha, alpha];
    vertex(at, uv.extend(0.0), colour, [shape as u8 as f32, 0.0, 0.0, 0.0])
}

/// Adds a round pool of light. A black one is a shadow.
pub fn push_pool(mesh: &mut Mesh, centre: DVec3, radius: f64, colour: Colour, strength: f64) {
    let mut template = decal_vertex(centre, Vec2::ZERO, colour, strength, Shape::Pool);
    if colour != Colour::BLACK {
        // With no alpha, it adds to what is beneath.
        template[ALPHA] = 0.0;
    }
    let (centre, reach) = (centre.truncate(), Vec2::splat(radius));
    mesh.stamp_quad(&template, &box_corners(centre - reach, centre + reach), &CORNERS);
}

/// Shadows stay as they are.
pub fn dim_pools(mesh: &mut Mesh, share: f32) {
    for channel in mesh.vertices.iter_mut().flat_map(|vertex| &mut vertex[ALPHA - 3..ALPHA]) {
        *channel *= share;
    }
}

pub struct DecalPainter<'a> {
    pub height: f64,
    pub decals: RefCell<&'a mut Mesh>,
    pub lights: RefCell<&'a mut Mesh>,
    pub atlas: RefCell<&'a mut Atlas>,
    /// Paints on the atlas.
    pub atlas_painter: &'a dyn Painter,
}

impl DecalPainter<'_> {
    /// A vertex at this painter's height, to make others from.
    fn template(&self, place: &Placement, colour: Colour, shape: Shape) -> Vertex {
        decal_vertex(DVec3::Z * self.height, Vec2::ZERO, colour, place.opacity, shape)
    }

    fn lift(&self, place: &Placement, point: Vec2) -> DVec3 {
        place.transform.transform_point2(point).extend(self.height)
    }
}

/// Where a box's corners land, going round it.
fn placed_corners(place: &Placement, min: Vec2, max: Vec2) -> [Vec2; 4] {
    let first = place.transform.transform_point2(min);
    let across = place.transform.matrix2.x_axis * (max.x - min.x);
    let down = place.transform.matrix2.y_axis * (max.y - min.y);
    [first, first + across, first + across + down, first + down]
}

/// A gradient outside a sprite has its first colour.
fn colour_of(paint: &Paint) -> Colour {
    match paint {
        Paint::Solid(colour) => *colour,
        Paint::Gradient(gradient) => gradient.stops.first().map_or(Colour::WHITE, |stop| stop.1),
    }
}

impl Painter for DecalPainter<'_> {
    fn fill(&self, place: &Placement, path: &Path, paint: &Paint) {
        let colour = colour_of(paint);
        for corner in path.polylines().iter().flat_map(|line| triangulate(&line.points)) {
            let at = self.lift(place, corner);
            let vertex = decal_vertex(at, Vec2::ZERO, colour, place.opacity, Shape::Solid);
            self.decals.borrow_mut().vertices.push(vertex);
        }
    }

    fn stroke(&self, place: &Placement, path: &Path, paint: &Paint, width: f64) {
        const SIDES: [Vec2; 4] = [Vec2::NEG_X, Vec2::NEG_X, Vec2::X, Vec2::X];
        let template = self.template(place, colour_of(paint), Shape::Solid);
        for mut line in path.polylines() {
            if line.is_closed {
                line.points.push(line.points[0]);
            }
            let points = &line.points;
            let edges = |index: usize| {
                let onwards =
                    points[(index + 1).min(points.len() - 1)] - points[index.saturating_sub(1)];
                let across = onwards.normalize_or_zero().perp() * 0.65 * width;
                [-across, across].map(|side| place.transform.transform_point2(points[index] + side))
            };
            let mut from = edges(0);
            for to in (1..points.len()).map(edges) {
                self.decals.borrow_mut().stamp_quad(
                    &template,
                    &[from[0], to[0], to[1], from[1]],
                    &SIDES,
                );
                from = to;
            }
        }
    }

    fn ring(&self, place: &Placement, radius: f64, paint: &Paint, width: f64) {
        let reach = radius + 0.65 * width;
        let mut template = self.template(place, colour_of(paint), Shape::Ring);
        template[HALF_WIDTH] = (0.65 * width / reach) as f32;
        let corners = placed_corners(place, Vec2::splat(-reach), Vec2::splat(reach));
        self.decals.borrow_mut().stamp_quad(&template, &corners, &CORNERS);
    }

    /// A sprite for each letter, so that a number which changes uploads nothing. It is always centred.
    fn text(&self, place: &Placement, text: &Text) {
        let width = |letter: &str| {
            estimate_width(letter, text.size) * if letter == "," { 0.5 } else { 1.0 }
        };
        let letters = || text.words.split_inclusive(|_| true);
        let colour = u32::from_be_bytes(colour_of(&text.paint).0);
        let mut x = -letters().map(width).sum::<f64>() / 2.0;
        for letter in letters() {
            let code = letter.chars().next().map_or(0, u32::from);
            let mut place = *place;
            place.transform.translation =
                place.transform.transform_point2(vec2(x + width(letter) / 2.0, 0.0));
            let key = key_of(&[code.into(), text.size.into(), colour.into()]);
            self.sprite(&place, ("letter", key), CacheMode::Upright, &|brush| {
                brush.text(&Text { words: letter, ..text.clone() })
            });
            x += width(letter);
        }
    }

    fn image_size(&self, name: &str) -> Option<Vec2> {
        self.atlas_painter.image_size(name)
    }

    fn sprite(&self, place: &Placement, key: SpriteKey, _: CacheMode, drawing: Drawing) {
        let Some(region) = self.atlas.borrow_mut().find(key, drawing, self.atlas_painter) else {
            return;
        };
        self.decals.borrow_mut().stamp_quad(
            &self.template(place, Colour::WHITE, Shape::Sprite),
            &placed_corners(place, region.bounds.min, region.bounds.max),
            &box_corners(region.texture.min, region.texture.max),
        );
    }

    fn glow(&self, place: &Placement, colour: Colour) {
        let radius = place.transform.matrix2.x_axis.length();
        let centre = self.lift(place, Vec2::ZERO);
        push_pool(&mut self.lights.borrow_mut(), centre, 1.3 * radius, colour, 0.7 * place.opacity);
    }
}

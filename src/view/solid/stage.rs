//! What moves or shines in one frame, and the calls by which parts add to it.

use std::cell::RefCell;

use glam::{DAffine2, DQuat, DVec3};

use super::decals::{CORNERS, DecalPainter, LABEL, push_pool};
use super::mesh::{channels, vertex};
use super::models::Models;
use super::{Atlas, Mesh};
use crate::graphics::Colour;
use crate::physics::{Level, Vec2, vec2};
use crate::view::levels::elevation;
use crate::view::looks::key_of;
use crate::view::{Brush, Drawing, Painter, Placement, Style};

/// Each mesh is one draw call. It is kept from frame to frame, for its room.
#[derive(Debug, Default)]
pub struct RenderList {
    /// Parts that can move. Most frames leave it as it was.
    pub solids: Models,
    /// Pieces of broken bricks.
    pub debris: Mesh,
    /// Balls and round pegs: a quad each, which the shader rounds.
    pub spheres: Mesh,
    /// Under the balls, and hidden by whatever is higher.
    pub decals: Mesh,
    /// Over everything.
    pub overlays: Mesh,
    pub lights: Mesh,
    /// Multiplies the colour of all that is not lit.
    pub tint: DVec3,
    /// A close-up magnifies the picture about a point of the table.
    pub zoom: f64,
    pub focus: Vec2,
    /// In px.
    pub shake: Vec2,
}

pub struct Stage<'a> {
    pub(super) list: &'a mut RenderList,
    atlas: &'a mut Atlas,
    atlas_painter: &'a dyn Painter,
    style: &'a Style,
    /// The level that heights are measured from.
    pub level: Level,
}

impl<'a> Stage<'a> {
    pub(super) fn begin(
        list: &'a mut RenderList,
        atlas: &'a mut Atlas,
        atlas_painter: &'a dyn Painter,
        style: &'a Style,
    ) -> Self {
        let RenderList { debris, spheres, decals, overlays, lights, .. } = list;
        for mesh in [debris, spheres, decals, overlays, lights] {
            mesh.vertices.clear();
        }
        list.solids.begin_frame();
        Self { list, atlas, atlas_painter, style, level: 0 }
    }

    pub(super) fn finish(self) {
        self.list.solids.end_frame();
    }

    /// A brush for looking up images. It paints on the atlas.
    pub fn images(&self) -> Brush<'a> {
        Brush::new(self.atlas_painter, Placement::default()).styled(self.style)
    }

    /// Adds a part's model. It is built again only when `pose`, which is all that it depends on, changes.
    pub fn solid(&mut self, part: u32, pose: &[f64], build: &dyn Fn(&mut Mesh)) {
        self.rigid(part, pose, DAffine2::IDENTITY, build);
    }

    /// The same for a model that is built about the origin. Changing its `place` builds nothing.
    pub fn rigid(&mut self, part: u32, pose: &[f64], place: DAffine2, build: &dyn Fn(&mut Mesh)) {
        self.list.solids.add((part, key_of(pose)), place, &|mesh| {
            build(mesh);
            mesh.elevate_from(0, elevation(self.level));
        });
    }

    fn elevated(&self, height: f64) -> f64 {
        let (floor, scale) = elevation(self.level);
        floor + scale * height
    }

    pub fn debris(&mut self) -> &mut Mesh {
        &mut self.list.debris
    }

    /// Paints on a level plane, under the balls.
    pub fn paint(&mut self, height: f64, drawing: Drawing) {
        self.paint_on(false, height, drawing);
    }

    /// The same, over everything.
    pub fn paint_over(&mut self, height: f64, drawing: Drawing) {
        self.paint_on(true, height, drawing);
    }

    /// Under the balls, but in front of all that stands still.
    pub fn paint_label(&mut self, height: f64, drawing: Drawing) {
        let first = self.list.decals.vertices.len();
        self.paint(height, drawing);
        for vertex in &mut self.list.decals.vertices[first..] {
            vertex[LABEL] = 1.0;
        }
    }

    fn paint_on(&mut self, is_over: bool, height: f64, drawing: Drawing) {
        let height = self.elevated(height);
        let RenderList { decals, overlays, lights, .. } = &mut *self.list;
        let painter = DecalPainter {
            height,
            decals: RefCell::new(if is_over { overlays } else { decals }),
            lights: RefCell::new(lights),
            atlas: RefCell::new(self.atlas),
            atlas_painter: self.atlas_painter,
        };
        drawing(Brush::new(&painter, Placement::default()).styled(self.style));
    }

    /// Lights up whatever is near a point.
    pub fn light(&mut self, at: DVec3, radius: f64, colour: Colour, strength: f64) {
        if strength > 0.01 {
            let at = at.with_z(self.elevated(at.z));
            push_pool(&mut self.list.lights, at, radius, colour, strength);
        }
    }

    /// A ball of coloured glass, with a `glow` from 0 to 1.
    pub fn marble(&mut self, centre: DVec3, radius: f64, colour: Colour, glow: f64) {
        self.shadow(centre, radius);
        self.sphere(centre, radius, colour, 1.0 + glow, DQuat::IDENTITY);
    }

    /// A steel ball, with its reflection in the playfield.
    pub fn steel_ball(&mut self, centre: DVec3, radius: f64, tint: Colour, rotation: DQuat) {
        self.shadow(centre, radius);
        self.sphere(centre.with_z(-centre.z), radius, tint, 0.0, rotation);
        self.sphere(centre, radius, tint, 0.0, rotation);
    }

    /// The same with no shadow, reflection or turning, for one of a crowd.
    pub fn plain_ball(&mut self, centre: DVec3, radius: f64, tint: Colour) {
        self.sphere(centre, radius, tint, 0.0, DQuat::IDENTITY);
    }

    /// The soft shadow of a sphere.
    pub fn shadow(&mut self, centre: DVec3, radius: f64) {
        let on_playfield = centre.truncate() + vec2(0.35, 0.45) * centre.z;
        self.light(on_playfield.extend(0.0), 1.9 * radius, Colour::BLACK, 1.3);
    }

    /// sphere.frag takes the colour's alpha as the finish: 0 is steel, and from 1 to 2 ever brighter glass.
    fn sphere(&mut self, centre: DVec3, radius: f64, colour: Colour, finish: f64, rotation: DQuat) {
        let mut colour = channels(colour);
        colour[3] = finish as f32;
        let rotation = rotation.as_quat().to_array();
        let template = vertex(centre, DVec3::Z * radius, colour, rotation);
        self.list.spheres.stamp_quad(&template, &[centre.truncate(); 4], &CORNERS);
    }
}

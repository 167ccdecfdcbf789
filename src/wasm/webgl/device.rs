//! A context with its shaders, and the steps that several passes share.

use web_sys::WebGlRenderingContext as Gl;

use super::objects::{ATTRIBUTES, Buffer, Target, Texture, Unit};
use super::program::Program;
use crate::error::Error;
use crate::graphics::Colour;
use crate::physics::{Vec2, vec2};
use crate::view::solid::{Material, Mesh};

const MESH: &str = include_str!("shaders/mesh.vert");
const QUAD: &str = include_str!("shaders/quad.vert");
const SURFACE: &str = include_str!("shaders/surface.glsl");

/// No close-up and no shake.
pub const UNFRAMED: [f64; 3] = [1.0, 0.0, 0.0];
pub const WHOLE: [f64; 4] = [-1.0, -1.0, 2.0, 2.0];

/// Every colour is premultiplied by its alpha.
#[derive(Clone, Copy)]
pub enum Blend {
    Replace,
    Over,
    /// Adds, but ever less as it nears white.
    Screen,
}

pub struct Device {
    pub gl: Gl,
    pub still: Program,
    pub moving: Program,
    pub silhouette: Program,
    pub decal: Program,
    pub sphere: Program,
    pub relight: Program,
    copy: Program,
    blur: Program,
    square: Buffer,
    /// Bound in place of a target that is being drawn on, since WebGL refuses to read and write one at once.
    pub blank: Texture,
}

impl Device {
    pub fn new(gl: &Gl) -> Result<Self, Error> {
        for index in 0..ATTRIBUTES.len() {
            gl.enable_vertex_attrib_array(index as u32);
        }
        gl.pixel_storei(Gl::UNPACK_PREMULTIPLY_ALPHA_WEBGL, 1);
        gl.depth_func(Gl::LEQUAL);
        let mut square = Mesh::default();
        square.plate(
            &[Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y],
            0.0,
            Material::plastic(Colour::WHITE),
        );
        let link = |vertex, fragment: &[&str]| Program::link(gl, vertex, fragment);
        Ok(Self {
            gl: gl.clone(),
            still: link(MESH, &[SURFACE, include_str!("shaders/still.frag")])?,
            moving: link(MESH, &[SURFACE, include_str!("shaders/moving.frag")])?,
            silhouette: link(MESH, &[include_str!("shaders/silhouette.frag")])?,
            decal: link(MESH, &[include_str!("shaders/decal.frag")])?,
            sphere: link(
                include_str!("shaders/sphere.vert"),
                &[include_str!("shaders/sphere.frag")],
            )?,
            relight: link(QUAD, &[include_str!("shaders/relight.frag")])?,
            copy: link(QUAD, &[include_str!("shaders/copy.frag")])?,
            blur: link(QUAD, &[include_str!("shaders/blur.frag")])?,
            square: Buffer::of(gl, &square),
            blank: Texture::blank(gl),
        })
    }

    /// Of the canvas, in pixels.
    pub fn screen_size(&self) -> Vec2 {
        vec2(self.gl.drawing_buffer_width().into(), self.gl.drawing_buffer_height().into())
    }

    pub fn select_screen(&self) {
        let size = self.screen_size();
        self.gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
        self.gl.viewport(0, 0, size.x as i32, size.y as i32);
    }

    pub fn clear(&self, colour: Colour) {
        let [red, green, blue, _] = colour.0.map(|channel| f32::from(channel) / 255.0);
        self.gl.clear_color(red, green, blue, 0.0);
        self.gl.clear(Gl::COLOR_BUFFER_BIT);
    }

    pub fn set_blend(&self, blend: Blend) {
        let kept = match blend {
            Blend::Replace => return self.gl.disable(Gl::BLEND),
            Blend::Over => Gl::ONE_MINUS_SRC_ALPHA,
            Blend::Screen => Gl::ONE_MINUS_SRC_COLOR,
        };
        self.gl.enable(Gl::BLEND);
        self.gl.blend_func(Gl::ONE, kept);
    }

    /// Starts testing and writing depth, from a cleared buffer.
    pub fn begin_depth(&self) {
        self.gl.enable(Gl::DEPTH_TEST);
        self.gl.depth_mask(true);
        self.gl.clear(Gl::DEPTH_BUFFER_BIT);
    }

    pub fn set_channels(&self, colour: bool, alpha: bool) {
        self.gl.color_mask(colour, colour, colour, alpha);
    }

    /// `area` is a corner and a size, in clip space.
    pub fn draw_quad(&self, program: &Program, area: [f64; 4]) {
        program.set("area", &area);
        self.square.draw();
    }

    pub fn copy(&self, texture: &Texture, area: [f64; 4], gain: f64) {
        texture.bind(Unit::Image);
        self.draw_quad(self.copy.select().set("framing", &UNFRAMED).set("gain", &[gain]), area);
    }

    /// Blurs what is brighter than `threshold` in `source` into the first of a pair of targets, by
    /// way of the second. `reach` is in their pixels.
    pub fn blur(
        &self,
        source: &Texture,
        [result, spare]: &[Target; 2],
        reach: f64,
        threshold: f64,
    ) {
        self.set_blend(Blend::Replace);
        let step = reach / result.size;
        let program = self.blur.select().set("framing", &UNFRAMED);
        for (from, to, stride) in [
            (source, spare, [step.x, 0.0, threshold]),
            (&spare.texture, result, [0.0, step.y, 0.0]),
        ] {
            to.select();
            from.bind(Unit::Image);
            self.draw_quad(program.set("stride", &stride), WHOLE);
        }
    }
}

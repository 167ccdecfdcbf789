//! WebGL's buffers, textures and framebuffers. Each frees itself when it is dropped.

use js_sys::Float32Array;
use web_sys::{
    HtmlCanvasElement, WebGlBuffer, WebGlFramebuffer, WebGlRenderbuffer,
    WebGlRenderingContext as Gl, WebGlTexture,
};

use crate::physics::Vec2;
use crate::view::solid::{Mesh, Vertex};

/// The name of each attribute of a [`Vertex`], and how many numbers it has.
pub const ATTRIBUTES: [(&str, i32); 4] =
    [("aPosition", 3), ("aNormal", 3), ("aColour", 4), ("aExtra", 4)];

pub struct Buffer {
    gl: Gl,
    handle: Option<WebGlBuffer>,
    count: i32,
}

impl Buffer {
    pub fn new(gl: &Gl) -> Self {
        Self { gl: gl.clone(), handle: gl.create_buffer(), count: 0 }
    }

    pub fn of(gl: &Gl, mesh: &Mesh) -> Self {
        let mut buffer = Self::new(gl);
        buffer.upload(mesh, Gl::STATIC_DRAW);
        buffer
    }

    pub fn upload(&mut self, mesh: &Mesh, usage: u32) {
        self.count = mesh.vertices.len() as i32;
        if self.count > 0 {
            self.gl.bind_buffer(Gl::ARRAY_BUFFER, self.handle.as_ref());
            let numbers = Float32Array::from(mesh.vertices.as_flattened());
            self.gl.buffer_data_with_array_buffer_view(Gl::ARRAY_BUFFER, &numbers, usage);
        }
    }

    /// End to end. The host joins them, since a mini game's wasm has no instruction for copying.
    pub fn upload_all(&mut self, meshes: &[&Mesh]) {
        let stride = size_of::<Vertex>() as i32;
        self.count = meshes.iter().map(|mesh| mesh.vertices.len() as i32).sum();
        self.gl.bind_buffer(Gl::ARRAY_BUFFER, self.handle.as_ref());
        self.gl.buffer_data_with_i32(Gl::ARRAY_BUFFER, self.count * stride, Gl::DYNAMIC_DRAW);
        let mut offset = 0;
        for mesh in meshes {
            let numbers = Float32Array::from(mesh.vertices.as_flattened());
            self.gl.buffer_sub_data_with_i32_and_array_buffer_view(
                Gl::ARRAY_BUFFER,
                offset,
                &numbers,
            );
            offset += mesh.vertices.len() as i32 * stride;
        }
    }

    pub fn draw(&self) {
        if self.count == 0 {
            return;
        }
        let gl = &self.gl;
        gl.bind_buffer(Gl::ARRAY_BUFFER, self.handle.as_ref());
        let stride = size_of::<Vertex>() as i32;
        let mut offset = 0;
        for (index, (_, size)) in (0..).zip(ATTRIBUTES) {
            gl.vertex_attrib_pointer_with_i32(index, size, Gl::FLOAT, false, stride, offset);
            offset += size * size_of::<f32>() as i32;
        }
        gl.draw_arrays(Gl::TRIANGLES, 0, self.count);
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        self.gl.delete_buffer(self.handle.as_ref());
    }
}

/// A texture unit, by the sampler that reads it.
#[derive(Clone, Copy)]
pub enum Unit {
    Image = 0,
    Still = 1,
    Lights = 2,
}

pub struct Texture {
    gl: Gl,
    handle: Option<WebGlTexture>,
}

impl Texture {
    /// One clear texel, until something is uploaded.
    pub fn blank(gl: &Gl) -> Self {
        Self::new(gl, Vec2::ONE)
    }

    fn new(gl: &Gl, size: Vec2) -> Self {
        let texture = Self { gl: gl.clone(), handle: gl.create_texture() };
        texture.bind(Unit::Image);
        // WebGL 1 allows no other wrapping, and no mipmaps, for a texture of any size.
        for (name, value) in [
            (Gl::TEXTURE_MIN_FILTER, Gl::LINEAR),
            (Gl::TEXTURE_WRAP_S, Gl::CLAMP_TO_EDGE),
            (Gl::TEXTURE_WRAP_T, Gl::CLAMP_TO_EDGE),
        ] {
            gl.tex_parameteri(Gl::TEXTURE_2D, name, value as i32);
        }
        let (width, height) = (size.x as i32, size.y as i32);
        gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_u8_array(
            Gl::TEXTURE_2D,
            0,
            Gl::RGBA as i32,
            width,
            height,
            0,
            Gl::RGBA,
            Gl::UNSIGNED_BYTE,
            None,
        )
        .ok();
        texture
    }

    pub fn bind(&self, unit: Unit) {
        self.gl.active_texture(Gl::TEXTURE0 + unit as u32);
        self.gl.bind_texture(Gl::TEXTURE_2D, self.handle.as_ref());
    }

    /// It is left bound to [`Unit::Image`].
    pub fn upload(&self, canvas: &HtmlCanvasElement) {
        self.bind(Unit::Image);
        self.gl
            .tex_image_2d_with_u32_and_u32_and_canvas(
                Gl::TEXTURE_2D,
                0,
                Gl::RGBA as i32,
                Gl::RGBA,
                Gl::UNSIGNED_BYTE,
                canvas,
            )
            .ok();
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        self.gl.delete_texture(self.handle.as_ref());
    }
}

/// A texture that can be drawn on.
pub struct Target {
    pub texture: Texture,
    pub size: Vec2,
    framebuffer: Option<WebGlFramebuffer>,
    depth: Option<WebGlRenderbuffer>,
}

impl Target {
    pub fn new(gl: &Gl, size: Vec2) -> Self {
        let size = size.round().max(Vec2::ONE);
        let texture = Texture::new(gl, size);
        let target = Self { texture, size, framebuffer: gl.create_framebuffer(), depth: None };
        target.select();
        let texture = target.texture.handle.as_ref();
        gl.framebuffer_texture_2d(
            Gl::FRAMEBUFFER,
            Gl::COLOR_ATTACHMENT0,
            Gl::TEXTURE_2D,
            texture,
            0,
        );
        target
    }

    /// Sends drawing to it.
    pub fn select(&self) {
        let gl = &self.texture.gl;
        gl.bind_framebuffer(Gl::FRAMEBUFFER, self.framebuffer.as_ref());
        gl.viewport(0, 0, self.size.x as i32, self.size.y as i32);
    }

    /// Gives it a depth buffer, or takes that away.
    pub fn set_depth(&mut self, has_depth: bool) {
        self.select();
        let gl = &self.texture.gl;
        let depth = if has_depth { gl.create_renderbuffer() } else { None };
        if has_depth {
            gl.bind_renderbuffer(Gl::RENDERBUFFER, depth.as_ref());
            gl.renderbuffer_storage(
                Gl::RENDERBUFFER,
                Gl::DEPTH_COMPONENT16,
                self.size.x as i32,
                self.size.y as i32,
            );
        }
        gl.framebuffer_renderbuffer(
            Gl::FRAMEBUFFER,
            Gl::DEPTH_ATTACHMENT,
            Gl::RENDERBUFFER,
            depth.as_ref(),
        );
        gl.delete_renderbuffer(std::mem::replace(&mut self.depth, depth).as_ref());
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        self.texture.gl.delete_framebuffer(self.framebuffer.as_ref());
        self.texture.gl.delete_renderbuffer(self.depth.as_ref());
    }
}

//! Triangles, and what they are made of.

use glam::{DAffine3, DVec3};

use crate::graphics::Colour;
use crate::physics::Vec2;

/// A position, a normal, a colour and four more numbers. Each shader says what it takes those to be.
pub type Vertex = [f32; 14];

#[derive(Clone, Copy, Debug)]
pub struct Material {
    pub colour: Colour,
    /// From 0, for plastic, to 1, for a mirror.
    pub metal: f64,
    /// From 0 to 1, how much it shines by itself.
    pub glow: f64,
    /// Whether the table's art is printed on it.
    pub is_printed: bool,
}

impl Material {
    pub const STEEL: Self = Self::metal(Colour::hex(0xd5dcee));

    pub const fn plastic(colour: Colour) -> Self {
        Self { colour, metal: 0.0, glow: 0.0, is_printed: false }
    }

    pub const fn metal(colour: Colour) -> Self {
        Self { metal: 1.0, ..Self::plastic(colour) }
    }

    pub const fn printed(colour: Colour) -> Self {
        Self { is_printed: true, ..Self::plastic(colour) }
    }

    #[must_use]
    pub const fn glowing(self, glow: f64) -> Self {
        Self { glow, ..self }
    }
}

/// Red, green, blue and alpha, from 0 to 1.
pub fn channels(colour: Colour) -> [f32; 4] {
    let [red, green, blue, alpha] = colour.0;
    let unit = |channel: u8| f32::from(channel) / 255.0;
    [unit(red), unit(green), unit(blue), unit(alpha)]
}

/// Each three vertices are a triangle.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
}

pub fn vertex(at: DVec3, normal: DVec3, colour: [f32; 4], extra: [f32; 4]) -> Vertex {
    let (at, normal) = (at.as_vec3(), normal.as_vec3());
    let ([r, g, b, a], [s, t, u, v]) = (colour, extra);
    [at.x, at.y, at.z, normal.x, normal.y, normal.z, r, g, b, a, s, t, u, v]
}

impl Material {
    pub(super) fn vertex(self, at: DVec3, normal: DVec3) -> Vertex {
        let extra = [self.metal as f32, self.glow as f32, f32::from(self.is_printed), 0.0];
        vertex(at, normal, channels(self.colour), extra)
    }
}

impl Mesh {
    /// The corners go round it.
    pub fn push_quad(&mut self, [a, b, c, d]: [Vertex; 4]) {
        self.vertices.extend_from_slice(&[a, b, c, a, c, d]);
    }

    /// A level quad whose corners are like `template`, but for the x and y of their position and
    /// normal. It copies less than `push_quad`, which matters with no JIT.
    pub fn stamp_quad(&mut self, template: &Vertex, positions: &[Vec2; 4], normals: &[Vec2; 4]) {
        for &corner in &[0, 1, 2, 0, 2, 3] {
            let vertex = self.vertices.push_mut(*template);
            (vertex[0], vertex[1]) = (positions[corner].x as f32, positions[corner].y as f32);
            (vertex[3], vertex[4]) = (normals[corner].x as f32, normals[corner].y as f32);
        }
    }

    /// Adds whatever `build` makes, moved by `transform`.
    pub fn placed(&mut self, transform: DAffine3, build: impl FnOnce(&mut Self)) {
        let first = self.vertices.len();
        build(self);
        self.transform_from(first, transform);
    }

    /// Scales the heights of the vertices from `first` on, and stands them on a floor.
    pub fn elevate_from(&mut self, first: usize, (floor, scale): (f64, f64)) {
        for vertex in &mut self.vertices[first..] {
            vertex[2] = floor as f32 + scale as f32 * vertex[2];
        }
    }

    fn transform_from(&mut self, first: usize, transform: DAffine3) {
        for vertex in &mut self.vertices[first..] {
            let read =
                |i: usize| DVec3::new(vertex[i].into(), vertex[i + 1].into(), vertex[i + 2].into());
            let at = transform.transform_point3(read(0));
            let normal = transform.transform_vector3(read(3));
            at.as_vec3().write_to_slice(&mut vertex[0..3]);
            normal.as_vec3().write_to_slice(&mut vertex[3..6]);
        }
    }
}

//! A linked pair of shaders, and its uniforms by name.

use std::cell::RefCell;

use web_sys::{WebGlProgram, WebGlRenderingContext as Gl, WebGlUniformLocation};

use super::objects::{ATTRIBUTES, Unit};
use crate::error::Error;

const COMMON: &str = include_str!("shaders/common.glsl");

pub struct Program {
    gl: Gl,
    handle: WebGlProgram,
    uniforms: RefCell<Vec<(&'static str, Option<WebGlUniformLocation>)>>,
}

impl Program {
    /// The fragment shader is the given pieces, one after another.
    pub fn link(gl: &Gl, vertex: &str, fragment: &[&str]) -> Result<Self, Error> {
        let lost = || Error::new("the WebGL context is lost");
        let handle = gl.create_program().ok_or_else(lost)?;
        for (kind, source) in
            [(Gl::VERTEX_SHADER, vertex), (Gl::FRAGMENT_SHADER, &fragment.concat())]
        {
            let shader = gl.create_shader(kind).ok_or_else(lost)?;
            gl.shader_source(&shader, &[COMMON, source].concat());
            gl.compile_shader(&shader);
            gl.attach_shader(&handle, &shader);
            gl.delete_shader(Some(&shader));
        }
        for (index, (name, _)) in (0..).zip(ATTRIBUTES) {
            gl.bind_attrib_location(&handle, index, name);
        }
        gl.link_program(&handle);
        if gl.get_program_parameter(&handle, Gl::LINK_STATUS).is_falsy() {
            let log = gl.get_program_info_log(&handle).unwrap_or_default();
            return Err(Error::new(format!("a shader did not link: {log}")));
        }
        let program = Self { gl: gl.clone(), handle, uniforms: RefCell::default() };
        program.select();
        for (name, unit) in
            [("image", Unit::Image), ("still", Unit::Still), ("lights", Unit::Lights)]
        {
            gl.uniform1i(gl.get_uniform_location(&program.handle, name).as_ref(), unit as i32);
        }
        Ok(program)
    }

    pub fn select(&self) -> &Self {
        self.gl.use_program(Some(&self.handle));
        self
    }

    /// Sets a float, a vec3, a vec4 or a mat4, if the shaders use it. The program has to be selected.
    pub fn set(&self, name: &'static str, value: &[f64]) -> &Self {
        let gl = &self.gl;
        let mut uniforms = self.uniforms.borrow_mut();
        let (_, location) = match uniforms.iter().position(|(known, _)| *known == name) {
            Some(index) => &uniforms[index],
            None => uniforms.push_mut((name, gl.get_uniform_location(&self.handle, name))),
        };
        if location.is_some() {
            let location = location.as_ref();
            let value: Vec<f32> = value.iter().map(|&number| number as f32).collect();
            match value[..] {
                [x] => gl.uniform1f(location, x),
                [x, y, z] => gl.uniform3f(location, x, y, z),
                [x, y, z, w] => gl.uniform4f(location, x, y, z, w),
                _ => gl.uniform_matrix4fv_with_f32_array(location, false, &value),
            }
        }
        self
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.gl.delete_program(Some(&self.handle));
    }
}

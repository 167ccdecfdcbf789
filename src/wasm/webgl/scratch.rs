//! Off-screen canvases that are painted on and then uploaded.

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::physics::Vec2;
use crate::wasm::canvas::CanvasPainter;
use crate::wasm::shell::CanvasSource;
use crate::wasm::sprites::Sprites;

/// All that painting on one needs.
#[derive(Clone, Copy)]
pub struct Paints<'a> {
    pub canvases: &'a CanvasSource,
    pub sprites: &'a Sprites,
    pub font_family: &'a str,
    /// The screen's pixels to a design pixel.
    pub density: f64,
}

pub struct Scratch {
    pub canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    pub size: Vec2,
}

impl Scratch {
    /// A phone that is out of canvas memory gives none.
    pub fn new(size: Vec2, paints: Paints) -> Option<Self> {
        let canvas = paints.canvases.create_canvas(size.x as u32, size.y as u32, false)?;
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        Some(Self { canvas, context, size })
    }

    pub fn wipe(&self) {
        self.context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0).ok();
        self.context.clear_rect(0.0, 0.0, self.size.x, self.size.y);
    }

    /// One that paints in the screen's density, and shares the flat view's sprites.
    pub fn screen_painter<'a>(&'a self, paints: Paints<'a>) -> CanvasPainter<'a> {
        CanvasPainter::new(
            &self.context,
            paints.canvases,
            Some(paints.sprites),
            paints.font_family,
            paints.density,
        )
    }

    /// One that paints in the canvas's own pixels.
    pub fn painter<'a>(&'a self, paints: Paints<'a>) -> CanvasPainter<'a> {
        CanvasPainter::new(&self.context, paints.canvases, None, paints.font_family, 1.0)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        crate::wasm::sprites::release(&self.canvas);
    }
}

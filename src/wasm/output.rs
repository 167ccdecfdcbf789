//! The screen's context, and the renderer that goes with its kind.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::CanvasRenderingContext2d;

use super::canvas::CanvasPainter;
use super::webgl::{Gpu, Paints, Quality, WebGlRenderer};
use crate::error::Error;
use crate::view::{FlatRenderer, Renderer};

pub enum Output {
    Canvas(CanvasRenderingContext2d),
    WebGl(Box<Gpu>),
}

impl Output {
    pub fn new(context: JsValue, is_webgl: bool) -> Result<Self, Error> {
        Ok(if is_webgl {
            Self::WebGl(Gpu::new(context.unchecked_ref())?.into())
        } else {
            Self::Canvas(context.unchecked_into())
        })
    }

    /// Lends its renderer for one frame. `fonts` is any 2D context, for measuring text. Returns
    /// whether the same frame is worth drawing again.
    pub fn frame(
        &self,
        paints: Paints,
        fonts: &CanvasRenderingContext2d,
        quality: Quality,
        draw: &mut dyn FnMut(&dyn Renderer),
    ) -> bool {
        let Paints { canvases, sprites, font_family, density } = paints;
        let painter =
            |context| CanvasPainter::new(context, canvases, Some(sprites), font_family, density);
        match self {
            Self::Canvas(context) => {
                draw(&FlatRenderer(&painter(context)));
                false
            }
            Self::WebGl(gpu) => {
                draw(&WebGlRenderer { gpu, quality, paints, fonts: &painter(fonts) });
                gpu.end_frame()
            }
        }
    }
}

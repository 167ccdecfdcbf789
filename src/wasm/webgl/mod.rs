//! The renderer for a WebGL 1 context. `view::solid` says what to draw, and this draws it.

mod bake;
mod device;
mod layer;
mod objects;
mod program;
mod quality;
mod scratch;
mod table;

pub use quality::Quality;
pub use scratch::Paints;

use std::cell::RefCell;

use web_sys::WebGlRenderingContext;

use self::device::Device;
use self::layer::Layer;
use self::table::SolidTable;
use crate::error::Error;
use crate::view::{Drawing, Painter, Placement, Renderer, TableFrame, TableView};

/// All that is kept on the GPU from frame to frame.
pub struct Gpu {
    device: Device,
    table: RefCell<Option<SolidTable>>,
    layers: RefCell<Vec<Layer>>,
}

impl Gpu {
    pub fn new(gl: &WebGlRenderingContext) -> Result<Self, Error> {
        Ok(Self { device: Device::new(gl)?, table: RefCell::default(), layers: RefCell::default() })
    }

    /// Frees the layers that the frame did not use. Returns whether another frame would be sharper.
    pub fn end_frame(&self) -> bool {
        self.layers.borrow_mut().retain_mut(|layer| std::mem::take(&mut layer.is_in_frame));
        self.table.borrow().as_ref().is_some_and(SolidTable::is_draft)
    }
}

/// Draws one frame.
pub struct WebGlRenderer<'a> {
    pub gpu: &'a Gpu,
    pub quality: Quality,
    pub paints: Paints<'a>,
    /// For measuring text.
    pub fonts: &'a dyn Painter,
}

impl WebGlRenderer<'_> {
    /// Returns false if the table is drawn flat.
    fn with_table(&self, frame: TableFrame, work: &dyn Fn(&mut SolidTable)) -> bool {
        let table = frame.game.table();
        let mut kept = self.gpu.table.borrow_mut();
        let is_solid = frame.layout.is_solid(table);
        kept.take_if(|kept| !is_solid || kept.digest != table.file_digest);
        if is_solid && kept.is_none() {
            *kept = SolidTable::new(&self.gpu.device, frame, self.paints);
        }
        kept.as_mut().map(work).is_some()
    }
}

impl Renderer for WebGlRenderer<'_> {
    fn draw_table(&self, frame: TableFrame) {
        let device = &self.gpu.device;
        if !self.with_table(frame, &|table| table.draw(device, frame, self.quality, self.paints)) {
            self.draw_layer("flat table", Placement::default(), &|brush| frame.paint_flat(brush));
        }
    }

    fn draw_layer(&self, name: &'static str, place: Placement, drawing: Drawing) {
        let device = &self.gpu.device;
        let mut layers = self.gpu.layers.borrow_mut();
        let layer = match layers.iter().position(|layer| layer.name == name) {
            Some(index) => &mut layers[index],
            None => layers.push_mut(Layer::new(name, device)),
        };
        layer.is_in_frame = true;
        layer.update(drawing, device, self.fonts, self.paints);
        layer.draw(place, device, self.paints.density);
    }

    fn prewarm(&self, frame: TableFrame) {
        let [view, _] = TableView::at_their_busiest(frame.game);
        self.with_table(frame, &|table| {
            table.prepare(TableFrame { view: &view, ..frame }, self.paints)
        });
    }

    fn forget_sprites(&self) {
        self.paints.sprites.clear();
        self.gpu.layers.take();
    }

    fn forget_table(&self) {
        self.gpu.table.take();
    }
}

//! Puts a frame together from a table and flat layers.

use super::{Brush, Drawing, Layout, Painter, Placement, Style, TableView};
use crate::game::Game;

/// A game, and all that its picture depends on.
#[derive(Clone, Copy)]
pub struct TableFrame<'a> {
    pub game: &'a Game,
    pub view: &'a TableView,
    pub layout: &'a Layout,
    pub style: &'a Style,
}

impl TableFrame<'_> {
    /// `brush` is at the corner of the stage.
    pub fn paint_flat(&self, brush: Brush) {
        let brush = brush.styled(self.style).at(self.layout.origin());
        self.view.paint_fitted(brush, self.game, self.layout);
    }
}

pub trait Renderer {
    fn draw_table(&self, table: TableFrame);

    /// Draws over whatever has been drawn. A renderer may keep the layer's pixels under its name for
    /// as long as the drawing is the same. `place` slides and fades it.
    fn draw_layer(&self, name: &'static str, place: Placement, drawing: Drawing);

    /// Gets ready for a game's effects, so that none of them causes a hitch.
    fn prewarm(&self, _table: TableFrame) {}

    /// The keys of sprites are about to mean other drawings.
    fn forget_sprites(&self);

    /// The language or the images have changed.
    fn forget_table(&self) {}
}

/// Paints everything straight onto one surface.
pub struct FlatRenderer<'a>(pub &'a dyn Painter);

impl Renderer for FlatRenderer<'_> {
    fn draw_table(&self, table: TableFrame) {
        table.paint_flat(Brush::new(self.0, Placement::default()));
    }

    fn draw_layer(&self, _: &'static str, place: Placement, drawing: Drawing) {
        drawing(Brush::new(self.0, place));
    }

    fn prewarm(&self, table: TableFrame) {
        for view in TableView::at_their_busiest(table.game) {
            self.draw_table(TableFrame { view: &view, ..table });
        }
    }

    fn forget_sprites(&self) {
        self.0.forget_sprites();
    }
}

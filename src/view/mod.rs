//! Drawing: a game goes in, and calls on a [`Painter`] come out. Nothing here changes a game.

mod aim;
mod art;
mod balls;
mod brush;
mod camera;
mod ease;
mod effects;
mod emblems;
mod extent;
mod hints;
mod hud;
mod language;
mod layout;
mod looks;
mod painter;
mod pictures;
mod style;
mod table_view;
mod text_id;
mod thumbnail;
mod widgets;
mod wrap;

pub use brush::Brush;
pub use camera::Camera;
pub use ease::{ease_out, overshoot};
pub use emblems::Emblem;
pub use extent::Extent;
pub use hints::{KeyNames, instructions, paint_hints};
pub use hud::{Hud, ScoreTarget, gold_gradient, with_commas};
pub use language::Language;
pub use layout::Layout;
pub use painter::{
    Align, Bounds, CacheMode, Drawing, Painter, Placement, SpriteKey, Text, estimate_width,
};
pub use style::Style;
pub use table_view::TableView;
pub use text_id::TextId;
pub use thumbnail::{paint_thumbnail, paint_uncached};
pub use widgets::{ButtonStyle, Icon, paint_button, paint_panel};
pub use wrap::wrap;

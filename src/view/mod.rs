//! Drawing: a game goes in, and calls on a [`Painter`] come out. Nothing here changes a game.

mod aim;
mod art;
mod balls;
mod brush;
mod ease;
mod effects;
mod emblems;
mod extent;
mod hints;
mod hud;
mod language;
mod looks;
mod painter;
mod pictures;
mod scene;
mod stage;
mod style;
mod thumbnail;
mod widgets;
mod word;

pub use brush::Brush;
pub use ease::{ease_out, overshoot};
pub use emblems::Emblem;
pub use extent::Extent;
pub use hints::{KeyNames, paint_hints};
pub use hud::{Hud, Rival, gilt, grouped};
pub use language::Language;
pub use painter::{Align, Bounds, Drawing, Keep, Painter, Placement, SpriteKey, Text, guess_width};
pub use scene::Scene;
pub use stage::Stage;
pub use style::Style;
pub use thumbnail::{paint_afresh, paint_thumbnail};
pub use widgets::{Face, Icon, paint_button, paint_panel};
pub use word::Word;

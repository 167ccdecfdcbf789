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
mod looks;
mod painter;
mod scene;
mod stage;
mod thumbnail;
mod widgets;

pub use brush::Brush;
pub use ease::{ease_out, overshoot};
pub use emblems::Emblem;
pub use extent::Extent;
pub use hints::{Device, paint_hints};
pub use hud::{Hud, gilt, grouped};
pub use painter::{Align, Bounds, Drawing, Painter, Placement, SpriteKey, Text};
pub use scene::Scene;
pub use stage::Stage;
pub use thumbnail::paint_thumbnail;
pub use widgets::{Face, Icon, paint_button, paint_panel};

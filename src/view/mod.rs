//! Drawing: a game goes in, and calls on a [`Painter`] or lists of triangles come out.
//! Nothing here changes a game.

mod aim;
mod art;
mod balls;
mod brush;
mod camera;
mod display;
mod ease;
mod effects;
mod emblems;
mod extent;
mod fingerprint;
mod guide;
mod helper_faces;
mod hints;
mod language;
mod layout;
mod lettering;
mod levels;
mod looks;
mod mascot;
mod painter;
mod pictures;
mod renderer;
mod result_card;
mod run_colours;
mod run_overlay;
pub mod solid;
mod style;
mod table_view;
mod text_id;
mod thumbnail;
mod volley_overlay;
mod widgets;
mod wrap;

pub use art::paint as paint_art;
pub use balls::{is_crowd, paint_tinted_ball};
pub use brush::Brush;
pub use camera::Camera;
pub use display::{Display, ScoreTarget, describe_goal, night_name, paint_dots, paint_glass};
pub use ease::{ease_out, overshoot};
pub use effects::{Moment, Sweep, shot_name};
pub use emblems::Emblem;
pub use extent::Extent;
pub use fingerprint::Fingerprint;
pub use guide::{Guide, PressCue};
pub use helper_faces::{FACE_RADIUS, paint_helper};
pub use hints::{KeyNames, instructions, paint_hints};
pub use language::Language;
pub use layout::{Layout, Viewpoint};
pub use lettering::{gold_gradient, with_commas};
pub use mascot::{Mascot, Mood, Reaction};
pub use painter::{
    Align, Bounds, CacheMode, Drawing, Painter, Placement, SpriteKey, Text, estimate_width,
};
pub use pictures::paint_within;
pub use renderer::{FlatRenderer, Renderer, TableFrame};
pub use result_card::{ResultCard, medal_name, paint_medal};
pub use run_overlay::{PICK_RADIUS, paint_pick};
pub use style::Style;
pub use table_view::TableView;
pub use text_id::TextId;
pub use thumbnail::{paint_thumbnail, paint_uncached};
pub use widgets::{ButtonStyle, Icon, paint_button, paint_panel};
pub use wrap::wrap;

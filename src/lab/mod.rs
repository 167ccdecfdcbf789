//! Tools for whoever makes a table or works on the engine. Players do not download them.

#[cfg(not(target_arch = "wasm32"))]
mod check;
mod contrast;
mod debug_overlay;
mod debug_panel;
mod faults;
mod footprint;
mod pictures;
mod report;
mod rule_watch;
mod runs;
mod shots;
mod svg;
mod tally;
mod traps;
mod trial;
mod tunnel;

#[cfg(not(target_arch = "wasm32"))]
pub use check::check;
pub use contrast::{FaintText, faint_texts};
pub use debug_panel::DebugPanel;
pub use footprint::Footprints;
pub use pictures::{draw, heat_layer, heat_map};
pub use report::{BotReport, Report};
pub use rule_watch::RuleWatch;
pub use runs::RunReport;
pub use shots::{Feed, ShotFan, ShotReport};
pub use svg::SvgPainter;
pub use traps::TrapWatch;
pub use trial::Trial;
pub use tunnel::{Breach, find_breach};

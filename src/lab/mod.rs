//! Tools for whoever makes a table or works on the engine. Players do not download them.

#[cfg(not(target_arch = "wasm32"))]
mod check;
mod debug_overlay;
mod debug_panel;
#[cfg(not(target_arch = "wasm32"))]
mod pictures;
#[cfg(not(target_arch = "wasm32"))]
mod report;
#[cfg(not(target_arch = "wasm32"))]
mod svg;
#[cfg(not(target_arch = "wasm32"))]
mod tally;
mod tunnel;

pub use debug_panel::DebugPanel;
pub use tunnel::{Breach, find_breach};
#[cfg(not(target_arch = "wasm32"))]
pub use {
    check::check,
    pictures::{draw, heat_map},
    report::{BotReport, Report},
    svg::SvgPainter,
};

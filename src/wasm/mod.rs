//! The boundary with JavaScript. It converts and forwards, and holds no game logic.
//!
//! Nothing here asks for `window` or uses a checked cast: a mini game's canvas has the methods of
//! a browser's and not its classes.

mod canvas;
#[cfg(feature = "editor")]
mod editor;
mod game;
mod player;
mod shell;
mod sprites;
mod values;

/// The players' wasm has no panic messages: see scripts/lib/trim-wasm.js.
#[cfg(any(feature = "debug-panel", feature = "editor"))]
#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

/// It is smaller than the standard library's.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

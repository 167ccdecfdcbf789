//! The boundary with JavaScript. It converts and forwards, and holds no game logic.
//!
//! Nothing here asks for `window` or uses a checked cast: a mini game's canvas has the methods of
//! a browser's and not its classes.

mod canvas;
#[cfg(feature = "editor")]
mod editor;
mod game;
#[cfg(feature = "editor")]
mod kit;
mod options;
mod output;
mod player;
mod shell;
mod sprites;
mod text_widths;
mod values;
mod webgl;

/// A panic writes its message to the console, in a release too.
#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

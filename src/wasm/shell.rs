//! The object that the shell hands over. Its other half is `Services` in www/services.js.

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::canvas::css_font;
use super::text_widths::TextWidths;

use super::values::to_js;
use crate::app::{AppEvent, Capability, Cue, Description, Host, Request, ShareCard};

#[wasm_bindgen]
extern "C" {
    /// All that a painter needs.
    #[derive(Clone)]
    pub type CanvasSource;

    #[wasm_bindgen(method, js_name = createCanvas)]
    pub fn create_canvas(
        this: &CanvasSource,
        width: u32,
        height: u32,
        is_opaque: bool,
    ) -> Option<HtmlCanvasElement>;

    /// It is no canvas, but it has a size and is drawn as one is.
    #[wasm_bindgen(method)]
    pub fn image(this: &CanvasSource, name: &str) -> Option<HtmlCanvasElement>;

    #[wasm_bindgen(method, getter, js_name = fontFamily)]
    pub fn font_family(this: &CanvasSource) -> String;

    #[derive(Clone)]
    #[wasm_bindgen(extends = CanvasSource)]
    pub type Shell;

    #[wasm_bindgen(method)]
    pub fn emit(this: &Shell, event: &JsValue);

    #[wasm_bindgen(method, getter, js_name = hasListeners)]
    pub fn has_listeners(this: &Shell) -> bool;

    #[cfg(feature = "debug-panel")]
    #[wasm_bindgen(method, js_name = copyText)]
    pub fn copy_text(this: &Shell, text: &str);

    // The methods of `Host`, by the same names.
    #[wasm_bindgen(method)]
    fn is(this: &Shell, capability: u8) -> bool;
    #[wasm_bindgen(method)]
    fn language(this: &Shell) -> String;
    #[wasm_bindgen(method)]
    fn now(this: &Shell) -> f64;
    #[wasm_bindgen(method)]
    fn zone(this: &Shell) -> i32;
    #[wasm_bindgen(method)]
    fn has(this: &Shell, name: &str) -> bool;
    #[wasm_bindgen(method)]
    fn request(this: &Shell, name: &str);
    #[wasm_bindgen(method, js_name = fetchVoices)]
    fn fetch_voices(this: &Shell, table_id: &str);
    #[wasm_bindgen(method)]
    fn keys(this: &Shell) -> Vec<String>;
    #[wasm_bindgen(method)]
    fn load(this: &Shell, key: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn store(this: &Shell, key: &str, text: Option<&str>) -> bool;
    #[wasm_bindgen(method)]
    fn play(this: &Shell, name: &str, volume: f64, rate: f64, pan: f64);
    #[wasm_bindgen(method, js_name = setRolling)]
    fn set_rolling(this: &Shell, name: Option<&str>, volume: f64, rate: f64);
    #[wasm_bindgen(method, js_name = setMusic)]
    fn set_music(this: &Shell, name: Option<&str>, lift: Option<&str>, volume: f64);
    #[wasm_bindgen(method)]
    fn vibrate(this: &Shell);
    #[wasm_bindgen(method, js_name = shareRoom)]
    fn share_room(this: &Shell) -> usize;
    #[wasm_bindgen(method)]
    fn share(this: &Shell, title: &str, query: &str);
    #[wasm_bindgen(method, js_name = shareResult)]
    fn share_result(this: &Shell, text: &str, has_picture: bool);
    #[wasm_bindgen(method, js_name = askName)]
    fn ask_name(this: &Shell, question: &str, name: &str);
    #[wasm_bindgen(method, js_name = exportFile)]
    fn export(this: &Shell, name: &str, text: &str);
    #[wasm_bindgen(method, js_name = importFile)]
    fn import(this: &Shell);
    #[wasm_bindgen(method, js_name = openEditor)]
    fn open_editor(this: &Shell, key: Option<&str>);
    #[wasm_bindgen(method, js_name = openSidebar)]
    fn open_sidebar(this: &Shell);
    #[wasm_bindgen(method, js_name = openPrivacyPolicy)]
    fn open_privacy_policy(this: &Shell);
    #[wasm_bindgen(method, js_name = hasFriends)]
    fn has_friends(this: &Shell, table: &str) -> bool;
    #[wasm_bindgen(method, js_name = showFriends)]
    fn show_friends(this: &Shell, table: &str);
    #[wasm_bindgen(method)]
    fn ask(this: &Shell, id: u32, request: &JsValue);
    #[wasm_bindgen(method, js_name = runButton)]
    fn run_button(this: &Shell, index: usize);
    #[wasm_bindgen(method)]
    fn describe(this: &Shell, screen: &JsValue);
}

pub struct ShellHost {
    shell: Shell,
    /// For measuring text.
    context: CanvasRenderingContext2d,
    text_widths: TextWidths,
}

impl ShellHost {
    pub fn new(shell: Shell, context: CanvasRenderingContext2d) -> Self {
        Self { shell, context, text_widths: TextWidths::default() }
    }
}

impl Host for ShellHost {
    fn is(&self, wanted: Capability) -> bool {
        self.shell.is(wanted as u8)
    }

    fn language(&self) -> String {
        self.shell.language()
    }

    fn now(&self) -> u64 {
        self.shell.now() as u64
    }

    fn zone(&self) -> i32 {
        self.shell.zone()
    }

    fn fresh_seed(&self) -> u32 {
        (js_sys::Math::random() * f64::from(u32::MAX)) as u32
    }

    fn fetch_voices(&self, table_id: &str) {
        self.shell.fetch_voices(table_id);
    }

    fn has(&self, name: &str) -> bool {
        self.shell.has(name)
    }

    fn request(&self, name: &str) {
        self.shell.request(name);
    }

    fn keys(&self) -> Vec<String> {
        self.shell.keys()
    }

    fn load(&self, key: &str) -> Option<String> {
        self.shell.load(key)
    }

    fn store(&self, key: &str, text: Option<&str>) -> bool {
        self.shell.store(key, text)
    }

    fn play(&self, name: &str, cue: &Cue) {
        self.shell.play(name, cue.volume, cue.rate, cue.pan);
    }

    fn set_rolling(&self, cue: Option<&Cue>) {
        match cue {
            Some(cue) => self.shell.set_rolling(Some(cue.name), cue.volume, cue.rate),
            None => self.shell.set_rolling(None, 0.0, 1.0),
        }
    }

    fn set_music(&self, name: Option<&str>, lift: Option<&str>, volume: f64) {
        self.shell.set_music(name, lift, volume);
    }

    fn text_width(&self, text: &str, size: u32) -> f64 {
        self.text_widths.get(text, size, &|| {
            // A painter may be part of the way through a frame, and it remembers the font.
            self.context.save();
            self.context.set_font(&css_font(size, &self.shell.font_family()));
            let width = self.context.measure_text(text).map_or(0.0, |metrics| metrics.width());
            self.context.restore();
            width
        })
    }

    fn vibrate(&self) {
        self.shell.vibrate();
    }

    fn share_room(&self) -> usize {
        self.shell.share_room()
    }

    fn share(&self, card: &ShareCard) {
        self.shell.share(&card.title, &card.query);
    }

    fn share_result(&self, text: &str, has_picture: bool) {
        self.shell.share_result(text, has_picture);
    }

    fn ask_name(&self, question: &str, name: &str) {
        self.shell.ask_name(question, name);
    }

    fn export(&self, name: &str, text: &str) {
        self.shell.export(name, text);
    }

    fn import(&self) {
        self.shell.import();
    }

    fn open_editor(&self, key: Option<&str>) {
        self.shell.open_editor(key);
    }

    fn open_sidebar(&self) {
        self.shell.open_sidebar();
    }

    fn open_privacy_policy(&self) {
        self.shell.open_privacy_policy();
    }

    fn has_friends(&self, table: &str) -> bool {
        self.shell.has_friends(table)
    }

    fn show_friends(&self, table: &str) {
        self.shell.show_friends(table);
    }

    fn ask(&self, id: u32, request: &Request) {
        self.shell.ask(id, &to_js(request));
    }

    fn run_button(&self, index: usize) {
        self.shell.run_button(index);
    }

    fn notify(&self, event: &AppEvent) {
        self.shell.emit(&to_js(event));
    }

    fn describe(&self, screen: &Description) {
        self.shell.describe(&to_js(screen));
    }
}

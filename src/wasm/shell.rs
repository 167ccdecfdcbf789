//! The object that the shell hands over. Its other half is `Services` in www/services.js.

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::app::{Cue, Host, Service, ShareCard};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Shell;

    #[wasm_bindgen(method, js_name = createCanvas)]
    pub fn create_canvas(this: &Shell, width: u32, height: u32) -> HtmlCanvasElement;

    #[wasm_bindgen(method, js_name = vibrate)]
    fn buzz(this: &Shell);

    #[wasm_bindgen(method, getter, js_name = canShare)]
    fn can_share(this: &Shell) -> bool;

    #[wasm_bindgen(method, js_name = share)]
    fn send_card(this: &Shell, title: &str, query: &str);

    #[wasm_bindgen(method, getter, js_name = hasSidebar)]
    fn has_sidebar(this: &Shell) -> bool;

    #[wasm_bindgen(method, js_name = openSidebar)]
    fn go_to_sidebar(this: &Shell);

    #[wasm_bindgen(method, getter, js_name = fontFamily)]
    pub fn font_family(this: &Shell) -> String;

    #[wasm_bindgen(method)]
    pub fn emit(this: &Shell, event: &JsValue);

    #[wasm_bindgen(method, getter, js_name = hasListeners)]
    pub fn has_listeners(this: &Shell) -> bool;

    #[cfg(feature = "debug-panel")]
    #[wasm_bindgen(method, js_name = copyText)]
    pub fn copy_text(this: &Shell, text: &str);

    #[wasm_bindgen(method, js_name = playSound)]
    fn play_sound(this: &Shell, name: &str, volume: f64, rate: f64, pan: f64);

    #[wasm_bindgen(method, js_name = setMusic)]
    fn loop_music(this: &Shell, name: Option<&str>, lift: Option<&str>);

    #[wasm_bindgen(method, js_name = requestTable)]
    fn fetch_table(this: &Shell, id: &str);

    #[wasm_bindgen(method, js_name = load)]
    fn load_text(this: &Shell, key: &str) -> Option<String>;

    #[wasm_bindgen(method, js_name = store)]
    fn store_text(this: &Shell, key: &str, text: &str);
}

impl Host for Shell {
    fn play(&self, cue: &Cue) {
        self.play_sound(cue.name, cue.volume, cue.rate, cue.pan);
    }

    fn set_music(&self, name: Option<&str>, lift: Option<&str>) {
        self.loop_music(name, lift);
    }

    fn request_table(&self, id: &str) {
        self.fetch_table(id);
    }

    fn load(&self, key: &str) -> Option<String> {
        self.load_text(key)
    }

    fn store(&self, key: &str, text: &str) {
        self.store_text(key, text);
    }

    fn vibrate(&self) {
        self.buzz();
    }

    fn offers(&self, service: Service) -> bool {
        match service {
            Service::Sharing => self.can_share(),
            Service::Sidebar => self.has_sidebar(),
        }
    }

    fn share(&self, card: &ShareCard) {
        self.send_card(&card.title, &card.query);
    }

    fn open_sidebar(&self) {
        self.go_to_sidebar();
    }

    fn fresh_seed(&self) -> u32 {
        (js_sys::Math::random() * f64::from(u32::MAX)) as u32
    }
}

//! The whole app on a canvas, as the shell drives it.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas::CanvasPainter;
use super::shell::Shell;
use super::sprites::Sprites;
use super::values::{event_to_js, to_js};
use crate::app::{App, Catalogue, Library, Touch};
use crate::event::Event;
use crate::game::Game;
#[cfg(feature = "debug-panel")]
use crate::lab::DebugPanel;
use crate::physics::vec2;
use crate::table::{Overrides, Tuning};
use crate::view::{Device, Stage};

#[wasm_bindgen]
pub struct Engine {
    app: App,
    shell: Shell,
    context: CanvasRenderingContext2d,
    sprites: Sprites,
    font_family: String,
    density: f64,
    #[cfg(feature = "debug-panel")]
    panel: Option<DebugPanel>,
}

#[wasm_bindgen]
impl Engine {
    /// The names are those of the two files, for errors.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "import('../www/services.js').Services")]
        shell: Shell,
        context: CanvasRenderingContext2d,
        catalogue_name: &str,
        catalogue_text: &str,
        config_name: &str,
        config_text: &str,
        has_touch: bool,
    ) -> Result<Self, JsError> {
        let catalogue =
            Catalogue::parse(catalogue_text).map_err(|fault| fault.at(catalogue_name))?;
        let config = Overrides::parse(config_text)
            .and_then(|config| Tuning::layered(&[&config]).map(|_| config));
        let library = Library::new(catalogue, config.map_err(|fault| fault.at(config_name))?);
        let device = if has_touch { Device::Touch } else { Device::Keyboard };
        Ok(Self {
            app: App::new(Box::new(shell.clone()), library, device),
            font_family: shell.font_family(),
            shell,
            context,
            sprites: Sprites::default(),
            density: 1.0,
            #[cfg(feature = "debug-panel")]
            panel: None,
        })
    }

    #[wasm_bindgen(js_name = addTable)]
    pub fn add_table(&mut self, id: &str, name: &str, text: &str) -> Result<(), JsError> {
        Ok(self.app.add_table(id, text).map_err(|fault| fault.at(name))?)
    }

    /// Goes to a table, or with none to the home screen.
    pub fn begin(&mut self, id: Option<String>) {
        self.app.begin(id.as_deref());
    }

    pub fn open(&mut self, id: &str) {
        self.app.open(id);
    }

    /// The title and the query.
    #[wasm_bindgen(js_name = shareCard)]
    pub fn share_card(&self) -> Vec<String> {
        let card = self.app.share_card();
        vec![card.title, card.query]
    }

    /// Sets the stage's size and the canvas's pixels to each of its own. Cached layers are redone.
    pub fn resize(
        &mut self,
        width: f64,
        height: f64,
        inset_top: f64,
        inset_bottom: f64,
        density: f64,
    ) {
        self.app.set_stage(Stage { size: vec2(width, height), inset_top, inset_bottom });
        self.density = density;
    }

    pub fn frame(&mut self, dt_ms: f64) {
        let shell = &self.shell;
        let has_listeners = shell.has_listeners();
        let mut listen = |game: &Game, event: &Event| {
            if has_listeners {
                shell.emit(&event_to_js(event, game.table()));
            }
        };
        let painter = || {
            CanvasPainter::new(&self.context, shell, &self.sprites, &self.font_family, self.density)
        };
        #[cfg(feature = "debug-panel")]
        if let Some(panel) = &mut self.panel {
            return panel.frame(&mut self.app, dt_ms, &painter(), &mut listen);
        }
        self.app.advance(dt_ms, &mut listen);
        if self.app.is_stale() {
            self.app.paint(&painter());
        }
    }

    /// `phase` is 0 down, 1 move, 2 up or 3 cancel.
    pub fn touch(&mut self, phase: u8, id: i32, x: f64, y: f64, after_ms: f64) {
        let touch = [Touch::Down, Touch::Move, Touch::Up, Touch::Cancel][usize::from(phase.min(3))];
        #[cfg(feature = "debug-panel")]
        if let Some(panel) = &mut self.panel {
            return panel.touch(&mut self.app, (touch, id, vec2(x, y), after_ms), &|text| {
                self.shell.copy_text(text)
            });
        }
        self.app.touch(touch, id, vec2(x, y), after_ms);
    }

    pub fn key(&mut self, code: &str, is_down: bool, after_ms: f64) -> bool {
        #[cfg(feature = "debug-panel")]
        let after_ms = after_ms * self.panel.as_ref().map_or(1.0, DebugPanel::pace);
        self.app.key(code, is_down, after_ms)
    }

    #[wasm_bindgen(js_name = letGo)]
    pub fn let_go(&mut self) {
        self.app.let_go();
    }

    pub fn pause(&mut self) {
        self.app.pause();
    }

    pub fn resume(&mut self) {
        self.app.resume();
    }

    pub fn snapshot(&self) -> JsValue {
        self.app.game().map_or(JsValue::NULL, |game| to_js(&game.snapshot()))
    }

    /// Shows the debug panel, with what the last frame cost in ms.
    #[cfg(feature = "debug-panel")]
    pub fn debug(&mut self, frame_cost_ms: f64) {
        self.panel.get_or_insert_default().note_cost(frame_cost_ms);
    }
}

//! The whole app on a canvas, as the shell drives it.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::canvas::CanvasPainter;
use super::output::Output;
use super::shell::{Shell, ShellHost};
use super::sprites::Sprites;
use super::values::{event_to_js, to_js};
use super::webgl::{Paints, Quality};
use crate::app::{App, Catalogue, Library, OpenRequest, Touch};
use crate::error::Error;
use crate::event::Event;
use crate::game::Game;
use crate::json::{self, Limit, Value};
#[cfg(feature = "debug-panel")]
use crate::lab::DebugPanel;
use crate::physics::vec2;
use crate::table::{Overrides, Tuning};
use crate::view::{Layout, ResultCard, TextId, Viewpoint};

#[wasm_bindgen]
pub struct Engine {
    app: App,
    shell: Shell,
    /// An off-screen context, for measuring text.
    fonts: CanvasRenderingContext2d,
    output: Option<Output>,
    quality: Quality,
    /// The last frame was a draft.
    wants_repaint: bool,
    sprites: Sprites,
    font_family: String,
    density: f64,
    /// The stage's pixels for each of the layout's.
    zoom: f64,
    #[cfg(feature = "debug-panel")]
    panel: Option<DebugPanel>,
}

/// At most one of these is given. With none, the app goes back to where it was.
fn open_request(
    table: Option<String>,
    challenge: Option<String>,
    file: Option<Vec<u8>>,
) -> OpenRequest {
    file.map(OpenRequest::File)
        .or(challenge.map(OpenRequest::Link))
        .or(table.map(OpenRequest::Table))
        .unwrap_or(OpenRequest::Return)
}

#[wasm_bindgen]
impl Engine {
    /// The names are those of the two files, for errors.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::too_many_arguments, reason = "plain arguments need the least glue")]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "import('../www/services.js').Services")]
        shell: Shell,
        fonts: CanvasRenderingContext2d,
        catalogue_name: &str,
        catalogue: &[u8],
        config_name: &str,
        config: &[u8],
        table: Option<String>,
        challenge: Option<String>,
        file: Option<Vec<u8>>,
    ) -> Result<Self, Error> {
        let catalogue =
            json::decode(catalogue, Limit::FILE).and_then(|text| Catalogue::parse(&text));
        let config = json::decode(config, Limit::FILE)
            .and_then(|text| Overrides::parse(&text))
            .and_then(|config| Tuning::layered(&[&config]).map(|_| config));
        let library = Library::new(
            catalogue.map_err(|error| error.labelled(catalogue_name))?,
            config.map_err(|error| error.labelled(config_name))?,
        );
        let host = ShellHost::new(shell.clone(), fonts.clone());
        Ok(Self {
            app: App::new(Rc::new(host), library, open_request(table, challenge, file)),
            font_family: shell.font_family(),
            shell,
            fonts,
            output: None,
            quality: Quality::LEVELS[0],
            wants_repaint: false,
            zoom: 1.0,
            sprites: Sprites::default(),
            density: 1.0,
            #[cfg(feature = "debug-panel")]
            panel: None,
        })
    }

    /// `url` is for errors.
    pub fn deliver(&mut self, name: &str, url: &str, bytes: &[u8]) -> Result<(), Error> {
        self.app.deliver(name, bytes).map_err(|error| error.labelled(url))
    }

    /// Returns whether the screen that is being opened needs it.
    pub fn fail(&mut self, name: &str, reason: &str) -> bool {
        self.app.fail(name, reason)
    }

    /// The answer to a request, as JSON.
    pub fn reply(&mut self, id: u32, reply: &str) {
        self.app.reply(id, json::parse(reply, Limit::WITH_TABLE).unwrap_or_default());
    }

    /// Those that games.json names.
    pub fn publishers(&self) -> Vec<String> {
        self.app.catalogue().publisher.clone()
    }

    #[wasm_bindgen(js_name = isReady)]
    pub fn is_ready(&self) -> bool {
        self.app.is_ready()
    }

    pub fn open(
        &mut self,
        table: Option<String>,
        challenge: Option<String>,
        file: Option<Vec<u8>>,
    ) {
        self.app.open(open_request(table, challenge, file));
    }

    #[wasm_bindgen(js_name = shareCard, unchecked_return_type = "{ title: string, query: string }")]
    pub fn share_card(&self) -> JsValue {
        to_js(&self.app.share_card())
    }

    #[wasm_bindgen(js_name = setName)]
    pub fn set_name(&mut self, name: &str) {
        self.app.set_name(name);
    }

    /// The result that is being shared.
    #[wasm_bindgen(js_name = resultPicture)]
    pub fn result_picture(&self, is_wide: bool) -> Option<HtmlCanvasElement> {
        self.picture_of(self.app.result_card()?, is_wide)
    }

    /// The picture for `shareCard`.
    #[wasm_bindgen(js_name = cardPicture)]
    pub fn card_picture(&self) -> Option<HtmlCanvasElement> {
        self.picture_of(&self.app.share_picture()?, true)
    }

    /// Paints it on a canvas of its own.
    fn picture_of(&self, card: &ResultCard, is_wide: bool) -> Option<HtmlCanvasElement> {
        const DENSITY: f64 = 1.5;
        let size = ResultCard::size(is_wide) * DENSITY;
        let canvas = self.shell.create_canvas(size.x as u32, size.y as u32, true)?;
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        let painter = CanvasPainter::new(&context, &self.shell, None, &self.font_family, DENSITY);
        self.app.paint_card(card, is_wide, &painter);
        Some(canvas)
    }

    /// Shows a text of the language file for a while.
    pub fn toast(&mut self, key: &str) -> Result<(), Error> {
        let text: TextId = json::read(&Value::from(key))?;
        self.app.toast(text);
        Ok(())
    }

    #[wasm_bindgen(js_name = storageChanged)]
    pub fn storage_changed(&mut self) {
        self.app.storage_changed();
    }

    /// Draws on this context from now on. Call `resize` next.
    pub fn attach(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "RenderingContext")] context: JsValue,
        is_webgl: bool,
    ) -> Result<(), Error> {
        self.output = None;
        self.output = Some(Output::new(context, is_webgl)?);
        Ok(())
    }

    /// Whether the settings rule out 3D.
    #[wasm_bindgen(js_name = wantsFlat)]
    pub fn wants_flat(&self) -> bool {
        self.app.wants_flat()
    }

    #[wasm_bindgen(js_name = isBallInPlay)]
    pub fn is_ball_in_play(&self) -> bool {
        self.app.is_ball_in_play()
    }

    /// Sets the stage's size and the canvas's pixels to each of its own. Cached layers are redone.
    /// `quality` runs from 0, the best, to 2. Without `is_solid`, even WebGL draws tables flat.
    #[expect(clippy::too_many_arguments, reason = "plain arguments need the least glue")]
    pub fn resize(
        &mut self,
        width: f64,
        height: f64,
        inset_top: f64,
        inset_bottom: f64,
        density: f64,
        points_per_pixel: f64,
        quality: usize,
        is_solid: bool,
    ) {
        let viewpoint = if is_solid { Viewpoint::Tilted } else { Viewpoint::Flat };
        let size = vec2(width, height);
        let layout =
            Layout { size, inset_top, inset_bottom, points_per_pixel, viewpoint }.magnified();
        self.zoom = width / layout.size.x;
        self.density = density * self.zoom;
        self.quality = Quality::LEVELS[quality.min(Quality::LEVELS.len() - 1)];
        self.app.set_layout(layout, quality > usize::from(is_solid));
    }

    /// Returns whether it painted.
    pub fn frame(&mut self, dt_ms: f64) -> bool {
        self.sprites.begin_frame();
        let shell = &self.shell;
        let has_listeners = shell.has_listeners();
        let mut listen = |game: &Game, event: &Event| {
            if has_listeners {
                shell.emit(&event_to_js(event, game.table()));
            }
        };
        let Some(output) = &self.output else { return false };
        let paints = Paints {
            canvases: shell,
            sprites: &self.sprites,
            font_family: &self.font_family,
            density: self.density,
        };
        #[cfg(feature = "debug-panel")]
        if let Some(panel) = &mut self.panel {
            output.frame(paints, &self.fonts, self.quality, &mut |renderer| {
                panel.frame(&mut self.app, dt_ms, renderer, &mut listen)
            });
            return true;
        }
        self.app.advance(dt_ms, &mut listen);
        let needs_paint = self.app.needs_paint() || self.wants_repaint;
        if needs_paint {
            self.wants_repaint = output.frame(paints, &self.fonts, self.quality, &mut |renderer| {
                self.app.render(renderer)
            });
        }
        needs_paint
    }

    /// `phase` is 0 down, 1 move, 2 up or 3 cancel.
    pub fn touch(&mut self, phase: u8, id: i32, x: f64, y: f64, after_ms: f64) {
        let touch = [Touch::Down, Touch::Move, Touch::Up, Touch::Cancel][usize::from(phase.min(3))];
        let point = vec2(x, y) / self.zoom;
        #[cfg(feature = "debug-panel")]
        if let Some(panel) = &mut self.panel {
            return panel.touch(&mut self.app, (touch, id, point, after_ms), &|text| {
                self.shell.copy_text(text)
            });
        }
        self.app.touch(touch, id, point, after_ms);
    }

    pub fn key(&mut self, code: &str, is_down: bool, after_ms: f64) -> bool {
        #[cfg(feature = "debug-panel")]
        let after_ms = after_ms * self.panel.as_ref().map_or(1.0, DebugPanel::pace);
        self.app.key(code, is_down, after_ms)
    }

    /// A mouse wheel, in design pixels down. Returns whether the screen scrolls.
    pub fn scroll(&mut self, distance: f64) -> bool {
        self.app.scroll(distance / self.zoom)
    }

    pub fn press(&mut self, button: usize) {
        self.app.press(button);
    }

    pub fn focus(&mut self, button: usize) {
        self.app.focus(button);
    }

    pub fn back(&mut self) {
        self.app.back();
    }

    pub fn blur(&mut self) {
        self.app.blur();
    }

    pub fn pause(&mut self) {
        self.app.pause();
    }

    pub fn resume(&mut self) {
        self.app.resume();
    }

    pub fn snapshot(&self) -> JsValue {
        to_js(&self.app.snapshot())
    }

    /// For the editor: puts the ball of the game on the screen at a point of its table.
    #[cfg(feature = "editor")]
    #[wasm_bindgen(js_name = dropBall)]
    pub fn drop_ball(&mut self, x: f64, y: f64) {
        if let Some(game) = self.app.game_mut() {
            game.drop_ball(vec2(x, y));
        }
    }

    /// For the editor: shows a table as it starts.
    #[cfg(feature = "editor")]
    pub fn preview(&mut self, text: &str) -> Result<(), Error> {
        self.app.preview(crate::table::Table::parse(text)?)
    }

    /// For the editor: what the rules of the game on the screen are doing.
    #[cfg(feature = "editor")]
    #[wasm_bindgen(js_name = ruleWatch, unchecked_return_type = "import('../www/editor/types.js').RuleWatch | null")]
    pub fn rule_watch(&self) -> JsValue {
        to_js(&self.app.game().map(crate::lab::RuleWatch::of))
    }

    /// Shows the debug panel, with what the last frame cost in ms.
    #[cfg(feature = "debug-panel")]
    pub fn debug(&mut self, frame_cost_ms: f64) {
        self.panel.get_or_insert_default().note_cost(frame_cost_ms);
    }
}

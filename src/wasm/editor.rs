//! What the table editor asks of the engine: to check a table, paint it, and have the bots play it.

use std::sync::Arc;

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas::CanvasPainter;
use super::shell::CanvasSource;
use super::values::to_js;
use crate::error::Error;
use crate::game::Game;
use crate::json::{self, Limit, Value};
use crate::lab::{self, Footprints};
use crate::physics::{Vec2, vec2};
use crate::table::{Mode, Overrides, Table, Tuning};
use crate::view::{Bounds, Brush, Camera, Placement, paint_uncached};
use serde::Serialize;

#[wasm_bindgen]
pub fn template(mode: &str) -> Result<String, Error> {
    let mode: Mode = json::read(&Value::from(mode))?;
    Ok(mode.template().to_owned())
}

/// A table that the engine has accepted.
#[wasm_bindgen]
pub struct Draft {
    game: Game,
    footprints: Footprints,
}

fn open(text: &str, config: &[u8]) -> Result<Game, Error> {
    let config = json::decode(config, Limit::FILE).and_then(|text| Overrides::parse(&text));
    let config = config.map_err(|error| error.labelled("config.json"))?;
    let table = Table::parse(text)?;
    let tuning =
        Tuning::layered(&[&config, &table.tuning]).map_err(|error| error.in_key("tuning"))?;
    Ok(Game::new(table.into(), tuning, 0))
}

#[wasm_bindgen]
impl Draft {
    /// Its error has a `pointer` to the place in the file.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, config: &[u8]) -> Result<Self, JsValue> {
        let game = open(text, config).map_err(|error| {
            let pointer = error.pointer().into();
            let error = error.into();
            js_sys::Reflect::set(&error, &"pointer".into(), &pointer).ok();
            error
        })?;
        Ok(Self { footprints: Footprints::of(game.table()), game })
    }

    /// With the table's origin at `x` and `y`, on a board of this width and height.
    #[expect(clippy::too_many_arguments, reason = "plain arguments need the least glue")]
    pub fn paint(
        &self,
        #[wasm_bindgen(
            unchecked_param_type = "{ fontFamily: string, image: (name: string) => unknown }"
        )]
        canvases: &CanvasSource,
        context: &CanvasRenderingContext2d,
        density: f64,
        x: f64,
        y: f64,
        zoom: f64,
        width: f64,
        height: f64,
    ) {
        let font_family = canvases.font_family();
        let camera = Camera::flat(vec2(x, y), zoom);
        let painter = CanvasPainter::new(context, canvases, None, &font_family, density);
        let crop = camera.sees(Bounds { min: Vec2::ZERO, max: vec2(width, height) });
        paint_uncached(camera.apply(Brush::new(&painter, Placement::default())), &self.game, crop);
    }

    /// A box round each part, with the place in the file's list of the entry that made it.
    #[wasm_bindgen(
        unchecked_return_type = "{ entry: number, min: [number, number], max: [number, number] }[]"
    )]
    pub fn footprints(&self) -> JsValue {
        #[derive(Serialize)]
        struct Outline {
            entry: usize,
            min: Vec2,
            max: Vec2,
        }
        let outline = |(part, Bounds { min, max })| Outline { entry: self.entry(part), min, max };
        to_js(&self.footprints.bounds().map(outline).collect::<Vec<_>>())
    }

    #[wasm_bindgen(js_name = entryAt)]
    pub fn entry_at(&self, x: f64, y: f64, slack: f64) -> Option<usize> {
        self.footprints.part_at(vec2(x, y), slack).map(|part| self.entry(part))
    }

    fn entry(&self, part: usize) -> usize {
        self.game.table().entries[part]
    }

    /// Those that the file gives, and those of their mirror images.
    pub fn ids(&self) -> Vec<String> {
        self.game
            .parts()
            .iter()
            .map(|part| part.id.clone())
            .filter(|id| !id.contains('#'))
            .collect()
    }

    pub fn trial(&self) -> Trial {
        let table = self.game.table().clone();
        Trial(lab::Trial::new(&table, self.game.tuning()), table)
    }
}

#[wasm_bindgen]
pub struct Trial(lab::Trial, Arc<Table>);

#[wasm_bindgen]
impl Trial {
    #[wasm_bindgen(js_name = playRound)]
    pub fn play_round(&mut self, seed: u32) {
        self.0.play_round(seed);
    }

    /// The report, as `danzhu check --json` prints it, and its heat map as SVG.
    #[wasm_bindgen(unchecked_return_type = "{ report: object, heat: string }")]
    pub fn findings(&self) -> JsValue {
        let report = self.0.report();
        to_js(&serde_json::json!({ "heat": lab::heat_layer(&self.1, &report), "report": report }))
    }
}

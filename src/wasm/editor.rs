//! What the table editor asks of the engine: to check a table, paint it, and have the bots play it.

use std::sync::Arc;

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas::CanvasPainter;
use super::shell::CanvasSource;
use super::values::to_js;
use crate::app::Catalogue;
use crate::error::Error;
use crate::game::Game;
use crate::json::{self, Limit, Value};
use crate::lab::{self, Footprints, ShotFan};
use crate::parts::Part;
use crate::physics::{Vec2, vec2};
use crate::table::{Art, Deed, Gauge, Group, Mode, Overrides, Table, Trigger, Tuning};
use crate::view::{Bounds, Brush, Camera, Extent, Placement, Style, paint_art, paint_uncached};
use serde::Serialize;

#[wasm_bindgen]
pub fn template(mode: &str) -> Result<String, Error> {
    let mode: Mode = json::read(&Value::from(mode))?;
    Ok(mode.template().to_owned())
}

/// A file as people save them, as text, with its comments.
#[wasm_bindgen(js_name = textOf)]
pub fn text_of(bytes: &[u8]) -> Result<String, Error> {
    json::decode(bytes, Limit::FILE)
}

/// The names that the rule language has for sorts of part, and for the game's own counters.
#[wasm_bindgen(unchecked_return_type = "{ groups: string[], gauges: string[] }")]
pub fn vocabulary() -> JsValue {
    to_js(&serde_json::json!({ "groups": Group::NAMES, "gauges": Gauge::NAMES }))
}

/// Whether a mode of play has this trigger or action, which is given as JSON.
#[wasm_bindgen(js_name = isForMode)]
pub fn is_for_mode(mode: &str, word: &str) -> bool {
    let word = json::parse(word, Limit::FILE).unwrap_or_default();
    json::try_read(&Value::from(mode)).is_some_and(|mode| {
        json::try_read::<Trigger>(&word).is_some_and(|trigger| trigger.check(mode).is_ok())
            || json::try_read::<Deed>(&word).is_some_and(|deed| deed.check(mode).is_ok())
    })
}

/// A table that the engine has accepted.
#[wasm_bindgen]
pub struct Draft {
    game: Game,
    footprints: Footprints,
    style: Style,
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
        Ok(Self { footprints: Footprints::of(game.table()), game, style: Style::PLAIN })
    }

    /// From now on it is painted with the images in games.json, where it has none of its own.
    #[wasm_bindgen(js_name = useImagesOf)]
    pub fn use_images_of(&mut self, catalogue: &[u8]) {
        let catalogue = text_of(catalogue).and_then(|text| Catalogue::parse(&text));
        self.style.images = catalogue.map(|it| it.theme.images).unwrap_or_default();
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
        let brush = Brush::new(&painter, Placement::default()).styled(&self.style);
        paint_uncached(camera.apply(brush), &self.game, crop);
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

    /// A box round each item of art without its mirror image, or null for one that paints nothing.
    #[wasm_bindgen(js_name = artBoxes, unchecked_return_type = "([[number, number], [number, number]] | null)[]")]
    pub fn art_boxes(
        &self,
        #[wasm_bindgen(
            unchecked_param_type = "{ fontFamily: string, image: (name: string) => unknown }"
        )]
        canvases: &CanvasSource,
        context: &CanvasRenderingContext2d,
    ) -> JsValue {
        let font_family = canvases.font_family();
        let fonts = CanvasPainter::new(context, canvases, None, &font_family, 1.0);
        let boxes = self.game.table().art.iter().map(|item| {
            let extent = Extent::of(
                &|brush| paint_art(brush, &Art { mirror: None, ..item.clone() }),
                Placement::default(),
                &fonts,
            );
            extent.map(|Bounds { min, max }| [min, max])
        });
        to_js(&boxes.collect::<Vec<_>>())
    }

    /// By its place in `parts()`.
    #[wasm_bindgen(js_name = partAt)]
    pub fn part_at(&self, x: f64, y: f64, slack: f64) -> Option<usize> {
        self.footprints.part_at(vec2(x, y), slack)
    }

    fn entry(&self, part: usize) -> usize {
        self.game.table().entries[part]
    }

    /// With mirrors and layouts expanded. One that has no id in the file has one with a `#`.
    #[wasm_bindgen(unchecked_return_type = "{ id: string, entry: number }[]")]
    pub fn parts(&self) -> JsValue {
        let parts = self.game.parts().iter().enumerate();
        let describe = |(index, part): (usize, &Part)| serde_json::json!({ "id": part.id, "entry": self.entry(index) });
        to_js(&parts.map(describe).collect::<Vec<_>>())
    }

    /// Null unless the part with this id is a flipper.
    #[wasm_bindgen(js_name = shotsFrom, unchecked_return_type = "import('../www/editor/types.js').ShotFan | null")]
    pub fn shots_from(&self, id: &str) -> JsValue {
        to_js(&self.game.table().find(id).and_then(|part| ShotFan::measure(&self.game, part)))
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

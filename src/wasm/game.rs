//! A game with no screen, for the npm package.

use std::sync::Arc;

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::options::Options;
use super::values::{event_to_js, to_js};
use crate::error::Error;
use crate::game::{Game, Input, Replay};
use crate::stored::Terms;
use crate::table::{Table, Tuning};

#[wasm_bindgen]
pub struct Simulation(Game);

#[wasm_bindgen]
impl Simulation {
    #[wasm_bindgen(constructor)]
    pub fn new(table_text: &str, options: &JsValue) -> Result<Self, Error> {
        let table = Table::parse(table_text)?;
        let options = Options::read(options, &["seed", "tuning"])?;
        let tuning = Tuning::layered(&[&table.tuning, &options.tuning])?;
        Ok(Self(Game::new(Arc::new(table), tuning, options.seed.unwrap_or(0))))
    }

    /// Returns the score and the length in ms.
    pub fn verify(replay: &str, table_text: &str, options: &JsValue) -> Result<Vec<f64>, Error> {
        let table = Table::parse(table_text).map_err(|error| error.labelled("table"))?;
        let Options { seed, tuning, continues } =
            Options::read(options, &["seed", "tuning", "continues"])?;
        let tuning = Tuning::layered(&[&table.tuning, &tuning])?;
        let terms = Terms { table: table.into(), tuning, seed, continues };
        let claim = Replay::parse(replay)
            .and_then(|replay| terms.verify(replay, &|| true))
            .map_err(|error| error.labelled("replay"))?
            .claim;
        Ok(vec![claim.score as f64, claim.time_ms.into()])
    }

    pub fn input(&mut self, name: &str, value: f64, after_ms: f64) -> Result<(), Error> {
        self.0.input(Input::named(name, value)?, after_ms)
    }

    pub fn tick(&mut self, dt_ms: f64) {
        self.0.tick(dt_ms);
    }

    pub fn events(&mut self) -> Array {
        let events = Array::new();
        while let Some(event) = self.0.next_event() {
            events.push(&event_to_js(&event, self.0.table()));
        }
        events
    }

    pub fn snapshot(&self) -> JsValue {
        to_js(&self.0.snapshot())
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn load(text: &str) -> Result<Self, Error> {
        Game::load(text).map(Self)
    }

    pub fn replay(&self) -> String {
        self.0.replay().to_text()
    }

    pub fn restart(&mut self) {
        self.0.restart();
    }
}

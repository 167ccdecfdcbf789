//! What `danzhu-kit` asks of the engine: to read each kind of file as the game will, and say what it needs.

use std::collections::BTreeSet;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::values::to_js;
use crate::app::{Catalogue, Rewards};
use crate::daily::DailyPlan;
use crate::error::Error;
use crate::json::{self, Limit};
use crate::lab::{FaintText, faint_texts};
use crate::table::{Overrides, Table, Theme, Tuning};
use crate::view::Language;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Needs {
    images: BTreeSet<String>,
    music: Vec<String>,
    tables: Vec<String>,
    faint_texts: Vec<FaintText>,
}

impl Needs {
    fn of<'a>(theme: &Theme, images: impl Iterator<Item = &'a String>) -> Self {
        Self {
            images: images.cloned().collect(),
            music: theme.music.iter().chain(&theme.lift).cloned().collect(),
            tables: Vec::new(),
            faint_texts: faint_texts(theme),
        }
    }
}

/// `kind` is `games`, `table`, `daily`, `rewards`, `language` or `config`.
#[wasm_bindgen(unchecked_return_type = "import('../www/editor/types.js').Needs")]
pub fn inspect(kind: &str, bytes: &[u8]) -> Result<JsValue, Error> {
    let text = json::decode(bytes, Limit::FILE)?;
    let mut needs = Needs::default();
    match kind {
        "games" => {
            let catalogue = Catalogue::parse(&text)?;
            needs = Needs::of(&catalogue.theme, catalogue.image_names());
            for game in &catalogue.games {
                needs.tables.extend(game.ids().chain([&game.cover]).cloned());
            }
        }
        "table" => {
            let table = Table::parse(&text)?;
            needs = Needs::of(&table.theme, table.image_names());
        }
        "daily" => needs.tables.extend(DailyPlan::parse(&text)?.blanks().cloned()),
        "rewards" => _ = Rewards::parse(&text)?,
        "language" => _ = Language::parse(&text)?,
        "config" => _ = Tuning::layered(&[&Overrides::parse(&text)?])?,
        _ => return Err(Error::new(format!("there is no kind of file `{kind}`"))),
    }
    Ok(to_js(&needs))
}

/// Puts each of a daily plan's twists on the table that it is for, whose `id` and file are given.
#[wasm_bindgen(js_name = checkTwists)]
pub fn check_twists(plan: &[u8], id: &str, blank: &[u8]) -> Result<(), Error> {
    let blank = Table::parse(&json::decode(blank, Limit::FILE)?)?;
    DailyPlan::parse(&json::decode(plan, Limit::FILE)?)?.check_twists(id, &blank)
}

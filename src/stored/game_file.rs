//! What the files of a saved game and of a replay share: the table, the seed and the inputs.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::FORMAT;
use super::packed::{pack, unpack};
use crate::digest::Digest;
use crate::error::Error;
use crate::json::{self, Value, Whole};
use crate::table::{Overrides, Table, Tuning};

#[derive(Serialize, Deserialize)]
struct Header {
    #[serde(with = "Whole::<1, { FORMAT as i32 }>")]
    format: u32,
    kind: String,
    physics: u32,
    seed: u32,
    tuning: Value,
    inputs: String,
}

pub struct GameFile {
    pub format: u32,
    pub physics: u32,
    pub seed: u32,
    pub tuning: Tuning,
    pub inputs: Vec<u8>,
    pub table: Arc<Table>,
}

/// What a file's packed keys are checked against, so that damage to any of it shows.
pub fn packing_context(table: &Table, seed: u32, tuning: Tuning) -> Digest {
    let mut digest = table.file_digest;
    digest.add(seed);
    digest.add_json(&tuning.to_json());
    digest
}

pub fn damaged(key: &str) -> Error {
    Error::new("damaged, or the table, the tuning or the seed has been changed").in_key(key)
}

impl GameFile {
    pub fn read(json: &Value, kind: &str) -> Result<Self, Error> {
        json::check_format(json, FORMAT)?;
        json::expect_object(json)?;
        if json["kind"] != kind {
            return Err(json::mismatch(&format!("\"{kind}\""), &json["kind"]).in_key("kind"));
        }
        let header: Header = json::read(json)?;
        let table = Table::from_json(&json["table"]).map_err(|error| error.in_key("table"))?;
        let tuning = Overrides::from_json(&header.tuning)
            .and_then(|overrides| Tuning::layered(&[&overrides]))
            .map_err(|error| error.in_key("tuning"))?;
        let inputs = unpack(&header.inputs, packing_context(&table, header.seed, tuning));
        Ok(Self {
            format: header.format,
            physics: header.physics,
            seed: header.seed,
            tuning,
            inputs: inputs.ok_or_else(|| damaged("inputs"))?,
            table: table.into(),
        })
    }

    /// The whole file. The keys of `own` come after the header's, and the table is last.
    pub fn write(&self, kind: &str, own: impl Serialize) -> String {
        #[derive(Serialize)]
        struct Keys<T> {
            #[serde(flatten)]
            header: Header,
            #[serde(flatten)]
            own: T,
        }
        let header = Header {
            format: self.format,
            kind: kind.to_owned(),
            physics: self.physics,
            seed: self.seed,
            tuning: json::tidy_numbers(self.tuning.to_json()),
            inputs: pack(&self.inputs, self.context()),
        };
        let mut text = serde_json::to_string(&Keys { header, own }).expect("every key is text");
        // The table is JSON already. It goes in before the closing brace.
        text.pop();
        format!("{text},\"table\":{}}}", self.table.source)
    }

    pub fn context(&self) -> Digest {
        packing_context(&self.table, self.seed, self.tuning)
    }
}

//! Reading the frozen corpus of a format.

use std::fs::File;
use std::io::BufReader;

use brotli_decompressor::Decompressor;
use serde_json::Value;

pub fn read_corpus(format: u32) -> Value {
    let folder = format!("{}/tests/fixtures/format-{format}", env!("CARGO_MANIFEST_DIR"));
    let file = File::open(format!("{folder}/corpus.json.br")).unwrap();
    serde_json::from_reader(BufReader::new(Decompressor::new(file, 4096))).unwrap()
}

pub fn each(list: &Value) -> &[Value] {
    let items = list.as_array().unwrap();
    assert!(!items.is_empty());
    items
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

//! The JSON Schema of a table. The types describe themselves; this joins those that share an object.

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::json;

use super::part_list::Entry;
use super::{BrickRules, PegRules, PinballRules, Rules, RunRules, TableFile, VolleyRules};
use crate::json::{self, Object, Value};
use crate::parts::Kind;

pub fn schema() -> Value {
    let generator = &mut SchemaSettings::draft2020_12().into_generator();
    let mut root = json!({ "$schema": "https://json-schema.org/draft/2020-12/schema" });
    for (key, value) in TableFile::json_schema(generator).ensure_object() {
        root[key] = value.take();
    }

    // A layout and its letters may each give any share of a part's keys, so neither has to give
    // those that are otherwise required.
    let (part_keys, required_keys) = describe_parts(generator);
    let some_keys = "#/$defs/PartKeys";
    root["properties"]["legend"]["type"] = json!("object");
    root["properties"]["legend"]["additionalProperties"] = json!({ "$ref": some_keys });
    root["properties"]["parts"]["items"] = json!({
        "$ref": some_keys,
        "if": { "anyOf": [{ "required": ["grid"] }, { "required": ["along"] }] },
        "else": { "required": ["type"], "allOf": required_keys },
    });
    root["allOf"] = describe_rules(generator).into();
    root["$defs"] = generator.take_definitions(false).into();
    root["$defs"]["PartKeys"] = part_keys;

    let mut root = Schema::try_from(root).expect("an object is a schema");
    RecursiveTransform(simplify).transform(&mut root);
    json::tidy_numbers(root.to_value())
}

/// The keys that a part may have, and for each kind those that it must.
fn describe_parts(generator: &mut SchemaGenerator) -> (Value, Vec<Value>) {
    let mut shared = Entry::json_schema(generator).to_value()["properties"].take();
    shared["type"] = json!({ "enum": Kind::NAMES });
    let allowed: Object = entries(&shared).map(|(key, _)| (key, json!(true))).collect();

    let mut keys = Vec::new();
    let mut required = Vec::new();
    for (name, own) in Kind::schemas(generator) {
        let mut own = joined(&allowed.clone().into(), own);
        required.push(when("type", name, json!({ "required": own["required"] })));
        own["required"] = json!([]);
        keys.push(when("type", name, own));
    }
    (json!({ "type": "object", "properties": shared, "allOf": keys }), required)
}

fn describe_rules(generator: &mut SchemaGenerator) -> Vec<Value> {
    let shared = Rules::json_schema(generator).to_value()["properties"].take();
    let modes = [
        ("pinball", PinballRules::json_schema(generator)),
        ("pegs", PegRules::json_schema(generator)),
        ("bricks", BrickRules::json_schema(generator)),
        ("run", RunRules::json_schema(generator)),
        ("volley", VolleyRules::json_schema(generator)),
    ];
    let describe = |(mode, own)| {
        when("mode", mode, json!({ "properties": { "rules": joined(&shared, own) } }))
    };
    modes.map(describe).into()
}

fn when(key: &str, value: &str, then: Value) -> Value {
    json!({ "if": { "required": [key], "properties": { key: { "const": value } } }, "then": then })
}

/// An object's schema, with the `shared` properties before its own.
fn joined(shared: &Value, own: Schema) -> Value {
    let mut own = own.to_value();
    own["properties"] = entries(shared).chain(entries(&own["properties"])).collect();
    own
}

fn entries(object: &Value) -> impl Iterator<Item = (String, Value)> + use<> {
    object.as_object().cloned().unwrap_or_default().into_iter()
}

/// The editor makes its forms from the schema. They show an optional key as one that may be left
/// out, a choice of names as one list, and only a default that says something.
fn simplify(schema: &mut Schema) {
    let Some(keys) = schema.as_object_mut() else { return };
    if let Some(Value::String(description)) = keys.get_mut("description") {
        *description = description.replace('\n', " ");
    }
    let empty =
        [json!(null), json!(false), json!(0), json!(0.0), json!(""), json!([]), json!([0.0, 0.0])];
    if keys.get("default").is_some_and(|default| empty.contains(default)) {
        keys.shift_remove("default");
    }
    if let Some(Value::Array(types)) = keys.get("type") {
        keys["type"] = types[0].clone();
    }
    let Some(Value::Array(choices)) = keys.shift_remove("oneOf").or(keys.shift_remove("anyOf"))
    else {
        return;
    };
    let mut names = Vec::new();
    let mut others = Vec::new();
    for choice in choices.into_iter().filter(|choice| choice["type"] != "null") {
        match (&choice["const"], &choice["enum"]) {
            (name @ Value::String(_), _) => names.push(name.clone()),
            (_, Value::Array(more)) => names.extend_from_slice(more),
            _ => others.push(choice),
        }
    }
    if !names.is_empty() {
        others.push(json!({ "enum": names }));
    }
    match &others[..] {
        [only] => keys.extend(entries(only)),
        _ => _ = keys.insert("anyOf".into(), others.into()),
    }
}

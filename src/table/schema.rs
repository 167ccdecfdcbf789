//! The JSON Schema of a table. The types describe themselves; this joins those that share an object.

use super::part_list::Entry;
use super::{BrickRules, PegRules, PinballRules, Rules, TableFile};
use crate::data::{Describe, Json, Rule, Schema, Variants, Write};
use crate::parts::Kind;

pub fn schema() -> Json {
    let schema = &mut Schema::default();
    let file = definition::<TableFile>(schema);
    let [part, legend_part] = describe_parts(schema);
    let properties = file.get("properties");
    let legend = properties.get("legend").clone().with("type", "object".write());
    let properties = properties
        .clone()
        .with("legend", legend.with("additionalProperties", legend_part))
        .with("parts", Schema::of_type("array").with("items", part));

    let shared = definition::<Rules>(schema);
    let modes = [
        ("pinball", PinballRules::describe as fn(&mut Schema, &Rule) -> Json),
        ("pegs", PegRules::describe),
        ("bricks", BrickRules::describe),
    ];
    let by_mode = modes.map(|(mode, describe)| {
        let own = describe(schema, &Rule::PLAIN);
        let rules = joined(schema.resolve(&own), &shared);
        when("mode", mode, Json::EMPTY.with("properties", Json::EMPTY.with("rules", rules)))
    });

    let root = Json::EMPTY.with("$schema", "https://json-schema.org/draft/2020-12/schema".write());
    let root = file
        .entries()
        .unwrap_or_default()
        .iter()
        .fold(root, |root, (key, value)| root.with(key, value.clone()));
    let root = root.with("properties", properties).with("allOf", Json::List(by_mode.into()));
    let used = used_definitions(&root, schema);
    root.with("$defs", used)
}

fn definition<T: Describe>(schema: &mut Schema) -> Json {
    let reference = T::describe(schema, &Rule::PLAIN);
    schema.resolve(&reference).clone()
}

/// An entry of `parts`, and one of the legend. A layout and its letters may each give any share of
/// a part's keys, so neither has to give those that are otherwise required.
fn describe_parts(schema: &mut Schema) -> [Json; 2] {
    let shared = definition::<Entry>(schema);
    let names: Vec<_> = Kind::NAMES.split(' ').collect();
    let kind =
        Json::EMPTY.with("enum", Json::List(names.iter().map(|name| name.write()).collect()));
    let properties = shared.get("properties").clone().with("type", kind);
    let allowed = properties
        .entries()
        .unwrap_or_default()
        .iter()
        .map(|(key, _)| (key.clone(), Json::Bool(true)));
    let allowed = Json::EMPTY.with("properties", Json::Object(allowed.collect()));

    let (mut keys, mut needs) = (Vec::new(), Vec::new());
    for (name, own) in names.into_iter().zip(Kind::describe_contents(schema).into_iter().flatten())
    {
        let own = joined(schema.resolve(&own), &allowed);
        needs.push(when("type", name, Json::EMPTY.with("required", own.get("required").clone())));
        keys.push(when("type", name, own.with("required", Json::List(Vec::new()))));
    }
    let some_keys =
        Schema::of_type("object").with("properties", properties).with("allOf", Json::List(keys));
    schema.set("PartKeys", some_keys);
    let some_keys = Json::EMPTY.with("$ref", "#/$defs/PartKeys".write());
    let has_layout =
        Json::EMPTY.with("anyOf", Json::List(vec![requiring("grid"), requiring("along")]));
    let whole = requiring("type").with("allOf", Json::List(needs));
    [some_keys.clone().with("if", has_layout).with("else", whole), some_keys]
}

fn requiring(key: &str) -> Json {
    Json::EMPTY.with("required", Json::List(vec![key.write()]))
}

fn when(key: &str, value: &str, then: Json) -> Json {
    let is_it = Json::EMPTY.with(key, Json::EMPTY.with("const", value.write()));
    Json::EMPTY.with("if", requiring(key).with("properties", is_it)).with("then", then)
}

/// One object's schema, with another's properties first.
fn joined(own: &Json, shared: &Json) -> Json {
    let entries = own.get("properties").entries().unwrap_or_default().iter();
    let properties = entries
        .fold(shared.get("properties").clone(), |all, (key, value)| all.with(key, value.clone()));
    own.clone().with("properties", properties)
}

/// The definitions that `root` refers to, at any remove.
fn used_definitions(root: &Json, schema: &Schema) -> Json {
    let (mut used, all) = (Json::EMPTY, schema.definitions.entries().unwrap_or_default());
    loop {
        let text = format!("{root}{used}");
        let is_wanted =
            |name: &String| used.get(name).is_null() && text.contains(&format!("$defs/{name}\""));
        match all.iter().find(|(name, _)| is_wanted(name)) {
            Some((name, definition)) => used = used.with(name, definition.clone()),
            None => return used,
        }
    }
}

//! What a type accepts, as JSON Schema. Doc comments become its descriptions.

use glam::DVec2;

use super::read::{ANY_NUMBER, ANY_U32};
use super::{Json, Key, Rule, Variants, Write};

pub trait Describe {
    /// Anything, unless a type says otherwise.
    fn describe(_schema: &mut Schema, _rule: &Rule) -> Json {
        Json::EMPTY
    }
}

/// The named types that have been met so far.
#[derive(Debug)]
pub struct Schema {
    pub definitions: Json,
}

impl Default for Schema {
    fn default() -> Self {
        Self { definitions: Json::EMPTY }
    }
}

impl Schema {
    /// Returns a reference to a named type, and describes it the first time.
    pub fn define(&mut self, name: &str, about: &str, describe: fn(&mut Self) -> Json) -> Json {
        if self.definitions.get(name).is_null() {
            // A type may hold more of itself.
            self.set(name, Json::EMPTY);
            let definition = explained(describe(self), about);
            self.set(name, definition);
        }
        Json::EMPTY.with("$ref", format!("#/$defs/{name}").write())
    }

    pub fn set(&mut self, name: &str, definition: Json) {
        self.definitions = std::mem::take(&mut self.definitions).with(name, definition);
    }

    /// What a reference stands for.
    pub fn resolve(&self, reference: &Json) -> &Json {
        let path = reference.get("$ref").text().unwrap_or_default();
        self.definitions.get(path.trim_start_matches("#/$defs/"))
    }

    pub fn of_type(name: &str) -> Json {
        Json::EMPTY.with("type", name.write())
    }

    /// Each property comes with its description and its default.
    pub fn object(keys: &[Key], properties: Vec<(Json, &str, Json)>) -> Json {
        let properties = keys.iter().zip(properties).map(|(key, (schema, about, default))| {
            let schema = explained(schema, about);
            (
                key.name.to_owned(),
                if default.is_null() { schema } else { schema.with("default", default) },
            )
        });
        let required = keys.iter().filter(|key| key.is_required).map(|key| key.name.write());
        Self::of_type("object")
            .with("properties", Json::Object(properties.collect()))
            .with("required", Json::List(required.collect()))
            .with("additionalProperties", Json::Bool(false))
    }

    pub fn variants<T: Variants>(&mut self) -> Json {
        let (mut names, mut choices) = (Vec::new(), Vec::new());
        for (name, content) in T::NAMES.split(' ').zip(T::describe_contents(self)) {
            let key = Key { name, is_required: true, rule: &Rule::PLAIN };
            match content {
                Some(content) => {
                    choices.push(Self::object(&[key], vec![(content, "", Json::Null)]))
                }
                None => names.push(name.write()),
            }
        }
        let names = Json::EMPTY.with("enum", Json::List(names));
        if choices.is_empty() {
            return names;
        }
        choices.push(names);
        Json::EMPTY.with("anyOf", Json::List(choices))
    }

    pub fn number(kind: &str, [least, most]: [f64; 2]) -> Json {
        Self::of_type(kind).with("minimum", least.write()).with("maximum", most.write())
    }
}

fn explained(schema: Json, about: &str) -> Json {
    if about.is_empty() { schema } else { schema.with("description", about.write()) }
}

impl Describe for f64 {
    fn describe(_: &mut Schema, rule: &Rule) -> Json {
        Schema::number("number", rule.range(ANY_NUMBER))
    }
}

impl Describe for u32 {
    fn describe(_: &mut Schema, rule: &Rule) -> Json {
        Schema::number("integer", rule.range(ANY_U32))
    }
}

impl Describe for u64 {
    fn describe(_: &mut Schema, _: &Rule) -> Json {
        Schema::of_type("integer")
    }
}

impl Describe for bool {
    fn describe(_: &mut Schema, _: &Rule) -> Json {
        Schema::of_type("boolean")
    }
}

impl Describe for String {
    fn describe(_: &mut Schema, _: &Rule) -> Json {
        Schema::of_type("string")
    }
}

impl Describe for Json {}

impl Describe for DVec2 {
    fn describe(schema: &mut Schema, rule: &Rule) -> Json {
        <(f64, f64)>::describe(schema, rule)
    }
}

impl<A: Describe, B: Describe> Describe for (A, B) {
    fn describe(schema: &mut Schema, rule: &Rule) -> Json {
        let items = vec![A::describe(schema, rule), B::describe(schema, rule)];
        let pair = Schema::of_type("array").with("prefixItems", Json::List(items));
        pair.with("minItems", 2.write()).with("maxItems", 2.write())
    }
}

impl<T: Describe> Describe for Option<T> {
    fn describe(schema: &mut Schema, rule: &Rule) -> Json {
        T::describe(schema, rule)
    }
}

impl<T: Describe> Describe for Vec<T> {
    fn describe(schema: &mut Schema, rule: &Rule) -> Json {
        Schema::of_type("array").with("items", T::describe(schema, rule))
    }
}

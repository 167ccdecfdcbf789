//! Reads typed data out of parsed JSON, with errors that name the place.
//!
//! serde_json can do this too, with serde_path_to_error for the place. But those offer every type
//! every kind of value, and the code for that was two fifths of the wasm. This offers each type
//! only what it asked for.

use std::fmt::{self, Display};

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, Unexpected, Visitor};
use serde_json::{Map, Value};

use super::Fault;

pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Fault> {
    T::deserialize(Reader(value)).map_err(Misread::into_fault)
}

/// The path to a problem, and the problem. It is boxed to keep every `Result` small.
#[derive(Debug)]
struct Misread(Box<(String, String)>);

impl Misread {
    fn new(problem: String) -> Self {
        Self(Box::new((String::new(), problem)))
    }

    fn inside(mut self, step: &str) -> Self {
        let path = &mut self.0.0;
        let joint = if path.is_empty() || path.starts_with('[') { "" } else { "." };
        *path = [step, joint, path].concat();
        self
    }

    fn into_fault(self) -> Fault {
        let (path, problem) = *self.0;
        if path.is_empty() { Fault::new(problem) } else { Fault::new(problem).at(&path) }
    }

    fn unknown(what: &str, found: &str, known: &[&str]) -> Self {
        Self::new(format!("unknown {what} `{found}`, expected one of {}", known.join(", ")))
    }
}

impl Display for Misread {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.1)
    }
}

impl std::error::Error for Misread {}

impl de::Error for Misread {
    fn custom<T: Display>(problem: T) -> Self {
        Self::new(problem.to_string())
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::new(format!("expected {expected}"))
    }

    fn unknown_field(found: &str, known: &'static [&'static str]) -> Self {
        Self::unknown("key", found, known)
    }

    fn unknown_variant(found: &str, known: &'static [&'static str]) -> Self {
        Self::unknown("name", found, known)
    }
}

#[derive(Clone, Copy)]
struct Reader<'a>(&'a Value);

impl<'a> Reader<'a> {
    fn expected(self, what: &str) -> Misread {
        let found = match self.0 {
            Value::Array(_) => "a list".to_owned(),
            Value::Object(_) => "an object".to_owned(),
            other => other.to_string().chars().take(40).collect(),
        };
        Misread::new(format!("expected {what}, found {found}"))
    }

    fn number(self) -> Result<f64, Misread> {
        self.0.as_f64().ok_or_else(|| self.expected("a number"))
    }

    /// `1.0` is as good as `1`.
    fn whole(self) -> Result<u64, Misread> {
        let whole = self.0.as_f64().filter(|&number| number >= 0.0 && number.fract() == 0.0);
        self.0
            .as_u64()
            .or(whole.map(|number| number as u64))
            .ok_or_else(|| self.expected("a whole number"))
    }

    fn text(self) -> Result<&'a str, Misread> {
        self.0.as_str().ok_or_else(|| self.expected("text"))
    }

    fn items(self, length: Option<usize>) -> Result<Items<'a>, Misread> {
        match (self.0.as_array(), length) {
            (Some(items), _) if length.is_none_or(|length| items.len() == length) => {
                Ok(Items(items.iter().enumerate()))
            }
            (_, Some(length)) => Err(self.expected(&format!("a list of {length}"))),
            (_, None) => Err(self.expected("a list")),
        }
    }

    fn entries(self) -> Result<Entries<'a>, Misread> {
        let object: &Map<_, _> = self.0.as_object().ok_or_else(|| self.expected("an object"))?;
        Ok(Entries { rest: object.iter(), current: ("", &Value::Null) })
    }

    /// A name alone, or an object whose one key is the name.
    fn variant(self) -> Result<Variant<'a>, Misread> {
        match self
            .0
            .as_object()
            .filter(|object| object.len() == 1)
            .and_then(|object| object.iter().next())
        {
            Some((name, content)) => Ok(Variant(name, content)),
            None => Ok(Variant(self.text()?, &Value::Null)),
        }
    }
}

/// Writes the methods that hand one kind of value to a visitor.
macro_rules! offer {
    ($($($method:ident)+ => |$reader:ident, $visitor:ident| $body:expr;)*) => {
        $($(fn $method<V: Visitor<'de>>(self, $visitor: V) -> Result<V::Value, Misread> {
            let $reader = self;
            $body
        })+)*
    };
}

impl<'de> de::Deserializer<'de> for Reader<'de> {
    type Error = Misread;

    offer! {
        deserialize_f32 deserialize_f64 => |it, to| to.visit_f64(it.number()?);
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 => |it, to| to.visit_u64(it.whole()?);
        deserialize_str deserialize_string deserialize_identifier => |it, to| to.visit_str(it.text()?);
        deserialize_bool => |it, to| to.visit_bool(it.0.as_bool().ok_or_else(|| it.expected("true or false"))?);
        deserialize_seq => |it, to| to.visit_seq(it.items(None)?);
        deserialize_map => |it, to| to.visit_map(it.entries()?);
        deserialize_option => |it, to| if it.0.is_null() { to.visit_none() } else { to.visit_some(it) };
        deserialize_ignored_any => |_it, to| to.visit_unit();
        deserialize_any => |it, to| match it.0 {
            Value::Null => to.visit_unit(),
            Value::Bool(flag) => to.visit_bool(*flag),
            Value::Number(_) => it.deserialize_f64(to),
            Value::String(text) => to.visit_str(text),
            Value::Array(_) => it.deserialize_seq(to),
            Value::Object(_) => it.deserialize_map(to),
        };
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, to: V) -> Result<V::Value, Misread> {
        to.visit_seq(self.items(Some(length))?)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        to: V,
    ) -> Result<V::Value, Misread> {
        to.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        to: V,
    ) -> Result<V::Value, Misread> {
        self.deserialize_map(to)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        to: V,
    ) -> Result<V::Value, Misread> {
        to.visit_enum(self.variant()?)
    }

    serde::forward_to_deserialize_any!(i8 i16 i32 i64 char bytes byte_buf unit unit_struct tuple_struct);
}

struct Items<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value>>);

impl<'de> de::SeqAccess<'de> for Items<'de> {
    type Error = Misread;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Misread> {
        let Some((index, item)) = self.0.next() else { return Ok(None) };
        seed.deserialize(Reader(item))
            .map(Some)
            .map_err(|error| error.inside(&format!("[{index}]")))
    }
}

struct Entries<'a> {
    rest: serde_json::map::Iter<'a>,
    current: (&'a str, &'a Value),
}

impl<'de> de::MapAccess<'de> for Entries<'de> {
    type Error = Misread;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Misread> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        self.current = (key, value);
        seed.deserialize(StrDeserializer::new(key)).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Misread> {
        let (key, value) = self.current;
        seed.deserialize(Reader(value)).map_err(|error| error.inside(key))
    }
}

struct Variant<'a>(&'a str, &'a Value);

impl<'de> de::EnumAccess<'de> for Variant<'de> {
    type Error = Misread;
    type Variant = Reader<'de>;

    fn variant_seed<V: DeserializeSeed<'de>>(
        self,
        seed: V,
    ) -> Result<(V::Value, Reader<'de>), Misread> {
        Ok((seed.deserialize(StrDeserializer::new(self.0))?, Reader(self.1)))
    }
}

impl<'de> de::VariantAccess<'de> for Reader<'de> {
    type Error = Misread;

    fn unit_variant(self) -> Result<(), Misread> {
        if self.0.is_null() {
            Ok(())
        } else {
            Err(Misread::new("expected a name alone".to_owned()))
        }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Misread> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, to: V) -> Result<V::Value, Misread> {
        to.visit_seq(self.items(Some(length))?)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], to: V) -> Result<V::Value, Misread> {
        to.visit_map(self.entries()?)
    }
}

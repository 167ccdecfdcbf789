//! A JSON value to any serde type, with errors in the words of whoever writes the file.
//!
//! `serde_json::from_value` would say "expected f64", could not suggest a key, and would take a list
//! for an object. [`Reader`] is a small deserializer that does better at each.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, IntoDeserializer, Visitor};
use serde_path_to_error::Segment;

use super::{Object, Value, unknown};
use crate::error::Error;

pub fn read<T: DeserializeOwned>(json: &Value) -> Result<T, Error> {
    serde_path_to_error::deserialize(Reader(json)).map_err(|error| explain(error, &[]))
}

/// For what the program wrote itself, where the place of an error would help nobody.
pub fn try_read<T: DeserializeOwned>(json: &Value) -> Option<T> {
    T::deserialize(Reader(json)).ok()
}

/// Reads an object that is shared with another type, whose keys are `shared`.
pub fn read_except<T: DeserializeOwned>(object: &Object, shared: &[&str]) -> Result<T, Error> {
    let own = filter_keys(object, &|key| !shared.contains(&key));
    serde_path_to_error::deserialize(Reader(&own)).map_err(|error| explain(error, shared))
}

/// The part of an object that has these keys.
pub fn select(object: &Object, keys: &[&str]) -> Value {
    filter_keys(object, &|key| keys.contains(&key))
}

fn filter_keys(object: &Object, is_wanted: &dyn Fn(&str) -> bool) -> Value {
    let entries = object.iter().filter(|(key, _)| is_wanted(key));
    Value::Object(entries.map(|(key, value)| (key.clone(), value.clone())).collect())
}

/// Comes first, because a newer file's other keys would only give misleading errors.
pub fn check_format(json: &Value, newest: u32) -> Result<(), Error> {
    match json["format"].as_f64() {
        Some(format) if format > f64::from(newest) => Err(Error::newer()),
        _ => Ok(()),
    }
}

pub fn expect_object(json: &Value) -> Result<&Object, Error> {
    json.as_object().ok_or_else(|| mismatch("an object", json))
}

/// The error for a value that is not what was `expected`.
pub fn mismatch(expected: &str, found: &Value) -> Error {
    let found = match found {
        Value::Array(_) => "a list".to_owned(),
        Value::Object(_) => "an object".to_owned(),
        other => other.to_string().chars().take(40).collect(),
    };
    Error::new(format!("expected {expected}, found {found}"))
}

fn explain(error: serde_path_to_error::Error<ReadError>, shared_keys: &[&str]) -> Error {
    let mut path: Vec<&Segment> = error.path().iter().collect();
    let mut explained = match error.inner() {
        ReadError::Other(error) => error.clone(),
        ReadError::UnknownKey(error) => {
            // Its place is the object that has it.
            path.pop();
            let shared_keys = if path.is_empty() { shared_keys } else { &[] };
            unknown("key", &error.key, &[error.known, shared_keys].concat())
        }
    };
    for segment in path.into_iter().rev() {
        explained = match segment {
            Segment::Seq { index } => explained.in_item(*index),
            Segment::Map { key } | Segment::Enum { variant: key } => explained.in_key(key),
            Segment::Unknown => explained,
        };
    }
    explained
}

#[derive(Debug)]
enum ReadError {
    UnknownKey(Box<UnknownKey>),
    Other(Error),
}

#[derive(Debug)]
struct UnknownKey {
    key: String,
    known: &'static [&'static str],
}

impl de::Error for ReadError {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::Other(Error::new(message.to_string()))
    }

    fn invalid_type(found: de::Unexpected, expected: &dyn de::Expected) -> Self {
        match found {
            de::Unexpected::UnitVariant => {
                Self::custom("expected an object with this name as its key")
            }
            _ => Self::custom(format!("expected {expected}, found {found}")),
        }
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        Self::Other(unknown("name", name, known))
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self::UnknownKey(Box::new(UnknownKey { key: key.to_owned(), known }))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::custom(format!("missing the key `{key}`"))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnknownKey(error) => unknown("key", &error.key, error.known).fmt(out),
            Self::Other(error) => error.fmt(out),
        }
    }
}

impl std::error::Error for ReadError {}

#[derive(Clone, Copy)]
struct Reader<'de>(&'de Value);

impl<'de> Reader<'de> {
    /// Unwraps what one of `Value`'s `as_` methods gave.
    fn expect<T>(self, expected: &str, found: Option<T>) -> Result<T, ReadError> {
        found.ok_or_else(|| ReadError::Other(mismatch(expected, self.0)))
    }

    fn items(self) -> Result<impl de::SeqAccess<'de, Error = ReadError>, ReadError> {
        let items = self.expect("a list", self.0.as_array())?;
        Ok(SeqDeserializer::new(items.iter().map(Reader)))
    }

    fn entries(self) -> Result<impl de::MapAccess<'de, Error = ReadError>, ReadError> {
        let entries = self.expect("an object", self.0.as_object())?;
        Ok(MapDeserializer::new(entries.iter().map(|(key, value)| (key.as_str(), Reader(value)))))
    }
}

impl<'de> IntoDeserializer<'de, ReadError> for Reader<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

type Visited<'de, V> = Result<<V as Visitor<'de>>::Value, ReadError>;

impl<'de> de::Deserializer<'de> for Reader<'de> {
    type Error = ReadError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(negative)) => visitor.visit_i64(negative),
                _ => self.deserialize_f64(visitor),
            },
            Value::String(text) => visitor.visit_str(text),
            Value::Array(_) => visitor.visit_seq(self.items()?),
            Value::Object(_) => visitor.visit_map(self.entries()?),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_bool(self.expect("true or false", self.0.as_bool())?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_f64(self.expect("a number", self.0.as_f64())?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        let number = self.0.as_u64().and_then(|number| number.try_into().ok());
        visitor.visit_u32(self.expect("a whole number from 0 to 4294967295", number)?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_u64(self.expect("a whole number from 0 up", self.0.as_u64())?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_str(self.expect("text", self.0.as_str())?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Visited<'de, V> {
        let items = self.0.as_array().filter(|items| items.len() == length);
        self.expect(&format!("a list of {length}"), items)?;
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Visited<'de, V> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Visited<'de, V> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_map(self.entries()?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Visited<'de, V> {
        self.deserialize_map(visitor)
    }

    /// A variant is its name, or if it holds a value, an object with that one key.
    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Visited<'de, V> {
        match self.0.as_object().map(|object| object.len()) {
            Some(1) => return visitor.visit_enum(MapAccessDeserializer::new(self.entries()?)),
            Some(2..) => {
                return Err(ReadError::Other(Error::new(
                    "expected one key: give each an object of its own",
                )));
            }
            _ => {}
        }
        visitor.visit_enum(self.expect("a name", self.0.as_str())?.into_deserializer())
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 f32 char bytes byte_buf unit unit_struct identifier
    }
}

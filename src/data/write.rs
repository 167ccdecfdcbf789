//! Typed values to JSON.

use std::collections::BTreeMap;

use glam::DVec2;

use super::Json;

pub trait Write {
    fn write(&self) -> Json;
}

/// `keys` has spaces between them. Whatever is `None` is left out.
pub fn write_keys(keys: &str, values: &[&dyn Write]) -> Json {
    let entries = keys.split_ascii_whitespace().zip(values);
    entries.fold(Json::EMPTY, |object, (key, value)| match value.write() {
        Json::Null => object,
        value => object.with(key, value),
    })
}

/// One of some names that have spaces between them.
pub fn write_name(names: &str, index: usize) -> Json {
    names.split_ascii_whitespace().nth(index).unwrap_or_default().write()
}

macro_rules! numbers {
    ($($number:ty),*) => {
        $(impl Write for $number {
            fn write(&self) -> Json {
                Json::Number(*self as f64)
            }
        })*
    };
}

numbers!(f64, i32, u32, u64, usize);

impl Write for bool {
    fn write(&self) -> Json {
        Json::Bool(*self)
    }
}

impl Write for str {
    fn write(&self) -> Json {
        Json::Text(self.to_owned())
    }
}

impl Write for String {
    fn write(&self) -> Json {
        self.as_str().write()
    }
}

impl Write for Json {
    fn write(&self) -> Json {
        self.clone()
    }
}

impl Write for DVec2 {
    fn write(&self) -> Json {
        (self.x, self.y).write()
    }
}

impl<A: Write, B: Write> Write for (A, B) {
    fn write(&self) -> Json {
        Json::List(vec![self.0.write(), self.1.write()])
    }
}

impl<T: Write> Write for Option<T> {
    fn write(&self) -> Json {
        self.as_ref().map_or(Json::Null, T::write)
    }
}

impl<T: Write> Write for Vec<T> {
    fn write(&self) -> Json {
        let mut items = Vec::new();
        self.iter().for_each(|item| items.push(item.write()));
        Json::List(items)
    }
}

impl<T: Write> Write for BTreeMap<String, T> {
    fn write(&self) -> Json {
        Json::Object(self.iter().map(|(key, value)| (key.clone(), value.write())).collect())
    }
}

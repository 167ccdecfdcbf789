//! Ranges for numbers in files: `#[serde(with = "Number::<1, 200>")]`.
//!
//! One attribute both checks the number and puts its range in the JSON Schema. So nothing after
//! loading has to wonder whether a size is zero or a coordinate is 1e300.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Value, mismatch};
use crate::error::Error;
use crate::physics::Vec2;

/// No coordinate is further than this from zero.
pub const FARTHEST: i32 = 20_000;

pub type Number<const MIN: i32, const MAX: i32> = Within<f64, MIN, MAX>;
pub type Whole<const MIN: i32, const MAX: i32> = Within<u32, MIN, MAX>;
/// Any place or offset. `Point::<Option<Vec2>>` is one that may be left out.
pub type Point<T = Vec2> = Within<T, { -FARTHEST }, FARTHEST>;

/// A `T` in which every number is from `MIN` to `MAX`.
pub struct Within<T, const MIN: i32, const MAX: i32>(T);

impl<T: Ranged, const MIN: i32, const MAX: i32> Within<T, MIN, MAX> {
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        T::read(&Value::deserialize(deserializer)?, MIN, MAX).map_err(de::Error::custom)
    }

    pub fn serialize<S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
        value.serialize(serializer)
    }
}

impl<T: Ranged, const MIN: i32, const MAX: i32> JsonSchema for Within<T, MIN, MAX> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Within".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        T::schema(MIN, MAX)
    }
}

/// A list of places: `#[serde(with = "Points")]`.
#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct Points(Vec<ListedPoint>);

#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
struct ListedPoint(#[serde(with = "Point::<Vec2>")] Vec2);

impl Points {
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Vec2>, D::Error> {
        let Self(points) = Deserialize::deserialize(deserializer)?;
        Ok(points.into_iter().map(|point| point.0).collect())
    }

    pub fn serialize<S: Serializer>(points: &[Vec2], serializer: S) -> Result<S::Ok, S::Error> {
        points.serialize(serializer)
    }
}

/// A number, or a few of them, that a range applies to.
pub trait Ranged: Sized + Serialize {
    fn read(json: &Value, min: i32, max: i32) -> Result<Self, Error>;

    fn schema(min: i32, max: i32) -> Schema;
}

impl Ranged for f64 {
    fn read(json: &Value, min: i32, max: i32) -> Result<Self, Error> {
        match json.as_f64() {
            Some(number) if (min.into()..=max.into()).contains(&number) => Ok(number),
            _ => Err(mismatch(&format!("a number from {min} to {max}"), json)),
        }
    }

    fn schema(min: i32, max: i32) -> Schema {
        json_schema!({ "type": "number", "minimum": min, "maximum": max })
    }
}

fn read_whole(json: &Value, min: i32, max: i32) -> Result<f64, Error> {
    let number = f64::read(json, min, max)?;
    if number.fract() == 0.0 { Ok(number) } else { Err(mismatch("a whole number", json)) }
}

impl Ranged for i8 {
    fn read(json: &Value, min: i32, max: i32) -> Result<Self, Error> {
        Ok(read_whole(json, min, max)? as Self)
    }

    fn schema(min: i32, max: i32) -> Schema {
        u32::schema(min, max)
    }
}

impl Ranged for u32 {
    fn read(json: &Value, min: i32, max: i32) -> Result<Self, Error> {
        Ok(read_whole(json, min, max)? as Self)
    }

    fn schema(min: i32, max: i32) -> Schema {
        json_schema!({ "type": "integer", "minimum": min, "maximum": max })
    }
}

impl<T: Ranged> Ranged for (T, T) {
    fn read(json: &Value, min: i32, max: i32) -> Result<Self, Error> {
        match json.as_array().map(Vec::as_slice) {
            Some([first, second]) => Ok((T::read(first, min, max)?, T::read(second, min, max)?)),
            _ => Err(mismatch("a list of 2", json)),
        }
    }

    fn schema(min: i32, max: i32) -> Schema {
        let item = T::schema(min, max);
        json_schema!({ "type": "array", "prefixItems": [item, item], "minItems": 2, "maxItems": 2 })
    }
}

impl Ranged for Vec2 {
    fn read(json: &Value, min: i32, max: i32) -> Result<Self, Error> {
        <(f64, f64)>::read(json, min, max).map(Self::from)
    }

    fn schema(min: i32, max: i32) -> Schema {
        <(f64, f64)>::schema(min, max)
    }
}

impl<T: Ranged> Ranged for Option<T> {
    fn read(json: &Value, min: i32, max: i32) -> Result<Self, Error> {
        if json.is_null() { Ok(None) } else { T::read(json, min, max).map(Some) }
    }

    fn schema(min: i32, max: i32) -> Schema {
        T::schema(min, max)
    }
}

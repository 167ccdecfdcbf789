//! Readers for `#[serde(deserialize_with)]` that refuse a number out of range, so that nothing
//! after loading has to wonder whether a size is zero or a coordinate is 1e300.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::physics::{Vec2, vec2};

/// No coordinate is further than this from the origin, in px.
pub(super) const FARTHEST: i32 = 20_000;

/// A number from `MIN` to `MAX`.
pub fn within<'de, const MIN: i32, const MAX: i32, D: Deserializer<'de>>(
    reader: D,
) -> Result<f64, D::Error> {
    check(f64::deserialize(reader)?, MIN, MAX)
}

/// A whole number from `MIN` to `MAX`. `1.0` is as good as `1`.
pub fn whole<'de, const MIN: i32, const MAX: i32, D: Deserializer<'de>>(
    reader: D,
) -> Result<u32, D::Error> {
    let number = within::<MIN, MAX, D>(reader)?;
    if number.fract() == 0.0 {
        Ok(number as u32)
    } else {
        Err(Error::custom("expected a whole number"))
    }
}

/// An angle in degrees.
pub fn angle<'de, D: Deserializer<'de>>(reader: D) -> Result<f64, D::Error> {
    within::<-360, 360, D>(reader)
}

/// `[x, y]`.
pub fn point<'de, D: Deserializer<'de>>(reader: D) -> Result<Vec2, D::Error> {
    let [x, y] = <[f64; 2]>::deserialize(reader)?;
    Ok(vec2(check(x, -FARTHEST, FARTHEST)?, check(y, -FARTHEST, FARTHEST)?))
}

/// `[[x, y], ...]`.
pub fn points<'de, D: Deserializer<'de>>(reader: D) -> Result<Vec<Vec2>, D::Error> {
    #[derive(Deserialize)]
    struct Point(#[serde(deserialize_with = "point")] Vec2);
    Ok(Vec::<Point>::deserialize(reader)?.into_iter().map(|Point(point)| point).collect())
}

/// `[width, height]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size(pub Vec2);

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let [width, height] = <[f64; 2]>::deserialize(reader)?;
        Ok(Self(vec2(check(width, 1, 4096)?, check(height, 1, 4096)?)))
    }
}

fn check<E: Error>(number: f64, min: i32, max: i32) -> Result<f64, E> {
    if (f64::from(min)..=f64::from(max)).contains(&number) {
        Ok(number)
    } else {
        Err(E::custom(format_args!("expected a number from {min} to {max}, found {number}")))
    }
}

//! JSON to typed values, with errors that name the place.
//!
//! Every number has a range, so nothing after loading has to wonder whether a size is zero or a
//! coordinate is 1e300.

use glam::DVec2;

use super::{Fault, Json, unknown};

/// A number with no range of its own is no further than this from zero.
pub const FARTHEST: i32 = 20_000;

pub trait Read {
    /// Fills in a default value.
    fn read(&mut self, json: &Json, rule: &Rule) -> Result<(), Fault>;
}

pub fn read<T: Read + Default>(json: &Json) -> Result<T, Fault> {
    read_with(json, &Rule::PLAIN)
}

pub fn read_with<T: Read + Default>(json: &Json, rule: &Rule) -> Result<T, Fault> {
    let mut value = T::default();
    value.read(json, rule)?;
    Ok(value)
}

/// Comes first, because a newer file's other keys would only give misleading errors.
pub fn check_format(json: &Json, newest: u32) -> Result<(), Fault> {
    match json.get("format") {
        Json::Number(format) if *format > f64::from(newest) => Err(Fault::newer()),
        _ => Ok(()),
    }
}

/// What a value's place asks of it, beyond its type.
#[derive(Clone, Copy, Debug)]
pub enum Rule {
    Within(i32, i32),
    Allowing(Strangers),
}

/// The keys that an object may have besides its own, when several types read it.
#[derive(Clone, Copy, Debug)]
pub enum Strangers {
    Only(&'static [Key]),
    Any,
}

impl Rule {
    pub const PLAIN: Self = Self::Allowing(Strangers::Only(&[]));
    pub const LENIENT: Self = Self::Allowing(Strangers::Any);

    pub const fn within(least: i32, most: i32) -> Self {
        Self::Within(least, most)
    }

    pub(super) fn range(&self, usual: [f64; 2]) -> [f64; 2] {
        if let Self::Within(least, most) = *self { [least.into(), most.into()] } else { usual }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub name: &'static str,
    pub is_required: bool,
    pub rule: &'static Rule,
}

/// A struct that is an object in files.
pub trait Keys {
    const KEYS: &[Key];
}

/// Reads each key into its slot.
pub fn read_keys(
    json: &Json,
    rule: &Rule,
    keys: &[Key],
    slots: &mut [&mut dyn Read],
) -> Result<(), Fault> {
    for (name, value) in json.entries()? {
        match (keys.iter().position(|key| key.name == name), rule) {
            (Some(index), _) => slots[index].read(value, keys[index].rule),
            (None, Rule::Allowing(Strangers::Only(others)))
                if others.iter().all(|key| key.name != name) =>
            {
                let known: Vec<_> = keys.iter().chain(*others).map(|key| key.name).collect();
                return Err(unknown("key", name, &known));
            }
            (None, _) => Ok(()),
        }
        .map_err(|fault| fault.inside(name))?;
    }
    match keys.iter().find(|key| key.is_required && json.get(key.name).is_null()) {
        Some(key) => Err(Fault::new(&format!("missing the key `{}`", key.name))),
        None => Ok(()),
    }
}

/// An enum. In files a variant is its name, or if it holds a value, an object with that one key.
pub trait Variants: Sized {
    /// With spaces between.
    const NAMES: &str;

    fn nth(index: usize) -> Self;

    fn content(&mut self) -> Option<(&mut dyn Read, &'static Rule)>;

    fn describe_contents(schema: &mut super::Schema) -> Vec<Option<Json>>;

    /// `what` is what the error calls such a name.
    fn named(what: &str, name: &str) -> Result<Self, Fault> {
        place_of(what, name, Self::NAMES).map(Self::nth)
    }
}

fn place_of(what: &str, name: &str, names: &str) -> Result<usize, Fault> {
    let known: Vec<_> = names.split_ascii_whitespace().collect();
    known.iter().position(|other| *other == name).ok_or_else(|| unknown(what, name, &known))
}

pub fn read_variant<T: Variants>(value: &mut T, json: &Json) -> Result<(), Fault> {
    let (name, content) = split_variant(json)?;
    *value = T::named("name", name)?;
    read_content(value.content(), content).map_err(|fault| fault.inside(name))
}

fn split_variant(json: &Json) -> Result<(&str, &Json), Fault> {
    match json {
        Json::Object(entries) if entries.len() == 1 => Ok((&entries[0].0, &entries[0].1)),
        _ => Ok((json.text()?, &Json::Null)),
    }
}

fn read_content(slot: Option<(&mut dyn Read, &Rule)>, json: &Json) -> Result<(), Fault> {
    match slot {
        Some((slot, rule)) => slot.read(json, rule),
        None if json.is_null() => Ok(()),
        None => Err(Fault::new("expected the name alone")),
    }
}

pub(super) const ANY_NUMBER: [f64; 2] = [-FARTHEST as f64, FARTHEST as f64];
pub(super) const ANY_U32: [f64; 2] = [0.0, u32::MAX as f64];
/// As many digits as a number in text keeps.
const ANY_U64: [f64; 2] = [0.0, 1e15];

impl Json {
    pub fn number_within(&self, [least, most]: [f64; 2]) -> Result<f64, Fault> {
        let number = self.number()?;
        if (least..=most).contains(&number) {
            return Ok(number);
        }
        Err(self.is_not(&format!(
            "a number from {} to {}",
            Self::Number(least),
            Self::Number(most)
        )))
    }

    /// `1.0` is as good as `1`.
    fn whole_within(&self, range: [f64; 2]) -> Result<u64, Fault> {
        let number = self.number_within(range)?;
        if number.fract() == 0.0 { Ok(number as u64) } else { Err(self.is_not("a whole number")) }
    }
}

impl Read for f64 {
    fn read(&mut self, json: &Json, rule: &Rule) -> Result<(), Fault> {
        json.number_within(rule.range(ANY_NUMBER)).map(|number| *self = number)
    }
}

impl Read for u32 {
    fn read(&mut self, json: &Json, rule: &Rule) -> Result<(), Fault> {
        json.whole_within(rule.range(ANY_U32)).map(|number| *self = number as Self)
    }
}

impl Read for u64 {
    fn read(&mut self, json: &Json, _: &Rule) -> Result<(), Fault> {
        json.whole_within(ANY_U64).map(|number| *self = number)
    }
}

impl Read for bool {
    fn read(&mut self, json: &Json, _: &Rule) -> Result<(), Fault> {
        let Json::Bool(flag) = json else { return Err(json.is_not("true or false")) };
        *self = *flag;
        Ok(())
    }
}

impl Read for String {
    fn read(&mut self, json: &Json, _: &Rule) -> Result<(), Fault> {
        json.text().map(|text| *self = text.to_owned())
    }
}

/// Kept as it is, to be read later.
impl Read for Json {
    fn read(&mut self, json: &Json, _: &Rule) -> Result<(), Fault> {
        *self = json.clone();
        Ok(())
    }
}

fn read_pair(json: &Json, rule: &Rule, slots: [&mut dyn Read; 2]) -> Result<(), Fault> {
    let items = json.items().ok().filter(|items| items.len() == 2);
    let items = items.ok_or_else(|| json.is_not("a list of 2"))?;
    slots.into_iter().zip(items).try_for_each(|(slot, item)| slot.read(item, rule))
}

impl Read for DVec2 {
    fn read(&mut self, json: &Json, rule: &Rule) -> Result<(), Fault> {
        read_pair(json, rule, [&mut self.x, &mut self.y])
    }
}

impl<A: Read, B: Read> Read for (A, B) {
    fn read(&mut self, json: &Json, rule: &Rule) -> Result<(), Fault> {
        read_pair(json, rule, [&mut self.0, &mut self.1])
    }
}

impl<T: Read + Default> Read for Option<T> {
    fn read(&mut self, json: &Json, rule: &Rule) -> Result<(), Fault> {
        if json.is_null() { Ok(()) } else { self.get_or_insert_default().read(json, rule) }
    }
}

impl<T: Read + Default> Read for Vec<T> {
    fn read(&mut self, json: &Json, rule: &Rule) -> Result<(), Fault> {
        read_items(json, &mut |item| self.push_mut(T::default()).read(item, rule))
    }
}

fn read_items(json: &Json, read: &mut dyn FnMut(&Json) -> Result<(), Fault>) -> Result<(), Fault> {
    let mut items = json.items()?.iter().enumerate();
    items.try_for_each(|(index, item)| read(item).map_err(|fault| fault.item(index)))
}

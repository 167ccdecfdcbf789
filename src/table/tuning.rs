//! The numbers that set a game's feel. Defaults are overridden by config.json, then by the table,
//! then by the caller.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::json;

use crate::error::Error;
use crate::json::{self, Limit, Object, Value};
use crate::physics::TOP_SPEED;

/// What a player may set the flippers to.
const FLIPPER_PERCENTS: RangeInclusive<u32> = 80..=120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning {
    /// Down the table, in px/s².
    pub gravity: f64,
    /// In px/s.
    pub max_ball_speed: f64,
    /// Scales the flippers' coils.
    pub flipper_sensitivity: f64,
    /// The share of its speed that a ball keeps in a real impact.
    pub damping: f64,
    /// How long the plunger takes to reach full power.
    pub charge_ms: f64,
    /// The launch speeds of a tap and of a full charge, in px/s.
    pub min_power: f64,
    pub max_power: f64,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            gravity: 1000.0,
            max_ball_speed: 2200.0,
            flipper_sensitivity: 1.0,
            damping: 0.99,
            charge_ms: 900.0,
            min_power: 1390.0,
            max_power: 1900.0,
        }
    }
}

/// One tuning value's name in files, and its range.
#[derive(Debug)]
pub struct TuningField {
    pub key: &'static str,
    min: f64,
    max: f64,
    /// What one press of the debug panel's buttons changes it by.
    notch: f64,
    access: fn(&mut Tuning) -> &mut f64,
}

impl TuningField {
    const fn new(
        key: &'static str,
        [min, max, notch]: [f64; 3],
        access: fn(&mut Tuning) -> &mut f64,
    ) -> Self {
        Self { key, min, max, notch, access }
    }

    pub fn read(&self, mut tuning: Tuning) -> f64 {
        *(self.access)(&mut tuning)
    }

    /// Turns it by some notches, unless that would make the tuning invalid.
    pub fn turn(&self, tuning: &mut Tuning, notches: f64) {
        let mut turned = *tuning;
        let value = ((self.read(turned) + self.notch * notches) * 1000.0).round() / 1000.0;
        *(self.access)(&mut turned) = value.clamp(self.min, self.max);
        if turned.min_power <= turned.max_power {
            *tuning = turned;
        }
    }
}

impl Tuning {
    pub const FIELDS: [TuningField; 7] = [
        TuningField::new("gravity", [0.0, 10_000.0, 50.0], |it| &mut it.gravity),
        TuningField::new("maxBallSpeed", [50.0, TOP_SPEED, 100.0], |it| &mut it.max_ball_speed),
        TuningField::new("flipperSensitivity", [0.1, 10.0, 0.05], |it| &mut it.flipper_sensitivity),
        TuningField::new("damping", [0.0, 1.0, 0.005], |it| &mut it.damping),
        TuningField::new("chargeMs", [1.0, 10_000.0, 50.0], |it| &mut it.charge_ms),
        TuningField::new("minPower", [1.0, TOP_SPEED, 25.0], |it| &mut it.min_power),
        TuningField::new("maxPower", [1.0, TOP_SPEED, 25.0], |it| &mut it.max_power),
    ];

    /// Whether holding a launch makes it stronger.
    pub fn is_charged(self) -> bool {
        self.min_power < self.max_power
    }

    /// The same, with the flippers at a percentage of their strength.
    #[must_use]
    pub fn with_flippers_at(self, percent: u32) -> Self {
        let strength = self.flipper_sensitivity * f64::from(percent) / 100.0;
        Self { flipper_sensitivity: round_for_saving(strength).clamp(0.1, 10.0), ..self }
    }

    /// Each way in which a game's tuning is not this one. A player's flipper setting is allowed.
    pub fn unfair_changes(self, played: Self) -> Vec<String> {
        let mut settings = FLIPPER_PERCENTS.map(|percent| self.with_flippers_at(percent));
        let allowed = settings.find(|it| it.flipper_sensitivity == played.flipper_sensitivity);
        let change = |field: &TuningField| {
            let (own, theirs) = (field.read(allowed.unwrap_or(self)), field.read(played));
            let key = field.key;
            (own != theirs)
                .then(|| format!("its tuning has {key} {theirs}, and the table's has {own}"))
        };
        Self::FIELDS.iter().filter_map(change).collect()
    }

    /// Every value, by its key.
    pub fn to_json(self) -> Value {
        Self::FIELDS.iter().map(|field| (field.key, field.read(self))).collect()
    }

    /// The text of a config.json with these values.
    pub fn to_config(self) -> String {
        let lines = Self::FIELDS.map(|field| format!("  \"{}\": {}", field.key, field.read(self)));
        format!("{{\n{}\n}}\n", lines.join(",\n"))
    }

    /// The defaults under each layer in turn.
    pub fn layered(layers: &[&Overrides]) -> Result<Self, Error> {
        let mut tuning = Self::default();
        for &(field, value) in layers.iter().flat_map(|layer| &layer.0) {
            *(field.access)(&mut tuning) = value;
        }
        if tuning.min_power > tuning.max_power {
            let Self { min_power, max_power, .. } = tuning;
            return Err(Error::new(format!(
                "minPower ({min_power}) is more than maxPower ({max_power})"
            )));
        }
        Ok(tuning)
    }
}

/// Rounds a computed value to 15 digits, which is all that a file keeps. So a game that is saved
/// and loaded has the very same tuning.
fn round_for_saving(value: f64) -> f64 {
    let mut scale = 1.0;
    while scale < 1e22
        && (value * scale).round() / scale != value
        && (value * (scale * 10.0)).round() < 1e15
    {
        scale *= 10.0;
    }
    (value.abs() * scale).round() / scale
}

/// Some tuning values, each known to be in range.
#[derive(Clone, Debug, Default)]
pub struct Overrides(Vec<(&'static TuningField, f64)>);

impl Overrides {
    /// Reads the text of config.json.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::from_json(&json::parse(text, Limit::FILE)?)
    }

    pub fn from_json(json: &Value) -> Result<Self, Error> {
        let mut overrides = Self::default();
        for (key, value) in json::expect_object(json)? {
            if key != "$schema" {
                overrides.set(key, value.as_f64().unwrap_or(f64::NAN))?;
            }
        }
        Ok(overrides)
    }

    /// Sets one value. Pass NaN for what is no number.
    pub fn set(&mut self, key: &str, value: f64) -> Result<(), Error> {
        let Some(field) = Tuning::FIELDS.iter().find(|field| field.key == key) else {
            return Err(json::unknown("key", key, &Tuning::FIELDS.map(|field| field.key)));
        };
        let TuningField { min, max, .. } = *field;
        if !(min..=max).contains(&value) {
            return Err(Error::new(format!("expected a number from {min} to {max}")).in_key(key));
        }
        self.0.push((field, round_for_saving(value)));
        Ok(())
    }
}

impl JsonSchema for Overrides {
    fn schema_name() -> Cow<'static, str> {
        "Tuning".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let mut properties = Object::new();
        for field in &Tuning::FIELDS {
            let default = field.read(Tuning::default());
            let number = json!({ "type": "number", "minimum": field.min, "maximum": field.max, "default": default });
            properties.insert(field.key.into(), number);
        }
        json_schema!({
            "type": "object",
            "properties": properties,
            "additionalProperties": false,
            "description": "Overrides config.json.",
        })
    }
}

//! The numbers that set a game's feel. Defaults are overridden by config.json, then by the table,
//! then by the caller.

use crate::data::{self, Decimal, Describe, Fault, Json, Limit, Read, Rule, Schema, Write};
use crate::physics::{TOP_SPEED, Within};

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
pub struct Knob {
    pub key: &'static str,
    min: f64,
    max: f64,
    /// What one press of the debug panel's buttons changes it by.
    notch: f64,
    field: fn(&mut Tuning) -> &mut f64,
}

impl Knob {
    const fn new(
        key: &'static str,
        [min, max, notch]: [f64; 3],
        field: fn(&mut Tuning) -> &mut f64,
    ) -> Self {
        Self { key, min, max, notch, field }
    }

    pub fn read(&self, mut tuning: Tuning) -> f64 {
        *(self.field)(&mut tuning)
    }

    /// Turns it by some notches, unless that would make the tuning invalid.
    pub fn turn(&self, tuning: &mut Tuning, notches: f64) {
        let mut turned = *tuning;
        let value = ((self.read(turned) + self.notch * notches) * 1000.0).round() / 1000.0;
        *(self.field)(&mut turned) = value.within(self.min, self.max);
        if turned.min_power <= turned.max_power {
            *tuning = turned;
        }
    }
}

impl Tuning {
    pub const KNOBS: [Knob; 7] = [
        Knob::new("gravity", [0.0, 10_000.0, 50.0], |it| &mut it.gravity),
        Knob::new("maxBallSpeed", [50.0, TOP_SPEED, 100.0], |it| &mut it.max_ball_speed),
        Knob::new("flipperSensitivity", [0.1, 10.0, 0.05], |it| &mut it.flipper_sensitivity),
        Knob::new("damping", [0.0, 1.0, 0.005], |it| &mut it.damping),
        Knob::new("chargeMs", [1.0, 10_000.0, 50.0], |it| &mut it.charge_ms),
        Knob::new("minPower", [1.0, TOP_SPEED, 25.0], |it| &mut it.min_power),
        Knob::new("maxPower", [1.0, TOP_SPEED, 25.0], |it| &mut it.max_power),
    ];

    /// The same, with the flippers at a percentage of their strength.
    #[must_use]
    pub fn with_flippers_at(self, percent: u32) -> Self {
        let strength = self.flipper_sensitivity * f64::from(percent) / 100.0;
        Self { flipper_sensitivity: Decimal(strength).rounded().within(0.1, 10.0), ..self }
    }

    /// The text of a config.json with these values.
    pub fn to_config(self) -> String {
        let lines = Self::KNOBS.map(|knob| format!("  \"{}\": {}", knob.key, knob.read(self)));
        format!("{{\n{}\n}}\n", lines.join(",\n"))
    }

    /// The defaults under each layer in turn.
    pub fn layered(layers: &[&Overrides]) -> Result<Self, Fault> {
        let mut tuning = Self::default();
        for &(knob, value) in layers.iter().flat_map(|layer| &layer.0) {
            *(knob.field)(&mut tuning) = value;
        }
        if tuning.min_power > tuning.max_power {
            let [min_power, max_power] = [tuning.min_power, tuning.max_power].map(Decimal);
            return Err(Fault::new(&format!(
                "minPower ({min_power}) is more than maxPower ({max_power})"
            )));
        }
        Ok(tuning)
    }
}

impl Write for Tuning {
    fn write(&self) -> Json {
        Self::KNOBS
            .iter()
            .fold(Json::EMPTY, |all, knob| all.with(knob.key, knob.read(*self).write()))
    }
}

/// Some tuning values, each known to be in range.
#[derive(Clone, Debug, Default)]
pub struct Overrides(Vec<(&'static Knob, f64)>);

impl Overrides {
    /// Reads the text of config.json.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        data::read(&data::parse(text, Limit::FILE)?)
    }

    /// Sets one value, to as many digits as a saved game keeps. Pass NaN for what is no number.
    pub fn set(&mut self, key: &str, value: f64) -> Result<(), Fault> {
        let Some(knob) = Tuning::KNOBS.iter().find(|knob| knob.key == key) else {
            return Err(data::unknown("key", key, &Tuning::KNOBS.map(|knob| knob.key)));
        };
        if !(knob.min..=knob.max).contains(&value) {
            let [min, max] = [knob.min, knob.max].map(Decimal);
            return Err(Fault::new(&format!("expected a number from {min} to {max}")).inside(key));
        }
        self.0.push((knob, Decimal(value).rounded()));
        Ok(())
    }
}

impl Read for Overrides {
    fn read(&mut self, json: &Json, _: &Rule) -> Result<(), Fault> {
        let mut entries = json.entries()?.iter().filter(|(key, _)| key != "$schema");
        entries.try_for_each(|(key, value)| self.set(key, value.number().unwrap_or(f64::NAN)))
    }
}

impl Describe for Overrides {
    fn describe(schema: &mut Schema, _: &Rule) -> Json {
        schema.define("Tuning", "Overrides config.json.", |_| {
            let properties = Tuning::KNOBS.iter().fold(Json::EMPTY, |all, knob| {
                let default = knob.read(Tuning::default()).write();
                all.with(
                    knob.key,
                    Schema::number("number", [knob.min, knob.max]).with("default", default),
                )
            });
            Schema::object(&[], Vec::new()).with("properties", properties)
        })
    }
}

//! The numbers that set a game's feel. Defaults are overridden by config.json, then by the table,
//! then by the caller.

use serde::Deserialize;
use serde_json::Value;

use crate::format::{self, Fault};
use crate::physics::TOP_SPEED;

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
        *(self.field)(&mut turned) = value.clamp(self.min, self.max);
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
            let Self { min_power, max_power, .. } = tuning;
            return Err(Fault::new(format!(
                "minPower ({min_power}) is more than maxPower ({max_power})"
            )));
        }
        Ok(tuning)
    }
}

/// Some tuning values, each known to be in range.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "Value")]
pub struct Overrides(Vec<(&'static Knob, f64)>);

impl Overrides {
    /// Reads the text of config.json.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        Self::try_from(format::parse(text)?)
    }

    /// Sets one value. Pass NaN for anything that is not a number.
    pub fn set(&mut self, key: &str, value: f64) -> Result<(), Fault> {
        let Some(knob) = Tuning::KNOBS.iter().find(|knob| knob.key == key) else {
            let keys = Tuning::KNOBS.map(|knob| knob.key).join(", ");
            return Err(Fault::new(format!("unknown key `{key}`, expected one of {keys}")));
        };
        if !(knob.min..=knob.max).contains(&value) {
            return Err(
                Fault::new(format!("expected a number from {} to {}", knob.min, knob.max)).at(key)
            );
        }
        self.0.push((knob, value));
        Ok(())
    }
}

impl TryFrom<Value> for Overrides {
    type Error = Fault;

    fn try_from(json: Value) -> Result<Self, Fault> {
        let mut overrides = Self::default();
        for (key, value) in
            json.as_object().ok_or_else(|| Fault::new("expected an object of tuning values"))?
        {
            overrides.set(key, value.as_f64().unwrap_or(f64::NAN))?;
        }
        Ok(overrides)
    }
}

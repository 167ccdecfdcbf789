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
            gravity: 1100.0,
            max_ball_speed: 2600.0,
            flipper_sensitivity: 1.0,
            damping: 0.99,
            charge_ms: 900.0,
            min_power: 1450.0,
            max_power: 1700.0,
        }
    }
}

/// One tuning value's name in files, and its range.
#[derive(Debug)]
pub struct Knob {
    pub key: &'static str,
    pub min: f64,
    pub max: f64,
    pub field: fn(&mut Tuning) -> &mut f64,
}

impl Tuning {
    pub const KNOBS: [Knob; 7] = [
        Knob { key: "gravity", min: 0.0, max: 10_000.0, field: |tuning| &mut tuning.gravity },
        Knob {
            key: "maxBallSpeed",
            min: 50.0,
            max: TOP_SPEED,
            field: |tuning| &mut tuning.max_ball_speed,
        },
        Knob {
            key: "flipperSensitivity",
            min: 0.1,
            max: 10.0,
            field: |tuning| &mut tuning.flipper_sensitivity,
        },
        Knob { key: "damping", min: 0.0, max: 1.0, field: |tuning| &mut tuning.damping },
        Knob { key: "chargeMs", min: 1.0, max: 10_000.0, field: |tuning| &mut tuning.charge_ms },
        Knob { key: "minPower", min: 1.0, max: TOP_SPEED, field: |tuning| &mut tuning.min_power },
        Knob { key: "maxPower", min: 1.0, max: TOP_SPEED, field: |tuning| &mut tuning.max_power },
    ];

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

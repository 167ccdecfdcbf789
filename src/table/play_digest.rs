//! A digest of how a table plays, which leaves out its art, its colours and its words.
//!
//! A key counts unless it is listed here, so a new one can only make the digest too strict.

use crate::digest::Digest;
use crate::json::{Object, Value};

/// `parts` and `legend` are added part by part, and `rules` without its words.
const TABLE_KEYS: &[&str] =
    &["$schema", "id", "name", "blurb", "edition", "theme", "art", "legend", "parts", "rules"];
const PART_KEYS: &[&str] =
    &["colour", "label", "fill", "image", "wireFrom", "grid", "along", "ramp"];
/// No ball touches a lamp.
const LAMP_KEYS: &[&str] = &["at", "radius", "shape", "lean"];
const RULE_KEYS: &[&str] =
    &["tip", "card", "goals", "tasks", "modes", "picks", "bosses", "difficulties"];
const TASK_KEYS: &[&str] = &["name", "text"];
/// Of a run's picks, bosses and difficulties. What is open is part of each run's own set-up.
const RUN_KEYS: &[&str] = &["name", "text", "icon", "unlock", "ball", "body", "art", "colour"];

#[derive(Default)]
pub struct PlayDigest(Digest);

impl PlayDigest {
    /// Takes each part once its layout has been expanded, so a legend's letters make no difference.
    pub fn add_part(&mut self, part: &Object) {
        let is_lamp = part.get("type").is_some_and(|kind| kind == "lamp");
        let lamp_keys = if is_lamp { LAMP_KEYS } else { &[] };
        self.add_except(Some(part), &[PART_KEYS, lamp_keys].concat());
        if let Some(Value::Object(ramp)) = part.get("ramp") {
            self.add_part(ramp);
        }
    }

    pub fn finish(mut self, table: &Value) -> Digest {
        self.add_except(table.as_object(), TABLE_KEYS);
        self.add_except(table["rules"].as_object(), RULE_KEYS);
        for list in ["tasks", "modes"] {
            for task in table["rules"][list].as_array().into_iter().flatten() {
                self.add_except(task.as_object(), TASK_KEYS);
            }
        }
        for list in ["picks", "bosses", "difficulties"] {
            for item in table["rules"][list].as_array().into_iter().flatten() {
                let limbs = item["body"].as_array().into_iter().flatten();
                for object in [item, &item["ball"]].into_iter().chain(limbs) {
                    self.add_except(object.as_object(), RUN_KEYS);
                }
            }
        }
        self.0
    }

    fn add_except(&mut self, object: Option<&Object>, left_out: &[&str]) {
        let entries = object.into_iter().flatten();
        self.0.add_entries(entries.filter(|(key, _)| !left_out.contains(&key.as_str())));
    }
}

//! What a stranger's replay has to keep to before its score is believed.

use std::sync::Arc;

use crate::error::Error;
use crate::game::Replay;
use crate::table::{Table, Tuning};

#[derive(Clone, Debug)]
pub struct Terms {
    pub table: Arc<Table>,
    pub tuning: Tuning,
    /// Without one, any will do.
    pub seed: Option<u32>,
    pub continues: u32,
}

impl Terms {
    /// Plays a replay on these terms' own table, and gives it back with that table in it. Its claim is
    /// then true. It gives up once `has_time` says no.
    pub fn verify(&self, replay: Replay, has_time: &dyn Fn() -> bool) -> Result<Replay, Error> {
        if replay.table.play_digest != self.table.play_digest {
            return Err(Error::new("it was played on a different table"));
        }
        // A digest can be forged, so the table that came with it is never played.
        let replay = Replay { table: self.table.clone(), ..replay };
        let mut faults = self.tuning.unfair_changes(replay.tuning);
        if let Some(seed) = self.seed.filter(|&seed| seed != replay.seed) {
            faults.push(format!("its seed is {}, and should be {seed}", replay.seed));
        }
        if replay.was_slower() {
            faults.push("it was played with the slower setting".to_owned());
        }
        faults.extend(replay.unfair_inputs(self.continues));
        if faults.is_empty() {
            faults = replay.judge(&replay.play_while(has_time)?).faults;
        }
        if faults.is_empty() { Ok(replay) } else { Err(Error::new(faults.join("; "))) }
    }
}

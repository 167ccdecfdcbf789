//! What Volley's referee remembers, as it is saved. Its shapes are saved as parts.

use serde::{Deserialize, Serialize};

use super::require;
use crate::game::modes::volley::{Stream, Volley, VolleyBall};
use crate::game::script::RuleState;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedVolley {
    turn: u32,
    held: Vec<usize>,
    offers: Vec<usize>,
    /// When it began, the balls that are still to be fired, and the ms between them.
    stream: Option<(u32, u32, u32)>,
    frozen: u32,
    rows_dealt: u32,
    /// By slot: its streak, and the time until which it is alight.
    balls: Vec<(u32, u32)>,
    counters: Vec<u32>,
    /// By rule: its count, and the time until which it rests.
    rules: Vec<(u32, u32)>,
    shown_until: Vec<u32>,
}

impl SavedVolley {
    pub fn capture(volley: &Volley) -> Self {
        Self {
            turn: volley.turn,
            held: volley.held.clone(),
            offers: volley.offers.clone(),
            stream: volley.stream.map(|it| (it.began_at, it.to_fire, it.spacing_ms)),
            frozen: volley.frozen,
            rows_dealt: volley.rows_dealt,
            balls: volley.balls.iter().map(|ball| (ball.streak, ball.alight_until)).collect(),
            counters: volley.script.counters.clone(),
            rules: volley.script.states.iter().map(|it| (it.count, it.rests_until)).collect(),
            shown_until: volley.shown_until.clone(),
        }
    }

    pub fn restore(&self, volley: &mut Volley) -> Option<()> {
        let picks = volley.rules.picks.len();
        require(self.turn > 0 && self.held.iter().chain(&self.offers).all(|&pick| pick < picks))?;
        require(
            self.shown_until.len() == picks && self.counters.len() == volley.script.counters.len(),
        )?;
        volley.turn = self.turn;
        volley.held.extend(&self.held);
        volley.offers.extend(&self.offers);
        volley.stream = self.stream.map(|(began_at, to_fire, spacing_ms)| Stream {
            began_at,
            to_fire,
            spacing_ms,
        });
        volley.frozen = self.frozen;
        volley.rows_dealt = self.rows_dealt;
        for (ball, &(streak, alight_until)) in volley.balls.iter_mut().zip(&self.balls) {
            *ball = VolleyBall { streak, alight_until };
        }
        volley.script.counters.copy_from_slice(&self.counters);
        for (state, &(count, rests_until)) in volley.script.states.iter_mut().zip(&self.rules) {
            *state = RuleState { count, rests_until };
        }
        volley.shown_until.copy_from_slice(&self.shown_until);
        volley.list_active_rules();
        Some(())
    }
}

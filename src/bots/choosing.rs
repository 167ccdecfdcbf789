//! What a bot picks between the nights of a run. It goes by the picks' ideas, as a card shows them.

use super::hands::Hands;
use crate::game::{Input, Run};
use crate::table::{Idea, Pick};

/// It rerolls, if it can, unless some offer appeals this much.
const GOOD_ENOUGH: f64 = 3.0;
/// How long it looks at a choice, in ms.
const THINKING_MS: u32 = 700;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Taste {
    /// Whatever works with what it holds.
    #[default]
    Sensible,
    Random,
    /// The same as sensible, but it leans hard towards one idea.
    Build(Idea),
}

#[derive(Debug, Default)]
pub struct Choosing {
    pub taste: Taste,
    decides_at: Option<u32>,
}

impl Choosing {
    pub fn decide(&mut self, run: &Run, hands: &mut Hands) {
        if hands.now < *self.decides_at.get_or_insert(hands.now + THINKING_MS) {
            return;
        }
        self.decides_at = None;
        let input = if run.is_won() {
            Input::Finish
        } else if run.placing.is_some() {
            self.place(run, hands)
        } else {
            self.pick(run, hands)
        };
        hands.plan.push((input, 0.0));
    }

    /// A table lists its best sockets first.
    fn place(&self, run: &Run, hands: &mut Hands) -> Input {
        let choices = if self.taste == Taste::Random { run.free_sockets().count() } else { 1 };
        let socket = run.free_sockets().nth(hands.between(0.0, choices as f64) as usize);
        Input::Place(socket.unwrap_or(0) as i32)
    }

    fn pick(&self, run: &Run, hands: &mut Hands) -> Input {
        let mut best = (0, f64::MIN);
        for (offer, &pick) in (0..).zip(&run.offers) {
            let appeal = self.appeal(&run.rules.picks[pick], run) + hands.between(0.0, 0.9);
            if appeal > best.1 {
                best = (offer, appeal);
            }
        }
        let wants_more = self.taste != Taste::Random && best.1 < GOOD_ENOUGH;
        if wants_more && run.can_reroll() { Input::Reroll } else { Input::Pick(best.0) }
    }

    fn appeal(&self, pick: &Pick, run: &Run) -> f64 {
        let sources = run.held_picks().filter(|held| pick.feeds_on(held)).count() as f64;
        let users = run.held_picks().filter(|held| held.feeds_on(pick)).count() as f64;
        let fit = if run.is_starved(pick) { -4.0 } else { 2.0 * (sources + users) };
        let own =
            f64::from(!pick.gives.is_empty()) + 1.5 * f64::from(pick.rare || pick.ball.is_some());
        match self.taste {
            Taste::Random => 0.0,
            Taste::Sensible => fit + own,
            Taste::Build(idea) => fit + own + if pick.has_idea(idea) { 2.0 } else { -2.0 },
        }
    }
}

//! How a bot plays Volley: it aims at what is most dangerous, and takes any charm.

use super::hands::Hands;
use super::shooting::{AIMING_MS, sweep};
use super::{GLANCE_MS, Skill};
use crate::event::EventKind;
use crate::game::{Game, Input, Phase};
use crate::parts::Kind;

/// A first ball is followed for no longer than this, in ms.
const FOLLOW_MS: u32 = 2400;

#[derive(Debug, Default)]
pub struct Volleying {
    /// It will not touch the launcher again before this time.
    shoots_at: u32,
}

impl Volleying {
    pub fn decide(&mut self, skill: Skill, game: &Game, hands: &mut Hands) {
        let Kind::Launcher(launcher) = game.ball_source() else { return };
        if game.phase() != Phase::Waiting || hands.now < self.shoots_at {
            return;
        }
        self.shoots_at = hands.now + AIMING_MS as u32 + 2 * GLANCE_MS;
        if game.is_choosing() {
            let offer = hands.between(0.0, game.offers().len() as f64) as i32;
            return hands.plan.push((Input::Pick(offer), AIMING_MS));
        }
        // How many shots it thinks of, and how many of the first ball's bounces it can foresee.
        let (ideas, bounces) = match skill {
            Skill::Idle => (0, 0),
            Skill::Masher => (1, 0),
            Skill::Average => (24, 1),
            Skill::Skilled => (24, 12),
        };
        let mut best = (f64::MIN, launcher.angle_at(0.0));
        for idea in 0..ideas {
            let angle = sweep(launcher, idea, ideas, hands);
            let worth = imagine(game, angle, bounces);
            if worth > best.0 {
                best = (worth, angle);
            }
        }
        let aim = Input::aim(best.1 + hands.error(0.3));
        hands.plan.extend([(aim, 0.0), (Input::Pull, 0.0), (Input::Release, AIMING_MS)]);
    }
}

/// What the first bounces of a volley's first ball would be worth. One is what the preview shows.
fn imagine(game: &Game, angle: f64, mut bounces: u32) -> f64 {
    let Some(rows) = game.volley().filter(|_| bounces > 0).map(|it| &it.rules.rows) else {
        return 0.0;
    };
    let first = game.player_balls().next().map(|ball| ball.id);
    let mut future = game.clone();
    for input in [Input::aim(angle), Input::Pull, Input::Release] {
        future.press_now(input);
    }
    let mut worth = 0.0;
    while bounces > 0 && future.time_ms() < game.time_ms() + FOLLOW_MS {
        future.tick(GLANCE_MS.into());
        while let Some(event) = future.next_event() {
            match (event.kind, event.part.map(|part| &game.parts()[part].kind)) {
                _ if event.ball != first => {}
                (EventKind::Impact { .. }, _) => bounces = bounces.saturating_sub(1),
                (EventKind::Hit { .. }, Some(Kind::Numbered(shape))) => {
                    let height = (rows.at.y - shape.at.y) / (rows.at.y - rows.top());
                    worth += if shape.pickup { 4.0 } else { 1.0 + 10.0 * height * height * height };
                }
                (EventKind::Drain, _) => return worth,
                _ => {}
            }
        }
    }
    worth
}

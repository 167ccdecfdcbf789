//! How a bot plays pegs: it thinks of some shots, picks one, and takes it a little off.

use super::hands::Hands;
use super::{GLANCE_MS, Skill};
use crate::event::EventKind;
use crate::game::{Game, Goal, Input, Phase};
use crate::parts::Kind;

/// From deciding to beginning the charge, in ms.
const AIMING_MS: f64 = 400.0;

#[derive(Debug, Default)]
pub struct Shooting {
    /// It will not touch the launcher again before this time.
    shoots_at: u32,
}

#[derive(Clone, Copy)]
struct Shot {
    angle: f64,
    hold_ms: f64,
}

impl Shot {
    fn inputs(self) -> [(Input, f64); 3] {
        [
            (Input::aim(self.angle), 0.0),
            (Input::Pull, AIMING_MS),
            (Input::Release, AIMING_MS + self.hold_ms),
        ]
    }
}

impl Shooting {
    pub fn decide(&mut self, skill: Skill, game: &Game, hands: &mut Hands) {
        if game.phase() != Phase::Waiting || hands.now < self.shoots_at {
            return;
        }
        // How many shots it thinks of, how many bounces it can foresee, and its error in degrees.
        let (ideas, bounces, wobble) = match skill {
            Skill::Idle | Skill::Masher => (1, 0, 0.0),
            Skill::Average => (8, 1, 1.5),
            Skill::Skilled => (24, 3, 0.4),
        };
        let full = game.tuning().charge_ms;
        let mut best = (f64::MIN, Shot { angle: -90.0, hold_ms: 0.0 });
        for _ in 0..if skill == Skill::Idle { 0 } else { ideas } {
            let shot = Shot {
                angle: hands.between(-140.0, -40.0),
                hold_ms: hands.between(0.3, 1.6).min(1.0) * full,
            };
            let worth = imagine(game, shot, bounces);
            best = if worth > best.0 { (worth, shot) } else { best };
        }
        let shot = Shot {
            angle: best.1.angle + hands.error(wobble),
            hold_ms: best.1.hold_ms + hands.error(skill.unsteadiness_ms()).abs(),
        };
        hands.plan.extend(shot.inputs());
        self.shoots_at = hands.now + (AIMING_MS + shot.hold_ms) as u32 + GLANCE_MS;
    }
}

/// What the first few bounces of a shot would be worth. One bounce is what the preview shows.
fn imagine(game: &Game, shot: Shot, mut bounces: u32) -> f64 {
    if bounces == 0 {
        return 0.0;
    }
    let mut game = game.clone();
    let mut worth = 0.0;
    let has_targets = matches!(game.goal(), Goal::Targets(_));
    for (input, after_ms) in shot.inputs() {
        game.input(input, after_ms).ok();
    }
    let until = game.time_ms() + (AIMING_MS + shot.hold_ms) as u32 + 3000;
    while bounces > 0 && game.time_ms() < until {
        game.tick(GLANCE_MS.into());
        while let Some(event) = game.next_event() {
            match (event.kind, event.part.map(|part| &game.parts()[part].kind)) {
                (EventKind::Impact { .. }, _) => bounces = bounces.saturating_sub(1),
                (EventKind::Hit { .. }, Some(Kind::Peg(peg))) if peg.target || !has_targets => {
                    worth += 10.0
                }
                (EventKind::Hit { .. }, Some(Kind::Peg(peg))) => {
                    worth += if peg.power.is_some() { 8.0 } else { 1.0 }
                }
                (EventKind::BallEnd, _) => return worth,
                _ => {}
            }
        }
    }
    worth
}

//! How a bot plays pegs: it thinks of some shots, picks one, and takes it a little off.

use super::hands::Hands;
use super::{GLANCE_MS, Skill};
use crate::event::EventKind;
use crate::game::{Game, Goal, Input, Phase};
use crate::parts::{Kind, Launcher};

/// From deciding to beginning the charge, in ms.
pub(super) const AIMING_MS: f64 = 400.0;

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

/// An angle in the `idea`th of so many equal shares of most of a launcher's arc.
pub(super) fn sweep(launcher: &Launcher, idea: u32, ideas: u32, hands: &mut Hands) -> f64 {
    let share = (f64::from(idea) + hands.between(0.0, 1.0)) / f64::from(ideas);
    launcher.angle_at(0.85 * launcher.arc() * (2.0 * share - 1.0))
}

impl Shooting {
    pub fn decide(&mut self, skill: Skill, game: &Game, hands: &mut Hands) {
        if game.phase() != Phase::Waiting || hands.now < self.shoots_at {
            return;
        }
        let Kind::Launcher(launcher) = game.ball_source() else { return };
        // How many shots it thinks of, how many bounces it can foresee, and its error in degrees.
        let in_sight = game.bounces_in_sight();
        let (ideas, bounces, wobble) = match skill {
            Skill::Idle => (0, 0, 0.0),
            Skill::Masher => (1, 0, 0.0),
            Skill::Average => (24, in_sight, 0.6),
            Skill::Skilled => (40, in_sight + 2, 0.3),
        };
        let tuning = game.tuning();
        let full = if tuning.is_charged() { tuning.charge_ms } else { 0.0 };
        let mut best = (f64::MIN, Shot { angle: launcher.angle_at(0.0), hold_ms: 0.0 });
        for idea in 0..ideas {
            let shot = Shot {
                angle: sweep(launcher, idea, ideas, hands),
                hold_ms: hands.between(0.3, 1.6).min(1.0) * full,
            };
            let worth = imagine(game, shot, bounces) + hands.between(0.0, 0.5);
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
                (EventKind::Hit { .. }, Some(Kind::Character(_))) => worth += 10.0,
                (EventKind::BallEnd, _) => return worth,
                _ => {}
            }
        }
    }
    worth
}

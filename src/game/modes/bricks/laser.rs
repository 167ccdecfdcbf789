//! A beam straight up from the paddle. It is a drop, and it is the help for the last few bricks: that
//! one goes through whatever is not needed, but fires only when it is held on its mark.

use super::is_goal;
use crate::event::{EventKind, PartId};
use crate::game::machine::Machine;
use crate::parts::{Kind, Paddle, Part};
use crate::physics::{Vec2, vec2};

/// It looks for its mark this often, in ms.
pub const BEAT_MS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaserKind {
    Drop,
    Finisher,
}

impl LaserKind {
    fn charge_ms(self) -> u32 {
        if self == Self::Drop { 300 } else { 500 }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Laser {
    /// What it is pointing at, and for how long it has been charging.
    pub(crate) mark: Option<PartId>,
    pub(crate) charged_ms: u32,
}

/// Where a paddle's beam would meet a brick or a character. At the end of the paddle's travel, on a
/// table `width` wide, it leans over to what is further out.
pub fn strikes_at(part: &Part, paddle: &Paddle, width: f64) -> Option<Vec2> {
    let (centre, half) = match &part.kind {
        _ if !part.is_on_table() => return None,
        Kind::Brick(brick) if brick.hits > 0 => (brick.centre(), brick.size / 2.0 + 1.0),
        Kind::Character(it) if !it.is_beaten() => (it.centre(), Vec2::splat(0.8 * it.radius)),
        _ => return None,
    };
    let across = paddle.at.x - paddle.nearest_to(centre.x, width);
    (across.abs() <= half.x && centre.y < paddle.at.y).then_some(centre + vec2(across, half.y))
}

impl Laser {
    /// From 0 to 1.
    pub fn charge(&self, kind: LaserKind) -> f64 {
        (f64::from(self.charged_ms) / f64::from(kind.charge_ms())).min(1.0)
    }

    pub(super) fn beat(&mut self, kind: LaserKind, has_boss: bool, machine: &mut Machine) {
        let Kind::Paddle(paddle) = machine.ball_source() else { return };
        let from = paddle.at;
        let is_mark = |part: &Part| {
            let is_shielded = matches!(&part.kind, Kind::Brick(brick) if brick.is_shielded);
            kind == LaserKind::Drop || is_goal(part, has_boss) && !is_shielded
        };
        let parts = machine.parts.iter().enumerate().filter(|(_, part)| is_mark(part));
        let marks = parts
            .filter_map(|(id, part)| Some((id, strikes_at(part, paddle, machine.table.size.x)?)));
        let nearest = marks.max_by(|a, b| a.1.y.total_cmp(&b.1.y));

        let mark = nearest.map(|(id, _)| id);
        if kind == LaserKind::Finisher && (mark != self.mark || mark.is_none()) {
            self.charged_ms = 0;
        }
        self.mark = mark;
        self.charged_ms = self.charged_ms.saturating_add(BEAT_MS);
        let Some((part, at)) = nearest.filter(|_| self.charge(kind) == 1.0) else { return };
        self.charged_ms = 0;
        machine.with_part(part, |kind, playfield| {
            playfield.raise(EventKind::Beam { from }, at, None);
            match kind {
                Kind::Brick(brick) => brick.strike(at, None, 0.0, playfield),
                Kind::Character(character) => character.strike(at, None, 0.0, playfield),
                _ => {}
            }
        });
    }
}

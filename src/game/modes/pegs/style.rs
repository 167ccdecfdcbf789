//! Notices style shots. Each is paid once in a shot.

use super::Pegs;
use crate::event::{Event, EventKind, StyleShot};
use crate::game::modes::Context;
use crate::game::scoring::Award;
use crate::physics::Vec2;

/// A long shot flies this share of the table's width.
const LONG_SHARE: f64 = 0.45;
/// The long pegs of a slide are hit within this long of each other, in ms.
const SLIDE_MS: u32 = 260;
const SLIDE_PEGS: u32 = 6;
const SUPER_SLIDE_PEGS: u32 = 12;

/// What a shot has done so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct StyleWatch {
    /// Where and when it last hit a peg.
    pub(crate) last_hit: Option<(Vec2, u32)>,
    /// Whether it has hit a wall since.
    pub(crate) is_off_wall: bool,
    pub(crate) slide_pegs: u32,
    pub(crate) targets: u32,
    /// A bit for each style that has been paid.
    pub(crate) paid: u32,
}

/// In multiples of the level's `stylePoints`.
fn worth(style: StyleShot) -> u32 {
    match style {
        StyleShot::BankShot | StyleShot::RoundTrip => 1,
        StyleShot::LongShot | StyleShot::Slide | StyleShot::HatTrick => 2,
        StyleShot::SuperSlide | StyleShot::LastGasp => 5,
        StyleShot::StarShower => 8,
    }
}

impl Pegs {
    pub(super) fn pay_style(&mut self, style: StyleShot, cause: &Event, context: &mut Context) {
        let bit = 1 << style as u32;
        let points = worth(style) * self.rules.style_points;
        if points > 0 && self.shot.style.paid & bit == 0 {
            self.shot.style.paid |= bit;
            let events = &mut context.machine.events;
            events.raise_from(EventKind::Style { style, points }, cause);
            context.scoreboard.award(Award::of(points, cause), events);
        }
    }

    pub(super) fn watch_hit(
        &mut self,
        hit: &Event,
        is_long: bool,
        is_target: bool,
        context: &mut Context,
    ) {
        let at = hit.at.unwrap_or_default();
        let before = self.shot.style;
        let is_sliding =
            before.last_hit.is_some_and(|(_, time)| hit.time_ms.abs_diff(time) < SLIDE_MS);
        // A peg that a blast strikes is hit at no speed.
        let is_by_ball = hit.kind != EventKind::Hit { speed: 0.0 };
        let slide_pegs = match (is_long && is_by_ball, is_sliding) {
            (true, true) => before.slide_pegs.saturating_add(1),
            (true, false) => 1,
            (false, _) => 0,
        };
        let targets = before.targets.saturating_add(is_target.into());
        let last_hit = Some((at, hit.time_ms));
        self.shot.style =
            StyleWatch { last_hit, is_off_wall: false, slide_pegs, targets, ..before };

        let long = LONG_SHARE * context.machine.table.size.x;
        let is_far = before.last_hit.is_some_and(|(from, _)| from.distance(at) > long);
        let is_alone = context.machine.player_balls().count() == 1;
        for (style, is_made) in [
            (StyleShot::LongShot, is_target && is_far && is_alone),
            (StyleShot::BankShot, is_target && before.is_off_wall && is_alone),
            (StyleShot::Slide, slide_pegs == SLIDE_PEGS),
            (StyleShot::SuperSlide, slide_pegs == SUPER_SLIDE_PEGS),
            (StyleShot::HatTrick, targets == 3),
            (StyleShot::StarShower, targets == 6),
        ] {
            if is_made {
                self.pay_style(style, hit, context);
            }
        }
    }
}

//! What happens in a game, as typed values. Parts and phases raise events; scoring, effects and
//! sound listen to them.

use std::collections::VecDeque;

use crate::data::{Read, Sink, Source, State, Write};
use crate::physics::Vec2;

/// A part's place in its table's list.
pub type PartId = usize;

/// The most events kept for a reader. Past this the oldest are dropped.
const BACKLOG: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, State, Write, Read)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// What a power peg does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State, Write, Read)]
pub enum PegPower {
    Multiball,
    /// Slow motion, in which the aim steers the ball.
    BulletTime,
    Boost,
    Blast,
    /// Doubles all that the shot scores.
    Critical,
}

/// What falls from a brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State, Write, Read)]
pub enum Drop {
    Wide,
    Multiball,
    Slow,
    Sticky,
    Pierce,
    Life,
}

/// A new kind goes last, because saved games hold events by their place here.
#[derive(Clone, Copy, Debug, Default, PartialEq, State, Write)]
pub enum EventKind {
    /// The player began to charge a launch.
    #[default]
    Charge,
    /// A ball was launched, at a speed in px/s.
    Launch {
        speed: f64,
    },
    /// A ball rolled back onto the plunger.
    Return,
    /// A flipper button went down or up.
    Flip {
        side: Side,
        pressed: bool,
    },
    /// A ball knocked against something, at a speed in px/s.
    Impact {
        speed: f64,
    },
    /// A part's switch closed. This is what scores.
    Hit {
        speed: f64,
    },
    /// The last target of a bank went down.
    BankDown,
    /// A bank's targets stood up again.
    BankReset,
    /// A ball started up a ramp, at a speed in px/s.
    Climb {
        speed: f64,
    },
    /// A saucer or a magnet threw its ball out.
    Eject,
    Drain,
    /// A ball left the table other than by a drain, which means a gap in a wall.
    Escape,
    /// The stuck-ball guard acted.
    Rescue,
    /// The table was shoved: -1 left, 0 up, 1 right.
    Nudge {
        direction: i32,
    },
    TiltWarning {
        count: u32,
    },
    Tilt,
    Score {
        points: u32,
    },
    /// A shot, a peg or a brick was the `length`th of a chain.
    Combo {
        length: u32,
    },
    /// Every lane of a set was lit, which raised the bonus multiplier.
    Multiplier {
        times: u32,
    },
    /// A task, by its place in the table's list, was started by another.
    TaskStart {
        task: u32,
    },
    /// A shot counted towards a task, which needs `remaining` more.
    Progress {
        task: u32,
        remaining: u32,
    },
    TaskDone {
        task: u32,
        points: u32,
    },
    Locked,
    Multiball,
    Jackpot {
        points: u32,
    },
    BallSaved,
    ExtraBall,
    /// A bonus of `points` × `times` was paid.
    Bonus {
        points: u32,
        times: u32,
    },
    /// A lit peg cleared, or a brick broke.
    Break,
    Power {
        power: PegPower,
    },
    /// A bucket caught a ball.
    Catch,
    /// The paddle caught a drop.
    Pickup {
        drop: Drop,
    },
    /// A brick that the ball could not find was struck down.
    Lightning,
    /// The last target or brick went.
    Cleared,
    /// A life was lost.
    BallEnd,
    GameOver {
        won: bool,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, State)]
pub struct Event {
    pub kind: EventKind,
    pub time_ms: u32,
    pub part: Option<PartId>,
    pub at: Option<Vec2>,
}

/// A ring of events with two readers: the rules, within the step, and the game's owner, later.
#[derive(Clone, Debug)]
pub struct Events {
    ring: VecDeque<Event>,
    /// How many of the newest the rules have yet to hear.
    unheard: usize,
    /// The game's clock, which stamps each event.
    pub now: u32,
}

impl Default for Events {
    fn default() -> Self {
        Self { ring: VecDeque::with_capacity(BACKLOG), unheard: 0, now: 0 }
    }
}

impl Events {
    /// Raises an event of the game as a whole.
    pub fn raise(&mut self, kind: EventKind) {
        self.raise_at(kind, None, None);
    }

    pub fn raise_at(&mut self, kind: EventKind, part: Option<PartId>, at: Option<Vec2>) {
        if self.ring.len() == BACKLOG {
            self.ring.pop_front();
        }
        self.ring.push_back(Event { kind, time_ms: self.now, part, at });
        self.unheard = (self.unheard + 1).min(BACKLOG);
    }

    /// The oldest event that the rules have not heard.
    #[inline(always)]
    pub fn hear(&mut self) -> Option<Event> {
        self.unheard = self.unheard.checked_sub(1)?;
        Some(self.ring[self.ring.len() - 1 - self.unheard])
    }

    pub fn clear(&mut self) {
        self.ring.clear();
        self.unheard = 0;
    }

    pub fn is_empty(&self) -> bool {
        self.ring.is_empty()
    }

    pub fn is_all_heard(&self) -> bool {
        self.unheard == 0
    }

    /// Removes the oldest event that the rules are done with.
    pub fn take(&mut self) -> Option<Event> {
        if self.ring.len() > self.unheard { self.ring.pop_front() } else { None }
    }
}

/// The clock is left to the machine, since it counts towards a game's hash and events do not.
impl State for Events {
    fn save(&self, sink: &mut dyn Sink) {
        self.ring.save(sink);
        self.unheard.save(sink);
    }

    fn load(&mut self, source: &mut Source) {
        self.ring.load(source);
        source.require(self.ring.len() <= BACKLOG);
        self.unheard = source.below(self.ring.len() + 1);
    }
}

//! What happens in a game, as typed values. Parts and phases raise events; scoring, effects and
//! sound listen to them.

use std::collections::VecDeque;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::physics::{BallId, Vec2};

/// A part's place in its table's list.
pub type PartId = usize;

/// The most events kept for the game's owner to read. Past this the oldest are dropped.
pub const MAX_UNREAD: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum PegPower {
    Multiball,
    /// Slow motion, in which the aim steers the ball.
    BulletTime,
    Boost,
    Blast,
    /// Doubles all that the shot scores.
    Critical,
    /// The player's helper helps with two more shots.
    Helper,
}

/// Who helps with a level of pegs. They are earned in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Helper {
    /// The preview goes on for three more bounces.
    #[default]
    Owl,
    /// The ball goes straight through its first pegs.
    Ox,
    /// The first peg that is hit blows up.
    Rabbit,
    /// A second ball leaves the other way.
    Fox,
    /// The launcher turns in notches, and the threads of the nearest are shown.
    Spider,
}

impl Helper {
    pub const ALL: [Self; 5] = [Self::Owl, Self::Ox, Self::Rabbit, Self::Fox, Self::Spider];
}

/// A shot at pegs that is named and paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum StyleShot {
    /// A target, far from the peg before it.
    LongShot,
    /// A target, straight from a wall.
    BankShot,
    Slide,
    SuperSlide,
    /// Three targets with one ball, and then six.
    HatTrick,
    StarShower,
    /// A target, and then the bucket.
    RoundTrip,
    /// The last target, with the last ball.
    LastGasp,
}

/// What falls from a brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Drop {
    Wide,
    Multiball,
    Slow,
    Sticky,
    Pierce,
    Life,
    Laser,
    /// A faster ball, and twice the points.
    Rush,
    /// Points, if the paddle can get there in time.
    Gem,
    Narrow,
}

impl Drop {
    pub fn is_harmful(self) -> bool {
        self == Self::Narrow
    }
}

/// The names of its variants and fields are public: JavaScript listeners and saved games have them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum EventKind {
    /// The player began to charge a launch.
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
    /// A diverter sent a ball down its branch.
    Divert,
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
        points: u64,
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
    SuperJackpot {
        points: u32,
    },
    /// One of a pinball table's goals was met, by its place in the list.
    Star {
        goal: u32,
    },
    /// The game was wound back.
    Rewind,
    /// A game that was over got one more ball.
    Continue,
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
    /// A laser struck, or a beam crossed a row of shapes.
    Beam {
        from: Vec2,
    },
    /// A brick grew back.
    Regrow,
    Style {
        style: StyleShot,
        points: u32,
    },
    /// The last target or brick went.
    Cleared,
    /// A life was lost.
    BallEnd,
    GameOver {
        won: bool,
    },

    /// A night of a run is ready to be played.
    Night {
        night: u32,
    },
    /// A turn of Volley is ready to be played.
    Turn {
        turn: u32,
    },
    QuotaMet,
    /// A night was passed.
    NightEnd {
        coins: u32,
    },
    /// A pick, by its place in the table's list, was taken.
    Picked {
        pick: u32,
    },
    /// A pick's rule fired. One that fires very often is not reported every time.
    Fired {
        pick: u32,
    },
    /// A run's multiplier rose or fell.
    Mult {
        change: f64,
    },
    Coins {
        coins: i32,
    },
    /// A rule wound a night's clock.
    Clock {
        seconds: f64,
    },
    NewBall,
    /// The field is growing again.
    Wave,
    Ignite,
    Gild,
    Sprout,
    Toughen,
    /// Lightning jumped to a piece.
    Arc {
        from: Vec2,
    },
    Blast {
        radius: f64,
    },
    Rocket {
        reach: f64,
    },
    BossHit {
        damage: u32,
    },
    /// A boss's rule fired.
    BossActs,
    /// A boss or a character was beaten.
    BossDown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub kind: EventKind,
    pub time_ms: u32,
    pub part: Option<PartId>,
    pub at: Option<Vec2>,
    /// The ball that caused it. That may have left the table since.
    pub ball: Option<BallId>,
}

/// Each event goes first to the rules, which get every one, and then to the game's owner.
#[derive(Clone, Debug)]
pub struct Events {
    /// Those that the rules have yet to handle.
    pub(crate) pending: VecDeque<Event>,
    /// Those that the owner has yet to read.
    pub(crate) unread: VecDeque<Event>,
    /// The game's clock, which stamps each event.
    pub now: u32,
}

impl Events {
    /// `busiest_step` is how many events one step is expected to raise. More are kept too, at the
    /// cost of an allocation.
    pub fn new(busiest_step: usize) -> Self {
        Self {
            pending: VecDeque::with_capacity(busiest_step),
            unread: VecDeque::with_capacity(MAX_UNREAD),
            now: 0,
        }
    }

    /// Raises an event of the game as a whole.
    pub fn raise(&mut self, kind: EventKind) {
        self.raise_near(kind, None);
    }

    /// Raises one that no part or ball is behind, and that may have a place.
    pub fn raise_near(&mut self, kind: EventKind, at: Option<Vec2>) {
        self.pending.push_back(Event { kind, time_ms: self.now, part: None, at, ball: None });
    }

    pub fn raise_at(
        &mut self,
        kind: EventKind,
        part: Option<PartId>,
        at: Vec2,
        ball: Option<BallId>,
    ) {
        self.pending.push_back(Event { kind, time_ms: self.now, part, at: Some(at), ball });
    }

    /// Raises an event with the part, the place and the ball of the one that led to it.
    pub fn raise_from(&mut self, kind: EventKind, cause: &Event) {
        self.pending.push_back(Event { kind, time_ms: self.now, ..*cause });
    }

    /// The oldest event that the rules have not handled.
    pub fn next_for_rules(&mut self) -> Option<Event> {
        let event = self.pending.pop_front()?;
        if self.unread.len() == MAX_UNREAD {
            self.unread.pop_front();
        }
        self.unread.push_back(event);
        Some(event)
    }

    /// The oldest event that the rules are done with.
    pub fn next_for_owner(&mut self) -> Option<Event> {
        self.unread.pop_front()
    }

    #[inline(always)]
    pub fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.pending.is_empty() && self.unread.is_empty()
    }

    pub fn clear(&mut self) {
        self.pending.clear();
        self.unread.clear();
    }
}

//! Which boards there are, what each is called in the database, and when a daily is open.

use serde::Deserialize;
use utoipa::ToSchema;

pub const HOUR_MS: i64 = 3_600_000;
pub const DAY_MS: i64 = 24 * HOUR_MS;

#[derive(Clone, Copy, Debug, Default, Deserialize, ToSchema, clap::ValueEnum)]
#[serde(rename_all = "camelCase")]
pub enum Period {
    Day,
    Week,
    #[default]
    All,
}

/// What players compete on.
#[derive(Clone, Debug)]
pub enum Contest {
    /// Each edition starts afresh.
    Table { id: String, edition: u32 },
    /// By its day since 1970.
    Daily(u32),
}

/// In days since 1970, in the zone that is `utc_offset` hours ahead.
pub fn day_at(now: i64, utc_offset: f64) -> i64 {
    (now + (utc_offset * HOUR_MS as f64) as i64).div_euclid(DAY_MS)
}

/// A daily goes by the player's own date. So it runs from the day's first midnight anywhere to its last.
pub fn daily_hours(day: u32) -> std::ops::Range<i64> {
    let midnight = i64::from(day) * DAY_MS;
    midnight - 14 * HOUR_MS..midnight + DAY_MS + 12 * HOUR_MS
}

impl Contest {
    /// The name of its board for the period that `day` is in. A daily has one board.
    pub fn board(&self, period: Period, day: i64) -> String {
        match (self, period) {
            (Self::Daily(day), _) => format!("daily/{day}"),
            (Self::Table { id, edition }, Period::All) => format!("all/{id}/{edition}"),
            // Weeks begin on Monday, and day 0 was a Thursday.
            (Self::Table { id, edition }, Period::Week) => {
                format!("week/{}/{id}/{edition}", day - (day + 3).rem_euclid(7))
            }
            (Self::Table { id, edition }, Period::Day) => format!("day/{day}/{id}/{edition}"),
        }
    }

    /// Until this, its replays would show others how it is done.
    pub fn hidden_until(&self) -> i64 {
        match self {
            Self::Daily(day) => daily_hours(*day).end,
            Self::Table { .. } => 0,
        }
    }
}

/// Whether a board is of a day or a week that began before `day`.
pub fn began_before(board: &str, day: i64) -> bool {
    let mut pieces = board.split('/');
    pieces.next() != Some("all")
        && pieces.next().and_then(|it| it.parse().ok()).is_some_and(|began: i64| began < day)
}

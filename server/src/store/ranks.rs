//! Reading a board. No read costs more as the board grows: a rank is counted only among the first
//! thousand, and below them it is worked out from the bands.

use serde::Serialize;
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::Store;
use super::entries::{Standing, band_of, band_width, standing_of};

const EXACT_RANKS: i64 = 1000;
/// On each side of the player.
const NEIGHBOURS: i64 = 2;

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    /// The score's, for its replay.
    pub id: String,
    /// Below the first 1,000 it is an estimate.
    pub rank: i64,
    pub name: String,
    pub score: i64,
    /// Only with an estimate: 3 is among the best 3%.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub top_percent: Option<i64>,
    /// Only on the caller's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub you: Option<bool>,
    #[serde(skip)]
    pub player: String,
    #[serde(skip)]
    pub set_at: i64,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Standings {
    /// The top, best first. Of equal scores, the earlier is higher.
    pub entries: Vec<Entry>,
    /// The caller and two on each side, if the caller has sent a token and is on the board.
    pub around: Vec<Entry>,
    /// How many are on it.
    pub players: i64,
}

impl Standing {
    /// Above every entry.
    fn top() -> Self {
        Self { score: i64::MAX, seniority: i64::MAX, score_id: String::new() }
    }
}

impl Entry {
    fn standing(&self) -> Standing {
        Standing { score: self.score, seniority: -self.set_at, score_id: self.id.clone() }
    }
}

/// Each takes a board, a standing and a limit, and starts with the entry nearest to that standing.
const BELOW: &str =
    "SELECT score_id, score, seniority, player_id, (SELECT name FROM players WHERE id = player_id)
    FROM entries WHERE board = $1 AND (score, seniority, score_id) < ($2, $3, $4)
    ORDER BY score DESC, seniority DESC, score_id DESC LIMIT $5";
const AT_OR_ABOVE: &str =
    "SELECT score_id, score, seniority, player_id, (SELECT name FROM players WHERE id = player_id)
    FROM entries WHERE board = $1 AND (score, seniority, score_id) >= ($2, $3, $4)
    ORDER BY score, seniority, score_id LIMIT $5";

/// Their ranks are left at 0.
async fn walk(
    db: &mut AnyConnection,
    statement: &'static str,
    board: &str,
    from: &Standing,
    limit: i64,
) -> sqlx::Result<Vec<Entry>> {
    let rows: Vec<(String, i64, i64, String, String)> = sqlx::query_as(statement)
        .bind(board)
        .bind(from.score)
        .bind(from.seniority)
        .bind(&from.score_id)
        .bind(limit)
        .fetch_all(db)
        .await?;
    let entry = |(id, score, seniority, player, name): (_, _, i64, _, _)| Entry {
        id,
        rank: 0,
        name,
        score,
        top_percent: None,
        you: None,
        player,
        set_at: -seniority,
    };
    Ok(rows.into_iter().map(entry).collect())
}

/// How many entries are in the bands from `low` to `high`.
async fn count_bands(
    db: &mut AnyConnection,
    board: &str,
    low: i64,
    high: i64,
) -> sqlx::Result<i64> {
    sqlx::query_scalar(
        "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM bands
         WHERE board = $1 AND band BETWEEN $2 AND $3",
    )
    .bind(board)
    .bind(low)
    .bind(high)
    .fetch_one(db)
    .await
}

pub(super) async fn rank_of(
    db: &mut AnyConnection,
    board: &str,
    standing: &Standing,
) -> sqlx::Result<i64> {
    let above: i64 = sqlx::query_scalar(
        "SELECT COUNT(*) FROM (
           SELECT 1 FROM entries WHERE board = $1 AND (score, seniority, score_id) > ($2, $3, $4)
           ORDER BY score, seniority, score_id LIMIT $5
         ) AS above",
    )
    .bind(board)
    .bind(standing.score)
    .bind(standing.seniority)
    .bind(&standing.score_id)
    .bind(EXACT_RANKS)
    .fetch_one(&mut *db)
    .await?;
    if above < EXACT_RANKS {
        return Ok(above + 1);
    }
    // It takes the scores of the player's own band to be evenly spread.
    let band = band_of(standing.score);
    let higher = count_bands(db, board, band + 1, i64::MAX).await?;
    let others = count_bands(db, board, band, band).await? - 1;
    let share_above = 1.0 - ((standing.score - band) as f64 + 0.5) / band_width(band) as f64;
    Ok((higher + (others as f64 * share_above).round() as i64).max(EXACT_RANKS) + 1)
}

async fn around(db: &mut AnyConnection, board: &str, player: &str) -> sqlx::Result<Vec<Entry>> {
    let Some(own) = standing_of(db, player, board).await? else { return Ok(Vec::new()) };
    let mut entries = walk(db, AT_OR_ABOVE, board, &own, NEIGHBOURS + 1).await?;
    entries.reverse();
    let first_rank = rank_of(db, board, &own).await? + 1 - entries.len() as i64;
    entries.extend(walk(db, BELOW, board, &own, NEIGHBOURS).await?);
    number(&mut entries, first_rank);
    Ok(entries)
}

fn number(entries: &mut [Entry], first_rank: i64) {
    for (rank, entry) in (first_rank..).zip(entries) {
        entry.rank = rank;
    }
}

impl Store {
    pub async fn standings(
        &self,
        board: &str,
        limit: i64,
        player: Option<&str>,
    ) -> sqlx::Result<Standings> {
        let db = &mut *self.readers.acquire().await?;
        let players = count_bands(db, board, 0, i64::MAX).await?;
        let mut entries = walk(db, BELOW, board, &Standing::top(), limit).await?;
        number(&mut entries, 1);
        let mut around = match player {
            Some(player) => around(db, board, player).await?,
            None => Vec::new(),
        };
        for entry in entries.iter_mut().chain(&mut around) {
            entry.you = (Some(entry.player.as_str()) == player).then_some(true);
            let percent = 1 + (100 * entry.rank - 1) / players.max(entry.rank).max(1);
            entry.top_percent = (entry.rank > EXACT_RANKS).then_some(percent);
        }
        Ok(Standings { entries, around, players })
    }

    /// The next thousand entries, with exact ranks, for going through a whole board.
    pub async fn entries_after(
        &self,
        board: &str,
        last: Option<&Entry>,
    ) -> sqlx::Result<Vec<Entry>> {
        let from = last.map_or_else(Standing::top, Entry::standing);
        let mut entries =
            walk(&mut *self.readers.acquire().await?, BELOW, board, &from, 1000).await?;
        number(&mut entries, last.map_or(0, |last| last.rank) + 1);
        Ok(entries)
    }
}

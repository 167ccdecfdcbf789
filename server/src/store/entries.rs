//! Changing a board: each player's one entry, and the count of entries in each band of scores.

use std::collections::BTreeMap;

use sqlx::AnyConnection;

/// Each doubling of the score has two to the power of this many bands.
const BAND_BITS: u32 = 4;

/// The lowest score of a score's band. It has the score's first five bits.
pub fn band_of(score: i64) -> i64 {
    score & !(band_width(score) - 1)
}

pub fn band_width(score: i64) -> i64 {
    1 << score.max(1).ilog2().saturating_sub(BAND_BITS)
}

/// Where an entry stands. Boards are in falling order of these fields.
#[derive(Clone, Debug)]
pub struct Standing {
    pub score: i64,
    pub seniority: i64,
    pub score_id: String,
}

pub async fn standing_of(
    db: &mut AnyConnection,
    player: &str,
    board: &str,
) -> sqlx::Result<Option<Standing>> {
    let row: Option<(i64, i64, String)> = sqlx::query_as(
        "SELECT score, seniority, score_id FROM entries WHERE player_id = $1 AND board = $2",
    )
    .bind(player)
    .bind(board)
    .fetch_optional(db)
    .await?;
    Ok(row.map(|(score, seniority, score_id)| Standing { score, seniority, score_id }))
}

/// How many entries each band of each board has gained in a transaction.
#[derive(Default)]
pub struct Changes(BTreeMap<(String, i64), i64>);

impl Changes {
    /// The player has to be locked. With no standing, they leave the board.
    pub async fn set_entry(
        &mut self,
        db: &mut AnyConnection,
        player: &str,
        board: &str,
        standing: Option<&Standing>,
    ) -> sqlx::Result<()> {
        let old: Option<i64> = sqlx::query_scalar(
            "DELETE FROM entries WHERE player_id = $1 AND board = $2 RETURNING score",
        )
        .bind(player)
        .bind(board)
        .fetch_optional(&mut *db)
        .await?;
        if let Some(score) = old {
            *self.0.entry((board.to_owned(), band_of(score))).or_default() -= 1;
        }
        let Some(standing) = standing else { return Ok(()) };
        *self.0.entry((board.to_owned(), band_of(standing.score))).or_default() += 1;
        sqlx::query(
            "INSERT INTO entries (player_id, board, score, seniority, score_id)
             VALUES ($1, $2, $3, $4, $5)",
        )
        .bind(player)
        .bind(board)
        .bind(standing.score)
        .bind(standing.seniority)
        .bind(&standing.score_id)
        .execute(db)
        .await
        .map(drop)
    }

    /// Every transaction takes the bands in the same order, so no two can wait for each other.
    pub async fn count(self, db: &mut AnyConnection) -> sqlx::Result<()> {
        for ((board, band), gain) in self.0.into_iter().filter(|&(_, gain)| gain != 0) {
            sqlx::query(
                "INSERT INTO bands (board, band, players) VALUES ($1, $2, $3)
                 ON CONFLICT (board, band) DO UPDATE SET players = bands.players + excluded.players",
            )
            .bind(board)
            .bind(band)
            .bind(gain)
            .execute(&mut *db)
            .await?;
        }
        Ok(())
    }
}

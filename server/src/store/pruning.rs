//! Keeps the database from growing for ever.

use super::Store;
use crate::boards::{DAY_MS, began_before};
use crate::tickets::LIFE_DAYS;

/// Rows in one statement, so that no score waits long for its turn to be written.
const BATCH: u64 = 2000;

impl Store {
    /// Deletes the boards of days and weeks that began over `days` ago, and then the scores of that age
    /// which are on no board. Returns how many of each.
    pub async fn prune(&self, days: i64, now: i64) -> sqlx::Result<(usize, u64)> {
        // A score is what shows that its ticket has been used.
        let cutoff = now - days.max(LIFE_DAYS + 1) * DAY_MS;
        let mut boards: Vec<String> =
            sqlx::query_scalar("SELECT DISTINCT board FROM bands").fetch_all(&self.readers).await?;
        boards.retain(|board| began_before(board, cutoff / DAY_MS));
        for board in &boards {
            let batch = || {
                sqlx::query(
                    "DELETE FROM entries WHERE board = $1
                     AND player_id IN (SELECT player_id FROM entries WHERE board = $1 LIMIT $2)",
                )
                .bind(board)
                .bind(BATCH as i64)
            };
            while batch().execute(&self.writers).await?.rows_affected() > 0 {}
            sqlx::query("DELETE FROM bands WHERE board = $1")
                .bind(board)
                .execute(&self.writers)
                .await?;
        }

        let mut scores = 0;
        let mut after = String::new();
        loop {
            let last: Option<String> = sqlx::query_scalar(
                "SELECT id FROM (SELECT id FROM scores WHERE id > $1 ORDER BY id LIMIT $2) AS batch
                 ORDER BY id DESC LIMIT 1",
            )
            .bind(&after)
            .bind(BATCH as i64)
            .fetch_optional(&self.readers)
            .await?;
            let Some(last) = last else { return Ok((boards.len(), scores)) };
            let delete = sqlx::query(
                "DELETE FROM scores WHERE id > $1 AND id <= $2 AND set_at < $3 AND NOT EXISTS
                 (SELECT 1 FROM entries WHERE player_id = scores.player_id AND score_id = scores.id)",
            );
            let delete = delete.bind(&after).bind(&last).bind(cutoff);
            scores += delete.execute(&self.writers).await?.rows_affected();
            after = last;
        }
    }
}

//! Scores and their replays.

use std::sync::Arc;

use axum::http::StatusCode;
use danzhu_engine::table::Table;
use serde::Serialize;
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::entries::{Changes, Standing, standing_of};
use super::ranks::rank_of;
use super::{Store, players, sha256};
use crate::error::Refusal;

/// One that has been checked.
pub struct NewScore {
    pub id: String,
    pub player: String,
    pub score: i64,
    pub set_at: i64,
    /// Of all time, of the week and of the day. A daily has the same one thrice.
    pub boards: [String; 3],
    pub hidden_until: i64,
    /// The replay's text up to its table, which is stored once for all.
    pub recording: String,
    pub table: Arc<Table>,
    pub sent_digest: String,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Accepted {
    pub id: String,
    /// As the server's own replay gave it.
    pub score: i64,
    /// That of the player's best, on the board of all time or the daily's, when this was accepted.
    pub rank: i64,
}

/// The answer that a ticket has already been given.
async fn earlier_answer(
    db: &mut AnyConnection,
    id: &str,
    sent_digest: &str,
) -> Result<Option<Accepted>, Refusal> {
    let row: Option<(i64, i64, String)> =
        sqlx::query_as("SELECT score, rank, sent_digest FROM scores WHERE id = $1")
            .bind(id)
            .fetch_optional(db)
            .await?;
    let Some((score, rank, digest)) = row else { return Ok(None) };
    if digest != sent_digest {
        let reason = "the ticket has already been used for another game";
        return Err(Refusal::new(StatusCode::CONFLICT, reason));
    }
    Ok(Some(Accepted { id: id.to_owned(), score, rank }))
}

impl Store {
    pub async fn earlier_answer(
        &self,
        id: &str,
        sent_digest: &str,
    ) -> Result<Option<Accepted>, Refusal> {
        earlier_answer(&mut *self.readers.acquire().await?, id, sent_digest).await
    }

    /// It returns only once the score is on disk.
    pub async fn add_score(&self, new: &NewScore) -> Result<Accepted, Refusal> {
        let table_digest = self.keep_table(&new.table).await?;
        let mut db = self.writers.begin().await?;
        let player = players::lock(&mut db, &new.player, new.set_at).await?;
        if player.ok_or_else(Refusal::unknown_player)?.is_banned {
            return Err(Refusal::banned());
        }
        // Another copy may have been sent the same ticket.
        if let Some(answer) = earlier_answer(&mut db, &new.id, &new.sent_digest).await? {
            return Ok(answer);
        }

        let own = Standing { score: new.score, seniority: -new.set_at, score_id: new.id.clone() };
        let mut changes = Changes::default();
        let mut bests = Vec::new();
        for board in &new.boards {
            let old = standing_of(&mut db, &new.player, board).await?;
            let better = old.filter(|old| old.score >= new.score);
            if better.is_none() {
                changes.set_entry(&mut db, &new.player, board, Some(&own)).await?;
            }
            bests.push(better);
        }
        changes.count(&mut db).await?;
        let [main_board, week_board, day_board] = &new.boards;
        let rank = rank_of(&mut db, main_board, bests[0].as_ref().unwrap_or(&own)).await?;
        sqlx::query(
            "INSERT INTO scores (id, player_id, score, rank, set_at, main_board, week_board, day_board,
                                 hidden_until, recording, table_digest, sent_digest)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
        )
        .bind(&new.id)
        .bind(&new.player)
        .bind(new.score)
        .bind(rank)
        .bind(new.set_at)
        .bind(main_board)
        .bind(week_board)
        .bind(day_board)
        .bind(new.hidden_until)
        .bind(&new.recording)
        .bind(table_digest)
        .bind(&new.sent_digest)
        .execute(&mut *db)
        .await?;
        db.commit().await?;
        Ok(Accepted { id: new.id.clone(), score: new.score, rank })
    }

    /// So a replay can be watched after the site's table has changed. Returns its digest.
    async fn keep_table(&self, table: &Table) -> sqlx::Result<String> {
        let digest = sha256(&table.source);
        let known = sqlx::query("SELECT 1 FROM table_files WHERE digest = $1").bind(&digest);
        if known.fetch_optional(&self.readers).await?.is_none() {
            sqlx::query(
                "INSERT INTO table_files (digest, source) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            )
            .bind(&digest)
            .bind(&table.source)
            .execute(&self.writers)
            .await?;
        }
        Ok(digest)
    }

    /// Its text, and when it may be shown.
    pub async fn replay(&self, id: &str) -> sqlx::Result<Option<(String, i64)>> {
        sqlx::query_as(
            "SELECT recording || source || '}', hidden_until
             FROM scores JOIN table_files ON digest = table_digest WHERE id = $1 AND removed = 0",
        )
        .bind(id)
        .fetch_optional(&self.readers)
        .await
    }

    pub async fn owner_of_score(&self, id: &str) -> sqlx::Result<Option<String>> {
        let select = sqlx::query_scalar("SELECT player_id FROM scores WHERE id = $1").bind(id);
        select.fetch_optional(&self.readers).await
    }

    /// The player's next best takes its place. Its ticket stays used. Returns whether there was one.
    pub async fn remove_score(&self, id: &str, now: i64) -> sqlx::Result<bool> {
        let Some(player) = self.owner_of_score(id).await? else { return Ok(false) };
        let mut db = self.writers.begin().await?;
        players::lock(&mut db, &player, now).await?;
        let update = sqlx::query("UPDATE scores SET removed = 1 WHERE id = $1 AND removed = 0");
        if update.bind(id).execute(&mut *db).await?.rows_affected() == 0 {
            return Ok(false);
        }
        let boards: Vec<String> =
            sqlx::query_scalar("SELECT board FROM entries WHERE player_id = $1 AND score_id = $2")
                .bind(&player)
                .bind(id)
                .fetch_all(&mut *db)
                .await?;
        let mut changes = Changes::default();
        for board in boards {
            let next: Option<(i64, i64, String)> = sqlx::query_as(
                "SELECT score, -set_at, id FROM scores
                 WHERE player_id = $1 AND removed = 0 AND $2 IN (main_board, week_board, day_board)
                 ORDER BY score DESC, set_at LIMIT 1",
            )
            .bind(&player)
            .bind(&board)
            .fetch_optional(&mut *db)
            .await?;
            let next =
                next.map(|(score, seniority, score_id)| Standing { score, seniority, score_id });
            changes.set_entry(&mut db, &player, &board, next.as_ref()).await?;
        }
        changes.count(&mut db).await?;
        db.commit().await?;
        Ok(true)
    }
}

//! Players: a name, and a token of which only the hash is kept.

use sqlx::AnyConnection;

use super::entries::Changes;
use super::{Store, random_id, sha256};

#[derive(Debug)]
pub struct Player {
    pub id: String,
    pub is_banned: bool,
}

/// Takes a player's turn to be changed. `None` if there is no such player.
pub(super) async fn lock(
    db: &mut AnyConnection,
    id: &str,
    now: i64,
) -> sqlx::Result<Option<Player>> {
    let banned: Option<i64> =
        sqlx::query_scalar("UPDATE players SET seen_at = $1 WHERE id = $2 RETURNING banned")
            .bind(now)
            .bind(id)
            .fetch_optional(db)
            .await?;
    Ok(banned.map(|banned| Player { id: id.to_owned(), is_banned: banned != 0 }))
}

async fn leave_boards(db: &mut AnyConnection, id: &str) -> sqlx::Result<()> {
    let boards: Vec<String> = sqlx::query_scalar("SELECT board FROM entries WHERE player_id = $1")
        .bind(id)
        .fetch_all(&mut *db)
        .await?;
    let mut changes = Changes::default();
    for board in boards {
        changes.set_entry(db, id, &board, None).await?;
    }
    changes.count(db).await
}

impl Store {
    /// Returns the id and the token.
    pub async fn add_player(&self, name: &str, now: i64) -> sqlx::Result<(String, String)> {
        let (id, token) = (random_id::<10>(), random_id::<24>());
        sqlx::query("INSERT INTO players (id, token_hash, name, seen_at) VALUES ($1, $2, $3, $4)")
            .bind(&id)
            .bind(sha256(&token))
            .bind(name)
            .bind(now)
            .execute(&self.writers)
            .await?;
        Ok((id, token))
    }

    pub async fn find_player(&self, token: &str) -> sqlx::Result<Option<Player>> {
        let row: Option<(String, i64)> =
            sqlx::query_as("SELECT id, banned FROM players WHERE token_hash = $1")
                .bind(sha256(token))
                .fetch_optional(&self.readers)
                .await?;
        Ok(row.map(|(id, banned)| Player { id, is_banned: banned != 0 }))
    }

    /// Returns whether there is such a player.
    pub async fn rename_player(&self, id: &str, name: &str) -> sqlx::Result<bool> {
        let update = sqlx::query("UPDATE players SET name = $1 WHERE id = $2").bind(name).bind(id);
        Ok(update.execute(&self.writers).await?.rows_affected() > 0)
    }

    /// With their scores and their replays.
    pub async fn delete_player(&self, id: &str, now: i64) -> sqlx::Result<()> {
        let mut db = self.writers.begin().await?;
        lock(&mut db, id, now).await?;
        leave_boards(&mut db, id).await?;
        sqlx::query("DELETE FROM scores WHERE player_id = $1").bind(id).execute(&mut *db).await?;
        sqlx::query("DELETE FROM players WHERE id = $1").bind(id).execute(&mut *db).await?;
        db.commit().await
    }

    /// Removes their scores, and refuses any more. Returns their name, if there is such a player.
    pub async fn ban_player(&self, id: &str) -> sqlx::Result<Option<String>> {
        let mut db = self.writers.begin().await?;
        let name = sqlx::query_scalar("UPDATE players SET banned = 1 WHERE id = $1 RETURNING name")
            .bind(id)
            .fetch_optional(&mut *db)
            .await?;
        leave_boards(&mut db, id).await?;
        sqlx::query("UPDATE scores SET removed = 1 WHERE player_id = $1")
            .bind(id)
            .execute(&mut *db)
            .await?;
        db.commit().await?;
        Ok(name)
    }
}

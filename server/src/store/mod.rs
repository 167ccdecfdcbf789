//! The database. One set of statements serves SQLite and PostgreSQL.
//!
//! Every change to a player's scores begins by writing to that player's row. That puts such changes in
//! turn, across all copies of the server.

mod entries;
mod players;
mod pruning;
mod ranks;
mod scores;

pub use entries::band_of;
pub use players::Player;
pub use ranks::{Entry, Standings};
pub use scores::{Accepted, NewScore};

use std::time::Duration;

use anyhow::{Context, Result, bail};
use sha2::{Digest, Sha256};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateDatabase;
use sqlx::{Any, AnyPool};

/// How long a request waits for a connection before it is refused.
const PATIENCE: Duration = Duration::from_secs(4);
const READERS: u32 = 8;
const POSTGRES_WRITERS: u32 = 8;
/// Copies that start together may get in each other's way.
const START_TRIES: u32 = 4;

pub struct Store {
    /// Apart, so that reads never queue behind writes.
    readers: AnyPool,
    pub writers: AnyPool,
}

/// In hex, after a letter, so that no spreadsheet takes it for a number.
pub fn random_id<const BYTES: usize>() -> String {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system has a random source");
    format!("d{}", hex::encode(bytes))
}

pub fn sha256(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

impl Store {
    /// Brings the database up to this version's schema. An SQLite file is made if there is none.
    pub async fn open(url: &str) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let is_sqlite = match url.split_once(':') {
            Some(("sqlite", _)) => true,
            Some(("postgres" | "postgresql", _)) => false,
            _ => bail!("--database: expected sqlite://FILE or postgres://…"),
        };
        for _ in 1..START_TRIES {
            if let Ok(store) = Self::connect(url, is_sqlite).await {
                return Ok(store);
            }
            tokio::time::sleep(Duration::from_millis(300)).await;
        }
        Self::connect(url, is_sqlite).await.context("cannot open the database")
    }

    async fn connect(url: &str, is_sqlite: bool) -> Result<Self> {
        if is_sqlite {
            // This also gives it a write-ahead log, with which reads do not wait for writes.
            Any::create_database(url).await?;
        }
        let pool = |size| AnyPoolOptions::new().max_connections(size).acquire_timeout(PATIENCE);
        let writers = pool(if is_sqlite { 1 } else { POSTGRES_WRITERS }).connect(url).await?;
        sqlx::migrate!().run(&writers).await?;
        Ok(Self { readers: pool(READERS).connect_lazy(url)?, writers })
    }

    /// The key that tickets are signed with. The first copy to start makes it.
    pub async fn ticket_secret(&self) -> sqlx::Result<String> {
        sqlx::query(
            "INSERT INTO secrets (name, value) VALUES ('tickets', $1) ON CONFLICT DO NOTHING",
        )
        .bind(random_id::<32>())
        .execute(&self.writers)
        .await?;
        sqlx::query_scalar("SELECT value FROM secrets WHERE name = 'tickets'")
            .fetch_one(&self.writers)
            .await
    }

    pub async fn ping(&self) -> sqlx::Result<()> {
        sqlx::query("SELECT name FROM secrets").execute(&self.readers).await.map(drop)
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

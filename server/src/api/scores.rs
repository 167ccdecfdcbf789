//! From a ticket to a score.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use danzhu_engine::daily::seed_of;
use danzhu_engine::game::Replay;
use danzhu_engine::stored::{DAILY_IS_CLOSED, Terms};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::extract::{Api, Body};
use crate::boards::{Contest, Period, daily_hours, day_at};
use crate::error::Refusal;
use crate::store::{Accepted, NewScore, Player, random_id, sha256};
use crate::tickets::Ticket;

/// The clocks of two copies may differ by this much, in ms.
const CLOCK_SLACK_MS: i64 = 500;

#[derive(Deserialize, ToSchema)]
pub struct NewGame {
    /// Its id, or `daily`.
    table: String,
    /// For the daily: the player's own date, in days since 1970. Without it, the server's.
    day: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct Issued {
    ticket: String,
    seed: u32,
    /// How many a game may have had. A daily may have none.
    continues: u32,
}

#[derive(Deserialize, ToSchema)]
pub struct Submission {
    ticket: String,
    /// As text.
    replay: String,
}

fn refuse_if_closed(contest: &Contest, now: i64) -> Result<(), Refusal> {
    match contest {
        Contest::Daily(day) if !daily_hours(*day).contains(&now) => {
            Err(Refusal::forbidden(DAILY_IS_CLOSED))
        }
        _ => Ok(()),
    }
}

/// Gives a ticket, which is good for one score in the next 30 days.
#[utoipa::path(post, path = "/games", request_body = NewGame, security(("token" = [])), responses(
    (status = 200, description = "The ticket, and the seed to play with", body = Issued),
    (status = "default", description = "A refusal", body = Refusal),
))]
pub async fn begin_game(
    State(api): State<Arc<Api>>,
    player: Player,
    Body(NewGame { table, day }): Body<NewGame>,
) -> Result<Json<Issued>, Refusal> {
    player.refuse_if_banned()?;
    let (issued_at, day) = (api.now(), day.unwrap_or(api.today() as u32));
    let contest = api.site.contest(&table, day)?;
    refuse_if_closed(&contest, issued_at)?;
    let seed = match contest {
        Contest::Daily(day) => seed_of(day),
        Contest::Table { .. } => getrandom::u32().expect("the system has a random source"),
    };
    let ticket = Ticket { id: random_id::<10>(), player: player.id, table, day, seed, issued_at };
    Ok(Json(Issued { ticket: api.signer.sign(&ticket), seed, continues: api.options.continues }))
}

/// Plays a replay again, and lists the score that it gives. The same request again gets the same answer.
#[utoipa::path(post, path = "/scores", request_body = Submission, security(("token" = [])), responses(
    (status = 200, description = "It is stored", body = Accepted),
    (status = "default", description = "A refusal", body = Refusal),
))]
pub async fn submit(
    State(api): State<Arc<Api>>,
    player: Player,
    Body(submission): Body<Submission>,
) -> Result<Json<Accepted>, Refusal> {
    player.refuse_if_banned()?;
    let now = api.now();
    let ticket = api.signer.open(&submission.ticket, &player.id, now)?;
    let sent_digest = sha256(&submission.replay);
    if let Some(answer) = api.store.earlier_answer(&ticket.id, &sent_digest).await? {
        return Ok(Json(answer));
    }
    let checker = api.clone();
    let work = move || check(&checker, ticket, &submission.replay, sent_digest, now);
    let score = api.verifier.run(&player.id, work).await?;
    Ok(Json(api.store.add_score(&score).await?))
}

fn check(
    api: &Api,
    ticket: Ticket,
    text: &str,
    sent_digest: String,
    now: i64,
) -> Result<NewScore, Refusal> {
    let deadline = Instant::now() + Duration::from_millis(api.options.max_check_ms);
    let in_replay = |error| Refusal::invalid(format!("replay: {error}"));
    let contest = api.site.contest(&ticket.table, ticket.day)?;
    refuse_if_closed(&contest, now)?;
    let replay = Replay::parse(text).map_err(in_replay)?;
    let minutes = api.options.max_game_minutes;
    if replay.claim.time_ms > minutes * 60_000 {
        return Err(Refusal::invalid(format!("replay: it is over the limit of {minutes} minutes")));
    }
    if i64::from(replay.claim.time_ms) > now - ticket.issued_at + CLOCK_SLACK_MS {
        let reason = "replay: the game is longer than the time since its ticket";
        return Err(Refusal::new(StatusCode::TOO_EARLY, reason));
    }
    let (table, tuning) = api.site.table(&contest).map_err(Refusal::unavailable)?;
    if matches!(contest, Contest::Daily(_)) && replay.has_set_up() {
        return Err(Refusal::invalid("replay: everybody plays the daily with the same set-up"));
    }
    let continues = if matches!(contest, Contest::Daily(_)) { 0 } else { api.options.continues };
    let terms = Terms { table, tuning, seed: Some(ticket.seed), continues };
    let replay = terms.verify(replay, &|| Instant::now() < deadline).map_err(in_replay)?;

    let mut recording = replay.to_text();
    // The table comes last, before the closing brace.
    recording.truncate(recording.len() - terms.table.source.len() - 1);
    let day = day_at(now, api.options.utc_offset);
    Ok(NewScore {
        id: ticket.id,
        player: ticket.player,
        score: replay.claim.score.min(i64::MAX as u64 - 1) as i64,
        set_at: now,
        boards: [Period::All, Period::Week, Period::Day].map(|it| contest.board(it, day)),
        hidden_until: contest.hidden_until(),
        recording,
        table: terms.table,
        sent_digest,
    })
}

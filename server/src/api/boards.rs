//! Reading boards and replays. Neither needs a token.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::extract::{Api, Path, Query};
use crate::boards::Period;
use crate::error::Refusal;
use crate::store::{Player, Standings};

const MAX_ENTRIES: u32 = 100;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Choice {
    /// Without it, `all`. The daily has one board for each day, whatever this is.
    period: Option<Period>,
    /// A day since 1970, for its daily, or the board of that day or week. Without it, today.
    day: Option<u32>,
    /// How many of the top, from 1 to 100. Without it, 100.
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    #[serde(flatten)]
    standings: Standings,
    /// It is a daily that has not ended.
    replays_hidden: bool,
}

/// Gives a board, with one entry for each player.
#[utoipa::path(get, path = "/boards/{table}", security((), ("token" = [])),
    params(("table" = String, Path, description = "Its id, or `daily`"), Choice),
    responses(
        (status = 200, description = "The board", body = Board),
        (status = "default", description = "A refusal", body = Refusal),
    ),
)]
pub async fn board(
    State(api): State<Arc<Api>>,
    player: Option<Player>,
    Path(table): Path<String>,
    Query(Choice { period, day, limit }): Query<Choice>,
) -> Result<Json<Board>, Refusal> {
    let limit = limit.unwrap_or(MAX_ENTRIES);
    if !(1..=MAX_ENTRIES).contains(&limit) {
        return Err(Refusal::invalid(format!("limit: expected 1 to {MAX_ENTRIES}")));
    }
    let day = day.unwrap_or(api.today() as u32);
    let contest = api.site.contest(&table, day)?;
    let board = contest.board(period.unwrap_or_default(), day.into());
    let player = player.map(|player| player.id);
    let standings = api.store.standings(&board, limit.into(), player.as_deref()).await?;
    Ok(Json(Board { standings, replays_hidden: api.now() < contest.hidden_until() }))
}

/// Gives a score's replay, as a file that the game, `verify` and `danzhu replay` can read.
#[utoipa::path(get, path = "/replays/{id}",
    params(("id" = String, Path, description = "The score's")),
    responses(
        (status = 200, description = "The replay", body = Object),
        (status = "default", description = "A refusal", body = Refusal),
    ),
)]
pub async fn replay(
    State(api): State<Arc<Api>>,
    Path(id): Path<String>,
) -> Result<impl IntoResponse, Refusal> {
    let is_an_id = id.bytes().all(|byte| byte.is_ascii_hexdigit());
    let found = if is_an_id { api.store.replay(&id).await? } else { None };
    let (text, hidden_until) = found.ok_or_else(|| Refusal::not_found("there is no such score"))?;
    if api.now() < hidden_until {
        return Err(Refusal::forbidden("a daily's replays are hidden until it has ended"));
    }
    Ok(([(CONTENT_TYPE, "application/json")], text))
}

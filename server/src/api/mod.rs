//! The routes under /api/v1, and their OpenAPI description.

mod boards;
mod extract;
mod players;
mod scores;

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, patch, post};
use axum::{Json, Router};
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};

pub use self::extract::Api;
use crate::error::Refusal;

pub fn routes() -> Router<Arc<Api>> {
    Router::new()
        .route("/players", post(players::join))
        // Mini games cannot send PATCH.
        .route("/players/me", patch(players::rename).put(players::rename).delete(players::leave))
        .route("/games", post(scores::begin_game))
        .route("/scores", post(scores::submit))
        .route("/boards/{table}", get(boards::board))
        .route("/replays/{id}", get(boards::replay))
        .route("/openapi.json", get(Json(description())))
        .fallback(|| async { Refusal::not_found("there is no such route") })
        .method_not_allowed_fallback(|| async {
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "this route does not take that method")
        })
}

/// Says whether this copy can reach its database.
#[utoipa::path(get, path = "/health", responses(
    (status = 200, description = "It can", body = Object),
    (status = 503, description = "It cannot", body = Refusal),
))]
pub async fn health(State(api): State<Arc<Api>>) -> Result<Json<Value>, Refusal> {
    api.store.ping().await?;
    Ok(Json(json!({ "status": "ok" })))
}

#[derive(OpenApi)]
#[openapi(
    info(title = "Danzhu leaderboard", version = "1"),
    servers((url = "/api/v1")),
    components(schemas(crate::boards::Period)),
    paths(
        players::join,
        players::rename,
        players::leave,
        scores::begin_game,
        scores::submit,
        boards::board,
        boards::replay,
        health,
    )
)]
struct Description;

pub fn description() -> utoipa::openapi::OpenApi {
    let mut description = Description::openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);
    description
}

//! Joining, renaming and leaving.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use danzhu_engine::stored::{is_barred_from_names, is_blank_name};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::extract::{Api, Body};
use crate::error::Refusal;
use crate::store::Player;

const MAX_NAME: usize = 32;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Named {
    /// From 1 to 32 characters, on one line.
    name: String,
}

#[derive(Serialize, ToSchema)]
pub struct Joined {
    id: String,
    /// It is given only this once.
    token: String,
}

impl Named {
    fn checked(&self) -> Result<&str, Refusal> {
        let name = self.name.trim();
        if !(1..=MAX_NAME).contains(&name.chars().count()) {
            return Err(Refusal::invalid(format!("name: expected 1 to {MAX_NAME} characters")));
        }
        if name.contains(is_barred_from_names) {
            return Err(Refusal::invalid("name: it has a control character"));
        }
        if is_blank_name(name) {
            return Err(Refusal::invalid("name: it has nothing that can be seen"));
        }
        Ok(name)
    }
}

/// Makes an anonymous player.
#[utoipa::path(post, path = "/players", request_body = Named, responses(
    (status = 200, description = "The new player", body = Joined),
    (status = "default", description = "A refusal", body = Refusal),
))]
pub async fn join(
    State(api): State<Arc<Api>>,
    Body(named): Body<Named>,
) -> Result<Json<Joined>, Refusal> {
    let (id, token) = api.store.add_player(named.checked()?, api.now()).await?;
    Ok(Json(Joined { id, token }))
}

/// Changes the caller's name, on every board. PUT does the same.
#[utoipa::path(patch, path = "/players/me", request_body = Named, security(("token" = [])), responses(
    (status = 200, description = "The name as it is stored", body = Named),
    (status = "default", description = "A refusal", body = Refusal),
))]
pub async fn rename(
    State(api): State<Arc<Api>>,
    player: Player,
    Body(named): Body<Named>,
) -> Result<Json<Named>, Refusal> {
    player.refuse_if_banned()?;
    let name = named.checked()?;
    api.store.rename_player(&player.id, name).await?;
    Ok(Json(Named { name: name.to_owned() }))
}

/// Deletes the caller, with their scores and replays.
#[utoipa::path(delete, path = "/players/me", security(("token" = [])), responses(
    (status = 200, description = "They are gone", body = Object),
    (status = "default", description = "A refusal", body = Refusal),
))]
pub async fn leave(State(api): State<Arc<Api>>, player: Player) -> Result<Json<Value>, Refusal> {
    api.store.delete_player(&player.id, api.now()).await?;
    Ok(Json(json!({})))
}

//! What handlers are given. Whatever cannot be read is refused as `{ error }`.

use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, OptionalFromRequestParts};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;

use crate::boards::day_at;
use crate::error::Refusal;
use crate::options::Options;
use crate::site::Site;
use crate::store::{Player, Store};
use crate::tickets::Signer;
use crate::verifier::Verifier;

/// All that one copy of the server has. Nothing in it needs to be kept.
pub struct Api {
    pub options: Options,
    pub site: Site,
    pub store: Store,
    pub(super) signer: Signer,
    pub(super) verifier: Verifier,
    /// Gives ms since 1970.
    pub clock: Box<dyn Fn() -> i64 + Send + Sync>,
}

impl Api {
    pub async fn open(
        options: Options,
        clock: Box<dyn Fn() -> i64 + Send + Sync>,
    ) -> anyhow::Result<Self> {
        let site = Site::open(&options.site)?;
        let store = Store::open(&options.database).await?;
        let signer = Signer::new(&store.ticket_secret().await?);
        Ok(Self {
            verifier: Verifier::new(options.max_waiting),
            options,
            site,
            store,
            signer,
            clock,
        })
    }

    pub fn now(&self) -> i64 {
        (self.clock)()
    }

    pub fn today(&self) -> i64 {
        day_at(self.now(), self.options.utc_offset)
    }
}

#[derive(FromRequest)]
#[from_request(via(axum::Json), rejection(Refusal))]
pub struct Body<T>(pub T);

#[derive(FromRequestParts)]
#[from_request(via(axum::extract::Path), rejection(Refusal))]
pub struct Path<T>(pub T);

#[derive(FromRequestParts)]
#[from_request(via(axum::extract::Query), rejection(Refusal))]
pub struct Query<T>(pub T);

async fn find_player(parts: &Parts, api: &Api) -> Result<Option<Player>, Refusal> {
    let header = parts.headers.get(AUTHORIZATION).and_then(|it| it.to_str().ok()?.split_once(' '));
    match header {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
            Ok(api.store.find_player(token.trim()).await?)
        }
        _ => Ok(None),
    }
}

impl OptionalFromRequestParts<Arc<Api>> for Player {
    type Rejection = Refusal;

    async fn from_request_parts(
        parts: &mut Parts,
        api: &Arc<Api>,
    ) -> Result<Option<Self>, Refusal> {
        find_player(parts, api).await
    }
}

impl FromRequestParts<Arc<Api>> for Player {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, api: &Arc<Api>) -> Result<Self, Refusal> {
        find_player(parts, api).await?.ok_or_else(Refusal::unknown_player)
    }
}

impl Player {
    pub(super) fn refuse_if_banned(&self) -> Result<(), Refusal> {
        if self.is_banned { Err(Refusal::banned()) } else { Ok(()) }
    }
}

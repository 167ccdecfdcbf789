//! Puts the routes and the site together, and serves them until it is told to stop.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::extract::DefaultBodyLimit;
use axum::http::{Method, header};
use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;
use tower_http::cors::CorsLayer;
use tower_http::services::ServeDir;

use crate::api::{self, Api};
use crate::limits::{self, Limits, MAX_BODY_BYTES};

/// Once told to stop, it waits this long for the requests that it has begun.
const GRACE: Duration = Duration::from_secs(15);

fn site_routes(api: &Api) -> Result<Router> {
    let mut routes = Router::new().fallback_service(ServeDir::new(&api.options.site));
    for (path, kind, text) in api.site.replacements()? {
        routes = routes.route(&format!("/{path}"), get(([(header::CONTENT_TYPE, kind)], text)));
    }
    // So that a new build is seen at once. The service worker does the caching.
    let revalidate = |response: axum::response::Response| async {
        ([(header::CACHE_CONTROL, "no-cache")], response)
    };
    Ok(routes.layer(middleware::map_response(revalidate)).layer(CompressionLayer::new()))
}

fn routes(api: Arc<Api>, limits: Arc<Limits>) -> Result<Router> {
    let cors = CorsLayer::new()
        .allow_origin(api.options.allow_origin.clone())
        .allow_methods([Method::GET, Method::POST, Method::PATCH, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(Duration::from_secs(7200));
    let api_routes = api::routes()
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(limits, limits::enforce))
        .layer(middleware::from_fn(limits::log))
        .route("/health", get(api::health))
        .layer(cors)
        .with_state(api.clone());
    Ok(site_routes(&api)?.nest("/api/v1", api_routes))
}

pub async fn serve(
    api: Arc<Api>,
    listener: TcpListener,
    stop: impl Future<Output = ()>,
) -> Result<()> {
    let limits = Arc::new(Limits::new(&api.options));
    let service =
        routes(api.clone(), limits.clone())?.into_make_service_with_connect_info::<SocketAddr>();
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    let (begin_stopping, stopping) = tokio::sync::oneshot::channel();
    let server =
        axum::serve(listener, service).with_graceful_shutdown(async { _ = stopping.await });
    let grace = async {
        stop.await;
        tracing::info!("stopping");
        _ = begin_stopping.send(());
        tokio::time::sleep(GRACE).await;
    };
    let housework = async {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            limits.forget_idle_callers();
        }
    };
    tokio::select! {
        result = server => {
            result?;
            api.store.close().await;
        }
        () = grace => tracing::warn!("some requests were cut off"),
        () = housework => {}
    }
    Ok(())
}

//! What every request passes through: the limits on its rate, its size and its time, and the log.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::HttpBody;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use governor::{DefaultKeyedRateLimiter, Quota};

use crate::error::{Reason, Refusal};
use crate::options::Options;

/// The longest recording, as text, with the largest shipped table.
pub const MAX_BODY_BYTES: usize = 1 << 20;
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(10).unwrap();
const LONGEST_REQUEST: Duration = Duration::from_secs(30);

pub struct Limits {
    rate: DefaultKeyedRateLimiter<IpAddr>,
    is_behind_proxy: bool,
}

impl Limits {
    pub fn new(options: &Options) -> Self {
        let burst = options.requests_per_second.saturating_mul(BURST_SECONDS);
        let quota = Quota::per_second(options.requests_per_second).allow_burst(burst);
        Self { rate: DefaultKeyedRateLimiter::keyed(quota), is_behind_proxy: options.behind_proxy }
    }

    pub fn forget_idle_callers(&self) {
        self.rate.retain_recent();
        self.rate.shrink_to_fit();
    }

    fn caller(&self, peer: SocketAddr, request: &Request) -> IpAddr {
        // Only the last address is the proxy's own word.
        let header = request.headers().get_all("x-forwarded-for").iter().next_back();
        let forwarded =
            header.and_then(|it| it.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
        match forwarded.filter(|_| self.is_behind_proxy).unwrap_or(peer.ip()).to_canonical() {
            // One household has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }
    }
}

pub async fn enforce(
    State(limits): State<Arc<Limits>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    if limits.rate.check_key(&limits.caller(peer, &request)).is_err() {
        let reason = "too many requests from this address: slow down";
        return Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, reason));
    }
    if request.body().size_hint().lower() > MAX_BODY_BYTES as u64 {
        return Err(Refusal::body_too_large());
    }
    let late = |_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "the request took over 30 s");
    tokio::time::timeout(LONGEST_REQUEST, next.run(request)).await.map_err(late)
}

/// One line for each request. It has no address, name or token.
pub async fn log(request: Request, next: Next) -> impl IntoResponse {
    let (began, method, uri) = (Instant::now(), request.method().clone(), request.uri().clone());
    let response = next.run(request).await;
    let reason = response.extensions().get::<Reason>().map(|reason| reason.0.as_str());
    let (status, ms) = (response.status().as_u16(), began.elapsed().as_millis() as u64);
    tracing::info!(%method, path = uri.path(), status, ms, reason, "request");
    response
}

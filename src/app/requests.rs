//! What has been asked of the host. Each request gets one reply, or else a timeout.

use std::rc::Rc;

use super::host::{Host, Request};
use crate::json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RequestId(u32);

struct Waiting {
    id: RequestId,
    left_ms: f64,
    reply: Option<Value>,
}

pub struct Requests {
    host: Rc<dyn Host>,
    last_id: u32,
    waiting: Vec<Waiting>,
}

/// In ms of frames, so time in the background does not count. Ads can be long.
fn patience_ms(request: &Request) -> f64 {
    match request {
        Request::Seed { .. } => 4000.0,
        Request::Http { .. } => 20_000.0,
        Request::Interlude | Request::Results(_) => 45_000.0,
        Request::Reward { .. } => 120_000.0,
    }
}

/// A reply that nobody has taken is dropped this long after its timeout, in ms.
const KEPT_MS: f64 = 600_000.0;

impl Requests {
    pub fn new(host: Rc<dyn Host>) -> Self {
        Self { host, last_id: 0, waiting: Vec::new() }
    }

    pub fn ask(&mut self, request: &Request) -> RequestId {
        self.last_id += 1;
        self.host.ask(self.last_id, request);
        let id = RequestId(self.last_id);
        self.waiting.push(Waiting { id, left_ms: patience_ms(request), reply: None });
        id
    }

    /// One that comes after its request was taken as failed is dropped.
    pub fn reply(&mut self, id: u32, reply: Value) {
        if let Some(waiting) = self.waiting.iter_mut().find(|it| it.id == RequestId(id)) {
            waiting.reply = Some(reply);
        }
    }

    pub fn advance(&mut self, dt_ms: f64) {
        for waiting in &mut self.waiting {
            waiting.left_ms -= dt_ms;
        }
        self.waiting.retain(|waiting| waiting.left_ms > -KEPT_MS);
    }

    pub fn is_waiting(&self, id: RequestId) -> bool {
        self.waiting.iter().any(|it| it.id == id && it.reply.is_none() && it.left_ms > 0.0)
    }

    /// `None` while it is waiting. A failure or a timeout gives `null`.
    pub fn take(&mut self, id: RequestId) -> Option<Value> {
        if self.is_waiting(id) {
            return None;
        }
        let taken = self.waiting.extract_if(.., |it| it.id == id).next();
        Some(taken.and_then(|it| it.reply).unwrap_or_default())
    }
}

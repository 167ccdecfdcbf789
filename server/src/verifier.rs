//! Runs the checking of replays on threads of its own, one for each core, so that reads never wait for it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::http::StatusCode;
use tokio::sync::Semaphore;

use crate::error::Refusal;

/// So that one player cannot fill the queue.
const MAX_EACH: usize = 8;

pub struct Verifier {
    cores: Arc<Semaphore>,
    /// How many may be running or waiting.
    capacity: usize,
    /// How many are, for each player.
    queued: Mutex<HashMap<String, usize>>,
}

/// A place in the queue, which is given up when this is dropped.
struct Place<'a>(&'a Verifier, &'a str);

impl Verifier {
    pub fn new(waiting_for_each_core: u16) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            cores: Semaphore::new(cores).into(),
            capacity: cores * (1 + usize::from(waiting_for_each_core)),
            queued: Mutex::default(),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        player: &str,
        check: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let _place = self.join_queue(player)?;
        let core = self.cores.clone().acquire_owned().await.expect("it is never closed");
        // The core goes with the work, which runs on even if the caller hangs up.
        let work = tokio::task::spawn_blocking(move || (check(), core).0);
        work.await.map_err(|_| Refusal::invalid("the replay could not be played"))?
    }

    fn join_queue<'a>(&'a self, player: &'a str) -> Result<Place<'a>, Refusal> {
        let mut queued = self.queued.lock().expect("nothing panics with it held");
        if queued.get(player) == Some(&MAX_EACH) {
            let reason = "too many of this player's scores are being checked: try again";
            return Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, reason));
        }
        if queued.values().sum::<usize>() >= self.capacity {
            return Err(Refusal::unavailable("too many scores are being checked: try again"));
        }
        *queued.entry(player.to_owned()).or_default() += 1;
        Ok(Place(self, player))
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut queued = self.0.queued.lock().expect("nothing panics with it held");
        queued.entry(self.1.to_owned()).and_modify(|count| *count -= 1);
        queued.retain(|_, count| *count > 0);
    }
}

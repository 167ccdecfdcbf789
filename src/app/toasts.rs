//! A few words over any screen, for a while.

const SHOWN_MS: f64 = 5000.0;
/// With this many up, the next waits.
const MAX_SHOWN: usize = 2;

#[derive(Default)]
pub struct Toasts {
    /// The words of each, and the ms that it has left. The oldest is first.
    queue: Vec<(String, f64)>,
}

impl Toasts {
    /// The same words are never up twice.
    pub fn show(&mut self, words: String) {
        match self.queue.iter_mut().find(|(other, _)| *other == words) {
            Some((_, left_ms)) => *left_ms = SHOWN_MS,
            None => self.queue.push((words, SHOWN_MS)),
        }
    }

    pub fn clear(&mut self) {
        self.queue.clear();
    }

    pub fn shown(&self) -> impl Iterator<Item = &str> {
        self.queue.iter().take(MAX_SHOWN).map(|(words, _)| words.as_str())
    }

    /// Returns whether one went.
    pub fn advance(&mut self, dt_ms: f64) -> bool {
        let count = self.queue.len();
        for (_, left_ms) in self.queue.iter_mut().take(MAX_SHOWN) {
            *left_ms -= dt_ms;
        }
        self.queue.retain(|&(_, left_ms)| left_ms > 0.0);
        self.queue.len() != count
    }
}

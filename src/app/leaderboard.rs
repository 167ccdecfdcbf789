//! The player's side of the leaderboard server: an account, tickets held ahead, and a queue of scores.
//!
//! It works in the background, one call at a time, and nothing waits for it. The account and the queue
//! are read from storage at each step, since another tab may be doing the same.

use serde_json::json;

use super::host::Request;
use super::requests::{RequestId, Requests};
use super::storage::Storage;
use crate::digest::Digest;
use crate::json::{self, Limit, Value};
use crate::stored::{Account, Ticket, UnsentScore};

/// For the table being played. Any other in sight gets one.
pub const TICKETS_IN_PLAY: usize = 3;
/// Well within the 30 days that the server gives one, in ms.
const TICKET_KEPT_MS: u64 = 14 * 24 * 3600 * 1000;
const MAX_UNSENT: usize = 20;
/// After a failure it rests, twice as long each time, in ms.
const FIRST_REST_MS: f64 = 1000.0;
const LONGEST_REST_MS: f64 = 30_000.0;

/// A table, or the daily challenge of a day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardId {
    pub table: String,
    pub day: Option<u32>,
}

impl BoardId {
    fn takes(&self, ticket: &Ticket) -> bool {
        self.table == ticket.table && self.day == ticket.day
    }
}

/// What has become of a score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Submission {
    Sending,
    /// The server is out of reach.
    Queued,
    Ranked(u64),
    /// With the server's reason.
    Refused(String),
}

enum Call {
    Join { name: String },
    Rename { name: String },
    Leave,
    Ticket(BoardId),
    Score { key: String, ticket: String },
}

/// What the server has said.
pub enum Answer {
    Done(Value),
    UnknownPlayer,
    Refused(String),
    /// Nothing, or something from a gateway or a hotel's login page. It is worth another try.
    Unreachable,
}

impl Answer {
    pub fn of(reply: Value) -> Self {
        let text = reply["body"].as_str().unwrap_or_default();
        let body = json::parse(text, Limit::WITH_TABLE).unwrap_or_default();
        match (reply["status"].as_u64(), body["error"].as_str()) {
            (Some(200..300), _) if body.is_object() => Self::Done(body),
            (Some(401), Some(_)) => Self::UnknownPlayer,
            (Some(408 | 425 | 429), _) => Self::Unreachable,
            (Some(400..500), Some(reason)) => Self::Refused(reason.to_owned()),
            // A proxy's own limit. Another try would hold up every later score.
            (Some(413), None) => Self::Refused("the replay is too large".to_owned()),
            _ => Self::Unreachable,
        }
    }
}

pub struct Leaderboard {
    api: String,
    /// Of the account in storage. Each server has its own, so a token goes to no other.
    key: String,
    /// How many tickets to hold for each, the most urgent last. None, if the server has no such board.
    wanted: Vec<(BoardId, usize)>,
    call: Option<(RequestId, Call)>,
    has_work: bool,
    /// How much of the rest is left, and its whole length.
    rest_ms: (f64, f64),
    /// The ticket of the last game that ended, and what has become of its score.
    last: Option<(String, Submission)>,
    /// How many calls have ended, and how many of those may have changed a board.
    pub calls: u32,
    pub changes: u32,
}

impl Leaderboard {
    pub fn new(address: &str) -> Self {
        let api = format!("{}/api/v1", address.trim_end_matches('/'));
        let mut digest = Digest::default();
        digest.add_bytes(api.as_bytes());
        Self {
            api,
            key: format!("leaderboard.{}", digest.hex()),
            wanted: Vec::new(),
            call: None,
            has_work: true,
            rest_ms: (0.0, 0.0),
            last: None,
            calls: 0,
            changes: 0,
        }
    }

    pub fn account(&self, storage: &mut Storage) -> Account {
        storage.load(&self.key, Account::from_json).unwrap_or_default()
    }

    fn change_account(&mut self, storage: &mut Storage, change: impl FnOnce(&mut Account)) {
        let mut account = self.account(storage);
        change(&mut account);
        storage.store(&self.key, Some(&account.to_text()));
        self.has_work = true;
    }

    /// Makes it look for work at once, as after a change of name.
    pub fn wake(&mut self) {
        self.has_work = true;
        self.rest_ms.0 = 0.0;
    }

    pub fn want_tickets(&mut self, board: BoardId, count: usize) {
        let known = self.wanted.iter().position(|(other, _)| *other == board);
        if known.is_none_or(|index| (1..count).contains(&self.wanted[index].1)) {
            self.wanted.retain(|(other, _)| *other != board);
            let place = self.wanted.partition_point(|&(_, other)| other <= count);
            self.wanted.insert(place, (board, count));
            self.has_work = true;
        }
    }

    pub fn take_ticket(&mut self, board: &BoardId, storage: &mut Storage) -> Option<Ticket> {
        let place = self.account(storage).tickets.iter().position(|it| board.takes(it))?;
        let mut taken = None;
        self.change_account(storage, |account| taken = Some(account.tickets.remove(place)));
        taken
    }

    /// Leaving deletes the player and their scores from the server, as soon as it can be reached.
    pub fn set_left(&mut self, has_left: bool, storage: &mut Storage) {
        self.change_account(storage, |account| {
            account.has_left = has_left;
            account.tickets.clear();
        });
        self.drop_unsent(0, storage);
        self.wake();
    }

    /// The server is then told a stranger's name, unless the player has one.
    pub fn forget_name(&mut self, storage: &mut Storage) {
        self.change_account(storage, |account| account.name.clear());
    }

    /// Queues a score. `now` is in ms since 1970.
    pub fn submit(&mut self, score: &UnsentScore, now: u64, storage: &mut Storage) {
        if self.account(storage).has_left {
            return;
        }
        self.drop_unsent(MAX_UNSENT - 1, storage);
        storage.store(&format!("{}.unsent.{now}", self.key), Some(&score.to_text()));
        self.last = Some((score.ticket.clone(), Submission::Sending));
        self.wake();
    }

    pub fn submission(&self, ticket: &str) -> Option<&Submission> {
        self.last.as_ref().filter(|(last, _)| last == ticket).map(|(_, submission)| submission)
    }

    /// The oldest first.
    fn unsent_keys(&self, storage: &Storage) -> Vec<String> {
        let prefix = format!("{}.unsent.", self.key);
        let time = |key: &String| key.strip_prefix(&prefix)?.parse::<u64>().ok();
        let mut keys = storage.keys();
        keys.retain(|key| time(key).is_some() && storage.peek(key).is_some());
        keys.sort_by_cached_key(|key| time(key).unwrap_or(0));
        keys
    }

    fn drop_unsent(&self, keep: usize, storage: &mut Storage) {
        for key in self.unsent_keys(storage).iter().rev().skip(keep) {
            storage.store(key, None);
        }
    }

    pub fn request(&self, method: &'static str, path: &str, token: &str, body: &Value) -> Request {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        Request::Http { method, url: format!("{}{path}", self.api), token: token.to_owned(), body }
    }

    /// `name` gives the one that the player has chosen, or else one for a stranger.
    pub fn advance(
        &mut self,
        dt_ms: f64,
        now: u64,
        name: &dyn Fn(&Account) -> String,
        requests: &mut Requests,
        storage: &mut Storage,
    ) {
        if let Some(reply) = self.call.as_ref().and_then(|(id, _)| requests.take(*id))
            && let Some((_, call)) = self.call.take()
        {
            self.finish(call, Answer::of(reply), now, storage);
            self.calls += 1;
        }
        self.rest_ms.0 -= dt_ms;
        if self.call.is_none() && self.has_work && self.rest_ms.0 <= 0.0 {
            let next = self.next_call(now, name, storage);
            self.has_work = next.is_some();
            self.call = next.map(|(call, request)| (requests.ask(&request), call));
        }
    }

    fn next_call(
        &mut self,
        now: u64,
        name: &dyn Fn(&Account) -> String,
        storage: &mut Storage,
    ) -> Option<(Call, Request)> {
        let is_stale = |ticket: &Ticket| now.saturating_sub(ticket.received) > TICKET_KEPT_MS;
        if self.account(storage).tickets.iter().any(is_stale) {
            self.change_account(storage, |account| account.tickets.retain(|it| !is_stale(it)));
        }
        let account = self.account(storage);
        let request = |method, path, body| self.request(method, path, &account.token, &body);
        if account.has_left {
            let leave = (Call::Leave, request("DELETE", "/players/me", Value::Null));
            return (!account.token.is_empty()).then_some(leave);
        }
        let name = name(&account);
        let named = json!({ "name": name });
        if account.token.is_empty() {
            return Some((Call::Join { name }, request("POST", "/players", named)));
        }
        if account.name != name {
            return Some((Call::Rename { name }, request("PATCH", "/players/me", named)));
        }
        // The latest first, since the player is looking at its results.
        for key in self.unsent_keys(storage).into_iter().rev() {
            if let Some(UnsentScore { ticket, replay }) = storage.load(&key, UnsentScore::from_json)
            {
                let body = json!({ "ticket": ticket, "replay": replay });
                return Some((Call::Score { key, ticket }, request("POST", "/scores", body)));
            }
        }
        let held = |board: &BoardId| account.tickets.iter().filter(|it| board.takes(it)).count();
        let (board, _) = self.wanted.iter().rfind(|(board, count)| held(board) < *count)?;
        let body = json!({ "table": board.table, "day": board.day });
        Some((Call::Ticket(board.clone()), request("POST", "/games", body)))
    }

    fn rest(&mut self) {
        let length = (2.0 * self.rest_ms.1).clamp(FIRST_REST_MS, LONGEST_REST_MS);
        self.rest_ms = (length, length);
        if let Some((_, submission @ Submission::Sending)) = &mut self.last {
            *submission = Submission::Queued;
        }
    }

    fn finish(&mut self, call: Call, answer: Answer, now: u64, storage: &mut Storage) {
        let answer = match answer {
            Answer::Done(body) => Ok(body),
            Answer::Refused(reason) => Err(reason),
            Answer::Unreachable => return self.rest(),
            Answer::UnknownPlayer => {
                self.rest();
                return self.forget_player(storage);
            }
        };
        self.changes += u32::from(!matches!(call, Call::Ticket(_) | Call::Join { .. }));
        let text = |key: &str| Some(answer.as_ref().ok()?[key].as_str()?.to_owned());
        let number = |key: &str| answer.as_ref().ok()?[key].as_u64();
        match call {
            Call::Join { name } => {
                let Some(token) = text("token") else { return self.rest() };
                self.change_account(storage, |account| {
                    // Another tab may have joined first.
                    if account.token.is_empty() {
                        (account.token, account.name) = (token, name);
                    }
                });
            }
            // A name that is refused is not offered again.
            Call::Rename { name } => self.change_account(storage, |account| account.name = name),
            Call::Leave => self.forget_player(storage),
            Call::Ticket(board) => match (text("ticket"), number("seed")) {
                (Some(ticket), Some(seed)) => {
                    let BoardId { table, day } = board;
                    let ticket = Ticket { table, day, ticket, seed: seed as u32, received: now };
                    self.change_account(storage, |account| {
                        account.tickets.push(ticket);
                        account.allows_continue = number("continues") > Some(0);
                    });
                }
                _ => {
                    self.wanted.retain(|(other, _)| *other != board);
                    self.wanted.insert(0, (board, 0));
                }
            },
            Call::Score { key, ticket } => {
                let submission = match (number("rank"), &answer) {
                    (Some(rank), _) => Submission::Ranked(rank),
                    (_, Err(reason)) => Submission::Refused(reason.clone()),
                    _ => return self.rest(),
                };
                storage.store(&key, None);
                if self.submission(&ticket).is_some() {
                    self.last = Some((ticket, submission));
                }
            }
        }
        self.rest_ms = (0.0, 0.0);
    }

    /// Tickets and scores are good only for the player that they were given to.
    fn forget_player(&mut self, storage: &mut Storage) {
        self.change_account(storage, |account| {
            account.token.clear();
            account.tickets.clear();
        });
        self.drop_unsent(0, storage);
        self.last = None;
    }
}

//! A ticket binds a seed to one player and one table. It is signed and not stored, so any copy of the
//! server can check it, and one that is never used costs nothing.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use crate::boards::DAY_MS;
use crate::error::Refusal;

pub const LIFE_DAYS: i64 = 30;
const SIGNATURE_BYTES: usize = 16;

/// Players keep these, and the fields go by their order. Another would need a new kind of ticket.
#[derive(Debug, Serialize, Deserialize)]
pub struct Ticket {
    /// That of the score which it will give.
    pub id: String,
    pub player: String,
    pub table: String,
    /// For the daily challenge.
    pub day: u32,
    pub seed: u32,
    pub issued_at: i64,
}

pub struct Signer(Hmac<Sha256>);

impl Signer {
    pub fn new(secret: &str) -> Self {
        Self(Hmac::new_from_slice(secret.as_bytes()).expect("a key may be of any length"))
    }

    pub fn sign(&self, ticket: &Ticket) -> String {
        let bytes = postcard::to_allocvec(ticket).expect("every field has a known length");
        let signature = self.0.clone().chain_update(&bytes).finalize().into_bytes();
        BASE64_URL_SAFE_NO_PAD.encode([&bytes, &signature[..SIGNATURE_BYTES]].concat())
    }

    pub fn open(&self, text: &str, player: &str, now: i64) -> Result<Ticket, Refusal> {
        let ticket = self
            .read(text)
            .ok_or_else(|| Refusal::forbidden("the ticket is not from this server"))?;
        if ticket.player != player {
            return Err(Refusal::forbidden("the ticket is another player's"));
        }
        if now - ticket.issued_at > LIFE_DAYS * DAY_MS {
            return Err(Refusal::forbidden(format!("the ticket is over {LIFE_DAYS} days old")));
        }
        Ok(ticket)
    }

    fn read(&self, text: &str) -> Option<Ticket> {
        let decoded = BASE64_URL_SAFE_NO_PAD.decode(text).ok()?;
        let (bytes, signature) = decoded.split_last_chunk::<SIGNATURE_BYTES>()?;
        self.0.clone().chain_update(bytes).verify_truncated_left(signature).ok()?;
        postcard::from_bytes(bytes).ok()
    }
}

//! Bytes as text that is safe in a link: base64 for URLs, of the bytes and four more that check them.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::digest::Digest;

/// The check also covers a `context`: whatever else the bytes only make sense with.
fn check(bytes: &[u8], mut context: Digest) -> [u8; 4] {
    context.add_bytes(bytes);
    (context.0 as u32).to_le_bytes()
}

pub fn pack(bytes: &[u8], context: Digest) -> String {
    URL_SAFE_NO_PAD.encode([bytes, &check(bytes, context)].concat())
}

/// The bytes, unless the text or its context has been cut or altered.
pub fn unpack(text: &str, context: Digest) -> Option<Vec<u8>> {
    let decoded = URL_SAFE_NO_PAD.decode(text).ok()?;
    let (bytes, claimed) = decoded.split_last_chunk()?;
    (check(bytes, context) == *claimed).then(|| bytes.to_vec())
}

//! The first byte picks a reader. `cargo test` feeds the same function whatever is in findings/.

#![no_main]

#[allow(dead_code, reason = "the tests use the rest")]
mod anything;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    anything::read_anything(bytes);
});

//! The first byte picks a reader. `cargo test` feeds the same function whatever is in findings/.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    danzhu_engine::lab::fuzz::read_anything(bytes);
});

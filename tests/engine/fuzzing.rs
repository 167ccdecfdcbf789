//! What the fuzzer starts from and what it has found, put through the readers with overflow checks on.

#[path = "../../fuzz/anything.rs"]
mod anything;

use std::fs;
use std::path::{Path, PathBuf};

use anything::{read_anything, seeds};

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz").join(name)
}

#[test]
fn every_seed_is_accepted_and_played() {
    for seed in seeds() {
        assert!(read_anything(&seed), "{}", String::from_utf8_lossy(&seed[..seed.len().min(80)]));
    }
}

#[test]
fn what_once_caused_a_panic_is_refused_or_played() {
    let findings: Vec<_> = fs::read_dir(folder("findings")).unwrap().flatten().collect();
    assert!(!findings.is_empty());
    for finding in findings {
        let name = finding.file_name().into_string().unwrap();
        let accepted = read_anything(&fs::read(finding.path()).unwrap());
        assert_eq!(accepted, name.starts_with("played-"), "{name}");
    }
}

#[test]
#[ignore = "writes the corpus for `npm run fuzz`"]
fn write_the_corpus() {
    let corpus = folder("corpus/readers");
    fs::create_dir_all(&corpus).unwrap();
    for (number, seed) in seeds().iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
    }
}

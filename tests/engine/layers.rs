//! Imports run one way: a module uses only those that lib.rs declares before it.

use std::fs;
use std::path::Path;

fn source_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_of(&entry.unwrap().path())).collect(),
        Err(_) => {
            fs::read_to_string(path).or(fs::read_to_string(path.with_extension("rs"))).unwrap()
        }
    }
}

#[test]
fn no_module_uses_a_later_one() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = source_of(&root.join("lib"));
    let modules: Vec<_> =
        lib.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';')).collect();
    assert!(modules.len() > 5);
    for (index, module) in modules.iter().enumerate() {
        let source = source_of(&root.join(module));
        assert!(
            !source.contains("crate::{"),
            "{module} groups its imports, which hides them from this test"
        );
        for later in &modules[index + 1..] {
            assert!(!source.contains(&format!("crate::{later}::")), "{module} uses {later}");
        }
    }
}

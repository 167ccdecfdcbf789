//! Imports run one way: a module uses only those that lib.rs declares before it.

use std::collections::BTreeMap;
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

/// Each file under a folder, by its module's path, with the paths that its `use` lines name.
fn imports(folder: &Path, module: &str, found: &mut BTreeMap<String, Vec<String>>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let own = match path.file_stem().unwrap().to_str().unwrap() {
            "mod" => module.to_owned(),
            name => format!("{module}::{name}"),
        };
        if path.is_dir() {
            imports(&path, &own, found);
            continue;
        }
        let parent = own.rsplit_once("::").unwrap().0;
        let source = source_of(&path);
        let uses = source.lines().filter_map(|line| line.strip_prefix("use "));
        let absolute = |path: &str| {
            path.replacen("super", parent, 1).replacen("self", &own, 1).replace(';', "::")
        };
        found.insert(own.clone(), uses.map(absolute).collect());
    }
}

#[test]
fn no_file_of_the_app_is_in_a_circle_of_imports() {
    let mut files = BTreeMap::new();
    imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app"), "crate::app", &mut files);
    let names: Vec<String> = files.keys().cloned().collect();
    let file_of = |path: &str| names.iter().rfind(|name| path.starts_with(&format!("{name}::")));
    assert_eq!(file_of("crate::app::ui::page::Ink").unwrap(), "crate::app::ui::page");

    // A file that uses none of those that are left is in no circle.
    loop {
        let is_left = |path: &String| file_of(path).is_some_and(|name| files.contains_key(name));
        let free = files.iter().find(|(_, uses)| !uses.iter().any(is_left));
        let Some(name) = free.map(|(name, _)| name.clone()) else { break };
        files.remove(&name);
    }
    assert_eq!(files.keys().collect::<Vec<_>>(), [""; 0]);
}

//! The modules of each crate depend one way only: no files import each other in a circle, and no folders do.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The names that lead from a crate's root to a module.
type Module = Vec<String>;
type Graph = BTreeMap<Module, BTreeSet<Module>>;

/// The crates that are held to the rule.
const CRATES: &[&str] = &[
    "rucc-compiler",
    "rucc-pp",
    "rucc-ast",
    "rucc-sema",
    "rucc-export",
    "rucc-driver",
    "rucc-bindings",
];

/// The code of each module under `folder`, without comments, strings and tests.
fn read_modules(folder: &Path, module: &Module, found: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut inner = module.clone();
        inner.extend(Some(name.to_owned()).filter(|name| name != "mod" && name != "lib"));
        if path.is_dir() && name != "bin" {
            read_modules(&path, &inner, found);
        } else if path.extension().is_some_and(|it| it == "rs") && !name.ends_with("tests") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let lines = lines.filter(|line| !line.trim_start().starts_with("//"));
            let code: Vec<String> = lines.map(|it| it.split('"').step_by(2).collect()).collect();
            found.insert(inner, code.join("\n"));
        }
    }
}

/// Adds the paths of the tree that `text` starts with, such as `a::{b, c::d}`. Returns what follows it.
fn read_tree<'a>(mut text: &'a str, mut path: Module, paths: &mut Vec<Module>) -> &'a str {
    while !text.starts_with('{') {
        let (name, rest) = text
            .split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
        match name {
            "crate" => path.clear(),
            "super" => _ = path.pop(),
            "self" | "" => {}
            _ => path.push(name.into()),
        }
        let Some(rest) = rest.strip_prefix("::") else {
            paths.push(path);
            return rest;
        };
        text = rest;
    }
    while !text.starts_with('}') {
        text = read_tree(text[1..].trim_start(), path.clone(), paths);
        text = &text[text.find([',', '}']).unwrap()..];
    }
    &text[1..]
}

/// The files from which each file takes names. A name that a folder re-exports counts as the folder's.
fn imports(modules: &BTreeMap<Module, String>) -> Graph {
    let of_file = |module: &Module, code: &str| {
        let mut paths = Vec::new();
        for (at, word) in
            ["crate::", "super::", "use "].iter().flat_map(|it| code.match_indices(it))
        {
            let before = &code[..at];
            if !before.ends_with(|c: char| c.is_alphanumeric() || c == ':')
                && !before.ends_with("pub(in ")
            {
                read_tree(
                    &code[at + if word == "use " { word.len() } else { 0 }..],
                    module.clone(),
                    &mut paths,
                );
            }
        }
        let file_of = |path: &Module| {
            (0..=path.len()).rev().map(|n| path[..n].to_vec()).find(|it| modules.contains_key(it))
        };
        paths.iter().filter_map(file_of).filter(|file| file != module).collect()
    };
    modules.iter().map(|(module, code)| (module.clone(), of_file(module, code))).collect()
}

/// The imports that are left once all that cannot be on a circle has been taken away.
fn circles(mut graph: Graph) -> Graph {
    loop {
        let imported: BTreeSet<_> = graph.values().flatten().cloned().collect();
        let kept: BTreeSet<_> = graph
            .iter()
            .filter(|(from, to)| imported.contains(*from) && !to.is_empty())
            .map(|(from, _)| from.clone())
            .collect();
        let next: Graph = kept.iter().map(|from| (from.clone(), &graph[from] & &kept)).collect();
        if next == graph {
            return graph;
        }
        graph = next;
    }
}

fn between_folders(files: &Graph) -> Graph {
    let folder = |module: &Module| module.iter().take(1).cloned().collect::<Module>();
    let mut graph = Graph::new();
    for (from, to) in files {
        let others = to.iter().map(folder).filter(|it| *it != folder(from));
        graph.entry(folder(from)).or_default().extend(others);
    }
    graph
}

#[test]
fn no_imports_go_in_a_circle() {
    for name in CRATES {
        let mut modules = BTreeMap::new();
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src");
        read_modules(&source, &Module::new(), &mut modules);
        let files = imports(&modules);
        assert!(files.values().any(|imported| !imported.is_empty()), "{name}");
        assert_eq!(circles(between_folders(&files)), Graph::new(), "folders of {name}");
        assert_eq!(circles(files), Graph::new(), "files of {name}");
    }
}

#[test]
fn a_circle_is_found() {
    let modules = [
        ("", "pub use a::A;"),
        ("a", "use crate::{b::{B, C}};"),
        ("b", "fn f(_: super::A) {}"),
        ("c", "use crate::a;"),
    ];
    let path = |name: &str| name.split_terminator("::").map(String::from).collect::<Module>();
    let graph = imports(&modules.map(|(name, code)| (path(name), code.into())).into());
    assert_eq!(circles(graph).into_keys().collect::<Vec<_>>(), ["", "a", "b"].map(path));
}

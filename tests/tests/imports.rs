//! The modules of each crate depend one way only: no files import each other in a circle, and no folders do.
//! The examples are not held to that, and the files of the grammar count as one, since it is recursive.

mod workspace;

use std::collections::{BTreeMap, BTreeSet};

use workspace::{Crate, Module, Names};

const GRAMMAR: [&str; 2] = ["parse", "grammar"];

type Graph = BTreeMap<Names, BTreeSet<Names>>;

/// The files from which each file takes names. A name that a folder re-exports counts as the folder's.
fn imports(of: &Crate) -> Graph {
    let merged =
        |file: Names| if file.iter().take(2).eq(GRAMMAR) { file[..2].to_vec() } else { file };
    let file_of = |path: &Names| {
        (0..=path.len()).rev().map(|n| path[..n].to_vec()).find(|it| of.modules.contains_key(it))
    };
    let mut graph = Graph::new();
    for Module { names, uses, paths, .. } in of.modules.values() {
        let (from, paths) = (merged(names.clone()), uses.iter().map(|(_, path)| path).chain(paths));
        let others: Vec<_> =
            paths.filter_map(file_of).map(merged).filter(|file| *file != from).collect();
        graph.entry(from).or_default().extend(others);
    }
    graph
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

/// The imports between what stands side by side in a folder, at any depth.
fn between_folders(files: &Graph) -> Graph {
    let mut graph = Graph::new();
    for (from, to) in files.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to))) {
        let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        if let Some((from, to)) = from.get(..=shared).zip(to.get(..=shared)) {
            graph.entry(from.to_vec()).or_default().insert(to.to_vec());
        }
    }
    graph
}

#[test]
fn no_imports_go_in_a_circle() {
    let mut found = Vec::new();
    for each in Crate::all() {
        let (root, files) = (&each.modules[&Names::new()].file, imports(&each));
        if root.starts_with("examples") {
            continue;
        }
        for (kind, graph) in [("folders", between_folders(&files)), ("files", files)] {
            for (from, to) in circles(graph) {
                let to: Vec<_> = to.iter().map(|it| it.join("::")).collect();
                found.push(format!("{kind} of {root:?}: {:?} imports {to:?}", from.join("::")));
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_circle_is_found() {
    let sample = Crate::of(&[
        ("lib.rs", "mod a; mod b; mod c; mod d; pub use a::A;"),
        ("a.rs", "use crate::{b::{B, C}};"),
        ("b.rs", "fn f() { g('\"', crate::c::C) }"),
        ("c.rs", r#"fn f() { m!("crate::d::D", (super::A)) }"#),
        ("d.rs", "use crate::a;"),
    ]);
    let on_circle: Vec<_> = circles(imports(&sample)).into_keys().map(|it| it.concat()).collect();
    assert_eq!(on_circle, ["", "a", "b", "c"]);
}

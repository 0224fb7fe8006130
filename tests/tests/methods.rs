//! No type is a global in disguise: each has few methods, and they are all in its own folder.

mod workspace;

use std::collections::BTreeMap;
use std::path::Path;

use workspace::{Crate, Module};

const MOST_METHODS: usize = 80;

#[derive(Debug, Default, PartialEq)]
struct Methods<'a> {
    count: usize,
    /// The files outside the type's folder that have an `impl` of it.
    strays: Vec<&'a Path>,
}

/// The module that defines the type at `path`, and its name there.
fn definition<'a>(of: &'a Crate, path: &[String], depth: usize) -> Option<(&'a Module, &'a str)> {
    let (name, parent) = path.split_last()?;
    // Modules may import all of each other's names.
    let (module, depth) = (of.modules.get(parent)?, depth.checked_sub(1)?);
    if let Some(own) = module.types.iter().find(|it| *it == name) {
        return Some((module, own));
    }
    let named = module.uses.iter().filter(|it| it.0 == *name).map(|it| it.1.clone());
    let globs = module.uses.iter().filter(|it| it.0 == "*");
    let globbed = globs.map(|it| [&it.1, std::slice::from_ref(name)].concat());
    let by_macro = || Some((module, &**module.macro_words.iter().find(|it| *it == name)?));
    named.chain(globbed).find_map(|path| definition(of, &path, depth)).or_else(by_macro)
}

/// Each type that has methods, by its file and name.
fn types(of: &Crate) -> BTreeMap<(&Path, &str), Methods<'_>> {
    let mut types = BTreeMap::<_, Methods>::new();
    for Module { file, impls, .. } in of.modules.values() {
        for (path, count) in impls {
            let (home, name) = definition(of, path, 8)
                .unwrap_or_else(|| panic!("{file:?} has an impl of {path:?}, which is not found"));
            let methods = types.entry((&*home.file, name)).or_default();
            methods.count += count;
            methods.strays.extend((file.parent() != home.file.parent()).then_some(&**file));
        }
    }
    types
}

#[test]
fn no_type_has_too_many_methods() {
    let crates = Crate::all();
    let mut widths: Vec<_> = crates.iter().flat_map(types).map(|(ty, it)| (it.count, ty)).collect();
    widths.sort_by(|left, right| right.cmp(left));
    for (count, (file, name)) in &widths[..5] {
        println!("{count:4} {name} in {}", file.display());
    }
    widths.retain(|(count, _)| *count > MOST_METHODS);
    assert!(widths.is_empty(), "these have more than {MOST_METHODS} methods: {widths:?}");
}

#[test]
fn no_type_has_methods_outside_its_folder() {
    let crates = Crate::all();
    let spread = crates.iter().flat_map(types).filter(|(_, methods)| !methods.strays.is_empty());
    let lines: Vec<_> =
        spread.map(|((file, name), it)| format!("{name} of {file:?}: {:?}", it.strays)).collect();
    assert!(lines.is_empty(), "these have methods in other folders:\n{}", lines.join("\n"));
}

#[test]
fn methods_are_counted_for_the_type_that_they_belong_to() {
    let sample = Crate::of(&[
        ("lib.rs", "mod a; mod b; mod c; pub use a::A; #[cfg(test)] mod tests;"),
        ("a.rs", "mod inner; pub struct A; impl A { fn f() {} #[cfg(test)] fn g() {} }"),
        ("a/inner.rs", "use super::*; impl A { fn h() {} } impl Drop for A { fn drop() {} }"),
        ("b.rs", "use crate::A as B; impl B { fn i() {} const J: u8 = 0; }"),
        ("c/mod.rs", "flags! { struct A: u8 {} } impl A { fn f() {} }"),
    ]);
    let expected = [
        ((Path::new("a.rs"), "A"), Methods { count: 3, strays: vec!["a/inner.rs".as_ref()] }),
        ((Path::new("c/mod.rs"), "A"), Methods { count: 1, strays: vec![] }),
    ];
    assert_eq!(types(&sample), expected.into());
}

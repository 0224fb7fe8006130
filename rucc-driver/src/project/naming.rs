//! Names the files of `--out-dir`, so that none lies outside it and no two are the same.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use rucc_pp::normalized;

use crate::files::folded;

/// The way from `directory` to `file`, with `__` for each step up.
pub(super) fn relative_name(directory: &Path, file: &Path) -> PathBuf {
    let (file, directory) = (normalized(&directory.join(file)), normalized(directory));
    let shared = file.components().zip(directory.components()).take_while(|(a, b)| a == b).count();
    let up = directory.components().skip(shared).map(|_| "__".as_ref());
    let down = file.components().skip(shared).filter_map(|part| match part {
        Component::Normal(name) => Some(name),
        Component::ParentDir => Some("__".as_ref()),
        _ => None,
    });
    let name: PathBuf = up.chain(down).collect();
    if name.as_os_str().is_empty() { "_".into() } else { name }
}

/// `a.c.i` for the first source called `a.c`, then `a.c.2.i` and so on.
pub(super) fn output_names(sources: &[PathBuf]) -> Vec<PathBuf> {
    let mut taken: HashSet<_> = sources.iter().map(|source| identity(source)).collect();
    let mut counts = HashMap::new();
    let name = |source: &PathBuf| {
        let count = counts.entry(identity(source)).or_insert(0_usize);
        loop {
            *count += 1;
            if *count == 1 {
                return source.with_added_extension("i");
            }
            let numbered = source.with_added_extension(count.to_string());
            if taken.insert(identity(&numbered)) {
                return numbered.with_added_extension("i");
            }
        }
    };
    sources.iter().map(name).collect()
}

fn identity(path: &Path) -> OsString {
    folded(path.as_os_str())
}

//! A file system that ignores the case of letters, as macOS's does.

use std::io;
use std::path::{Path, PathBuf};

use rucc_lex::{Dialect, FileKind};
use rucc_pp::{Cache, FileContent, FileSystem, Folder, MemoryFiles, Options, Preprocessor, Target};

struct Folded(MemoryFiles);

fn fold(path: &Path) -> PathBuf {
    path.as_os_str().to_ascii_lowercase().into()
}

impl FileSystem for Folded {
    fn read(&self, path: &Path, limit: usize) -> io::Result<FileContent> {
        self.0.read(&fold(path), limit)
    }

    fn folder_identity(&self, path: &Path) -> Option<u128> {
        self.0.folder_identity(&fold(path))
    }
}

#[test]
fn a_file_and_a_folder_are_the_same_in_any_case() {
    let files = MemoryFiles::default()
        .with("inc/sub/once.h", "#pragma once\nonce")
        .with("inc/imported.h", "imported")
        .with("inc/next.h", "first\n#include_next <next.h>")
        .with("other/next.h", "second");
    let target = Target::from_triple("aarch64-apple-darwin").unwrap();
    let mut options = Options::new(target, Dialect::default());
    let folder = |name: &str| Folder::Headers(name.into(), FileKind::User);
    options.search.angle = ["Inc", "INC", "other"].map(folder).into();
    let text = "#include <Sub/Once.h>\n#include <SUB/ONCE.H>\n#import <Imported.h>\n\
                #import <imported.H>\n#include <Next.h>";
    let mut unit =
        Preprocessor::from_text("a.c", text, options, &Cache::new(Folded(files))).unwrap();
    let next = || unit.next_token().map(|token| unit.spelling(token.symbol).to_vec());
    assert_eq!(
        std::iter::from_fn(next).collect::<Vec<_>>().join(&b' '),
        b"once imported first second"
    );
}

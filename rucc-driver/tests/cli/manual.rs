//! Each command in a `console` block of the manual gives the text that follows it.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use pretty_assertions::assert_eq;

use crate::{RUCC, isolated, text, tree};

#[test]
#[ignore = "needs Debian 12's gcc, cross compilers and avr-libc"]
fn each_command_gives_the_text_shown() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.extension().is_some_and(|it| it == "md"));
    let search = format!("{}:/usr/bin:/bin", Path::new(RUCC).parent().unwrap().display());
    let mut count = 0;
    for path in pages.chain([root.join("README.md")]) {
        // A page's commands may use the files that its earlier ones have written.
        let (page, folder) = (fs::read_to_string(&path).unwrap(), tree::<&str, &str>([]));
        symlink(root.join("samples"), folder.path().join("samples")).unwrap();
        for block in page.split("```console").skip(1) {
            let block = block.split("```").next().unwrap().replace("\\\n", "");
            for step in block.split("\n$ ").skip(1) {
                let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
                let mut shell = isolated("/bin/sh", &folder);
                let run = shell.env("PATH", &search).args(["-c", &format!("exec 2>&1; {command}")]);
                let printed = text(&run.output().unwrap().stdout);
                assert_eq!(steady(&printed), steady(shown), "{}: {command}", path.display());
                count += 1;
            }
        }
    }
    assert!(count > 20);
}

/// Without the numbers of lines in the system's headers, which its updates move.
fn steady(text: &str) -> String {
    let words = text.trim_end().split_inclusive(char::is_whitespace);
    let steady =
        |word: &str| word.replace(|it: char| word.starts_with("/usr/") && it.is_numeric(), "");
    words.map(steady).collect()
}

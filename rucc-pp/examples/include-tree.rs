//! Prints the tree of files that a unit includes. The files are in memory, as in an editor.

use std::error::Error;
use std::io::{self, Write};

use rucc_lex::{Dialect, FileKind};
use rucc_pp::{Cache, Folder, Item, MemoryFiles, Options, Preprocessor};
use rucc_target::Target;

fn main() -> Result<(), Box<dyn Error>> {
    write_tree("aarch64-linux-gnu", &mut io::stdout())
}

fn write_tree(triple: &str, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let files = MemoryFiles::default()
        .with("src/main.c", "#include \"app.h\"\n#include <board.h>\n")
        .with("src/app.h", "#include <board.h>\n#include \"log.h\"\n")
        .with("src/log.h", "void log_line(const char *);\n")
        .with("include/board.h", "#pragma once\n#ifdef __aarch64__\n#include <neon.h>\n#endif\n")
        .with("include/neon.h", "#define LANES 4\n");
    let mut options = Options::new(Target::from_triple(triple)?, Dialect::default());
    options.search.angle.push(Folder::Headers("include".into(), FileKind::User));
    let mut unit = Preprocessor::open("src/main.c", options, &Cache::new(files))?;

    writeln!(out, "src/main.c")?;
    let mut depth = 0;
    for item in &mut unit {
        match item {
            Item::EnterFile { path, .. } => {
                depth += 1;
                writeln!(out, "{}{}", "  ".repeat(depth), String::from_utf8_lossy(&path))?;
            }
            Item::LeaveFile => depth -= 1,
            _ => {}
        }
    }
    unit.diagnostics().first().map_or(Ok(()), |first| Err(first.clone().into()))
}

#[test]
fn the_tree_follows_the_target() {
    for (triple, neon) in [("aarch64-linux-gnu", "      include/neon.h\n"), ("avr", "")] {
        let mut tree = Vec::new();
        write_tree(triple, &mut tree).unwrap();
        let expected =
            format!("src/main.c\n  src/app.h\n    include/board.h\n{neon}    src/log.h\n");
        assert_eq!(String::from_utf8(tree).unwrap(), expected);
    }
}

//! Prints each function that a C file defines, and the functions that it calls. gcc's flags come first.
//!
//! ```text
//! cargo run --example call_graph -- -DNDEBUG samples/ring.c
//! ```

use std::collections::BTreeSet;
use std::env;
use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};

use rucc::ast::{DeclId, DeclKind, ExprKind, Node, Step, TranslationUnit};
use rucc::lex::FileKind;
use rucc::{Renderer, Session};

fn main() -> Result<(), Box<dyn Error>> {
    print(env::args_os().skip(1), &mut io::stdout()).map_err(|error| error.to_string().into())
}

pub(crate) fn print(
    words: impl Iterator<Item = OsString>,
    out: &mut dyn Write,
) -> Result<(), Box<dyn Error>> {
    let mut flags: Vec<_> = words.collect();
    let file = flags.pop().ok_or("name a C file")?;
    let unit = Session::default().parse(flags, &file)?;

    let mut renderer = Renderer::new("call_graph");
    unit.diagnostics().iter().for_each(|it| renderer.add(it, Some(unit.sources())));
    io::stderr().write_all(renderer.into_text().as_bytes())?;
    if unit.has_errors() {
        return Err(format!("{} has errors", file.display()).into());
    }
    for &decl in unit.declarations() {
        let place = unit.sources().use_location(unit[decl].location());
        if unit.sources().label(place).kind == FileKind::User {
            print_calls(&unit, decl, out)?;
        }
    }
    Ok(())
}

/// A line for each function that is defined in `root`. GNU C lets one be nested in another.
fn print_calls(unit: &TranslationUnit, root: DeclId, out: &mut dyn Write) -> io::Result<()> {
    let has_body =
        |decl: DeclId| matches!(unit[decl].kind(), DeclKind::Function { body: Some(_), .. });
    let mut open = Vec::new();
    for step in unit.walk(root) {
        match step {
            Step::Enter(Node::Decl(decl)) if has_body(decl) => open.push(BTreeSet::new()),
            Step::Enter(Node::Expr(expression)) => {
                if let ExprKind::Call { callee, .. } = unit[expression].kind()
                    && let Some(callees) = open.last_mut()
                {
                    let function = unit.function_named(callee);
                    callees.insert(function.map_or("(pointer)".into(), |it| unit.name(it)));
                }
            }
            Step::Leave(Node::Decl(decl)) if has_body(decl) => {
                let callees: String =
                    open.pop().iter().flatten().flat_map(|name| [" ", name]).collect();
                writeln!(out, "{}:{callees}", unit.name(decl))?;
            }
            _ => {}
        }
    }
    Ok(())
}

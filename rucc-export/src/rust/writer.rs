//! What the parts of one file of bindings share, and the frame around them.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use super::names::Names;
use super::options::RustOptions;
use super::plans::Plans;
use super::support::{self, Helper};
use crate::interface::{Interface, Item};
use crate::visible::visible;

/// A file that is included can have no inner attribute, so the items are in a module that has this.
const LINTS: &str = "#[allow(
    warnings, nonstandard_style, unused, improper_ctypes, clashing_extern_declarations, missing_docs,
    missing_debug_implementations, trivial_numeric_casts, unreachable_pub, unsafe_code, unused_qualifications,
    clippy::all, clippy::nursery, clippy::pedantic, clippy::restriction, rustdoc::all
)]";

/// What [`bind`](super::bind) makes.
#[derive(Clone, Debug, Default)]
pub struct Bindings {
    /// The Rust.
    pub rust: String,
    /// The functions in C that it calls in place of those without a symbol.
    pub(super) wrappers: String,
    /// What was left out.
    pub omissions: Vec<Omission>,
    /// How many items it has.
    pub count: usize,
}

impl Bindings {
    /// The file of C that has the wrappers, which includes `headers`.
    ///
    /// # Errors
    /// The header whose path no `#include` can spell.
    pub fn wrappers<'a>(&self, headers: &'a [PathBuf]) -> Result<Vec<u8>, &'a Path> {
        let mut text =
            b"/* Made by rucc. Compile it with the flags that the bindings were made with. */\n"
                .to_vec();
        for header in headers {
            let path = header.as_os_str().as_encoded_bytes();
            if path.iter().any(|byte| b"\"\r\n".contains(byte)) {
                return Err(header);
            }
            text.extend([b"#include \"", path, b"\"\n"].concat());
        }
        Ok([&text, &b"\n"[..], self.wrappers.as_bytes()].concat())
    }
}

/// Something that Rust cannot express.
#[derive(Clone, Debug)]
pub struct Omission {
    /// Its name in C.
    pub name: String,
    /// `function`, `variable` or `constant`.
    pub kind: &'static str,
    /// The file of its declaration.
    pub file: Vec<u8>,
    /// The line there.
    pub line: u32,
    /// Why.
    pub reason: String,
}

pub(super) struct Writer<'a> {
    pub(super) interface: &'a Interface<'a>,
    pub(super) options: &'a dyn RustOptions,
    pub(super) names: Names<'a>,
    pub(super) plans: Plans<'a>,
    pub(super) helpers: BTreeSet<Helper>,
    pub(super) made: Bindings,
}

impl<'a> Writer<'a> {
    pub(super) fn new(
        interface: &'a Interface<'a>,
        items: &[Item],
        options: &'a dyn RustOptions,
    ) -> Self {
        let (names, plans) =
            (Names::new(interface, items, options), Plans::new(interface, options));
        Self {
            interface,
            options,
            names,
            plans,
            helpers: BTreeSet::new(),
            made: Bindings { rust: String::with_capacity(128 * items.len()), ..Default::default() },
        }
    }

    pub(super) fn finish_item(&mut self, item: Item, text: Result<String, String>) {
        let reason = match text {
            Ok(text) => {
                self.made.count += 1;
                return self.made.rust += &text;
            }
            Err(reason) => reason,
        };
        let (interface, name) =
            (self.interface, self.interface.name(item).unwrap_or_default().into_owned());
        // Most macros are not meant as constants.
        if interface.ty(item).is_some() {
            self.made.rust += &format!(
                "// {} is left out: {}.\n",
                visible(name.as_bytes()),
                visible(reason.as_bytes())
            );
        }
        let line =
            interface.location(item).map_or(0, |at| interface.unit().sources().place(at).line);
        let (kind, file) = (interface.kind(item), interface.file(item).to_vec());
        self.made.omissions.push(Omission { name, kind, file, line, reason });
    }

    pub(super) fn finish(mut self) -> Bindings {
        let target = self.interface.unit().types().target();
        let mut items = std::mem::take(&mut self.made.rust);
        support::write(&self.helpers, target.byte_order, &mut items);
        // Two files of bindings may be included in one module.
        let module = format!(
            "__rucc_{:08x}",
            BuildHasherDefault::<DefaultHasher>::default().hash_one(&items) as u32
        );
        let head = format!(
            "// Made by rucc for {}.\n#[allow(unused_imports, unreachable_pub)]\npub use self::{module}::*;\n",
            target.triple()
        );
        items.insert_str(0, &format!("{head}{LINTS}\nmod {module} {{\nuse super::*;\n\n"));
        self.made.rust = items + "}\n";
        self.made
    }
}

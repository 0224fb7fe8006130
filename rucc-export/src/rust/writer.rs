//! What the parts of one file of bindings share, and the frame around them.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use rucc_lex::Location;

use super::names::Names;
use super::options::RustOptions;
use super::plans::Plans;
use super::support::{self, Helper};
use super::text::put;
use super::wrappers::Wrappers;
use crate::interface::{Interface, Item};
use crate::visible::visible;

/// A file that is included can have no inner attribute, so the items are in a module that has this.
const LINTS: &str = "#[allow(
    warnings, nonstandard_style, unused, improper_ctypes, clashing_extern_declarations, missing_docs,
    missing_debug_implementations, trivial_numeric_casts, unreachable_pub, unsafe_code, unused_qualifications,
    clippy::all, clippy::nursery, clippy::pedantic, clippy::restriction, rustdoc::all
)]";

/// About how many bytes an item takes.
const USUAL_ITEM: usize = 160;

/// What [`bind`](super::bind) makes.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Bindings {
    /// The Rust.
    pub rust: String,
    /// The functions in C that it calls in place of those without a symbol.
    pub(super) wrappers: Wrappers,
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
        Ok([&text, &b"\n"[..], self.wrappers.text().as_bytes()].concat())
    }
}

/// Something that Rust cannot express.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Omission {
    /// Its name in C.
    pub name: String,
    /// `function`, `variable` or `constant`, or `struct` or `union` for one that has only bytes.
    pub kind: &'static str,
    /// Where the header declares it.
    pub location: Option<Location>,
    /// Why.
    pub reason: String,
}

/// An error is the reason why an item is left out.
pub(super) type Written = Result<(), String>;

pub(super) struct Writer<'a> {
    pub(super) interface: &'a Interface<'a>,
    pub(super) options: &'a dyn RustOptions,
    pub(super) names: &'a Names<'a>,
    pub(super) plans: &'a Plans<'a>,
    pub(super) helpers: BTreeSet<Helper>,
    pub(super) wrappers: Wrappers,
    pub(super) omissions: Vec<Omission>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(
        interface: &'a Interface<'a>,
        options: &'a dyn RustOptions,
        names: &'a Names<'a>,
        plans: &'a Plans<'a>,
    ) -> Self {
        Self {
            interface,
            options,
            names,
            plans,
            helpers: BTreeSet::new(),
            wrappers: Wrappers::default(),
            omissions: Vec::new(),
        }
    }

    /// The whole file, in which `write_item` writes each of `items`.
    pub(super) fn write(
        mut self,
        items: &[Item],
        write_item: impl Fn(&mut Self, Item, &mut String) -> Written,
    ) -> Bindings {
        let target = self.interface.unit().types().target();
        let mut rust = head(target.triple(), 0);
        let start = rust.len();
        rust.reserve(USUAL_ITEM * items.len());
        let mut count = items.len();
        for &item in items {
            let before = rust.len();
            if let Err(reason) = write_item(&mut self, item, &mut rust) {
                rust.truncate(before);
                self.omit(item, "is", reason, &mut rust);
                count -= 1;
            }
        }
        support::write(&self.helpers, target.byte_order, &mut rust);
        // Two files of bindings may be included in one module.
        let mark = BuildHasherDefault::<DefaultHasher>::default().hash_one(&rust[start..]);
        rust.replace_range(..start, &head(target.triple(), mark as u32));
        rust += "}\n";
        Bindings { rust, wrappers: self.wrappers, count, omissions: self.omissions }
    }

    /// Says that `item` itself "is" left out, or that it "has its members" left out.
    pub(super) fn omit(&mut self, item: Item, verb: &str, reason: String, out: &mut String) {
        let interface = self.interface;
        let name = interface.name(item).unwrap_or_default().into_owned();
        // Most macros are not meant as constants.
        if interface.ty(item).is_some() {
            let [name, reason] = [&name, &reason].map(|text| visible(text.as_bytes()));
            put!(out, "// {name} {verb} left out: {reason}.\n");
        }
        self.omissions.push(Omission {
            name,
            kind: interface.kind(item),
            location: interface.location(item),
            reason,
        });
    }
}

/// All before the first item. Its length is the same for any `mark`.
fn head(triple: &str, mark: u32) -> String {
    let module = format!("__rucc_{mark:08x}");
    let mut head = format!("// Made by rucc for {triple}.\n");
    put!(head, "#[allow(unused_imports, unreachable_pub)]\npub use self::{module}::*;\n");
    put!(head, "{LINTS}\nmod {module} {{\nuse super::*;\n\n");
    head
}

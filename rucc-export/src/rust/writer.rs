//! What the parts of one file of bindings share, and the frame around them.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use rucc_ast::{DeclId, Type};
use rucc_lex::Location;

use super::derived::Derivations;
use super::library::Library;
use super::names::Names;
use super::options::{RustOptions, Style, Subject, Text};
use super::plans::Plans;
use super::support::{self, Helpers};
use super::text::put;
use super::wrappers::Wrappers;
use super::{doc, passing};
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
    /// Whether any function is called through a wrapper.
    pub fn has_wrappers(&self) -> bool {
        !self.wrappers.is_empty()
    }

    /// The file of C that has the wrappers. It includes `headers`, and then has the `text` of those that are in no file.
    ///
    /// # Errors
    /// The header whose path no `#include` can spell.
    pub fn wrappers<'a>(&self, headers: &'a [PathBuf], text: &str) -> Result<Vec<u8>, &'a Path> {
        let mut all =
            b"/* Made by rucc. Compile it with the flags that the bindings were made with. */\n"
                .to_vec();
        for header in headers {
            let path = header.as_os_str().as_encoded_bytes();
            if path.iter().any(|byte| b"\"\r\n".contains(byte)) {
                return Err(header);
            }
            all.extend([b"#include \"", path, b"\"\n"].concat());
        }
        Ok([&all, text.as_bytes(), b"\n", self.wrappers.text().as_bytes()].concat())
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
    pub(super) derived: &'a Derivations<'a>,
    pub(super) style: Style,
    /// `::core` or `::std`.
    pub(super) root: &'static str,
    /// The module that has `c_int`.
    pub(super) c_types: &'a str,
    pub(super) helpers: Helpers,
    pub(super) wrappers: Wrappers,
    /// The `extern` blocks that are written at the end, each after its head. There are few.
    pub(super) blocks: Vec<(String, String)>,
    pub(super) library: Option<Library>,
    omissions: Vec<Omission>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(
        interface: &'a Interface<'a>,
        options: &'a dyn RustOptions,
        (names, plans, derived): (&'a Names<'a>, &'a Plans<'a>, &'a Derivations<'a>),
    ) -> Self {
        let style = options.style();
        let (root, c_types) = if style.contains(Style::STD) {
            ("::std", "::std::os::raw")
        } else {
            ("::core", "::core::ffi")
        };
        let c_types = options.text(Text::CTypes).unwrap_or(c_types);
        let library = options
            .text(Text::Library)
            .map(|name| Library::new(name, style.contains(Style::WHOLE_LIBRARY)));
        let (helpers, wrappers, blocks, omissions) = Default::default();
        Self {
            interface,
            options,
            names,
            plans,
            derived,
            style,
            root,
            c_types,
            helpers,
            wrappers,
            blocks,
            library,
            omissions,
        }
    }

    pub(super) fn has(&self, style: Style) -> bool {
        self.style.contains(style)
    }

    pub(super) fn subject(&self, item: Item) -> Subject<'a> {
        self.names.subject(self.interface, item)
    }

    /// The name in Rust of the ABI of the function `ty`, or why Rust cannot call it.
    pub(super) fn abi(&self, ty: Type) -> Result<&'static str, String> {
        passing::abi(self.interface, (self.plans, self.derived), ty)
    }

    pub(super) fn document(&self, item: Item, indent: &str, out: &mut String) {
        self.write_comment(|| self.interface.comment(item), indent, out);
    }

    /// The same for a member or an enumerator.
    pub(super) fn document_part(&self, decl: DeclId, indent: &str, out: &mut String) {
        self.write_comment(|| self.interface.comment_of(decl), indent, out);
    }

    fn write_comment(&self, find: impl FnOnce() -> Option<String>, indent: &str, out: &mut String) {
        let Some(comment) = (!self.has(Style::NO_COMMENTS)).then(find).flatten() else { return };
        match self.options.documentation(&comment) {
            Some(markdown) => doc::write_markdown(&markdown, indent, out),
            None => doc::write(comment, indent, out),
        }
    }

    /// The whole file, in which `write_item` writes each of `items`.
    pub(super) fn write(
        mut self,
        items: &[Item],
        write_item: impl Fn(&mut Self, Item, &mut String) -> Written,
    ) -> Bindings {
        let (mut rust, mut count) = (self.head(0), items.len());
        let start = rust.len();
        rust.reserve(USUAL_ITEM * items.len());
        for &item in items {
            let before = rust.len();
            match write_item(&mut self, item, &mut rust) {
                Ok(()) => self.options.written(self.subject(item)),
                Err(reason) => {
                    rust.truncate(before);
                    self.omit(item, "is", reason, &mut rust);
                    count -= 1;
                }
            }
        }
        for (head, items) in &self.blocks {
            rust.extend([head, items, "}\n"]);
        }
        if let Some(library) = &self.library {
            library.write(self.root, &mut rust);
        }
        support::write(
            &self.helpers,
            self.interface.unit().types().target().byte_order,
            self.root,
            &mut rust,
        );
        if !self.has(Style::TOP_LEVEL) {
            // Two files of bindings may be included in one module.
            let mark = BuildHasherDefault::<DefaultHasher>::default().hash_one(&rust[start..]);
            rust = [&self.head(mark as u32), &rust[start..], "}\n"].concat();
        }
        if self.options.text(Text::Module).is_some() {
            rust += "}\n";
        }
        Bindings { rust, wrappers: self.wrappers, count, omissions: self.omissions }
    }

    /// All before the first item. Its length is the same for any `mark`.
    fn head(&self, mark: u32) -> String {
        let (mut head, text) =
            (String::new(), |which| self.options.text(which).unwrap_or_default());
        if !self.has(Style::NO_BANNER) {
            put!(
                head,
                "// Made by rucc for {}.\n",
                self.interface.unit().types().target().triple()
            );
        }
        head += text(Text::Preamble);
        if let Some(module) = self.options.text(Text::Module) {
            put!(head, "#[allow(nonstandard_style)]\npub mod {module} {{\n");
            put!(
                head,
                "#[allow(unused_imports)]\nuse super::{module};\n{}",
                text(Text::ModulePreamble)
            );
        }
        if !self.has(Style::TOP_LEVEL) {
            let module = format!("__rucc_{mark:08x}");
            put!(head, "#[allow(unused_imports, unreachable_pub)]\npub use self::{module}::*;\n");
            put!(head, "{LINTS}\nmod {module} {{\nuse super::*;\n\n");
        }
        head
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
            kind: interface.kind(item).word(),
            location: interface.location(item),
            reason,
        });
    }
}

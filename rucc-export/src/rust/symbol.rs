//! What the linker is asked for. An error is the reason why Rust cannot reach a function or a variable.

use std::borrow::Cow;

use rucc_ast::{DeclFlags, DeclId, Linkage, Property, Qualifiers, StorageClass};
use rucc_compiler::FlagClass;
use rucc_target::{Arch, Libc};

use super::options::{Style, Text};
use super::passing::{not_followed, under_flag};
use super::writer::Writer;
use crate::interface::Item;

pub(super) struct Symbol<'a> {
    pub(super) abi: &'static str,
    /// The WebAssembly module that it is imported from.
    pub(super) module: Option<String>,
    pub(super) name: Cow<'a, str>,
}

impl<'a> Symbol<'a> {
    /// If the function needs a wrapper, that is written, and is the symbol.
    pub(super) fn of(writer: &mut Writer<'a>, first: DeclId) -> Result<Self, String> {
        let (interface, unit) = (writer.interface, writer.interface.unit());
        let node = &unit[interface.latest(first)];
        under_flag(interface, FlagClass::Symbols)?;
        not_followed(interface, interface.doubt(first))?;
        let fault = match unit.types().signature(node.ty()) {
            _ if unit.properties(first).contains(&Property::Forbidden) => "C refuses any use of it",
            Some(_) => return Self::of_function(writer, first),
            None if node.is_thread_local() => "stable Rust cannot name a thread's variable in C",
            None if node.storage_class() == StorageClass::Register => "it is a register",
            None if node.ty().has(Qualifiers::ADDRESS_SPACES) => "it is in another address space",
            None => return Self::named(writer, first, "C"),
        };
        Err(fault.to_owned())
    }

    fn of_function(writer: &mut Writer<'a>, first: DeclId) -> Result<Self, String> {
        let (interface, unit) = (writer.interface, writer.interface.unit());
        let node = &unit[interface.latest(first)];
        let abi = writer.abi(node.ty())?;
        let is_static = node.linkage() != Linkage::External;
        let is_overloaded = |&decl: &DeclId| unit[decl].flags().contains(DeclFlags::OVERLOADED);
        if interface.declarations(&first).iter().any(is_overloaded) {
            Err("it is overloaded, and so has C++'s kind of symbol".to_owned())
        } else if interface.hides_parameters(first) {
            Err("it has parameters, and no prototype".to_owned())
        } else if !is_static
            && writer.has(Style::NO_INLINE_FUNCTIONS)
            && unit[interface.declarations(&first)[0]].is_inline()
        {
            Err("it is inline, so the library may lack its symbol".to_owned())
        } else if writer.has(Style::WRAPPERS)
            && (is_static
                || interface.is_only_inline(first) && !writer.has(Style::NO_INLINE_FUNCTIONS))
        {
            let suffix = writer.options.text(Text::WrapperSuffix).unwrap_or("__extern");
            Ok(Self {
                abi: "C",
                module: None,
                name: writer.wrappers.add(interface, first, suffix)?.into(),
            })
        } else if is_static {
            Err("it is static, so only a wrapper can call it".to_owned())
        } else {
            Self::named(writer, first, abi)
        }
    }

    fn named(writer: &Writer<'a>, first: DeclId, abi: &'static str) -> Result<Self, String> {
        let unit = writer.interface.unit();
        let text = |bytes: Option<Vec<u8>>| {
            let text = String::from_utf8(bytes.unwrap_or_default()).ok();
            text.filter(|it| !it.is_empty() && !it.contains('\0'))
                .ok_or("Rust cannot spell its symbol")
        };
        let (target, mut module, mut import) = (unit.types().target(), None, None);
        for property in unit.properties(first) {
            match *property {
                Property::ImportModule(name) => module = Some(text(unit[name].narrow_bytes())?),
                Property::ImportName(name) => import = Some(text(unit[name].narrow_bytes())?),
                Property::Renamed(_) if (target.arch, target.libc) == (Arch::X86, Libc::MinGw) => {
                    return Err(
                        "a pragma renames it, and gcc may or may not add a prefix to that name"
                            .to_owned(),
                    );
                }
                _ => {}
            }
        }
        let asked =
            writer.options.link_name(writer.subject(Item::Object(first))).map(String::into_bytes);
        let label =
            asked.or_else(|| unit.renamed_symbol(first)).map(|it| text(Some(it))).transpose()?;
        let name = match (import, label) {
            (Some(import), _) => {
                module.get_or_insert_with(|| "env".to_owned());
                import.into()
            }
            // This keeps LLVM from adding the target's prefix to it, and would become part of an import's name.
            (None, Some(label)) if module.is_none() => format!("\u{1}{label}").into(),
            (None, label) => label.map_or(unit.name(first), Cow::from),
        };
        Ok(Self { abi, module, name })
    }
}

//! The top level. [`Symbols`] has worked out what must be emitted, so this only spells each symbol.

use std::cell::RefCell;
use std::collections::BTreeMap;

use rucc::ast::{AddressBase, DeclKind, TranslationUnit};
use rucc::lower::{Binding, Calls, Emission, Image, Relocation, Symbol, Symbols, Visibility};

use crate::Result;
use crate::call::Prototype;
use crate::function::{Function, unsupported};
use crate::types::quoted;

pub(crate) struct Module<'u> {
    pub(crate) unit: &'u TranslationUnit,
    pub(crate) calls: Calls<'u>,
    symbols: Symbols<'u>,
    /// The declarations of the run-time library's functions that code has called, by name.
    routines: RefCell<BTreeMap<String, String>>,
}

pub(crate) fn write(unit: &TranslationUnit) -> Result<String> {
    if let Some(&asm) =
        unit.declarations().iter().find(|&&it| matches!(unit[it].kind(), DeclKind::Asm(_)))
    {
        return unsupported(unit[asm].location(), "inline assembly");
    }
    let (calls, symbols) = (Calls::new(unit)?, Symbols::of(unit)?);
    let module = Module { unit, calls, symbols, routines: RefCell::default() };
    let mut text = format!("target triple = \"{}\"\n", unit.types().target().canonical_triple());
    for symbol in module.symbols.all() {
        text += &(module.define(symbol)? + "\n");
    }
    text.extend(module.routines.take().into_values());
    let entry = |priority, it| {
        format!("{{ i32, ptr, ptr }} {{ i32 {priority}, ptr {}, ptr null }}", name(it))
    };
    let all = || module.symbols.all().iter();
    text += &list(
        "global_ctors",
        "{ i32, ptr, ptr }",
        all().filter_map(|it| Some(entry(it.constructor()?, it))),
    );
    text += &list(
        "global_dtors",
        "{ i32, ptr, ptr }",
        all().filter_map(|it| Some(entry(it.destructor()?, it))),
    );
    Ok(text
        + &list(
            "compiler.used",
            "ptr",
            all().filter(|it| it.is_kept()).map(|it| format!("ptr {}", name(it))),
        ))
}

/// One of the arrays that mean something to LLVM.
fn list(name: &str, ty: &str, items: impl Iterator<Item = String>) -> String {
    let items = Vec::from_iter(items);
    let section = if ty == "ptr" { ", section \"llvm.metadata\"" } else { "" };
    let text = format!(
        "@llvm.{name} = appending global [{} x {ty}] [{}]{section}\n",
        items.len(),
        items.join(", ")
    );
    if items.is_empty() { String::new() } else { text }
}

fn name(symbol: &Symbol) -> String {
    // A first byte of one keeps LLVM from adding the target's prefix.
    format!(
        "@{}",
        quoted(&[if symbol.is_exact() { b"\x01" } else { &[][..] }, symbol.name()].concat())
    )
}

fn linkage(symbol: &Symbol) -> String {
    let linkage = match (symbol.emission(), symbol.binding()) {
        (Emission::External, Binding::Weak) => "extern_weak",
        (Emission::External, _) => "external",
        (Emission::Inlined(_), _) => "available_externally",
        (Emission::Common, _) => "common",
        (_, Binding::Local) => "internal",
        (_, Binding::Weak) => "weak",
        _ => "",
    };
    let visibility = match symbol.visibility() {
        Visibility::Hidden | Visibility::Internal => "hidden",
        Visibility::Protected => "protected",
        Visibility::Exported => "dllexport",
        Visibility::Imported => "dllimport",
        _ => "",
    };
    format!("{linkage} {visibility}{}", if symbol.is_thread_local() { " thread_local" } else { "" })
}

impl Module<'_> {
    /// The address of a function, a static variable or a literal.
    pub(crate) fn address(&self, base: AddressBase) -> String {
        self.symbols.get(base).map_or("poison".into(), name)
    }

    /// The address of a function of the run-time library, which the unit may have declared as well.
    pub(crate) fn routine(&self, name: &str, prototype: &Prototype) -> String {
        if self.symbols.named(name.as_bytes()).is_none() {
            self.routines
                .borrow_mut()
                .insert(name.into(), format!("declare {}\n", prototype.head(&format!("@{name}"))));
        }
        format!("@{name}")
    }

    fn define(&self, symbol: &Symbol) -> Result<String> {
        let (own, linkage) = (name(symbol), linkage(symbol));
        let section = symbol.section().map(|it| format!("section {}", quoted(it)));
        let other = |it: &[u8]| self.symbols.named(it).map_or("poison".into(), name);
        let is_function = self.unit.types().signature(symbol.ty()).is_some();
        Ok(match (symbol.emission(), symbol.base()) {
            (&(Emission::Function(function) | Emission::Inlined(function)), _) => {
                let (prototype, body) = Function::define(self, function)?;
                let inline = if linkage.starts_with("available") { "alwaysinline" } else { "" };
                let align = self.unit[function]
                    .requested_align()
                    .map_or(String::new(), |it| format!("align {it}"));
                format!(
                    "define {linkage} {} {inline} {} {align} {{\n{body}}}",
                    prototype.head(&own),
                    section.unwrap_or_default()
                )
            }
            (Emission::Alias(it), _) => format!(
                "{own} = {linkage} alias {}, ptr {}",
                if is_function { "void ()" } else { "i8" },
                other(it)
            ),
            (Emission::Resolved(it), _) => {
                format!("{own} = {linkage} ifunc void (), ptr {}", other(it))
            }
            (Emission::External, AddressBase::Decl(function)) if is_function => {
                // Its address can be taken even if it cannot be called.
                let head = self
                    .calls
                    .of_function(function)
                    .map_or(format!("void {own}()"), |it| Prototype::of(&it).head(&own));
                format!(
                    "declare {linkage} {head} {}",
                    if symbol.returns_twice() { "returns_twice" } else { "" }
                )
            }
            _ => {
                let Some(image) = self.symbols.image(symbol) else {
                    return Ok(format!("{own} = {linkage} global [0 x i8]"));
                };
                let is_constant = symbol.is_read_only() && symbol.emission() == &Emission::Data;
                let (kind, section) = (
                    if is_constant { "constant" } else { "global" },
                    section.map_or(String::new(), |it| format!(", {it}")),
                );
                format!(
                    "{own} = {linkage} {kind} {}{section}, align {}",
                    self.data(symbol, image),
                    image.align()
                )
            }
        })
    }

    /// An image as a packed struct: its bytes, cut where the linker fills some in.
    fn data(&self, symbol: &Symbol, image: &Image) -> String {
        let (mut fields, mut at) = (Vec::new(), 0);
        for relocation in image.relocations().map(Some).chain([None]) {
            let end = relocation.map_or(image.size(), Relocation::offset);
            for start in (at..end).step_by(1 << 16) {
                let range = start..end.min(start + (1 << 16));
                let bytes =
                    Some(range.clone()).filter(|_| image.has_bytes()).map(|it| image.bytes(it));
                let text = bytes
                    .filter(|it| it.iter().any(|&byte| byte != 0))
                    .map(|it| format!("c{}", quoted(&it)));
                fields.push((
                    format!("[{} x i8]", range.end - start),
                    text.unwrap_or("zeroinitializer".into()),
                ));
            }
            fields.extend(relocation.map(|it| self.relocation(symbol, it)));
            at = end + relocation.map_or(0, Relocation::size);
        }
        let types = Vec::from_iter(fields.iter().map(|it| &*it.0)).join(", ");
        format!(
            "<{{ {types} }}> <{{ {} }}>",
            Vec::from_iter(fields.iter().map(|(ty, text)| format!("{ty} {text}"))).join(", ")
        )
    }

    fn relocation(&self, owner: &Symbol, relocation: Relocation) -> (String, String) {
        let address = |base| match (base, owner.function()) {
            (AddressBase::Decl(label), Some(function))
                if self.unit[label].kind() == DeclKind::Label =>
            {
                format!(
                    "blockaddress({}, %label{})",
                    self.address(AddressBase::Decl(function)),
                    label.index()
                )
            }
            _ => self.address(base),
        };
        let (target, ty) = (relocation.target(), format!("i{}", 8 * relocation.size()));
        let pointer =
            format!("getelementptr (i8, ptr {}, i64 {})", address(target.base()), target.offset());
        let Some(label) = relocation.subtracted() else { return ("ptr".into(), pointer) };
        let [left, right] = [pointer, address(AddressBase::Decl(label))]
            .map(|it| format!("{ty} ptrtoint (ptr {it} to {ty})"));
        (ty, format!("sub ({left}, {right})"))
    }
}

//! The top level. [`Symbols`] has worked out what must be emitted, so this only spells each symbol.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;

use rucc::Diagnostic;
use rucc::ast::{AddressBase, DeclId, DeclKind, TranslationUnit};
use rucc::lex::Location;
use rucc::lower::{Binding, Calls, Emission, Image, Relocation, Symbol, Symbols, Visibility};

use crate::types::{commas, quoted};
use crate::{Function, call::Prototype};

pub(crate) struct Module<'u> {
    pub(crate) unit: &'u TranslationUnit,
    pub(crate) calls: Calls<'u>,
    symbols: Symbols<'u>,
    /// The declarations of the run-time library's functions that code has called.
    routines: RefCell<BTreeSet<String>>,
    /// The first error. The work goes on after it, and its text is thrown away.
    fault: OnceCell<Diagnostic>,
}

pub(crate) fn write(unit: &TranslationUnit) -> Result<String, Diagnostic> {
    let (calls, symbols) = (Calls::new(unit)?, Symbols::of(unit)?);
    let module = Module { unit, calls, symbols, routines: <_>::default(), fault: <_>::default() };
    for &asm in
        unit.declarations().iter().filter(|&&it| matches!(unit[it].kind(), DeclKind::Asm(_)))
    {
        module.refuse(unit[asm].location(), "inline assembly");
    }
    let triple = unit.types().target().canonical_triple();
    let (mut text, all) = (format!("target triple = \"{triple}\"\n"), module.symbols.all());
    text.extend(all.iter().map(|it| module.define(it) + "\n"));
    text.extend(module.routines.take());

    let entry = |order, it| format!("{{ i32 {order}, ptr {}, ptr null }}", name(it));
    let first = all.iter().filter_map(|it| Some(entry(it.constructor()?, it)));
    let last = all.iter().filter_map(|it| Some(entry(it.destructor()?, it)));
    text += &list("global_ctors", "{ i32, ptr, ptr }", first.collect());
    text += &list("global_dtors", "{ i32, ptr, ptr }", last.collect());
    text += &list("used", "ptr", all.iter().filter(|it| it.is_kept()).map(name).collect());
    module.fault.into_inner().map_or(Ok(text), Err)
}

/// One of the arrays that mean something to LLVM.
fn list(name: &str, ty: &str, items: Vec<String>) -> String {
    let (count, items) = (items.len(), commas(items.iter().map(|it| format!("{ty} {it}"))));
    let text = format!("@llvm.{name} = appending global [{count} x {ty}] [{items}]\n");
    if count == 0 { String::new() } else { text }
}

fn name(symbol: &Symbol) -> String {
    // A first byte of one keeps LLVM from adding the target's prefix.
    let mark = if symbol.is_exact() { "\x01" } else { "" };
    format!("@{}", quoted(&[mark.as_bytes(), symbol.name()].concat()))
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
    pub(crate) fn check<T>(&self, answer: Result<T, Diagnostic>) -> Option<T> {
        answer.map_err(|error| self.fault.set(error)).ok()
    }

    pub(crate) fn refuse(&self, at: Location, what: &str) {
        _ = self.fault.set(Diagnostic::error(at, format!("c2llvm does not compile {what}")));
    }

    /// The address of a function, a static variable or a literal.
    pub(crate) fn address(&self, base: AddressBase) -> String {
        self.find(base).unwrap_or("poison".into())
    }

    pub(crate) fn find(&self, base: AddressBase) -> Option<String> {
        self.symbols.get(base).map(name)
    }

    pub(crate) fn label_address(&self, function: DeclId, label: DeclId) -> String {
        let function = self.address(AddressBase::Decl(function));
        format!("blockaddress({function}, %label{})", label.index())
    }

    /// Declares a function of the run-time library, unless the unit has.
    pub(crate) fn declare(&self, name: &str, prototype: &Prototype) {
        let text = format!("declare {}\n", prototype.head(&format!("@{name}")));
        self.routines
            .borrow_mut()
            .extend(self.symbols.named(name.as_bytes()).is_none().then_some(text));
    }

    fn define(&self, symbol: &Symbol) -> String {
        let (own, linkage) = (name(symbol), linkage(symbol));
        let section =
            symbol.section().map_or(String::new(), |it| format!("section {}", quoted(it)));
        let other = |it: &[u8]| self.symbols.named(it).map_or("poison".into(), name);
        let is_function = self.unit.types().signature(symbol.ty()).is_some();
        let ty = if is_function { "void ()" } else { "[0 x i8]" };
        match (symbol.emission(), symbol.base(), self.symbols.image(symbol)) {
            (&(Emission::Function(function) | Emission::Inlined(function)), ..) => {
                let (head, body) = Function::define(self, function, &own).unwrap_or_default();
                let inline = if linkage.starts_with("available") { "alwaysinline" } else { "" };
                let align = self.unit[function].requested_align().unwrap_or(1);
                format!("define {linkage} {head} {inline} {section} align {align} {{\n{body}}}")
            }
            (Emission::Alias(it), ..) => format!("{own} = {linkage} alias {ty}, ptr {}", other(it)),
            (Emission::Resolved(it), ..) => {
                format!("{own} = {linkage} ifunc {ty}, ptr {}", other(it))
            }
            (_, AddressBase::Decl(function), _) if is_function => {
                // Its address can be taken even if it cannot be called.
                let head = self.calls.of_function(function).map(|it| Prototype::of(&it).head(&own));
                let twice = if symbol.returns_twice() { "returns_twice" } else { "" };
                format!("declare {linkage} {} {twice}", head.unwrap_or(format!("void {own}()")))
            }
            (emission, _, Some(image)) => {
                let is_constant = symbol.is_read_only() && emission == &Emission::Data;
                let kind = if is_constant { "constant" } else { "global" };
                let (data, align) = (self.data(symbol, image), image.align());
                let comma = if section.is_empty() { "" } else { ", " };
                format!("{own} = {linkage} {kind} {data}{comma}{section}, align {align}")
            }
            _ => format!("{own} = {linkage} global {ty}"),
        }
    }

    /// An image as a packed struct: its bytes, cut where the linker fills some in.
    fn data(&self, symbol: &Symbol, image: &Image) -> String {
        let (mut fields, mut at) = (Vec::new(), 0);
        for relocation in image.relocations().map(Some).chain([None]) {
            let end = relocation.map_or(image.size(), Relocation::offset);
            for start in (at..end).step_by(1 << 20) {
                let bytes = image.bytes(start..end.min(start + (1 << 20)));
                let is_zero = bytes.iter().all(|&it| it == 0);
                let text =
                    if is_zero { "zeroinitializer".into() } else { format!("c{}", quoted(&bytes)) };
                fields.push((format!("[{} x i8]", bytes.len()), text));
            }
            fields.extend(relocation.map(|it| self.relocation(symbol, it)));
            at = end + relocation.map_or(0, Relocation::size);
        }
        let values = commas(fields.iter().map(|(ty, text)| format!("{ty} {text}")));
        format!("<{{ {} }}> <{{ {values} }}>", commas(fields.iter().map(|it| &it.0)))
    }

    fn relocation(&self, owner: &Symbol, relocation: Relocation) -> (String, String) {
        let is_label = |it: DeclId| self.unit[it].kind() == DeclKind::Label;
        let address = |base| match (base, owner.function()) {
            (AddressBase::Decl(it), Some(home)) if is_label(it) => self.label_address(home, it),
            _ => self.address(base),
        };
        let (start, offset) = (address(relocation.target().base()), relocation.target().offset());
        let pointer = format!("getelementptr (i8, ptr {start}, i64 {offset})");
        let Some(label) = relocation.subtracted() else { return ("ptr".into(), pointer) };
        let (int, other) =
            (format!("i{}", 8 * relocation.size()), address(AddressBase::Decl(label)));
        let [left, right] =
            [pointer, other].map(|it| format!("{int} ptrtoint (ptr {it} to {int})"));
        (int, format!("sub ({left}, {right})"))
    }
}

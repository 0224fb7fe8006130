//! C's types in Rust.

use rucc_ast::{ArrayLength, DeclId, Qualifiers, Signature, Type, TypeKind, Variety};
use rucc_base::Format;
use rucc_lex::literal::IntegerType;
use rucc_target::IntRank;

use super::passing::{abi, as_passed};
use super::plan::primitive;
use super::support::Helper;
use super::text::put;
use super::words::identifier;
use super::writer::Writer;
use crate::interface::Item;

/// `typeof` can double a type at each step, so only so many pointers in one are followed.
const MOST_POINTERS: usize = 256;
const VOID: &str = "::core::ffi::c_void";

impl Writer<'_> {
    pub(super) fn spell(&mut self, ty: Type) -> String {
        let mut text = String::with_capacity(32);
        self.write_type(ty, &mut text, &mut { MOST_POINTERS });
        text
    }

    /// The primitive that bindgen has in place of a standard typedef, such as `usize` for `size_t`.
    pub(super) fn standard_name(&self, typedef: DeclId) -> Option<&'static str> {
        let (unit, types) = (self.interface.unit(), self.interface.unit().types());
        let address = types.target().pointer.bits();
        let (name, width) = match unit.spelling(unit[typedef].name()?) {
            b"size_t" | b"uintptr_t" => ("usize", address),
            b"ssize_t" | b"intptr_t" | b"ptrdiff_t" => ("isize", address),
            b"uint8_t" => ("u8", 8),
            b"int8_t" => ("i8", 8),
            b"uint16_t" => ("u16", 16),
            b"int16_t" => ("i16", 16),
            b"uint32_t" => ("u32", 32),
            b"int32_t" => ("i32", 32),
            b"uint64_t" => ("u64", 64),
            b"int64_t" => ("i64", 64),
            _ => return None,
        };
        let format = types.integer_format(unit[typedef].ty())?;
        (format.bits() == width && format.is_signed() == name.starts_with('i')).then_some(name)
    }

    fn write_type(&mut self, mut ty: Type, out: &mut String, pointers: &mut usize) {
        let (interface, types) = (self.interface, self.interface.unit().types());
        let mut closers = Vec::new();
        while let TypeKind::Array(element, length) = types.kind(ty) {
            let raised = self.plans.raised_align(ty);
            let named = types.typedef(ty).map(|(decl, _)| interface.unit()[decl].ty());
            if named.is_some_and(|named| self.plans.raised_align(named) == raised) {
                break;
            }
            let count = if let ArrayLength::Fixed(count) = length { count } else { 0 };
            self.helpers.extend(raised.map(Helper::Aligned));
            raised.inspect(|align| put!(out, "__RuccAligned{align}<"));
            out.push('[');
            closers.push((count, if raised.is_some() { ">" } else { "" }));
            ty = element.qualified(ty.qualifiers());
        }
        let is_padded = ty.has(Qualifiers::ATOMIC) && self.plans.is_foreign(ty);
        match interface.typedef_of(ty).filter(|_| !is_padded) {
            Some(typedef) if let Some(name) = self.standard_name(typedef) => *out += name,
            Some(typedef) if let Some(name) = self.names.of(Item::Typedef(typedef)) => *out += name,
            _ => self.write_structure(ty, out, pointers),
        }
        closers.iter().rev().for_each(|(count, end)| put!(out, "; {count}]{end}"));
    }

    fn write_structure(&mut self, ty: Type, out: &mut String, pointers: &mut usize) {
        let (interface, types) = (self.interface, self.interface.unit().types());
        match types.kind(ty) {
            _ if self.plans.is_foreign(ty) => *out += &self.bytes(ty),
            TypeKind::Integer(integer) => *out += self.integer(integer),
            TypeKind::Float(_) => {
                *out += if types.float_format(ty) == Some(Format::BINARY32) { "f32" } else { "f64" }
            }
            TypeKind::Complex(part) => {
                self.helpers.insert(Helper::Complex);
                put!(out, "__BindgenComplex<{}>", self.spell(part));
            }
            TypeKind::Vector(element, _) => {
                let size = |ty| types.layout(ty).map_or(1, |layout| layout.size());
                let lanes = format!(
                    "[{}; {}]",
                    self.spell(types.canonical(element)),
                    size(ty) / size(element)
                );
                *out += &self.aligned(self.plans.natural_align(ty), &lanes);
            }
            TypeKind::Pointer(pointee) if *pointers > 0 && types.variety(ty) != Variety::Block => {
                *pointers -= 1;
                // A function's type is that of a pointer to it already.
                if types.signature(pointee).is_none() {
                    *out += if pointee.has(Qualifiers::CONST) { "*const " } else { "*mut " };
                }
                let is_loose = self.plans.is_overaligned(pointee);
                self.helpers.extend(is_loose.then_some(Helper::Unaligned));
                *out += if is_loose { "__RuccUnaligned<" } else { "" };
                self.write_type(pointee, out, pointers);
                *out += if is_loose { ">" } else { "" };
            }
            TypeKind::Pointer(_) | TypeKind::NullPointer => put!(out, "*mut {VOID}"),
            TypeKind::Function(signature) => match abi(interface, self.plans, ty) {
                Ok(abi) => {
                    put!(out, "::core::option::Option<unsafe extern \"{abi}\" fn");
                    self.write_signature(
                        &signature,
                        &interface.unit()[signature.parameter_declarations()],
                        out,
                        pointers,
                    );
                    out.push('>');
                }
                // It can be kept and handed on, but not called.
                Err(_) => put!(out, "*const {VOID}"),
            },
            TypeKind::Array(..) => self.write_type(types.canonical(ty), out, pointers),
            _ => *out += interface.tagged(ty).and_then(|item| self.names.of(item)).unwrap_or(VOID),
        }
    }

    /// The parameters and the result of a function.
    pub(super) fn signature(&mut self, signature: &Signature, named: &[DeclId], out: &mut String) {
        self.write_signature(signature, named, out, &mut (MOST_POINTERS + named.len()));
    }

    fn write_signature(
        &mut self,
        signature: &Signature,
        named: &[DeclId],
        out: &mut String,
        pointers: &mut usize,
    ) {
        let (unit, types) = (self.interface.unit(), self.interface.unit().types());
        let (parameters, mut nameless) = (&unit[signature.parameters()], 0);
        out.push('(');
        for (index, &ty) in parameters.iter().enumerate() {
            *out += if index == 0 { "" } else { ", " };
            match named.get(index).filter(|&&decl| unit[decl].name().is_some()) {
                Some(&decl) => *out += &identifier(&unit.name(decl)),
                None => {
                    nameless += 1;
                    put!(out, "arg{nameless}");
                }
            }
            *out += ": ";
            self.write_type(as_passed(self.interface, ty), out, pointers);
        }
        if signature.is_variadic() {
            *out += if parameters.is_empty() { "..." } else { ", ..." };
        }
        out.push(')');
        if types.kind(signature.result()) != TypeKind::Void {
            *out += " -> ";
            self.write_type(signature.result(), out, pointers);
        }
    }

    fn integer(&self, integer: IntegerType) -> &'static str {
        let target = self.interface.unit().types().target();
        let [signed, unsigned] = match integer {
            IntegerType::Bool => return "bool",
            IntegerType::Char if target.has_rusts_char() => return "::core::ffi::c_char",
            IntegerType::Char => ["i8", "u8"],
            IntegerType::Standard(standard) => match standard.rank {
                IntRank::Char => ["::core::ffi::c_schar", "::core::ffi::c_uchar"],
                IntRank::Short => ["::core::ffi::c_short", "::core::ffi::c_ushort"],
                IntRank::Int => ["::core::ffi::c_int", "::core::ffi::c_uint"],
                IntRank::Long if !target.has_rusts_long() => {
                    if target.long.size == 4 {
                        ["i32", "u32"]
                    } else {
                        ["i64", "u64"]
                    }
                }
                IntRank::Long => ["::core::ffi::c_long", "::core::ffi::c_ulong"],
                IntRank::LongLong => ["::core::ffi::c_longlong", "::core::ffi::c_ulonglong"],
            },
            _ => ["i128", "u128"],
        };
        if integer.format(target).is_signed() { signed } else { unsigned }
    }

    /// Something with the size and the alignment of `ty`.
    fn bytes(&mut self, ty: Type) -> String {
        let types = self.interface.unit().types();
        let (size, align) =
            (types.layout(ty).map_or(0, |it| it.size()), self.plans.natural_align(ty));
        match primitive(align, types.target()) {
            Some(word) if size == align => word.to_owned(),
            Some(word) => format!("[{word}; {}]", size / align),
            None => self.aligned(align, &format!("[u8; {size}]")),
        }
    }

    pub(super) fn aligned(&mut self, align: u64, inner: &str) -> String {
        self.helpers.insert(Helper::Aligned(align));
        format!("__RuccAligned{align}<{inner}>")
    }
}

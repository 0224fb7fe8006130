//! C's types in Rust.

use rucc_ast::{
    ArrayLength, DeclId, EnumId, Marks, Qualifiers, Signature, Type, TypeKind, Variety,
};
use rucc_base::Format;
use rucc_lex::literal::IntegerType;
use rucc_target::IntRank;

use super::names::standard_name;
use super::options::{EnumStyle, Style};
use super::passing::as_passed;
use super::plan::primitive;
use super::support::Helper;
use super::text::put;
use super::words::identifier;
use super::writer::Writer;
use crate::interface::Item;

/// `typeof` can double a type at each step, so only so many pointers in one are followed.
const MOST_POINTERS: usize = 256;

impl Writer<'_> {
    pub(super) fn spell(&mut self, ty: Type) -> String {
        let mut text = String::with_capacity(32);
        self.write_type(ty, &mut text, &mut { MOST_POINTERS });
        text
    }

    /// The same, where a function, or one that `ty` points to, has this `abi` if any.
    pub(super) fn spell_with_abi(&mut self, ty: Type, abi: Option<&str>) -> String {
        let (spelled, types) = (self.spell(ty), self.interface.unit().types());
        match abi.and_then(|abi| Some((abi, self.abi(types.pointee(ty).unwrap_or(ty)).ok()?))) {
            Some((abi, own)) => spelled.replacen(&format!("\"{own}\""), &format!("\"{abi}\""), 1),
            None => spelled,
        }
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
            if let Some(align) = raised {
                self.helpers.insert(Helper::Aligned(align));
            }
            raised.inspect(|align| put!(out, "__RuccAligned{align}<"));
            out.push('[');
            closers.push((count, if raised.is_some() { ">" } else { "" }));
            ty = element.qualified(ty.qualifiers());
        }
        let is_padded = ty.has(Qualifiers::ATOMIC) && self.plans.is_foreign(ty);
        match interface.typedef_of(ty).filter(|_| !is_padded) {
            Some(typedef) => self.write_typedef(typedef, ty, out, pointers),
            None => self.write_structure(ty, out, pointers),
        }
        closers.iter().rev().for_each(|(count, end)| put!(out, "; {count}]{end}"));
    }

    fn write_typedef(&mut self, typedef: DeclId, ty: Type, out: &mut String, pointers: &mut usize) {
        let name = standard_name(self.interface, typedef, self.style)
            .or(self.names.of(Item::Typedef(typedef)));
        // An enum that has this name may be a module.
        let is_enum = |name| matches!(self.interface.unit().types().kind(ty), TypeKind::Enum(id) if self.names.of(Item::Enum(id)) == Some(name));
        match name {
            Some(name) if !is_enum(name) => *out += name,
            _ => self.write_structure(ty, out, pointers),
        }
    }

    fn write_enum(&mut self, id: EnumId, out: &mut String, pointers: &mut usize) {
        let (unit, types) = (self.interface.unit(), self.interface.unit().types());
        let shared =
            self.names.enumeration(id).and_then(|it| it.typedef).zip(types[id].underlying());
        match shared.filter(|&(typedef, own)| types.layout(unit[typedef].ty()) != types.layout(own))
        {
            Some((_, own)) => self.write_type(own, out, pointers),
            None => {
                let is_module = self.names.enum_style(id) == EnumStyle::Module;
                out.extend([
                    self.names.of(Item::Enum(id)).unwrap_or_default(),
                    if is_module { "::Type" } else { "" },
                ]);
            }
        }
    }

    fn write_c_type(&self, name: &str, out: &mut String) {
        out.extend(if name.starts_with("c_") {
            [self.c_types, "::", name]
        } else {
            ["", "", name]
        });
    }

    pub(super) fn spell_integer(&self, integer: IntegerType) -> String {
        let mut text = String::new();
        self.write_c_type(self.integer(integer), &mut text);
        text
    }

    fn write_structure(&mut self, ty: Type, out: &mut String, pointers: &mut usize) {
        let (interface, types) = (self.interface, self.interface.unit().types());
        match types.kind(ty) {
            _ if self.plans.is_foreign(ty) => *out += &self.bytes(ty),
            TypeKind::Integer(integer) => self.write_c_type(self.integer(integer), out),
            TypeKind::Enum(id) if self.names.of(Item::Enum(id)).is_some() => {
                self.write_enum(id, out, pointers)
            }
            TypeKind::Float(_) => {
                let names = if self.has(Style::C_FLOATS) {
                    ["c_float", "c_double"]
                } else {
                    ["f32", "f64"]
                };
                self.write_c_type(
                    names[usize::from(types.float_format(ty) != Some(Format::BINARY32))],
                    out,
                )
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
                if is_loose {
                    self.helpers.insert(Helper::Unaligned);
                }
                *out += if is_loose { "__RuccUnaligned<" } else { "" };
                self.write_type(pointee, out, pointers);
                *out += if is_loose { ">" } else { "" };
                let is_endless = |it| types.marks(it).contains(Marks::NEVER_RETURNS);
                let is_void = types
                    .signature(pointee)
                    .is_some_and(|it| types.kind(it.result()) == TypeKind::Void);
                if is_void && (is_endless(ty) || is_endless(pointee)) && out.ends_with(")>") {
                    out.insert_str(out.len() - 1, " -> !");
                }
            }
            TypeKind::Pointer(_) | TypeKind::NullPointer => {
                put!(out, "*mut {}::c_void", self.c_types)
            }
            TypeKind::Function(signature) => match self.abi(ty) {
                Ok(abi) => {
                    out.extend([self.root, "::option::Option<unsafe extern \"", abi, "\" fn"]);
                    self.write_signature(
                        &signature,
                        &interface.unit()[signature.parameter_declarations()],
                        out,
                        pointers,
                    );
                    out.push('>');
                }
                // It can be kept and handed on, but not called.
                Err(_) => put!(out, "*const {}::c_void", self.c_types),
            },
            TypeKind::Array(..) => self.write_type(types.canonical(ty), out, pointers),
            _ => match interface.tagged(ty).and_then(|item| self.names.of(item)) {
                Some(name) => *out += name,
                None => self.write_c_type("c_void", out),
            },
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
            self.write_parameter(ty, named.get(index).copied(), out, pointers);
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

    pub(super) fn spell_parameter(&mut self, ty: Type, decl: Option<DeclId>) -> String {
        let mut text = String::new();
        self.write_parameter(ty, decl, &mut text, &mut { MOST_POINTERS });
        text
    }

    fn write_parameter(
        &mut self,
        ty: Type,
        decl: Option<DeclId>,
        out: &mut String,
        pointers: &mut usize,
    ) {
        let unit = self.interface.unit();
        let written = decl
            .filter(|_| self.has(Style::ARRAY_POINTERS))
            .and_then(|it| unit.unadjusted_type(it));
        match written.map(|it| unit.types().kind(it)).zip(unit.types().pointee(ty)) {
            Some((TypeKind::Array(_, ArrayLength::Fixed(count)), element)) => {
                *out += if element.has(Qualifiers::CONST) { "*const [" } else { "*mut [" };
                self.write_type(element, out, pointers);
                put!(out, "; {count}]")
            }
            _ => self.write_type(as_passed(self.interface, ty), out, pointers),
        }
    }

    fn integer(&self, integer: IntegerType) -> &'static str {
        let target = self.interface.unit().types().target();
        let [signed, unsigned] = match integer {
            IntegerType::Bool => return "bool",
            IntegerType::Char if target.has_rusts_char() => return "c_char",
            IntegerType::Char => ["i8", "u8"],
            IntegerType::Standard(standard) => match standard.rank {
                IntRank::Char => ["c_schar", "c_uchar"],
                IntRank::Short => ["c_short", "c_ushort"],
                IntRank::Int => ["c_int", "c_uint"],
                IntRank::Long if !target.has_rusts_long() => {
                    if target.long.size == 4 {
                        ["i32", "u32"]
                    } else {
                        ["i64", "u64"]
                    }
                }
                IntRank::Long => ["c_long", "c_ulong"],
                IntRank::LongLong => ["c_longlong", "c_ulonglong"],
            },
            _ => ["i128", "u128"],
        };
        if integer.format(target).is_signed() { signed } else { unsigned }
    }

    /// Something with the size and the alignment of `ty`.
    fn bytes(&mut self, ty: Type) -> String {
        let size = self.interface.unit().types().layout(ty).map_or(0, |it| it.size());
        self.blob(size, self.plans.natural_align(ty))
    }

    pub(super) fn blob(&mut self, size: u64, align: u64) -> String {
        match primitive(align, self.interface.unit().types().target()) {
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

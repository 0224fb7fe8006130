//! The types that gcc knows without a declaration.

use rucc_ast::{
    ArrayLength, Decl, DeclFlags, DeclKind, ExtendedType, FieldDemand, RecordRules, Type,
};
use rucc_compiler::predeclared_scalar;
use rucc_lex::{Behaviour, Location, Symbol};
use rucc_target::{Arch, FloatType, IntRank, Libc};

use crate::check::checker::Checker;

/// Where what is built in is said to be: the start of the main file.
const NOWHERE: Location = Location::from_bits(0);

impl Checker<'_> {
    /// The type that the name of `float` stands for, if this compiler has it.
    pub(in crate::check) fn float_named(&self, float: FloatType) -> Option<Type> {
        let target = self.target();
        let format = target.float_layout(float)?.format;
        let since = |version: Option<u32>| (version? <= self.dialect.gcc.major).then_some(float);
        let float = match float {
            FloatType::Float128 if self.does(Behaviour::ClangKeywords) => {
                Some(FloatType::GnuFloat128)
            }
            _ if self.does(Behaviour::ClangKeywords) => Some(float),
            FloatType::Float16 => since(target.float16_since_gcc),
            FloatType::BFloat16 => since(target.bfloat16_since_gcc),
            FloatType::GnuFloat128 => Some(FloatType::Float128),
            FloatType::GnuFloat80 | FloatType::Ibm128 if format == target.long_double_format => {
                Some(FloatType::LongDouble)
            }
            _ => Some(float),
        };
        float.map(Type::from)
    }

    /// Declares `name`, which nothing has declared, if it is a typedef of gcc's own. Returns whether it is.
    pub(in crate::check) fn predeclare_type(&mut self, name: Symbol) -> bool {
        let spelling = self.unit.spelling(name);
        if !(spelling.starts_with(b"__")
            || self.known.has_neon_tuples && spelling.ends_with(b"_t")
            || spelling == b"size_t" && self.has_microsoft_types())
        {
            return false;
        }
        let spelling = self.spelling(name).to_owned();
        let Some(ty) = self.predeclared(&spelling) else { return false };
        let mut decl = Decl::new(DeclKind::Typedef, Some(name), ty, NOWHERE);
        *decl.flags_mut() = DeclFlags::BUILTIN | DeclFlags::IMPLICIT;
        let decl = self.tree.add_decl(decl);
        self.scopes.bind_outermost(name, decl, true);
        true
    }

    fn predeclared(&mut self, name: &str) -> Option<Type> {
        let arch = self.target().arch;
        let float = FloatType::ALL.iter().copied().find(|float| float.name() == name);
        if let Some(float) = float.and_then(|float| self.float_named(float)) {
            return Some(float);
        }
        let is_arm = matches!(arch, Arch::Arm | Arch::Aarch64);
        if self.does(Behaviour::ClangKeywords)
            && let Some(own) = self.predeclared_by_clang(name)
        {
            return Some(own);
        }
        match name {
            "__builtin_va_list" => Some(self.va_list()),
            "__builtin_ms_va_list" if arch == Arch::X86_64 => {
                Some(self.tree.types_mut().pointer_to(Type::CHAR))
            }
            "__builtin_sysv_va_list" if arch == Arch::X86_64 && self.target().va_list.size > 8 => {
                Some(self.va_list())
            }
            "__int24" | "__uint24" => {
                let is_signed = name == "__int24";
                (arch == Arch::Avr && !self.does(Behaviour::ClangKeywords)).then(|| {
                    self.tree
                        .types_mut()
                        .integer(rucc_lex::literal::IntegerType::Int24 { is_signed })
                })
            }
            "__int128_t" | "__uint128_t" => self.integer_of(128, name == "__int128_t"),
            "__ieee128" if arch == Arch::PowerPc64 => self.float_named(FloatType::Float128),
            "__fp16" if arch == Arch::Aarch64 => {
                Some(self.tree.types_mut().extended(ExtendedType::Half))
            }
            "__bf16" if is_arm => Some(self.tree.types_mut().extended(ExtendedType::BrainHalf)),
            _ if is_arm => self.neon_type(name).or_else(|| {
                Some(self.builtin_type(predeclared_scalar(name.as_bytes(), self.target())?))
            }),
            _ => None,
        }
    }

    fn predeclared_by_clang(&mut self, name: &str) -> Option<Type> {
        let (arch, wide) = (self.target().arch, self.target().wchar_type());
        let extended = match name {
            "size_t" => return Some(self.size_type()),
            "__wchar_t" if self.does(Behaviour::MicrosoftKeywords) => return Some(wide.into()),
            "__builtin_ms_va_list" if arch == Arch::Aarch64 => {
                return Some(self.tree.types_mut().pointer_to(Type::CHAR));
            }
            "__fp16" => ExtendedType::Half,
            "__mfp8" if arch == Arch::Aarch64 => ExtendedType::Modal8,
            _ if ["__SV", "__clang_sv", "__rvv_", "__vector_", "__dmr", "__externref_t"]
                .iter()
                .any(|it| name.starts_with(it)) =>
            {
                say!(self, OpaqueType, self.reading, name.to_owned());
                return Some(Type::INVALID);
            }
            _ => return None,
        };
        Some(self.tree.types_mut().extended(extended))
    }

    pub(in crate::check) fn integer_of(&mut self, bits: u32, is_signed: bool) -> Option<Type> {
        let integer = self.types().integer_holding(bits, is_signed)?;
        Some(self.tree.types_mut().integer(integer))
    }

    pub(super) fn va_list(&mut self) -> Type {
        if let Some(known) = self.known.va_list {
            return known;
        }
        let (pointer, long) =
            (self.tree.types_mut().pointer_to(Type::VOID), Type::from(IntRank::Long.signed()));
        let (unsigned, target) = (Type::from(IntRank::Int.unsigned()), self.target());
        let (tag, members): (_, &[_]) = match target.arch {
            Arch::Arm if !matches!(target.libc, Libc::Apple | Libc::Msvc | Libc::MinGw) => {
                ("__va_list", &[("__ap", pointer)])
            }
            _ if target.va_list.size <= target.pointer.size => ("", &[]),
            Arch::Aarch64 => (
                "__va_list",
                &[
                    ("__stack", pointer),
                    ("__gr_top", pointer),
                    ("__vr_top", pointer),
                    ("__gr_offs", Type::INT),
                    ("__vr_offs", Type::INT),
                ],
            ),
            Arch::PowerPc => (
                "__va_list_tag",
                &[
                    ("gpr", IntRank::Char.unsigned().into()),
                    ("fpr", IntRank::Char.unsigned().into()),
                    ("reserved", IntRank::Short.unsigned().into()),
                    ("overflow_arg_area", pointer),
                    ("reg_save_area", pointer),
                ],
            ),
            Arch::S390x => (
                "__va_list_tag",
                &[
                    ("__gpr", long),
                    ("__fpr", long),
                    ("__overflow_arg_area", pointer),
                    ("__reg_save_area", pointer),
                ],
            ),
            _ => (
                "__va_list_tag",
                &[
                    ("gp_offset", unsigned),
                    ("fp_offset", unsigned),
                    ("overflow_arg_area", pointer),
                    ("reg_save_area", pointer),
                ],
            ),
        };
        let is_text = target.arch.is_x86()
            || matches!(target.arch, Arch::PowerPc64 | Arch::Nvptx64 | Arch::Aarch64 | Arch::Arm);
        let ty = match tag {
            "" if is_text => self.tree.types_mut().pointer_to(Type::CHAR),
            "" => pointer,
            "__va_list" => self.builtin_record(tag, members),
            _ => {
                let record = self.builtin_record(tag, members);
                self.tree
                    .types_mut()
                    .array_of(record, ArrayLength::Fixed(1))
                    .unwrap_or(Type::INVALID)
            }
        };
        *self.known.va_list.insert(ty)
    }

    /// Whether `ty` is that of a `va_list`, or of the pointer that one becomes.
    pub(in crate::check) fn is_va_list(&mut self, ty: Type) -> bool {
        let list = self.va_list();
        let is_microsoft = matches!(self.target().arch, Arch::X86_64 | Arch::Aarch64)
            && self.types().pointee(ty).is_some_and(|it| self.bare(it) == Type::CHAR);
        match (self.types().element(list), self.types().pointee(ty)) {
            (Some(element), Some(pointee)) => self.bare(pointee) == element || is_microsoft,
            _ => self.bare(ty) == list,
        }
    }

    pub(super) fn builtin_record(&mut self, tag: &str, members: &[(&str, Type)]) -> Type {
        let tag = self.unit.intern(tag.as_bytes());
        let id = self.tree.types_mut().new_record(Some(tag), false);
        let mut field = |&(name, ty): &(&str, Type)| {
            let kind = DeclKind::Field { offset: 0, bit: 0, width: None };
            self.tree.add_decl(Decl::new(
                kind,
                Some(self.unit.intern(name.as_bytes())),
                ty,
                NOWHERE,
            ))
        };
        let fields: Vec<_> = members.iter().map(&mut field).collect();
        let demands: Vec<_> = members
            .iter()
            .map(|&(_, ty)| FieldDemand {
                is_named: true,
                ty,
                width: None,
                align: None,
                is_packed: false,
            })
            .collect();
        // `-fpack-struct=N` packs it like any other.
        let is_tight = self.target().packs_structs && self.does(Behaviour::ClangLayout);
        let packing =
            self.target().max_member_alignment.map(|most| most.get()).or(is_tight.then_some(1));
        self.place_fields(
            id,
            &fields,
            &demands,
            RecordRules {
                byte_order: self.target().byte_order,
                bit_fields: self.target().bit_fields,
                is_packed: false,
                align: None,
                packing,
            },
            NOWHERE,
        );
        self.types()[id].ty()
    }
}

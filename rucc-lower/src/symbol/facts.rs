//! One symbol, from all the declarations of its function or variable.

use rucc_ast::{
    AddressBase, DeclFlags, DeclId, DeclKind, Linkage, Property, Qualifiers, StorageClass,
    TranslationUnit, Type, Value,
};
use rucc_lex::Diagnostic;

use crate::names::{Attributes, check_flags, link_name};

/// The priority of a constructor or a destructor that names none.
const LAST: u16 = u16::MAX;

/// What a unit has for a symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Emission {
    /// Nothing: the linker finds it. So it is with an inline definition, which need not be used.
    External,
    /// The code of this definition.
    Function(DeclId),
    /// Nothing, but this definition has `always_inline`, so the linker may not find it.
    Inlined(DeclId),
    /// The bytes of its [image](crate::Image::at).
    Data,
    /// The same, which are zero, and which the linker merges with those of other units.
    Common,
    /// Another name of this symbol of the unit.
    Alias(Vec<u8>),
    /// `ifunc`: what this function of the unit returns when the program is loaded.
    Resolved(Vec<u8>),
}

/// Who else can refer to a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Binding {
    /// No other unit.
    Local,
    /// Any.
    Global,
    /// Any, and it gives way to a global one. If it is external, it may be missing.
    Weak,
}

/// How far a symbol is seen beyond its program or shared library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Visibility {
    /// `default`.
    Default,
    /// `protected`.
    Protected,
    /// `hidden`.
    Hidden,
    /// `internal`.
    Internal,
    /// `dllexport`.
    Exported,
    /// `dllimport`.
    Imported,
}

/// A function, a variable with static storage, or a literal.
#[derive(Clone, Debug)]
pub struct Symbol {
    base: AddressBase,
    ty: Type,
    function: Option<DeclId>,
    name: Vec<u8>,
    is_exact: bool,
    emission: Emission,
    binding: Binding,
    visibility: Visibility,
    section: Option<Vec<u8>>,
    priorities: [Option<u16>; 2],
    is_thread_local: bool,
    is_read_only: bool,
    is_kept: bool,
    returns_twice: bool,
}

impl Symbol {
    /// That of a function or a variable that has linkage. One that is declared several times is given by its last declaration.
    ///
    /// # Errors
    /// It is a register, or rucc does not follow one of its attributes or a flag that changes names.
    pub fn of(unit: &TranslationUnit, last: DeclId) -> Result<Self, Diagnostic> {
        check_flags(unit)?;
        Self::declared(unit, last, link_name(unit, last), None)
    }

    pub(super) fn literal(
        base: AddressBase,
        ty: Type,
        name: Vec<u8>,
        function: Option<DeclId>,
    ) -> Self {
        Self {
            base,
            ty,
            function,
            name,
            is_exact: false,
            emission: Emission::Data,
            binding: Binding::Local,
            visibility: Visibility::Default,
            section: None,
            priorities: [None; 2],
            is_thread_local: false,
            is_read_only: matches!(base, AddressBase::String(_))
                || ty.has(Qualifiers::CONST) && !ty.has(Qualifiers::VOLATILE),
            is_kept: false,
            returns_twice: false,
        }
    }

    pub(super) fn declared(
        unit: &TranslationUnit,
        last: DeclId,
        name: Vec<u8>,
        function: Option<DeclId>,
    ) -> Result<Self, Diagnostic> {
        let (node, all) = (&unit[last], Attributes::of(unit, last));
        let has = |name| all.has(name);
        let is_unknown = |it: &Property| {
            matches!(it, Property::Unknown(_) | Property::ImportModule(_) | Property::ImportName(_))
        };
        if unit.properties(last).iter().any(is_unknown)
            || node.flags().contains(DeclFlags::OVERLOADED)
            || node.storage_class() == StorageClass::Register
            || has("symver")
        {
            return Err(Diagnostic::error(
                node.location(),
                format!("rucc does not know what symbol '{}' has", unit.name(last)),
            ));
        }
        let emission = emission(unit, last, &all);
        let is_weak = node.flags().contains(DeclFlags::WEAK) || has("selectany");
        let binding = match node.linkage() {
            Linkage::External if is_weak => Binding::Weak,
            _ if has("weakref") => Binding::Weak,
            Linkage::External => Binding::Global,
            _ => Binding::Local,
        };
        let priority = |name| match all.argument(name)?.and_then(|it| unit.value(it)) {
            Some(Value::Integer(it)) => it.to_u128()?.try_into().ok(),
            _ => Some(LAST),
        };
        let is_defined = !matches!(emission, Emission::External | Emission::Inlined(_));
        let stem = name.strip_prefix(b"__").or(name.strip_prefix(b"_")).unwrap_or(&name);
        let ty = unit[unit.definition(last).unwrap_or(last)].ty();
        Ok(Self {
            is_exact: unit.properties(last).iter().any(|it| matches!(it, Property::Label(_)))
                && node.linkage() != Linkage::None,
            visibility: if binding == Binding::Local {
                Visibility::Default
            } else {
                visibility(unit, last, &all, is_defined)
            },
            section: all.text("section"),
            priorities: ["constructor", "destructor"].map(|it| priority(it).filter(|_| is_defined)),
            is_thread_local: node.is_thread_local(),
            is_kept: has("used") || has("retain"),
            returns_twice: has("returns_twice")
                || matches!(stem, b"setjmp" | b"sigsetjmp" | b"savectx" | b"vfork" | b"getcontext"),
            emission,
            binding,
            ..Self::literal(AddressBase::Decl(last), ty, name, function)
        })
    }

    pub(super) fn leave_to_linker(&mut self) {
        self.emission = Emission::External;
    }

    /// What it is. A function or a variable is given by its last declaration.
    pub fn base(&self) -> AddressBase {
        self.base
    }

    /// Its type.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// The function that it is local to.
    pub fn function(&self) -> Option<DeclId> {
        self.function
    }

    /// Its name, as [`StaticData::symbol`](crate::StaticData::symbol) has it. The target may put a `_` before it.
    pub fn name(&self) -> &[u8] {
        &self.name
    }

    /// Whether `asm` gave that name, so that no target adds anything to it.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// What the unit has for it.
    pub fn emission(&self) -> &Emission {
        &self.emission
    }

    /// Who else can refer to it.
    pub fn binding(&self) -> Binding {
        self.binding
    }

    /// What its attribute, a pragma or `-fvisibility` says.
    pub fn visibility(&self) -> Visibility {
        self.visibility
    }

    /// The section that an attribute asks for.
    pub fn section(&self) -> Option<&[u8]> {
        self.section.as_deref()
    }

    /// Its priority, if it is called before `main`. The lowest goes first.
    pub fn constructor(&self) -> Option<u16> {
        self.priorities[0]
    }

    /// Its priority, if it is called after `main`. The lowest goes last.
    pub fn destructor(&self) -> Option<u16> {
        self.priorities[1]
    }

    /// Whether each thread has its own.
    pub fn is_thread_local(&self) -> bool {
        self.is_thread_local
    }

    /// Whether the program never changes its bytes.
    pub fn is_read_only(&self) -> bool {
        self.is_read_only
    }

    /// Whether it must stay though nothing refers to it.
    pub fn is_kept(&self) -> bool {
        self.is_kept
    }

    /// Whether it is a function such as `setjmp`, across whose calls no value may be kept in a register.
    pub fn returns_twice(&self) -> bool {
        self.returns_twice
    }
}

fn emission(unit: &TranslationUnit, last: DeclId, all: &Attributes<'_>) -> Emission {
    let (node, has) = (&unit[last], |name| all.has(name));
    let (flags, is_function) = (node.flags(), matches!(node.kind(), DeclKind::Function { .. }));
    let is_variadic = unit.types().signature(node.ty()).is_some_and(|it| it.is_variadic());
    let text = |name| all.text(name).unwrap_or_default();
    let may_be_common = || {
        let is_plain = !node.is_thread_local()
            && !flags.contains(DeclFlags::WEAK)
            && !has("section")
            && !has("nocommon");
        node.linkage() == Linkage::External
            && is_plain
            && (has("common") || unit.flags().makes_commons(&unit.dialect()))
    };
    match unit.definition(last) {
        _ if flags.contains(DeclFlags::ALIAS) && has("weakref") => Emission::External,
        _ if flags.contains(DeclFlags::ALIAS) && has("ifunc") => Emission::Resolved(text("ifunc")),
        _ if flags.contains(DeclFlags::ALIAS) => Emission::Alias(text("alias")),
        Some(body)
            if flags.contains(DeclFlags::ONLY_INLINE) && has("always_inline") && !is_variadic =>
        {
            Emission::Inlined(body)
        }
        Some(_) if flags.contains(DeclFlags::ONLY_INLINE) => Emission::External,
        Some(body) if is_function => Emission::Function(body),
        Some(_) => Emission::Data,
        None if !flags.contains(DeclFlags::TENTATIVE) => Emission::External,
        None if may_be_common() => Emission::Common,
        None => Emission::Data,
    }
}

fn visibility(
    unit: &TranslationUnit,
    last: DeclId,
    all: &Attributes<'_>,
    is_defined: bool,
) -> Visibility {
    let of_pragma = |it: &Property| {
        if let Property::Visibility(word) = *it { Some(unit.spelling(word)) } else { None }
    };
    let of_flag = || unit.flags().visibility().filter(|_| is_defined).map(str::as_bytes);
    let has_dll = |name| unit.types().target().has_dlls() && all.has(name);
    let own = all.text("visibility");
    match own
        .as_deref()
        .or_else(|| unit.properties(last).iter().find_map(of_pragma))
        .or_else(of_flag)
    {
        _ if is_defined && has_dll("dllexport") => Visibility::Exported,
        _ if !is_defined && has_dll("dllimport") => Visibility::Imported,
        Some(b"protected") => Visibility::Protected,
        Some(b"hidden") => Visibility::Hidden,
        Some(b"internal") => Visibility::Internal,
        _ => Visibility::Default,
    }
}

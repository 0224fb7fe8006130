//! Derives a type from specifiers and a declarator.

use rucc_ast::{
    ArrayLength, Attribute, DeclFlags, DeclId, ExprFlags, ExprId, List, Qualifiers, Signature, Type,
};
use rucc_compiler::{AttributeSubject, Behaviour};
use rucc_lex::{CStandard, Location, Symbol, Warning};

use super::specifiers::{Specifiers, Words};
use crate::check::attribute::{Attributes, KnownAttributes};
use crate::check::builtin::Builtins;
use crate::check::context::Context;
use crate::check::derived::DerivedTypes;
use crate::check::expression::Values;
use crate::check::scope::{Entities, ScopeKind, Scopes};
use crate::check::types::Class;

/// What a declarator is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Ordinary,
    FunctionDefinition,
    Parameter,
    Field,
    TypeName,
}

/// A declarator that has been read.
#[derive(Clone, Copy)]
pub(crate) struct Declarator<'a> {
    pub(super) name: Option<Symbol>,
    /// Where the name is, or would be.
    pub(super) at: Location,
    /// From the name outwards.
    pub(super) derivations: &'a [Derivation],
    /// Those after it.
    pub(super) attributes: List<Attribute>,
}

#[derive(Clone, Copy)]
pub(crate) enum Derivation {
    Pointer(Qualifiers),
    /// clang's `^`.
    Block(Qualifiers),
    Array {
        length: Option<ExprId>,
        is_star: bool,
        is_static: bool,
        qualifiers: Qualifiers,
        at: Location,
    },
    Function(Parameters),
    /// They are for the type so far if they can be, and else for what is declared.
    Attributes(List<Attribute>),
    /// `[[...]]` after `*` or `]`, which is for the type so far or for nothing.
    OfType(List<Attribute>),
}

/// What stands between a function's parentheses.
#[derive(Clone, Copy)]
pub(crate) struct Parameters {
    pub(super) declarations: List<DeclId>,
    /// `None` for `()` before C23, and for a list of names.
    pub(super) types: Option<List<Type>>,
    pub(super) is_variadic: bool,
    /// The tags and enumerators that are declared there too.
    pub(super) others: List<DeclId>,
    /// A `[*]` among them.
    pub(super) star: Option<Location>,
}

pub(super) struct Derived {
    pub(super) ty: Type,
    /// All that are for the declaration.
    pub(super) attributes: List<Attribute>,
    /// The qualifiers in the brackets of a parameter that is an array.
    pub(super) bracketed: Qualifiers,
    /// Those of the function that is declared.
    pub(super) parameters: Option<Parameters>,
}

impl<'a> Declarator<'a> {
    #[inline]
    pub(crate) fn new(
        name: Option<Symbol>,
        at: Location,
        derivations: &'a [Derivation],
        attributes: List<Attribute>,
    ) -> Self {
        Self { name, at, derivations, attributes }
    }

    /// Whether the name is that of a function.
    pub(crate) fn is_function(&self) -> bool {
        matches!(
            self.derivations
                .iter()
                .find(|it| !matches!(it, Derivation::Attributes(_) | Derivation::OfType(_))),
            Some(Derivation::Function(_))
        )
    }
}

/// What is kept from one parameter of a prototype to the next.
#[derive(Default)]
pub(in crate::check) struct Prototypes {
    /// The first `[*]` in the one that is being read, with the depth of its scope.
    pub(super) star: Option<(usize, Location)>,
    /// Room for the types of its parameters.
    pub(super) spare_types: Vec<Type>,
    /// What was in the brackets of each parameter that has some, and whether `static` was too.
    pub(super) bounds: foldhash::HashMap<DeclId, (ArrayLength, bool)>,
}

/// Derives the type of a declarator, and declares its parameters.
pub(crate) struct Declarators<'r, 'a> {
    pub(super) cx: &'r mut Context<'a>,
    pub(super) prototypes: &'r mut Prototypes,
    pub(super) known: &'r mut KnownAttributes,
    pub(super) scopes: &'r mut Scopes,
    pub(super) entities: &'r mut Entities,
    pub(super) builtins: &'r mut Builtins,
}

impl<'r, 'a> Declarators<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(
        cx: &'r mut Context<'a>,
        prototypes: &'r mut Prototypes,
        known: &'r mut KnownAttributes,
        scopes: &'r mut Scopes,
        entities: &'r mut Entities,
        builtins: &'r mut Builtins,
    ) -> Self {
        Self { cx, prototypes, known, scopes, entities, builtins }
    }

    #[inline]
    pub(super) fn values(&self) -> Values<'_, 'a> {
        Values::new(self.cx)
    }

    #[inline]
    pub(super) fn derived_types(&mut self) -> DerivedTypes<'_, 'a> {
        DerivedTypes::new(self.cx)
    }

    #[inline]
    pub(super) fn attributes(&mut self) -> Attributes<'_, 'a> {
        Attributes::new(self.cx, self.known, self.scopes, self.entities, self.builtins)
    }

    /// The type that `declarator` derives from `specifiers`. C23 6.7.7.
    pub(super) fn derive(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator<'_>,
        role: Role,
    ) -> Derived {
        if let Some(name) = declarator.name {
            self.cx.check_spelling(name, declarator.at);
        }
        if specifiers.words.contains(Words::DEFAULT_INT) {
            let at = if declarator.name.is_some() { declarator.at } else { specifiers.start };
            let is_about_result = role == Role::FunctionDefinition
                && !self.cx.is_since(rucc_lex::CStandard::C99)
                && self.cx.does(Behaviour::BlamesImplicitResult)
                && self.cx.policy().requests(rucc_lex::Warning::ReturnType);
            match is_about_result {
                true => say!(self.cx, ImplicitResult, at, declarator.name),
                false => say!(self.cx, ImplicitInt, at, declarator.name),
            };
        }
        let mut derived = Derived {
            ty: specifiers.ty,
            attributes: List::default(),
            bracketed: Qualifiers::empty(),
            parameters: None,
        };
        for (index, derivation) in declarator.derivations.iter().enumerate().rev() {
            let is_last = || {
                declarator.derivations[..index]
                    .iter()
                    .all(|it| matches!(it, Derivation::Attributes(_) | Derivation::OfType(_)))
            };
            derived.ty = match *derivation {
                Derivation::Pointer(qualifiers) => {
                    let pointer = self.cx.types_mut().pointer_to(derived.ty);
                    if qualifiers.is_empty() {
                        pointer
                    } else {
                        self.derived_types().qualify(pointer, qualifiers, declarator.at)
                    }
                }
                Derivation::Block(qualifiers) => {
                    let pointer = self.derived_types().block_pointer(derived.ty, declarator.at);
                    self.derived_types().qualify(pointer, qualifiers, declarator.at)
                }
                Derivation::Array { length, is_star, is_static, qualifiers, at } => {
                    if (is_static || !qualifiers.is_empty())
                        && !(role == Role::Parameter && is_last())
                    {
                        say!(self.cx, BracketedWords, declarator.at);
                    }
                    derived.bracketed = qualifiers;
                    let length = match length {
                        Some(length) => self.array_length(length, declarator, role),
                        None if is_star => Some(self.star(at, role)),
                        None => Some(ArrayLength::Unknown),
                    };
                    length.map_or(Type::INVALID, |length| {
                        self.derived_types().array(derived.ty, length, declarator.at)
                    })
                }
                Derivation::Function(parameters) => {
                    derived.parameters = Some(parameters).filter(|_| is_last());
                    let is_defined =
                        role == Role::FunctionDefinition && derived.parameters.is_some();
                    if !derived.ty.qualifiers().is_empty() {
                        self.check_qualified_result(
                            derived.ty,
                            is_defined,
                            specifiers,
                            declarator.at,
                        );
                    }
                    self.function(derived.ty, parameters, is_defined, declarator.at)
                }
                Derivation::OfType(list) => self
                    .attributes()
                    .apply_attributes(list, rucc_compiler::AttributeSubject::TypeName, derived.ty)
                    .ty(),
                Derivation::Attributes(list) => {
                    let (ty, rest) = self.attributes().apply_to_type(list, derived.ty);
                    derived.attributes = self.cx.concatenated(derived.attributes, rest);
                    ty
                }
            };
        }
        let outer = self.cx.concatenated(declarator.attributes, specifiers.attributes);
        derived.attributes = self.cx.concatenated(derived.attributes, outer);
        if self.entities.has_discouraged_types() && !specifiers.words.contains(Words::NEW_TAG) {
            self.attributes().discourage_type(
                specifiers.ty,
                specifiers.words.contains(Words::TAG),
                derived.attributes,
                specifiers.start,
            );
        }
        derived
    }

    /// `[*]`. C23 6.7.7.3.
    fn star(&mut self, at: Location, role: Role) -> ArrayLength {
        if self.scopes.kind() != ScopeKind::Prototype {
            say!(self.cx, MisplacedStar, at);
        } else if role == Role::TypeName {
            say!(self.cx, StarInTypeName, at);
        }
        self.prototypes.star.get_or_insert((self.scopes.depth(), at));
        ArrayLength::Variable(None)
    }

    /// What the expression in an array's brackets comes to. C23 6.7.7.3.
    fn array_length(
        &mut self,
        length: ExprId,
        declarator: &Declarator<'_>,
        role: Role,
    ) -> Option<ArrayLength> {
        let (at, ty, flags) = (declarator.at, self.cx.type_of(length), self.cx[length].flags());
        if self.cx.class(ty) != Class::Integer {
            say!(self.cx, NotInteger, (at, length), "the length of an array", ty);
            return None;
        }
        let is_at_file_scope =
            self.scopes.depth() == 0 && matches!(role, Role::Ordinary | Role::Field);
        let mut is_exact = flags & (ExprFlags::INTEGER_CONSTANT | ExprFlags::OVERFLOWED)
            == ExprFlags::INTEGER_CONSTANT;
        // clang folds the length of what is declared, where a variable one would be an error.
        let folds_lengths = self.cx.does(Behaviour::FoldsArrayLengths);
        let flags = if folds_lengths {
            flags - ExprFlags::BEYOND_ISO - ExprFlags::OVERFLOWED
        } else {
            flags
        };
        is_exact |= folds_lengths
            && (flags.contains(ExprFlags::INTEGER_OPERANDS)
                || matches!(role, Role::Ordinary | Role::Field));
        match self
            .values()
            .folded_integer(length)
            .filter(|_| !flags.contains(ExprFlags::BEYOND_ISO) || !is_at_file_scope)
        {
            Some(count) if count.is_negative() => {
                say!(self.cx, NegativeLength, (at, length), count.to_string());
                return None;
            }
            Some(count) if is_exact || is_at_file_scope => {
                if count.is_zero() {
                    say!(self.cx, ZeroLength, at);
                } else if flags.contains(ExprFlags::OVERFLOWED) && count.to_u128() != Some(1) {
                    say!(self.cx, TooLarge, at, "this array");
                    return None;
                } else if !is_exact {
                    say!(self.cx, FoldedLength, (at, length));
                }
                return Some(ArrayLength::Fixed(
                    count.to_u128().and_then(|it| it.try_into().ok()).unwrap_or(u64::MAX),
                ));
            }
            None if flags.contains(ExprFlags::UNCOMPUTED) => {
                say!(self.cx, Uncomputed, (at, length), "the length of this array");
                return None;
            }
            None if is_at_file_scope => {
                say!(self.cx, VariableAtFileScope, (at, length));
                return None;
            }
            _ => {}
        }
        say!(self.cx, VariableLength, (at, length));
        Some(ArrayLength::Variable(Some(length)))
    }

    /// A function's `result` loses its qualifiers. C23 6.7.7.4.
    #[cold]
    fn check_qualified_result(
        &mut self,
        result: Type,
        is_defined: bool,
        specifiers: &Specifiers,
        at: Location,
    ) {
        match self.cx.class(result) {
            Class::Void
                if is_defined
                    && (!self.cx.is_since(CStandard::C11) || result.has(Qualifiers::ATOMIC)) =>
            {
                say!(self.cx, QualifiedVoid, at)
            }
            Class::Array | Class::Function | Class::Invalid => false,
            _ => say!(self.cx, QualifiedResult, specifiers.qualified_at.unwrap_or(at)),
        };
    }

    /// A function that returns `result`. C23 6.7.7.4.
    fn function(
        &mut self,
        result: Type,
        parameters: Parameters,
        is_defined: bool,
        at: Location,
    ) -> Type {
        if matches!(self.cx.class(result), Class::Array | Class::Function) {
            say!(self.cx, BadResult, at, result);
            return Type::INVALID;
        }
        let mut signature = Signature::new(
            result.unqualified().qualified(result.qualifiers() & Qualifiers::ATOMIC),
        );
        match parameters.types {
            Some(types) => {
                signature =
                    signature.with_prototype(types, parameters.declarations, parameters.is_variadic)
            }
            None if !is_defined && !parameters.declarations.is_empty() => {
                say!(self.cx, NamesInDeclaration, at);
            }
            None if !is_defined && self.cx.policy().enables(Warning::StrictPrototypes) => {
                say!(self.cx, NoPrototype, at);
            }
            None => {}
        }
        for index in
            (0..parameters.declarations.len()).filter(|_| is_defined && parameters.types.is_some())
        {
            self.complete_parameter(self.cx[parameters.declarations][index]);
        }
        if let Some(star) = parameters.star.filter(|_| is_defined) {
            say!(self.cx, MisplacedStar, star);
        }
        self.cx.types_mut().function(signature)
    }

    /// The type of a type name. Only that of a compound literal `takes_alignment`. C23 6.7.8.
    pub(crate) fn type_name(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator<'_>,
        takes_alignment: bool,
    ) -> Type {
        if specifiers.words.contains(Words::ALIGNAS) && !takes_alignment {
            say!(self.cx, MisplacedAlignas, specifiers.start, "a type name");
        }
        let Derived { ty, attributes, .. } = self.derive(specifiers, declarator, Role::TypeName);
        let ty = if attributes.is_empty() {
            ty
        } else {
            self.attributes().apply_attributes(attributes, AttributeSubject::TypeName, ty).ty()
        };
        specifiers.align.map_or(ty, |align| self.cx.types_mut().aligned(ty, align))
    }

    /// The alignment that `_Alignas` gives to an object of the type `ty`, unless it is `what` cannot have one.
    /// C23 6.7.6.
    pub(super) fn stated_alignment(
        &mut self,
        specifiers: &Specifiers,
        ty: Type,
        what: Option<&str>,
        at: Location,
    ) -> Option<u64> {
        if !specifiers.words.contains(Words::ALIGNAS) {
            return None;
        } else if let Some(what) = what {
            say!(self.cx, MisplacedAlignas, at, what);
            return None;
        }
        let align = specifiers.align?;
        if self.cx.types().loose_layout(ty).is_some_and(|layout| layout.align() > align) {
            say!(self.cx, WeakAlignas, at, ty);
        }
        Some(align)
    }

    /// Warns if `inline` or `_Noreturn` is on what is no function. C23 6.7.5.
    #[inline]
    pub(super) fn check_not_inline(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator<'_>,
    ) {
        if specifiers.flags.intersects(DeclFlags::INLINE | DeclFlags::NORETURN) {
            let word =
                if specifiers.flags.contains(DeclFlags::INLINE) { "inline" } else { "_Noreturn" };
            say!(self.cx, InlineObject, declarator.at, declarator.name, word);
        }
    }

    /// Whether `()` says that there are no parameters.
    pub(super) fn has_void_by_default(&self) -> bool {
        self.cx.does(Behaviour::C23Declarations)
    }

    /// Applies the `[[...]]` after specifiers, which are for their type.
    pub(crate) fn attribute_specified_type(
        &mut self,
        specifiers: &mut Specifiers,
        attributes: List<Attribute>,
    ) {
        specifiers.ty = self
            .attributes()
            .apply_attributes(attributes, rucc_compiler::AttributeSubject::TypeName, specifiers.ty)
            .ty();
    }
}

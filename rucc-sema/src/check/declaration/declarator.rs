//! Derives a type from specifiers and a declarator.

use rucc_ast::{
    ArrayLength, Attribute, DeclFlags, DeclId, ExprFlags, ExprId, LayoutFault, List, Qualifiers,
    Signature, Type,
};
use rucc_compiler::AttributeSubject;
use rucc_compiler::Behaviour;
use rucc_lex::{CStandard, Location, Symbol, Warning};

use super::specifiers::{Specifiers, Words};
use crate::check::checker::Checker;
use crate::check::scope::ScopeKind;
use crate::check::tags::RecordFacts;
use crate::check::types::Class;

/// What a declarator is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    Ordinary,
    FunctionDefinition,
    Parameter,
    Field,
    TypeName,
}

/// A declarator that has been read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Declarator<'a> {
    pub(super) name: Option<Symbol>,
    /// Where the name is, or would be.
    pub(super) at: Location,
    /// From the name outwards.
    pub(super) derivations: &'a [Derivation],
    /// Those after it.
    pub(super) attributes: List<Attribute>,
}

#[derive(Clone, Copy, Debug)]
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
#[derive(Clone, Copy, Debug)]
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

impl Checker<'_> {
    pub(super) fn derive(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator<'_>,
        context: Context,
    ) -> Derived {
        if specifiers.words.contains(Words::DEFAULT_INT) {
            let at = if declarator.name.is_some() { declarator.at } else { specifiers.start };
            say!(self, ImplicitInt, at, declarator.name);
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
                    let pointer = self.tree.types_mut().pointer_to(derived.ty);
                    if qualifiers.is_empty() {
                        pointer
                    } else {
                        self.qualify(pointer, qualifiers, declarator.at)
                    }
                }
                Derivation::Block(qualifiers) => {
                    let pointer = self.block_pointer(derived.ty, declarator.at);
                    self.qualify(pointer, qualifiers, declarator.at)
                }
                Derivation::Array { length, is_star, is_static, qualifiers, at } => {
                    if (is_static || !qualifiers.is_empty())
                        && !(context == Context::Parameter && is_last())
                    {
                        say!(self, BracketedWords, declarator.at);
                    }
                    derived.bracketed = qualifiers;
                    let length = match length {
                        Some(length) => self.array_length(length, declarator, context),
                        None if is_star => Some(self.star(at, context)),
                        None => Some(ArrayLength::Unknown),
                    };
                    length.map_or(Type::INVALID, |length| {
                        self.array(derived.ty, length, declarator.at)
                    })
                }
                Derivation::Function(parameters) => {
                    derived.parameters = Some(parameters).filter(|_| is_last());
                    let is_defined =
                        context == Context::FunctionDefinition && derived.parameters.is_some();
                    self.function(derived.ty, parameters, is_defined, declarator.at)
                }
                Derivation::OfType(list) => {
                    self.apply_attributes(
                        list,
                        rucc_compiler::AttributeSubject::TypeName,
                        derived.ty,
                    )
                    .ty
                }
                Derivation::Attributes(list) => {
                    let (ty, rest) = self.apply_to_type(list, derived.ty);
                    derived.attributes = self.concatenated(derived.attributes, rest);
                    ty
                }
            };
        }
        let outer = self.concatenated(declarator.attributes, specifiers.attributes);
        derived.attributes = self.concatenated(derived.attributes, outer);
        if self.known.has_discouraged_types && !specifiers.words.contains(Words::NEW_TAG) {
            self.discourage_type(
                specifiers.ty,
                specifiers.words.contains(Words::TAG),
                derived.attributes,
                specifiers.start,
            );
        }
        derived
    }

    fn star(&mut self, at: Location, context: Context) -> ArrayLength {
        if self.scopes.kind() != ScopeKind::Prototype {
            say!(self, MisplacedStar, at);
        } else if context == Context::TypeName {
            say!(self, StarInTypeName, at);
        }
        self.known.star.get_or_insert((self.scopes.depth(), at));
        ArrayLength::Variable(None)
    }

    fn array_length(
        &mut self,
        length: ExprId,
        declarator: &Declarator<'_>,
        context: Context,
    ) -> Option<ArrayLength> {
        let (at, ty, flags) = (declarator.at, self.type_of(length), self.flags(length));
        if self.class(ty) != Class::Integer {
            say!(self, NotInteger, (at, length), "the length of an array", ty);
            return None;
        }
        let is_at_file_scope =
            self.scopes.depth() == 0 && matches!(context, Context::Ordinary | Context::Field);
        let mut is_exact = flags & (ExprFlags::INTEGER_CONSTANT | ExprFlags::OVERFLOWED)
            == ExprFlags::INTEGER_CONSTANT;
        // clang folds the length of what is declared, where a variable one would be an error.
        let folds_lengths = self.does(Behaviour::FoldsArrayLengths);
        let flags = if folds_lengths {
            flags - ExprFlags::BEYOND_ISO - ExprFlags::OVERFLOWED
        } else {
            flags
        };
        is_exact |= folds_lengths
            && (flags.contains(ExprFlags::INTEGER_OPERANDS)
                || matches!(context, Context::Ordinary | Context::Field));
        match self
            .folded_integer(length)
            .filter(|_| !flags.contains(ExprFlags::BEYOND_ISO) || !is_at_file_scope)
        {
            Some(count) if count.is_negative() => {
                say!(self, NegativeLength, (at, length), count.to_string());
                return None;
            }
            Some(count) if is_exact || is_at_file_scope => {
                if count.is_zero() {
                    say!(self, ZeroLength, at);
                } else if flags.contains(ExprFlags::OVERFLOWED) && count.to_u128() != Some(1) {
                    say!(self, TooLarge, at, "this array");
                    return None;
                } else if !is_exact {
                    say!(self, FoldedLength, (at, length));
                }
                return Some(ArrayLength::Fixed(
                    count.to_u128().and_then(|it| it.try_into().ok()).unwrap_or(u64::MAX),
                ));
            }
            None if flags.contains(ExprFlags::UNCOMPUTED) => {
                say!(self, Uncomputed, (at, length), "the length of this array");
                return None;
            }
            None if is_at_file_scope => {
                say!(self, VariableAtFileScope, (at, length));
                return None;
            }
            _ => {}
        }
        say!(self, VariableLength, (at, length));
        Some(ArrayLength::Variable(Some(length)))
    }

    pub(in crate::check) fn array(
        &mut self,
        element: Type,
        length: ArrayLength,
        at: Location,
    ) -> Type {
        if self.class(element) == Class::Function {
            say!(self, ArrayOfFunctions, at);
            return Type::INVALID;
        } else if !self.require_complete(element, "the element of this array", at) {
            return Type::INVALID;
        } else if self.is_pedantic() && self.ends_in_flexible_array(element) {
            say!(self, NestedFlexible, at, element);
        }
        self.tree.types_mut().array_of(element, length).unwrap_or_else(|fault| {
            match fault {
                LayoutFault::TooLarge => say!(self, TooLarge, at, "this array"),
                LayoutFault::OverAligned => say!(self, OverAligned, at, element),
            };
            Type::INVALID
        })
    }

    pub(super) fn ends_in_flexible_array(&self, ty: Type) -> bool {
        self.types()
            .record(ty)
            .is_some_and(|id| self.tags.facts(id).contains(RecordFacts::ENDS_IN_FLEXIBLE_ARRAY))
    }

    fn function(
        &mut self,
        result: Type,
        parameters: Parameters,
        is_defined: bool,
        at: Location,
    ) -> Type {
        match self.class(result) {
            Class::Array | Class::Function => {
                say!(self, BadResult, at, result);
                return Type::INVALID;
            }
            Class::Void
                if is_defined
                    && !result.qualifiers().is_empty()
                    && !self.is_since(CStandard::C11) =>
            {
                _ = say!(self, QualifiedVoid, at)
            }
            _ => {}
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
                say!(self, NamesInDeclaration, at);
            }
            None if !is_defined && self.reporter.policy().enables(Warning::StrictPrototypes) => {
                say!(self, NoPrototype, at);
            }
            None => {}
        }
        for index in
            (0..parameters.declarations.len()).filter(|_| is_defined && parameters.types.is_some())
        {
            self.complete_parameter(self.tree[parameters.declarations][index]);
        }
        if let Some(star) = parameters.star.filter(|_| is_defined) {
            say!(self, MisplacedStar, star);
        }
        self.tree.types_mut().function(signature)
    }

    /// The type of a type name. Only that of a compound literal `takes_alignment`.
    pub(crate) fn type_name(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator<'_>,
        takes_alignment: bool,
    ) -> Type {
        if specifiers.words.contains(Words::ALIGNAS) && !takes_alignment {
            say!(self, MisplacedAlignas, specifiers.start, "a type name");
        }
        let Derived { ty, attributes, .. } = self.derive(specifiers, declarator, Context::TypeName);
        let ty = if attributes.is_empty() {
            ty
        } else {
            self.apply_attributes(attributes, AttributeSubject::TypeName, ty).ty
        };
        specifiers.align.map_or(ty, |align| self.tree.types_mut().aligned(ty, align))
    }

    /// The alignment that `_Alignas` gives to an object of the type `ty`, unless it is `what` cannot have one.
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
            say!(self, MisplacedAlignas, at, what);
            return None;
        }
        let align = specifiers.align?;
        if self.types().loose_layout(ty).is_some_and(|layout| layout.align() > align) {
            say!(self, WeakAlignas, at, ty);
        }
        Some(align)
    }

    /// Warns if `inline` or `_Noreturn` is on what is no function.
    #[inline]
    pub(super) fn check_not_inline(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator<'_>,
    ) {
        if specifiers.flags.intersects(DeclFlags::INLINE | DeclFlags::NORETURN) {
            let word =
                if specifiers.flags.contains(DeclFlags::INLINE) { "inline" } else { "_Noreturn" };
            say!(self, InlineObject, declarator.at, declarator.name, word);
        }
    }

    /// Whether `()` says that there are no parameters.
    pub(super) fn has_void_by_default(&self) -> bool {
        self.does(Behaviour::C23Declarations)
    }
}

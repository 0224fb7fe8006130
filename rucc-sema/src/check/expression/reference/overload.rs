//! Chooses among the functions that clang's `overloadable` lets share a name.
//!
//! As in C++, each argument is ranked for each candidate. One candidate must be no worse than any
//! other for every argument, and better for one.

use rucc_ast::{DeclFlags, DeclId, ExprId, ExprKind, ExtendedType, Qualifiers, Type, TypeKind};
use rucc_target::FloatType;

use super::room::References;
use crate::check::types::Class;

/// How well an argument suits a parameter, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Exact,
    /// A pointer gains so many qualifiers.
    Qualified(u32),
    Promotion,
    /// Between types that are compatible, and not the same.
    Kindred,
    Conversion,
    /// To another vector of the same size, or from a pointer to `_Bool`.
    Loose,
    BetweenRealAndComplex,
    /// What C allows with a warning, and C++ does not.
    OnlyInC,
    Incompatible,
    Ellipsis,
}

impl References<'_, '_> {
    fn namesakes(&self, decl: DeclId) -> &[DeclId] {
        self.cx[decl].name().map_or(&[], |name| self.entities.overloads().named(name))
    }

    /// `callee`, made the name of the one among the namesakes of `named` that takes `arguments`.
    pub(in crate::check) fn resolve_call(
        &mut self,
        callee: ExprId,
        named: DeclId,
        arguments: &[ExprId],
    ) -> ExprId {
        if arguments.iter().any(|&it| self.cx.class_of(it) == Class::Invalid) {
            return self.nodes().spoiled(callee);
        }
        let mut viable = Vec::new();
        for &decl in self.namesakes(named).iter() {
            if let Some(ranks) = self.ranks(decl, arguments) {
                viable.push((decl, ranks));
            }
        }
        let is_no_worse = |a: &[Rank], b: &[Rank]| a.iter().zip(b).all(|(a, b)| a <= b);
        // `enable_if` is not evaluated, so a function that has it loses a tie. That will do only for a verdict.
        let is_doubtful = |decl| self.entities.overloads().is_conditional(decl);
        let best = viable.iter().min_by_key(|(decl, ranks)| (ranks, is_doubtful(*decl)));
        let is_clear = |(best, ranks): &&(DeclId, Vec<Rank>)| {
            viable.iter().all(|(other, theirs)| {
                is_no_worse(ranks, theirs)
                    && (ranks != theirs || other == best || is_doubtful(*other))
            })
        };
        let (at, has_any) = (self.cx[callee].location(), best.is_some());
        let may_win = |(other, theirs): &(DeclId, Vec<Rank>)| {
            is_doubtful(*other) && best.is_some_and(|it| is_no_worse(theirs, &it.1))
        };
        if self.cx.depth() == crate::check::Depth::Tree
            && viable.len() > 1
            && viable.iter().any(may_win)
        {
            say!(self.cx, ConditionalOverload, at, named);
            return self.nodes().spoiled(callee);
        }
        match best.filter(is_clear) {
            Some(&(decl, _)) => self.resolved(decl, at),
            None => {
                say!(self.cx, NoOverload, at, if has_any { "more than one" } else { "no" }, named);
                self.nodes().spoiled(callee)
            }
        }
    }

    /// `value` is the address of an overloaded function. Returns that of the one that suits `to`.
    pub(in crate::check) fn resolve_address(&mut self, value: ExprId, to: Type) -> Option<ExprId> {
        let (ExprKind::Convert(_, name) | ExprKind::Unary(_, name)) = self.cx[value].kind() else {
            return None;
        };
        let (named, wanted) = (self.values().overloaded(name)?, self.cx.types().pointee(to)?);
        let suits = |&&it: &&DeclId| self.cx.rules().are_compatible(self.cx[it].ty(), wanted);
        let chosen = *self.namesakes(named).iter().find(suits)?;
        let name = self.resolved(chosen, self.cx[name].location());
        Some(self.operands().value_of(name))
    }

    fn resolved(&mut self, decl: DeclId, at: rucc_lex::Location) -> ExprId {
        if self.cx[decl].flags().contains(DeclFlags::DISCOURAGED) {
            self.discourage(decl, at);
        }
        self.cx.note_use(decl, at);
        self.reference(decl, at)
    }

    fn ranks(&self, function: DeclId, arguments: &[ExprId]) -> Option<Vec<Rank>> {
        let signature = self.cx.types().signature(self.cx[function].ty())?;
        let parameters = &self.cx[signature.parameters()];
        let takes_more = signature.is_variadic() || !signature.has_prototype();
        if arguments.len() < parameters.len() || arguments.len() > parameters.len() && !takes_more {
            return None;
        }
        let mut ranks = Vec::new();
        for &argument in arguments {
            ranks.push(match parameters.get(ranks.len()) {
                Some(&parameter) => self.rank(argument, self.cx.bare(parameter))?,
                None => Rank::Ellipsis,
            });
        }
        Some(ranks)
    }

    fn rank(&self, argument: ExprId, to: Type) -> Option<Rank> {
        let from = self.cx.bare(self.cx.type_of(argument));
        Some(match (self.cx.class(from), self.cx.class(to)) {
            _ if from == to => Rank::Exact,
            (Class::Integer, Class::Integer) if self.cx.rules().are_compatible(from, to) => {
                Rank::Promotion
            }
            (Class::Integer, Class::Integer) if self.values().promoted_value(argument) == to => {
                Rank::Promotion
            }
            (Class::Float, Class::Float) | (Class::Complex, Class::Complex)
                if self.widens(from, to) =>
            {
                Rank::Promotion
            }
            (a, b) if a.is_arithmetic() && b.is_arithmetic() => {
                if a.is_real() == b.is_real() {
                    Rank::Conversion
                } else {
                    Rank::BetweenRealAndComplex
                }
            }
            (Class::Vector, Class::Vector)
                if self.cx.rules().vector_parts(from) == self.cx.rules().vector_parts(to) =>
            {
                Rank::Kindred
            }
            (_, Class::Vector) if self.values().converts_to_vector(argument, to) => Rank::Loose,
            (a, Class::Vector) if a.is_real() && self.cx.rules().is_extended_vector(to) => {
                Rank::Loose
            }
            (Class::Pointer, Class::Pointer) => {
                self.pointer_rank(self.cx.types().pointee(from)?, self.cx.types().pointee(to)?)
            }
            (_, Class::Pointer) if self.values().is_null_pointer_constant(argument) => {
                Rank::Conversion
            }
            (Class::Pointer, _) if to == Type::BOOL => Rank::Loose,
            (Class::Record, Class::Record) if self.cx.rules().are_compatible(from, to) => {
                Rank::Exact
            }
            (_, Class::Record) => {
                self.values().transparent_member(to, argument).map(|_| Rank::Conversion)?
            }
            _ => return None,
        })
    }

    fn pointer_rank(&self, from: Type, to: Type) -> Rank {
        let atomic = |ty: Type| ty.unqualified().qualified(ty.qualifiers() & Qualifiers::ATOMIC);
        let is_same = self.cx.rules().are_compatible(atomic(from), atomic(to));
        let is_kept = to.qualifiers().contains(from.qualifiers() - Qualifiers::ATOMIC);
        match (is_same, [from, to].iter().any(|&it| self.cx.class(it) == Class::Void), is_kept) {
            (true, _, true) if self.cx.bare(from) != self.cx.bare(to) => Rank::Kindred,
            (true, _, true) => {
                Rank::Qualified((to.qualifiers() - from.qualifiers()).bits().count_ones())
            }
            (_, true, true) => Rank::Conversion,
            (true, _, _) | (_, true, _) => Rank::OnlyInC,
            _ => Rank::Incompatible,
        }
    }

    /// Whether C counts the step between two floating types as a promotion.
    fn widens(&self, from: Type, to: Type) -> bool {
        use FloatType::*;
        match [from, to].map(|ty| self.cx.types().kind(self.cx.types().real_part(ty))) {
            [TypeKind::Extended(ExtendedType::Half), TypeKind::Float(Float)] => true,
            [TypeKind::Float(a), TypeKind::Float(b)] => {
                matches!(
                    (a, b),
                    (Float, Double) | (Float | Double, LongDouble | GnuFloat128 | Ibm128)
                )
            }
            _ => false,
        }
    }
}

//! What is entered and must be left: scopes, bodies, loops, tags and the surroundings of an operand.
//!
//! Each is one call that takes a closure, so nothing stays open, even after a syntax error. What was cut
//! short by one is left without a word.

use rucc_ast::{DeclFlags, ExprId, Type};
use rucc_compiler::Behaviour;
use rucc_lex::{CStandard, Location, Symbol};

use super::checker::Checker;
use super::context::{Inside, Surroundings};
use super::declaration::{Head, OpenTag};
use super::scope::ScopeKind;
use crate::token::Kind;

/// The scopes that the links of a chain have entered, each inside the last.
pub(crate) struct ScopeChain(usize);

impl ScopeChain {
    /// Enters one more of the scopes that C99 added.
    #[inline]
    pub(crate) fn deepen(&mut self, checker: &mut Checker<'_>) {
        if checker.cx.is_since(CStandard::C99) {
            checker.scopes.enter(ScopeKind::Block);
            self.0 += 1;
        }
    }
}

/// Whoever reads text and calls a [`Checker`] for it.
pub(crate) trait Nesting<'a>: Sized {
    fn checker_mut(&mut self) -> &mut Checker<'a>;

    /// Reads an operand that is not evaluated, if that `holds`.
    #[inline]
    fn unevaluated_if<T>(&mut self, holds: bool, read: impl FnOnce(&mut Self) -> T) -> T {
        within(
            self,
            |outer| if holds { outer.with(Inside::UNEVALUATED, true) } else { outer },
            read,
        )
    }

    /// Reads the operand of `sizeof` or its kin.
    #[inline]
    fn measuring<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        within(self, |outer| outer.with(Inside::UNEVALUATED | Inside::MEASURED, true), read)
    }

    /// Reads what must be a constant if one `is_needed`, and else what need not be.
    #[inline]
    fn needing_constant<T>(&mut self, is_needed: bool, read: impl FnOnce(&mut Self) -> T) -> T {
        within(self, |outer| outer.with(Inside::CONSTANT, is_needed), read)
    }

    /// Reads the rest of a declaration that has `constexpr` or `auto`, if that `holds`.
    #[inline]
    fn underspecified_if<T>(&mut self, holds: bool, read: impl FnOnce(&mut Self) -> T) -> T {
        let is_tagless = holds && self.checker_mut().cx.does(Behaviour::UnderspecifiedAlone);
        within(
            self,
            |outer| if is_tagless { outer.with(Inside::TAGLESS, true) } else { outer },
            read,
        )
    }

    /// Reads what `__extension__` stands before.
    fn as_extension<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.checker_mut().cx.reporter_mut().set_in_extension(true);
        let result = read(self);
        self.checker_mut().cx.reporter_mut().set_in_extension(outer);
        result
    }

    #[inline]
    fn in_scope<T, E>(
        &mut self,
        kind: ScopeKind,
        read: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        self.checker_mut().scopes.enter(kind);
        let result = read(self);
        match kind {
            ScopeKind::Prototype => self.checker_mut().scopes.leave(),
            _ => leave_scope(self.checker_mut(), result.is_ok()),
        }
        result
    }

    /// Reads a statement in the scope that C99 added around it.
    #[inline]
    fn in_implicit_scope<T, E>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        self.in_implicit_scopes(|reader, scopes| {
            scopes.deepen(reader.checker_mut());
            read(reader)
        })
    }

    /// Reads a chain of any length, such as one of `else if`, without recursion.
    #[inline]
    fn in_implicit_scopes<T, E>(
        &mut self,
        read: impl FnOnce(&mut Self, &mut ScopeChain) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut chain = ScopeChain(0);
        let result = read(self, &mut chain);
        (0..chain.0).for_each(|_| leave_scope(self.checker_mut(), result.is_ok()));
        result
    }

    /// Reads the block of `({ ... })`, which no jump may enter.
    fn in_statement_expression<T, E>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        self.in_scope(ScopeKind::Block, |reader| {
            let checker = reader.checker_mut();
            checker.bodies.open_barrier(checker.scopes.depth(), None);
            reader.needing_constant(false, read)
        })
    }

    /// Reads the body of a function or a block, in a scope of this `kind`. Returns the type of its result too.
    fn in_function<T, E>(
        &mut self,
        head: Head,
        kind: ScopeKind,
        read: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<(T, Type), E> {
        let checker = self.checker_mut();
        let is_deprecated = checker.cx.is_inside(Inside::DEPRECATED)
            || checker.cx[head.function()].flags().contains(DeclFlags::DISCOURAGED);
        checker.bodies.enter(head.function(), head.result());
        let change = |outer: Surroundings| {
            outer.in_function(head.function()).with(Inside::DEPRECATED, is_deprecated)
        };
        within(self, change, |reader| reader.in_scope(kind, read))
            .inspect_err(|_| self.checker_mut().bodies.abandon())
            .map(|body| (body, self.checker_mut().statements().end_body()))
    }

    /// Reads the body of a loop.
    #[inline]
    fn in_loop<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.checker_mut().bodies.set_in_loop(true);
        let result = read(self);
        self.checker_mut().bodies.set_in_loop(outer);
        result
    }

    /// Reads a loop or a `switch` that has `names`. `read` returns where it ends.
    fn in_named_loop<E>(
        &mut self,
        names: Vec<Symbol>,
        is_switch: bool,
        read: impl FnOnce(&mut Self) -> Result<Location, E>,
    ) -> Result<(), E> {
        self.checker_mut().statements().open_named_loop(names, is_switch);
        read(self)
            .inspect_err(|_| self.checker_mut().bodies.abandon_named_loop())
            .map(|end| self.checker_mut().statements().land_named_leaps(true, end))
    }

    /// Reads the body of the `switch` at `at`. Returns its promoted `operand` too.
    fn in_switch<T, E>(
        &mut self,
        operand: ExprId,
        at: Location,
        read: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<(ExprId, T), E> {
        let operand = self.checker_mut().statements().start_switch(operand, at);
        let body = read(self).inspect_err(|_| self.checker_mut().bodies.abandon_switch())?;
        self.checker_mut().statements().finish_switch();
        Ok((operand, body))
    }

    /// Reads the definition of a struct, union or enum, from its `{`.
    fn in_tag<T, E>(
        &mut self,
        keyword: Kind,
        tag: Option<Symbol>,
        at: Location,
        read: impl FnOnce(&mut Self, OpenTag) -> Result<T, E>,
    ) -> Result<T, E> {
        let open = self.checker_mut().tags().open_tag(keyword, tag, at);
        let result = read(self, open);
        self.checker_mut().tags().leave_tag(result.is_ok());
        result
    }
}

impl<'a> Nesting<'a> for Checker<'a> {
    fn checker_mut(&mut self) -> &mut Self {
        self
    }
}

#[inline]
fn within<'a, R: Nesting<'a>, T>(
    reader: &mut R,
    change: impl FnOnce(Surroundings) -> Surroundings,
    read: impl FnOnce(&mut R) -> T,
) -> T {
    let outer = reader.checker_mut().cx.surroundings();
    let (inner, start) = (change(outer), reader.checker_mut().cx.tree().counts());
    reader.checker_mut().cx.set_surroundings(inner);
    let result = read(reader);
    let cx = &mut reader.checker_mut().cx;
    cx.set_surroundings(outer);
    let is_outermost =
        inner.is_inside(Inside::UNEVALUATED) && !outer.is_inside(Inside::UNEVALUATED);
    if is_outermost && cx.watch_mut().is_on() {
        cx.tree_mut().mark_unevaluated(start);
    }
    result
}

/// What the scope has declared is checked only if it `is_whole`.
fn leave_scope(checker: &mut Checker<'_>, is_whole: bool) {
    if is_whole {
        checker.statements().end_scope();
    }
    checker.bodies.close_barriers(checker.scopes.depth());
    checker.scopes.leave();
}

//! What must be known of a body that a header's reader would rather step over.

use rucc_ast::{DeclId, DeclKind, Property, Qualifiers, TypeKind};
use rucc_compiler::Immediates;
use rucc_lex::Symbol;

use crate::check::context::Context;
use crate::check::scope::Scopes;
use crate::check::types::Class;
use crate::token::{Kind, Lexeme};

/// So many of a body's own integers are remembered.
const MOST_INTEGERS: usize = 64;

/// Looks through the tokens of a body that is not parsed.
pub(crate) struct Skim<'r, 'a> {
    cx: &'r mut Context<'a>,
    scopes: &'r Scopes,
}

impl<'r, 'a> Skim<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(cx: &'r mut Context<'a>, scopes: &'r Scopes) -> Self {
        Self { cx, scopes }
    }

    /// Looks through the tokens of the open body. Returns whether nothing after it depends on them.
    pub(crate) fn skim_body(&mut self, body: &[Lexeme]) -> bool {
        if let Some(function) = self.cx.surroundings().function() {
            if self.needs_constants(function, body) {
                self.cx.tree_mut().add_property(function, Property::NeedsConstants);
            }
            if !self.cx.tree().properties(function).contains(&Property::OwnProcessor)
                && body.windows(2).any(|it| self.inlines_for_other_processor(it))
            {
                self.cx.tree_mut().add_property(function, Property::LacksProcessor);
            }
        }
        let is_end =
            |it: &Lexeme| matches!(it.kind, Kind::Semicolon | Kind::LeftBrace | Kind::RightBrace);
        !body.split(is_end).any(may_redeclare)
    }

    /// Whether `tokens` start a call that must be inlined, of what needs more of the processor.
    fn inlines_for_other_processor(&self, tokens: &[Lexeme]) -> bool {
        let is_call = tokens[0].kind == Kind::Name && tokens[1].kind == Kind::LeftParen;
        let Some(callee) = is_call.then(|| self.scopes.get(tokens[0].symbol)).flatten() else {
            return false;
        };
        let is_forced = || {
            self.cx[self.cx[callee].attributes()]
                .iter()
                .any(|it| self.cx.spelling(it.name()) == "always_inline")
        };
        let properties = self.cx.tree().properties(callee);
        properties.contains(&Property::LacksProcessor)
            || properties.contains(&Property::OwnProcessor) && is_forced()
    }

    /// Whether the integer `name`, which `function` has, might be what an intrinsic needs to be a constant.
    fn may_be_immediate(&self, function: DeclId, name: Symbol, is_for_builtin: bool) -> bool {
        let parameter = self
            .scopes
            .get(name)
            .map(|it| &self.cx[it])
            .filter(|it| it.kind() == DeclKind::Parameter);
        parameter.map(|it| it.ty()).is_some_and(|ty| {
            // gcc's own headers mark those that must be.
            let is_marked =
                ty.has(Qualifiers::CONST) || matches!(self.cx.types().kind(ty), TypeKind::Enum(_));
            self.cx.class(ty) == Class::Integer
                && (is_marked || !is_for_builtin || !self.cx.is_of_system(function))
        })
    }

    /// Whether a variable is used where only a constant compiles.
    fn needs_constants(&self, function: DeclId, body: &[Lexeme]) -> bool {
        let (mut integers, mut is_for_builtin) = (Vec::new(), false);
        // The depths inside the brackets that want constants, now and after their next comma.
        let (mut depth, mut now, mut later) = (0, None, None);
        for pair in body.windows(2) {
            let (token, is_called) = (pair[0], pair[1].kind == Kind::LeftParen);
            depth += token.kind.nesting();
            let has_ended = |&inside: &isize| token.kind.nesting() < 0 && depth < inside;
            (now, later) = (now.filter(|it| !has_ended(it)), later.filter(|it| !has_ended(it)));
            is_for_builtin &= now.is_some();
            match token.kind {
                Kind::Int | Kind::Unsigned | Kind::Long | Kind::Short | Kind::Char
                    if pair[1].kind == Kind::Name && integers.len() < MOST_INTEGERS =>
                {
                    integers.push(pair[1].symbol)
                }
                Kind::Comma if later == Some(depth) => now = now.or(later),
                Kind::Text if is_called && is_immediate(self.cx.spelling(token.symbol)) => {
                    _ = now.get_or_insert(depth + 1)
                }
                Kind::Name if is_called => {
                    let properties = self
                        .scopes
                        .get(token.symbol)
                        .map_or(&[][..], |it| self.cx.tree().properties(it));
                    let immediates =
                        self.cx.conduct().late_immediates(self.cx.spelling(token.symbol));
                    if properties.contains(&Property::Forbidden) {
                        return true;
                    } else if properties.contains(&Property::NeedsConstants)
                        || matches!(immediates, Some(Immediates::Any | Immediates::Marked))
                    {
                        now.get_or_insert(depth + 1);
                        is_for_builtin = immediates == Some(Immediates::Marked);
                    } else if immediates == Some(Immediates::Later) {
                        later = Some(depth + 1);
                    }
                }
                Kind::Name if now.is_some() => {
                    let is_local =
                        integers.contains(&token.symbol) && !self.cx.is_of_system(function);
                    if is_local || self.may_be_immediate(function, token.symbol, is_for_builtin) {
                        return true;
                    }
                }
                _ => {}
            }
        }
        false
    }
}

/// Whether the constraint of an `asm` operand offers no register and no memory.
fn is_immediate(constraint: &str) -> bool {
    !constraint
        .contains(|letter: char| letter.is_ascii_digit() || "=+rmgabcdfqwxlQSD".contains(letter))
}

/// Whether `statement` may give an attribute or an `asm` name to something that has linkage.
fn may_redeclare(statement: &[Lexeme]) -> bool {
    let has = |kind| statement.iter().any(|it| it.kind == kind);
    let is_bracketed =
        || statement.windows(2).any(|pair| pair.iter().all(|it| it.kind == Kind::LeftBracket));
    let follows_parameters = || {
        statement.windows(2).any(|it| {
            it[0].kind == Kind::RightParen && matches!(it[1].kind, Kind::Attribute | Kind::Asm)
        })
    };
    let starts_declaration = |it: &Lexeme| {
        it.kind.is_specifier()
            || matches!(it.kind, Kind::Name | Kind::LeftBracket | Kind::Extension)
    };
    (has(Kind::Attribute) || has(Kind::Asm) || has(Kind::Alignas) || is_bracketed())
        && (has(Kind::Extern)
            || (!has(Kind::Equal) || follows_parameters())
                && statement.first().is_some_and(starts_declaration))
}

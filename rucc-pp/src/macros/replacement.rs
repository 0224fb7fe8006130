//! Replacement lists, compiled.
//!
//! A body is read once into steps: copy these tokens, put in that argument, stringize this one. A
//! call then only follows the steps, and already knows which arguments to expand and in what order.

use std::num::NonZeroU32;

use foldhash::HashMap;
use rucc_lex::{
    CStandard, Concern, CxxStandard, Dialect, Lexer, Location, Punctuator, SourceMap, Symbol,
    Token, TokenKind,
};

use super::parameters::FEW;
use super::{Definition, MacroId, MacroKind, MacroTable, Span};
use crate::names;
use crate::padding::Padding;
use crate::piece::Piece;
use crate::report::{Reporter, quote};

#[derive(Clone, Copy, Debug)]
pub(crate) struct ReplacementId(NonZeroU32);

/// How an argument is put in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// With its macros expanded.
    Expanded,
    /// As the operand of `#`.
    Stringized,
    /// As written, because it is next to `##`.
    Raw,
}

/// In each step, `lead` is the padding before it, and `pastes` says that `##` follows it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    Copy(Span),
    Argument {
        index: u32,
        form: Form,
        lead: Padding,
        pastes: bool,
    },
    /// `__VA_OPT__(`. The next `steps` steps are its content.
    OptionalStart {
        steps: u32,
        lead: Padding,
    },
    OptionalEnd {
        stringized: bool,
        pastes: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Replacement {
    /// The tokens that the steps copy.
    pub(crate) tokens: Span,
    pub(crate) steps: Span,
    /// The arguments to expand or stringize, in the order in which the body first needs them.
    pub(crate) expanded: Span,
    pub(crate) has_paste: bool,
    /// The steps only copy tokens and put in expanded arguments.
    pub(crate) is_plain: bool,
}

/// The pools that all replacement lists share.
#[derive(Debug, Default)]
pub(super) struct Replacements {
    all: Vec<Replacement>,
    tokens: Vec<Piece>,
    steps: Vec<Step>,
    expanded: Vec<(u32, Form)>,
    scratch: Vec<Piece>,
}

impl MacroTable {
    #[inline]
    pub(crate) fn body_tokens(&self, span: Span) -> &[Piece] {
        &self.replacements.tokens[span.range()]
    }

    #[inline]
    pub(crate) fn steps(&self, replacement: &Replacement) -> &[Step] {
        &self.replacements.steps[replacement.steps.range()]
    }

    #[inline]
    pub(crate) fn expansion_order(&self, replacement: &Replacement) -> &[(u32, Form)] {
        &self.replacements.expanded[replacement.expanded.range()]
    }

    /// The replacement list of a macro, which is compiled on first use.
    #[inline]
    pub(crate) fn replacement(&mut self, id: MacroId, sources: &SourceMap) -> Replacement {
        let compiled = match self.definition(id).replacement {
            Some(compiled) => compiled,
            None => self.compile_late(id, sources),
        };
        self.replacements.all[compiled.0.get() as usize - 1]
    }

    #[inline(never)]
    fn compile_late(&mut self, id: MacroId, sources: &SourceMap) -> ReplacementId {
        let definition = *self.definition(id);
        let mut body = std::mem::take(&mut self.replacements.scratch);
        self.read_body(&definition, sources, &mut body);
        // A body is left for later only if it has none of the operators that can be misused.
        let (compiled, _) = self.compile(&definition, &body, false);
        self.replacements.scratch = body;
        self.definition_mut(id).replacement = Some(compiled);
        compiled
    }

    /// Lexes a body again, into `body`.
    pub(crate) fn read_body(
        &mut self,
        definition: &Definition,
        sources: &SourceMap,
        body: &mut Vec<Piece>,
    ) {
        let (file, offset) = sources.file(definition.body);
        self.lex_body(
            &mut Lexer::resume(file.clone(), offset, definition.body, definition.syntax),
            definition,
            body,
        );
    }

    fn lex_body(&mut self, lexer: &mut Lexer, definition: &Definition, body: &mut Vec<Piece>) {
        body.clear();
        loop {
            let mut token = lexer.next_in_line(self);
            match token.kind {
                TokenKind::End => break,
                TokenKind::Comment => token.symbol = self.as_block_comment(token.symbol),
                _ => {}
            }
            body.push(Piece::new(token, definition.origin));
        }
        if let Some(first) = body.first_mut() {
            *first = first.with_space(false);
        }
    }

    /// Reads, checks and compiles the body that `lexer` is at. Returns `None` after an error.
    pub(crate) fn compile_now(
        &mut self,
        lexer: &mut Lexer,
        definition: &Definition,
        dialect: &Dialect,
        reporter: &mut Reporter,
    ) -> Option<ReplacementId> {
        let mut body = std::mem::take(&mut self.replacements.scratch);
        self.lex_body(lexer, definition, &mut body);
        let is_variadic = definition.kind == MacroKind::Variadic;
        let has_va_args =
            is_variadic && self.parameters(definition).last() == Some(&names::VA_ARGS);
        for piece in body.iter().filter(|piece| self.binding(piece.symbol).is_suspect()) {
            let is_in_place = match piece.symbol {
                names::VA_ARGS => has_va_args,
                names::VA_OPT => {
                    is_variadic && !(reporter.policy.is_pedantic() && lacks_va_opt(dialect))
                }
                _ => false,
            };
            if !is_in_place {
                self.check_name(piece.token(), dialect, reporter);
            }
        }
        let (compiled, fault) = self.compile(definition, &body, dialect.is_assembler());
        self.replacements.scratch = body;
        fault
            .inspect(|&(location, message)| _ = reporter.error(location, message))
            .is_none()
            .then_some(compiled)
    }

    /// Reports a poisoned name, or `__VA_ARGS__` or `__VA_OPT__` out of its place.
    #[cold]
    pub(crate) fn check_name(&self, name: Token, dialect: &Dialect, reporter: &mut Reporter) {
        let spelling = || quote(self.spelling(name.symbol));
        if self.binding(name.symbol).is_poisoned() {
            reporter.error(name.location, format!("{} is poisoned", spelling()));
        } else if name.symbol == names::VA_OPT
            && reporter.policy.is_pedantic()
            && lacks_va_opt(dialect)
        {
            reporter.report(Concern::Extension(None), name.location, || {
                "'__VA_OPT__' needs C23 or C++20".into()
            });
        } else if name.kind == TokenKind::Identifier {
            let message = || format!("{} belongs in the body of a macro with '...'", spelling());
            reporter.report(Concern::Required(None), name.location, message);
        }
    }

    fn compile(
        &mut self,
        definition: &Definition,
        body: &[Piece],
        is_assembler: bool,
    ) -> (ReplacementId, Option<Fault>) {
        let mut pools = std::mem::take(&mut self.replacements);
        let parameters = self.parameters(definition);
        let starts = (pools.tokens.len(), pools.steps.len(), pools.expanded.len());
        let mut compiler = Compiler {
            kind: definition.kind,
            parameters,
            many: parameters.iter().copied().zip(0..).skip(FEW).collect(),
            is_listed: vec![[false; 2]; parameters.len()],
            is_assembler,
            has_paste: false,
            first_step: starts.1,
            pools: &mut pools,
        };
        let fault = compiler.compile(body, Nesting::Body).err();
        compiler.finish();
        let has_paste = compiler.has_paste;
        let is_plain_step = |step: &Step| {
            matches!(step, Step::Copy(_) | Step::Argument { form: Form::Expanded, .. })
        };
        pools.all.push(Replacement {
            is_plain: !has_paste
                && !definition.origin.is_builtin()
                && pools.steps[starts.1..].iter().all(is_plain_step),
            tokens: Span::new(starts.0, pools.tokens.len()),
            steps: Span::new(starts.1, pools.steps.len()),
            expanded: Span::new(starts.2, pools.expanded.len()),
            has_paste,
        });
        let id = ReplacementId(NonZeroU32::MIN.saturating_add(pools.all.len() as u32 - 1));
        self.replacements = pools;
        (id, fault)
    }
}

fn lacks_va_opt(dialect: &Dialect) -> bool {
    let in_c = dialect.gcc.major >= 13 && dialect.is_c_since(CStandard::C23);
    !(dialect.gnu || in_c || dialect.is_cxx_since(CxxStandard::Cxx20))
}

type Fault = (Location, &'static str);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Nesting {
    Body,
    Optional,
}

struct Compiler<'a> {
    kind: MacroKind,
    parameters: &'a [Symbol],
    /// The parameters after the first few.
    many: HashMap<Symbol, u32>,
    /// Whether each parameter is listed to be expanded, and to be stringized.
    is_listed: Vec<[bool; 2]>,
    is_assembler: bool,
    has_paste: bool,
    first_step: usize,
    pools: &'a mut Replacements,
}

impl Compiler<'_> {
    fn parameter(&self, piece: Piece) -> Option<u32> {
        match self.parameters.iter().take(FEW).position(|&name| name == piece.symbol) {
            Some(index) => Some(index as u32),
            None if self.many.is_empty() => None,
            None => self.many.get(&piece.symbol).copied(),
        }
    }

    fn is_optional(&self, piece: Piece) -> bool {
        piece.symbol == names::VA_OPT && self.kind == MacroKind::Variadic
    }

    fn compile(&mut self, mut body: &[Piece], nesting: Nesting) -> Result<(), Fault> {
        let is_paste = |piece: &&Piece| piece.punctuator() == Some(Punctuator::HashHash);
        if let Some(edge) = body.first().filter(is_paste).or(body.last().filter(is_paste)) {
            return Err((edge.location, "'##' needs a token on each side"));
        }
        let mut is_first = nesting == Nesting::Body;
        let mut is_pasted_onto = false;
        while let [first, rest @ ..] = body {
            let lead = Padding::source(first.is_spaced()).when(!is_first && !is_pasted_onto);
            let is_hash =
                first.punctuator() == Some(Punctuator::Hash) && self.kind != MacroKind::Object;
            let operand = rest.first().filter(|&&next| {
                is_hash && (self.parameter(next).is_some() || self.is_optional(next))
            });
            if is_hash && operand.is_none() && !self.is_assembler {
                return Err((first.location, "'#' needs a parameter after it"));
            }
            let (piece, stringized) = (*operand.unwrap_or(first), operand.is_some());
            body = &rest[usize::from(stringized)..];
            let content = match nesting {
                _ if !self.is_optional(piece) => None,
                Nesting::Optional => return Err((piece.location, "'__VA_OPT__' cannot be nested")),
                Nesting::Body => Some(split_optional(piece, &mut body)?),
            };
            let paste_count = body.iter().take_while(is_paste).count();
            body = &body[paste_count..];
            let pastes = paste_count > 0;
            self.has_paste |= pastes;
            if let Some(content) = content {
                let start = self.pools.steps.len();
                self.pools.steps.push(Step::OptionalStart { steps: 0, lead });
                self.compile(content, Nesting::Optional)?;
                self.pools.steps[start] = Step::OptionalStart {
                    steps: (self.pools.steps.len() - start - 1) as u32,
                    lead,
                };
                self.pools.steps.push(Step::OptionalEnd { stringized, pastes });
            } else if let Some(index) = self.parameter(piece) {
                let form = match (stringized, pastes || is_pasted_onto) {
                    (true, _) => Form::Stringized,
                    (false, true) => Form::Raw,
                    (false, false) => Form::Expanded,
                };
                if form != Form::Raw {
                    self.list(index, form);
                }
                self.pools.steps.push(Step::Argument { index, form, lead, pastes });
            } else {
                self.copy(piece.with_paste(pastes));
            }
            (is_first, is_pasted_onto) = (false, pastes);
        }
        Ok(())
    }

    fn copy(&mut self, piece: Piece) {
        let Replacements { tokens, steps, .. } = self.pools;
        tokens.push(piece);
        match steps[self.first_step..].last_mut() {
            Some(Step::Copy(span)) => *span = Span::new(span.range().start, tokens.len()),
            _ => steps.push(Step::Copy(Span::new(tokens.len() - 1, tokens.len()))),
        }
    }

    fn list(&mut self, index: u32, form: Form) {
        if !std::mem::replace(
            &mut self.is_listed[index as usize][usize::from(form == Form::Stringized)],
            true,
        ) {
            self.pools.expanded.push((index, form));
        }
    }

    /// `__VA_OPT__` asks whether the variable arguments expand to anything.
    fn finish(&mut self) {
        if self.pools.steps[self.first_step..]
            .iter()
            .any(|step| matches!(step, Step::OptionalStart { .. }))
        {
            self.list(self.parameters.len() as u32 - 1, Form::Expanded);
        }
    }
}

/// Takes the parenthesized content of the `__VA_OPT__` that `body` follows.
fn split_optional<'a>(keyword: Piece, body: &mut &'a [Piece]) -> Result<&'a [Piece], Fault> {
    if !body.first().is_some_and(|open| open.is(b'(')) {
        return Err((keyword.location, "'__VA_OPT__' needs a '(' after it"));
    }
    let mut depth = 0;
    let close = body.iter().position(|piece| {
        depth += i64::from(piece.is(b'(')) - i64::from(piece.is(b')'));
        depth == 0
    });
    let close = close.ok_or((keyword.location, "the '(' of this '__VA_OPT__' is never closed"))?;
    let content = &body[1..close];
    *body = &body[close + 1..];
    Ok(content)
}

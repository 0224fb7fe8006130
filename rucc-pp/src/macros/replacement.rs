//! Replacement lists, compiled.
//!
//! A body is read once into steps: copy these tokens, put in that argument, stringize this one. A
//! call then only follows the steps, and already knows which arguments to expand and in what order.

use std::num::NonZeroU32;

use foldhash::HashMap;
use rucc_lex::{Location, Punctuator, Symbol, Syntax};

use super::definition::{Definition, MacroKind, ReplacementId, Span};
use crate::names;
use crate::padding::Padding;
use crate::piece::Piece;

/// Up to this many parameters, comparing each with each is faster than hashing.
pub(super) const FEW: usize = 24;

/// How an argument is put in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// With its macros expanded.
    Expanded,
    /// As the operand of `#`.
    Stringized,
    /// As written, because it is next to `##`.
    Raw,
}

/// What Microsoft's dialect does to an argument beyond its [`Form`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quirk {
    None,
    /// `#@x` makes a character constant.
    Character,
    /// `L#x` makes a wide string.
    Wide,
    /// `, __VA_ARGS__` loses its comma if the arguments are left out.
    AfterComma,
}

/// In each step, `lead` is the padding before it, and `pastes` says that `##` follows it.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    Copy(Span),
    Argument {
        index: u32,
        form: Form,
        quirk: Quirk,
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

#[derive(Clone, Copy)]
pub(crate) struct Replacement {
    /// The tokens that the steps copy.
    tokens: Span,
    steps: Span,
    /// The arguments to expand or stringize, in the order in which the body first needs them.
    expanded: Span,
    has_paste: bool,
    /// The steps only copy tokens and put in expanded arguments.
    is_plain: bool,
}

impl Replacement {
    #[inline]
    pub(crate) fn tokens(&self) -> Span {
        self.tokens
    }

    #[inline]
    pub(crate) fn has_paste(&self) -> bool {
        self.has_paste
    }

    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.is_plain
    }
}

/// The pools that all replacement lists share.
#[derive(Default)]
pub(crate) struct Replacements {
    all: Vec<Replacement>,
    tokens: Vec<Piece>,
    steps: Vec<Step>,
    expanded: Vec<(u32, Form)>,
}

impl Replacements {
    #[inline]
    pub(super) fn get(&self, id: ReplacementId) -> Replacement {
        self.all[id.0.get() as usize - 1]
    }

    #[inline]
    pub(crate) fn body_tokens(&self, span: Span) -> &[Piece] {
        &self.tokens[span.range()]
    }

    #[inline]
    pub(crate) fn steps(&self, replacement: &Replacement) -> &[Step] {
        &self.steps[replacement.steps.range()]
    }

    #[inline]
    pub(crate) fn expansion_order(&self, replacement: &Replacement) -> &[(u32, Form)] {
        &self.expanded[replacement.expanded.range()]
    }

    pub(super) fn compile(
        &mut self,
        definition: &Definition,
        parameters: &[Symbol],
        body: &[Piece],
        is_assembler: bool,
    ) -> (ReplacementId, Option<Fault>) {
        let starts = (self.tokens.len(), self.steps.len(), self.expanded.len());
        let mut many = HashMap::default();
        for (index, &name) in parameters.iter().enumerate().skip(FEW) {
            many.insert(name, index as _);
        }
        let mut compiler = Compiler {
            kind: definition.kind,
            syntax: definition.syntax,
            parameters,
            many,
            is_listed: vec![[false; 2]; parameters.len()],
            is_assembler,
            has_paste: false,
            first_step: starts.1,
            pools: self,
        };
        let fault = compiler.compile(body, Nesting::Body).err();
        compiler.finish();
        let has_paste = compiler.has_paste;
        let is_plain_step = |step: &Step| {
            matches!(
                step,
                Step::Copy(_) | Step::Argument { form: Form::Expanded, quirk: Quirk::None, .. }
            )
        };
        self.all.push(Replacement {
            is_plain: !has_paste
                && !definition.origin.is_builtin()
                && self.steps[starts.1..].iter().all(is_plain_step),
            tokens: Span::new(starts.0, self.tokens.len()),
            steps: Span::new(starts.1, self.steps.len()),
            expanded: Span::new(starts.2, self.expanded.len()),
            has_paste,
        });
        let id = ReplacementId(NonZeroU32::MIN.saturating_add(self.all.len() as u32 - 1));
        (id, fault)
    }
}

pub(super) type Fault = (Location, &'static str);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Nesting {
    Body,
    Optional,
}

struct Compiler<'a> {
    kind: MacroKind,
    syntax: Syntax,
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
        piece.symbol == names::VA_OPT
            && self.kind == MacroKind::Variadic
            && !self.syntax.contains(Syntax::NO_VA_OPT)
    }

    /// Makes a plain `#` of the `#@` or `L#` that opens `body`, if a parameter follows.
    fn microsoft_operator<'b>(&self, body: &'b [Piece]) -> Option<(Quirk, Piece, &'b [Piece])> {
        let [first, second, rest @ ..] = body else { return None };
        rest.first().and_then(|&next| self.parameter(next))?;
        if first.is(b'#') && second.is(b'@') && !second.is_spaced() {
            return Some((Quirk::Character, *first, rest));
        }
        let is_wide = first.symbol == Symbol::ascii(b'L')
            && second.is(b'#')
            && self.parameter(*first).is_none();
        (is_wide && self.syntax.contains(Syntax::MSVC_MACROS))
            .then(|| (Quirk::Wide, second.with_space(first.is_spaced()), rest))
    }

    fn compile(&mut self, mut body: &[Piece], nesting: Nesting) -> Result<(), Fault> {
        let is_paste = |piece: &&Piece| piece.punctuator() == Some(Punctuator::HashHash);
        if let Some(edge) = body.first().filter(is_paste).or(body.last().filter(is_paste)) {
            return Err((edge.location, "'##' needs a token on each side"));
        }
        let mut is_first = nesting == Nesting::Body;
        let mut is_pasted_onto = false;
        let mut follows_comma = false;
        while let [first, rest @ ..] = body {
            let microsofts =
                self.syntax.contains(Syntax::MICROSOFT).then(|| self.microsoft_operator(body));
            let (mut quirk, ref first, rest) =
                microsofts.flatten().unwrap_or((Quirk::None, *first, rest));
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
                if follows_comma
                    && form == Form::Expanded
                    && self.syntax.contains(Syntax::MSVC_MACROS)
                {
                    quirk = Quirk::AfterComma;
                }
                self.pools.steps.push(Step::Argument { index, form, quirk, lead, pastes });
            } else {
                self.copy(piece.with_paste(pastes));
            }
            (is_first, is_pasted_onto) = (false, pastes);
            follows_comma = piece.is(b',') && self.kind == MacroKind::Variadic;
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

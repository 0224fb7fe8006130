//! What a caller can ask once a unit has been read: its macros, and what any text expands to.

use bstr::ByteSlice;
use rucc_lex::{Diagnostic, Label, Location, Symbol, Token, TokenKind};

use crate::expand::Spacing;
use crate::item::deliver;
use crate::macros::MacroKind;
use crate::piece::{Origin, Piece};
use crate::report::Stop;
use crate::unit::Unit;
use crate::{Limit, Preprocessor};

/// A macro that is defined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Macro {
    /// Its name.
    pub name: Symbol,
    /// Where its definition has the name.
    pub location: Location,
    /// Whether it takes arguments.
    pub is_function_like: bool,
    /// Whether the compiler or its `stdc-predef.h` defines it, and not a file or a `-D`.
    pub is_predefined: bool,
}

/// What a text expands to in isolation.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ExpandedText {
    /// The tokens, without any `_Pragma`. After a fatal error there are none.
    pub tokens: Vec<Token>,
    /// What went wrong. These are not among the unit's diagnostics.
    pub diagnostics: Vec<Diagnostic>,
    /// Whether the tokens would differ in another place or at another time, as those of `__LINE__`,
    /// `__COUNTER__` and `__DATE__` do.
    pub depends_on_place: bool,
    /// What it cost: the macros that were expanded, and the tokens that were handled on the way.
    #[doc(hidden)]
    pub work: usize,
}

impl Preprocessor {
    /// The macros that are defined now, in the order of their definitions.
    pub fn macros(&self) -> Vec<Macro> {
        let table = &self.unit.macros;
        let describe = |id| {
            let definition = table.definition(id);
            let label = self.sources().label(definition.location);
            Macro {
                name: definition.name,
                location: definition.location,
                is_function_like: matches!(
                    definition.kind,
                    MacroKind::Function | MacroKind::Variadic
                ),
                is_predefined: definition.location < self.unit.predefined_end
                    && label.line.is_none()
                    || definition.origin.is_builtin()
                    || self.unit.implicit_header.as_ref() == Some(&label.name),
            }
        };
        table.defined().map(describe).collect()
    }

    /// The body of the macro `name` as it is written. It is empty if there is no such macro, or if
    /// it has no body, as `__LINE__` has none.
    pub fn replacement_list(&mut self, name: Symbol) -> Vec<Token> {
        let (Unit { macros, reporter, .. }, mut body) = (&mut *self.unit, Vec::new());
        if let Some(definition) = macros.binding(name).id().map(|id| *macros.definition(id))
            && !matches!(definition.kind, MacroKind::Builtin(_))
        {
            macros.read_body(&definition, &reporter.sources, &mut body);
        }
        body.into_iter().map(Piece::token).collect()
    }

    /// Expands `text` as one more line at the end of the unit, which is first read to its end. No
    /// directive or pragma is run, so one expansion never changes another.
    pub fn expand(&mut self, text: &[u8]) -> ExpandedText {
        let on_one_line = |&byte| if matches!(byte, b'\n' | b'\r') { b' ' } else { byte };
        self.unit.isolate(None, text.iter().map(on_one_line).collect())
    }

    /// Like [`Self::expand`] for one macro's name, which is placed at its definition.
    pub fn expand_name(&mut self, name: Symbol) -> ExpandedText {
        self.unit.isolate(Some(name), Vec::new())
    }
}

impl Unit {
    fn isolate(&mut self, name: Option<Symbol>, text: Vec<u8>) -> ExpandedText {
        while self.advance() {}
        let outer = self.reporter.set_aside();
        let (counter, work_before) = (self.expander.counter, self.expander.work());
        self.expander.depends_on_place = false;
        self.reporter.trail.turn_on();
        self.reporter.trail.clear();
        let tokens = self.push_prologue("<expression>", text).and_then(|()| {
            if name.is_none() {
                // With a line, a diagnostic can point into the text.
                let start = self.here();
                self.reporter.sources.relabel(start, Label::new("<expression>"));
            }
            self.inputs.top.lookahead = name.map(|name| {
                let id = self.macros.binding(name).id();
                let location = id.map_or(self.here(), |id| self.macros.definition(id).location);
                Piece::made(TokenKind::Identifier, name, location, Origin::default())
            });
            let tokens = self.in_directive(Spacing::Pragma, Self::expand_line);
            self.report_remarks();
            self.inputs.pop();
            tokens
        });
        self.expander.counter = counter;
        ExpandedText {
            tokens: tokens.unwrap_or_default(),
            diagnostics: self.reporter.restore(outer),
            depends_on_place: self.expander.depends_on_place,
            work: self.expander.work().wrapping_sub(work_before),
        }
    }

    fn expand_line(&mut self) -> Result<Vec<Token>, Stop> {
        let mut pieces: Vec<Piece> = Vec::new();
        while let piece = self.next_expanded()?
            && !piece.is_end()
        {
            pieces.push(piece);
            if pieces.len() > self.reporter.limits.held_tokens {
                return Err(self.reporter.past_limit(Limit::HeldTokens, self.expander.site()));
            }
            // glibc marks its deprecated constants with a pragma, and they are constants still.
            if let [.., name, open, string, close] = pieces[..]
                && (close.is(b')') && open.is(b'(') && string.kind() == TokenKind::String)
                && self.macros.spelling(name.symbol) == b"_Pragma"
            {
                let text = self.destringize(string);
                if text.fields_with(char::is_whitespace).take(2).eq([&b"GCC"[..], b"error"]) {
                    self.error(name.location, text.to_str_lossy());
                }
                pieces.truncate(pieces.len() - 4);
            }
        }
        pieces.into_iter().map(|piece| deliver(piece, self).ok_or(Stop)).collect()
    }
}

//! What a caller can ask once a unit has been read: its macros, and what any text expands to.

use bstr::ByteSlice;
use rucc_lex::{Diagnostic, Label, Location, Symbol, Token, TokenKind};

use super::parts::Unit;
use crate::expand::{Spacing, Stream};
use crate::input::{AddedText, Reader};
use crate::limits::Limit;
use crate::macros::{Definition, MacroId, MacroKind};
use crate::piece::{Origin, Piece};
use crate::report::Stop;

/// Most bodies, and most of their expansions, have no more tokens than this.
const USUAL: usize = 16;

const EXPRESSION: &str = "<expression>";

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
    /// Whether its last parameter takes any number of arguments.
    pub is_variadic: bool,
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
    pub work: usize,
}

impl Unit {
    pub(crate) fn describe_macros(&self, ids: Vec<MacroId>) -> Vec<Macro> {
        let describe = |id| {
            let definition = self.macros.definition(id);
            Macro {
                name: definition.name(),
                location: definition.location(),
                is_function_like: matches!(
                    definition.kind(),
                    MacroKind::Function | MacroKind::Variadic
                ),
                is_variadic: definition.kind() == MacroKind::Variadic,
                is_predefined: self.prologue.is_predefined(definition, self.reporter.sources()),
            }
        };
        ids.into_iter().map(describe).collect()
    }

    pub(crate) fn definitions_text(&mut self) -> Vec<u8> {
        let mut text = Vec::new();
        for id in self.macros.defined() {
            if !matches!(self.macros.definition(id).kind(), MacroKind::Builtin(_)) {
                text.extend(b"#define ");
                self.macros.write_definition(id, self.reporter.sources(), &mut text);
                text.push(b'\n');
            }
        }
        text
    }

    pub(crate) fn replacement_list(&mut self, id: MacroId) -> Vec<Token> {
        let (mut body, definition) = (Vec::with_capacity(USUAL), *self.macros.definition(id));
        if !matches!(definition.kind(), MacroKind::Builtin(_)) {
            self.macros.read_body(&definition, self.reporter.sources(), &mut body);
        }
        body.into_iter().map(Piece::token).collect()
    }

    /// Expands a macro's `name`, or else `text`, at the end of the unit, and changes nothing.
    pub(crate) fn isolate(&mut self, name: Option<Symbol>, text: Vec<u8>) -> ExpandedText {
        while self.advance() {}
        let outer = self.reporter.set_aside();
        let (counter, work_before) = (self.expander.counter().position(), self.expander.work());
        self.expander.take_dependence_on_place();
        self.reporter.trail_mut().turn_on();
        self.reporter.trail_mut().clear();
        let mut empty = self.empty_text.take();
        let stream = &mut self.lend().0;
        let tokens = match name {
            Some(name) => push_name(&mut stream.reader, name, &mut empty),
            None => push_expression(&mut stream.reader, text),
        };
        let tokens = tokens.and_then(|()| expand_text(stream));
        *self.empty_text = empty;
        self.expander.counter_mut().go_to(counter);
        ExpandedText {
            tokens: tokens.unwrap_or_default(),
            diagnostics: self.reporter.restore(outer),
            depends_on_place: self.expander.take_dependence_on_place(),
            work: self.expander.work().wrapping_sub(work_before),
        }
    }
}

fn push_name(
    reader: &mut Reader<'_>,
    name: Symbol,
    empty: &mut Option<AddedText>,
) -> Result<(), Stop> {
    let text = empty.take().map_or_else(|| reader.add_text(EXPRESSION, Vec::new()), Ok)?;
    reader.push_added(empty.insert(text), Origin::default());
    let definition = reader.macros.binding(name).id().map(|id| reader.macros.definition(id));
    let location = definition.map_or(reader.here(), Definition::location);
    let piece = Piece::made(TokenKind::Identifier, name, location, Origin::default());
    reader.inputs.top_mut().put_back(Some(piece));
    Ok(())
}

fn push_expression(reader: &mut Reader<'_>, text: Vec<u8>) -> Result<(), Stop> {
    reader.push_text(EXPRESSION, text, Origin::default())?;
    // With a line, a diagnostic can point into the text.
    let start = reader.here();
    reader.reporter.sources_mut().relabel(start, Label::new(EXPRESSION));
    Ok(())
}

/// Expands the top text, and leaves it.
fn expand_text(stream: &mut Stream<'_>) -> Result<Vec<Token>, Stop> {
    let tokens = stream.in_directive(Spacing::Pragma, expand_line);
    stream.reader.report_remarks();
    stream.reader.inputs.pop();
    tokens
}

fn expand_line(stream: &mut Stream<'_>) -> Result<Vec<Token>, Stop> {
    let mut pieces: Vec<Piece> = Vec::with_capacity(USUAL);
    while let piece = stream.next_expanded()?
        && !piece.is_end()
    {
        pieces.push(piece);
        if pieces.len() > stream.reader.reporter.limits().held_tokens {
            return Err(stream
                .reader
                .reporter
                .past_limit(Limit::HeldTokens, stream.expander.site()));
        }
        // glibc marks its deprecated constants with a pragma, and they are constants still.
        if let [.., name, open, string, close] = pieces[..]
            && (close.is(b')') && open.is(b'(') && string.kind() == TokenKind::String)
            && stream.reader.macros.spelling(name.symbol) == b"_Pragma"
        {
            let text = stream.reader.destringize(string);
            let mut words = text.fields_with(char::is_whitespace);
            if words.next() == Some(b"GCC") && words.next() == Some(b"error") {
                stream.error(name.location, text.to_str_lossy());
            }
            pieces.truncate(pieces.len() - 4);
        }
    }
    stream.reader.reporter.keep(&mut pieces)?;
    Ok(pieces.iter().map(|piece| piece.delivered()).collect())
}

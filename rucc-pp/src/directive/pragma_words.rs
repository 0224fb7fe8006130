//! Reading the words of a pragma, and what becomes of them.

use rucc_lex::Syntax;

use crate::expand::Stream;
use crate::input::Reader;
use crate::limits::Limit;
use crate::output::Event;
use crate::piece::Piece;
use crate::report::Stop;

/// What is left to do about a pragma that has been read.
pub(super) enum Parsed {
    /// It was the preprocessor's own. gcc still leaves a blank line, indented to this column.
    Consumed {
        column: u32,
        /// What `-dD` shows of it, after that line.
        shown: Option<Event>,
    },
    SystemHeader {
        column: u32,
    },
    Passed(Vec<Piece>),
    /// clang passes each part of a `#pragma warning` on by itself.
    Several(Vec<Vec<Piece>>),
    /// gcc's compiler knows it, and this many tokens are its name.
    Registered(Vec<Piece>, usize),
}

/// After its name, a pragma of the compiler's keeps its comments under `-C`, as text does.
pub(super) fn read_on_as_text(reader: &mut Reader<'_>) {
    let syntax = reader.lexer().syntax_mut();
    syntax.set(Syntax::KEEP_DIRECTIVE_COMMENTS, syntax.contains(Syntax::KEEP_COMMENTS));
}

pub(super) fn expands_pragmas(reader: &Reader<'_>) -> bool {
    !reader.settings.is_preprocessed() && !reader.inputs.top().is_directives_only()
}

pub(super) fn next_in_pragma(stream: &mut Stream<'_>, expands: bool) -> Result<Piece, Stop> {
    let mut piece = if expands { stream.next_expanded()? } else { stream.next_unexpanded()? };
    piece.location = stream.reader.reporter.trail().spelling(piece.location);
    Ok(piece)
}

/// Adds the rest of a pragma that gcc's compiler knows to the `tokens` of its name.
pub(super) fn finish_pragma(
    stream: &mut Stream<'_>,
    mut tokens: Vec<Piece>,
) -> Result<Vec<Piece>, Stop> {
    read_on_as_text(&mut stream.reader);
    let expands = expands_pragmas(&stream.reader);
    loop {
        let piece = next_in_pragma(stream, expands)?;
        if piece.is_end() {
            // A macro that expands to nothing leaves its space at the end of the line.
            tokens.push(piece.with_space(false));
            return Ok(tokens);
        }
        tokens.push(piece);
        if tokens.len() > stream.reader.reporter.limits().held_tokens {
            return Err(stream.reader.reporter.past_limit(Limit::HeldTokens, tokens[0].location));
        }
    }
}

//! Assertions, a deprecated extension: `#assert machine(vax)` and `#if #machine(vax)`.

use foldhash::HashSet;
use rucc_compiler::predefined_assertions;
use rucc_lex::{Concern, Symbol, Warning};

use crate::expand::{Spacing, Stream};
use crate::input::Reader;
use crate::names;
use crate::piece::Piece;
use crate::report::Stop;

/// A predicate, with the tokens of an answer if one is given.
type Assertion = (Symbol, Option<Vec<Symbol>>);

/// `#assert` and `#unassert`.
pub(crate) fn assertion_directive(stream: &mut Stream<'_>, directive: Piece) -> Result<(), Stop> {
    let read =
        stream.in_directive(Spacing::Directive, |stream| read_assertion(stream, directive))?;
    let Some((predicate, answer)) = read else { return Ok(()) };
    let answers = answers_to(&mut stream.reader, predicate);
    match (directive.symbol, answer) {
        (names::ASSERT, Some(answer)) => {
            if !answers.insert(answer) {
                stream.report(Concern::Warning(None), directive.location, || {
                    "this has been asserted already".into()
                });
            }
        }
        (names::ASSERT, None) => _ = stream.error_here("'#assert' needs an answer in parentheses"),
        (_, Some(answer)) => _ = answers.remove(&answer),
        (_, None) => answers.clear(),
    }
    Ok(())
}

/// Answers the test that `hash` starts in a condition.
pub(super) fn test_assertion(stream: &mut Stream<'_>, hash: Piece) -> Result<bool, Stop> {
    stream.report(stream.reader.settings.extension(), stream.blame(hash), || {
        "assertions are an extension".into()
    });
    let Some((predicate, answer)) = read_assertion(stream, hash)? else { return Ok(false) };
    let answers = answers_to(&mut stream.reader, predicate);
    Ok(answer.map_or(!answers.is_empty(), |answer| answers.contains(&answer)))
}

fn answers_to<'a>(reader: &'a mut Reader<'_>, predicate: Symbol) -> &'a mut HashSet<Vec<Symbol>> {
    let predefined = || predefined_assertions(reader.settings.target(), &reader.options.flags);
    reader.macros.assertions(predefined).entry(predicate).or_default()
}

/// Returns `None` after an error.
fn read_assertion(stream: &mut Stream<'_>, start: Piece) -> Result<Option<Assertion>, Stop> {
    if !stream.reader.settings.is_pedantic() {
        stream.report(Concern::Warning(Some(Warning::Deprecated)), stream.blame(start), || {
            "assertions are a deprecated extension".into()
        });
    }
    let predicate = stream.next_unexpanded()?;
    if !predicate.is_name() {
        stream.error_here("an assertion needs the name of a predicate");
        return Ok(None);
    }
    if !stream.take_parenthesis()? {
        return Ok(Some((predicate.symbol, None)));
    }
    let mut answer = Vec::new();
    while let piece = stream.next_unexpanded()?
        && (!piece.is(b')') || answer.is_empty())
    {
        if piece.is_end() || piece.is(b')') {
            stream.error_here("an assertion's answer needs some tokens and a ')'");
            return Ok(None);
        }
        answer.push(piece.symbol);
    }
    Ok(Some((predicate.symbol, Some(answer))))
}

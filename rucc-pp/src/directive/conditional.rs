//! `#if` and its family: which groups are read, and whether a file is guarded.

use bstr::ByteSlice;
use rucc_lex::{CStandard, CxxStandard, Symbol, TextBehaviour, Warning};

use super::operands::{macro_name, read_end};
use crate::condition::{OperatorStack, Verdict, evaluate_condition};
use crate::expand::{News, Stream};
use crate::input::{Conditional, Group, Guard, Reader};
use crate::names::{ELIF, ELIFDEF, ELIFNDEF, ELSE, ENDIF, IF, IFDEF, IFNDEF};
use crate::output::Event;
use crate::piece::Piece;
use crate::report::Stop;

#[inline]
pub(super) fn is_conditional(reader: &Reader<'_>, name: Symbol) -> bool {
    let dialect = reader.settings.dialect();
    match name {
        IF | IFDEF | IFNDEF | ELIF | ELSE | ENDIF => true,
        ELIFDEF | ELIFNDEF => {
            let is_lenient = dialect.gnu || dialect.has(TextBehaviour::LaterTokensInAllEditions);
            dialect.has(TextBehaviour::Elifdef)
                && (is_lenient || dialect.is_since(CStandard::C23, CxxStandard::Cxx23))
        }
        _ => false,
    }
}

/// Runs a conditional directive, and passes over the groups that are then to be skipped.
pub(super) fn conditional(
    stream: &mut Stream<'_>,
    operators: &mut OperatorStack,
    name: Piece,
) -> Result<(), Stop> {
    step_conditional(stream, operators, name)?;
    if !stream.reader.inputs.top_mut().conditionals().is_skipping() {
        return Ok(());
    }
    stream.reader.end_directive()?;
    let start = stream.reader.lexer().location();
    let mut end = start;
    while stream.reader.inputs.top_mut().conditionals().is_skipping() {
        stream.reader.end_directive()?;
        let hash = stream.reader.skip_to_directive();
        end = hash.location;
        if hash.is_end() {
            break;
        }
        let name =
            stream.reader.likely_directive().unwrap_or_else(|| stream.reader.next_from_lexer());
        stream.reader.report_remarks();
        if is_conditional(&stream.reader, name.symbol) {
            stream.tell(News::Resurfaced(hash, name));
            step_conditional(stream, operators, name)?;
        }
    }
    if stream.output.interests().skipped {
        stream.output.emit(Event::Skipped { start, end });
    }
    Ok(())
}

fn step_conditional(
    stream: &mut Stream<'_>,
    operators: &mut OperatorStack,
    name: Piece,
) -> Result<(), Stop> {
    let directive = name.symbol;
    if matches!(directive, IF | IFDEF | IFNDEF) {
        let mut opened =
            Conditional { location: name.location, directive, group: Group::Skipped, guard: None };
        if !stream.reader.inputs.top_mut().conditionals().is_skipping() {
            let may_guard = stream.reader.inputs.top().guard() == Guard::Possible;
            let verdict = test(stream, operators, directive)?;
            opened.group = if verdict.holds { Group::Read } else { Group::Waiting };
            opened.guard = verdict.undefined.filter(|_| may_guard);
        }
        stream.reader.inputs.top_mut().conditionals().push(opened);
        return Ok(());
    }
    stream.reader.inputs.top_mut().set_guard(Guard::None);

    let Some(mut open) = stream.reader.inputs.top_mut().conditionals().pop() else {
        stream.error(
            name.location,
            format!(
                "this '#{}' has no '#if'",
                stream.reader.macros.spelling(directive).to_str_lossy()
            ),
        );
        return Ok(());
    };
    if open.directive == ELSE && directive != ENDIF {
        let message = format!(
            "this '#{}' comes after an '#else'",
            stream.reader.macros.spelling(directive).to_str_lossy()
        );
        if let Some(error) = stream.error(name.location, message) {
            error.add_note(open.location, "the conditional starts here");
        }
    }
    if matches!(directive, ELSE | ENDIF) && open.group != Group::Skipped {
        read_end(&mut stream.reader, directive, Some(Warning::EndifLabels));
    }
    if directive == ENDIF {
        if let Some(guard) =
            open.guard.filter(|_| stream.reader.inputs.top_mut().conditionals().is_empty())
        {
            stream.reader.inputs.top_mut().set_guard(Guard::Closed(guard));
        }
        return Ok(());
    }
    open.group = match open.group {
        Group::Waiting if directive == ELSE || test(stream, operators, directive)?.holds => {
            Group::Read
        }
        Group::Read => Group::Finished,
        group => group,
    };
    stream.reader.inputs.top_mut().conditionals().push(Conditional {
        directive,
        guard: None,
        ..open
    });
    Ok(())
}

fn test(
    stream: &mut Stream<'_>,
    operators: &mut OperatorStack,
    directive: Symbol,
) -> Result<Verdict, Stop> {
    let verdict = match directive {
        IF | ELIF => evaluate_condition(stream, operators)?,
        _ => test_name(stream, directive),
    };
    stream.tell(News::Condition(verdict.holds));
    Ok(verdict)
}

#[inline]
fn test_name(stream: &mut Stream<'_>, directive: Symbol) -> Verdict {
    let Some(name) = macro_name(&mut stream.reader, directive) else { return Verdict::default() };
    stream.tell(News::Operand(name));
    let is_defined = stream.is_defined(name);
    read_end(&mut stream.reader, directive, None);
    let wants_defined = matches!(directive, IFDEF | ELIFDEF);
    Verdict {
        holds: is_defined == wants_defined,
        undefined: Some(name.symbol).filter(|_| !wants_defined),
    }
}

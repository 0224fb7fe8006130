//! `#pragma` and `_Pragma`: reading one, and passing it on unless it is the preprocessor's own.

use std::sync::Arc;

use rucc_lex::{Concern, Label, Location, SourceFile, Syntax, TextBehaviour, TokenKind};

use super::clang_pragma::clang_pragma;
use super::operands::read_end;
use super::own_pragma::{
    become_system_header, poison, pop_macro, pragma_dependency, pragma_message, pragma_once,
    quoted_macro,
};
use super::pragma_state::{PragmaState, change_diagnostics, change_target, is_target_pragma};
use super::pragma_words::{
    Parsed, expands_pragmas, finish_pragma, next_in_pragma, read_on_as_text,
};
use crate::expand::{FrameKind, Reading, Spacing, Stream};
use crate::journal::Watched;
use crate::line::SourceLine;
use crate::names;
use crate::output::{Event, Output, PassedPragma};
use crate::padding::Padding;
use crate::piece::Piece;
use crate::report::Stop;

/// The directives of OpenMP, whose macros gcc expands under `-fopenmp`.
const OPENMP: &str = "allocate atomic barrier cancel cancellation critical declare depobj distribute end error flush \
    for loop masked master nothing ordered parallel requires scan scope section sections simd single target task \
    taskgroup taskloop taskwait taskyield teams threadprivate";

/// Those of them that can hold a `simd` construct, which are all that `-fopenmp-simd` knows.
const OPENMP_SIMD: &str =
    "declare distribute for loop masked master ordered parallel scan simd target taskloop teams";

/// The directives of OpenACC, whose macros gcc expands under `-fopenacc`.
const OPENACC: &str = "atomic cache data declare enter exit host_data kernels loop parallel routine serial update wait";

pub(super) fn pragma_directive(
    stream: &mut Stream<'_>,
    state: &mut Watched<PragmaState>,
    line: u32,
    within: Option<Reading>,
) -> Result<(), Stop> {
    let location = stream.reader.here();
    let syntax = *stream.reader.lexer().syntax_mut();
    let pragma = read_pragma(stream, state)?;
    *stream.reader.lexer().syntax_mut() = syntax;
    stream.reader.end_directive()?;
    match pragma {
        Parsed::Consumed { column, shown } => leave_blank_line(stream.output, line, column, shown),
        Parsed::SystemHeader { column } => {
            leave_blank_line(stream.output, line, column, None);
            become_system_header(stream, stream.reader.has_next_line().into());
        }
        Parsed::Passed(tokens) => stream.output.emit(Event::Pragma(Box::new(PassedPragma {
            line,
            location,
            tokens,
            registered: None,
        }))),
        Parsed::Several(parts) => pass_each(stream.output, line, location, parts),
        // It is among the tokens of the text, which `-imacros` drops.
        Parsed::Registered(tokens, _) if stream.reader.inputs.top().is_directives_only() => {
            let column = stream.reader.reporter.sources().column(tokens[0].location);
            stream.output.emit(
                match stream.reader.settings.has(TextBehaviour::UnindentedPragmas) {
                    true => Event::LineSkip(line),
                    false => Event::LineRestart { number: line, column },
                },
            );
        }
        Parsed::Registered(mut tokens, name_length) => {
            let column = stream.reader.reporter.sources().column(tokens[0].location);
            let start = Location::from_bits(tokens[0].location.to_bits() + 1 - column);
            let own_line = SourceLine { number: line, start };
            let is_in_call = within == Some(Reading::Arguments);
            if stream.reader.settings.has(TextBehaviour::UnindentedPragmas) {
                // It is not indented, and has a space before it only after an expansion.
                let is_padded = !is_in_call && stream.expander.take_pending() != Padding::NONE;
                tokens[0] = tokens[0].with_space(is_padded);
                stream.output.emit(match is_padded {
                    true => Event::LineStart { line: own_line, column: 1 },
                    false => Event::LineMove(own_line),
                });
            } else if is_in_call {
                tokens[0] = tokens[0].with_padding(Padding::GAP);
                stream.output.emit(Event::LineMove(own_line));
            } else {
                stream.output.emit(Event::LineStart { line: own_line, column });
            }
            stream.output.emit(Event::Pragma(Box::new(PassedPragma {
                line,
                location,
                tokens,
                registered: Some(name_length),
            })));
            stream.output.emit(Event::LineMove(stream.output.line()));
        }
    }
    Ok(())
}

/// Runs the pragma in `text`, which is the operand of the `_Pragma` at `name`.
pub(super) fn pragma_operator(
    stream: &mut Stream<'_>,
    state: &mut Watched<PragmaState>,
    name: Piece,
    text: Vec<u8>,
) -> Result<(), Stop> {
    let (site, input) = (stream.expander.site(), stream.reader.inputs.top());
    let line = input.line_number();
    let included_from = stream.reader.reporter.sources().label(stream.reader.here()).included_from;
    let label = Label::of(input.name().clone(), Some(line), input.kind(), included_from);
    let mut lexer = stream.reader.lexer_for(Arc::new(SourceFile::new(text)), label)?;
    *lexer.syntax_mut() = (*lexer.syntax_mut() | Syntax::NO_SPLICES) - Syntax::TRIGRAPHS;

    let outer = stream.reader.inputs.top_mut().divert(lexer);
    let reported = stream.reader.reporter.diagnostics().len();
    let pragma = read_pragma(stream, state);
    stream.reader.report_remarks();
    stream.reader.inputs.top_mut().resume(outer);
    stream.reader.reporter.check_errors(site)?;
    if stream.reader.reporter.diagnostics().len() > reported {
        // The text of the operand is in no file, so point at its use.
        stream.reader.reporter.relocate(reported, stream.reader.here());
    }

    let lead = name.padding().then(Padding::source(name.is_spaced()));
    let passed = |line, tokens, registered| {
        Event::Pragma(Box::new(PassedPragma { line, location: site, tokens, registered }))
    };
    match pragma? {
        Parsed::Registered(mut tokens, name_length) => {
            tokens[0] = tokens[0].with_padding(lead).with_origin(name.origin());
            tokens[0].location = site;
            stream.output.emit(passed(stream.line_of(site), tokens, Some(name_length)));
            stream.expander.restore_pending(Padding::GAP);
            return Ok(());
        }
        Parsed::Passed(tokens) => stream.output.emit(passed(line, tokens, None)),
        Parsed::Several(parts) => pass_each(stream.output, line, site, parts),
        Parsed::Consumed { column, shown } => leave_blank_line(stream.output, line, column, shown),
        Parsed::SystemHeader { column } => {
            leave_blank_line(stream.output, line, column, None);
            become_system_header(stream, 0);
        }
    }
    stream.expander.start_line();
    stream.output.restart_line();
    stream.expander.restore_pending(Padding::source(name.is_spaced()).then(Padding::GAP));
    Ok(())
}

/// Reads a pragma from the lexer's line, and acts on it if it is the preprocessor's.
fn read_pragma(stream: &mut Stream<'_>, state: &mut Watched<PragmaState>) -> Result<Parsed, Stop> {
    let first = stream.reader.next_in_directive();
    let column =
        first.location.to_bits().saturating_sub(stream.reader.lexer().line().start.to_bits()) + 1;
    if stream.reader.settings.has(TextBehaviour::WiderPragmas)
        && let Some(parsed) = clang_pragma(stream, state, first, column)?
    {
        return Ok(parsed);
    }
    let parallel_directives = match stream.reader.macros.spelling(first.symbol) {
        b"omp" if stream.reader.options.flags.openmp => Some(OPENMP),
        b"omp" if stream.reader.options.flags.openmp_simd => Some(OPENMP_SIMD),
        b"acc" if stream.reader.options.flags.openacc => Some(OPENACC),
        _ => None,
    };
    if let Some(directives) = parallel_directives {
        return stream
            .in_directive(Spacing::Pragma, |stream| parallel_pragma(stream, first, directives));
    }
    let mut tokens = vec![first];
    if stream.reader.macros.spelling(first.symbol) == b"GCC" {
        tokens.push(stream.reader.next_in_directive());
    }
    let name = tokens[tokens.len() - 1];
    match (tokens.len(), stream.reader.macros.spelling(name.symbol)) {
        (1, b"once") => pragma_once(stream, first),
        (1, b"push_macro") => {
            quoted_macro(stream, first).into_iter().for_each(|name| stream.reader.macros.save(name))
        }
        (1, b"pop_macro") => {
            return Ok(Parsed::Consumed { column, shown: pop_macro(stream, first) });
        }
        (1, b"message" | b"redefine_extname") => {
            let tokens =
                stream.in_directive(Spacing::Pragma, |stream| finish_pragma(stream, tokens))?;
            return Ok(Parsed::Registered(tokens, 1));
        }

        (2, b"poison") => poison(stream),
        (2, b"system_header") if stream.reader.inputs.is_in_main_file() => {
            stream.report(Concern::Warning(None), name.location, || {
                "the main file cannot be a system header".into()
            });
        }
        (2, b"system_header") => {
            read_end(&mut stream.reader, names::PRAGMA, None);
            return Ok(Parsed::SystemHeader { column });
        }
        (2, b"warning") => pragma_message(stream, name, Concern::Warning(None)),
        (2, b"error") => pragma_message(stream, name, Concern::Error),
        (2, b"dependency") => pragma_dependency(stream, name)?,
        (length, word) => {
            // Earlier versions of gcc's preprocessor pay no attention to these.
            let settings = stream.reader.settings;
            let compiles = stream.output.interests().compiles;
            let is_since = |behaviour| {
                length == 2 && (compiles || !settings.is_preprocessed() && settings.has(behaviour))
            };
            let is_diagnostic =
                is_since(TextBehaviour::DiagnosticPragmasInText) && word == b"diagnostic";
            let is_target = is_since(TextBehaviour::TargetPragmasInText)
                && settings.target().has_target_pragma()
                && is_target_pragma(word);
            tokens.retain(|piece| !piece.is_end());
            if is_diagnostic || is_target {
                read_on_as_text(&mut stream.reader);
                tokens.extend(stream.reader.rest_of_line());
                let words = tokens[1..].iter().filter(|word| word.kind() != TokenKind::Comment);
                let words = Vec::from_iter(words.copied());
                match is_target {
                    true => change_target(&mut stream.reader, stream.output, state, &words)?,
                    false => {
                        change_diagnostics(&mut stream.reader, stream.output, state, &words[1..])
                    }
                }
                return Ok(Parsed::Registered(tokens, 2));
            }
            tokens.extend(stream.reader.rest_of_line());
            return Ok(Parsed::Passed(tokens));
        }
    }
    Ok(Parsed::Consumed { column, shown: None })
}

/// Reads what follows `omp` or `acc`. A macro may give the directive's name, but the rest is
/// expanded only if that is one of `directives`.
fn parallel_pragma(
    stream: &mut Stream<'_>,
    first: Piece,
    directives: &str,
) -> Result<Parsed, Stop> {
    let word = next_in_pragma(stream, expands_pragmas(&stream.reader))?;
    let spelling = stream.reader.macros.spelling(word.symbol);
    if directives.split(' ').any(|known| known.as_bytes() == spelling) {
        return Ok(Parsed::Registered(finish_pragma(stream, vec![first, word])?, 2));
    }
    // Before gcc 13, a word that comes out of a macro is printed with no space before it.
    let gains_space = stream.reader.settings.has(TextBehaviour::UnindentedPragmas)
        && stream.expander.source() == FrameKind::Expansion;
    let (mut tokens, mut piece) = (vec![first], word.with_space(word.is_spaced() || gains_space));
    while !piece.is_end() {
        tokens.push(piece.with_padding(Padding::NONE));
        piece = next_in_pragma(stream, false)?;
    }
    Ok(Parsed::Passed(tokens))
}

fn pass_each(output: &mut Output, line: u32, location: Location, parts: Vec<Vec<Piece>>) {
    for tokens in parts {
        output.emit(Event::Pragma(Box::new(PassedPragma {
            line,
            location,
            tokens,
            registered: None,
        })));
    }
}

/// What the output keeps of a pragma that was the preprocessor's own.
fn leave_blank_line(output: &mut Output, number: u32, column: u32, shown: Option<Event>) {
    output.emit(Event::LineRestart { number, column });
    shown.into_iter().for_each(|event| output.emit(event));
}

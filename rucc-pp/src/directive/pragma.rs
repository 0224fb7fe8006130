//! `#pragma` and `_Pragma`: the few that are the preprocessor's own, and passing on the rest.

use std::sync::Arc;

use bstr::ByteSlice;
use foldhash::{HashMap, HashSet};
use rucc_lex::{
    Concern, FileKind, Label, SourceFile, Symbol, Syntax, TokenKind, Warning, WarningPolicy,
};

use super::target::{TargetStack, is_target_pragma};
use crate::event::{Event, FileReason, PassedPragma, SourceLine};
use crate::expand::Spacing;
use crate::include::Role;
use crate::padding::Padding;
use crate::piece::Piece;
use crate::report::{Stop, quote};
use crate::unit::{Reading, Unit};
use crate::{Limit, names};

/// What pragmas leave behind for later ones.
#[derive(Debug, Default)]
pub(crate) struct PragmaState {
    /// What `#pragma GCC diagnostic push` has saved.
    policies: Vec<WarningPolicy>,
    pub(super) targets: TargetStack,
    /// What `#assert` has said: each predicate with each of its answers.
    pub(crate) assertions: HashMap<Symbol, HashSet<Vec<Symbol>>>,
}

/// What is left to do about a pragma that has been read.
enum Parsed {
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
    /// gcc's compiler knows it, and this many tokens are its name.
    Registered(Vec<Piece>, usize),
}

/// The directives of OpenMP, whose macros gcc expands under `-fopenmp`.
const OPENMP: &str = "allocate atomic barrier cancel cancellation critical declare depobj distribute end error flush \
    for loop masked master nothing ordered parallel requires scan scope section sections simd single target task \
    taskgroup taskloop taskwait taskyield teams threadprivate";

/// The directives of OpenACC, whose macros gcc expands under `-fopenacc`.
const OPENACC: &str = "atomic cache data declare enter exit host_data kernels loop parallel routine serial update wait";

impl Unit {
    pub(super) fn pragma_directive(
        &mut self,
        line: u32,
        within: Option<Reading>,
    ) -> Result<(), Stop> {
        let location = self.here();
        let syntax = *self.lexer().syntax_mut();
        let pragma = self.read_pragma()?;
        *self.lexer().syntax_mut() = syntax;
        self.end_directive()?;
        match pragma {
            Parsed::Consumed { column, shown } => self.leave_blank_line(line, column, shown),
            Parsed::SystemHeader { column } => {
                self.leave_blank_line(line, column, None);
                self.become_system_header(1);
            }
            Parsed::Passed(tokens) => self.emit(Event::Pragma(Box::new(PassedPragma {
                line,
                location,
                tokens,
                registered: None,
            }))),
            Parsed::Registered(mut tokens, name_length) => {
                let place = self.reporter.sources.place(tokens[0].location);
                let column = place.column;
                let start =
                    rucc_lex::Location::from_bits(tokens[0].location.to_bits() + 1 - column);
                let own_line = SourceLine { number: line, start };
                let is_in_call = within == Some(Reading::Arguments);
                if self.options.dialect.gcc.major >= 13 {
                    // It is not indented, and has a space before it only after an expansion.
                    let is_padded = !is_in_call && self.expander.take_pending() != Padding::NONE;
                    tokens[0] = tokens[0].with_space(is_padded);
                    self.emit(match is_padded {
                        true => Event::LineStart { line: own_line, column: 1 },
                        false => Event::LineMove(own_line),
                    });
                } else if is_in_call {
                    tokens[0] = tokens[0].with_padding(Padding::GAP);
                    self.emit(Event::LineMove(own_line));
                } else {
                    self.emit(Event::LineStart { line: own_line, column });
                }
                self.emit(Event::Pragma(Box::new(PassedPragma {
                    line,
                    location,
                    tokens,
                    registered: Some(name_length),
                })));
                self.emit(Event::LineMove(self.text_line()));
            }
        }
        Ok(())
    }

    /// Runs the `_Pragma` whose name has been read. Gives the name back if its operand is wrong.
    pub(crate) fn pragma_operator(&mut self, name: Piece) -> Result<Option<Piece>, Stop> {
        let site = self.expander.site();
        let Some(text) = self.pragma_text(name)? else { return Ok(Some(name)) };
        let (line, kind) = (self.inputs.top.line_number(), self.inputs.top.kind());
        let input = &self.inputs.top;
        let label = Label::of(input.name.clone(), Some(line), kind, input.included_from);
        let mut lexer = self.lexer_for(Arc::new(SourceFile::new(text)), label)?;
        *lexer.syntax_mut() = (*lexer.syntax_mut() | Syntax::NO_SPLICES) - Syntax::TRIGRAPHS;

        let input = &mut self.inputs.top;
        let outer =
            (std::mem::replace(&mut input.lexer, lexer), input.lookahead.take(), input.line_shift);
        input.line_shift = line.wrapping_sub(1);
        let reported = self.reporter.diagnostics().len();
        let pragma = self.read_pragma();
        self.report_remarks();
        let input = &mut self.inputs.top;
        (input.lexer, input.lookahead, input.line_shift) = outer;
        self.reporter.check_errors(site)?;
        if self.reporter.diagnostics().len() > reported {
            // The text of the operand is in no file, so point at its use.
            self.reporter.relocate(reported, self.here());
        }

        if !matches!(pragma, Ok(Parsed::Passed(_))) {
            self.macros.journal.stop();
        }
        let lead = name.padding().then(Padding::source(name.is_spaced()));
        let passed = |line, tokens, registered| {
            Event::Pragma(Box::new(PassedPragma { line, location: site, tokens, registered }))
        };
        match pragma? {
            Parsed::Registered(mut tokens, name_length) => {
                tokens[0] = tokens[0].with_padding(lead).with_origin(name.origin());
                tokens[0].location = site;
                self.emit(passed(self.line_of(site), tokens, Some(name_length)));
                self.expander.restore_pending(Padding::GAP);
                return Ok(None);
            }
            Parsed::Passed(tokens) => self.emit(passed(line, tokens, None)),
            Parsed::Consumed { column, shown } => self.leave_blank_line(line, column, shown),
            Parsed::SystemHeader { column } => {
                self.leave_blank_line(line, column, None);
                self.become_system_header(0);
            }
        }
        self.restart_line();
        self.expander.restore_pending(Padding::source(name.is_spaced()).then(Padding::GAP));
        Ok(None)
    }

    /// What the output keeps of a pragma that was the preprocessor's own.
    fn leave_blank_line(&mut self, number: u32, column: u32, shown: Option<Event>) {
        self.emit(Event::LineRestart { number, column });
        shown.into_iter().for_each(|event| self.emit(event));
    }

    /// Reads `("text")`, and undoes the quoting. Returns `None` after an error.
    fn pragma_text(&mut self, name: Piece) -> Result<Option<Vec<u8>>, Stop> {
        if self.expect(name, "'('", |piece| piece.is(b'('))?.is_none() {
            return Ok(None);
        }
        let Some(string) =
            self.expect(name, "a string", |piece| piece.kind() == TokenKind::String)?
        else {
            return Ok(None);
        };
        if string.is_irregular() {
            // It may hold a value of the counter.
            self.macros.journal.stop();
        }
        Ok(self.expect(name, "')'", |piece| piece.is(b')'))?.map(|_| self.destringize(string)))
    }

    pub(crate) fn destringize(&self, string: Piece) -> Vec<u8> {
        let spelling = self.macros.spelling(string.symbol);
        let mut rest = spelling
            [spelling.find_byte(b'"').map_or(0, |quote| quote + 1)..spelling.len() - 1]
            .iter()
            .copied()
            .peekable();
        let mut text = Vec::new();
        while let Some(byte) = rest.next() {
            text.push(rest.next_if(|next| byte == b'\\' && b"\\\"".contains(next)).unwrap_or(byte));
        }
        text
    }

    /// Reads a pragma from the lexer's line, and acts on it if it is the preprocessor's.
    fn read_pragma(&mut self) -> Result<Parsed, Stop> {
        let first = self.next_in_directive();
        let column =
            first.location.to_bits().saturating_sub(self.lexer().line().start.to_bits()) + 1;
        let parallel_directives = match self.macros.spelling(first.symbol) {
            b"omp" if self.options.flags.openmp => Some(OPENMP),
            b"acc" if self.options.flags.openacc => Some(OPENACC),
            _ => None,
        };
        let mut tokens = vec![first];
        if self.macros.spelling(first.symbol) == b"GCC" {
            tokens.push(self.next_in_directive());
        }
        let name = tokens[tokens.len() - 1];
        let expands = !self.options.preprocessed;
        match (tokens.len(), self.macros.spelling(name.symbol)) {
            (1, b"once") => self.pragma_once(first),
            (1, b"push_macro") => {
                self.quoted_macro(first).into_iter().for_each(|name| self.macros.save(name))
            }
            (1, b"pop_macro") => {
                return Ok(Parsed::Consumed { column, shown: self.pop_macro(first) });
            }
            (1, b"message" | b"redefine_extname") if expands => {
                return self.expand_pragma(tokens).map(|tokens| Parsed::Registered(tokens, 1));
            }
            (1, b"message" | b"redefine_extname") => {
                tokens.extend(self.rest_of_line());
                return Ok(Parsed::Registered(tokens, 1));
            }
            (1, _)
                if let Some(directives) = parallel_directives
                    && expands =>
            {
                let word = self.next_in_directive();
                let spelling = self.macros.spelling(word.symbol);
                let is_known = directives.split(' ').any(|known| known.as_bytes() == spelling);
                self.inputs.top.lookahead = Some(word);
                if is_known || self.macros.binding(word.symbol).id().is_some() {
                    return Ok(Parsed::Registered(self.expand_pragma(tokens)?, 2));
                }
                tokens.extend(self.rest_of_line());
                return Ok(Parsed::Passed(tokens));
            }
            (2, b"poison") => self.poison(),
            (2, b"system_header") if self.inputs.is_in_main_file() => {
                self.report(Concern::Warning(None), name.location, || {
                    "the main file cannot be a system header".into()
                });
            }
            (2, b"system_header") => return Ok(Parsed::SystemHeader { column }),
            (2, b"warning") => self.pragma_message(name, Concern::Warning(None)),
            (2, b"error") => self.pragma_message(name, Concern::Error),
            (2, b"dependency") => self.pragma_dependency(name)?,
            (length, word) => {
                // Earlier versions of gcc's preprocessor pay no attention to these.
                let is_since =
                    |gcc| length == 2 && expands && self.options.dialect.gcc.major >= gcc;
                let is_diagnostic = is_since(13) && word == b"diagnostic";
                let is_target =
                    is_since(14) && self.options.target.arch.is_x86() && is_target_pragma(word);
                tokens.retain(|piece| !piece.is_end());
                if is_diagnostic || is_target {
                    self.read_on_as_text();
                    tokens.extend(self.rest_of_line());
                    let words = tokens[1..].iter().filter(|word| word.kind() != TokenKind::Comment);
                    let words = Vec::from_iter(words.copied());
                    match is_target {
                        true => self.change_target(&words)?,
                        false => self.change_diagnostics(&words[1..]),
                    }
                    return Ok(Parsed::Registered(tokens, 2));
                }
                tokens.extend(self.rest_of_line());
                return Ok(Parsed::Passed(tokens));
            }
        }
        Ok(Parsed::Consumed { column, shown: None })
    }

    /// After its name, a pragma of the compiler's keeps its comments under `-C`, as text does.
    fn read_on_as_text(&mut self) {
        let syntax = self.lexer().syntax_mut();
        syntax.set(Syntax::KEEP_DIRECTIVE_COMMENTS, syntax.contains(Syntax::KEEP_COMMENTS));
    }

    fn expand_pragma(&mut self, mut tokens: Vec<Piece>) -> Result<Vec<Piece>, Stop> {
        self.read_on_as_text();
        self.in_directive(Spacing::Pragma, |unit| {
            loop {
                let mut piece = unit.next_expanded()?;
                piece.location = unit.reporter.trail.spelling(piece.location);
                if piece.is_end() {
                    // A macro that expands to nothing leaves its space at the end of the line.
                    tokens.push(piece.with_space(false));
                    return Ok(tokens);
                }
                tokens.push(piece);
                if tokens.len() > unit.reporter.limits.held_tokens {
                    return Err(unit.reporter.past_limit(Limit::HeldTokens, tokens[0].location));
                }
            }
        })
    }

    /// Makes the rest of the file a system header, from `lines_on` lines after the lexer's.
    fn become_system_header(&mut self, lines_on: u32) {
        let number = self.inputs.top.line_number();
        self.relabel(self.inputs.top.name.clone(), number, FileKind::System);
        self.announce_file(FileReason::Rename, number.wrapping_add(lines_on));
    }

    fn pragma_once(&mut self, name: Piece) {
        if self.inputs.is_in_main_file() {
            let warning =
                (self.options.dialect.gcc.major >= 15).then_some(Warning::PragmaOnceOutsideHeader);
            self.report(Concern::Warning(warning), name.location, || {
                "'#pragma once' is in the main file".into()
            });
        }
        if let Role::File(id) = self.inputs.top.role {
            self.search.headers.mark_once(id);
        }
        let next = self.next_in_directive();
        self.expect_end(next, names::PRAGMA, None);
    }

    /// Reads `("NAME")`. Returns `None` after an error.
    fn quoted_macro(&mut self, pragma: Piece) -> Option<Symbol> {
        let tokens = self.rest_of_line();
        let name = match tokens[..] {
            [open, string, close, ..]
                if open.is(b'(') && string.kind() == TokenKind::String && close.is(b')') =>
            {
                self.destringize(string)
            }
            _ => {
                self.error(
                    pragma.location,
                    format!("{} needs (\"NAME\")", quote(self.macros.spelling(pragma.symbol))),
                );
                return None;
            }
        };
        if let Some(&extra) = tokens.get(3) {
            self.expect_end(extra, names::PRAGMA, None);
        }
        Some(self.macros.symbols.intern(&name))
    }

    /// Returns the `#undef` that `-dD` shows for it.
    fn pop_macro(&mut self, pragma: Piece) -> Option<Event> {
        let name = self.quoted_macro(pragma)?;
        let saved = self.macros.unsave(name)?;
        let is_shown = self.interests.definitions && self.macros.binding(name).id().is_some();
        self.macros.bind(name, saved);
        if let Some(id) = saved.filter(|_| self.interests.uses) {
            // `-dU` prints a restored definition afresh.
            self.macros.definition_mut(id).is_used = false;
        }
        let (line, location) = (self.inputs.top.line_number(), pragma.location);
        is_shown.then_some(Event::Undefine { line, name, location })
    }

    fn poison(&mut self) {
        // Naming a poisoned identifier here again is no use of it.
        while let token = self.inputs.top.lexer.next_in_line(&mut self.macros)
            && token.kind != TokenKind::End
        {
            if token.kind != TokenKind::Identifier {
                self.error(token.location, "only identifiers can be poisoned");
                return;
            }
            if self.macros.binding(token.symbol).id().is_some() {
                let message =
                    format!("the macro {} is poisoned", quote(self.macros.spelling(token.symbol)));
                self.report(Concern::Warning(None), token.location, || message);
            }
            self.macros.poison(token.symbol);
        }
    }

    /// `#pragma GCC warning` and `#pragma GCC error`.
    fn pragma_message(&mut self, name: Piece, concern: Concern) {
        let string = self.next_in_directive();
        match self.string_value(string) {
            Some(text) => {
                self.report(concern, string.location, || text.to_str_lossy().into_owned())
            }
            None => self.error(
                string.location,
                format!("{} needs a string", quote(self.macros.spelling(name.symbol))),
            ),
        };
    }

    /// `#pragma GCC dependency "name"` warns if that file is newer than this one.
    fn pragma_dependency(&mut self, pragma: Piece) -> Result<(), Stop> {
        let Some(name) = self.in_directive(Spacing::Directive, |unit| unit.header_name(pragma))?
        else {
            return Ok(());
        };
        let start = self.search_start(name, false);
        match self.search.find(start, name.symbol, self.macros.spelling(name.symbol)) {
            Ok(other) if self.search.headers[other].file.modified > self.inputs.top.modified => {
                let message =
                    format!("this file is older than {}", quote(self.macros.spelling(name.symbol)));
                self.report(Concern::Warning(None), name.location, || message);
                Ok(())
            }
            Ok(_) => Ok(()),
            Err(failure) => {
                self.fail_to_include(failure, name.symbol, name.delimiter, start, name.location)
            }
        }
    }

    /// Acts on the `words` after `#pragma GCC diagnostic`.
    fn change_diagnostics(&mut self, words: &[Piece]) {
        self.report_remarks();
        let option =
            words.get(1).and_then(|&string| String::from_utf8(self.string_value(string)?).ok());
        let name = option.as_deref().and_then(|option| option.strip_prefix("-W"));
        let policy = &mut self.reporter.policy;
        match (words.first().map(|word| self.macros.spelling(word.symbol)), name) {
            (Some(b"push"), _) => self.pragmas.policies.push(policy.clone()),
            (Some(b"pop"), _) => {
                *policy =
                    self.pragmas.policies.pop().unwrap_or_else(|| self.options.warnings.clone())
            }
            (Some(b"ignored"), Some(name)) => _ = policy.apply(&format!("-Wno-{name}")),
            (Some(b"error"), Some(name)) => _ = policy.apply(&format!("-Werror={name}")),
            (Some(b"warning"), Some(name)) => {
                _ = policy.apply(&format!("-W{name}"))
                    && policy.apply(&format!("-Wno-error={name}"))
            }
            _ => {}
        }
        self.choose_to_notice_uses();
    }
}

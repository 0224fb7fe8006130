//! `--dump-tokens`: a unit's tokens as a parser would get them, with the value of each literal.

mod table;

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use rucc_lex::literal::{self, Constant, Real};
use rucc_lex::{
    Concern, Diagnostic, Label, Lexer, Location, Locator, Severity, SourceFile, SourceMap, Symbols,
    Token, TokenKind,
};
use rucc_pp::{Item, Options, Preprocessor};

use self::table::{Description, Table};
use super::format::Format;
use crate::report::Report;

/// Warnings past this many are dropped, so that they cannot use up the memory.
const MOST_WARNINGS: usize = 100_000;

/// Prints the unit's tokens. `diagnostics` gets the unit's and the literals', in order.
pub(crate) fn dump(
    unit: &mut Preprocessor,
    format: Format,
    out: &mut dyn Write,
    diagnostics: &mut Vec<Diagnostic>,
) -> io::Result<()> {
    let mut dump = Dump {
        table: Table::new(format, out),
        format,
        known: Known::default(),
        locator: Locator::default(),
        findings: Findings::default(),
    };
    let mut strings = Vec::new();
    loop {
        let item = unit.next();
        match item {
            Some(Item::Token(token)) if token.kind == TokenKind::String => strings.push(token),
            Some(Item::Token(_) | Item::Pragma { .. }) | None => {
                if !strings.is_empty() {
                    dump.token(unit, &strings)?;
                    strings.clear();
                }
                match item {
                    Some(Item::Token(token)) => dump.token(unit, &[token])?,
                    Some(Item::Pragma { tokens, location, .. }) => {
                        dump.pragma(unit, &tokens, location)?
                    }
                    _ => break,
                }
            }
            Some(_) => {}
        }
    }
    dump.findings.catch_up(unit);
    *diagnostics = dump.findings.list;
    dump.table.finish()
}

/// Prints the preprocessing tokens of one text, with no directive run and nothing decoded.
pub(crate) fn dump_raw(
    name: &Path,
    text: Vec<u8>,
    options: &Options,
    format: Format,
    out: &mut dyn Write,
    report: &mut Report,
) -> io::Result<()> {
    let (mut sources, mut symbols) = (SourceMap::default(), Symbols::default());
    let file = Arc::new(SourceFile::new(text));
    let label = Label::new(name.as_os_str().as_encoded_bytes());
    let start = sources.add_file(file.clone(), label).ok_or(io::ErrorKind::FileTooLarge)?;
    if let Some(message) = file.encoding_fault() {
        report.add(&Diagnostic::new(Severity::Fatal, start, message), Some(&sources));
        return Ok(());
    }
    let mut lexer = Lexer::new(file, start, options.syntax);
    let (mut table, mut known, mut locator) =
        (Table::new(format, out), Known::default(), Locator::default());
    loop {
        let token = lexer.next(&mut symbols);
        // Whether a warning is due depends on the directives, so only the first error is shown.
        let error =
            lexer.take_remarks().into_iter().find(|remark| remark.kind.concern() == Concern::Error);
        if let Some(error) = error.filter(|_| !report.has_errors()) {
            report.add(
                &Diagnostic::new(Severity::Error, error.location, error.kind.to_string()),
                Some(&sources),
            );
        }
        if token.kind == TokenKind::End {
            return table.finish();
        }
        let describe = || {
            let spelling = symbols.spelling(token.symbol);
            (Description::new(format, kind_name(token.kind), spelling, None), true)
        };
        let place = locator.position(token.location, &sources);
        known.with(token, describe, |it| table.push(place, it))?;
    }
}

/// The description of each spelling that has been met, with the kind of token that it was.
#[derive(Default)]
struct Known(Vec<Option<Box<(TokenKind, Description)>>>);

impl Known {
    /// Lends the description of `token`. `describe` makes a missing one, and tells whether it may be kept.
    fn with<T>(
        &mut self,
        token: Token,
        describe: impl FnOnce() -> (Description, bool),
        take: impl FnOnce(&Description) -> T,
    ) -> T {
        if token.symbol.index() >= self.0.len() {
            self.0.resize_with(token.symbol.index() + 4096, || None);
        }
        let slot = &mut self.0[token.symbol.index()];
        if let Some(known) = slot.as_ref().filter(|it| it.0 == token.kind) {
            return take(&known.1);
        }
        let (description, is_lasting) = describe();
        let taken = take(&description);
        *slot = is_lasting.then(|| Box::new((token.kind, description)));
        taken
    }
}

struct Dump<'a> {
    table: Table<'a>,
    format: Format,
    /// A token that draws a diagnostic is not among them, since it must draw that each time.
    known: Known,
    locator: Locator,
    findings: Findings,
}

impl Dump<'_> {
    /// Prints one token, or a run of adjacent strings.
    fn token(&mut self, unit: &Preprocessor, tokens: &[Token]) -> io::Result<()> {
        let (Self { table, format, known, locator, findings }, sources) = (self, unit.sources());
        let place = locator.position(sources.use_location(tokens[0].location), sources);
        let mut describe = || findings.describe(unit, tokens, *format);
        match *tokens {
            [token] => known.with(token, describe, |it| table.push(place, it)),
            _ => table.push(place, &describe().0),
        }
    }

    fn pragma(
        &mut self,
        unit: &Preprocessor,
        tokens: &[Token],
        location: Location,
    ) -> io::Result<()> {
        let words: Vec<_> = tokens.iter().map(|token| unit.spelling(token.symbol)).collect();
        let place = self.locator.position(unit.sources().use_location(location), unit.sources());
        self.table.push(place, &Description::new(self.format, "pragma", &words.join(&b' '), None))
    }
}

/// The diagnostics about literals, merged with the unit's own.
#[derive(Default)]
struct Findings {
    list: Vec<Diagnostic>,
    /// How many of the unit's are in the list.
    copied: usize,
    errors: usize,
    warnings: usize,
}

impl Findings {
    /// Also tells whether there is nothing to remark on.
    fn describe(
        &mut self,
        unit: &Preprocessor,
        tokens: &[Token],
        format: Format,
    ) -> (Description, bool) {
        let (first, options, mut is_faultless) = (tokens[0], unit.options(), true);
        let spellings: Vec<_> = tokens.iter().map(|token| unit.spelling(token.symbol)).collect();
        let (mut kind, mut value) = (kind_name(first.kind), None);
        match first.kind {
            TokenKind::Identifier if options.dialect.is_keyword(spellings[0]) => kind = "keyword",
            // Assembly has numbers such as `1f`, which are no constants of C.
            _ if options.dialect.is_assembler() => {}
            TokenKind::Number | TokenKind::Character | TokenKind::String => {
                match literal::constant(&spellings, &options.dialect, &options.target) {
                    Ok(decoded) => {
                        for &remark in &decoded.remarks {
                            self.add(
                                unit,
                                remark.concern(&options.dialect),
                                first.location,
                                || remark.to_string(),
                            );
                        }
                        kind = if first.kind == TokenKind::Number {
                            number_kind(&decoded.value)
                        } else {
                            kind
                        };
                        is_faultless = decoded.remarks.is_empty();
                        value = Some(decoded);
                    }
                    Err(error) => {
                        is_faultless = false;
                        self.add(unit, Concern::Error, first.location, || error.to_string())
                    }
                }
            }
            TokenKind::Other => {
                let has_quote = spellings[0].iter().any(|byte| b"'\"".contains(byte));
                let message = if has_quote {
                    "this literal has no closing quote"
                } else {
                    "this character is no token of the language"
                };
                is_faultless = false;
                self.add(unit, Concern::Error, first.location, || message.to_owned());
            }
            _ => {}
        }
        let literal = value.as_ref().map(|it| (it, &options.target));
        (Description::new(format, kind, &spellings.join(&b' '), literal), is_faultless)
    }

    fn catch_up(&mut self, unit: &Preprocessor) {
        self.list.extend_from_slice(&unit.diagnostics()[self.copied..]);
        self.copied = unit.diagnostics().len();
    }

    fn add(
        &mut self,
        unit: &Preprocessor,
        concern: Concern,
        location: Location,
        message: impl FnOnce() -> String,
    ) {
        let (options, sources) = (unit.options(), unit.sources());
        let Some(mut diagnostic) =
            options.warnings.judge(concern, location, sources.label(location).kind, message)
        else {
            return;
        };
        self.catch_up(unit);
        let is_warning = diagnostic.severity == Severity::Warning;
        let (count, most) = match is_warning {
            true => (&mut self.warnings, MOST_WARNINGS),
            false => (&mut self.errors, options.limits.errors),
        };
        *count += 1;
        if most == 0 || *count <= most {
            let used_at = sources.use_location(location);
            if used_at != location {
                diagnostic.add_note(used_at, "in the macro that is expanded here");
            }
            self.list.push(diagnostic);
        } else if *count - 1 == most {
            let message = if is_warning {
                "later warnings are not shown".to_owned()
            } else {
                options.limits.message_for_errors(&options.warnings)
            };
            self.list.push(Diagnostic::new(diagnostic.severity, location, message));
        }
    }
}

fn kind_name(kind: TokenKind) -> &'static str {
    match kind {
        TokenKind::Identifier => "identifier",
        TokenKind::Number => "number",
        TokenKind::Character => "character",
        TokenKind::String => "string",
        TokenKind::Punctuator => "punctuator",
        TokenKind::Comment => "comment",
        _ => "other",
    }
}

fn number_kind(value: &Constant) -> &'static str {
    match value {
        Constant::Real(Real::Float(..) | Real::Decimal(_))
        | Constant::Complex { real: Real::Float(..), .. } => "float",
        _ => "integer",
    }
}

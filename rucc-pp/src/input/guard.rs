//! `-Wheader-guard`: a header that tests one macro and defines a slip for it.

use bstr::ByteSlice;
use rucc_compiler::{CompilerFlags, Conduct};
use rucc_lex::{Concern, Lexer, Symbol, Symbols, Token, TokenFlags, TokenKind, Warning};

use super::reader::Reader;

/// Comparing two names costs the product of their lengths.
const LONGEST: usize = 256;
/// `#if !defined(A)`, `#define B` and one more.
const MOST_TOKENS: usize = 11;

impl Reader<'_> {
    /// Looks at the header that ends here, all of which depends on `guard`.
    pub(super) fn check_guard(&mut self, guard: Symbol) {
        if self.macros.binding(guard).id().is_some() {
            return;
        }
        let (lexer, mut symbols) = (self.inputs.top().lexer(), Symbols::default());
        let mut lexer = Lexer::new(lexer.file().clone(), lexer.base(), self.settings.syntax());
        let tokens = std::iter::repeat_with(|| lexer.next(&mut symbols));
        let tokens: Vec<Token> =
            tokens.filter(|it| it.kind != TokenKind::Comment).take(MOST_TOKENS).collect();
        let mut lines = tokens.chunk_by(|_, next| !next.flags.contains(TokenFlags::STARTS_LINE));
        let (Some(&[_, test, ..]), Some(&[_, directive, name])) = (lines.next(), lines.next())
        else {
            return;
        };
        let (tested, defined) = (self.macros.spelling(guard), symbols.spelling(name.symbol));
        let (tested, defined) = (tested.to_str_lossy(), defined.to_str_lossy());
        let longer = tested.len().max(defined.len());
        let is_slip = symbols.spelling(directive.symbol) == b"define"
            && longer <= LONGEST
            && (1..=longer / 3).contains(&strsim::osa_distance(&tested, &defined));
        let conduct = Conduct::new(
            self.settings.target(),
            self.settings.dialect(),
            &CompilerFlags::default(),
        );
        if !is_slip || !conduct.has_warning(Warning::HeaderGuard) {
            return;
        }
        let message = format!("this guard tests '{tested}', and then defines '{defined}'");
        // Such a header is read each time that it is included.
        if self.reporter.diagnostics().iter().all(|it| it.message != message)
            && let Some(made) = self.reporter.report(
                Concern::Warning(Some(Warning::HeaderGuard)),
                test.location,
                || message,
            )
        {
            made.add_note(name.location, format!("did you mean '{tested}'?"));
        }
    }
}

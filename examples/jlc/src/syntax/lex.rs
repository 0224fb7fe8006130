//! Javalette's tokens, made of C's preprocessing tokens.
//!
//! `rucc-lex` finds where tokens and comments end, and decodes doubles and strings. This file holds
//! only what Javalette does differently: its keywords, `#` comments, and fewer kinds of literal.

use std::sync::Arc;

use rucc_lex::literal::{self, Constant, Real};
use rucc_lex::{
    Diagnostic, Dialect, Lexer, Location, Punctuator, RemarkKind, SourceFile, Symbol, Symbols,
    Syntax, TokenKind,
};
use rucc_target::Target;

use crate::language::{Type, Value};

#[derive(Clone, PartialEq)]
pub(super) enum Kind {
    Name,
    Type(Type),
    If,
    Else,
    While,
    Return,
    /// Digits. Whether they fit an `int` depends on a minus before them.
    Integer,
    Constant(Value),
    String(Vec<u8>),
    Punctuator(Punctuator),
    End,
}

pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) location: Location,
    symbol: Symbol,
}

pub(super) struct Tokens {
    lexer: Lexer,
    symbols: Symbols,
    target: Target,
}

impl Tokens {
    pub(super) fn new(file: Arc<SourceFile>, start: Location) -> Self {
        // Each feature that is not named is off: digraphs, trigraphs, `$`, raw strings and the rest.
        let syntax = Syntax::LINE_COMMENTS | Syntax::NO_SPLICES;
        Self {
            lexer: Lexer::new(file, start, syntax),
            symbols: Symbols::default(),
            target: Target::from_triple("wasm32-wasip1").expect("rucc knows this triple"),
        }
    }

    pub(super) fn spelling(&self, token: &Token) -> String {
        String::from_utf8_lossy(self.symbols.spelling(token.symbol)).into_owned()
    }

    pub(super) fn next(&mut self) -> Result<Token, Diagnostic> {
        let mut token = self.lexer.next(&mut self.symbols);
        while matches!(token.punctuator(), Some(Punctuator::Hash | Punctuator::HashHash)) {
            self.lexer.discard_line();
            token = self.lexer.next(&mut self.symbols);
        }
        self.check_remarks()?;
        let spelling = self.symbols.spelling(token.symbol);
        let kind = match token.kind {
            TokenKind::End => Ok(Kind::End),
            TokenKind::Identifier => Ok(word(spelling)),
            TokenKind::Number => self.number(spelling),
            TokenKind::String if spelling.starts_with(b"\"") => self.string(spelling),
            TokenKind::String | TokenKind::Character => Err("Javalette has no such literal".into()),
            _ if let Some(punctuator) = token.punctuator() => Ok(Kind::Punctuator(punctuator)),
            _ if spelling.is_ascii() => Err("Javalette has no use for this character".into()),
            _ => Err("outside strings and comments a program is ASCII, and never UTF-16".into()),
        };
        let kind = kind.map_err(|message| Diagnostic::error(token.location, message))?;
        Ok(Token { kind, location: token.location, symbol: token.symbol })
    }

    /// The lexer never fails. It makes remarks, and its caller chooses which are errors.
    fn check_remarks(&mut self) -> Result<(), Diagnostic> {
        use RemarkKind::{NulIgnored, UnmatchedQuote, UnterminatedComment};
        for remark in self.lexer.take_remarks() {
            let message = match remark.kind {
                UnterminatedComment | UnmatchedQuote(_) => remark.kind.to_string(),
                NulIgnored => "a program cannot hold NUL bytes".to_owned(),
                _ => continue,
            };
            return Err(Diagnostic::error(remark.location, message));
        }
        Ok(())
    }

    fn number(&self, spelling: &[u8]) -> Result<Kind, String> {
        // C would read `010` as octal.
        if spelling.iter().all(u8::is_ascii_digit) {
            return Ok(Kind::Integer);
        }
        let is_plain = spelling.iter().all(|byte| b"0123456789.eE+-".contains(byte));
        if !is_plain || !spelling.contains(&b'.') {
            return Err("an int is decimal digits, and a double has a point and no suffix".into());
        }
        let decoded = literal::number(spelling, &Dialect::default(), &self.target);
        match decoded.map_err(|error| error.to_string())?.value {
            Constant::Real(Real::Float(_, value)) => {
                Ok(Kind::Constant(Value::Double(f64::from_bits(value.to_bits() as u64))))
            }
            _ => unreachable!("with a point and no suffix, a constant is a double"),
        }
    }

    fn string(&self, spelling: &[u8]) -> Result<Kind, String> {
        let pieces = [spelling];
        let decoded = literal::string(&pieces, &Dialect::default(), &self.target)
            .map_err(|error| error.to_string())?;
        match decoded.remarks.first() {
            Some(remark) => Err(remark.to_string()),
            None => Ok(Kind::String(decoded.value.narrow_bytes().expect("it has no prefix"))),
        }
    }
}

fn word(spelling: &[u8]) -> Kind {
    match spelling {
        b"if" => Kind::If,
        b"else" => Kind::Else,
        b"while" => Kind::While,
        b"return" => Kind::Return,
        b"true" => Kind::Constant(Value::Boolean(true)),
        b"false" => Kind::Constant(Value::Boolean(false)),
        _ => {
            let named = Type::ALL.into_iter().find(|ty| ty.keyword().as_bytes() == spelling);
            named.map_or(Kind::Name, Kind::Type)
        }
    }
}

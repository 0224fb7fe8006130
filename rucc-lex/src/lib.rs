//! C and C++ text: preprocessing tokens, source locations, diagnostics as data, and the values of
//! literals. It knows nothing of directives or of the file system.
//!
//! ```
//! use std::sync::Arc;
//! use rucc_lex::{Dialect, Label, Lexer, SourceFile, SourceMap, Symbols, Syntax, TokenKind};
//!
//! let file = Arc::new(SourceFile::new("int x = /* one */\n  1;"));
//! let (mut sources, mut symbols) = (SourceMap::default(), Symbols::default());
//! let start = sources.add_file(file.clone(), Label::new("x.c")).unwrap();
//! let mut lexer = Lexer::new(file, start, Syntax::of(&Dialect::default()));
//!
//! let mut tokens = std::iter::repeat_with(|| lexer.next(&mut symbols));
//! let number = tokens.find(|token| token.kind == TokenKind::Number).unwrap();
//! assert_eq!(symbols.spelling(number.symbol), b"1");
//! let place = sources.place(number.location);
//! assert_eq!((place.line, place.column), (2, 3));
//! ```
//!
//! Items that are hidden from this documentation are public only so that rucc's other crates can
//! reach them. They may change in any release.

// Only the vector searches of `scan` are exempt.
#![deny(unsafe_code)]

mod behaviour;
mod diagnostic;
mod dialect;
mod editions;
mod filter;
mod keyword;
mod lexer;
pub mod literal;
mod punctuator;
mod scan;
mod source;
mod symbol;
mod syntax;
mod token;

pub use behaviour::TextBehaviour;
pub use diagnostic::{
    Concern, Diagnostic, FixIt, Note, Severity, Warning, WarningPolicy, WarningSet,
};
pub use dialect::{CStandard, Clang, CxxStandard, Dialect, GccVersion, Language};
pub use filter::NameFilter;
pub use lexer::{Bookmark, Lexer, Line, Names, Remark, RemarkKind, Run};
pub use punctuator::Punctuator;
pub use source::{
    Expansion, FileKind, Label, Location, Locator, MapNews, Place, Position, SourceFile, SourceMap,
    comments,
};
pub use symbol::{Spellings, Symbol, Symbols};
pub use syntax::Syntax;
pub use token::{Token, TokenFlags, TokenKind};

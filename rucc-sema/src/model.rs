//! All that is known of a unit's declarations, and the way from its tokens to the parser.

use foldhash::HashMap;
use rucc_lex::{Concern, Diagnostic, FileKind, Location, Severity, Symbol, Token, TokenKind};
use rucc_pp::{Item, Limit, Limits, Options, Preprocessor};

use crate::fault::{Fault, Result};
use crate::fold::Operand;
use crate::lexeme::{Class, Lexeme};
use crate::pack::PackHistory;
use crate::parse::Parser;
use crate::scope::{Entity, Names};
use crate::types::{Kind, Types};

/// Warnings past this many are dropped, so that they cannot use up the memory.
const MOST_WARNINGS: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Enumerator {
    pub(crate) name: Symbol,
    pub(crate) location: Location,
    pub(crate) enumeration: u32,
    /// How many tokens of the unit come before it.
    pub(crate) position: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Model {
    pub(crate) types: Types,
    pub(crate) ordinary: Names<Entity>,
    pub(crate) tags: Names<Kind>,
    /// Those at file scope, in order.
    pub(crate) enumerators: Vec<Enumerator>,
    /// How many tokens of the unit come before the last definition of each macro.
    pub(crate) macro_positions: HashMap<Symbol, usize>,
    pub(crate) packing: PackHistory,
    /// What each [`Class::Folded`] stands for.
    pub(crate) folded: HashMap<Symbol, Result<Operand>>,
    /// The class of each identifier that has been met, by symbol.
    classes: Vec<Option<Class>>,
    findings: Vec<(Concern, Fault)>,
    errors: usize,
    limits: Limits,
}

impl Model {
    pub(crate) fn new(options: &Options) -> Self {
        Self {
            types: Types::new(options.target.clone(), options.code_generation()),
            ordinary: Names::default(),
            tags: Names::default(),
            enumerators: Vec::new(),
            packing: PackHistory::new(
                options.target.max_member_alignment.map(|it| it.get().into()),
            ),
            macro_positions: HashMap::default(),
            folded: HashMap::default(),
            classes: Vec::new(),
            findings: Vec::new(),
            errors: 0,
            limits: options.limits,
        }
    }

    /// Reads the rest of `unit`. Returns the diagnostics about its declarations.
    pub(crate) fn read(&mut self, unit: &mut Preprocessor) -> Vec<Diagnostic> {
        let dialect = unit.options().dialect;
        if dialect.is_cxx() || dialect.is_assembler() {
            return vec![Diagnostic::error(
                None,
                "constants are evaluated in C only; -x c reads a file as C",
            )];
        } else if let Some(flag) = self.types.generation.unmodelled_layout {
            return vec![Diagnostic::error(
                None,
                format!("constants are not evaluated under '{flag}', whose layouts are not known"),
            )];
        }
        let outcome = self.gather(unit).and_then(|tokens| {
            // The tokens end anywhere after a fatal error, which has said all there is to say.
            match unit.diagnostics().iter().any(|it| it.severity == Severity::Fatal) {
                true => Ok(()),
                false => Parser::new(self, unit.symbols(), unit.options(), &tokens).unit(),
            }
        });
        self.packing.finish();
        let judge = |(concern, fault): (Concern, Fault)| {
            // Constants go missing for a fault in a system header too, so it is not kept quiet.
            let message = || fault.message(unit.symbols());
            unit.options().warnings.judge(concern, fault.location, FileKind::User, message)
        };
        let fatal = outcome.err().map(|fault| fault.into_diagnostic(unit.symbols()));
        self.findings.drain(..).filter_map(judge).chain(fatal).collect()
    }

    fn gather(&mut self, unit: &mut Preprocessor) -> Result<Vec<Lexeme>> {
        let mut tokens = Vec::new();
        while let Some(item) = unit.next() {
            match item {
                Item::Token(token) if tokens.len() >= self.limits.held_tokens => {
                    return Err(Fault::fatal(
                        token.location,
                        self.limits.message(Limit::HeldTokens),
                    ));
                }
                Item::Token(token) => tokens.extend(self.classify(token, unit)),
                Item::Define { name, .. } => _ = self.macro_positions.insert(name, tokens.len()),
                Item::Pragma { tokens: words, location, .. } => {
                    self.pragma(&words, location, tokens.len(), unit)?
                }
                _ => {}
            }
        }
        // No fault is ever placed at the end of an empty unit.
        let last = tokens.last().map_or(Location::from_bits(0), |token: &Lexeme| token.location);
        tokens.push(Lexeme::end(last));
        Ok(tokens)
    }

    /// Follows a pragma that stands before token number `next`.
    fn pragma(
        &mut self,
        words: &[Token],
        at: Location,
        next: usize,
        unit: &Preprocessor,
    ) -> Result<()> {
        let spellings: Vec<_> = words.iter().map(|word| unit.spelling(word.symbol)).collect();
        let changes_layout = |option: &&[u8]| {
            let option = String::from_utf8_lossy(option);
            option.contains("pack-struct") || option.contains("short-enums")
        };
        match &spellings[..] {
            [b"GCC", b"aarch64", b"\"arm_neon.h\""] => self.types.has_neon_tuples = true,
            [b"GCC", b"optimize", options @ ..] if options.iter().any(changes_layout) => {
                let fault = Fault::new(at, "the layouts that this pragma asks for are not known");
                self.report(Concern::Error, fault)?;
            }
            [b"STDC", b"FLOAT_CONST_DECIMAL64", b"ON"] => {
                self.report(Concern::Error, Fault::new(at, "decimal floats are not evaluated"))?
            }
            [b"pack", ..] if self.packing.apply(&words[1..], next, unit).is_none() => {
                let fault = Fault::new(at, "this '#pragma pack' has no effect");
                self.report(Concern::Warning(None), fault)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// `None` for a comment.
    #[inline]
    pub(crate) fn classify(&mut self, token: Token, unit: &Preprocessor) -> Option<Lexeme> {
        let class = match token.kind {
            TokenKind::Identifier => match self.classes.get(token.symbol.index()) {
                Some(&Some(class)) => class,
                _ => self.meet(token, unit),
            },
            TokenKind::Number | TokenKind::Character => Class::Scalar,
            TokenKind::String => Class::String,
            TokenKind::Comment => return None,
            _ => token.punctuator().map_or(Class::Other, Class::Punctuator),
        };
        Some(Lexeme { class, symbol: token.symbol, location: token.location })
    }

    /// Classifies a new identifier. gcc's own typedefs are declared here, when first needed.
    fn meet(&mut self, token: Token, unit: &Preprocessor) -> Class {
        let (spelling, dialect) = (unit.spelling(token.symbol), &unit.options().dialect);
        if let Some(ty) = self.types.predeclared(spelling, dialect, token.location) {
            self.ordinary.declare(token.symbol, Entity::Typedef(ty));
        }
        let (index, class) = (token.symbol.index(), Class::of_identifier(spelling, dialect));
        self.classes.resize(self.classes.len().max(index + 1), None);
        self.classes[index] = Some(class);
        class
    }

    pub(crate) fn starts_type(&self, token: Lexeme) -> bool {
        match token.class {
            Class::Keyword(keyword) => keyword.starts_type(),
            Class::Name => {
                matches!(self.ordinary.get(token.symbol), Some(Entity::Typedef(_)))
            }
            _ => false,
        }
    }

    /// Evaluates `tokens` as an expression after the unit. `origin` stands in if there are none.
    pub(crate) fn evaluate(
        &mut self,
        tokens: &mut Vec<Lexeme>,
        origin: Location,
        unit: &Preprocessor,
    ) -> Result<Operand> {
        let last = tokens.last().ok_or_else(|| Fault::new(origin, "it expands to nothing"))?;
        tokens.push(Lexeme::end(last.location));
        let operand = Parser::new(self, unit.symbols(), unit.options(), tokens).whole_expression();
        tokens.pop();
        operand
    }

    /// Notes a fault that does not stop the parser, unless it is one error too many.
    pub(crate) fn report(&mut self, concern: Concern, fault: Fault) -> Result<()> {
        let (location, warnings) = (fault.location, self.findings.len() - self.errors);
        if concern == Concern::Error {
            self.errors += 1;
            self.findings.push((concern, fault));
            if self.errors == self.limits.errors {
                return Err(Fault::fatal(location, self.limits.message(Limit::Errors)));
            }
        } else if warnings < MOST_WARNINGS {
            self.findings.push((concern, fault));
        } else if warnings == MOST_WARNINGS {
            self.findings.push((concern, Fault::new(location, "later warnings are not shown")));
        }
        Ok(())
    }
}

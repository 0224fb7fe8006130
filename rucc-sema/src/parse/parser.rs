//! The parser's state, and its steps from token to token.

use foldhash::HashMap;
use rucc_ast::{Attribute, DeclId, ExprId, Span};
use rucc_compiler::Behaviour;
use rucc_lex::{Location, Symbol};
use rucc_pp::{Aside, Preprocessor};

use crate::check::{Checker, Context, Depth, Derivation, Nesting};
use crate::token::{Event, Kind, Lexeme, Tokens};

/// A syntax error has been reported.
pub(super) struct Abort;

pub(super) type Result<T> = std::result::Result<T, Abort>;

/// A place where a `;` may be missing, though what follows can be read for a while without it.
#[derive(Clone, Copy)]
pub(super) struct Suspicion {
    pub(super) after: Lexeme,
    /// A token on the line that must have the error, if any must.
    pub(super) witness: Option<Location>,
    /// How many diagnostics there were.
    pub(super) count: usize,
}

/// How deep the parser is, in levels and in bytes.
#[derive(Clone, Copy)]
pub(super) struct Stack {
    pub(super) levels_left: usize,
    pub(super) start: usize,
    pub(super) allowance: usize,
    /// What the allowance may grow to.
    pub(super) most: usize,
}

pub(crate) struct Parser<'a> {
    pub(super) check: Checker<'a>,
    pub(super) tokens: Tokens,
    pub(super) token: Lexeme,
    pub(super) previous: Lexeme,
    pub(super) stack: Stack,
    /// The names in the last run of labels.
    pub(super) labels: Vec<Symbol>,
    /// Whether the text has been said to end too early.
    pub(super) has_ended_early: bool,
    pub(super) suspicion: Option<Suspicion>,
    // The lists that are being read, the innermost on top.
    pub(super) operands: Vec<ExprId>,
    pub(super) attributes: Vec<Attribute>,
    pub(super) declarations: Vec<DeclId>,
    pub(super) derivations: Vec<Derivation>,
    pub(super) strings: Vec<Symbol>,
    /// For a listing: how many tokens come before each macro's last definition, and each enumerator.
    pub(super) macro_positions: HashMap<Symbol, usize>,
    pub(super) enumerators: Vec<(usize, DeclId)>,
    /// What each [`Kind::Folded`] stands for.
    pub(super) folded: HashMap<Symbol, ExprId>,
}

impl<'a> Nesting<'a> for Parser<'a> {
    #[inline]
    fn checker_mut(&mut self) -> &mut Checker<'a> {
        &mut self.check
    }
}

impl<'a> Parser<'a> {
    pub(crate) fn new(unit: &'a mut Preprocessor, depth: Depth) -> Self {
        let stack =
            Stack { levels_left: unit.options().limits.nesting, start: 0, allowance: 0, most: 0 };
        let token =
            Lexeme { kind: Kind::End, symbol: Symbol::EMPTY, location: Location::from_bits(0) };
        let (
            operands,
            attributes,
            declarations,
            derivations,
            strings,
            macro_positions,
            enumerators,
            folded,
        ) = Default::default();
        let check = Checker::new(unit, depth);
        let tokens = Tokens::new(check.cx().conduct(), depth == Depth::Declarations);
        Self {
            check,
            tokens,
            token,
            previous: token,
            stack,
            labels: Vec::new(),
            has_ended_early: false,
            suspicion: None,
            operands,
            attributes,
            declarations,
            derivations,
            strings,
            macro_positions,
            enumerators,
            folded,
        }
    }

    #[inline]
    pub(crate) fn cx(&self) -> &Context<'a> {
        self.check.cx()
    }

    #[inline]
    pub(crate) fn cx_mut(&mut self) -> &mut Context<'a> {
        self.check.cx_mut()
    }

    pub(crate) fn into_checker(self) -> Checker<'a> {
        self.check
    }

    pub(crate) fn checker(&mut self) -> &mut Checker<'a> {
        &mut self.check
    }

    #[cfg(feature = "fast")]
    pub(crate) fn kinds(&mut self) -> &mut crate::token::Kinds {
        self.tokens.kinds()
    }

    /// The number of tokens that have been passed.
    pub(crate) fn position(&self) -> usize {
        self.tokens.position()
    }

    pub(crate) fn macro_position(&self, name: Symbol) -> Option<usize> {
        self.macro_positions.get(&name).copied()
    }

    /// The enumerators outside functions, each with the number of tokens before it.
    pub(crate) fn enumerators(&self) -> &[(usize, DeclId)] {
        &self.enumerators
    }

    /// Has a [`Kind::Folded`] token with this `name` stand for `value`.
    pub(crate) fn remember(&mut self, name: Symbol, value: ExprId) {
        self.folded.insert(name, value);
    }

    #[inline]
    pub(super) fn does(&self, behaviour: Behaviour) -> bool {
        self.check.cx().does(behaviour)
    }

    /// `None` for a comment.
    pub(crate) fn classify(&mut self, token: rucc_lex::Token) -> Option<Lexeme> {
        self.tokens.classify(token, self.check.cx().unit().symbols())
    }

    #[inline]
    pub(super) fn is(&self, kind: Kind) -> bool {
        self.token.kind == kind
    }

    #[inline]
    pub(super) fn ahead(&self, distance: usize) -> Lexeme {
        self.tokens.ahead(distance)
    }

    #[inline]
    pub(super) fn at(&self) -> Location {
        self.token.location
    }

    /// From `first` to the last token that was passed.
    #[inline]
    pub(super) fn since(&self, first: Location) -> Span {
        Span::new(first, self.previous.location)
    }

    /// Passes the current token, and returns it.
    #[inline]
    pub(super) fn advance(&mut self) -> Lexeme {
        self.previous = self.token;
        if self.tokens.step() {
            self.attend(0);
        }
        self.token = self.tokens.ahead(0);
        self.previous
    }

    /// Takes more tokens, and acts on what came before the last one that was passed. A pragma thus acts
    /// once all before it has been checked. With a `lead` of one, what is before the current token counts too.
    #[inline(never)]
    pub(super) fn attend(&mut self, lead: usize) {
        self.tokens.refill(self.check.cx_mut().unit_mut());
        // What has been read when the work stops must not depend on where a batch ends.
        let mut may_stop = lead > 0 || self.tokens.is_at_milestone();
        let lead = if self.tokens.ahead(0).kind == Kind::End { usize::MAX / 2 } else { lead };
        while let Some((position, event)) = self.tokens.due(self.tokens.position() + lead) {
            may_stop = true;
            match event {
                Event::Aside(Aside::Diagnostics(count)) => {
                    self.check.cx_mut().adopt_diagnostics(count)
                }
                Event::Aside(Aside::Pragma(words, at)) => {
                    // What follows it is not known in a group that is passed over whole.
                    let is_known = position + 1 == self.tokens.position();
                    let may_be_loop = !is_known
                        || matches!(self.previous.kind, Kind::For | Kind::While | Kind::Do);
                    let no_loop = (!may_be_loop).then_some(self.previous.location);
                    self.check.pragmas().pragma(&words, no_loop, at)
                }
                Event::Aside(Aside::Target(target)) => self.check.pragmas().switch_target(&target),
                Event::Aside(Aside::Define(name)) => {
                    _ = self.macro_positions.insert(name, position)
                }
                Event::Stray(token) => {
                    say!(self.cx_mut(), Stray, token.location, token.symbol);
                }
            }
        }
        if may_stop && self.check.cx().tree().is_full() {
            self.check
                .cx_mut()
                .reporter_mut()
                .stop(self.previous.location, "this unit has more nodes than rucc can hold".into());
        }
        let goes_on =
            || self.cx().depth() == Depth::Tree && self.cx().reporter().is_only_silenced();
        if may_stop && self.cx().reporter().is_stopped() && !goes_on() {
            self.give_up();
        }
        self.token = self.tokens.ahead(0);
    }

    /// Has the text end here, after a fatal error.
    #[cold]
    pub(super) fn give_up(&mut self) {
        self.tokens.cut();
        self.token = self.tokens.ahead(0);
    }

    #[inline]
    pub(super) fn eat(&mut self, kind: Kind) -> bool {
        let is_next = self.is(kind);
        if is_next {
            self.advance();
        }
        is_next
    }

    #[inline]
    pub(super) fn expect(&mut self, kind: Kind) -> Result<Location> {
        if self.is(kind) { Ok(self.advance().location) } else { Err(self.missing(kind)) }
    }

    #[inline]
    pub(super) fn name(&mut self) -> Result<(Symbol, Location)> {
        if !self.is(Kind::Name) {
            return Err(self.unexpected("a name"));
        }
        let name = self.advance();
        self.cx_mut().check_spelling(name.symbol, name.location);
        Ok((name.symbol, name.location))
    }

    /// What `parse` reads, and then the bracket that closes the one which has been passed.
    #[inline]
    pub(super) fn closed_by<T>(
        &mut self,
        closer: Kind,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let opener = self.previous;
        let result = parse(self);
        if result.is_ok() && self.close(opener, closer).is_ok() {
            return result;
        }
        self.skip_past(closer);
        Err(Abort)
    }

    /// Passes the `closer` of the bracket `opener`.
    #[inline]
    pub(super) fn close(&mut self, opener: Lexeme, closer: Kind) -> Result<()> {
        self.expect(closer).map(drop).inspect_err(|_| self.note_unclosed(opener))
    }

    #[inline]
    pub(super) fn parenthesized<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.expect(Kind::LeftParen)?;
        self.closed_by(Kind::RightParen, parse)
    }

    /// What `parse` reads, under an `__extension__` that is the current token.
    pub(super) fn extended<T: Send>(&mut self, parse: fn(&mut Self) -> Result<T>) -> Result<T> {
        self.advance();
        self.as_extension(|parser| parser.nested(parse))
    }

    /// Whether `token` can start a type name.
    #[inline]
    pub(crate) fn starts_type(&mut self, token: Lexeme) -> bool {
        token.kind.starts_type_name()
            || token.kind == Kind::Name && self.check.names().is_typedef_name(token.symbol)
    }

    /// Whether `token` can start a declaration's specifiers.
    #[inline]
    pub(super) fn starts_specifiers(&mut self, token: Lexeme) -> bool {
        token.kind.is_specifier()
            || token.kind == Kind::Name && self.check.names().is_typedef_name(token.symbol)
    }

    /// Whether the current token is a name that nothing declares, and stands where a type's would.
    #[inline]
    pub(super) fn is_unknown_type(&mut self) -> bool {
        self.is(Kind::Name)
            && matches!(self.ahead(1).kind, Kind::Name | Kind::Star)
            && self.check.names().is_undeclared(self.token.symbol)
    }
}

//! The one type through which a parser reaches the preprocessor.

use std::fmt;
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::thread;

use rucc_lex::{Diagnostic, SourceMap, Symbol, Symbols};

use super::remote::{Remote, Shared};
use crate::feed::Feed;
use crate::options::Options;
use crate::preprocessor::Preprocessor;
use crate::replay::Mode;

/// A parser's tokens, and the tables that explain them.
#[doc(hidden)]
pub struct Supply<'a>(State<'a>);

impl fmt::Debug for Supply<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Supply").finish_non_exhaustive()
    }
}

enum State<'a> {
    AtHand(&'a mut Preprocessor),
    /// Its loan drops it. If this type did, a borrow of the preprocessor would last to the end of its scope.
    Ahead(ManuallyDrop<Box<Remote<'a>>>),
    /// On the way from one to the other.
    Moving,
}

/// Brings the preprocessor back when the work ends, and so stops its thread, even in a panic.
struct Loan<'o, 'a, T> {
    owner: &'o mut T,
    supply: fn(&mut T) -> &mut Supply<'a>,
    shared: Arc<Shared<'a>>,
}

impl<T> Loan<'_, '_, T> {
    fn end(&mut self) {
        let Some(unit) = self.shared.lock().take() else { return };
        let state = &mut (self.supply)(self.owner).0;
        if let State::Ahead(remote) = std::mem::replace(state, State::Moving) {
            ManuallyDrop::into_inner(remote).end(unit);
        }
        *state = State::AtHand(unit);
    }
}

impl<T> Drop for Loan<'_, '_, T> {
    fn drop(&mut self) {
        self.end();
    }
}

macro_rules! either {
    ($state:expr, $unit:ident => $at_hand:expr, $remote:ident => $ahead:expr) => {
        match $state {
            State::AtHand($unit) => $at_hand,
            State::Ahead($remote) => $ahead,
            State::Moving => unreachable!("nothing is asked on the way"),
        }
    };
}

/// Each is as the preprocessor's method of that name.
impl Supply<'_> {
    #[inline]
    pub fn options(&self) -> &Options {
        either!(&self.0, unit => unit.options(), remote => &remote.options)
    }

    #[inline]
    pub fn symbols(&self) -> &Symbols {
        either!(&self.0, unit => unit.symbols(), remote => &remote.symbols)
    }

    #[inline]
    pub fn spelling(&self, symbol: Symbol) -> &[u8] {
        self.symbols().spelling(symbol)
    }

    pub fn sources(&self) -> &SourceMap {
        either!(&self.0, unit => unit.sources(), remote => &remote.sources)
    }

    pub fn diagnostics(&self) -> &[Diagnostic] {
        either!(&self.0, unit => unit.diagnostics(), remote => &remote.diagnostics)
    }

    pub fn intern(&mut self, spelling: &[u8]) -> Symbol {
        either!(&mut self.0, unit => unit.intern(spelling), remote => remote.intern(spelling))
    }

    pub fn feed(&mut self, to: &mut impl Feed) -> bool {
        either!(&mut self.0, unit => unit.feed(to), remote => remote.feed(to))
    }
}

impl<'a> Supply<'a> {
    /// One whose preprocessor is at hand. Only the symbols that it gives out from now on are good.
    pub fn new(unit: &'a mut Preprocessor) -> Self {
        unit.share_as_one_of_many(Mode::Feed);
        Self::alone(unit)
    }

    /// One that shares nothing with other units, for a parser that [wants definitions](Feed::wants_definitions).
    /// No passage is replayed to such a parser, so it need not keep their memory from the others.
    pub fn alone(unit: &'a mut Preprocessor) -> Self {
        Self(State::AtHand(unit))
    }

    /// Runs `work` on the `owner` of a `supply`, while the preprocessor runs ahead on another thread if
    /// there is one to be had. `work` is to take all the tokens that it will ever want.
    pub fn run_ahead<T>(
        owner: &mut T,
        supply: fn(&mut T) -> &mut Self,
        wants_definitions: bool,
        work: impl FnOnce(&mut T),
    ) {
        let State::AtHand(unit) = std::mem::replace(&mut supply(owner).0, State::Moving) else {
            unreachable!("the work does not start itself again")
        };
        let shared = Arc::new(Shared::new(unit));
        thread::scope(|scope| {
            let mut loan = Loan { owner, supply, shared };
            match Remote::start(&loan.shared, wants_definitions, scope) {
                Some(remote) => {
                    supply(loan.owner).0 = State::Ahead(ManuallyDrop::new(Box::new(remote)))
                }
                None => loan.end(),
            }
            work(loan.owner);
        });
    }

    /// The preprocessor itself.
    ///
    /// # Panics
    /// Within [`Self::run_ahead`].
    pub fn preprocessor(&self) -> &Preprocessor {
        either!(&self.0, unit => unit, _remote => panic!("the preprocessor is running ahead"))
    }

    /// Likewise.
    pub fn preprocessor_mut(&mut self) -> &mut Preprocessor {
        either!(&mut self.0, unit => unit, _remote => panic!("the preprocessor is running ahead"))
    }
}

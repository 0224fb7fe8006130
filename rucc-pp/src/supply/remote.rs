//! A preprocessor on another thread, and the copies of its tables on this one.

use std::fmt;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{Builder, Scope};

use foldhash::HashMap;
use rucc_lex::{Diagnostic, SourceMap, Spellings, Symbol, Symbols};

use super::parcel::{Parcel, Sent};
use crate::feed::Feed;
use crate::options::Options;
use crate::preprocessor::Preprocessor;

/// How many parcels the thread may be ahead. A unit has stretches that are more work for either side.
const MOST_AHEAD: usize = 64;

/// The preprocessor, while both threads can reach it.
pub(super) struct Shared<'a> {
    /// Whoever waits for the unit holds this, so that the other thread cannot take it twice running.
    turn: Mutex<()>,
    unit: Mutex<Option<&'a mut Preprocessor>>,
}

impl<'a> Shared<'a> {
    pub(super) fn new(unit: &'a mut Preprocessor) -> Self {
        Self { turn: Mutex::new(()), unit: Mutex::new(Some(unit)) }
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, Option<&'a mut Preprocessor>> {
        let _turn = self.turn.lock();
        self.unit.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn send_all(
        &self,
        mut sent: Sent,
        wants_definitions: bool,
        to: &SyncSender<Parcel>,
    ) -> Option<()> {
        loop {
            let parcel = Parcel::next(self.lock().as_mut()?, &mut sent, wants_definitions);
            let goes_on = parcel.goes_on;
            to.send(parcel).ok().filter(|()| goes_on)?;
        }
    }
}

/// Interns a spelling, and returns all those past a size.
type Interner<'a> = dyn Fn(&[u8], usize) -> Option<(Symbol, Spellings)> + Send + Sync + 'a;

pub(super) struct Remote<'a> {
    pub(super) options: Options,
    pub(super) symbols: Symbols,
    pub(super) sources: SourceMap,
    pub(super) diagnostics: Vec<Diagnostic>,
    /// The lock only lets a parser be shared between threads.
    parcels: Mutex<Receiver<Parcel>>,
    interner: Box<Interner<'a>>,
    interned: HashMap<Box<[u8]>, Symbol>,
}

impl fmt::Debug for Remote<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Remote").finish_non_exhaustive()
    }
}

impl<'a> Remote<'a> {
    /// Returns `None` if there is no thread to be had.
    pub(super) fn start<'scope>(
        shared: &Arc<Shared<'a>>,
        wants_definitions: bool,
        scope: &'scope Scope<'scope, '_>,
    ) -> Option<Self>
    where
        'a: 'scope,
    {
        let ((sender, parcels), mut guard) = (sync_channel(MOST_AHEAD), shared.lock());
        let (unit, theirs, ours) = (guard.as_mut()?, shared.clone(), shared.clone());
        let sent = Sent::all_of(unit);
        let settle = (unit.options().spare_core)()?;
        let work = move || {
            settle();
            theirs.send_all(sent, wants_definitions, &sender)
        };
        Builder::new().spawn_scoped(scope, work).ok()?;
        Some(Self {
            options: unit.options().clone(),
            symbols: unit.symbols().clone(),
            sources: unit.sources_mut().lend(),
            diagnostics: unit.diagnostics().to_vec(),
            parcels: Mutex::new(parcels),
            interner: Box::new(move |spelling, known| {
                let mut guard = ours.lock();
                let unit = guard.as_mut()?;
                Some((unit.intern(spelling), unit.symbols().since(known)))
            }),
            interned: HashMap::default(),
        })
    }

    pub(super) fn feed(&mut self, to: &mut impl Feed) -> bool {
        let parcels = self.parcels.get_mut().unwrap_or_else(PoisonError::into_inner);
        let Ok(parcel) = parcels.recv() else { return false };
        self.symbols.catch_up(&parcel.spellings);
        self.sources.catch_up(parcel.sources);
        self.diagnostics.extend(parcel.diagnostics);
        parcel.batches.hand_over(to, &self.symbols);
        parcel.goes_on
    }

    /// Gives `unit`, which the other thread can no longer reach, what it has lent.
    pub(super) fn end(mut self, unit: &mut Preprocessor) {
        let unread = self.parcels.into_inner().unwrap_or_else(PoisonError::into_inner);
        unread.into_iter().for_each(|parcel| self.sources.catch_up(parcel.sources));
        unit.sources_mut().take_back(self.sources);
    }

    pub(super) fn intern(&mut self, spelling: &[u8]) -> Symbol {
        if let Some(known) = self.symbols.find(spelling).or(self.interned.get(spelling).copied()) {
            return known;
        }
        let answer = (self.interner)(spelling, self.symbols.size());
        let (symbol, news) = answer.expect("the unit stays until its remote is dropped");
        self.symbols.catch_up(&news);
        self.interned.insert(spelling.into(), symbol);
        symbol
    }
}

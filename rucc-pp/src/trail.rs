//! Which expansions a token came through, for callers that ask.
//!
//! One line of Boost.Preprocessor makes a hundred million tokens and delivers a few. So an expansion
//! only takes a range of provisional locations here. The chains of delivered tokens are copied to the
//! source map, and the rest are forgotten.

use rucc_lex::{Location, SourceMap, Symbol};

use crate::piece::Piece;

const PROVISIONAL: u32 = 1 << 31;
/// Each call's locations start at a multiple of this, so that a table can lead from them to it.
const STRIDE: u32 = 8;
const UNKNOWN: Location = Location::from_bits(u32::MAX);

struct Call {
    /// The provisional location of the first token of the body.
    first: u32,
    /// Where the locations of the body's tokens start in [`Trail::spellings`].
    body: u32,
    name: Symbol,
    call: Location,
    /// `call` as the source map knows it, once a token has needed it.
    kept_call: Option<Location>,
}

#[derive(Default)]
pub(crate) struct Trail {
    is_on: bool,
    calls: Vec<Call>,
    /// Where each token of each body that was ever expanded is written, by its index in the table.
    spellings: Vec<Location>,
    /// The call that each stride of locations belongs to.
    owners: Vec<u32>,
    /// Room for the calls above one token.
    chain: Vec<(usize, Location)>,
}

impl Trail {
    pub(crate) fn turn_on(&mut self) {
        self.is_on = true;
    }

    #[inline]
    pub(crate) fn is_on(&self) -> bool {
        self.is_on
    }

    /// Whether so much is held that it is time to deliver tokens and [`Self::clear`].
    #[inline]
    pub(crate) fn is_long(&self) -> bool {
        self.calls.len() > 1 << 16
    }

    pub(crate) fn clear(&mut self) {
        self.calls.clear();
        self.owners.clear();
    }

    /// Records a call of `name`, whose `body` starts at `index` in the macro table. Returns the
    /// location of the first token of the body, or `None` if locations have run out.
    #[inline]
    pub(crate) fn enter(&mut self, name: Piece, index: usize, body: &[Piece]) -> Option<Location> {
        let first = self.owners.len() as u32 * STRIDE;
        first.checked_add(body.len() as u32).filter(|&end| end < PROVISIONAL - STRIDE)?;
        if let Some(piece) = body.first() {
            if self.spellings.get(index) != Some(&piece.location) {
                self.learn(index, body);
            }
            let strides = body.len().div_ceil(STRIDE as usize);
            self.owners.extend(std::iter::repeat_n(self.calls.len() as u32, strides));
            self.calls.push(Call {
                first,
                body: index as u32,
                name: name.symbol,
                call: name.location,
                kept_call: None,
            });
        }
        Some(Location::from_bits(PROVISIONAL | first))
    }

    #[cold]
    fn learn(&mut self, index: usize, body: &[Piece]) {
        self.spellings.resize(self.spellings.len().max(index + body.len()), UNKNOWN);
        for (spelling, piece) in self.spellings[index..].iter_mut().zip(body) {
            *spelling = piece.location;
        }
    }

    /// The call that a provisional location belongs to, and where its token is written.
    #[inline]
    fn find(&self, location: Location) -> Option<(usize, Location)> {
        let number = location.to_bits().checked_sub(PROVISIONAL)?;
        let index = self.owners[(number / STRIDE) as usize] as usize;
        let call = &self.calls[index];
        Some((index, self.spellings[(call.body + (number - call.first)) as usize]))
    }

    /// Where the token at `location` is written.
    pub(crate) fn spelling(&self, location: Location) -> Location {
        self.find(location).map_or(location, |(_, spelling)| spelling)
    }

    /// Copies the chain of each piece to `sources`, and gives it its location there. The error is where
    /// the map became full.
    #[inline]
    pub(crate) fn keep(
        &mut self,
        pieces: &mut [Piece],
        sources: &mut SourceMap,
    ) -> Result<(), Location> {
        for piece in pieces {
            let at = piece.location;
            let Some((index, spelling)) = self.find(at) else { continue };
            let Call { name, kept_call, .. } = self.calls[index];
            let call = kept_call.or_else(|| self.keep_call(index, sources)).ok_or(at)?;
            piece.location = sources.add_expansion(name, spelling, call).ok_or(at)?;
        }
        Ok(())
    }

    /// The location in `sources` of the name that made the call `index`.
    #[inline(never)]
    fn keep_call(&mut self, index: usize, sources: &mut SourceMap) -> Option<Location> {
        let mut location = self.calls[index].call;
        while let Some((index, spelling)) = self.find(location) {
            self.chain.push((index, spelling));
            let call = &self.calls[index];
            location = call.kept_call.unwrap_or(call.call);
            if call.kept_call.is_some() {
                break;
            }
        }
        while let Some((index, spelling)) = self.chain.pop() {
            let call = &mut self.calls[index];
            call.kept_call = Some(location);
            location = sources.add_expansion(call.name, spelling, location)?;
        }
        self.calls[index].kept_call = Some(location);
        Some(location)
    }
}

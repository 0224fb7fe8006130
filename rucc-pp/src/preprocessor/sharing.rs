//! Reading a unit with what other units have recorded. Without the feature `fast`, `alone.rs` stands here.

use std::any::Any;
use std::ops::Range;
use std::sync::Arc;

use super::Preprocessor;
use crate::cache::Cache;
use crate::feed::{Feed, feed};
use crate::replay::{Backlog, Feeder, Mode, Player, Scanner, Transcript};

pub(super) struct Sharing {
    pub(super) player: Option<Box<Player>>,
    pub(super) cache: Cache,
    backlog: Option<Box<Backlog>>,
}

impl Sharing {
    pub(super) fn new(cache: &Cache) -> Self {
        Self { player: None, cache: cache.clone(), backlog: None }
    }
}

impl Preprocessor {
    pub(super) fn scan_to_end(&mut self) {
        let shares = self.share_as_one_of_many(Mode::Scan);
        while self.unit.advance() {
            if let Some(player) = self.sharing.player.as_mut().filter(|_| shares) {
                player.cross(&mut self.unit, &mut Scanner);
            }
        }
    }

    /// Has a new unit share passages with the rest of its project. Returns whether it is such a unit.
    /// Any symbol that it has given out becomes void.
    pub(crate) fn share_as_one_of_many(&mut self, mode: Mode) -> bool {
        let shares =
            self.unit.is_new() && self.unit.options().is_one_of_many && self.mentions().is_none();
        if shares {
            self.sharing.player =
                Player::join(&mut self.unit, mode, self.sharing.cache.memories()).map(Box::new);
        }
        shares
    }

    /// Hands the next tokens to a parser. Returns false once there are none.
    pub(crate) fn feed(&mut self, to: &mut impl Feed) -> bool {
        let unit = &mut *self.unit;
        let Sharing { player, backlog, .. } = &mut self.sharing;
        if backlog
            .as_mut()
            .zip(player.as_ref())
            .is_some_and(|(it, player)| it.feed(player, unit, to))
        {
            return true;
        }
        let Some(player) = player.as_mut().filter(|_| !to.wants_definitions()) else {
            return feed(unit, to);
        };
        let mut feeder = Feeder::new(to);
        player.play(unit, &mut feeder);
        while feeder.feed(unit) {
            player.keep(unit, &mut feeder);
            // The parser must wait for the passage's end, since what it asks of the unit would spoil it.
            if !unit.journal().is_on() {
                return true;
            }
        }
        false
    }
}

#[doc(hidden)]
impl Preprocessor {
    /// Reads a unit ahead of its parser, if it is new and [one of many](crate::Options::is_one_of_many). Returns whether it is.
    pub fn transcribe(&mut self) -> bool {
        let shares = self.share_as_one_of_many(Mode::Feed);
        let Some(player) = self.sharing.player.as_mut().filter(|_| shares) else { return false };
        self.sharing.backlog = Some(Box::new(Backlog::read(&mut self.unit, player)));
        true
    }

    /// What has been read ahead, if that is the whole unit.
    pub fn transcript(&self) -> Option<Transcript<'_>> {
        self.sharing.backlog.as_ref()?.transcript(self.sharing.player.as_ref()?)
    }

    /// Has the next parser get only those tokens of it that are in `ranges`, each after its asides, and then the last asides.
    pub fn choose(&mut self, ranges: impl Iterator<Item = Range<usize>>) {
        if let Some(backlog) = &mut self.sharing.backlog {
            backlog.choose(ranges);
        }
    }

    /// The one `T` of its cache, for what all parsers share.
    pub fn store<T: Any + Default + Send + Sync>(&self) -> Option<Arc<T>> {
        self.sharing.cache.store().get()
    }

    /// The one `T` of the units that have its symbols and its passages. Only one of them exists at a time.
    pub fn memo<T: Any + Default + Send + Sync>(&self) -> Option<Arc<T>> {
        self.sharing.player.as_ref()?.memo().get()
    }
}

impl Drop for Preprocessor {
    /// Hands the memory on. Until now the unit's symbols, which are part of it, were in use.
    fn drop(&mut self) {
        if let Some(player) = self.sharing.player.take() {
            player.leave(&mut self.unit, self.sharing.cache.memories());
        }
    }
}

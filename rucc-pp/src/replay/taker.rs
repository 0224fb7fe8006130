//! Whoever takes a unit's output, and what a passage leaves for it.

use rucc_lex::Location;

use super::placed::Lists;
use super::product::Product;
use super::tokens::{Capture, Fed};
use crate::feed::{Feed, feed};
use crate::macros::Need;
#[cfg(feature = "print")]
use crate::print::Printer;
use crate::unit::Unit;

/// How a unit's output is taken. Only units that agree in this share passages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Scan,
    Print { line_markers: bool },
    Feed,
}

/// A passage that fits a unit.
#[derive(Clone, Copy)]
pub(crate) struct Replay<'a> {
    pub(super) number: usize,
    pub(super) product: &'a Product,
    /// What to add to each value of the counter.
    pub(super) shift: u64,
    pub(super) needs: &'a [Need],
}

/// Each method is called between two passages, when all of the unit's output has been taken.
pub(crate) trait Taker {
    fn start_capture(&mut self, unit: &Unit);

    /// What was taken since [`Self::start_capture`]. If that cannot be kept, it stops the journal.
    fn end_capture(&mut self, unit: &Unit) -> Product;

    /// That capture has become the passage with this number.
    fn confirm(&mut self, _number: usize, _product: &Product, _unit: &mut Unit) {}

    /// Whether a passage that fits the unit would give just `product` now.
    fn could_take(&self, product: &Product, unit: &Unit) -> bool;

    /// The unit has not yet moved on.
    fn take_again(&mut self, passage: Replay<'_>, unit: &mut Unit);
}

/// Takes nothing: the unit is read for its directives.
pub(crate) struct Scanner;

impl Taker for Scanner {
    fn start_capture(&mut self, _: &Unit) {}

    fn end_capture(&mut self, _: &Unit) -> Product {
        Product::Nothing
    }

    fn could_take(&self, _: &Product, _: &Unit) -> bool {
        true
    }

    fn take_again(&mut self, _: Replay<'_>, _: &mut Unit) {}
}

#[cfg(feature = "print")]
impl Taker for Printer<'_> {
    fn start_capture(&mut self, _: &Unit) {
        self.start_capture();
    }

    fn end_capture(&mut self, unit: &Unit) -> Product {
        self.end_capture(unit.counter()).map_or(Product::Nothing, Product::Text)
    }

    fn could_take(&self, product: &Product, _: &Unit) -> bool {
        !matches!(product, Product::Text(text) if !self.could_print(text))
    }

    fn take_again(&mut self, passage: Replay<'_>, _: &mut Unit) {
        if let Product::Text(text) = passage.product {
            self.print_again(text, passage.shift);
        }
    }
}

/// Who is given a unit's tokens, and its passages as wholes.
pub(crate) trait Receiver {
    fn parser(&mut self) -> &mut impl Feed;

    /// The tokens that it has just been given are the passage with this number. Its expansions are the map's from `first` on.
    fn recorded(&mut self, number: usize, fed: &Fed, first: Location, unit: &mut Unit);

    fn replayed(&mut self, passage: Replay<'_>, fed: &Fed, unit: &mut Unit);
}

impl<F: Feed> Receiver for &mut F {
    fn parser(&mut self) -> &mut impl Feed {
        *self
    }

    fn recorded(&mut self, _: usize, _: &Fed, _: Location, _: &mut Unit) {}

    fn replayed(&mut self, passage: Replay<'_>, fed: &Fed, unit: &mut Unit) {
        let mut lists = Lists::default();
        let mut placed = lists.place(fed, passage.shift, passage.needs, unit);
        lists.feed((&mut placed, fed), 0..fed.tokens.len(), unit, *self);
    }
}

/// Hands tokens on. A capture lasts only as long as this does.
pub(crate) struct Feeder<R> {
    pub(crate) receiver: R,
    capture: Option<Capture>,
    /// That of the last capture.
    first_expansion: Location,
}

impl<R: Receiver> Feeder<R> {
    pub(crate) fn new(receiver: R) -> Self {
        Self { receiver, capture: None, first_expansion: Location::from_bits(0) }
    }

    /// Hands over the next batch. Returns false if there is none.
    pub(crate) fn feed(&mut self, unit: &mut Unit) -> bool {
        let goes_on = feed(unit, self.receiver.parser());
        self.capture.iter_mut().for_each(|capture| capture.add_batch(unit));
        goes_on
    }
}

impl<R: Receiver> Taker for Feeder<R> {
    fn start_capture(&mut self, unit: &Unit) {
        self.first_expansion = unit.reporter().sources().next_expansion();
        self.capture = Some(Capture::new(unit));
    }

    fn end_capture(&mut self, unit: &Unit) -> Product {
        let capture = self.capture.take().filter(|it| unit.journal().is_on() && !it.is_empty());
        let Some(capture) = capture else { return Product::Nothing };
        capture.finish(self.first_expansion, unit).map(Product::Tokens).unwrap_or_else(|| {
            unit.journal().stop();
            Product::Nothing
        })
    }

    fn confirm(&mut self, number: usize, product: &Product, unit: &mut Unit) {
        if let Some(fed) = product.tokens() {
            self.receiver.recorded(number, fed, self.first_expansion, unit);
        }
    }

    fn could_take(&self, product: &Product, unit: &Unit) -> bool {
        product.tokens().is_none_or(|fed| unit.reporter().sources().has_room_for(fed.expansions))
    }

    fn take_again(&mut self, passage: Replay<'_>, unit: &mut Unit) {
        if let Some(fed) = passage.product.tokens() {
            self.receiver.replayed(passage, fed, unit);
        }
    }
}

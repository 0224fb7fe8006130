//! Whoever takes a unit's output, and what a passage leaves for it.

use std::sync::Arc;

use rucc_lex::Location;

use super::tokens::{Capture, Fed, Placed};
use crate::feed::{Feed, feed};
#[cfg(feature = "print")]
use crate::print::{Printed, Printer};
use crate::unit::Unit;

/// How a unit's output is taken. Only units that agree in this share passages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Scan,
    Print { line_markers: bool },
    Feed,
}

/// What a passage gave.
#[derive(Debug)]
pub(crate) enum Product {
    Nothing,
    #[cfg(feature = "print")]
    Text(Printed),
    Tokens(Arc<Fed>),
}

impl Product {
    /// Roughly how many bytes it takes, beside its own.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Nothing => 0,
            #[cfg(feature = "print")]
            Self::Text(text) => text.size(),
            Self::Tokens(tokens) => tokens.size(),
        }
    }
}

/// Each method is called between two passages, when all of the unit's output has been taken.
pub(crate) trait Taker {
    fn start_capture(&mut self, unit: &Unit);

    /// What was taken since [`Self::start_capture`]. If that cannot be kept, it stops the journal.
    fn end_capture(&mut self, unit: &Unit) -> Product;

    /// That capture has become a passage.
    fn confirm(&mut self, _unit: &mut Unit) {}

    /// Whether a passage that fits the unit would give just `product` now.
    fn could_take(&self, product: &Product, unit: &Unit) -> bool;

    /// Takes `product`, with `shift` added to each value of the counter. The unit has not yet moved on.
    fn take_again(&mut self, product: &Product, shift: u64, unit: &mut Unit);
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

    fn take_again(&mut self, _: &Product, _: u64, _: &mut Unit) {}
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

    fn take_again(&mut self, product: &Product, shift: u64, _: &mut Unit) {
        if let Product::Text(text) = product {
            self.print_again(text, shift);
        }
    }
}

/// Who is given a unit's tokens, and its passages as wholes.
pub(crate) trait Receiver {
    fn parser(&mut self) -> &mut impl Feed;

    /// The tokens that it has just been given are this passage, whose expansions are the map's from `first` on.
    fn recorded(&mut self, passage: Placed, first: Location, unit: &mut Unit);

    fn replayed(&mut self, passage: Placed, unit: &mut Unit);
}

impl<F: Feed> Receiver for &mut F {
    fn parser(&mut self) -> &mut impl Feed {
        *self
    }

    fn recorded(&mut self, _: Placed, _: Location, _: &mut Unit) {}

    fn replayed(&mut self, mut passage: Placed, unit: &mut Unit) {
        passage.feed(0..passage.fed.tokens.len(), unit, *self);
    }
}

/// Hands tokens on. A capture lasts only as long as this does.
pub(crate) struct Feeder<R> {
    pub(crate) receiver: R,
    capture: Option<Capture>,
    /// The last capture, and its first expansion.
    captured: Option<(Placed, Location)>,
}

impl<R: Receiver> Feeder<R> {
    pub(crate) fn new(receiver: R) -> Self {
        Self { receiver, capture: None, captured: None }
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
        self.capture = Some(Capture::new(unit));
    }

    fn end_capture(&mut self, unit: &Unit) -> Product {
        let capture = self.capture.take().filter(|_| unit.journal().is_on());
        self.captured = capture.and_then(|it| it.finish(unit));
        let Some((passage, _)) = &self.captured else {
            unit.journal().stop();
            return Product::Nothing;
        };
        Product::Tokens(passage.fed.clone())
    }

    fn confirm(&mut self, unit: &mut Unit) {
        if let Some((passage, first)) = self.captured.take() {
            self.receiver.recorded(passage, first, unit);
        }
    }

    fn could_take(&self, product: &Product, unit: &Unit) -> bool {
        matches!(product, Product::Tokens(tokens) if tokens.has_room_in(unit))
    }

    fn take_again(&mut self, product: &Product, shift: u64, unit: &mut Unit) {
        if let Product::Tokens(tokens) = product {
            self.receiver.replayed(Placed::new(tokens, shift, unit), unit);
        }
    }
}

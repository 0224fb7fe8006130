//! Whoever takes a unit's output, and what a passage leaves for it.

use super::tokens::{Capture, Fed};
use crate::feed::{Feed, feed};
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
    Text(Printed),
    Tokens(Fed),
}

impl Product {
    /// Roughly how many bytes it takes, beside its own.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Nothing => 0,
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

/// Hands tokens to a parser. A capture lasts only as long as this does.
pub(crate) struct Feeder<'a, F> {
    parser: &'a mut F,
    capture: Option<Capture>,
}

impl<'a, F: Feed> Feeder<'a, F> {
    pub(crate) fn new(parser: &'a mut F) -> Self {
        Self { parser, capture: None }
    }

    /// Hands over the next batch. Returns false if there is none.
    pub(crate) fn feed(&mut self, unit: &mut Unit) -> bool {
        let goes_on = feed(unit, self.parser);
        self.capture.iter_mut().for_each(|capture| capture.add_batch(unit));
        goes_on
    }
}

impl<F: Feed> Taker for Feeder<'_, F> {
    fn start_capture(&mut self, unit: &Unit) {
        self.capture = Some(Capture::new(unit));
    }

    fn end_capture(&mut self, unit: &Unit) -> Product {
        let capture = self.capture.take().filter(|_| unit.journal().is_on());
        capture.and_then(|it| it.finish(unit)).map(Product::Tokens).unwrap_or_else(|| {
            unit.journal().stop();
            Product::Nothing
        })
    }

    fn could_take(&self, product: &Product, unit: &Unit) -> bool {
        matches!(product, Product::Tokens(tokens) if tokens.has_room_in(unit))
    }

    fn take_again(&mut self, product: &Product, shift: u64, unit: &mut Unit) {
        if let Product::Tokens(tokens) = product {
            tokens.feed_again(shift, unit, self.parser);
        }
    }
}

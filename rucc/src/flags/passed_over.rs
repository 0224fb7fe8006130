//! gcc's flags about its outputs and its messages, which change nothing in a unit.

use super::flag::Action::{Check, Set};
use super::flag::Form::{Bare, Joined, Short};
use super::flag::{Flag, OwnFlags};

/// Takes them for a program that has no outputs of gcc's kind.
pub(crate) struct PassedOver;

#[rustfmt::skip]
static FLAGS: &[Flag<PassedOver>] = &[
    Flag::new(&[
        "-c", "-S", "-E", "--preprocess", "-fsyntax-only", "-v", "--verbose", "-H", "-P",
        "-M", "-MM", "-MD", "-MMD", "-MP", "-MG", "-fworking-directory", "-fno-working-directory",
        "-fdiagnostics-color", "-fno-diagnostics-color", "-fcolor-diagnostics", "-fno-color-diagnostics",
        "-fdiagnostics-show-caret", "-fno-diagnostics-show-caret",
        "-fdiagnostics-parseable-fixits", "-fno-diagnostics-parseable-fixits",
    ], Bare, "", Set(|_, _| {})),
    Flag::new(&["-fdiagnostics-color=", "-fdiagnostics-format="], Joined(""), "", Set(|_, _| {})),
    Flag::new(&["-o", "--output", "-MF", "-MT", "-MQ"], Short(""), "", Set(|_, _| {})),
    // Any other word that starts so is some flag that rucc does not know.
    Flag::new(&["-d"], Joined(""), "", Check(|_, a| match a.value.iter().all(|it| b"MDNUIAHPapx".contains(it)) {
        true => Ok(()),
        false => Err(a.invalid("the letters M, D, N, U and I")),
    })),
];

impl OwnFlags for PassedOver {
    fn table() -> impl Iterator<Item = &'static Flag<Self>> {
        FLAGS.iter()
    }
}

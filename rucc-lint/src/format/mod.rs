//! `-Wformat` and its kin, for `printf`, `scanf`, `strftime` and `strfmon`.
//!
//! `source` finds the strings that a format may be, `directive` cuts one into directives by the tables of
//! `language`, and `text` checks each. `wanted` says what type a directive takes, `operands` which argument it
//! gets, and `repair` what to write in its place.

mod call;
mod directive;
mod language;
mod operands;
mod repair;
mod source;
mod suggestion;
mod text;
mod wanted;

use rucc_lex::Warning::{Format, SuggestAttributeFormat};

use crate::rule::{Hook, Rule};

pub(crate) static RULES: &[Rule] = &[
    Rule(&[Format], Hook::Call(call::check)),
    Rule(&[SuggestAttributeFormat], Hook::Function(suggestion::check)),
];

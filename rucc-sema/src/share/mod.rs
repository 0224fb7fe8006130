//! Checks a unit of a project without the declarations that other units have found silent, and that it does not need.
//!
//! The unit is preprocessed whole, and `cut.rs` cuts it at its brackets into *items*: one for each declaration outside
//! functions. What checking an item does follows from its tokens, from where they are written, from the settings, from what
//! its words mean, and from the definitions of the tags that it looks into. A hash of all that is its *key*. What a word
//! means is a hash too, of the item that declared it and of what that item's words meant.
//!
//! The `ledger.rs` that all threads share has the keys that drew no diagnostic, and an *outline* of each item: what it declares.
//! From those, `plan.rs` works out every key without parsing. An item with an unknown key must be checked. What it depends on,
//! which `needs.rs` finds, must be parsed, though not checked, and without a function's body. The parser is given no other tokens.
//!
//! An outline is only a forecast for an item that has to be checked. So the plan is made again from what the checker was
//! seen to do, and the diagnostics stand only if that plan asks for nothing more. What it asks for is first
//! checked apart, and only if that is not silent is the unit parsed again.

mod attempt;
mod cut;
mod findings;
mod hash;
mod items;
mod ledger;
mod name;
mod needs;
mod outline;
mod plan;
mod reading;
mod sources;
mod steps;

pub(crate) use attempt::check_as_one_of_many;

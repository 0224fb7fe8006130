//! `--dump-constants` and `--eval`: what a unit's names and expressions are worth on each target.
//!
//! Each target's unit is read into a [`Survey`]. The surveys are then joined by name into the lines
//! of one listing, which `table`, `json` or rucc-export's writer of Rust prints.

mod json;
mod request;
mod rows;
mod table;

pub(crate) use request::Request;
pub(crate) use rows::Survey;

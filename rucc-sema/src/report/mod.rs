//! Diagnostics: the table of all that can be said, and what decides whether and where it is.

mod cxx_keywords;
mod gravity;
#[cfg(feature = "tools")]
mod headers;
mod history;
#[cfg(feature = "tools")]
mod indentation;
#[cfg(feature = "tools")]
mod nearest;
mod problem;
mod reporter;
mod wording;

pub(crate) use cxx_keywords::is_cxx_keyword;
pub(crate) use history::History;
pub(crate) use problem::Problem;
pub(crate) use reporter::{Audience, Reporter, Site};
pub(crate) use wording::Argument;
#[cfg(feature = "tools")]
pub(crate) use {
    headers::{header_of, place_for_include},
    indentation::lost_brace,
    nearest::Nearest,
};

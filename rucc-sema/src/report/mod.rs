//! Diagnostics: the table of all that can be said, and what decides whether and where it is.

mod cxx_keywords;
mod gravity;
mod headers;
mod history;
mod indentation;
mod nearest;
mod problem;
mod reporter;
mod wording;

pub(crate) use cxx_keywords::is_cxx_keyword;
pub(crate) use headers::{header_of, place_for_include};
pub(crate) use history::History;
pub(crate) use indentation::lost_brace;
pub(crate) use nearest::Nearest;
pub(crate) use problem::Problem;
pub(crate) use reporter::{Audience, Reporter, Site};
pub(crate) use wording::Argument;

//! What a parser has of the preprocessor, which may be at hand or running ahead on another thread.
//!
//! That thread sends parcels: some tokens, and the spellings, places and diagnostics that are new with
//! them. From those the parser's side keeps copies of the tables, which it reads with no lock. It sees the
//! same tokens and events in the same order either way.

mod handle;
mod parcel;
mod remote;

pub use handle::Supply;

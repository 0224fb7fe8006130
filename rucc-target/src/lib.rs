//! What C's types and literals are on each target.

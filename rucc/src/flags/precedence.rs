//! Of two flags the later counts, so those of a configuration file go first.

/// Puts `first` before what `list` has.
pub(super) fn put_before<T>(list: &mut Vec<T>, mut first: Vec<T>) {
    first.append(list);
    *list = first;
}

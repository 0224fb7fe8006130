//! One sort for all types. Each use of the standard library's compiles a copy of it, which is as long as a small crate.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// As the method of slices, and as stable.
#[doc(hidden)]
pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut order = order_of(items.len(), &|a, b| compare(&items[a], &items[b]));
    // Each cycle of the permutation is followed once.
    for first in 0..items.len() {
        let mut place = first;
        while order[place] != first {
            let source = core::mem::replace(&mut order[place], place);
            items.swap(place, source);
            place = source;
        }
        order[place] = place;
    }
}

/// For each place, the index of the item that belongs there.
fn order_of(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&a, &b| compare(a, b));
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..200 {
            let mut ours: Vec<_> = (0..length).map(|index| (random.u8(..9), index)).collect();
            let mut theirs = ours.clone();
            sort_by(&mut ours, |a, b| a.0.cmp(&b.0));
            theirs.sort_by_key(|it| it.0);
            assert_eq!(ours, theirs);
        }
    }
}

//! The searches that see most bytes: for the end of a name, through a comment, along a line,
//! and for the end of a run of text that needs no tokens.
//!
//! Each has a plain version, which defines it, and on x86-64 and AArch64 a vector version that a property test
//! holds to the plain one. All of them rely on the padding of a [`SourceFile`](crate::SourceFile):
//! a line feed and then NULs, so a search always stops and a wide load never leaves the text.

// Which of these a build calls depends on its processor, and the test calls all of `plain`.
#[allow(dead_code)]
mod comment;
#[allow(dead_code)]
mod plain;
#[allow(dead_code)]
mod run;
mod stops;

#[cfg(all(
    feature = "fast",
    target_arch = "aarch64",
    target_feature = "neon",
    target_endian = "little"
))]
#[allow(unsafe_code)]
mod neon;
#[cfg(all(feature = "fast", target_arch = "x86_64"))]
#[allow(unsafe_code)]
#[clippy::msrv = "1.89"]
mod x86;

#[cfg(all(
    feature = "fast",
    target_arch = "aarch64",
    target_feature = "neon",
    target_endian = "little"
))]
use neon as fastest;
#[cfg(not(all(
    feature = "fast",
    any(
        target_arch = "x86_64",
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
    )
)))]
use plain as fastest;
#[cfg(all(feature = "fast", target_arch = "x86_64"))]
use x86 as fastest;

pub(crate) use fastest::{Vectors, blanks_end, line_stop, name_end};

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{NameFilter, SourceFile, Symbols};

    fn texts() -> impl Strategy<Value = Vec<u8>> {
        let byte = prop_oneof![
            60 => proptest::sample::select(b"azAZ09_V".to_vec()),
            9 => proptest::sample::select(b"\n\n     #/@[]`{}(),;:".to_vec()),
            1 => any::<u8>(),
        ];
        proptest::collection::vec(byte, 0..200)
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn every_search_agrees_with_its_plain_twin(text in texts()) {
            let file = SourceFile::new(text);
            let text = file.padded();
            let (mut symbols, mut filter) = (Symbols::default(), NameFilter::default());
            filter.insert(symbols.intern(b"a"), &symbols);
            for at in 0..=file.text().len() {
                prop_assert_eq!(name_end(text, at), plain::name_end(text, at));
                prop_assert_eq!(line_stop::<true>(text, at), plain::line_stop::<true>(text, at));
                prop_assert_eq!(line_stop::<false>(text, at), plain::line_stop::<false>(text, at));
                prop_assert_eq!(blanks_end(text, at), plain::blanks_end(text, at));
                for vectors in Vectors::available() {
                    prop_assert_eq!(vectors.comment_stop(text, at), plain::comment_stop(text, at));
                    prop_assert_eq!(vectors.run_end(text, at, &filter), plain::run_end(text, at, &filter));
                }
            }
        }
    }
}

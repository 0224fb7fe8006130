//! Targets from the triples of the crate `target-lexicon`, which Cranelift's users hold.

use target_lexicon::{Architecture, Triple};

use crate::{Target, UnknownTriple};

/// The target of Rust's name for the triple. That matters on 32-bit Arm, where a `Triple` does not tell
/// Rust's `arm-unknown-linux-gnueabihf` from Debian's `arm-linux-gnueabihf`.
///
/// ```
/// let triple = target_lexicon::triple!("x86_64-pc-windows-msvc");
/// assert_eq!(rucc_target::Target::try_from(&triple)?.long.size, 4);
/// # Ok::<(), rucc_target::UnknownTriple>(())
/// ```
impl TryFrom<&Triple> for Target {
    type Error = UnknownTriple;

    fn try_from(triple: &Triple) -> Result<Self, UnknownTriple> {
        let name = triple.to_string();
        match triple.architecture {
            // Rust's names for bare metal have no vendor, though some are printed with one.
            Architecture::Arm(_) => Self::from_triple(&name.replace("-unknown-none-", "-none-")),
            _ => Self::from_triple(&name),
        }
    }
}

#[cfg(test)]
mod tests {
    use target_lexicon::{BinaryFormat, Endianness};

    use super::*;
    use crate::ByteOrder;

    /// Each name of a target that `target-lexicon` can read, apart from Debian's for Arm.
    fn triples() -> Vec<(&'static str, Triple)> {
        let rows = include_str!("triples.txt").lines().filter(|line| !line.starts_with('#'));
        let names = rows
            .flat_map(|row| row.split(' ').skip(1).take_while(|it| !it.starts_with(['=', '-'])));
        let names =
            names.filter(|name| !name.starts_with("arm-linux-") || name.contains("android"));
        let triples: Vec<_> = names.filter_map(|name| Some((name, name.parse().ok()?))).collect();
        assert!(triples.len() > 120, "{}", triples.len());
        triples
    }

    #[test]
    fn a_triple_gives_the_target_of_its_name() {
        let is_wrong = |(name, triple): &(&str, Triple)| {
            Target::try_from(triple).ok() != Target::from_triple(name).ok()
        };
        let wrong =
            triples().into_iter().filter(is_wrong).map(|(name, it)| format!("{name} as {it}"));
        assert_eq!(Vec::from_iter(wrong), [""; 0]);
    }

    #[test]
    fn both_crates_agree_on_pointers_and_byte_order() {
        for (name, triple) in triples() {
            let target = Target::try_from(&triple).unwrap();
            let is_big = target.byte_order == ByteOrder::Big;
            assert_eq!(triple.endianness().map(|it| it == Endianness::Big), Ok(is_big), "{name}");
            let width = triple.pointer_width().map(|it| u64::from(it.bytes()));
            assert_eq!(width, Ok(target.pointer.size.into()), "{name}");
        }
    }

    #[test]
    fn the_host_is_the_host() {
        assert_eq!(Target::try_from(&Triple::host()), Target::host());
    }

    #[test]
    fn what_rucc_does_not_know_is_refused() {
        let mut odd: Triple = "x86_64-unknown-linux-gnu".parse().unwrap();
        odd.binary_format = BinaryFormat::Macho;
        let named = [
            "mips-unknown-linux-gnu",
            "pulley64",
            "aarch64-unknown-linux-gnu_ilp32",
            "x86_64-unknown-haiku",
        ];
        for triple in
            named.map(|it| it.parse().unwrap()).into_iter().chain([odd, Triple::unknown()])
        {
            assert!(Target::try_from(&triple).is_err(), "{triple}");
        }
    }
}

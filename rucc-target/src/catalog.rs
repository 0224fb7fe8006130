//! The targets that rucc accepts, which are the rows of `triples.txt`.

use std::fmt;
use std::sync::LazyLock;

use crate::platform::Family;
use crate::target::Target;
use crate::triple::Triple;

#[derive(Clone, Copy)]
struct Row {
    family: Family,
    /// The target's names, then `=` and the compiler's triple if that is another, then flags.
    words: &'static str,
}

fn rows() -> impl Iterator<Item = Row> + Clone {
    include_str!("triples.txt").lines().filter_map(|line| match line.split_once(' ')? {
        ("gcc", words) => Some(Row { family: Family::Gcc, words }),
        ("clang", words) => Some(Row { family: Family::Clang, words }),
        _ => None,
    })
}

impl Row {
    fn named(text: &str) -> Option<Self> {
        rows().find(|row| row.names().any(|name| name == text))
    }

    /// The first row of the system and the revision that `triple` has, or else of its system.
    fn nearest(triple: &Triple, is_wanted: &dyn Fn(&Self) -> bool) -> Option<Self> {
        let mut alike = rows().filter(|row| is_wanted(row) && row.triple().is_like(triple));
        alike.clone().find(|row| row.triple().revision == triple.revision).or_else(|| alike.next())
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        self.words.split(' ').take_while(|word| !word.starts_with(['=', '-']))
    }

    fn name(self) -> &'static str {
        self.names().next().unwrap_or_default()
    }

    fn spelling(self) -> &'static str {
        let given = self.words.split_once(" = ").and_then(|(_, rest)| rest.split(' ').next());
        given.unwrap_or(self.name())
    }

    fn triple(self) -> Triple {
        Triple::parse(self.spelling()).expect("each row has a triple")
    }

    fn flags(self) -> impl Iterator<Item = &'static str> {
        self.words.split(' ').filter(|word| word.starts_with('-'))
    }

    fn target(self, triple: Triple) -> Target {
        let mut target = Target::new(self.name(), triple, self.family);
        for flag in self.flags() {
            assert!(target.apply_flag(flag), "each row's flags are followed");
        }
        target.settle_defaults();
        target
    }
}

impl Target {
    /// Every target that rucc knows.
    pub fn all() -> &'static [Target] {
        static ALL: LazyLock<Vec<Target>> =
            LazyLock::new(|| rows().map(|row| row.target(row.triple())).collect());
        &ALL
    }

    /// The target that `triple` names, in gcc's, clang's or Rust's spelling.
    ///
    /// Its types are those of the compiler that cargo's `cc` crate picks for it, under the processor
    /// flags that the crate adds.
    pub fn from_triple(triple: &str) -> Result<Target, UnknownTriple> {
        if let Some(row) = Row::named(triple) {
            return Ok(row.target(row.triple()));
        }
        let found = Triple::parse(triple).and_then(|parsed| {
            let row = Row::nearest(&parsed, &|_| true)?;
            let version = parsed.version.or(row.triple().version);
            Some(match parsed.revision == row.triple().revision {
                true => row.target(Triple { version, ..parsed }),
                // Only clang reads a revision from the triple.
                false => Target::new(row.name(), parsed, Family::Clang),
            })
        });
        found.ok_or_else(|| UnknownTriple::new(triple))
    }

    /// The target as a compiler of this family reads `triple` when it is given no flag.
    pub fn for_family(triple: &str, family: Family) -> Result<Target, UnknownTriple> {
        let named = Row::named(triple);
        let found = Triple::parse(triple).or(named.map(Row::triple)).and_then(|parsed| {
            let is_measured = |row: &Row| family == Family::Clang || row.family == Family::Gcc;
            let row = named.filter(is_measured).or_else(|| Row::nearest(&parsed, &is_measured))?;
            Some(Target::new(row.name(), parsed, family))
        });
        found.ok_or_else(|| UnknownTriple::new(triple))
    }

    /// rustc's name for the machine that rucc itself was built for.
    pub const HOST_TRIPLE: &str = env!("RUCC_HOST");

    /// The target that rucc itself was built for.
    pub fn host() -> Result<Target, UnknownTriple> {
        Self::from_triple(Self::HOST_TRIPLE)
    }

    /// For each of [`Self::all`], the triple and the flags that its compiler is given.
    pub fn commands() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
        rows().map(|row| (row.spelling(), row.flags().collect()))
    }
}

/// A triple for which rucc has no record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownTriple {
    triple: String,
}

impl UnknownTriple {
    fn new(triple: &str) -> Self {
        Self { triple: triple.to_owned() }
    }

    /// The known triple that is spelled most like it.
    #[cfg(feature = "tools")]
    pub fn nearest(&self) -> &'static str {
        // No triple is this long, and comparing costs the product of the lengths.
        let start: String = self.triple.chars().take(64).collect();
        let distance = |row: &Row| row.names().map(|name| strsim::levenshtein(name, &start)).min();
        rows().min_by_key(distance).map_or("", Row::name)
    }
}

impl fmt::Display for UnknownTriple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "unknown target '{}'", self.triple.escape_debug())?;
        #[cfg(feature = "tools")]
        write!(f, "; the nearest is '{}'", self.nearest())?;
        Ok(())
    }
}

impl std::error::Error for UnknownTriple {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_finds_its_row() {
        let spellings = [
            "x86_64-linux-gnu x86_64-unknown-linux-gnu x86_64-redhat-linux amd64-linux x86_64-linux",
            "i686-linux-gnu i386-linux-gnu i686-unknown-linux-gnu i586-pc-linux-gnu",
            "aarch64-linux-gnu arm64-linux-gnu aarch64-unknown-linux-gnu aarch64-conda-linux-gnu",
            "arm-linux-gnueabihf armv7-unknown-linux-gnueabihf arm-none-linux-gnueabihf",
            "arm-linux-gnueabihf armv7l-linux-gnueabihf armv7hl-redhat-linux-gnueabi",
            "riscv64-linux-gnu riscv64gc-unknown-linux-gnu",
            "s390x-linux-gnu s390x-unknown-linux-gnu s390x-ibm-linux",
            "powerpc64le-linux-gnu ppc64le-linux-gnu powerpc64le-unknown-linux-gnu",
            "x86_64-w64-mingw32 x86_64-pc-windows-gnu x86_64-w64-windows-gnu x86_64-pc-mingw32",
            "aarch64-apple-darwin arm64-apple-darwin23.1.0 arm64-apple-macosx14.0.0 arm64-apple-macos",
            "x86_64-apple-darwin x86_64-apple-macosx10.15",
            "aarch64-apple-ios-sim arm64-apple-ios17.2-simulator",
            "aarch64-linux-android aarch64-linux-android24 aarch64-none-linux-android21",
            "x86_64-linux-musl x86_64-unknown-linux-musl x86_64-alpine-linux-musl",
            "aarch64-linux-musl aarch64-unknown-linux-musl",
            "x86_64-pc-windows-msvc x86_64-pc-windows-msvc19.33.0 x86_64-windows",
            "wasm32-wasip1 wasm32-wasi wasm32-unknown-wasip1",
            "thumbv7em-none-eabihf thumbv7em-unknown-none-eabihf",
            "riscv32-unknown-elf riscv32imac-unknown-none-elf riscv32-unknown-unknown-elf",
            "avr avr-none avr-unknown-unknown",
        ];
        for line in spellings {
            for spelling in line.split(' ') {
                let found = Target::from_triple(spelling).map(|found| found.triple());
                assert_eq!(found.ok(), line.split(' ').next(), "{spelling}");
            }
        }
    }

    #[test]
    fn another_abi_is_refused_with_the_nearest_name() {
        for (triple, nearest) in [
            ("aarch46-linux-gnu", "aarch64-linux-gnu"),
            ("aarch64-linux-gnu_ilp32", "aarch64-linux-gnu"),
            ("arm-linux-gnuoabi", "arm-linux-gnueabi"),
            ("x86_64-linux-gnux33", "x86_64-linux-gnux32"),
            ("powerpc64-unknown-freebsd", "aarch64-unknown-freebsd"),
            ("", "avr"),
        ] {
            assert_eq!(Target::from_triple(triple).map_err(|error| error.nearest()), Err(nearest));
        }
    }
}

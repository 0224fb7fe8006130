//! Checks another compiler's predefined macros against a target.

use std::fmt;

use rucc_compiler::{CompilerFlags, write_builtin};
use rucc_lex::Dialect;
use rucc_target::Target;

/// The macros that state a fact on which literals or layout depend.
const FACTS: [&str; 19] = [
    "__CHAR_BIT__",
    "__SIZEOF_SHORT__",
    "__SIZEOF_INT__",
    "__SIZEOF_LONG__",
    "__SIZEOF_LONG_LONG__",
    "__SIZEOF_POINTER__",
    "__SIZEOF_SIZE_T__",
    "__SIZEOF_PTRDIFF_T__",
    "__SIZEOF_WCHAR_T__",
    "__SIZEOF_WINT_T__",
    "__SIZEOF_INT128__",
    "__SIZEOF_FLOAT__",
    "__SIZEOF_DOUBLE__",
    "__SIZEOF_LONG_DOUBLE__",
    "__FLT_MANT_DIG__",
    "__DBL_MANT_DIG__",
    "__LDBL_MANT_DIG__",
    "__BYTE_ORDER__",
    "__CHAR_UNSIGNED__",
];

/// A macro in a compiler's `-dM -E` output that says something else than the target does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contradiction {
    /// The line of the definition, counted from 1.
    pub line: usize,
    /// The macro's name.
    pub name: &'static str,
    /// Its value in the output.
    pub found: String,
    /// Its value on the target, which may leave it undefined.
    pub expected: Option<String>,
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let expected = self.expected.as_deref().unwrap_or("undefined");
        write!(
            f,
            "'{}' is {} here, but {expected} on the target",
            self.name,
            self.found.escape_debug()
        )
    }
}

impl std::error::Error for Contradiction {}

/// Finds the first macro in a compiler's `-dM -E` output that contradicts the target's sizes,
/// formats, byte order or signedness. A macro that the output lacks contradicts nothing.
///
/// ```
/// let target = rucc_target::Target::from_triple("x86_64-w64-mingw32")?;
/// let error = rucc_pp::check_predefines(b"#define __SIZEOF_LONG__ 8\n", &target).unwrap_err();
/// assert_eq!(error.to_string(), "'__SIZEOF_LONG__' is 8 here, but 4 on the target");
/// # Ok::<(), rucc_target::UnknownTriple>(())
/// ```
pub fn check_predefines(output: &[u8], target: &Target) -> Result<(), Contradiction> {
    let mut own = Vec::new();
    write_builtin(&mut own, target, &Dialect::default(), &CompilerFlags::default());
    let own = String::from_utf8_lossy(&own);
    let mut facts = Vec::new();
    for line in own.lines() {
        if let Some(fact) = fact(line) {
            facts.push(fact);
        }
    }
    let expected = |name| facts.iter().rfind(|it| it.0 == name).map(|it| it.1);
    let output = String::from_utf8_lossy(output);
    for (index, line) in output.trim_start_matches('\u{feff}').lines().enumerate() {
        if let Some((name, found)) = fact(line)
            && expected(name) != Some(found)
        {
            let expected = expected(name).map(str::to_owned);
            return Err(Contradiction { line: index + 1, name, found: found.to_owned(), expected });
        }
    }
    Ok(())
}

/// The name and the value in a definition of one of the [`FACTS`].
fn fact(line: &str) -> Option<(&'static str, &str)> {
    let mut words = line.strip_prefix("#define")?.split_whitespace();
    let name = words.next()?;
    Some((FACTS.into_iter().find(|&fact| fact == name)?, words.next()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dump_from_gcc_contradicts_only_other_targets() {
        // From `gcc -dM -E` on x86-64.
        let dump = "#define __BYTE_ORDER__ __ORDER_LITTLE_ENDIAN__\r\n#define __SIZEOF_LONG__ 8\r\n#define __LDBL_MANT_DIG__ 64\r\n";
        for (triple, contradicted) in [
            ("x86_64-linux-gnu", None),
            ("i686-linux-gnu", Some("__SIZEOF_LONG__")),
            ("aarch64-linux-gnu", Some("__LDBL_MANT_DIG__")),
            ("s390x-linux-gnu", Some("__BYTE_ORDER__")),
        ] {
            let result = check_predefines(dump.as_bytes(), &Target::from_triple(triple).unwrap());
            assert_eq!(
                result.err().map(|contradiction| contradiction.name),
                contradicted,
                "{triple}"
            );
        }
    }
}

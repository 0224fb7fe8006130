//! Makes Rust's names of C's, so that no two in one namespace are the same.

use std::borrow::Cow;

use foldhash::{HashMap, HashMapExt};

/// The keywords of every edition, and the primitive types.
#[rustfmt::skip]
fn is_reserved(name: &str) -> bool {
    matches!(
        name,
        "_" | "Self" | "abstract" | "as" | "async" | "await" | "become" | "bool" | "box" | "break"
        | "const" | "continue" | "crate" | "do" | "dyn" | "else" | "enum" | "extern" | "f32" | "f64"
        | "false" | "final" | "fn" | "for" | "gen" | "i8" | "i16" | "i32" | "i64" | "i128" | "if"
        | "impl" | "in" | "isize" | "let" | "loop" | "macro" | "match" | "mod" | "move" | "mut"
        | "override" | "priv" | "pub" | "ref" | "return" | "self" | "static" | "str" | "struct"
        | "super" | "trait" | "true" | "try" | "type" | "typeof" | "u8" | "u16" | "u32" | "u64"
        | "u128" | "unsafe" | "unsized" | "use" | "usize" | "virtual" | "where" | "while" | "yield"
    )
}

/// `name` itself if Rust can have it, and otherwise a spelling that ends in `_`. Beyond ASCII, rustc
/// has warnings that only a whole crate can turn off, so nothing goes there.
pub fn identifier(name: &str) -> Cow<'_, str> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    // The bindings' own helpers start so.
    let is_ours = name.starts_with("__rucc") || name.starts_with("__Rucc");
    if name.bytes().fold(true, |all, byte| all & is_plain(byte.into()))
        && !is_reserved(name)
        && !is_ours
    {
        return name.into();
    }
    let spell = |letter: char| match letter {
        _ if is_plain(letter) => letter.to_string(),
        '$' => "_".to_owned(),
        _ => format!("_U{:04X}", u32::from(letter)),
    };
    name.chars().map(spell).chain(["_".to_owned()]).collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    /// It is one of C's own names, and goes to the first who has it in C.
    Reserved,
    Taken,
}

pub(super) struct Namespace<'a> {
    names: HashMap<Cow<'a, str>, Standing>,
    clashes: HashMap<String, usize>,
}

impl<'a> Namespace<'a> {
    /// With room for `count` names.
    pub(super) fn new(count: usize) -> Self {
        Self { names: HashMap::with_capacity(count), clashes: HashMap::default() }
    }

    /// Keeps a name that C has from being invented. This comes before any is claimed.
    pub(super) fn reserve(&mut self, name: Cow<'a, str>) {
        self.names.insert(name, Standing::Reserved);
    }

    /// A name for what is called `name` in C. A later one of that name gets `_`, then `_2` and so on.
    pub(super) fn claim(&mut self, name: Cow<'a, str>) -> Cow<'a, str> {
        match identifier(&name) {
            Cow::Borrowed(_) if self.take(name.clone()) => name,
            spelled => self.invent(spelled.into_owned()),
        }
    }

    /// A name like `wanted`, which gives way to those of C.
    pub(super) fn invent(&mut self, wanted: String) -> Cow<'a, str> {
        let mut name = wanted.clone();
        while !self.is_free(&name) {
            let count = self.clashes.entry(wanted.clone()).or_default();
            *count += 1;
            name = if *count == 1 { format!("{wanted}_") } else { format!("{wanted}_{count}") };
        }
        self.take(name.clone().into());
        name.into()
    }

    /// Returns whether nobody had `name`.
    fn take(&mut self, name: Cow<'a, str>) -> bool {
        self.names.insert(name, Standing::Taken) != Some(Standing::Taken)
    }

    pub(super) fn is_free(&self, name: &str) -> bool {
        !self.names.contains_key(name)
    }
}

//! The types of built-in functions: read as gcc prints them, and written as the table has them.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Type {
    pub(crate) qualifiers: String,
    pub(crate) base: String,
    /// The lanes of a vector, as in `<4>`, and then the stars of pointers.
    pub(crate) suffix: String,
}

/// The result, and then the parameters, among which `void` and `...` count.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Signature(pub(crate) Vec<Type>);

impl Type {
    pub(crate) fn plain(base: &str) -> Self {
        Self { qualifiers: String::new(), base: base.to_owned(), suffix: String::new() }
    }

    pub(crate) fn parse(spelling: &str) -> Self {
        let (words, stars) = spelling.split_at(spelling.find('*').unwrap_or(spelling.len()));
        let mut parsed = Self::plain("");
        let mut base = Vec::new();
        for word in words.split_whitespace() {
            match (word, word.strip_prefix("__vector(")) {
                ("const" | "volatile", _) => parsed.qualifiers += &format!("{word} "),
                (_, Some(lanes)) => parsed.suffix = format!("<{}>", lanes.trim_end_matches(')')),
                // POWER's `__bool int` is a copy of `unsigned int`.
                ("__bool", _) if parsed.suffix.is_empty() => base.insert(0, "unsigned"),
                // The table has no words for AltiVec's vectors of these.
                ("__bool" | "__pixel", _) => return Self::plain("?"),
                ("unsigned", _) => base.insert(0, word),
                ("int", _) if base.contains(&"long") || base.contains(&"short") => {}
                ("struct", _) => {}
                // On Arm, the type is there before `-mfp16-format` gives it its name.
                ("<unnamed-float:16>", _) => base.push("__fp16"),
                _ => base.push(word),
            }
        }
        parsed.base = base.join(" ");
        parsed.suffix += &stars.replace(' ', "");
        match &*parsed.to_string() {
            "__va_list_tag*" | "__va_list" => Self::plain("va_list"),
            _ => parsed,
        }
    }
}

impl Signature {
    /// Reads the type of a function or of a pointer to one.
    pub(crate) fn parse(spelling: &str) -> Option<Self> {
        let mut spelling = spelling.replace("(void (*)()", "(function *");
        for pointer in ["(*)", "(__attribute__((sysv_abi)) *)", "(__attribute__((ms_abi)) *)"] {
            spelling = spelling.replacen(pointer, "", 1);
        }
        let mut openings = spelling.match_indices('(').map(|(start, _)| start);
        let opening = openings.find(|&start| !spelling[..start].ends_with("__vector"))?;
        let parameters = spelling[opening + 1..].strip_suffix(')')?.split_terminator(',');
        Some(Self([&spelling[..opening]].into_iter().chain(parameters).map(Type::parse).collect()))
    }

    /// That of a function whose arguments choose its type.
    pub(crate) fn overloaded() -> Self {
        Self(vec![Type::plain("?")])
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}{}", self.qualifiers, self.base, self.suffix)
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parameters: Vec<String> = self.0[1..].iter().map(Type::to_string).collect();
        write!(f, "{}({})", self.0[0], parameters.join(","))
    }
}

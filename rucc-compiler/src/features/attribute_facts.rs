//! What the compiler does with each of its attributes in C: the arguments it takes, and where it applies.

use rucc_lex::Dialect;
use rucc_target::Target;

use super::attributes::is_gnu_attribute;
use super::availability::{in_dialect, on_target, without_underscores};
use super::{avr, clang};
use crate::sorted_table::SortedTable;

const VERDICTS: SortedTable = SortedTable::new(include_str!("verdicts.txt"));
const ANYWHERE: AttributeFacts = AttributeFacts {
    counts: b"012345",
    takes_word: false,
    has_own_grammar: false,
    verdicts: &[b'+'; 26],
};

/// What was measured of one attribute.
#[derive(Clone, Copy, Debug)]
pub struct AttributeFacts {
    counts: &'static [u8],
    takes_word: bool,
    has_own_grammar: bool,
    verdicts: &'static [u8],
}

/// What an attribute is written on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AttributeSubject {
    /// The declaration or the definition of a function.
    Function,
    /// A variable at file scope.
    GlobalVariable,
    /// A `static` variable in a block.
    StaticLocal,
    /// An automatic variable.
    LocalVariable,
    /// A parameter.
    Parameter,
    /// A member of a struct or a union.
    Field,
    /// The declaration of a typedef.
    Typedef,
    /// The type in a cast, in `sizeof` or the like.
    TypeName,
    /// The definition of a struct.
    Struct,
    /// The definition of a union.
    Union,
    /// The definition of an enum.
    Enum,
    /// A constant of an enum.
    Enumerator,
    /// A label.
    Label,
}

/// The type of an [`AttributeSubject`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SubjectType {
    /// A function, or a pointer to one.
    Function,
    /// Any other type, or none.
    Other,
}

/// What gcc makes of an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttributeVerdict {
    /// It is silent, for some types and arguments at least.
    Accepted,
    /// It warns under `-Wattributes`.
    Ignored,
    /// It gives an error.
    Refused,
}

/// The facts about a GNU attribute, or `None` where gcc says "attribute directive ignored".
pub fn attribute_facts(name: &[u8], target: &Target, dialect: &Dialect) -> Option<AttributeFacts> {
    let name = without_underscores(name);
    if dialect.clang().is_some() {
        return (clang::has_gnu_attribute(name, target, dialect) != 0).then(|| in_clang(name));
    }
    if avr::has_attribute(name, target) {
        return Some(AttributeFacts { counts: b"01", ..ANYWHERE });
    } else if !is_gnu_attribute(name, target, dialect) {
        return None;
    }
    VERDICTS.row(name)?.find_map(|facts| {
        let mut columns = facts.split(':');
        if !(in_dialect(columns.next()?, dialect) && on_target(columns.next(), target)) {
            return None;
        }
        let (counts, word, verdicts) = (columns.next()?, columns.next()?, columns.next()?);
        let takes_word = !word.is_empty();
        Some(AttributeFacts {
            counts: counts.as_bytes(),
            takes_word,
            has_own_grammar: false,
            verdicts: verdicts.as_bytes(),
        })
    })
}

/// Where clang refuses an attribute was not measured, so each is taken anywhere. Those that it
/// shares with gcc have gcc's grammar.
fn in_clang(name: &[u8]) -> AttributeFacts {
    let shared = VERDICTS.row(name).and_then(|mut facts| facts.next());
    let takes_expressions = match name {
        b"counted_by" | b"interrupt" | b"assume" => false,
        b"ext_vector_type" | b"neon_vector_type" | b"neon_polyvector_type" => true,
        b"address_space" | b"pass_object_size" | b"pass_dynamic_object_size" => true,
        _ => shared.is_some(),
    };
    AttributeFacts {
        takes_word: shared.is_some_and(|facts| facts.contains(":w:")),
        has_own_grammar: !takes_expressions,
        ..ANYWHERE
    }
}

impl AttributeFacts {
    /// Whether it takes this many arguments.
    pub fn takes(&self, arguments: usize) -> bool {
        self.counts.contains(&(b'0' + arguments.min(5) as u8))
    }

    /// Whether its first argument may be an identifier that is not looked up, as that of `mode`.
    pub fn takes_word(&self) -> bool {
        self.takes_word
    }

    /// Whether its arguments may be other than expressions, as those of `availability` are.
    pub fn has_own_grammar(&self) -> bool {
        self.has_own_grammar
    }

    /// What gcc makes of it on this subject, when its arguments are good.
    pub fn on(&self, subject: AttributeSubject, of: SubjectType) -> AttributeVerdict {
        match self.verdicts[subject as usize * 2 + of as usize] {
            b'+' => AttributeVerdict::Accepted,
            b'.' => AttributeVerdict::Ignored,
            _ => AttributeVerdict::Refused,
        }
    }
}

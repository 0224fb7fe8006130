//! Types under the names that the source gave them.

use std::borrow::Cow;

use bstr::ByteSlice;
use rucc_lex::{Symbol, Symbols};
use smallvec::SmallVec;

use super::declarator::{Speller, spell_declarator, spell_parameters};
use crate::id::ExprId;
use crate::node::Tree;
use crate::types::{Marks, Qualifiers, Signature, Type, TypeKind, Types, Variety};

/// Typedefs can double the length of a name at each step, so a name has only so many parts.
const MOST_PARTS: usize = 256;

/// Few names outgrow this.
const USUAL_LENGTH: usize = 120;

/// What follows `struct`, `union` or `enum` for a type that has no tag and no typedef.
#[derive(Clone, Copy, Debug)]
pub struct Nameless(pub &'static str);

impl Default for Nameless {
    fn default() -> Self {
        Self(" <anonymous>")
    }
}

/// A declaration as text.
#[derive(Clone, Debug)]
pub struct Spelled {
    text: String,
    is_exact: bool,
    names: SmallVec<[Symbol; 8]>,
}

impl Spelled {
    /// The text for people.
    pub fn into_text(self) -> String {
        self.text
    }

    /// The text and the tags and typedefs in it, if a compiler reads it as that type after the unit.
    pub fn exact(self) -> Option<(String, Vec<Symbol>)> {
        self.is_exact.then(|| (self.text, self.names.into_vec()))
    }
}

/// The declaration of `name` as a `ty`, with the typedefs that it was written with. The name may be empty.
/// A very long type is cut short.
pub fn spell(tree: &Tree, symbols: &Symbols, ty: Type, name: &str, nameless: Nameless) -> Spelled {
    write(tree, symbols, (ty, name, nameless), true)
}

/// The name of `ty` for people. It saves finding out whether that is exact.
pub fn spell_type(tree: &Tree, symbols: &Symbols, ty: Type) -> String {
    write(tree, symbols, (ty, "", Nameless::default()), false).text
}

fn write(
    tree: &Tree,
    symbols: &Symbols,
    (ty, name, nameless): (Type, &str, Nameless),
    is_exact: bool,
) -> Spelled {
    let spelled =
        Spelled { text: String::with_capacity(USUAL_LENGTH), is_exact, names: SmallVec::new() };
    let mut writer = Writer { tree, symbols, name, nameless, parts: MOST_PARTS, spelled };
    spell_declarator(&mut writer, ty, !name.is_empty());
    let own = tree.types().signature(ty).filter(|_| tree.types().typedef(ty).is_none());
    if let Some(attribute) = own.and_then(|it| it.convention().spelled()) {
        writer.spelled.text.extend([" ", &attribute]);
    }
    writer.spelled
}

struct Writer<'a> {
    tree: &'a Tree,
    symbols: &'a Symbols,
    name: &'a str,
    nameless: Nameless,
    parts: usize,
    spelled: Spelled,
}

impl Writer<'_> {
    fn symbol(&mut self, symbol: Symbol) {
        self.spelled.text += &self.symbols.spelling(symbol).to_str_lossy();
        if self.spelled.is_exact {
            self.spelled.names.push(symbol);
        }
    }

    /// The text is exact only if `holds`, which is not asked once it is known not to be.
    #[inline]
    fn require(&mut self, holds: impl FnOnce(&Tree) -> bool) {
        self.spelled.is_exact = self.spelled.is_exact && holds(self.tree);
    }

    fn qualifiers(&mut self, qualifiers: Qualifiers) {
        self.spelled.text.extend(qualifiers.keywords().flat_map(|keyword| [keyword, " "]));
    }

    /// Appends what no compiler would read as the type.
    fn roughly(&mut self, text: &str) {
        self.spelled.text += text;
        self.spelled.is_exact = false;
    }

    fn tagged(&mut self, ty: Type, keyword: &str, tag: Option<Symbol>) {
        self.require(|tree| {
            tree.types().tag_declaration(ty).is_some_and(|it| !tree[it].is_local())
        });
        if tag.is_none()
            && let Some(alias) = self.types().alias(ty)
        {
            return self.symbol(alias);
        }
        self.spelled.text += keyword;
        match tag {
            Some(tag) => {
                self.spelled.text.push(' ');
                self.symbol(tag);
            }
            None => self.roughly(self.nameless.0),
        }
    }
}

impl<'a> Speller<'a> for Writer<'a> {
    fn types(&self) -> &'a Types {
        self.tree.types()
    }

    fn text(&mut self, text: Cow<'static, str>) {
        self.spelled.text += &text;
    }

    fn name(&mut self) {
        self.spelled.text += self.name;
    }

    fn qualifier(&mut self, keyword: &'static str) {
        // C89 lacks the word, and has no need of it here.
        self.spelled.is_exact &= keyword != "restrict";
        self.spelled.text += keyword;
    }

    fn by_name(&mut self, ty: Type, _: usize) -> bool {
        let types = self.types();
        let Some(left) = self.parts.checked_sub(1) else {
            self.roughly("...");
            return true;
        };
        self.parts = left;
        self.require(|_| !types.marks(ty).contains(Marks::UNSPELLED));
        let Some((typedef, added)) = types.typedef(ty) else {
            self.require(|_| types.doubt(ty).is_none());
            return false;
        };
        self.require(|tree| !tree[typedef].is_local() && !added.contains(Qualifiers::RESTRICT));
        self.qualifiers(added);
        self.symbol(self.tree[typedef].name().unwrap_or(Symbol::EMPTY));
        true
    }

    fn base(&mut self, ty: Type) {
        let types = self.types();
        match types.kind(ty) {
            TypeKind::Vector(element, _) => {
                let (name, number) = types.vector_attribute(ty).unwrap_or_default();
                match types.variety(ty) {
                    Variety::Mask => self.roughly("__bool "),
                    Variety::Pixel => self.roughly("__pixel "),
                    _ => {}
                }
                spell_declarator(self, element, false);
                // Inside a declarator, compilers do not agree on what the attribute is for.
                self.roughly(&format!(" __attribute__(({name}({number})))"));
            }
            TypeKind::NullPointer => self.roughly("nullptr_t"),
            TypeKind::BitField { width, is_signed } => {
                let holder = types.integer_holding(width.into(), is_signed);
                self.roughly(&format!(
                    "{}:{width}",
                    holder.map(|it| it.to_string()).unwrap_or_default()
                ));
            }
            TypeKind::Enum(id) => self.tagged(ty, "enum", types[id].tag()),
            TypeKind::Record(id) => self.tagged(
                ty,
                if types[id].is_union() { "union" } else { "struct" },
                types[id].tag(),
            ),
            _ => self.roughly("<error>"),
        }
    }

    fn length(&mut self, _: Option<ExprId>, _: usize) {
        self.roughly("*");
    }

    fn parameters(&mut self, signature: &Signature, _: usize) {
        let parameters = &self.tree[signature.parameters()];
        spell_parameters(self, signature, |writer, index| {
            let has_room = writer.parts > 0;
            spell_declarator(writer, parameters[index], false);
            has_room
        });
    }
}

/// `ty` in quotes for a message, and what it stands for if it has a typedef in it.
pub fn spell_quoted(tree: &Tree, symbols: &Symbols, ty: Type) -> String {
    let [written, plain] = [ty, tree.types().canonical(ty)].map(|ty| spell_type(tree, symbols, ty));
    match plain.contains(" <anonymous>") || plain.ends_with(&written) {
        true => format!("'{written}'"),
        false => format!("'{written}' (which is '{plain}')"),
    }
}

//! Types as C spells them, for people.

use std::borrow::Cow;

use rucc_lex::{Symbol, Symbols};

use crate::node::Tree;
use crate::types::{ArrayLength, Qualifiers, Type, TypeKind};

/// Typedefs can double the length of a name at each step, so a name has only so many parts.
const MOST_LAYERS: usize = 64;

impl Tree {
    /// The name of `ty`, with the typedefs that it was written with. A very long one is cut short.
    #[doc(hidden)]
    pub fn type_name(&self, ty: Type, symbols: &Symbols) -> String {
        self.name_within(ty, symbols, &mut { MOST_LAYERS })
    }

    fn name_within(&self, mut ty: Type, symbols: &Symbols, layers: &mut usize) -> String {
        let types = self.types();
        let text = |name: Option<Symbol>| {
            name.map_or(Cow::from("<anonymous>"), |name| {
                String::from_utf8_lossy(symbols.spelling(name))
            })
        };
        let mut declarator = String::new();
        let base = loop {
            let Some(left) = layers.checked_sub(1) else { break "...".to_owned() };
            *layers = left;
            if let Some((typedef, added)) = types.typedef(ty) {
                ty = ty.unqualified().qualified(added);
                break text(self[typedef].name()).into_owned();
            }
            let kind = types.kind(ty);
            if declarator.starts_with(['*', '^'])
                && matches!(kind, TypeKind::Array(..) | TypeKind::Function(_))
            {
                declarator = format!("({declarator})");
            }
            ty = match kind {
                TypeKind::Pointer(pointee) => {
                    let (sign, words) = (types.variety(ty).declarator(), keywords(ty.qualifiers()));
                    declarator = format!("{sign}{words}{declarator}").trim_end().to_owned();
                    pointee
                }
                TypeKind::Array(element, length) => {
                    declarator += &match length {
                        ArrayLength::Fixed(count) => format!("[{count}]"),
                        ArrayLength::Unknown => "[]".to_owned(),
                        ArrayLength::Variable(_) => "[*]".to_owned(),
                    };
                    element.qualified(ty.qualifiers())
                }
                TypeKind::Function(signature) => {
                    let shown = self[signature.parameters()].iter().take(*layers + 1);
                    let mut names: Vec<_> =
                        shown.map(|&it| self.name_within(it, symbols, layers)).collect();
                    if signature.is_variadic() {
                        names.push("...".to_owned());
                    } else if names.is_empty() && signature.has_prototype() {
                        names.push("void".to_owned());
                    }
                    declarator += &format!("({})", names.join(", "));
                    signature.result()
                }
                TypeKind::Vector(element, _) => {
                    let (name, number) = types.vector_attribute(ty).unwrap_or_default();
                    let element = self.name_within(element, symbols, layers);
                    break format!("{element} __attribute__(({name}({number})))");
                }
                TypeKind::Invalid => break "<error>".to_owned(),
                TypeKind::Void => break "void".to_owned(),
                TypeKind::NullPointer => break "nullptr_t".to_owned(),
                TypeKind::Integer(integer) => break integer.to_string(),
                TypeKind::BitField { width, is_signed } => {
                    let holder = types.integer_holding(width.into(), is_signed);
                    break format!(
                        "{}:{width}",
                        holder.map(|it| it.to_string()).unwrap_or_default()
                    );
                }
                TypeKind::Float(float) => break float.name().to_owned(),
                TypeKind::Extended(extended) => break extended.name().to_owned(),
                TypeKind::Complex(part) => {
                    break format!("_Complex {}", self.name_within(part, symbols, layers));
                }
                TypeKind::Enum(id) => break format!("enum {}", text(types[id].tag())),
                TypeKind::Record(id) => {
                    let keyword = if types[id].is_union() { "union" } else { "struct" };
                    break format!("{keyword} {}", text(types[id].tag()));
                }
            };
        };
        format!("{}{base} {declarator}", keywords(ty.qualifiers())).trim_end().to_owned()
    }
}

fn keywords(qualifiers: Qualifiers) -> String {
    qualifiers.keywords().flat_map(|keyword| [keyword, " "]).collect()
}

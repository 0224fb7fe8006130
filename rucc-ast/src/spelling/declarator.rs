//! The shape of a declarator.
//!
//! A type is a chain of pointers, arrays and functions that ends in a base. C writes the base first,
//! then each `*` from the base towards the name, and then each `[]` and `()` from the name outwards.
//! Suffixes bind more tightly, so a pointer to an array or a function needs parentheses.

use std::borrow::Cow;

use rucc_lex::literal::IntegerType;
use smallvec::SmallVec;

use crate::id::ExprId;
use crate::types::{ArrayLength, Qualifiers, Signature, Type, TypeKind, Types, Variety};

/// Takes the text of a declarator, and decides what the parts are called that C has no one way to write.
pub trait Speller<'a> {
    /// The table that the type is in.
    fn types(&self) -> &'a Types;

    /// Appends `text`.
    fn text(&mut self, text: Cow<'static, str>);

    /// Appends the name that is declared.
    fn name(&mut self);

    /// Appends the keyword of one qualifier.
    fn qualifier(&mut self, keyword: &'static str) {
        self.text(keyword.into());
    }

    /// Appends all of `ty` as a name, such as a typedef's, if it is to go by one. `depth` counts the
    /// pointers, arrays and functions that led to it.
    fn by_name(&mut self, ty: Type, depth: usize) -> bool;

    /// Appends a base that is more than keywords, such as a struct or a vector, without qualifiers.
    fn base(&mut self, ty: Type);

    /// Appends what is between the brackets of a variable array.
    fn length(&mut self, length: Option<ExprId>, depth: usize);

    /// Appends what is between the parentheses of a function.
    fn parameters(&mut self, signature: &Signature, depth: usize);
}

/// One step from a name towards its base.
enum Layer {
    Pointer(Qualifiers, Variety),
    Array(ArrayLength),
    Function(Signature),
}

/// Spells `ty`, around the speller's name if it `is_named`. The convention of a function that is `ty`
/// itself is left to the caller, since it goes with the attributes of the declaration.
pub fn spell_declarator<'a>(speller: &mut impl Speller<'a>, ty: Type, is_named: bool) {
    let layers = &specifiers(speller, ty)[..];
    let is_wrapped = |depth: usize| {
        matches!(layers[..=depth], [.., Layer::Pointer(..), Layer::Array(_) | Layer::Function(_)])
    };
    if !layers.is_empty() || is_named {
        speller.text(" ".into());
    }
    for (depth, layer) in layers.iter().enumerate().rev() {
        if let Layer::Pointer(qualifiers, variety) = *layer {
            speller.text(variety.declarator().into());
            let goes_on =
                is_named || layers[..depth].iter().any(|it| matches!(it, Layer::Pointer(..)));
            let mut keywords = qualifiers.keywords().peekable();
            while let Some(keyword) = keywords.next() {
                speller.qualifier(keyword);
                speller.text(if goes_on || keywords.peek().is_some() { " " } else { "" }.into());
            }
        } else if is_wrapped(depth) {
            speller.text("(".into());
            if let Layer::Function(signature) = layer
                && let Some(attribute) = signature.convention().spelled()
            {
                speller.text(format!("{attribute} ").into());
            }
        }
    }
    if is_named {
        speller.name();
    }
    for (depth, layer) in layers.iter().enumerate() {
        if is_wrapped(depth) {
            speller.text(")".into());
        }
        match *layer {
            Layer::Pointer(..) => {}
            Layer::Array(ArrayLength::Fixed(count)) => speller.text(format!("[{count}]").into()),
            Layer::Array(ArrayLength::Unknown) => speller.text("[]".into()),
            Layer::Array(ArrayLength::Variable(length)) => {
                speller.text("[".into());
                speller.length(length, depth);
                speller.text("]".into());
            }
            Layer::Function(signature) => {
                speller.text("(".into());
                speller.parameters(&signature, depth);
                speller.text(")".into());
            }
        }
    }
}

/// Spells a list of parameters. `each` appends the one with an index, and says whether to go on.
pub fn spell_parameters<'a, S: Speller<'a>>(
    speller: &mut S,
    signature: &Signature,
    mut each: impl FnMut(&mut S, usize) -> bool,
) {
    let count = signature.parameters().len();
    for index in 0..count {
        speller.text(if index > 0 { ", " } else { "" }.into());
        if !each(speller, index) {
            return;
        }
    }
    speller.text(Cow::Borrowed(match (count, signature.is_variadic()) {
        (0, true) => "...",
        (_, true) => ", ...",
        (0, false) if signature.has_prototype() => "void",
        _ => "",
    }));
}

/// Spells the base of `ty`, and returns what is left for the declarator.
fn specifiers<'a>(speller: &mut impl Speller<'a>, mut ty: Type) -> SmallVec<[Layer; 4]> {
    let (types, mut layers) = (speller.types(), SmallVec::new());
    while !speller.by_name(ty, layers.len()) {
        let (layer, inner) = match types.kind(ty) {
            TypeKind::Pointer(pointee) => {
                (Layer::Pointer(ty.qualifiers(), types.variety(ty)), pointee)
            }
            TypeKind::Array(element, length) => {
                (Layer::Array(length), element.qualified(ty.qualifiers()))
            }
            TypeKind::Function(signature) => (Layer::Function(signature), signature.result()),
            _ => {
                for keyword in ty.qualifiers().keywords() {
                    speller.qualifier(keyword);
                    speller.text(" ".into());
                }
                base(speller, ty);
                break;
            }
        };
        layers.push(layer);
        ty = inner;
    }
    layers
}

fn base<'a>(speller: &mut impl Speller<'a>, ty: Type) {
    match speller.types().kind(ty) {
        TypeKind::Void => speller.text("void".into()),
        TypeKind::Integer(IntegerType::Char) => speller.text("char".into()),
        TypeKind::Integer(IntegerType::Standard(integer)) => speller.text(integer.name().into()),
        TypeKind::Integer(integer) => speller.text(integer.to_string().into()),
        TypeKind::Float(float) => speller.text(float.name().into()),
        TypeKind::Extended(extended) => speller.text(extended.name().into()),
        TypeKind::Complex(part) => {
            speller.text("_Complex ".into());
            base(speller, part);
        }
        _ => speller.base(ty),
    }
}

//! What attributes and the compiler's own knowledge say of a callee. It is worked out once for each declaration.

use foldhash::HashMap;
use rucc_ast::{
    Attribute, Conversion, DeclId, DeclKind, ExprId, ExprKind, Qualifiers, Type, UnaryOperator,
};
use rucc_target::Os;

use super::library::{self, Family, Format, Role, Style};
use crate::view::View;

/// Positions count from zero. A set of them is a bit for each, and the last bit stands for all later ones too.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Promises {
    pub(crate) format: Option<Format>,
    pub(crate) has_needed_result: bool,
    translated: u64,
    nonnull: u64,
    /// The `restrict` parameters through which it may write.
    pub(super) restricted: u64,
    pub(super) sentinel: Option<u16>,
    pub(super) allocated: [Option<u16>; 2],
    pub(super) role: Option<Role>,
}

#[derive(Default)]
struct Known(HashMap<DeclId, Promises>);

fn bit(position: usize) -> u64 {
    1 << position.min(63)
}

impl Promises {
    /// Those of a function, or of a variable, a member or a typedef that points to one.
    pub(crate) fn of(cx: &View<'_>, decl: DeclId) -> Self {
        let known = cx.kept::<Known>();
        let known = &mut known.borrow_mut().0;
        if let Some(&promises) = known.get(&decl) {
            return promises;
        }
        let mut promises = Self::default();
        let mut unread = Vec::new();
        for earlier in cx.declarations_back_from(decl) {
            if let Some(&before) = known.get(&earlier) {
                promises = before;
                break;
            }
            unread.push(earlier);
        }
        if cx[decl].is_builtin() {
            promises.add_library(cx, decl);
        }
        for &it in unread.iter().rev() {
            promises.add_typedefs(cx, cx[it].ty());
            promises.add_attributes(cx, it);
        }
        promises.add_restricted(cx, cx[decl].ty());
        known.insert(decl, promises);
        promises
    }

    pub(crate) fn of_callee(cx: &View<'_>, mut callee: ExprId) -> Self {
        loop {
            callee = match cx[callee].kind() {
                ExprKind::Name(decl) | ExprKind::Member { field: decl, .. } => {
                    return Self::of(cx, decl);
                }
                ExprKind::Convert(Conversion::Load | Conversion::FunctionToPointer, inner)
                | ExprKind::Unary(UnaryOperator::Dereference | UnaryOperator::AddressOf, inner)
                | ExprKind::Selection { chosen: inner, .. } => inner,
                _ => {
                    let mut promises = Self::default();
                    promises.add_typedefs(cx, cx[callee].ty());
                    return promises;
                }
            }
        }
    }

    pub(crate) fn has_nonnull(&self) -> bool {
        self.nonnull != 0
    }

    pub(crate) fn is_nonnull(&self, position: usize) -> bool {
        self.nonnull & bit(position) != 0
    }

    /// Whether its result is a format with the conversions of this argument.
    pub(crate) fn translates(&self, position: usize) -> bool {
        self.translated & bit(position) != 0
    }

    fn add_library(&mut self, cx: &View<'_>, decl: DeclId) {
        let name = cx.name(decl);
        let name = name.strip_prefix("__builtin_").unwrap_or(&name);
        self.format = library::format(name, native_style(cx));
        self.nonnull |= library::nonnull(name, cx.conduct().dialect().gcc.major)
            | self.format.map_or(0, |it| bit(it.text.into()));
        self.translated |= library::translated(name);
        self.has_needed_result |= library::has_needed_result(name);
        self.sentinel = library::sentinel(name);
        self.allocated = library::allocated(name);
        self.role = library::role(name);
    }

    fn add_typedefs(&mut self, cx: &View<'_>, mut ty: Type) {
        loop {
            ty = match (cx.types().typedef(ty), cx.types().pointee(ty)) {
                (Some((typedef, _)), _) => {
                    self.add_attributes(cx, typedef);
                    cx[typedef].ty()
                }
                (None, Some(pointee)) => pointee,
                (None, None) => return,
            }
        }
    }

    fn add_attributes(&mut self, cx: &View<'_>, decl: DeclId) {
        for attribute in &cx[cx[decl].attributes()] {
            let arguments = &cx[attribute.arguments()];
            let position = |index| number(cx, attribute, index)?.checked_sub(1);
            let positions = || {
                (0..arguments.len()).filter_map(position).fold(0, |all, it| all | bit(it.into()))
            };
            match cx.spelling(attribute.name()) {
                b"nonnull" if arguments.is_empty() => self.nonnull = u64::MAX,
                b"nonnull" => self.nonnull |= positions() & !bit(63),
                b"format_arg" => self.translated |= positions(),
                b"format" => self.format = format_of(cx, attribute).or(self.format),
                b"sentinel" => self.sentinel = Some(number(cx, attribute, 0).unwrap_or(0)),
                b"alloc_size" => self.allocated = [position(0), position(1)],
                b"warn_unused_result" => self.has_needed_result = true,
                _ => {}
            }
        }
    }

    fn add_restricted(&mut self, cx: &View<'_>, ty: Type) {
        let types = cx.types();
        let Some(signature) = types.signature(types.pointee(ty).unwrap_or(ty)) else { return };
        self.restricted = 0;
        for (position, &it) in cx[signature.parameter_declarations()].iter().enumerate().take(63) {
            let ty = types.canonical(cx[it].ty());
            if cx[it].kind() == DeclKind::Parameter
                && ty.has(Qualifiers::RESTRICT)
                && types.pointee(ty).is_some_and(|it| !types.canonical(it).has(Qualifiers::CONST))
            {
                self.restricted |= bit(position);
            }
        }
    }
}

fn number(cx: &View<'_>, attribute: &Attribute, index: usize) -> Option<u16> {
    cx.integer(*cx[attribute.arguments()].get(index)?)?.try_into().ok()
}

/// What `printf` means without a prefix.
fn native_style(cx: &View<'_>) -> Style {
    if cx.types().target().os == Os::Windows { Style::Microsoft } else { Style::Gnu }
}

fn format_of(cx: &View<'_>, attribute: &Attribute) -> Option<Format> {
    let ExprKind::Word(word) = cx[*cx[attribute.arguments()].first()?].kind() else { return None };
    let word = str::from_utf8(cx.spelling(word)).ok()?.trim_matches('_');
    let (style, family) = match (word.split_once('_'), native_style(cx)) {
        (Some(("gnu", family)), _) => (Style::Gnu, family),
        (Some(("ms", family)), Style::Microsoft) => (Style::Microsoft, family),
        (_, native) => (native, word),
    };
    let family = match family {
        "printf" => Family::Printf,
        "scanf" => Family::Scanf,
        "strftime" => Family::Strftime,
        "strfmon" => Family::Strfmon,
        _ => return None,
    };
    let text = number(cx, attribute, 1)?.checked_sub(1)?;
    Some(Format { family, style, text, first: number(cx, attribute, 2)?.checked_sub(1) })
}

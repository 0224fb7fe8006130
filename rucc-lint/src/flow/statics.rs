//! `-Wunused-function`, `-Wunused-variable` and `-Wunused-const-variable`, for what a unit keeps to itself.

use foldhash::HashSet;
use rucc_ast::{DeclFlags, DeclId, DeclKind, ExprKind, Linkage, Qualifiers};
use rucc_lex::Warning;

use crate::view::View;

pub(super) fn check(cx: &View<'_>) {
    let excused = DeclFlags::MAY_BE_UNUSED | DeclFlags::ALIAS | DeclFlags::EVER_INLINE;
    let (mut seen, mut named) = (HashSet::default(), None);
    // The last declaration has what all of them say.
    for &last in cx.declarations().iter().rev() {
        if cx[last].linkage() != Linkage::Internal
            || is_needed(cx, last)
            || !seen.insert(cx.first_declaration(last))
            || cx[last].flags().intersects(excused)
        {
            continue;
        }
        let Some(warning) = warning_for(cx, last) else { continue };
        let name = cx.name(last);
        if !named.get_or_insert_with(|| named_by_attributes(cx)).contains(name.as_bytes()) {
            let message = format!("'{name}' is defined, and never used");
            cx.warn(warning, cx.definition(last).unwrap_or(last), message);
        }
    }
}

/// Whether something other than itself names `decl`.
pub(super) fn is_needed(cx: &View<'_>, decl: DeclId) -> bool {
    cx[cx.first_declaration(decl)].flags().contains(DeclFlags::NEEDED)
}

fn warning_for(cx: &View<'_>, decl: DeclId) -> Option<Warning> {
    if let DeclKind::Function { .. } = cx[decl].kind() {
        let is_run = ["constructor", "destructor"].iter().any(|it| cx.has_attribute(decl, it));
        return (cx.definition(decl).is_some() && !is_run).then_some(Warning::UnusedFunction);
    }
    let (types, ty) = (cx.types(), cx[decl].ty());
    let element = types.canonical(std::iter::successors(Some(ty), |&it| types.element(it)).last()?);
    let mut holders = types.typedef(ty).map(|it| it.0).into_iter().chain(types.tag_declaration(ty));
    if element.has(Qualifiers::VOLATILE)
        || holders.any(|it| cx[it].flags().contains(DeclFlags::MAY_BE_UNUSED))
    {
        return None;
    } else if !element.has(Qualifiers::CONST) {
        return Some(Warning::UnusedVariable);
    }
    let label = cx.sources().label(cx.sources().use_location(cx[decl].location()));
    let is_of_main_file = label.included_from.is_none();
    (is_of_main_file || cx.policy().level(Warning::UnusedConstVariable) > 1)
        .then_some(Warning::UnusedConstVariable)
}

/// The names that attributes such as `alias` and `cleanup` refer to.
fn named_by_attributes(cx: &View<'_>) -> HashSet<Vec<u8>> {
    let attributes = cx.decls().flat_map(|it| &cx[cx[it].attributes()]).filter(|it| {
        matches!(cx.spelling(it.name()), b"alias" | b"ifunc" | b"weakref" | b"cleanup")
    });
    let name = |&argument| match cx[cx.written(argument)].kind() {
        ExprKind::String(string) => cx[string].narrow_bytes(),
        ExprKind::Word(word) => Some(cx.spelling(word).to_vec()),
        _ => None,
    };
    attributes.flat_map(|it| &cx[it.arguments()]).filter_map(name).collect()
}

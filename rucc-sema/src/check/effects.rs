//! What a declaration outside functions has done, beyond reading the names that it writes.
//!
//! This is all that a project knows of a declaration that it passes over: see [`crate::share`].

use rucc_ast::{Counts, DeclFlags, DeclId, DeclKind, Linkage, Property, Tree};
use rucc_compiler::{Behaviour, Conduct};
use rucc_lex::{FileKind, Symbol, Warning};

use super::checker::Checker;
use super::context::{Context, NamedTag};
use super::pragma::PragmaState;

/// What a declaration leaves behind that no name leads to. The later is the graver.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Aftermath {
    #[default]
    Nothing,
    /// Something for the end of the unit, or for the wording of messages.
    Trace,
    /// The settings are again those of the flags.
    PlainSettings,
    /// They are others, as after `#pragma pack`.
    OtherSettings,
    /// There is no telling what it does to those after it, as with an error.
    Disorder,
    /// It depends on earlier ones that it does not name, as a suggestion does.
    Entanglement,
}

/// For how long it matters who names a thing.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Watched {
    #[default]
    Never,
    /// A static function must be used, and defined if it is.
    UntilNeeded,
    Always,
}

/// A name that is declared at file scope, or with linkage.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Declared<Name> {
    pub(crate) name: Name,
    /// It is a tag that gets its definition.
    pub(crate) is_tag: bool,
    pub(crate) is_in_block: bool,
    pub(crate) watched: Watched,
    /// Whose code it is where it is written, and where it is used.
    pub(crate) kinds: [FileKind; 2],
}

#[derive(Default)]
pub(crate) struct Effects {
    pub(crate) declared: Vec<Declared<Symbol>>,
    /// The tags that it declares unless they have been.
    pub(crate) tags: Vec<NamedTag>,
    /// The tags of other declarations whose definitions it has asked for.
    pub(crate) consulted: Vec<Symbol>,
    /// The static functions that it makes needed, unless they are.
    pub(crate) needed: Vec<Symbol>,
    /// It names a tag that no scope had, inside a prototype or a block.
    pub(crate) has_inner_tag: bool,
    pub(crate) aftermath: Aftermath,
    pub(crate) is_silent: bool,
}

/// How far a checker had come before a declaration.
#[derive(Clone, Copy)]
pub(crate) struct Observer {
    counts: Counts,
    diagnostics: usize,
    faults: usize,
    suggestions: usize,
    deferred: usize,
    inherited_members: usize,
    has_discouraged_types: bool,
}

impl Observer {
    pub(crate) fn start(checker: &mut Checker<'_>) -> Self {
        let cx = &mut checker.cx;
        cx.types_mut().consulted().take().for_each(drop);
        cx.watch_mut().traces.needed.clear();
        cx.watch_mut().traces.tags.get_or_insert_default().clear();
        Self {
            counts: cx.tree().counts(),
            diagnostics: cx.reporter().count(),
            faults: cx.reporter().faults(),
            suggestions: cx.reporter().suggestions(),
            inherited_members: checker.tags.remains().1,
            deferred: checker.entities.deferred_count(),
            has_discouraged_types: checker.entities.has_discouraged_types(),
        }
    }

    /// Fills in `effects`, for a declaration that `has_pragmas` in it or before it.
    pub(crate) fn finish(
        self,
        checker: &mut Checker<'_>,
        has_pragmas: bool,
        effects: &mut Effects,
    ) {
        // Every part is named, so that a new one cannot be added without a decision here.
        let Checker {
            cx,
            entities,
            builtins,
            pragmas,
            tags: open_tags,
            // Only a name leads into it, unless there is an error.
            scopes: _,
            // These only save work, or only a declaration leads into them.
            numbers: _,
            attributes: _,
            prototypes: _,
            // It is empty between functions.
            bodies: _,
        } = checker;
        let Effects { declared, tags, consulted, needed, has_inner_tag, aftermath, is_silent } =
            effects;
        let traces = &mut cx.watch_mut().traces;
        let is_remembered = std::mem::take(&mut traces.is_remembered);
        let spells_numbered_name = std::mem::take(&mut traces.spells_numbered_name);
        let has_unwritten_name = std::mem::take(&mut traces.has_unwritten_name);
        traces.tags.iter_mut().for_each(|traced| std::mem::swap(traced, tags));
        std::mem::swap(&mut traces.needed, needed);
        consulted.clear();
        consulted.extend(cx.types_mut().consulted().take());
        consulted.sort_unstable_by_key(|it| it.index());
        consulted.dedup();

        let (reporter, options) = (cx.reporter(), cx.unit().options());
        let (has_early_attributes, inherited_members) = open_tags.remains();
        *is_silent = reporter.count() == self.diagnostics;
        *aftermath = if has_unwritten_name || reporter.suggestions() > self.suggestions {
            Aftermath::Entanglement
        } else if reporter.faults() > self.faults
            || !reporter.has_room()
            || has_early_attributes
            || cx.types().has_early_atomics()
        {
            Aftermath::Disorder
        } else if has_pragmas || entities.has_discouraged_types() != self.has_discouraged_types {
            let is_plain = reporter.follows_flags(options)
                && *pragmas == PragmaState::new(cx.target())
                && *cx.conduct() == Conduct::new(&options.target, &options.dialect, &options.flags)
                && !builtins.has_vector_tuples()
                && !entities.has_discouraged_types();
            if is_plain { Aftermath::PlainSettings } else { Aftermath::OtherSettings }
        } else if is_remembered
            || spells_numbered_name
            || entities.deferred_count() > self.deferred
            || inherited_members > self.inherited_members
        {
            Aftermath::Trace
        } else {
            Aftermath::Nothing
        };

        (*has_inner_tag, _) = (false, declared.clear());
        let mut own_tags = Vec::new();
        for decl in cx.tree().decls_since(self.counts) {
            let node = &cx[decl];
            let Some(name) = node.name() else { continue };
            let is_tag = match node.kind() {
                DeclKind::Record(_) | DeclKind::Enum(_) if node.is_local() => {
                    *has_inner_tag |= !node.is_definition();
                    continue;
                }
                DeclKind::Record(_) if !node.is_definition() => {
                    own_tags.push(name.index());
                    continue;
                }
                DeclKind::Record(_) | DeclKind::Enum(_) => true,
                // The compiler's own are declared wherever they are first met.
                _ if node.is_builtin() && node.is_implicit() && is_first(cx.tree(), decl) => {
                    continue;
                }
                _ if node.linkage() != Linkage::None => false,
                DeclKind::Field { .. } | DeclKind::Parameter | DeclKind::Label => continue,
                _ if node.is_local() => continue,
                _ => false,
            };
            own_tags.extend(is_tag.then_some(name.index()));
            *aftermath = self.aftermath_of(cx, decl).max(*aftermath);
            let (sources, at) = (cx.unit().sources(), node.location());
            declared.push(Declared {
                name,
                is_tag,
                is_in_block: node.is_local() || node.is_implicit(),
                watched: if is_remembered { Watched::Always } else { watched(cx, decl) },
                kinds: [at, sources.use_location(at)].map(|it| sources.label(it).kind),
            });
        }
        own_tags.sort_unstable();
        consulted.retain(|it| own_tags.binary_search(&it.index()).is_err());
    }

    /// The tags whose definitions have been asked for since the last declaration that was observed.
    pub(crate) fn consulted_since(checker: &mut Checker<'_>) -> Vec<Symbol> {
        checker.cx.types_mut().consulted().take().collect()
    }

    fn aftermath_of(self, cx: &Context<'_>, decl: DeclId) -> Aftermath {
        let (node, first) = (&cx[decl], cx.tree().first_declaration(decl));
        let is_old = |it| self.counts.has_decl(it);
        match node.kind() {
            // What is said of these depends on whether any earlier declaration has used the name.
            _ if is_old(first)
                && node.linkage() != cx[first].linkage()
                && !cx[first].is_builtin() =>
            {
                Aftermath::Entanglement
            }
            DeclKind::Variable(_)
                if is_old(first)
                    && node.is_local()
                    && !node.flags().contains(DeclFlags::USED)
                    && cx.does(Behaviour::WarnsOfUnusedExterns)
                    && cx.policy().enables(Warning::UnusedVariable) =>
            {
                Aftermath::Entanglement
            }
            // A typedef can make an older type transparent, or give it the name that messages use.
            DeclKind::Typedef => {
                match cx.types().tag_declaration(node.ty()).filter(|&it| is_old(it)) {
                    Some(tag) if cx.tree().properties(tag).contains(&Property::Transparent) => {
                        Aftermath::Disorder
                    }
                    Some(tag) if cx[tag].name().is_none() => Aftermath::Trace,
                    _ => Aftermath::Nothing,
                }
            }
            _ if watched(cx, decl) != Watched::Never || node.flags().contains(DeclFlags::ALIAS) => {
                Aftermath::Trace
            }
            _ => Aftermath::Nothing,
        }
    }
}

fn is_first(tree: &Tree, decl: DeclId) -> bool {
    tree.first_declaration(decl) == decl
}

/// A warning may ask whether `decl` has been used, or may follow its value to something else.
fn watched(cx: &Context<'_>, decl: DeclId) -> Watched {
    let (node, is_static) = (&cx[decl], cx[decl].linkage() == Linkage::Internal);
    match node.kind() {
        DeclKind::Function { .. } if !cx.rules().has_prototype(node.ty()) => Watched::Always,
        DeclKind::Function { .. } if is_static && !(node.is_inline() && node.is_definition()) => {
            Watched::UntilNeeded
        }
        DeclKind::Variable(initializer) if is_static || initializer.is_some() => Watched::Always,
        _ => Watched::Never,
    }
}

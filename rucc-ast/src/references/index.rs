//! All the references of a unit. The parser notes only uses: the tree has the declarations.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use foldhash::{HashMap, HashSet};
use rucc_lex::{Dialect, Location, SourceMap, Symbol, Symbols};

use super::range::{SourceRange, token_length};
use super::reference::{Record, Reference, ReferenceKind, Role};
use crate::id::{DeclId, Span};
use crate::node::{Counts, DeclFlags, DeclKind, Linkage, Node, Tree};

/// What is noted while a unit is read.
#[derive(Debug, Default)]
#[doc(hidden)]
pub struct Occurrences {
    /// Each token that names a declaration. Of two for one token, the later counts.
    pub uses: Vec<(Location, DeclId, Role)>,
    /// Declarations that the tree keeps apart, each with the one that stands for both.
    pub twins: HashMap<DeclId, DeclId>,
    /// The name of a macro, where it is written, and where the definition that it means is.
    pub macros: Vec<(Symbol, Location, Option<Location>)>,
    /// The first and the last token of each macro call.
    pub calls: Vec<(Location, Location)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Entity {
    Declared(DeclId),
    Macro(Symbol, Option<Location>),
}

#[derive(Debug)]
struct MacroCall {
    first: Location,
    last: Location,
    /// The index of the call in whose arguments it is.
    outer: Option<usize>,
}

#[derive(Debug)]
pub(crate) struct Index {
    /// In the order of their locations.
    records: Vec<Record>,
    calls: Vec<MacroCall>,
    /// Those of the files that have been asked about, by the address of each one's text.
    comments: Mutex<HashMap<usize, Vec<Range<usize>>>>,
}

/// The written names of a unit, and the bytes of its nodes. [`TranslationUnit::references`](crate::TranslationUnit::references) gives it.
///
/// ```
/// use rucc_ast::Role;
///
/// let text = "#define TWICE(x) (2 * (x))\ntypedef int size;\n/* Doubled. */\nsize n = TWICE(sizeof(size));";
/// let unit = rucc::Session::default().with_buffer("a.c", text).index(["--target=avr"], "a.c")?;
/// let references = unit.references().unwrap();
///
/// let size = references.at(b"a.c", text.rfind("size").unwrap()).next().unwrap();
/// let roles = references.all().filter(|it| it.entity() == size.entity()).map(|it| it.role());
/// assert!(roles.eq([Role::Definition, Role::Use, Role::Use]));
///
/// let n = unit.declarations()[1];
/// assert_eq!(references.range(n).unwrap().text(), b"size n = TWICE(sizeof(size))");
/// assert_eq!(references.comments(n)[0].text(), b"/* Doubled. */");
/// # Ok::<(), rucc::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct References<'u> {
    index: &'u Index,
    tree: &'u Tree,
    sources: &'u SourceMap,
    dialect: Dialect,
}

fn kind_of(kind: DeclKind) -> Option<ReferenceKind> {
    Some(match kind {
        DeclKind::Variable(_) => ReferenceKind::Variable,
        DeclKind::Parameter => ReferenceKind::Parameter,
        DeclKind::Function { .. } => ReferenceKind::Function,
        DeclKind::Typedef => ReferenceKind::Typedef,
        DeclKind::Record(_) | DeclKind::Enum(_) => ReferenceKind::Tag,
        DeclKind::Field { .. } => ReferenceKind::Field,
        DeclKind::Enumerator { .. } => ReferenceKind::Enumerator,
        DeclKind::Label => ReferenceKind::Label,
        _ => return None,
    })
}

/// The name in each declaration that the source has.
fn declarations(tree: &Tree, twins: &HashMap<DeclId, DeclId>) -> Vec<(Location, DeclId, Role)> {
    let all = || tree.decls_since(Counts::default());
    let of_definition = |it: DeclId| match tree[it].kind() {
        DeclKind::Function { parameters, .. } if tree[it].is_definition() => &tree[parameters],
        _ => &[],
    };
    let (parameters, mut tentative): (HashSet<_>, HashSet<_>) =
        (all().flat_map(of_definition).collect(), Default::default());
    let declared = |decl: DeclId| {
        let node = &tree[decl];
        let defines = match node.kind() {
            DeclKind::Parameter => parameters.contains(&decl),
            DeclKind::Label if !node.is_definition() => return None,
            _ if node.is_implicit() => return None,
            DeclKind::Typedef | DeclKind::Field { .. } | DeclKind::Enumerator { .. } => true,
            _ => match tree.definition(decl) {
                None => {
                    node.flags().contains(DeclFlags::TENTATIVE)
                        && !node.is_local()
                        && node.storage_class() != crate::node::StorageClass::Extern
                        && tentative.insert(tree.first_declaration(decl))
                }
                definition => definition == Some(decl),
            },
        };
        let is_twin = twins.contains_key(&tree.first_declaration(decl));
        Some((
            node.location(),
            decl,
            if defines && !is_twin { Role::Definition } else { Role::Declaration },
        ))
    };
    all().filter_map(declared).collect()
}

impl Index {
    pub(crate) fn new(
        noted: Occurrences,
        tree: &Tree,
        (sources, symbols): (&SourceMap, &Symbols),
        dialect: &Dialect,
    ) -> Self {
        let Occurrences { uses, twins, macros, mut calls } = noted;
        let mut scratch = Symbols::default();
        // How long the token at a place is, and whether it is that name.
        let mut measure = |name: Symbol, at: Location| {
            let ((file, offset), spelling) = (sources.file(at), symbols.spelling(name));
            let rest = &file.text()[offset..];
            if rest.strip_prefix(spelling).is_some_and(|it| {
                it.first().is_none_or(|&it| {
                    !it.is_ascii_alphanumeric() && !b"_$\\".contains(&it) && it < 0x80
                })
            }) {
                return (spelling.len(), true);
            }
            let length = token_length(sources, dialect, at, &mut scratch);
            (length, rest[..length.min(rest.len())].contains(&b'\\') && !rest.starts_with(b"\""))
        };
        let named: HashMap<_, _> =
            uses.into_iter().map(|(at, decl, role)| (at, (decl, role))).collect();
        let declared = declarations(tree, &twins);

        let mut found = Vec::with_capacity(named.len() + declared.len() + macros.len());
        for (token, decl, role) in
            declared.into_iter().chain(named.into_iter().map(|(at, (decl, role))| (at, decl, role)))
        {
            let (Some(name), Some(kind)) = (tree[decl].name(), kind_of(tree[decl].kind())) else {
                continue;
            };
            let first = std::iter::successors(Some(tree.first_declaration(decl)), |it| {
                twins.get(it).map(|&it| tree.first_declaration(it))
            })
            .last()
            .unwrap_or(decl);
            let (at, origin) = (sources.spelling_location(token), tree[first].location());
            let (length, is_written) = measure(name, at);
            let is_made_up = kind == ReferenceKind::Field
                && sources.use_location(origin) == origin
                && !measure(name, origin).1;
            let (linkage, is_builtin) =
                (tree[decl].linkage(), tree[first].is_builtin() || is_made_up);
            // The compiler's own declarations are at the place that first needed them.
            if is_written || role == Role::Use || !is_builtin {
                let (length, declaration) = (length as u32, Some(first));
                let record = Record {
                    name,
                    at,
                    length,
                    kind,
                    role,
                    entity: 0,
                    declaration,
                    linkage,
                    is_builtin,
                    is_pasted: !is_written,
                };
                found.push((record, Entity::Declared(first)));
            }
        }
        // `#ifndef GUARD` is about the macro that is defined next.
        let mut firsts = HashMap::default();
        for &(name, at, _) in
            macros.iter().filter(|it| it.2 == Some(it.1) && sources.label(it.1).line.is_some())
        {
            firsts.entry(name).and_modify(|it| *it = at.min(*it)).or_insert(at);
        }
        for (name, at, definition) in
            macros.into_iter().filter(|it| sources.label(it.1).line.is_some())
        {
            let ((length, is_written), kind) = (measure(name, at), ReferenceKind::Macro);
            let role = if definition == Some(at) { Role::Definition } else { Role::Use };
            let (length, is_builtin) =
                (length as u32, definition.is_some_and(|it| sources.label(it).line.is_none()));
            let record = Record {
                name,
                at,
                length,
                kind,
                role,
                entity: 0,
                declaration: None,
                linkage: Linkage::None,
                is_builtin,
                is_pasted: !is_written,
            };
            found.push((record, Entity::Macro(name, definition.or(firsts.get(&name).copied()))));
        }
        found.sort_by_key(|(it, entity)| {
            (
                it.at,
                it.role,
                it.declaration,
                it.name.index(),
                if let Entity::Macro(_, at) = *entity { at } else { None },
            )
        });
        // A header that is read twice has one set of bytes.
        let (mut numbers, mut seen) = (HashMap::default(), HashSet::default());
        let numbered = |(record, entity): (Record, Entity)| {
            let (next, (file, offset)) = (numbers.len() as u32, sources.file(record.at));
            let entity = *numbers.entry(entity).or_insert(next);
            seen.insert((file.text().as_ptr().addr(), offset, entity))
                .then_some(Record { entity, ..record })
        };
        let records = found.into_iter().filter_map(numbered).collect();

        calls.sort_unstable();
        let (mut nested, mut open) = (Vec::<MacroCall>::new(), Vec::<usize>::new());
        for (first, last) in calls {
            while open.pop_if(|&mut it| nested[it].last < first).is_some() {}
            nested.push(MacroCall { first, last, outer: open.last().copied() });
            open.push(nested.len() - 1);
        }
        Self { records, calls: nested, comments: Mutex::default() }
    }

    pub(crate) fn view<'u>(
        &'u self,
        tree: &'u Tree,
        sources: &'u SourceMap,
        dialect: Dialect,
    ) -> References<'u> {
        References { index: self, tree, sources, dialect }
    }

    /// The macro calls that `token` is written in, innermost first.
    fn calls_around(&self, token: Location) -> impl Iterator<Item = &MacroCall> {
        let nearest = self.calls.partition_point(|it| it.first <= token).checked_sub(1);
        std::iter::successors(nearest, |&it| self.calls[it].outer)
            .map(|it| &self.calls[it])
            .filter(move |it| token <= it.last)
    }
}

impl<'u> References<'u> {
    /// Each written name: file by file as they were entered, and in the order of each one's bytes.
    pub fn all(self) -> impl Iterator<Item = Reference<'u>> {
        self.index.records.iter().map(move |it| self.reference(it))
    }

    /// Those whose name has the byte at `offset` in the file that was opened as `path`.
    pub fn at(self, path: &[u8], offset: usize) -> impl Iterator<Item = Reference<'u>> {
        let (sources, records) = (self.sources, &self.index.records);
        let entries = sources.files().filter(move |&it| {
            sources.path(it) == path && offset < sources.file(it).0.text().len()
        });
        entries.flat_map(move |start| {
            let place = start.advanced(offset);
            let before = &records[..records.partition_point(|it| it.at <= place)];
            let covering = before
                .iter()
                .rev()
                .take_while(|it| it.at.advanced(it.length as usize) > place)
                .count();
            before[before.len() - covering..].iter().map(move |it| self.reference(it))
        })
    }

    /// The bytes that `node` is written in. A macro call that gives any of its tokens is in them whole, unless the node
    /// is all inside an argument. There are none if it starts and ends in different files.
    pub fn range(self, node: impl Into<Node>) -> Option<SourceRange<'u>> {
        let (node, sources) = (node.into(), self.sources);
        let mut ends = self.ends_of(node)?;
        if self.index.calls_around(ends[0]).next().is_some() {
            // Its ends may be in arguments, and its middle in the macro's body.
            let inner = self.tree.descendants(node).filter_map(|it| self.ends_of(it));
            ends = inner.fold(ends, |[a, b], [c, d]| [a.min(c), b.max(d)]);
        }
        for end in ends {
            for call in self.index.calls_around(end) {
                if ends[0] <= call.first || call.last <= ends[1] {
                    ends = [ends[0].min(call.first), ends[1].max(call.last)];
                }
            }
        }
        let [first, last] = ends;
        let between = (last.to_bits() - first.to_bits()) as usize;
        let length = between + token_length(sources, &self.dialect, last, &mut Symbols::default());
        (sources.file(first).1 + between == sources.file(last).1)
            .then(|| SourceRange::new(sources, first, length))
    }

    /// The comments just before `node`, with no blank line between, and those after it on its last line.
    pub fn comments(self, node: impl Into<Node>) -> Vec<SourceRange<'u>> {
        let node = node.into();
        let Some((range, [first, _])) = self.range(node).zip(self.ends_of(node)) else {
            return Vec::new();
        };
        let (text, mut files) = (
            self.sources.file(first).0.text(),
            self.index.comments.lock().unwrap_or_else(PoisonError::into_inner),
        );
        range.comments(
            files.entry(text.as_ptr().addr()).or_insert_with(|| rucc_lex::comments(text).collect()),
        )
    }

    fn reference(self, record: &'u Record) -> Reference<'u> {
        Reference {
            record,
            range: SourceRange::new(self.sources, record.at, record.length as usize),
        }
    }

    /// The least and the greatest of its own tokens, with a macro's name in the place of what came out of it.
    fn ends_of(self, node: Node) -> Option<[Location; 2]> {
        let tree = self.tree;
        let (span, middle): (Span, _) = match node {
            Node::Decl(it) => (tree[it].span(), Some(tree[it].location())),
            Node::Expr(it) => (tree[it].span(), Some(tree[it].location())),
            Node::Stmt(it) => (tree[it].span(), None),
            Node::List(it) => (tree[it].span(), None),
        };
        let tokens = [span.first(), span.last(), middle.unwrap_or(span.first())]
            .map(|it| self.sources.use_location(it));
        Some([*tokens.iter().min()?, *tokens.iter().max()?])
    }
}

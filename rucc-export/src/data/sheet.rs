//! The static objects of one unit, as plain data that outlives it.

use foldhash::HashMap;
use rucc_ast::{AddressBase, DeclId, Nameless, TranslationUnit};
use rucc_lex::{Diagnostic, Severity};
use rucc_lower::{Image, Object, Relocation, StaticData};

use super::rows::{Row, rows};
use crate::declarations::ListForm;
use crate::interface::Selection;
use crate::side_by_side::Versions;

/// A range of elements takes one line of C, and JSON spells out all of it.
const MOST_BYTES: u64 = 64 << 20;
const CHUNK: u64 = 1 << 16;

/// The static objects of a unit, on one target.
#[derive(Debug)]
pub struct DataSheet {
    pub(super) triple: &'static str,
    pub(super) form: ListForm,
    pub(super) entries: Vec<Entry>,
    warnings: Vec<Diagnostic>,
}

#[derive(Debug)]
pub(super) struct Entry {
    pub(super) symbol: Vec<u8>,
    pub(super) name: Option<String>,
    pub(super) function: Option<String>,
    pub(super) is_thread_local: bool,
    pub(super) ty: String,
    /// Its type around its symbol.
    pub(super) declaration: String,
    pub(super) file: Vec<u8>,
    pub(super) line: u32,
    pub(super) image: Result<Image, String>,
    /// The symbols of what it points to.
    pub(super) symbols: HashMap<AddressBase, Vec<u8>>,
    /// Only for the table.
    pub(super) rows: Vec<Row>,
}

impl DataSheet {
    /// The variables that `selection` wants, with the literals that they point to.
    pub fn new(unit: &TranslationUnit, selection: &dyn Selection, form: ListForm) -> Self {
        let file = |decl: DeclId| {
            &*unit.sources().label(unit.sources().use_location(unit[decl].location())).name
        };
        let data = StaticData::of(unit, |decl| {
            selection.wanted().is_none_or(|it| {
                it.contains(crate::interface::ItemKind::Variable, &unit.name(decl), file(decl))
            })
        });
        let mut warnings = Vec::new();
        let entries = data
            .objects()
            .iter()
            .map(|it| Entry::new(unit, &data, it, form, &mut warnings))
            .collect();
        Self { triple: unit.types().target().triple(), form, entries, warnings }
    }

    /// One for each object whose bytes are left out.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl Entry {
    fn new(
        unit: &TranslationUnit,
        data: &StaticData<'_>,
        object: &Object,
        form: ListForm,
        warnings: &mut Vec<Diagnostic>,
    ) -> Self {
        let (variable, at) = match object.base() {
            AddressBase::Decl(last) => {
                (Some(last), Some(unit[unit.definition(last).unwrap_or(last)].location()))
            }
            AddressBase::String(it) => (None, Some(unit[it].location())),
            AddressBase::CompoundLiteral(it) => (None, Some(unit[it].span().first())),
            _ => (None, None),
        };
        let (symbol, place) = (
            data.symbol(object.base()),
            at.map(|it| unit.sources().place(unit.sources().use_location(it))),
        );
        let is_too_large = |it: &Image| {
            it.size() > MOST_BYTES && (it.has_bytes() || it.relocations().next().is_some())
        };
        let image = match object.image() {
            Ok(image) if is_too_large(image) => {
                Err(Diagnostic::error(at, "it is larger than 64 MiB, and is not all zero"))
            }
            image => image.map_err(Diagnostic::clone),
        };
        let shown = String::from_utf8_lossy(&symbol);
        if let Err(reason) = &image {
            let message = format!("the bytes of '{shown}' are left out: {}", reason.message);
            warnings.push(Diagnostic::new(Severity::Warning, reason.location, message));
        }
        let mut symbols = HashMap::default();
        for relocation in image.iter().flat_map(|it| it.relocations()) {
            for base in [relocation.target().base()]
                .into_iter()
                .chain(relocation.subtracted().map(AddressBase::Decl))
            {
                symbols.entry(base).or_insert_with(|| data.symbol(base));
            }
        }
        let spelled = |name| unit.declaration(object.ty(), name, Nameless(" {...}")).into_text();
        Self {
            name: variable.map(|it| unit.name(it).into_owned()),
            function: object.function().map(|it| unit.name(it).into_owned()),
            is_thread_local: variable.is_some_and(|it| unit[it].is_thread_local()),
            ty: spelled(""),
            declaration: spelled(&shown),
            file: place.map_or_else(Vec::new, |it| it.file.to_vec()),
            line: place.map_or(0, |it| it.line),
            rows: image
                .iter()
                .filter(|_| form == ListForm::Table)
                .flat_map(|it| rows(unit, data, object.base(), it))
                .collect(),
            image: image.cloned().map_err(|it| it.message),
            symbols,
            symbol,
        }
    }

    /// The symbol that `relocation` refers to, and the one that is taken from it.
    pub(super) fn symbols_of(&self, relocation: Relocation) -> (&[u8], Option<&[u8]>) {
        (
            &self.symbols[&relocation.target().base()],
            relocation.subtracted().map(|it| &*self.symbols[&AddressBase::Decl(it)]),
        )
    }

    /// Whether every target has the object, with the same bytes and relocations.
    pub(super) fn all_agree(versions: &Versions<'_, Self>) -> bool {
        versions.windows(2).all(|pair| pair[0].zip(pair[1]).is_some_and(|(a, b)| a.agrees_with(b)))
    }

    fn agrees_with(&self, other: &Self) -> bool {
        let (Ok(a), Ok(b)) = (&self.image, &other.image) else { return false };
        let place = |it: Relocation| (it.offset(), it.size(), it.target().offset());
        let chunks = || {
            (0..a.size()).step_by(CHUNK as usize).map(|start| start..a.size().min(start + CHUNK))
        };
        (a.size(), a.has_bytes()) == (b.size(), b.has_bytes())
            && (!a.has_bytes() || chunks().all(|it| a.bytes(it.clone()) == b.bytes(it)))
            && a.relocations()
                .map(|it| (place(it), self.symbols_of(it)))
                .eq(b.relocations().map(|it| (place(it), other.symbols_of(it))))
    }
}

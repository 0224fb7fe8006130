//! The loop that turns pieces into text.

use std::io::{self, Write};

use foldhash::{HashMap, HashSet};
use rucc_ast::{DeclId, DeclKind, ExprId, InitializerListId, TranslationUnit, Type, Types};
use rucc_lex::{Diagnostic, Location};

use super::names::{Name, Names};
use super::piece::{Page, Piece};
use super::prelude::{Prelude, Wanted};
use super::survey::Survey;

pub(super) struct Printer<'a> {
    pub(super) unit: &'a TranslationUnit,
    pub(super) types: &'a Types,
    pub(super) survey: &'a Survey<'a>,
    pub(super) names: Names<'a>,
    pub(super) prelude: Prelude<'a>,
    /// The typedefs that blocks have been given for their shared types.
    pub(super) shared: HashMap<Type, Name<'a>>,
    pub(super) repeats: Repeats<'a>,
    /// The pieces of the node in hand, in order.
    pub(super) row: Vec<Piece<'a>>,
}

pub(crate) fn write(
    unit: &TranslationUnit,
    chosen: &[DeclId],
    out: &mut dyn Write,
) -> io::Result<()> {
    let (survey, types) = (&Survey::of(unit), unit.types());
    let (names, (prelude, shared, repeats, row)) = (Names::new(unit, survey), Default::default());
    let mut printer = Printer { unit, types, survey, names, prelude, shared, repeats, row };
    // A tag that is not chosen is left for the reader to supply.
    let is_chosen: HashSet<_> = chosen.iter().collect();
    for decl in unit.declarations().iter().filter(|decl| !is_chosen.contains(decl)) {
        printer.tag_of(*decl).into_iter().for_each(|tag| _ = printer.prelude.declare(tag));
    }
    // Nothing is written unless all can be.
    let mut whole = Vec::new();
    for &decl in chosen {
        let at = unit[decl].location();
        put!(printer, Piece::Decl(decl));
        let mut text = printer.finish(at)?;
        if let DeclKind::Function { body: Some(_), .. } = unit[decl].kind() {
            text.push(b'\n');
        }
        let main = printer.prelude.passage(text);
        while let Some(wanted) = printer.prelude.next_wanted() {
            match wanted {
                Wanted::Local(decl, _) => printer.declaration(decl),
                Wanted::Alias(ty) => {
                    printer.type_definition(ty, printer.prelude.alias_name(ty), None)
                }
            }
            let text = printer.finish(at)?;
            printer.prelude.supply(wanted, text);
        }
        printer.prelude.write(main, &mut whole);
    }
    out.write_all(&whole)
}

impl Printer<'_> {
    /// The text of the row, which is for what stands `at` this place.
    fn finish(&mut self, mut at: Location) -> io::Result<Vec<u8>> {
        let (unit, mut page, mut pending) = (self.unit, Page::default(), Vec::new());
        loop {
            for piece in self.row.drain(..).rev() {
                if let Piece::Unprintable(what) = piece {
                    let message =
                        format!("rucc cannot write {what} as plain C that means the same");
                    let error = Diagnostic::error(unit.sources().use_location(at), message);
                    return Err(io::Error::new(io::ErrorKind::InvalidInput, error));
                }
                pending.push(piece);
            }
            let Some(piece) = pending.pop() else { return Ok(page.finish()) };
            at = match piece {
                Piece::Expr(id, ..) => unit[id].location(),
                Piece::Stmt(id) => unit[id].span().first(),
                Piece::Decl(id) => unit[id].location(),
                _ => at,
            };
            match piece {
                Piece::Text(text) => page.write(&text),
                Piece::Prefix(operator) => page.write_prefix(operator),
                Piece::Pragma(text) => page.write_pragma(&text),
                Piece::Line => page.end_line(),
                Piece::Indent => page.indent(),
                Piece::Outdent => page.outdent(),
                Piece::Expr(id, level, role) => self.expression(id, level, role),
                Piece::Stmt(id) => self.statement(id),
                Piece::Decl(id) => self.declaration_in_place(id),
                Piece::Initializer(initializer) => self.initializer(initializer),
                Piece::Unprintable(_) => {}
            }
        }
    }

    /// Has `each` put each of `items`, with commas between them.
    pub(super) fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut each: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                put!(self, ", ");
            }
            each(self, item);
        }
    }
}

/// What several elements take their values from.
#[derive(Debug, Default)]
pub(super) struct Repeats<'a> {
    /// The variable that keeps each value with side effects, and whether it has been assigned.
    pub(super) keepers: HashMap<ExprId, (Name<'a>, bool)>,
    pub(super) printed: HashSet<InitializerListId>,
    /// The elements that have been printed a second time.
    pub(super) count: usize,
}

//! Initializers.

use rucc_ast::{Designation, Element, ExprId, Initializer, InitializerListId};

use super::declarator::Purpose;
use super::piece::Piece::{self, Indent, Line, Outdent};
use super::piece::value;
use super::printer::Printer;

/// A longer list of scalars is broken into lines of this many.
const SCALARS_IN_A_LINE: usize = 8;

/// Split ranges share their lists, which can double the text at each level.
const MOST_REPEATED: usize = 1 << 20;

/// An element, behind the designators of the lists around it that get no braces.
struct Store {
    path: Vec<Designation>,
    element: Element,
}

impl<'a> Printer<'a> {
    /// Declares the variable that keeps `kept` from its first element to its last.
    pub(super) fn declare_keeper(&mut self, kept: ExprId) {
        let (ty, name) = (self.unit[kept].ty().unqualified(), self.names.invent());
        if self.types.is_variably_modified(ty) {
            return put!(self, Piece::Unprintable("a range of this type that is split"));
        }
        put!(self, Line);
        self.declarator(ty, name.clone(), Purpose::Object);
        put!(self, ";");
        self.repeats.keepers.insert(kept, (name, false));
    }

    pub(super) fn initializer(&mut self, initializer: Initializer) {
        let list = match initializer {
            Initializer::Expr(expression) => return self.element_value(expression),
            Initializer::List(list) => list,
        };
        let Some(stores) = self.stores(list) else {
            return put!(self, Piece::Unprintable("so many split ranges"));
        };
        let is_flat =
            stores.iter().all(|it| matches!(it.element.initializer(), Initializer::Expr(_)));
        let in_a_line = if is_flat { SCALARS_IN_A_LINE } else { 1 };
        let gap = if stores.len() > in_a_line { Line } else { " ".into() };
        let mut next = Some(0);
        put!(self, "{", Indent);
        for (index, Store { path, element }) in stores.iter().enumerate() {
            put!(self, if index > 0 { "," } else { "" });
            put!(self, if index % in_a_line == 0 { gap.clone() } else { " ".into() });
            let own = element.designation();
            let is_next = matches!(own, Designation::Indices(first, last) if first == last && Some(first) == next);
            if !path.is_empty() || !is_next && own != Designation::Whole {
                path.iter().chain([&own]).for_each(|&it| self.designator(it));
                put!(self, " = ");
            }
            next = match own {
                Designation::Indices(_, last) if path.is_empty() => Some(last.wrapping_add(1)),
                _ => None,
            };
            put!(self, Piece::Initializer(element.initializer()));
        }
        put!(self, Outdent, gap, "}");
    }

    fn element_value(&mut self, expression: ExprId) {
        if let Some((name, is_assigned)) = self.repeats.keepers.get_mut(&expression) {
            put!(self, name.clone());
            if std::mem::replace(is_assigned, true) {
                return;
            }
            put!(self, " = ");
        }
        put!(self, value(expression));
    }

    fn designator(&mut self, designation: Designation) {
        match designation {
            Designation::Field(field) => put!(self, ".", self.names.of(field)),
            Designation::Indices(first, last) if first == last => put!(self, format!("[{first}]")),
            Designation::Indices(first, last) => put!(self, format!("[{first} ... {last}]")),
            _ => {}
        }
    }

    /// The elements of `list`, with those of the inner lists in their place where braces would say otherwise.
    fn stores(&mut self, list: InitializerListId) -> Option<Vec<Store>> {
        let (unit, mut stores, mut path) = (self.unit, Vec::new(), Vec::new());
        let mut open = vec![(self.elements_of(list)?.iter(), false)];
        while let Some((elements, is_update)) = open.last_mut() {
            let Some(&element) = elements.next() else {
                open.pop();
                path.pop();
                continue;
            };
            if let Initializer::List(inner) = element.initializer() {
                let parts = &unit[unit[inner].elements()];
                let updates =
                    parts.first().is_some_and(|it| it.designation() == Designation::Whole)
                        || *is_update && !unit[inner].is_braced();
                // gcc refuses a range of braces for an array, unless all in them is constant.
                let is_constant = |it: &Element| matches!(it.initializer(), Initializer::Expr(it) if unit.value(it).is_some());
                let is_refused = matches!(element.designation(), Designation::Indices(first, last) if first != last)
                    && self.types.element(unit[inner].ty()).is_some()
                    && !parts.iter().all(is_constant);
                if updates || is_refused {
                    path.push(element.designation());
                    open.push((self.elements_of(inner)?.iter(), updates));
                    continue;
                }
            }
            stores.push(Store { path: path.clone(), element });
        }
        Some(stores)
    }

    fn elements_of(&mut self, list: InitializerListId) -> Option<&'a [Element]> {
        let elements = &self.unit[self.unit[list].elements()];
        if !self.repeats.printed.insert(list) {
            self.repeats.count += elements.len();
        }
        (self.repeats.count <= MOST_REPEATED).then_some(elements)
    }
}

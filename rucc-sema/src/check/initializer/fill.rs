//! Opens and closes the frames of an initializer, and gives each value its place.

use rucc_ast::{
    ArrayLength, DeclKind, Designation, Element, ExprId, ExprKind, Initializer, InitializerList,
    Span, Type, TypeKind,
};
use rucc_compiler::Behaviour;
use rucc_lex::Location;
use rucc_pp::Limit;

use super::cursor::{Braces, Cursor, Entry, Frame, Parts};
use super::room::Initializers;
use crate::check::types::{Class, RecordFacts};

/// A part that is sorted out takes the memory of so many tokens.
const TOKENS_FOR_A_PART: usize = 16;

impl Initializers<'_, '_> {
    pub(super) fn open_frame(
        &mut self,
        cursor: &mut Cursor,
        ty: Type,
        is_braced: bool,
        at: Location,
    ) {
        if cursor.frames.len() == self.cx.unit().options().limits.nesting {
            self.cx.past_limit(Limit::Nesting, at);
        }
        let parts = match self.cx.types().kind(ty) {
            _ if cursor.frames.len() >= self.cx.unit().options().limits.nesting => Parts::Invalid,
            TypeKind::Record(id) => Parts::Fields {
                fields: self.cx.types()[id].fields(),
                is_union: self.cx.types()[id].is_union(),
            },
            TypeKind::Array(element, ArrayLength::Fixed(length)) => {
                Parts::Elements(element, Some(length))
            }
            TypeKind::Array(element, _) => Parts::Elements(element, None),
            TypeKind::Vector(element, lanes) => Parts::Elements(element, Some(lanes.into())),
            TypeKind::Invalid => Parts::Invalid,
            _ => Parts::Scalar,
        };
        let mut frame = Frame {
            ty,
            parts,
            next: 0,
            last: None,
            end: 0,
            start: cursor.log.len(),
            at,
            is_braced,
            is_in_order: true,
            has_designator: cursor.frames.last().is_some_and(|it| it.has_designator),
            whole: None,
        };
        self.pass_padding(&mut frame);
        cursor.frames.push(frame);
    }

    /// A bit-field without a name takes no value.
    #[inline]
    fn pass_padding(&self, frame: &mut Frame) {
        if let Parts::Fields { fields, .. } = frame.parts {
            let is_padding = |&&field: &&rucc_ast::DeclId| {
                self.cx[field].name().is_none()
                    && matches!(self.cx[field].kind(), DeclKind::Field { width: Some(_), .. })
            };
            frame.next +=
                self.cx[fields].iter().skip(frame.next as usize).take_while(is_padding).count()
                    as u64;
        }
    }

    /// The type of the part that comes next in `frame`, which is not full.
    #[inline]
    pub(super) fn next_type(&mut self, frame: &Frame) -> Type {
        match frame.parts {
            Parts::Fields { fields, .. } => {
                let field = self.cx[fields][frame.next as usize];
                self.cx.maker().field_type(field)
            }
            Parts::Elements(element, _) => element,
            Parts::Scalar => frame.ty,
            Parts::Invalid => Type::INVALID,
        }
    }

    /// Gives the next part of the innermost frame its initializer.
    #[inline]
    fn store(&mut self, cursor: &mut Cursor, initializer: Option<Initializer>) {
        cursor.is_designated = false;
        let Some(frame) = cursor.frames.last_mut() else { return };
        let (first, last) = (frame.next, frame.last.take().unwrap_or(frame.next));
        match (frame.parts, initializer) {
            (Parts::Invalid, _) => return,
            _ if frame.is_full() => return,
            (Parts::Scalar, _) => frame.whole = initializer,
            (_, Some(initializer)) => cursor.log.push(Entry { first, last, initializer }),
            (_, None) => {}
        }
        frame.is_in_order &= first >= frame.end
            && !matches!(frame.parts, Parts::Fields { is_union: true, .. } if frame.end > 0);
        frame.end = frame.end.max(last.saturating_add(1));
        frame.next = if matches!(frame.parts, Parts::Fields { is_union: true, .. }) {
            u32::MAX.into()
        } else {
            last.saturating_add(1)
        };
        self.pass_padding(frame);
    }

    fn close_frame(&mut self, cursor: &mut Cursor, end: Location) {
        let Some(frame) = cursor.frames.pop() else { return };
        self.check_omissions(cursor, &frame, end);
        let mut ty = frame.ty;
        if let (Parts::Elements(element, None), true) =
            (frame.parts, self.cx.rules().is_unsized_array(ty))
        {
            let length = match frame.whole {
                Some(Initializer::Expr(string)) => self.string_length(string),
                _ => frame.end,
            };
            if cursor.frames.is_empty() && length == 0 && self.cx.is_pedantic() {
                say!(self.cx, ZeroLength, frame.at);
            }
            ty = self.derived_types().array(
                element.qualified(ty.qualifiers()),
                ArrayLength::Fixed(length),
                frame.at,
            );
            if !cursor.frames.is_empty() && !self.check_flexible(cursor, length == 0, frame.at) {
                ty = Type::INVALID;
            }
        }
        let span = Span::new(frame.at, end);
        let initializer = match frame.parts {
            _ if frame.whole.is_some() => frame.whole,
            Parts::Invalid => None,
            Parts::Scalar => Some(Initializer::Expr(self.empty_scalar(ty, span))),
            _ => {
                if !frame.is_in_order {
                    let entries = cursor.log.split_off(frame.start);
                    let budget = cursor.budget.get_or_insert(
                        self.cx.unit().options().limits.held_tokens / TOKENS_FOR_A_PART,
                    );
                    *budget += entries.len();
                    cursor.log.extend(self.resolve((ty, cursor.needs_constants), entries, budget));
                }
                Some(self.make_list(ty, &cursor.log[frame.start..], span, frame.is_braced))
            }
        };
        cursor.log.truncate(frame.start);
        match cursor.frames.is_empty() {
            true => {
                if let (Some(Initializer::List(list)), true) = (initializer, cursor.has_ranges) {
                    self.cx.tree_mut().mark_repeats(list);
                }
                cursor.result = Some((
                    initializer.unwrap_or_else(|| Initializer::Expr(self.nodes().invalid(span))),
                    ty,
                ))
            }
            false => self.store(cursor, initializer),
        }
    }

    pub(super) fn make_list(
        &mut self,
        ty: Type,
        entries: &[Entry],
        span: Span,
        is_braced: bool,
    ) -> Initializer {
        let elements = match self.cx.types().record(ty).map(|id| self.cx.types()[id].fields()) {
            Some(fields) => {
                let element = |entry: &Entry| {
                    Element::new(
                        self.cx[fields]
                            .get(entry.first as usize)
                            .map_or(Designation::Whole, |&it| Designation::Field(it)),
                        entry.initializer,
                    )
                };
                let elements: Vec<_> = entries.iter().map(element).collect();
                self.cx.tree_mut().add_elements(elements)
            }
            None => self.cx.tree_mut().add_elements(entries.iter().map(|entry| {
                Element::new(Designation::Indices(entry.first, entry.last), entry.initializer)
            })),
        };
        Initializer::List(
            self.cx
                .tree_mut()
                .add_initializer_list(InitializerList::new(ty, elements, span, is_braced)),
        )
    }

    fn empty_scalar(&mut self, ty: Type, span: Span) -> ExprId {
        if !self.cx.does(Behaviour::EmptyBraces) {
            say!(self.cx, EmptyScalar, span.first(), ty);
        }
        let zero = self.nodes().integer_node(ExprKind::Implied, Type::INT, span, 0);
        self.operands().convert(zero, ty, true)
    }

    /// Whether the flexible array that is the next part may be initialized.
    fn check_flexible(&mut self, cursor: &Cursor, is_empty: bool, at: Location) -> bool {
        let is_allowed = cursor.needs_constants
            && cursor.variable.is_some()
            && (cursor.frames.len() == 1 || is_empty);
        match is_allowed {
            true => say!(self.cx, FlexibleInitializer, at),
            false => say!(self.cx, BadFlexibleInitializer, at),
        };
        is_allowed
    }

    /// Closes the frames without braces that are full, unless a designator has chosen the place.
    #[inline]
    fn leave_full_frames(&mut self, cursor: &mut Cursor, at: Location) {
        if cursor.is_designated {
            return;
        }
        // After `[0 ... 3].a = 1`, further values are for the last element alone.
        if let Some(outermost) = cursor
            .frames
            .iter()
            .position(|frame| frame.last.is_some())
            .filter(|&it| it + 1 < cursor.frames.len())
            && cursor.frames[outermost + 1..].iter().all(|frame| !frame.is_braced)
        {
            let inner = cursor.frames[outermost..].to_vec();
            (1..inner.len()).for_each(|_| self.close_frame(cursor, at));
            for (index, pair) in inner.windows(2).enumerate() {
                cursor.frames[outermost + index].next = pair[0].last.unwrap_or(pair[0].next);
                self.open_frame(cursor, pair[1].ty, false, at);
                cursor.frames[outermost + index + 1].next = pair[1].next;
            }
        }
        while cursor.frames.last().is_some_and(|frame| !frame.is_braced && frame.is_full()) {
            self.close_frame(cursor, at);
        }
    }

    /// Starts the part that a `{` is for. C23 6.7.11.
    pub(crate) fn open_brace(&mut self, cursor: &mut Cursor, is_empty: bool, at: Location) {
        if is_empty {
            match self.cx.does(Behaviour::EmptyBraces) {
                true => say!(self.cx, EmptyBracesAreNew, at),
                false => say!(self.cx, EmptyBraces, at),
            };
        }
        self.leave_full_frames(cursor, at);
        let ty = match cursor.frames.last().copied() {
            None if self.cx.types().has_variable_size(cursor.ty)
                && !(is_empty && self.cx.does(Behaviour::EmptyBraces)) =>
            {
                self.refuse_variable_size(at)
            }
            None => cursor.ty,
            Some(_) if std::mem::take(&mut cursor.is_astray) => Type::INVALID,
            Some(frame) if frame.is_full() => {
                match frame.parts {
                    Parts::Fields { .. } => say!(self.cx, ExtraBraces, at, frame.ty.unqualified()),
                    _ => self.report_excess(&frame, at),
                };
                Type::INVALID
            }
            Some(frame) => {
                self.check_positional(cursor, &frame, at);
                let ty = self.next_type(&frame);
                if self.cx.class(ty).is_scalar() {
                    say!(self.cx, BracedScalar, at, ty);
                }
                ty
            }
        };
        cursor.is_designated = false;
        self.open_frame(cursor, ty, true, at);
    }

    pub(super) fn refuse_variable_size(&mut self, at: Location) -> Type {
        say!(self.cx, CannotInitialize, at, "an object of variable size");
        Type::INVALID
    }

    pub(crate) fn close_brace(&mut self, cursor: &mut Cursor, at: Location) {
        self.leave_unbraced_frames(cursor, at);
        self.close_frame(cursor, at);
    }

    pub(super) fn leave_unbraced_frames(&mut self, cursor: &mut Cursor, at: Location) {
        while cursor.frames.last().is_some_and(|frame| !frame.is_braced) {
            self.close_frame(cursor, at);
        }
    }

    fn report_excess(&mut self, frame: &Frame, at: Location) -> bool {
        match (frame.parts, frame.whole) {
            (Parts::Elements(..), Some(_)) => say!(self.cx, AfterString, at),
            _ => say!(self.cx, Excess, at, frame.ty.unqualified()),
        }
    }

    #[inline]
    fn check_positional(&mut self, cursor: &Cursor, frame: &Frame, at: Location) {
        if !cursor.is_designated
            && self.cx.types().record(frame.ty).is_some_and(|id| {
                self.cx
                    .records()
                    .facts(self.cx.types(), id)
                    .contains(RecordFacts::WANTS_DESIGNATORS)
            })
        {
            say!(self.cx, NeedsDesignator, at, frame.ty.unqualified());
        }
    }

    /// Takes the next expression in braces. C23 6.7.11.
    pub(crate) fn fill(&mut self, cursor: &mut Cursor, written: ExprId) {
        let at = self.cx[written].span().first();
        if std::mem::take(&mut cursor.is_astray) {
            return;
        }
        self.leave_full_frames(cursor, at);
        cursor.is_zero = cursor.is_zero && self.is_zero(written);
        let is_string = self.string_in(written).is_some();
        let Some(&(mut frame)) = cursor.frames.last() else { return };
        if is_string
            && frame.end == 0
            && !cursor.is_designated
            && frame.whole.is_none()
            && self.takes_string(frame.ty)
        {
            let string = self.string_for(frame.ty, written, cursor, at);
            return cursor
                .frames
                .last_mut()
                .into_iter()
                .for_each(|frame| frame.whole = Some(Initializer::Expr(string)));
        }
        let is_literal = matches!(self.cx[written].kind(), ExprKind::CompoundLiteral(_));
        let value =
            if is_string || is_literal { written } else { self.operands().usable_value(written) };
        let from = self.cx.type_of(value).unqualified();
        loop {
            if frame.is_full() {
                self.report_excess(&frame, at);
                return self.store(cursor, None);
            }
            self.check_positional(cursor, &frame, at);
            let ty = self.next_type(&frame);
            let fits = match self.cx.class(ty) {
                _ if from == Type::INVALID => true,
                Class::Array if is_string => self.takes_string(ty),
                Class::Array => {
                    is_literal
                        && cursor.needs_constants
                        && self.cx.rules().are_compatible(from, ty.unqualified())
                }
                Class::Record => self.cx.rules().are_compatible(from, ty.unqualified()),
                Class::Vector => self.cx.class(from) == Class::Vector,
                _ => true,
            };
            if fits {
                if self.cx.rules().is_unsized_array(ty) && from != Type::INVALID {
                    self.check_flexible(cursor, false, at);
                }
                let initializer = self.initial_value(cursor, ty, value, at);
                return self.store(cursor, Some(initializer));
            }
            if cursor.braces == Braces::Complete {
                cursor.braces = Braces::Elided;
            }
            self.open_frame(cursor, ty, false, at);
            frame = cursor.frames[cursor.frames.len() - 1];
        }
    }
}

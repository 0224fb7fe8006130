//! Designators.

use rucc_ast::ExprId;
use rucc_lex::{Location, Symbol};

use super::cursor::{Cursor, Frame, Parts};
use super::room::Initializers;
use crate::check::types::Class;

impl Initializers<'_, '_> {
    /// The frame that a designator is for: that of the braces if it `is_first`, and else a new one.
    fn designated_frame(
        &mut self,
        cursor: &mut Cursor,
        is_first: bool,
        at: Location,
    ) -> Option<Frame> {
        if is_first {
            cursor.is_astray = false;
            self.leave_unbraced_frames(cursor, at);
        } else if !cursor.is_astray {
            let ty = self.next_type(cursor.frames.last()?);
            self.open_frame(cursor, ty, false, at);
        }
        let frame = cursor
            .frames
            .last()
            .copied()
            .filter(|frame| !cursor.is_astray && !matches!(frame.parts, Parts::Invalid));
        cursor.is_astray = true;
        frame
    }

    fn choose_parts(cursor: &mut Cursor, first: u64, last: u64) {
        if let Some(frame) = cursor.frames.last_mut() {
            (frame.next, frame.last) = (first, (last > first).then_some(last));
            frame.has_designator = true;
            // A string gives way to its elements.
            if let Some(string) = frame.whole.take() {
                cursor.log.push(super::cursor::Entry {
                    first: u64::MAX,
                    last: u64::MAX,
                    initializer: string,
                });
                frame.is_in_order = false;
            }
        }
        cursor.has_ranges |= last > first;
        (cursor.is_designated, cursor.is_astray) = (true, false);
    }

    /// `.name`. C23 6.7.11.
    pub(crate) fn designate_member(
        &mut self,
        cursor: &mut Cursor,
        (name, at): (Symbol, Location),
        mut is_first: bool,
    ) {
        while let Some(frame) = self.designated_frame(cursor, is_first, at) {
            let Some(record) = self.cx.types().record(frame.ty) else {
                say!(self.cx, NotRecord, at, frame.ty, name);
                return;
            };
            // Most designators name the member that is next anyway, which needs no index of the record.
            let (fields, next) = (&self.cx[self.cx.types()[record].fields()], frame.next as usize);
            let is_next = fields.get(next).is_some_and(|&it| self.cx[it].name() == Some(name));
            let found = is_next.then_some(next);
            let Some(index) = found.or_else(|| self.cx.find_member(record, name)) else {
                return self.cx.missing_member(frame.ty, (name, at), at);
            };
            Self::choose_parts(cursor, index as u64, index as u64);
            let field = self.cx[self.cx.types()[record].fields()][index];
            if self.cx[field].name().is_some() {
                return self.cx.note_use(field, at);
            }
            is_first = false;
        }
    }

    /// `[first]`, or GNU's `[first ... last]`. C23 6.7.11.
    pub(crate) fn designate_elements(
        &mut self,
        cursor: &mut Cursor,
        first: ExprId,
        last: Option<ExprId>,
        is_first: bool,
    ) {
        let at = self.cx[first].span().first();
        let Some(frame) = self.designated_frame(cursor, is_first, at) else { return };
        let (Parts::Elements(_, length), Class::Array) = (frame.parts, self.cx.class(frame.ty))
        else {
            say!(self.cx, IndexOfNonArray, at, frame.ty);
            return;
        };
        let mut index = |written| {
            let value = self.operands().integer_constant(written, "an index", at)?;
            let index = value
                .to_u128()
                .and_then(|it| u64::try_from(it).ok())
                .filter(|&it| it < length.unwrap_or(u64::MAX - 1));
            if index.is_none() {
                say!(self.cx, IndexOutOfRange, written, value.to_string(), frame.ty);
            }
            index
        };
        let Some(first) = index(first) else { return };
        match last.map_or(Some(first), index) {
            Some(last) if last < first => _ = say!(self.cx, EmptyIndexRange, at),
            Some(last) => Self::choose_parts(cursor, first, last),
            None => {}
        }
    }
}

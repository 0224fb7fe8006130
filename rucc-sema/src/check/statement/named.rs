//! C2y's `break name;` and `continue name;`. In the tree each is a `goto`, to a label that is made for it.

use rucc_ast::StmtKind;
use rucc_lex::{Location, Symbol};

use super::body::NamedLoop;
use super::room::Statements;

impl Statements<'_, '_> {
    pub(in crate::check) fn open_named_loop(&mut self, names: Vec<Symbol>, is_switch: bool) {
        if let Some(body) = self.bodies.open.last_mut() {
            body.named_loops.push(NamedLoop { names, is_switch, made: [None; 2] });
        }
    }

    /// Adds the label that `continue` has needed in the innermost. Or else that of `break`, which closes it.
    pub(crate) fn land_named_leaps(&mut self, is_break: bool, at: Location) {
        let Some(open) = self.bodies.open.last_mut().map(|body| &mut body.named_loops) else {
            return;
        };
        let made = open.last().and_then(|it| it.made[usize::from(is_break)]);
        open.pop_if(|_| is_break);
        if let Some(label) = made {
            let made = self.define_label(label, at.into());
            made.into_iter()
                .for_each(|it| *self.cx[it].flags_mut() |= rucc_ast::DeclFlags::IMPLICIT);
        }
    }

    pub(crate) fn named_leap(
        &mut self,
        is_break: bool,
        name: Symbol,
        at: Location,
    ) -> Option<StmtKind> {
        let word = if is_break { "break" } else { "continue" };
        say!(self.cx, NewInC2y, at, "the name of a loop");
        let fresh = self.cx.unit_mut().intern(format!("__{word}_{}", at.to_bits()).as_bytes());
        let mut open = self.bodies.open.last_mut()?.named_loops.iter_mut().rev();
        let Some(named) = open.find(|it| it.names.contains(&name) && (is_break || !it.is_switch))
        else {
            say!(self.cx, NoSuchLoop, at, word, name);
            return None;
        };
        let label = *named.made[usize::from(is_break)].get_or_insert(fresh);
        self.jump_to_written((name, at), at);
        self.jump_to(label, at).map(StmtKind::Goto)
    }
}

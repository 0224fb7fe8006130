//! Notes and edits that say how to mend what was just reported.

use bstr::ByteSlice;
use rucc_ast::DeclId;
use rucc_lex::{Location, Symbol};

use super::parts::Context;
use crate::report::{Nearest, header_of, lost_brace, place_for_include};

impl Context<'_> {
    /// Names the one of `candidates` that `name` is a slip for, under the last diagnostic.
    pub(in crate::check) fn suggest(
        &mut self,
        (name, written): (Symbol, Location),
        candidates: impl FnOnce(&Self) -> Vec<DeclId>,
    ) {
        if !self.reporter.may_suggest() {
            return;
        }
        let candidates = candidates(self);
        let names = candidates.iter().filter_map(|&decl| self.tree[decl].name());
        let near = Nearest::among(name, names, self.unit.symbols());
        if let Some(&decl) =
            candidates.iter().find(|&&decl| near.is_some() && self.tree[decl].name() == near)
        {
            let at = Some(self.tree[decl].location()).filter(|_| !self.tree[decl].is_implicit());
            note!(self, NearName, at, decl);
            let meant = near.map(|it| self.spelling(it)).unwrap_or_default().to_owned();
            self.reporter.mend(self.unit.sources(), written, self.unit.spelling(name), &meant);
        }
    }

    /// Names the header that declares `name`, if it is a well-known one that the file lacks. Returns whether it is.
    pub(in crate::check) fn suggest_header(&mut self, name: Symbol, written: Location) -> bool {
        let header = self.reporter.takes_advice().then(|| header_of(self.spelling(name))).flatten();
        let Some(header) = header.filter(|_| self.reporter.may_suggest()) else {
            return false;
        };
        let used = self.unit.sources().use_location(written);
        let (file, offset) = self.unit.sources().file(used);
        let (before, bracketed) = (&file.text()[..offset], format!("<{header}>"));
        if before.lines().any(|it| it.starts_with(b"#") && it.contains_str(&bracketed)) {
            return false;
        }
        let at = Location::from_bits(used.to_bits() - (offset - place_for_include(before)) as u32);
        let ending = if before.contains_str("\r\n") { "\r\n" } else { "\n" };
        let is_first = self.reporter.is_first_offer(at, header);
        note!(self, NeedsHeader, is_first.then_some(at), name, header);
        if is_first {
            self.mend(at, "", &format!("#include {bracketed}{ending}"));
        }
        true
    }

    /// Looks for a lost `}` in the declaration at `start`, if the unit's first error is among those after `count`.
    #[cold]
    pub(crate) fn guess_lost_brace(&mut self, start: Location, count: usize) {
        let Some(error) = self.reporter.reopen_error(count, 1) else { return };
        let sources = self.unit.sources();
        let [start, error] = [start, error].map(|it| sources.use_location(it));
        if let Some(lost) = lost_brace(sources, start, error) {
            note!(self, LostBrace, lost.before);
            note!(self, NeverClosed, lost.opening, "'{'");
        }
    }

    /// Offers `text` in place of `old`, which is at `at`.
    pub(crate) fn mend(&mut self, at: Location, old: &str, text: &str) {
        self.reporter.mend(self.unit.sources(), at, old.as_bytes(), text);
    }
}

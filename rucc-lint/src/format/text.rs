//! Checks the directives of one format against each other and against the arguments.

use std::cell::RefMut;

use rucc_ast::ExprId;
use rucc_ast::inspection::Finding;
use rucc_lex::{CStandard, Warning};

use super::directive::{self, Directive, Grammar, Position};
use super::language::{Conversion, Edition, Language, Length, Operand};
use super::operands::{Operands, Taken};
use super::repair;
use super::source::Text;
use super::wanted::{Wanted, unwritable};
use crate::call::{Family, Format};
use crate::view::View;

struct Reading<'a> {
    cx: &'a View<'a>,
    format: Format,
    language: &'static Language,
    text: &'a Text,
    operands: Operands<'a>,
    /// The latest edition that draws no warning.
    allowed: Edition,
    /// Whether a directive was so wrong that the arguments cannot be counted.
    has_lost_count: bool,
}

/// Returns whether arguments are left over.
pub(super) fn check(
    cx: &View<'_>,
    format: Format,
    text: &Text,
    arguments: Option<&[ExprId]>,
) -> bool {
    let (dialect, language) = (cx.conduct().dialect(), Language::of(format));
    let has_c99 = dialect.is_c_since(CStandard::C99);
    let allowed = match cx.policy().is_pedantic() {
        false => Edition::Extension,
        true if dialect.is_c_since(CStandard::C23) => Edition::C23,
        true if has_c99 => Edition::C99,
        true => Edition::C89,
    };
    let grammar =
        Grammar { family: format.family, language, gcc: dialect.gcc.major, has_flag_a: !has_c99 };
    let operands = Operands::new(arguments, format.family);
    let mut reading =
        Reading { cx, format, language, text, operands, allowed, has_lost_count: false };
    let bytes = text.effective();
    let mut read = 0;
    while let Some(start) = text.next_sign(read).filter(|&it| it < bytes.len()) {
        if bytes.get(start + 1) == Some(&b'%') {
            read = start + 2;
            continue;
        }
        let directive = directive::read(bytes, start, grammar);
        if let Err(fault) = reading.check(&directive) {
            reading.say(&directive, fault);
            return false;
        }
        read = directive.range.end;
    }
    if bytes.len() < text.bytes().len() {
        cx.warn(Warning::FormatContainsNul, text.node, "a null character ends this format early");
    }
    let Some(gap) = reading.operands.gap(cx) else {
        return reading.operands.has_spare() && !reading.has_lost_count;
    };
    cx.warn(
        Warning::Format,
        text.node,
        format!("the format takes later arguments, but not number {gap}"),
    );
    false
}

impl<'a> Reading<'a> {
    fn say(&self, directive: &Directive, fault: &str) -> RefMut<'a, Finding> {
        self.say_as(Warning::Format, directive, fault)
    }

    fn say_as(&self, warning: Warning, directive: &Directive, fault: &str) -> RefMut<'a, Finding> {
        let written = self.text.bytes()[directive.range.clone()].escape_ascii();
        let place = repair::place(self.cx, self.text, directive);
        let mut finding = self.cx.warn(warning, self.text.node, format!("'{written}' {fault}"));
        finding.at(place.unwrap_or(self.cx.location(self.text.node)));
        finding
    }

    fn check(&mut self, directive: &Directive) -> Result<(), &'static str> {
        if let Some(flaw) = directive.flaw {
            self.say(directive, flaw);
        }
        for position in directive.stars.into_iter().flatten() {
            self.take(directive, position, Some(Wanted::STAR), " for its '*'")?;
        }
        let Some(conversion) = directive.letter.and_then(|it| self.language.conversion(it)) else {
            self.has_lost_count |= self.operands.are_numbered();
            let is_cut = directive.letter.is_none();
            self.say(
                directive,
                if is_cut { "lacks a conversion" } else { "is no known conversion" },
            );
            return Ok(());
        };
        self.check_flags(directive, conversion);
        let (operand, length) = (conversion.2, directive.modifier.map_or(Length::Plain, |it| it.1));
        let mut wanted = Wanted::of(operand, length, self.format, self.cx.types().target());
        if wanted.is_none() && length != Length::Plain {
            self.has_lost_count |= operand == Operand::Nothing || directive.flags.has(b'*');
            self.say(directive, "has a length that does not go with its conversion");
        }
        if self.allowed < Edition::Extension
            && self.edition(directive, conversion).max(wanted.map_or(Edition::C89, |it| it.edition))
                > self.allowed
        {
            self.say(directive, "is not in this edition of ISO C");
        }
        if operand == Operand::ShortYear {
            self.say_as(Warning::FormatY2k, directive, "may give only two digits of the year");
        }
        if matches!(operand, Operand::Nothing | Operand::ShortYear) || directive.flags.has(b'*') {
            return match directive.position {
                Position::Next => Ok(()),
                Position::Numbered(_) => Err("takes no argument, and has the number of one"),
            };
        }
        if let Some(wanted) = &mut wanted {
            wanted.takes_int = directive.modifier.is_some_and(|it| it.0 == "I32");
            wanted.pointers += usize::from(directive.flags.has(b'm') || directive.flags.has(b'a'));
        }
        self.take(directive, directive.position, wanted, "")
    }

    fn check_flags(&self, directive: &Directive, conversion: &Conversion) {
        let flags = directive.flags;
        for flag in flags.iter().filter(|it| !conversion.3.as_bytes().contains(it)) {
            match flag {
                b'w' => self.say(directive, "takes no width"),
                b'.' => self.say(directive, "takes no precision"),
                _ => self.say(directive, &format!("does not take the flag '{}'", char::from(flag))),
            };
        }
        for clash in self.language.clashes.iter().filter(|it| it.iter().all(|&it| flags.has(it))) {
            let [one, other] = clash.map(char::from);
            self.say(
                directive,
                &format!("has both '{one}' and '{other}', of which only one counts"),
            );
        }
        if flags.has(b'0')
            && flags.has(b'.')
            && matches!(conversion.2, Operand::Signed | Operand::Unsigned)
        {
            self.say(directive, "has a precision, so its '0' does nothing");
        }
        if flags.has(b'*') && directive.modifier.is_some() {
            self.say(directive, "stores nothing, so its length does nothing");
        }
    }

    /// The first edition that has all the parts of `directive`.
    fn edition(&self, directive: &Directive, conversion: &Conversion) -> Edition {
        let of_flag = |flag| match (flag, directive.letter) {
            _ if self.language.extensions.as_bytes().contains(&flag) => Edition::Extension,
            (b'O', _) if conversion.3.contains('o') => Edition::Extension,
            (b'O', Some(b'b' | b'B')) => Edition::C23,
            (b'E' | b'O', _) => Edition::C99,
            _ => Edition::C89,
        };
        let is_early_b = directive.letter == Some(b'B')
            && self.format.family == Family::Printf
            && self.cx.conduct().dialect().gcc.major < 14;
        if is_early_b || directive.position != Position::Next {
            return Edition::Extension;
        }
        let parts = directive.flags.iter().map(of_flag).chain(directive.modifier.map(|it| it.2));
        parts.fold(conversion.1, Edition::max)
    }

    fn take(
        &mut self,
        directive: &Directive,
        position: Position,
        wanted: Option<Wanted>,
        purpose: &str,
    ) -> Result<(), &'static str> {
        let cx = self.cx;
        match (self.operands.take(position)?, wanted) {
            (Taken::Missing, Some(wanted)) => {
                self.say(
                    directive,
                    &format!("takes {}{purpose}, and no argument is left", wanted.name()),
                );
            }
            (Taken::Argument(argument), Some(wanted)) if !wanted.fits(cx, argument) => {
                let given = cx.quoted(cx[argument].ty());
                let place = repair::place(cx, self.text, directive).filter(|_| purpose.is_empty());
                let edit = place
                    .and_then(|it| repair::conversion(cx, self.format, (directive, it), argument));
                let fault = format!("takes {}{purpose}, and is given {given}", wanted.name());
                let mut finding = self.say(directive, &fault);
                finding.note(cx[argument].span().first(), "this is the argument");
                if let Some(edit) = edit {
                    finding.fix(edit);
                }
            }
            (Taken::Argument(argument), Some(Wanted { is_written: true, .. })) => {
                if let Some(pointer) = unwritable(cx, argument) {
                    self.say(directive, &format!("stores through {pointer}"));
                }
            }
            _ => {}
        }
        Ok(())
    }
}

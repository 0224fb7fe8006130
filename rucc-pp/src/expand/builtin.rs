//! Expands the macros whose value the preprocessor works out, such as `__LINE__` and `__has_builtin`.

use rucc_lex::{Concern, Punctuator, Symbol, TokenKind, Warning};

use super::{FrameKind, Spacing, calendar, write_quoted};
use crate::features::{self, AttributeSyntax};
use crate::include::split;
use crate::macros::Builtin;
use crate::padding::Padding;
use crate::piece::Piece;
use crate::report::{Stop, quote};
use crate::unit::Unit;

/// Built-in macros recurse to read their operands, so their nesting has a small, fixed limit.
const DEEPEST_OPERAND: usize = 64;

impl Unit {
    /// Pushes the value of `name`, or gives the name back if it has none here.
    #[inline(never)]
    pub(super) fn expand_builtin(
        &mut self,
        name: Piece,
        builtin: Builtin,
    ) -> Result<Option<Piece>, Stop> {
        let is_inert =
            self.expander.context.spacing != Spacing::Text || !self.expander.calls.is_empty();
        if builtin == Builtin::Pragma && is_inert {
            return Ok(Some(name));
        }
        if self.expander.operand_depth >= DEEPEST_OPERAND {
            let message = format!("built-in macros are nested more than {DEEPEST_OPERAND} deep");
            return Err(self.reporter.fatal(self.expander.site(), message));
        }
        if builtin == Builtin::Pragma {
            self.interrupt_line();
        }
        let site = self.expander.site();
        self.expander.operand_depth += 1;
        let result = if builtin == Builtin::Pragma {
            self.pragma_operator(name)
        } else {
            self.push_value(name, builtin)
        };
        self.expander.operand_depth -= 1;
        self.expander.context.site = site;
        self.expander.calls_made += 1;
        result
    }

    fn push_value(&mut self, name: Piece, builtin: Builtin) -> Result<Option<Piece>, Stop> {
        let is_counted =
            builtin == Builtin::Counter && self.expander.context.spacing == Spacing::Text;
        if !is_counted && !matches!(builtin, Builtin::File | Builtin::FileName | Builtin::Line) {
            self.macros.journal.stop();
        }
        let (kind, symbol) = self.builtin_value(name, builtin)?;
        let expander = &mut self.expander;
        // Only inside another macro does gcc mark the token as its own.
        let is_nested = matches!(expander.source(), FrameKind::Expansion | FrameKind::Argument);
        let origin = if is_nested { name.origin().calling_builtin() } else { name.origin() };
        expander.lexed_origin = Some(name.origin());
        let pads = expander.pads();
        expander.context.pending =
            name.padding().then(Padding::source(name.is_spaced()).when(pads));
        let mut value = Piece::made(kind, symbol, name.location, origin);
        if is_counted && self.macros.journal.is_on() {
            value = self.macros.note_count(value, expander.counter - 1);
        }
        expander.frames.push_one(value, Padding::GAP.when(pads));
        Ok(None)
    }

    fn builtin_value(
        &mut self,
        name: Piece,
        builtin: Builtin,
    ) -> Result<(TokenKind, Symbol), Stop> {
        use Builtin::*;
        self.expander.depends_on_place |=
            !matches!(builtin, HasAttribute(_) | HasIntrinsic | HasFeature | HasExtension);
        let number = match builtin {
            File | FileName | BaseFile | Date | Time | Timestamp => {
                let mut string = vec![b'"'];
                write_quoted(&self.builtin_text(name, builtin), &mut string);
                string.push(b'"');
                return Ok((TokenKind::String, self.macros.symbols.intern(&string)));
            }
            Line => {
                let context = &self.expander.context;
                self.line_of(context.object_like_site.unwrap_or(context.site)).into()
            }
            IncludeLevel => self.inputs.include_level() as u64,
            Counter => {
                self.expander.counter += 1;
                self.expander.counter - 1
            }
            HasInclude | HasIncludeNext | HasEmbed => {
                if self.expander.pads() {
                    self.error_here(format!(
                        "{} belongs in '#if' or '#elif'",
                        quote(self.macros.spelling(name.symbol))
                    ));
                }
                if builtin == HasEmbed {
                    self.has_embed(name)?
                } else {
                    self.has_include(name, builtin == HasIncludeNext)?.into()
                }
            }
            HasAttribute(_) | HasIntrinsic | HasFeature | HasExtension | Pragma => {
                self.answer_query(name, builtin)?.unwrap_or(0).into()
            }
        };
        Ok((
            TokenKind::Number,
            self.macros.symbols.intern(itoa::Buffer::new().format(number).as_bytes()),
        ))
    }

    fn builtin_text(&mut self, name: Piece, builtin: Builtin) -> Vec<u8> {
        let file = match builtin {
            Builtin::BaseFile => self.inputs.main_name(),
            Builtin::File => &self.inputs.top.name,
            Builtin::FileName => split(&self.inputs.top.name).1,
            _ => {
                let message = || {
                    format!(
                        "{} makes the build impossible to reproduce",
                        quote(self.macros.spelling(name.symbol))
                    )
                };
                self.reporter.report(
                    Concern::Warning(Some(Warning::DateTime)),
                    self.here(),
                    message,
                );
                let (time, is_local) = match builtin {
                    Builtin::Timestamp => (self.inputs.top.modified, true),
                    _ => (self.options.time, self.options.time_is_local),
                };
                let time = time.map(|utc| {
                    if is_local { utc.saturating_add((self.options.utc_offset)(utc)) } else { utc }
                });
                return calendar::format(builtin, time).into();
            }
        };
        let mut prefixes = self.options.file_prefixes.iter().rev();
        let mapped =
            prefixes.find_map(|(old, new)| Some([new, file.strip_prefix(&old[..])?].concat()));
        mapped.unwrap_or_else(|| file.to_vec())
    }

    /// Reads `(name)` or `(scope::name)` and answers the question. Returns `None` after an error.
    fn answer_query(&mut self, query: Piece, builtin: Builtin) -> Result<Option<u32>, Stop> {
        if self.expect(query, "'('", |piece| piece.is(b'('))?.is_none() {
            return Ok(None);
        }
        let Some(mut name) = self.expect(query, "a name", Piece::is_name)? else { return Ok(None) };
        let mut scope = None;
        let mut next = self.next_expanded()?;
        if let Builtin::HasAttribute(_) = builtin {
            // Where `::` is no token, newer gccs take two colons for it.
            let is_split = next.is(b':')
                && self.options.dialect.gcc.major >= 14
                && self.next_expanded()?.is(b':');
            if is_split || next.punctuator() == Some(Punctuator::ColonColon) {
                let Some(inner) = self.expect(query, "a name", Piece::is_name)? else {
                    return Ok(None);
                };
                scope = Some(std::mem::replace(&mut name, inner).symbol);
                next = self.next_expanded()?;
            }
        }
        if !next.is(b')') {
            self.refuse_operand(query, "')'", next);
            return Ok(None);
        }
        let (name, options) = (self.macros.spelling(name.symbol), &self.options);
        let attribute = |syntax: AttributeSyntax| {
            features::has_attribute(
                syntax,
                scope.map(|scope| self.macros.spelling(scope)),
                name,
                &options.target,
                &options.dialect,
            )
        };
        Ok(Some(match builtin {
            Builtin::HasAttribute(syntax) => attribute(syntax),
            Builtin::HasIntrinsic => {
                features::has_builtin(name, &options.target, &options.dialect, &options.flags)
            }
            _ => features::has_feature(
                name,
                builtin == Builtin::HasExtension,
                &options.dialect,
                &options.flags,
            )
            .into(),
        }))
    }

    /// Reads the next token of the operand of `operator`, and reports it unless it `fits`.
    pub(crate) fn expect(
        &mut self,
        operator: Piece,
        wanted: &str,
        fits: fn(Piece) -> bool,
    ) -> Result<Option<Piece>, Stop> {
        let piece = self.next_expanded()?;
        if !fits(piece) {
            self.refuse_operand(operator, wanted, piece);
        }
        Ok(Some(piece).filter(|&piece| fits(piece)))
    }

    fn refuse_operand(&mut self, operator: Piece, wanted: &str, found: Piece) {
        let (operator, found) =
            (self.macros.describe(operator.symbol), self.macros.describe(found.symbol));
        self.error_here(format!("{operator} needs {wanted} here, not {found}"));
    }
}

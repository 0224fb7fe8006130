//! `#define` and `#undef`.

use rucc_lex::{
    CStandard, Concern, CxxStandard, Symbol, Syntax, TextBehaviour, TokenKind, Warning,
};

use super::operands::{macro_name, read_end};
use crate::input::Reader;
use crate::macros::{Definition, MacroId, MacroKind, Span, read_parameters};
use crate::names;
use crate::output::{Event, Output};
use crate::piece::Piece;
use crate::spelling::quote;

#[inline]
pub(super) fn define(reader: &mut Reader<'_>, output: &mut Output, line: u32) {
    let Some(name) = macro_name(reader, names::DEFINE) else { return };
    let syntax = *reader.lexer().syntax_mut();
    *reader.lexer().syntax_mut() =
        syntax | reader.settings.syntax() & Syntax::KEEP_DIRECTIVE_COMMENTS;
    let definition = read_definition(reader, name);
    *reader.lexer().syntax_mut() = syntax;
    let Some(definition) = definition else { return };
    if let Some(old) = reader.macros.binding(name.symbol).id() {
        check_redefinition(reader, old, &definition);
    }
    reader.reporter.mention(name, Some(definition.location()));
    let id = reader.macros.define(definition);
    if output.interests().definitions || output.interests().uses {
        output.emit(Event::Define { line, id });
    }
    if output.interests().uses {
        reader.macros.set_tested(name.symbol, false);
    }
}

#[inline]
fn read_definition(reader: &mut Reader<'_>, name: Piece) -> Option<Definition> {
    let lexer = reader.inputs.top_mut().lexer_mut();
    let (mut kind, mut parameters) = (MacroKind::Object, Span::default());
    match lexer.next_character() {
        b'(' => {
            lexer.next_in_line(reader.macros);
            (kind, parameters) =
                read_parameters(lexer, reader.macros, reader.settings, reader.reporter)?;
        }
        b' ' | b'\t' | b'\n' | b'\r' => {}
        _ => check_space_after_name(reader),
    }
    let lexer = reader.inputs.top_mut().lexer_mut();
    reader.macros.read_definition(
        name,
        (kind, parameters),
        lexer,
        reader.settings.dialect(),
        reader.reporter,
    )
}

#[cold]
fn check_space_after_name(reader: &mut Reader<'_>) {
    let first = reader.inputs.top().lexer().clone().next_in_line(reader.macros);
    let first = Piece::new(first, reader.inputs.top().origin());
    if !first.is_spaced() && !first.is_end() && first.kind() != TokenKind::Comment {
        let is_required = reader.settings.dialect().is_since(CStandard::C99, CxxStandard::Cxx11);
        let concern = if is_required { Concern::Required(None) } else { Concern::Warning(None) };
        reader.report(concern, first.location, || "a macro's name needs a space after it".into());
    }
}

#[inline(never)]
fn check_redefinition(reader: &mut Reader<'_>, id: MacroId, new: &Definition) {
    check_used(reader, id);
    let old = *reader.macros.definition(id);
    let warning = match old.kind() {
        MacroKind::Builtin(builtin) => {
            builtin.may_be_redefined().then_some(Warning::BuiltinMacroRedefined)
        }
        _ if old.is_contextual() => return,
        _ if reader.macros.is_same(&old, new, reader.reporter.sources())
            && !is_protected(reader, old.name()) =>
        {
            return;
        }
        _ => None,
    };
    let name = quote(reader.macros.spelling(old.name()));
    if let Some(diagnostic) =
        reader.report(Concern::Required(warning), new.location(), || format!("{name} is redefined"))
    {
        diagnostic.add_note(old.location(), "this was its definition");
    }
}

/// Whether gcc objects to any change of a macro, even to the same definition.
fn is_protected(reader: &Reader<'_>, name: Symbol) -> bool {
    let spelling = reader.macros.spelling(name);
    let is_users = matches!(
        spelling,
        b"__STDC_FORMAT_MACROS" | b"__STDC_LIMIT_MACROS" | b"__STDC_CONSTANT_MACROS"
    );
    (spelling.starts_with(b"__STDC_") && !is_users)
        || (spelling == b"__cplusplus" && reader.settings.has(TextBehaviour::ProtectsCplusplus))
}

pub(super) fn undefine(reader: &mut Reader<'_>, output: &mut Output, line: u32) {
    let Some(name) = macro_name(reader, names::UNDEF) else { return };
    if output.interests().definitions || output.interests().uses {
        output.emit(Event::Undefine { line, name: name.symbol, location: name.location });
    }
    let id = reader.macros.binding(name.symbol).id();
    reader.reporter.mention(name, id.map(|it| reader.macros.definition(it).location()));
    if let Some(id) = id {
        let objection = match reader.macros.definition(id).kind() {
            MacroKind::Builtin(builtin) => {
                Some(builtin.may_be_redefined().then_some(Warning::BuiltinMacroRedefined))
            }
            _ => is_protected(reader, name.symbol).then_some(None),
        };
        if let Some(warning) = objection {
            let message = format!(
                "the built-in macro {} is undefined",
                quote(reader.macros.spelling(name.symbol))
            );
            reader.report(Concern::Warning(warning), name.location, || message);
        }
        check_used(reader, id);
        reader.macros.bind(name.symbol, None);
    }
    read_end(reader, names::UNDEF, None);
}

/// Warns about a macro of the main file that goes away without having been used.
pub(crate) fn check_used(reader: &mut Reader<'_>, id: MacroId) {
    let definition = reader.macros.definition(id);
    if !definition.is_used() && reader.reporter.policy().enables(Warning::UnusedMacros) {
        let label = reader.reporter.sources().label(definition.location());
        if label.included_from.is_none() && label.line.is_some() {
            let message = || {
                format!(
                    "the macro {} is never used",
                    quote(reader.macros.spelling(definition.name()))
                )
            };
            reader.reporter.report(
                Concern::Warning(Some(Warning::UnusedMacros)),
                definition.location(),
                message,
            );
        }
    }
}

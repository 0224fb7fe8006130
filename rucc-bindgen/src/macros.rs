//! Which macros bindgen binds, and under which types.
//!
//! It takes those that are made of literals, arithmetic operators and earlier such macros. Users write the others by
//! hand beside the bindings, so binding more would clash. The values are C's.

use std::collections::{HashMap, HashSet};

use rucc::ast::{DeclKind, Header};
use rucc::base::IntegerFormat;
use rucc::lex::TokenKind as Kind;
use rucc::lex::literal::{Constant, IntegerType, Real};
use rucc::pp::{Macro, Preprocessor};
use rucc::target::{IntRank, IntType};
use rucc_export::options::MacroStyle;

use crate::arithmetic;
use crate::callbacks::{IntKind, MacroParsingBehavior, Token, TokenKind};
use crate::choices::MacroTypeVariation;
use crate::settings::{Settings, Switches};

const KEYWORDS: &str =
    "char const double enum float int long short signed sizeof struct union unsigned void volatile";

/// How a macro is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Character,
    /// With the value that bindgen has, if it is an integer.
    Plain(Option<i64>),
    Other,
}

/// The object-like macros in the order of their definitions, but for those that are ignored.
#[derive(Default)]
pub(crate) struct Survey {
    forms: Vec<(String, Form)>,
    /// Directives that define again those that callbacks have changed, and those that the headers have undefined.
    changes: String,
}

/// Whether bindgen would see it.
pub(crate) fn is_seen(settings: &Settings, unit: &Preprocessor, definition: &Macro) -> bool {
    settings.has(Switches::BUILTINS)
        || !unit.sources().label(definition.location).name.starts_with(b"<")
}

/// Each macro in the order of the first definitions, and whether it is still defined. If so, it is as it is now.
fn history(unit: &mut Preprocessor) -> Vec<(Macro, Vec<rucc::lex::Token>, bool)> {
    let mut live = HashMap::new();
    for &definition in &unit.macros() {
        live.insert(definition.name, Some(definition));
    }
    let mut all = Vec::new();
    for (first, body) in unit.macro_history() {
        match live.insert(first.name, None) {
            Some(Some(now)) => all.push((now, unit.replacement_list(now.name), true)),
            None if !first.is_function_like => all.push((first, body, false)),
            _ => {}
        }
    }
    all
}

impl Survey {
    pub(crate) fn new(settings: &Settings, (header, unit): (&Header, &mut Preprocessor)) -> Self {
        let (mut survey, mut known, all) = (Self::default(), HashMap::new(), history(unit));
        // gcc always reads glibc's `stdc-predef.h`, and clang only through `features.h`.
        let has_features = all.iter().any(|it| unit.spelling(it.0.name) == b"_FEATURES_H");
        // To define one of these again could change a value, or take the name of something else.
        let mut in_use = HashSet::new();
        for constant in header.macros() {
            if constant.value.is_ok() {
                for token in &unit.replacement_list(constant.symbol()) {
                    in_use.insert(token.symbol);
                }
            }
        }
        let tree = header.unit();
        for &decl in tree.declarations() {
            let parts = if let DeclKind::Enum(id) = tree[decl].kind() {
                &tree[tree.types()[id].enumerators()]
            } else {
                &[decl]
            };
            for &part in parts {
                if let Some(name) = tree[part].name() {
                    in_use.insert(name);
                }
            }
        }
        for (definition, body, is_live) in all {
            let name = String::from_utf8_lossy(unit.spelling(definition.name)).into_owned();
            let ignores = || {
                settings.listeners.ask(&|it| {
                    (it.will_parse_macro(&name) == MacroParsingBehavior::Ignore).then_some(())
                })
            };
            let is_unread =
                definition.is_predefined && !has_features && !settings.has(Switches::BUILTINS);
            if is_unread
                || !is_seen(settings, unit, &definition)
                || !is_live && in_use.contains(&definition.name)
                || ignores().is_some()
            {
                continue;
            }
            let mut tokens = vec![Token::from((TokenKind::Identifier, name.as_bytes()))];
            for token in &body {
                tokens.push(token_of(token.kind, unit.spelling(token.symbol)));
            }
            if definition.is_function_like {
                tell_of_function(settings, unit, &definition, &tokens);
                continue;
            }
            let written = (!settings.listeners.is_empty()).then(|| tokens.clone());
            settings.listeners.tell(&mut |it| it.modify_macro(&name, &mut tokens));
            let form = form_of(tokens.get(1..).unwrap_or_default(), &known);
            if written.is_some_and(|it| it != tokens) || !is_live && form != Form::Other {
                survey.define_again(unit, &definition, &name, &tokens);
            }
            known.insert(name.clone().into_bytes(), form);
            survey.forms.push((name, form));
        }
        survey
    }

    fn define_again(
        &mut self,
        unit: &Preprocessor,
        definition: &Macro,
        name: &str,
        tokens: &[Token],
    ) {
        let place = unit.sources().place(definition.location);
        let file = String::from_utf8_lossy(place.file)
            .replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace(['\n', '\r'], "?");
        self.changes +=
            &format!("#undef {name}\n#line {} \"{file}\"\n#define {name}", place.line.max(1));
        tokens
            .iter()
            .skip(1)
            .for_each(|it| self.changes.extend([" ", &String::from_utf8_lossy(&it.raw)]));
        self.changes.push('\n');
    }

    pub(crate) fn changes(&self) -> &str {
        &self.changes
    }

    /// The style of each macro that is bound. The callbacks hear of all, whatever is allowed.
    pub(crate) fn styles(
        self,
        settings: &Settings,
        header: &Header,
    ) -> HashMap<String, MacroStyle> {
        let mut values = HashMap::new();
        for definition in header.macros() {
            values.insert(&*definition.name, &definition.value);
        }
        let mut styles = HashMap::new();
        for (name, form) in self.forms {
            let Some(Ok(value)) = values.get(&*name) else { continue };
            let style = match (&value.constant, form) {
                _ if value.pointer_type.is_some() => continue,
                (Constant::Real(Real::Integer(_, number)), _)
                    if form != Form::Other || settings.has(Switches::ALL_MACROS) =>
                {
                    let (bits, is_signed) = (number.format().bits(), number.format().is_signed());
                    let Some(number) = number.to_i128() else {
                        continue;
                    };
                    match form {
                        Form::Character if (-128..256).contains(&number) => {
                            MacroStyle::Byte(number as u8)
                        }
                        // Where C's `int` overflows, as in `1 << 31`, its bits count. If some are lost, C has no value.
                        Form::Plain(Some(wide @ 0..))
                            if is_signed
                                && bits < 64
                                && (i128::from(wide) - number) % (1 << bits) == 0 =>
                        {
                            if wide >> bits != 0 {
                                continue;
                            }
                            integer_style(settings, &name, wide.into())
                        }
                        _ => integer_style(settings, &name, number),
                    }
                }
                (_, Form::Other) => continue,
                (Constant::Real(Real::Float(..)), _) => MacroStyle::Double,
                (Constant::String(text), _) => {
                    text.narrow_bytes().inspect(|bytes| {
                        settings.listeners.tell(&mut |it| it.str_macro(&name, bytes))
                    });
                    MacroStyle::AsInC
                }
                _ => continue,
            };
            styles.insert(name, style);
        }
        styles
    }
}

fn token_of(kind: Kind, spelling: &[u8]) -> Token {
    let kind = match kind {
        Kind::Identifier if KEYWORDS.split(' ').any(|it| it.as_bytes() == spelling) => {
            TokenKind::Keyword
        }
        Kind::Identifier => TokenKind::Identifier,
        Kind::Punctuator => TokenKind::Punctuation,
        _ => TokenKind::Literal,
    };
    (kind, spelling).into()
}

fn tell_of_function(
    settings: &Settings,
    unit: &mut Preprocessor,
    definition: &Macro,
    tokens: &[Token],
) {
    if settings.listeners.is_empty() {
        return;
    }
    let mut parameters = Vec::new();
    for &name in &unit.parameters(definition.name) {
        parameters.push(String::from_utf8_lossy(unit.spelling(name)).replace("__VA_ARGS__", ""));
    }
    let dots = if definition.is_variadic { "..." } else { "" };
    let head =
        format!("{}({}{dots})", String::from_utf8_lossy(&tokens[0].raw), parameters.join(","));
    let body: Vec<_> = tokens[1..].iter().map(|it| &*it.raw).collect();
    settings.listeners.tell(&mut |it| it.func_macro(&head, &body));
}

/// A macro that has a value is a valid expression, so each token can be judged alone.
fn form_of(tokens: &[Token], known: &HashMap<Vec<u8>, Form>) -> Form {
    let (mut count, mut has_character) = (0, false);
    for token in tokens {
        has_character |= match (token.kind, &*token.raw) {
            (TokenKind::Punctuation, b"(" | b")") => continue,
            (
                TokenKind::Punctuation,
                b"+" | b"-" | b"~" | b"*" | b"/" | b"%" | b"<<" | b">>" | b"&" | b"|" | b"^",
            ) => false,
            (TokenKind::Literal, text) => text.ends_with(b"'"),
            (TokenKind::Identifier, name)
                if known.get(name).is_some_and(|it| *it != Form::Other) =>
            {
                known[name] == Form::Character
            }
            _ => return Form::Other,
        };
        count += 1;
    }
    let value_of =
        |name: &[u8]| if let Form::Plain(value) = known.get(name)? { *value } else { None };
    match (count, has_character) {
        (1, true) => Form::Character,
        (1.., false) => Form::Plain(arithmetic::value(tokens, &value_of)),
        _ => Form::Other,
    }
}

fn integer_style(settings: &Settings, name: &str, value: i128) -> MacroStyle {
    use IntKind::*;
    let of_c = |rank, is_signed| {
        MacroStyle::OfC(IntegerType::Standard(IntType { rank, is_signed }), value)
    };
    let sized = |bits, is_signed| MacroStyle::Sized(IntegerFormat::new(bits, is_signed), value);
    let Some(kind) = settings.listeners.ask(&|it| it.int_macro(name, value as i64)) else {
        let is_signed =
            value < 0 || settings.macros == MacroTypeVariation::Signed && value <= i64::MAX.into();
        let fits = |&bits: &u32| value >> (bits - u32::from(is_signed)) == -i128::from(value < 0);
        let widths =
            if settings.has(Switches::NARROW_MACROS) { &[8, 16, 32, 64][..] } else { &[32, 64] };
        return sized(widths.iter().copied().find(fits).unwrap_or(128), is_signed);
    };
    match kind {
        Bool => MacroStyle::OfC(IntegerType::Bool, value),
        Char { .. } => MacroStyle::OfC(IntegerType::Char, value),
        WChar => MacroStyle::OfC(IntegerType::WChar, value),
        SChar | UChar => of_c(IntRank::Char, kind == SChar),
        Short | UShort => of_c(IntRank::Short, kind == Short),
        Int | UInt => of_c(IntRank::Int, kind == Int),
        Long | ULong => of_c(IntRank::Long, kind == Long),
        LongLong | ULongLong => of_c(IntRank::LongLong, kind == LongLong),
        I8 | U8 => sized(8, kind == I8),
        I16 | U16 | Char16 => sized(16, kind == I16),
        I32 | U32 => sized(32, kind == I32),
        I64 | U64 => sized(64, kind == I64),
        I128 | U128 => sized(128, kind == I128),
        Custom { name, .. } => MacroStyle::Named(name.into(), value),
    }
}

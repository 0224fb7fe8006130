//! What a back end needs of a declaration, as JSON.

use rucc_ast::{DeclId, TranslationUnit, Type};
use rucc_lex::Diagnostic;
use rucc_lower::{
    Call, Calls, Emission, Member, Mode, Move, Passing, RegisterClass, Symbol, VaArg,
};

use crate::json::Object;

/// A key whose object has `facts`, or else the reason why there are none.
fn describe<T>(
    object: &mut Object<'_>,
    key: &str,
    facts: Result<T, Diagnostic>,
    write: impl FnOnce(T, &mut Object<'_>),
) {
    Object::write(object.key(key), |object| match facts {
        Ok(facts) => write(facts, object),
        Err(reason) => object.string("reason", reason.message),
    })
}

/// The name of a variant that has no fields.
fn word(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

pub(super) struct Lowering<'u> {
    unit: &'u TranslationUnit,
    calls: Result<Calls<'u>, Diagnostic>,
}

impl<'u> Lowering<'u> {
    pub(super) fn new(unit: &'u TranslationUnit) -> Self {
        Self { unit, calls: Calls::new(unit) }
    }

    /// Of a function or a variable, by its `last` declaration.
    pub(super) fn object(&self, last: DeclId, object: &mut Object<'_>) {
        describe(object, "symbol", Symbol::of(self.unit, last), symbol);
        if self.unit.types().signature(self.unit[last].ty()).is_some() {
            let function = self
                .unit
                .definition(last)
                .filter(|&it| self.unit[it].is_old_style())
                .unwrap_or(last);
            describe(
                object,
                "call",
                self.calls.clone().and_then(|it| it.of_function(function)),
                call,
            );
        }
    }

    pub(super) fn ty(&self, ty: Type, object: &mut Object<'_>) {
        let types = self.unit.types();
        if types.signature(ty).is_some() {
            describe(object, "call", self.calls.clone().and_then(|it| it.of_type(ty, &[])), call);
        } else if types.layout(ty).is_some()
            && types.element(ty).is_none()
            && types.promoted_argument(ty) == ty
        {
            describe(object, "va_arg", self.calls.clone().and_then(|it| it.va_arg(ty)), va_arg);
        }
    }

    pub(super) fn bit_field(&self, record: Type, field: DeclId, object: &mut Object<'_>) {
        describe(object, "unit", Member::of(self.unit, record, field), |member, object| {
            object.number("offset", member.offset());
            for bits in member.bits().iter() {
                object.number("size", bits.size());
                object.number("shift", bits.shift());
            }
        })
    }
}

fn symbol(symbol: Symbol, object: &mut Object<'_>) {
    object.string("name", symbol.name());
    object.flag("exact", symbol.is_exact());
    let (emission, other) = match symbol.emission() {
        Emission::Function(_) => ("function", None),
        Emission::Inlined(_) => ("inlined", None),
        Emission::Data => ("data", None),
        Emission::Common => ("common", None),
        Emission::Alias(other) => ("alias", Some(other)),
        Emission::Resolved(other) => ("resolved", Some(other)),
        _ => ("external", None),
    };
    object.string("emission", emission);
    other.into_iter().for_each(|it| object.string("other", it));
    object.string("binding", word(symbol.binding()));
    object.string("visibility", word(symbol.visibility()));
    symbol.section().into_iter().for_each(|it| object.string("section", it));
    symbol.constructor().into_iter().for_each(|it| object.number("constructor", it));
    symbol.destructor().into_iter().for_each(|it| object.number("destructor", it));
}

fn call(call: Call, object: &mut Object<'_>) {
    Object::write(object.key("result"), |it| passing(call.result(), it));
    object.array("arguments", call.arguments(), |argument, out| {
        Object::write(out, |it| passing(argument, it))
    });
    call.named().into_iter().for_each(|it| object.number("named", it as u64));
}

fn passing(passing: &Passing, object: &mut Object<'_>) {
    object.string("mode", word(passing.mode()));
    if matches!(passing.mode(), Mode::Block | Mode::Memory) {
        object.number("align", passing.align());
    }
    object.array("pieces", passing.pieces(), |piece, out| {
        Object::write(out, |object| {
            object.number("offset", piece.offset());
            object.number("size", piece.size());
            match piece.class() {
                RegisterClass::Float(format) => {
                    object.string("class", "float");
                    object.string("format", format.name());
                }
                class => object.string("class", word(class)),
            }
            object.string("extension", word(piece.extension()));
        })
    });
}

fn va_arg(fetch: VaArg, object: &mut Object<'_>) {
    let numbers = |object: &mut Object<'_>, all: &[(&str, u64)]| {
        all.iter().for_each(|&(key, it)| object.number(key, it))
    };
    let moves = |object: &mut Object<'_>, moves: &[Move]| {
        object.array("moves", moves, |it, out| {
            Object::write(out, |object| {
                numbers(object, &[("from", it.from()), ("to", it.to()), ("size", it.size())])
            })
        })
    };
    object.flag("pointer", fetch.is_pointer());
    object.array("counters", fetch.counters(), |it, out| {
        Object::write(out, |object| {
            numbers(
                object,
                &[
                    ("offset", it.offset()),
                    ("size", it.size()),
                    ("align", it.align()),
                    ("step", it.step()),
                ],
            );
            object.key("limit").extend(it.limit().to_string().bytes());
            numbers(object, &[("area", it.area()), ("scale", it.scale())]);
            object.flag("always_steps", it.always_steps());
            moves(object, it.moves());
        })
    });
    Object::write(object.key("overflow"), |object| {
        let it = fetch.overflow();
        numbers(object, &[("offset", it.offset()), ("align", it.align()), ("step", it.step())]);
        moves(object, it.moves());
    });
}

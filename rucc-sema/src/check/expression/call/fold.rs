//! Folds calls of built-in functions.

use rucc_ast::{Conversion, DeclId, ExprId, ExprKind, Value};
use rucc_compiler::{Behaviour, has_constexpr_builtin};

use super::room::Calls;
use crate::check::expression::literal::{Reader, Strings};
use crate::check::expression::node::Finding;
use crate::fold::{Call, Folded};

impl Calls<'_, '_> {
    /// Folds a call of one of the built-ins that ask about a pointer, which need be no constant.
    pub(super) fn fold_query(
        &mut self,
        node: ExprId,
        builtin: DeclId,
        arguments: &[ExprId],
    ) -> Option<ExprId> {
        let answer = match (self.cx.spelling(self.cx[builtin].name()?), arguments) {
            ("__atomic_always_lock_free", _) => self.is_lock_free(arguments)?.into(),
            // What is not always so is asked when the program runs.
            ("__atomic_is_lock_free", _) if self.is_lock_free(arguments)? => 1,
            ("__atomic_is_lock_free", _) => return Some(node),
            // A pointer with side effects is never looked at.
            ("__builtin_object_size" | "__builtin_dynamic_object_size", &[pointer, kind])
                if self.cx[pointer].has_side_effects() =>
            {
                if self.small_number(kind)? & 2 == 0 {
                    -1
                } else {
                    0
                }
            }
            _ => return None,
        };
        let folded = self.cx.folder().integer(self.cx.type_of(node), answer).into();
        self.nodes().amend(node, Finding::UnevaluatedArguments);
        self.nodes().amend(node, Finding::BeyondIso);
        Some(self.nodes().settle(node, folded))
    }

    /// Folds the call `node`, whose arguments are constants.
    pub(super) fn fold_call(
        &mut self,
        node: ExprId,
        builtin: DeclId,
        arguments: &[ExprId],
    ) -> ExprId {
        let Some(name) = self.cx[builtin].name() else { return node };
        let (spelling, result) = (self.cx.spelling(name), self.cx.type_of(node));
        let stem = spelling.strip_prefix("__builtin_");
        let is_reserved = stem.is_some();
        let mut known = Vec::new();
        for &argument in arguments {
            let Some(value) = self.cx.tree().value(argument) else { break };
            known.push(value);
        }
        let values = (known.len() == arguments.len()).then_some(&known[..]);
        let is_run = || {
            self.cx.does(Behaviour::FoldsConstexprBuiltins)
                && has_constexpr_builtin(
                    spelling.as_bytes(),
                    self.cx.target(),
                    self.cx.conduct().dialect(),
                    self.cx.flags(),
                ) == 0
        };
        let folded = match (stem.unwrap_or(spelling), values) {
            ("expect" | "expect_with_probability", Some([value, ..])) => {
                Folded::Value(value.clone())
            }
            ("LINE", _) => {
                let sources = self.cx.unit().sources();
                self.cx
                    .folder()
                    .integer(
                        result,
                        sources.place(sources.use_location(self.cx[node].location())).line.into(),
                    )
                    .into()
            }
            ("FILE" | "FUNCTION", _) => self.place_text(node, spelling.ends_with("FILE")).map_or(
                Folded::Uncomputed,
                |text| {
                    let (span, symbol) =
                        (self.cx[node].span(), self.cx.unit_mut().intern(text.as_bytes()));
                    let mut strings = Strings::new(self.cx);
                    let text = strings.text(&[symbol], Reader::Program, span.first());
                    let string = strings.string_literal(text, span, span.last());
                    self.cx.tree().held_value(string).into()
                },
            ),
            ("object_size" | "dynamic_object_size", _) => Folded::Uncomputed,
            ("COLUMN" | "FILE_NAME" | "FUNCSIG" | "__CFStringMakeConstantString", _) => {
                Folded::Uncomputed
            }
            _ if is_run() => Folded::Nothing,
            (name, Some(arguments)) => {
                match self.cx.folder().call(Call::new(name, arguments, result)) {
                    Folded::Nothing
                        if stem.is_some() && self.cx.does(Behaviour::FoldsConstexprBuiltins) =>
                    {
                        Folded::Uncomputed
                    }
                    folded => folded,
                }
            }
            (_, None) if self.cx.class(result).is_arithmetic() => Folded::Uncomputed,
            (_, None) => Folded::Nothing,
        };
        if matches!(folded, Folded::Nothing) {
            return node;
        }
        // A call by a reserved name is an integer constant expression to gcc.
        let finding = if is_reserved { Finding::IntegerConstant } else { Finding::BeyondIso };
        self.nodes().amend(node, Finding::PureCall);
        self.nodes().amend(node, finding);
        self.nodes().settle(node, folded)
    }

    fn small_number(&self, expression: ExprId) -> Option<u32> {
        let Value::Integer(number) = self.cx.tree().value(expression)? else { return None };
        Some(number.to_u128()?.try_into().unwrap_or(u32::MAX))
    }

    /// `arguments` are a size and a pointer, whose type or value tells how the object is aligned.
    fn is_lock_free(&self, arguments: &[ExprId]) -> Option<bool> {
        let &[size, mut pointer] = arguments else { return None };
        let (size, types) = (self.small_number(size)?, self.cx.types());
        let is_aligned = match self.cx.tree().value(pointer) {
            Some(Value::Integer(address)) => address.to_u128()?.is_multiple_of(size.into()),
            _ => loop {
                pointer = match self.cx[pointer].kind() {
                    ExprKind::Convert(Conversion::PointerToPointer, inner) => inner,
                    ExprKind::Cast(Conversion::PointerToPointer, inner)
                        if !self.cx.does(Behaviour::TrustsCastsOfAtomics) =>
                    {
                        inner
                    }
                    _ => {
                        let layout = types.layout(types.pointee(self.cx.type_of(pointer))?);
                        break layout.map_or(1, |it| it.align()) >= size.into();
                    }
                }
            },
        };
        let (target, dialect) = (self.cx.target(), self.cx.conduct().dialect());
        Some(is_aligned && self.cx.flags().is_lock_free(size, target, dialect))
    }

    /// The file that `call` is in, or else the function, as a string literal. A file's name that a flag may change has none.
    fn place_text(&self, call: ExprId, is_file: bool) -> Option<String> {
        let (unit, function) = (self.cx.unit(), self.cx.surroundings().function());
        let name = match is_file {
            true if !unit.options().file_prefixes.is_empty() => return None,
            true => {
                unit.sources().place(unit.sources().use_location(self.cx[call].location())).file
            }
            false => {
                function.and_then(|it| self.cx[it].name()).map_or(&[][..], |it| unit.spelling(it))
            }
        };
        Some(format!("\"{}\"", String::from_iter(name.iter().map(|byte| format!("\\{byte:03o}")))))
    }
}

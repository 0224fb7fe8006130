//! Folds calls of built-in functions.

use rucc_ast::{DeclId, ExprId};
use rucc_compiler::{Behaviour, has_constexpr_builtin};

use super::room::Calls;
use crate::check::expression::literal::{Reader, Strings};
use crate::check::expression::node::Finding;
use crate::fold::{Call, Folded};

impl Calls<'_, '_> {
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
        let values: Option<Vec<_>> =
            arguments.iter().map(|&argument| self.cx.tree().value(argument)).collect();
        let is_run = || {
            self.cx.does(Behaviour::FoldsConstexprBuiltins)
                && has_constexpr_builtin(
                    spelling.as_bytes(),
                    self.cx.target(),
                    self.cx.conduct().dialect(),
                    self.cx.flags(),
                ) == 0
        };
        let folded = match (stem.unwrap_or(spelling), values.as_deref()) {
            ("expect" | "expect_with_probability", Some([value, ..])) => {
                Folded::Value(value.clone())
            }
            (
                "__atomic_always_lock_free" | "__atomic_is_lock_free",
                Some([rucc_ast::Value::Integer(size), _]),
            ) => {
                let is_sure = size.to_u128().is_some_and(|size| {
                    size.is_power_of_two() && size <= self.cx.target().pointer.size.into()
                });
                let is_never = spelling.contains("always")
                    && size.to_u128().is_some_and(|size| !size.is_power_of_two() || size > 16);
                if is_sure || is_never {
                    self.cx.folder().integer(result, is_sure.into()).into()
                } else {
                    Folded::Uncomputed
                }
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
            ("FILE" | "FUNCTION", _)
                if let Some(text) = self.place_text(node, spelling.ends_with("FILE")) =>
            {
                let (span, symbol) =
                    (self.cx[node].span(), self.cx.unit_mut().intern(text.as_bytes()));
                let mut strings = Strings::new(self.cx);
                let text = strings.text(&[symbol], Reader::Program, span.first());
                let string = strings.string_literal(text, span, span.last());
                self.cx.tree().held_value(string).into()
            }
            ("FILE" | "FUNCTION" | "object_size" | "dynamic_object_size", _) => Folded::Uncomputed,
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

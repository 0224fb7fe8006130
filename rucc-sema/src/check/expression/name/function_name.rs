//! `__func__` and its kin.

use rucc_ast::{
    CallingConvention, Decl, DeclFlags, DeclId, DeclKind, ExprId, Initializer, Linkage, Qualifiers,
    StorageClass,
};
use rucc_compiler::Behaviour;
use rucc_lex::{Location, Symbol};

use super::room::Names;
use crate::check::expression::literal::Reader;

impl Names<'_, '_> {
    /// The variable that `keyword` names. C23 6.4.2.2.
    pub(crate) fn function_name(&mut self, keyword: Symbol, at: Location) -> ExprId {
        match self.cx.spelling(keyword) {
            "__func__" => say!(self.cx, FuncInC89, at),
            _ => say!(self.cx, GnuFunctionName, at, keyword),
        };
        let function = self.cx.surroundings().function();
        if let Some(known) = function.and_then(|it| self.entities.name_variable(it, keyword)) {
            return self.references().reference(known, at);
        }
        let text = [self.function_string(keyword, at)];
        let text = self.strings().text(&text, Reader::Program, at);
        let string = self.strings().string_literal(text, at.into(), at);
        let ty = self.cx.type_of(string).qualified(Qualifiers::CONST);
        let mut decl =
            Decl::new(DeclKind::Variable(Some(Initializer::Expr(string))), Some(keyword), ty, at);
        *decl.flags_mut() = DeclFlags::IMPLICIT
            | DeclFlags::DEFINITION
            | DeclFlags::STATIC_DURATION
            | DeclFlags::LOCAL;
        decl.set_storage(StorageClass::Static, Linkage::None);
        let decl = self.cx.tree_mut().add_decl(decl);
        if let Some(function) = function {
            self.entities.add_name_variable(function, keyword, decl);
        }
        self.references().reference(decl, at)
    }

    /// The spelling of the string literal that `keyword` stands for.
    pub(crate) fn function_string(&mut self, keyword: Symbol, at: Location) -> Symbol {
        let word = self.cx.spelling(keyword).to_owned();
        let (prefix, word) = word.strip_prefix('L').map_or(("", &*word), |rest| ("L", rest));
        let function = self.cx.surroundings().function();
        let text = match (function.zip(function.and_then(|it| self.cx[it].name())), word) {
            (None, _) => {
                say!(self.cx, NameOutsideFunction, at, keyword);
                if word == "__PRETTY_FUNCTION__" { "top level" } else { "" }.to_owned()
            }
            (Some((function, name)), "__FUNCSIG__") => self.signature_text(function, name, true),
            (Some((function, name)), "__PRETTY_FUNCTION__")
                if self.cx.does(Behaviour::PrettyFunctionHasSignature) =>
            {
                self.signature_text(function, name, false)
            }
            (Some((_, name)), _) => self.cx.spelling(name).to_owned(),
        };
        self.cx.unit_mut().intern(format!("{prefix}\"{text}\"").as_bytes())
    }

    /// The head of `function` as clang prints it, `with_convention` or without.
    fn signature_text(&self, function: DeclId, name: Symbol, with_convention: bool) -> String {
        let (node, symbols) = (&self.cx[function], self.cx.unit().symbols());
        let (DeclKind::Function { parameters, .. }, Some(signature)) =
            (node.kind(), self.cx.types().signature(node.ty()))
        else {
            return String::new();
        };
        let mut list: Vec<_> =
            self.cx[parameters].iter().map(|&it| self.cx.type_name(self.cx[it].ty())).collect();
        match (signature.has_prototype(), signature.is_variadic()) {
            (false, _) => list.clear(),
            (true, true) => list.push("...".to_owned()),
            (true, false) => list.extend(list.is_empty().then(|| "void".to_owned())),
        }
        let convention = match signature.convention() {
            _ if !with_convention => "",
            CallingConvention::Default => "__cdecl ",
            CallingConvention::Stdcall => "__stdcall ",
            CallingConvention::Fastcall => "__fastcall ",
            CallingConvention::Thiscall => "__thiscall ",
            CallingConvention::Vectorcall => "__vectorcall ",
            CallingConvention::Regcall => "__regcall ",
            _ => "",
        };
        let head = format!("{convention}{}({})", self.cx.spelling(name), list.join(", "));
        rucc_ast::spell(self.cx.tree(), symbols, signature.result(), &head, Default::default())
            .into_text()
    }
}

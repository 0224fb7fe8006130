//! `__func__` and its kin.

use rucc_ast::{
    CallingConvention, Decl, DeclFlags, DeclId, DeclKind, ExprId, ExprKind, Initializer, Linkage,
    Qualifiers, StorageClass,
};
use rucc_compiler::Behaviour;
use rucc_lex::{Location, Symbol};

use crate::check::checker::Checker;

impl Checker<'_> {
    /// The variable that `keyword` names.
    pub(crate) fn function_name(&mut self, keyword: Symbol, at: Location) -> ExprId {
        match self.spelling(keyword) {
            "__func__" => say!(self, FuncInC89, at),
            _ => say!(self, GnuFunctionName, at, keyword),
        };
        if let Some(&known) = self.bodies.last().and_then(|body| body.name_variables.get(&keyword))
        {
            return self.reference(known, at);
        }
        let text = [self.function_string(keyword, at)];
        let text = self.text(&text, at);
        let string = self.string_literal(text, at.into());
        let ty = self.type_of(string).qualified(Qualifiers::CONST);
        let mut decl =
            Decl::new(DeclKind::Variable(Some(Initializer::Expr(string))), Some(keyword), ty, at);
        *decl.flags_mut() = DeclFlags::IMPLICIT
            | DeclFlags::DEFINITION
            | DeclFlags::STATIC_DURATION
            | DeclFlags::LOCAL;
        decl.set_storage(StorageClass::Static, Linkage::None);
        let decl = self.tree.add_decl(decl);
        self.bodies.last_mut().map(|body| body.name_variables.insert(keyword, decl));
        self.reference(decl, at)
    }

    /// Whether `keyword` joins the strings beside it, as Microsoft's own do.
    pub(crate) fn joins_strings(&self, keyword: Symbol) -> bool {
        self.does(Behaviour::FunctionNamesAreStrings)
            && !matches!(self.spelling(keyword), "__func__" | "__PRETTY_FUNCTION__")
    }

    /// The string of `expression`, if that is one of these names and may initialize an array.
    pub(in crate::check) fn string_of_name(&self, expression: ExprId) -> Option<ExprId> {
        let ExprKind::Name(decl) = self.tree[expression].kind() else { return None };
        match self.tree[decl].kind() {
            DeclKind::Variable(Some(Initializer::Expr(string)))
                if self.tree[decl].is_implicit()
                    && self.does(Behaviour::FunctionNamesAreStrings) =>
            {
                Some(string)
            }
            _ => None,
        }
    }

    /// The spelling of the string literal that `keyword` stands for.
    pub(crate) fn function_string(&mut self, keyword: Symbol, at: Location) -> Symbol {
        let word = self.spelling(keyword).to_owned();
        let (prefix, word) = word.strip_prefix('L').map_or(("", &*word), |rest| ("L", rest));
        let function = self.bodies.last().map(|body| body.function);
        let text = match (function.zip(function.and_then(|it| self.tree[it].name())), word) {
            (None, _) => {
                say!(self, NameOutsideFunction, at, keyword);
                if word == "__PRETTY_FUNCTION__" { "top level" } else { "" }.to_owned()
            }
            (Some((function, name)), "__FUNCSIG__") => self.signature_text(function, name, true),
            (Some((function, name)), "__PRETTY_FUNCTION__")
                if self.does(Behaviour::PrettyFunctionHasSignature) =>
            {
                self.signature_text(function, name, false)
            }
            (Some((_, name)), _) => self.spelling(name).to_owned(),
        };
        self.unit.intern(format!("{prefix}\"{text}\"").as_bytes())
    }

    /// The head of `function` as clang prints it, `with_convention` or without.
    fn signature_text(&self, function: DeclId, name: Symbol, with_convention: bool) -> String {
        let (node, symbols) = (&self.tree[function], self.unit.symbols());
        let (DeclKind::Function { parameters, .. }, Some(signature)) =
            (node.kind(), self.types().signature(node.ty()))
        else {
            return String::new();
        };
        let mut list: Vec<_> = self.tree[parameters]
            .iter()
            .map(|&it| self.tree.type_name(self.tree[it].ty(), symbols))
            .collect();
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
        let head = format!("{convention}{}({})", self.spelling(name), list.join(", "));
        self.tree.spell(signature.result(), &head, Default::default(), symbols).into_text()
    }
}

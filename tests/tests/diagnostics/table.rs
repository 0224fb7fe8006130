//! The rows of the checker's and the lexer's tables of diagnostics, read from their source.

use proc_macro2::{TokenStream, TokenTree};
use rucc_lex::{Diagnostic, Severity};

const PROBLEMS: &str = include_str!("../../../rucc-sema/src/report/problem.rs");
const LEXER_FILES: [&str; 3] = [
    include_str!("../../../rucc-lex/src/lexer/remark.rs"),
    include_str!("../../../rucc-lex/src/literal/remark.rs"),
    include_str!("../../../rucc-lex/src/literal/error.rs"),
];

/// Rows that neither text nor option tells from another, each with a text that only it gives.
const NARROWER: [(&str, &str); 3] = [
    ("GnuFunctionName", "ISO C has no '__FUNCTION__'"),
    ("UnsupportedLiteral", r"'\N{}' is not supported: write the code point with '\u'"),
    ("BadLiteral", "invalid digit '{}' in an octal constant"),
];

/// A message, as the words around its gaps.
#[derive(Debug)]
pub(crate) struct Template(Vec<String>);

impl Template {
    /// Whatever stands in braces is a gap, and a brace that is doubled is none.
    pub(crate) fn new(format: &str) -> Self {
        let format = format.replace("{{", "\u{1}").replace("}}", "\u{2}");
        let words = format.split(['{', '}']).step_by(2);
        Self(words.map(|it| it.replace('\u{1}', "{").replace('\u{2}', "}")).collect())
    }

    pub(crate) fn gives(&self, message: &str) -> bool {
        let [first, middle @ .., last] = &self.0[..] else { return self.0[0] == message };
        let inner = message.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
        let rest = inner.map(|it| middle.iter().try_fold(it, |it, w| Some(it.split_once(w)?.1)));
        rest.flatten().is_some()
    }

    /// How much of a message it accounts for.
    pub(crate) fn length(&self) -> usize {
        self.0.iter().map(String::len).sum()
    }
}

/// A row of the checker's.
#[derive(Debug)]
pub(crate) struct Problem {
    pub(crate) name: String,
    pub(crate) template: Template,
    /// The names in its gravity, such as `Warn`, `Some` and `Attributes`.
    gravity: Vec<String>,
}

impl Problem {
    pub(crate) fn all() -> Vec<Self> {
        let table =
            syn::parse_file(PROBLEMS).unwrap().items.into_iter().find_map(|item| match item {
                syn::Item::Macro(call) if call.mac.path.is_ident("problems") => {
                    Some(call.mac.tokens)
                }
                _ => None,
            });
        let tokens = flattened(table.expect("the table"));
        let rows = tokens.split_inclusive(|token| text_of(token).is_some());
        let read = |row: &[TokenTree]| {
            let text = text_of(row.last()?)?;
            let words = row.iter().filter(|it| matches!(it, TokenTree::Ident(_)));
            let mut words = words.map(TokenTree::to_string).filter(|word| word != "use");
            let name = words.next()?;
            // A gravity that depends on a behaviour is taken where the compiler has that.
            let gravity: Vec<_> = words.collect();
            let gravity = gravity[if gravity[0] == "If" { 2 } else { 0 }..].to_vec();
            let text = NARROWER.iter().find(|it| it.0 == name).map_or(&*text, |it| it.1);
            Some(Self { template: Template::new(text), gravity, name })
        };
        rows.filter_map(read).collect()
    }

    /// Whether it is about a shortcoming of rucc's, or stops even a listing.
    pub(crate) fn is_refusal(&self) -> bool {
        matches!(&*self.gravity[0], "Unsupported" | "Fault")
    }

    /// Whether its gravity allows for `diagnostic`, which tells apart rows of one text. A run
    /// `is_strict` under `-pedantic-errors`.
    pub(crate) fn could_be(&self, diagnostic: &Diagnostic, is_strict: bool) -> bool {
        let is_error = diagnostic.severity > Severity::Warning;
        let Some(option) = &diagnostic.option else { return !self.has_option() };
        let name = option.trim_start_matches("-W").trim_start_matches("error=").replace('-', "");
        self.gravity.iter().any(|word| word.eq_ignore_ascii_case(&name))
            && match &*self.gravity[0] {
                "Warn" => !is_error || option.starts_with("-Werror"),
                _ => is_error || !is_strict,
            }
    }

    fn has_option(&self) -> bool {
        self.gravity.iter().any(|word| word == "Some" || word == "Lax")
    }
}

/// The text of each arm of the lexer's `Display`s.
pub(crate) fn lexer_texts() -> Vec<String> {
    let mut texts = Vec::new();
    for item in LEXER_FILES.iter().flat_map(|it| syn::parse_file(it).unwrap().items) {
        if let syn::Item::Impl(item) = item
            && item
                .trait_
                .as_ref()
                .is_some_and(|it| it.1.segments.iter().any(|it| it.ident == "Display"))
        {
            syn::visit::Visit::visit_item_impl(&mut ArmTexts(&mut texts), &item);
        }
    }
    texts
}

struct ArmTexts<'a>(&'a mut Vec<String>);

impl syn::visit::Visit<'_> for ArmTexts<'_> {
    fn visit_lit_str(&mut self, text: &syn::LitStr) {
        self.0.push(text.value());
    }

    fn visit_macro(&mut self, write: &syn::Macro) {
        self.0.extend(flattened(write.tokens.clone()).iter().find_map(text_of));
    }

    /// A variable holds only a part of a message.
    fn visit_local(&mut self, _: &syn::Local) {}
}

fn flattened(tokens: TokenStream) -> Vec<TokenTree> {
    let inner = |token| match token {
        TokenTree::Group(group) => flattened(group.stream()),
        other => vec![other],
    };
    tokens.into_iter().flat_map(inner).collect()
}

fn text_of(token: &TokenTree) -> Option<String> {
    syn::parse2::<syn::LitStr>(token.clone().into()).ok().map(|text| text.value())
}

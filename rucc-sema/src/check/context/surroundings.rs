//! Where in a unit the text that is being checked stands.

use rucc_ast::DeclId;

/// Each change is made for a stretch of text and undone after it, by `Nesting`.
#[derive(Clone, Copy, Default)]
pub(in crate::check) struct Surroundings {
    function: Option<DeclId>,
    inside: Inside,
}

rucc_base::flag_set! {
    /// What a stretch of text can be inside.
    #[derive(Clone, Copy, Default)]
    pub(in crate::check) struct Inside: u8 {
        /// An operand that is not evaluated, so that its arithmetic draws no warning.
        const UNEVALUATED = 1;
        /// One of `sizeof` or `typeof`, so that a name in it needs no definition.
        const MEASURED = 1 << 1;
        /// What must be a constant, so that `__builtin_constant_p` cannot wait.
        const CONSTANT = 1 << 2;
        /// A declaration that may declare no tag.
        const TAGLESS = 1 << 3;
        /// A function that is deprecated or unavailable.
        const DEPRECATED = 1 << 4;
    }
}

impl Surroundings {
    /// The innermost function whose body is open.
    #[inline]
    pub(in crate::check) fn function(self) -> Option<DeclId> {
        self.function
    }

    #[inline]
    pub(in crate::check) fn is_inside(self, what: Inside) -> bool {
        self.inside.contains(what)
    }

    #[inline]
    pub(in crate::check) fn with(mut self, what: Inside, is_inside: bool) -> Self {
        self.inside.set(what, is_inside);
        self
    }

    pub(in crate::check) fn in_function(self, function: DeclId) -> Self {
        Self { function: Some(function), ..self }
    }
}

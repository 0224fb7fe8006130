//! What is bound, and how.

use rucc_export::{EnumStyle, Filter, Patterns, RustOptions, Selection};

/// Some items, by their names or by their files.
#[derive(Clone, Debug, Default)]
pub(crate) struct Items {
    pub(crate) names: Patterns,
    pub(crate) files: Patterns,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Choices {
    pub(crate) allowed: Items,
    pub(crate) blocked: Items,
    pub(crate) opaque: Items,
    pub(crate) derives: Vec<(Patterns, String)>,
    pub(crate) enum_styles: Vec<(Patterns, EnumStyle)>,
    pub(crate) has_bare_enumerators: bool,
    pub(crate) has_c_strings: bool,
    pub(crate) wraps_functions: bool,
}

impl Items {
    fn unless_empty(&self) -> Option<&dyn Filter> {
        (!self.names.is_empty() || !self.files.is_empty()).then_some(self)
    }
}

impl Filter for Items {
    fn contains(&self, name: &str, file: &[u8]) -> bool {
        self.names.matches(name) | self.files.matches_path(file)
    }
}

impl Choices {
    /// A warning for each pattern that has matched nothing.
    pub(crate) fn misses(&self) -> impl Iterator<Item = String> {
        let lists = [
            ("allow", &self.allowed.names, "declaration"),
            ("allow_file", &self.allowed.files, "file with declarations"),
            ("block", &self.blocked.names, "item that would be bound"),
            ("block_file", &self.blocked.files, "file that would be bound"),
            ("opaque", &self.opaque.names, "struct or union that is bound"),
            ("opaque_file", &self.opaque.files, "file whose structs or unions are bound"),
        ];
        let derives = self.derives.iter().map(|it| ("derive", &it.0, "type that can derive"));
        let enums = self.enum_styles.iter().map(|it| ("enums", &it.0, "enum that is bound"));
        lists.into_iter().chain(derives).chain(enums).flat_map(|(method, patterns, thing)| {
            patterns.unmatched().map(move |pattern| {
                format!("{method}({pattern:?}) matches no {thing}; '*' stands for any text")
            })
        })
    }
}

impl Selection for Choices {
    fn wanted(&self) -> Option<&dyn Filter> {
        self.allowed.unless_empty()
    }

    fn blocked(&self) -> Option<&dyn Filter> {
        self.blocked.unless_empty()
    }

    fn opaque(&self) -> Option<&dyn Filter> {
        self.opaque.unless_empty()
    }
}

impl RustOptions for Choices {
    fn enum_style(&self, name: &str) -> EnumStyle {
        // Each pattern sees the name, so that one which is overruled has still matched.
        let matching = self.enum_styles.iter().filter(|(enums, _)| enums.matches(name));
        matching.fold(EnumStyle::Constants, |_, &(_, style)| style)
    }

    fn prefixes_enumerators(&self) -> bool {
        !self.has_bare_enumerators
    }

    fn derives(&self, name: &str) -> Vec<&str> {
        self.derives.iter().filter(|(types, _)| types.matches(name)).map(|(_, it)| &**it).collect()
    }

    fn has_c_strings(&self) -> bool {
        self.has_c_strings
    }

    fn wraps_functions(&self) -> bool {
        self.wraps_functions
    }
}

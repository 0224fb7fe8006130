//! What is bound, and how.

use rucc_export::options::{EnumStyle, Enumerator, RustOptions, Style, Subject, Text, Traits};
use rucc_export::{Filter, ItemKind, Patterns, Selection};

use crate::error::Error;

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
    pub(crate) opaque: Records,
    pub(crate) derives: Vec<(Patterns, String)>,
    pub(crate) enum_styles: Vec<(Patterns, EnumStyle)>,
    pub(crate) style: Style,
    pub(crate) library: Option<String>,
    /// The first pattern that was not one.
    pub(crate) fault: Option<Error>,
}

/// The structs and unions among some items.
#[derive(Clone, Debug, Default)]
pub(crate) struct Records(pub(crate) Items);

impl Filter for Records {
    fn contains(&self, kind: ItemKind, name: &str, file: &[u8]) -> bool {
        matches!(kind, ItemKind::Struct | ItemKind::Union) && self.0.contains(kind, name, file)
    }
}

impl Items {
    fn unless_empty(&self) -> Option<&dyn Filter> {
        (!self.names.is_empty() || !self.files.is_empty()).then_some(self)
    }
}

impl Filter for Items {
    fn contains(&self, _: ItemKind, name: &str, file: &[u8]) -> bool {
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
            ("opaque", &self.opaque.0.names, "struct or union that is bound"),
            ("opaque_file", &self.opaque.0.files, "file whose structs or unions are bound"),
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
        self.opaque.0.unless_empty().map(|_| &self.opaque as &dyn Filter)
    }
}

impl Choices {
    fn derives_of(&self, item: Subject<'_>) -> impl Iterator<Item = &str> {
        let name = if self.derives.is_empty() { String::new() } else { item.name().into_owned() };
        self.derives.iter().filter(move |(types, _)| types.matches(&name)).map(|(_, it)| &**it)
    }
}

impl RustOptions for Choices {
    fn style(&self) -> Style {
        self.style
    }

    fn text(&self, which: Text) -> Option<&str> {
        self.library.as_deref().filter(|_| which == Text::Library)
    }

    fn enum_style(&self, item: Subject<'_>, _: &mut [Enumerator<'_>]) -> EnumStyle {
        // Each pattern sees the name, so that one which is overruled has still matched.
        let matching = self
            .enum_styles
            .iter()
            .filter(|(enums, _)| item.c_name().is_some_and(|it| enums.matches(&it)));
        matching.fold(EnumStyle::Constants, |_, &(_, style)| style)
    }

    fn traits(&self, item: Subject<'_>) -> Traits {
        self.derives_of(item)
            .filter_map(Traits::named)
            .fold(Traits::DEBUG | Traits::COPY, Traits::union)
    }

    fn derives(&self, item: Subject<'_>) -> Vec<String> {
        self.derives_of(item).filter(|it| Traits::named(it).is_none()).map(String::from).collect()
    }
}

//! The settings and the callbacks, as answers to the generator's questions.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;

use rucc::lex::literal::Constant;
use rucc_export::options::{
    AliasStyle, EnumStyle, Enumerator, Field, MacroStyle, RustOptions, Style, Subject, Text,
    Traits, UnionStyle, Visibility,
};
use rucc_export::{Filter, Followed, ItemKind as Kind, Selection};

use crate::callbacks::{
    DeriveInfo, DeriveTrait, DiscoveredItem, DiscoveredItemId, EnumVariantCustomBehavior,
    EnumVariantValue, FieldAttributeInfo, FieldInfo, ImplementsTrait, ItemInfo, ParseCallbacks,
    SourceLocation, TypeKind,
};
use crate::choices::{AliasVariation, EnumVariation, FieldVisibilityKind, NonCopyUnionStyle};
use crate::lists::{Allowed, Blocked, OLD_KEYWORDS, Opaque, has, item_kind, listed_name};
use crate::settings::{List, Settings, Switches};

pub(crate) struct Answers<'a> {
    settings: &'a Settings,
    style: Style,
    allowed: Option<Allowed<'a>>,
    blocked: Blocked<'a>,
    opaque: Opaque<'a>,
    fault: RefCell<Option<String>>,
}

impl<'a> Answers<'a> {
    /// `macros` are those that are bound.
    pub(crate) fn new(
        settings: &'a Settings,
        style: Style,
        macros: HashMap<String, MacroStyle>,
    ) -> Self {
        let (allowed, blocked, opaque) =
            (Allowed::new(settings), Blocked::new(settings, macros), Opaque::new(settings));
        Self { settings, style, allowed, blocked, opaque, fault: None.into() }
    }

    /// What a callback has asked for that cannot be done.
    pub(crate) fn into_fault(self) -> Option<String> {
        self.fault.into_inner()
    }

    fn is_in(&self, list: List, item: Subject<'_>) -> bool {
        !self.settings.list(list).is_empty() && has(self.settings.list(list), &item.name())
    }

    /// The choice of the first list that has `item`.
    fn choice<T: Copy>(&self, lists: &[(List, T)], item: Subject<'_>) -> Option<T> {
        lists.iter().find(|it| self.is_in(it.0, item)).map(|it| it.1)
    }

    /// Follows the callbacks.
    fn adjust(&self, item: Subject<'_>, enumerators: &mut [Enumerator<'_>]) {
        let (listeners, owner) = (&self.settings.listeners, c_spelling(item));
        for enumerator in enumerators {
            let number = enumerator.value().to_i128().unwrap_or_default();
            let value = match enumerator.value().format() {
                format if format.bits() == 1 => EnumVariantValue::Boolean(number != 0),
                format if format.is_signed() => EnumVariantValue::Signed(number as i64),
                _ => EnumVariantValue::Unsigned(number as u64),
            };
            let name = enumerator.name().clone();
            match listeners.ask(&|it| it.enum_variant_behavior(Some(&owner), &name, value)) {
                Some(EnumVariantCustomBehavior::Constify) => enumerator.set_free(),
                Some(EnumVariantCustomBehavior::Hide) => enumerator.hide(),
                Some(EnumVariantCustomBehavior::ModuleConstify) | None => {}
            }
            if let Some(name) =
                usable(listeners.ask(&|it| it.enum_variant_name(Some(&owner), &name, value)), &name)
            {
                enumerator.rename(name);
            }
        }
    }

    fn ask_of_field<T>(
        &self,
        field: Field<'_>,
        ask: &dyn Fn(&dyn ParseCallbacks, FieldInfo<'_>) -> Option<T>,
    ) -> Option<T> {
        let own = (!self.settings.listeners.is_empty()).then(|| field.type_name())?;
        let info = FieldInfo {
            type_name: field.owner().rust_name(),
            field_name: field.name(),
            field_type_name: own.as_deref(),
        };
        self.settings.listeners.ask(&|it| ask(it, info))
    }
}

/// The name that is `chosen` in place of `own`, if that or its being an old keyword changes it.
fn usable(chosen: Option<String>, own: &str) -> Option<String> {
    let name = chosen.as_deref().unwrap_or(own);
    if OLD_KEYWORDS.contains(&name) { Some(format!("{name}_")) } else { chosen }
}

fn keyword(item: Subject<'_>) -> &'static str {
    match item.kind() {
        Kind::Struct => "struct",
        Kind::Union => "union",
        _ => "enum",
    }
}

/// A type as clang would name it.
fn c_spelling(item: Subject<'_>) -> String {
    match (item.c_name(), location(item)) {
        (Some(tag), _) if item.has_tag() => format!("{} {tag}", keyword(item)),
        (Some(name), _) => name.into_owned(),
        (None, Some(SourceLocation { line, col, file_name: Some(file), .. })) => {
            format!("{} (unnamed at {file}:{line}:{col})", keyword(item))
        }
        (None, _) => String::new(),
    }
}

fn location(item: Subject<'_>) -> Option<SourceLocation> {
    let (at, sources) = item.location()?;
    let (place, byte_offset) = (sources.place(at), sources.file(at).1);
    let file_name = Some(String::from_utf8_lossy(place.file).into_owned());
    Some(SourceLocation {
        line: place.line as usize,
        col: place.column as usize,
        byte_offset,
        file_name,
    })
}

fn type_info(item: Subject<'_>) -> DeriveInfo<'_> {
    let kind = match item.kind() {
        Kind::Union => TypeKind::Union,
        Kind::Enum => TypeKind::Enum,
        _ => TypeKind::Struct,
    };
    DeriveInfo { name: item.rust_name(), kind }
}

impl Selection for Answers<'_> {
    fn wanted(&self) -> Option<&dyn Filter> {
        self.allowed.as_ref().map(|it| it as &dyn Filter)
    }

    fn blocked(&self) -> Option<&dyn Filter> {
        Some(&self.blocked)
    }

    fn opaque(&self) -> Option<&dyn Filter> {
        Some(&self.opaque)
    }

    fn followed(&self) -> Followed {
        if self.settings.has(Switches::NO_RECURSION) && self.allowed.is_some() {
            Followed::Nothing
        } else {
            Followed::PastBlocked
        }
    }
}

impl RustOptions for Answers<'_> {
    fn style(&self) -> Style {
        self.style
    }

    fn text(&self, which: Text) -> Option<&str> {
        let settings = self.settings;
        match which {
            // `core` has had them since 1.64.
            Text::CTypes => settings
                .c_types
                .as_deref()
                .or((self.oldest_rust() < 64).then_some("::std::os::raw")),
            Text::AnonymousMember => settings.anonymous_member.as_deref(),
            Text::WrapperSuffix => settings.wrapper_suffix.as_deref(),
            Text::Preamble => Some(&settings.preamble),
            Text::BlockAttributes => Some(&settings.block_attributes),
            Text::Module => settings.has(Switches::ROOT_MODULE).then_some("root"),
            Text::ModulePreamble => Some(&settings.module_preamble),
            Text::Library => settings.library.as_deref(),
            _ => None,
        }
    }

    fn oldest_rust(&self) -> u64 {
        self.settings.rust.unwrap_or_default().minor()
    }

    fn rename(&self, item: Subject<'_>) -> Option<String> {
        let own = item.name();
        let mut name = listed_name(self.settings, item.kind(), &own);
        if self.settings.has(Switches::C_NAMES) && (item.has_tag() || item.c_name().is_none()) {
            name = format!("{}_{name}", keyword(item)).into();
        }
        let chosen = self
            .settings
            .listeners
            .item_name(ItemInfo { name: &name, kind: item_kind(item.kind()) });
        usable(chosen.or(if let Cow::Owned(name) = name { Some(name) } else { None }), &own)
    }

    fn rename_field(&self, field: Field<'_>) -> Option<String> {
        usable(self.ask_of_field(field, &|it, info| it.field_name(info)), field.name())
    }

    fn link_name(&self, item: Subject<'_>) -> Option<String> {
        let own = item.name();
        let name = listed_name(self.settings, item.kind(), &own);
        self.settings.listeners.ask(&|it| {
            it.generated_link_name_override(ItemInfo { name: &name, kind: item_kind(item.kind()) })
        })
    }

    fn abi(&self, item: Subject<'_>) -> Option<&str> {
        self.settings.abis.iter().find(|it| it.1.has(&item.name())).map(|it| it.0.word())
    }

    fn enum_style(&self, item: Subject<'_>, enumerators: &mut [Enumerator<'_>]) -> EnumStyle {
        const LISTS: [(List, EnumStyle); 7] = [
            (List::ModuleEnums, EnumStyle::Module),
            (List::FlagEnums, EnumStyle::Newtype),
            (List::NewtypeEnums, EnumStyle::PlainNewtype),
            (List::GlobalEnums, EnumStyle::GlobalNewtype),
            (List::RustEnums, EnumStyle::Rust),
            (List::OpenEnums, EnumStyle::NonExhaustive),
            (List::ConstantEnums, EnumStyle::Constants),
        ];
        self.adjust(item, enumerators);
        let has_part = |list| {
            item.c_name().is_none()
                && enumerators.iter().any(|it| self.settings.list(list).has(it.name()))
        };
        let listed = LISTS.iter().find(|it| self.is_in(it.0, item) || has_part(it.0));
        match self.settings.enums {
            _ if listed.is_some() => listed.map(|it| it.1).unwrap_or_default(),
            EnumVariation::Consts => EnumStyle::Constants,
            EnumVariation::ModuleConsts => EnumStyle::Module,
            EnumVariation::Rust { non_exhaustive: false } => EnumStyle::Rust,
            EnumVariation::Rust { non_exhaustive: true } => EnumStyle::NonExhaustive,
            EnumVariation::NewType { is_bitfield: false, is_global: false } => {
                EnumStyle::PlainNewtype
            }
            EnumVariation::NewType { is_bitfield: false, is_global: true } => {
                EnumStyle::GlobalNewtype
            }
            EnumVariation::NewType { is_bitfield: true, is_global: false } => EnumStyle::Newtype,
            EnumVariation::NewType { is_bitfield: true, is_global: true } => EnumStyle::GlobalFlags,
        }
    }

    fn alias_style(&self, item: Subject<'_>) -> AliasStyle {
        use AliasVariation::*;
        let lists = [
            (List::Aliases, TypeAlias),
            (List::Newtypes, NewType),
            (List::Dereferencing, NewTypeDeref),
        ];
        match self.choice(&lists, item).unwrap_or(self.settings.aliases) {
            TypeAlias => AliasStyle::Alias,
            NewType => AliasStyle::Newtype,
            NewTypeDeref => AliasStyle::Dereferencing,
        }
    }

    fn union_style(&self, item: Subject<'_>) -> UnionStyle {
        use NonCopyUnionStyle::*;
        let lists = [(List::StructUnions, BindgenWrapper), (List::ManualUnions, ManuallyDrop)];
        match self.choice(&lists, item).unwrap_or(self.settings.unions) {
            _ if self.settings.has(Switches::NO_UNIONS) => UnionStyle::Struct,
            BindgenWrapper if !self.settings.traits.contains(Traits::COPY) => UnionStyle::Struct,
            BindgenWrapper => UnionStyle::StructIfNeeded,
            ManuallyDrop => UnionStyle::WrapAll,
        }
    }

    fn macro_style(&self, item: Subject<'_>, _: &Constant) -> MacroStyle {
        self.blocked.style_of_macro(&item.name())
    }

    fn traits(&self, item: Subject<'_>) -> Traits {
        // Users choose an enum's default themselves.
        self.settings.traits
            - if item.kind() == Kind::Enum { Traits::DEFAULT } else { Traits::empty() }
    }

    fn barred_traits(&self, item: Subject<'_>) -> Traits {
        let lists = [
            (List::NoCopy, Traits::COPY | Traits::CLONE),
            (List::NoDebug, Traits::DEBUG),
            (List::NoDefault, Traits::DEFAULT),
            (List::NoHash, Traits::HASH),
            (List::NoPartialEq, Traits::PARTIAL_EQ),
        ];
        lists.iter().filter(|it| self.is_in(it.0, item)).fold(Traits::empty(), |all, it| all | it.1)
    }

    fn traits_elsewhere(&self, item: Subject<'_>) -> Traits {
        let questions = [
            (DeriveTrait::Copy, Traits::COPY),
            (DeriveTrait::Debug, Traits::DEBUG),
            (DeriveTrait::Hash, Traits::HASH),
            (DeriveTrait::PartialEqOrPartialOrd, Traits::ORD),
        ];
        let name = c_spelling(item);
        let answer = |derive| {
            self.settings.listeners.ask(&|it| it.blocklisted_type_implements_trait(&name, derive))
        };
        let had =
            questions.iter().filter(|it| answer(it.0).is_some_and(|it| it != ImplementsTrait::No));
        had.fold(Traits::DEFAULT, |all, it| all | it.1)
    }

    fn derives(&self, item: Subject<'_>) -> Vec<String> {
        self.settings.listeners.gather(&|it| it.add_derives(&type_info(item)))
    }

    fn attributes(&self, item: Subject<'_>) -> Vec<String> {
        let mut all = self.settings.listeners.gather(&|it| it.add_attributes(&type_info(item)));
        all.extend(self.is_in(List::MustUse, item).then(|| "#[must_use]".to_owned()));
        all
    }

    fn field_attributes(&self, field: Field<'_>) -> Vec<String> {
        let DeriveInfo { name: type_name, kind: type_kind } = type_info(field.owner());
        let mut all = self.settings.listeners.gather(&|it| {
            let own = field.type_name();
            it.field_attributes(&FieldAttributeInfo {
                type_name,
                type_kind,
                field_name: field.name(),
                field_type_name: own.as_deref(),
            })
        });
        let given = self
            .settings
            .field_attributes
            .iter()
            .filter(|it| it[0] == type_name && it[1] == field.name());
        all.extend(given.map(|it| it[2].clone()));
        all.iter().map(|it| format!("#[{it}]")).collect()
    }

    fn visibility(&self, field: Field<'_>) -> Visibility {
        match self
            .ask_of_field(field, &|it, info| it.field_visibility(info))
            .unwrap_or(self.settings.visibility)
        {
            FieldVisibilityKind::Private => Visibility::Private,
            FieldVisibilityKind::PublicCrate => Visibility::Crate,
            FieldVisibilityKind::Public => Visibility::Public,
        }
    }

    fn documentation(&self, comment: &str) -> Option<String> {
        // bindgen leaves the space that follows a marker.
        self.settings
            .listeners
            .ask(&|it| it.process_comment(&format!(" {}", comment.replace('\n', "\n "))))
    }

    fn written(&self, item: Subject<'_>) {
        let listeners = &self.settings.listeners;
        if listeners.is_empty() {
            return;
        }
        let (original_name, final_name) =
            (item.c_name().map(Cow::into_owned), item.rust_name().to_owned());
        let is_wrapped = self.style.contains(Style::WRAPPERS) && item.kind() == Kind::Function;
        if is_wrapped && listeners.ask(&|it| it.wrap_as_variadic_fn(&item.name())).is_some() {
            *self.fault.borrow_mut() =
                Some(format!("rucc-bindgen cannot wrap '{}' as a variadic function", item.name()));
        }
        let found = match item.kind() {
            Kind::Struct => DiscoveredItem::Struct { original_name, final_name },
            Kind::Union => DiscoveredItem::Union { original_name, final_name },
            Kind::Enum => DiscoveredItem::Enum { final_name },
            Kind::Function => DiscoveredItem::Function { final_name },
            Kind::Variable => DiscoveredItem::Variable { final_name },
            Kind::Typedef => DiscoveredItem::Alias {
                alias_name: final_name,
                alias_for: DiscoveredItemId::new(item.aliased().unwrap_or(usize::MAX)),
            },
            _ => DiscoveredItem::Constant { final_name },
        };
        listeners.tell(&mut |it| {
            it.new_item_found(
                DiscoveredItemId::new(item.id()),
                found.clone(),
                location(item).as_ref(),
            )
        });
    }
}

//! What has been looked up or learnt once, by name.

use foldhash::{HashMap, HashSet};
use rucc_ast::{Attribute, DeclId, List, Type};
use rucc_compiler::{AttributeClass, AttributeFacts};
use rucc_lex::{Location, Symbol};

use super::special::Special;
use crate::check::overloads::Overloads;

#[derive(Debug, Default)]
pub(in crate::check) struct Known {
    /// The type and value of each integer literal that draws no remark.
    pub(in crate::check) literals: HashMap<Symbol, (Type, u64)>,
    /// For each spelling of an attribute: its name without underscores, and what gcc does with it.
    pub(in crate::check) attributes:
        HashMap<Symbol, (Symbol, Option<AttributeFacts>, AttributeClass)>,
    /// Each declaration that is not the first of its thing, in order, with the one before it.
    pub(in crate::check) redeclarations: Vec<(DeclId, DeclId)>,
    /// For the first declaration of what is deprecated: whether it is even unavailable, and why.
    pub(in crate::check) discouraged: HashMap<DeclId, (bool, Option<rucc_ast::StringId>)>,
    pub(in crate::check) implicitly_declared: HashSet<Symbol>,

    pub(in crate::check) has_discouraged_types: bool,
    pub(in crate::check) has_packed_members: bool,
    pub(in crate::check) has_skipped_declarations: bool,
    /// By the index of a typedef's declaration: the type that has its name, once it has been used.
    pub(in crate::check) typedefs: Vec<Type>,
    /// The first `[*]` in the prototype that is being read, with the depth of its scope.
    pub(in crate::check) star: Option<(usize, Location)>,
    pub(in crate::check) spare_types: Vec<Type>,
    /// Whether `#pragma GCC aarch64 "arm_neon.h"` has been met.
    pub(in crate::check) has_neon_tuples: bool,
    /// The attributes of the tags that are not defined yet.
    pub(in crate::check) tag_attributes: HashMap<Type, Vec<List<Attribute>>>,
    pub(in crate::check) overloads: Overloads,
    pub(super) signatures: HashMap<u32, Type>,
    pub(super) specials: HashMap<DeclId, Special>,
    /// The built-ins that take a `FILE *` or its like, which gcc holds as `void *`.
    pub(super) loosely_typed: HashSet<DeclId>,
    pub(super) va_list: Option<Type>,
    /// What each flag of a `target` or an `optimize` comes to.
    pub(in crate::check) own_options: HashMap<String, rucc_compiler::OwnOptions>,
}

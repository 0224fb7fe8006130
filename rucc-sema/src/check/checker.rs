//! The owner of the parts of the checker's state.

use rucc_ast::{DeclId, Tree};
use rucc_lex::Symbol;
use rucc_pp::Preprocessor;

use super::attribute::{AttributeNames, Attributes, KnownAttributes};
use super::builtin::Builtins;
use super::context::{Context, Depth};
use super::declaration::{Declarations, Declarators, OpenTags, Prototypes, Skim, Specifying, Tags};
use super::expression::{
    Calls, DecodedNumbers, Names, Nodes, Numbers, Operands, Operators, Queries, References,
    Strings, Values,
};
use super::initializer::Initializers;
use super::pragma::{PragmaState, Pragmas};
use super::scope::{Discouraged, Entities, Scopes};
use super::statement::{Blocks, Bodies, Statements};

/// It has no rule of its own. It lends each room the parts that the room needs.
pub(crate) struct Checker<'a> {
    pub(super) cx: Context<'a>,
    pub(super) scopes: Scopes,
    pub(super) entities: Entities,
    pub(super) builtins: Builtins,
    pub(super) numbers: DecodedNumbers,
    pub(super) attributes: KnownAttributes,
    pub(super) bodies: Bodies,
    pub(super) pragmas: PragmaState,
    pub(super) prototypes: Prototypes,
    pub(super) tags: OpenTags,
}

impl<'a> Checker<'a> {
    pub(crate) fn new(unit: &'a mut Preprocessor, depth: Depth) -> Self {
        let cx = Context::new(unit, depth);
        let pragmas = PragmaState::new(cx.target());
        let (scopes, entities, builtins, numbers, attributes, bodies, prototypes, tags) =
            Default::default();
        Self {
            cx,
            scopes,
            entities,
            builtins,
            numbers,
            attributes,
            bodies,
            pragmas,
            prototypes,
            tags,
        }
    }

    pub(crate) fn into_tree(self) -> Tree {
        self.cx.into_tree()
    }

    #[inline]
    pub(crate) fn cx(&self) -> &Context<'a> {
        &self.cx
    }

    #[inline]
    pub(crate) fn cx_mut(&mut self) -> &mut Context<'a> {
        &mut self.cx
    }

    pub(crate) fn is_at_file_scope(&self) -> bool {
        self.scopes.depth() == 0
    }

    /// How many statements the open blocks have so far.
    #[inline]
    pub(crate) fn item_count(&self) -> usize {
        self.bodies.item_count()
    }

    /// Keeps `name` from being reported as unknown, since its declaration may have been passed over.
    pub(crate) fn excuse(&mut self, name: Symbol) {
        self.scopes.excuse(name);
    }

    /// Notes that a declaration outside functions has been passed over, so that its names stay excused.
    pub(crate) fn note_skipped_declaration(&mut self) {
        self.scopes.note_skipped_declaration();
    }

    /// Whether the compiler refuses every use of `decl`.
    pub(crate) fn is_barred(&self, decl: DeclId) -> bool {
        matches!(self.entities.discouraged(decl), Some(Discouraged::Unavailable(_)))
    }

    #[inline]
    pub(crate) fn values(&self) -> Values<'_, 'a> {
        Values::new(&self.cx)
    }

    #[inline]
    pub(crate) fn nodes(&mut self) -> Nodes<'_, 'a> {
        Nodes::new(&mut self.cx)
    }

    #[inline]
    pub(crate) fn operands(&mut self) -> Operands<'_, 'a> {
        Operands::new(&mut self.cx)
    }

    #[inline]
    pub(crate) fn numbers(&mut self) -> Numbers<'_, 'a> {
        Numbers::new(&mut self.cx, &mut self.numbers)
    }

    #[inline]
    pub(crate) fn strings(&mut self) -> Strings<'_, 'a> {
        Strings::new(&mut self.cx)
    }

    #[inline]
    pub(crate) fn references(&mut self) -> References<'_, 'a> {
        References::new(&mut self.cx, &mut self.entities)
    }

    #[inline]
    pub(crate) fn operators(&mut self) -> Operators<'_, 'a> {
        Operators::new(&mut self.cx, &mut self.entities)
    }

    #[inline]
    pub(crate) fn queries(&mut self) -> Queries<'_, 'a> {
        Queries::new(&mut self.cx, &self.scopes)
    }

    #[inline]
    pub(crate) fn names(&mut self) -> Names<'_, 'a> {
        Names::new(&mut self.cx, &mut self.scopes, &mut self.entities, &mut self.builtins)
    }

    #[inline]
    pub(crate) fn calls(&mut self) -> Calls<'_, 'a> {
        Calls::new(&mut self.cx, &mut self.entities, &mut self.builtins)
    }

    #[inline]
    pub(crate) fn initializers(&mut self) -> Initializers<'_, 'a> {
        Initializers::new(&mut self.cx, &self.scopes, &mut self.entities)
    }

    #[inline]
    pub(crate) fn attribute_names(&mut self) -> AttributeNames<'_, 'a> {
        AttributeNames::new(&mut self.cx, &mut self.attributes)
    }

    #[inline]
    pub(crate) fn attributes(&mut self) -> Attributes<'_, 'a> {
        Attributes::new(
            &mut self.cx,
            &mut self.attributes,
            &self.scopes,
            &mut self.entities,
            &mut self.builtins,
        )
    }

    #[inline]
    pub(crate) fn blocks(&mut self) -> Blocks<'_, 'a> {
        Blocks::new(&mut self.cx, &mut self.bodies)
    }

    #[inline]
    pub(crate) fn statements(&mut self) -> Statements<'_, 'a> {
        Statements::new(&mut self.cx, &mut self.bodies, &self.scopes, &mut self.entities)
    }

    #[inline]
    pub(crate) fn pragmas(&mut self) -> Pragmas<'_, 'a> {
        Pragmas::new(
            &mut self.cx,
            &mut self.pragmas,
            &mut self.attributes,
            &self.scopes,
            &mut self.builtins,
            &mut self.bodies,
        )
    }

    #[inline]
    pub(crate) fn specifying(&mut self) -> Specifying<'_, 'a> {
        Specifying::new(&mut self.cx)
    }

    #[inline]
    pub(crate) fn declarators(&mut self) -> Declarators<'_, 'a> {
        Declarators::new(
            &mut self.cx,
            &mut self.prototypes,
            &mut self.attributes,
            &mut self.scopes,
            &mut self.entities,
            &mut self.builtins,
        )
    }

    #[inline]
    pub(crate) fn tags(&mut self) -> Tags<'_, 'a> {
        Tags::new(
            Declarators::new(
                &mut self.cx,
                &mut self.prototypes,
                &mut self.attributes,
                &mut self.scopes,
                &mut self.entities,
                &mut self.builtins,
            ),
            &mut self.tags,
            &self.pragmas,
            &mut self.bodies,
        )
    }

    #[inline]
    pub(crate) fn declarations(&mut self) -> Declarations<'_, 'a> {
        Declarations::new(
            Declarators::new(
                &mut self.cx,
                &mut self.prototypes,
                &mut self.attributes,
                &mut self.scopes,
                &mut self.entities,
                &mut self.builtins,
            ),
            &self.pragmas,
            &mut self.bodies,
        )
    }

    #[inline]
    pub(crate) fn skim(&mut self) -> Skim<'_, 'a> {
        Skim::new(&mut self.cx, &self.scopes)
    }
}

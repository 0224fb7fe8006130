//! Types without source text.

use rucc_ast::{
    ArrayLength, Decl, DeclKind, FieldDemand, RecordRules, Signature, TranslationUnit, Tree, Type,
    Types,
};
use rucc_compiler::{CodeGeneration, CompilerFlags, Conduct};
use rucc_lex::literal::IntegerType;
use rucc_lex::{Dialect, Location, Symbol};
use rucc_target::Target;

use super::class::Class;
use super::records::Records;
use super::rules::{TypeMaker, TypeRules};

/// Makes and compares types as the checker does. Those of numbers come from [`Type`]'s constants and `From`.
///
/// A method gives `None` where C has no such type. It may panic if a type comes from another builder.
///
/// ```
/// use rucc_ast::Type;
/// use rucc_sema::{Member, TypeBuilder};
/// use rucc_target::{FloatType, Target};
///
/// let mut types = TypeBuilder::new(Target::from_triple("i686-linux-gnu")?);
/// let double = FloatType::Double.into();
/// let pair = types.structure(&[Member::new(Type::CHAR), Member::new(double)]).unwrap();
/// assert_eq!(types.tree().types().layout(pair).unwrap().size(), 12);
/// assert_eq!(types.common(Type::CHAR, Type::BOOL), Some(Type::INT));
/// assert!(!types.are_compatible(pair, double));
/// # Ok::<(), rucc_target::UnknownTriple>(())
/// ```
#[derive(Debug)]
pub struct TypeBuilder {
    tree: Tree,
    records: Records,
    conduct: Conduct,
}

/// A member of a struct or union that is to be built.
#[derive(Clone, Copy, Debug)]
pub struct Member(FieldDemand);

impl Member {
    /// An ordinary one.
    pub fn new(ty: Type) -> Self {
        Self(FieldDemand { is_named: true, ty, width: None, align: None, is_packed: false })
    }

    /// The same as a bit-field. One of no width has no name.
    #[must_use]
    pub fn with_width(self, bits: u16) -> Self {
        Self(FieldDemand { width: Some(bits), is_named: bits > 0, ..self.0 })
    }

    /// The same with `__attribute__((aligned(bytes)))`.
    #[must_use]
    pub fn aligned(self, bytes: u32) -> Self {
        Self(FieldDemand { align: Some(bytes), ..self.0 })
    }

    /// The same with `__attribute__((packed))`.
    #[must_use]
    pub fn packed(self) -> Self {
        Self(FieldDemand { is_packed: true, ..self.0 })
    }
}

impl TypeBuilder {
    /// One for the usual compiler of `target`, without flags.
    pub fn new(target: Target) -> Self {
        let (dialect, flags) = (Dialect::default().on(&target), CompilerFlags::default());
        let (generation, conduct) = (
            CodeGeneration::new(&target, &dialect, &flags),
            Conduct::new(&target, &dialect, &flags),
        );
        Self {
            tree: Tree::new(Types::new(target, &generation), flags),
            records: Records::default(),
            conduct,
        }
    }

    /// One that starts from a copy of the tree of `unit`, and so takes its types too.
    pub fn extending(unit: &TranslationUnit) -> Self {
        let conduct = Conduct::new(unit.types().target(), &unit.dialect(), unit.flags());
        Self { tree: Tree::clone(unit), records: Records::default(), conduct }
    }

    /// What holds the types: ask it for layouts and promotions, or give it to `rucc_lower::Calls`.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// Any integer type that the target has, such as `__int128`.
    pub fn integer(&mut self, integer: IntegerType) -> Option<Type> {
        let ty = self.tree.types_mut().integer(integer);
        self.sized(ty)
    }

    /// A pointer to `pointee`.
    pub fn pointer(&mut self, pointee: Type) -> Type {
        self.tree.types_mut().pointer_to(pointee)
    }

    /// The complex type with these parts.
    pub fn complex(&mut self, part: Type) -> Option<Type> {
        let is_real =
            self.rules().class(self.sized(part)?).is_real() && self.rules().is_plain_integer(part);
        is_real.then(|| self.tree.types_mut().complex(part))
    }

    /// An array of so many elements.
    pub fn array(&mut self, element: Type, length: u64) -> Option<Type> {
        let element = self.sized(element)?;
        self.tree.types_mut().array_of(element, ArrayLength::Fixed(length)).ok()
    }

    /// A function with a prototype. An array or a function among its `parameters` becomes a pointer.
    pub fn function(
        &mut self,
        result: Type,
        parameters: &[Type],
        is_variadic: bool,
    ) -> Option<Type> {
        let mut adjusted = Vec::new();
        for &ty in parameters {
            adjusted.push(match self.rules().class(ty) {
                Class::Array => self.pointer(self.tree.types().element(ty)?),
                Class::Function => self.pointer(ty),
                _ => self
                    .sized(ty)?
                    .unqualified()
                    .qualified(ty.qualifiers() & rucc_ast::Qualifiers::ATOMIC),
            });
        }
        (!matches!(self.rules().class(result), Class::Array | Class::Function)).then_some(())?;
        let list = self.tree.types_mut().add_list(adjusted);
        Some(self.tree.types_mut().function(Signature::new(result).with_prototype(
            list,
            Default::default(),
            is_variadic,
        )))
    }

    /// A new struct. Its members are in the tree, with their offsets.
    pub fn structure(&mut self, members: &[Member]) -> Option<Type> {
        self.record(members, false)
    }

    /// A new union.
    pub fn union(&mut self, members: &[Member]) -> Option<Type> {
        self.record(members, true)
    }

    /// The type in which an operator computes with these two numbers, after the usual arithmetic conversions.
    pub fn common(&mut self, left: Type, right: Type) -> Option<Type> {
        [left, right].iter().all(|&it| self.rules().class(it).is_arithmetic()).then_some(())?;
        let [left, right] = [left, right].map(|it| self.tree.types().promoted(it.unqualified()));
        TypeMaker::new(&mut self.tree, &self.records, &self.conduct).common_type(left, right)
    }

    /// Whether two types are compatible, qualifiers included.
    pub fn are_compatible(&self, a: Type, b: Type) -> bool {
        self.rules().are_compatible(a, b)
    }

    fn rules(&self) -> TypeRules<'_> {
        TypeRules::new(&self.tree, &self.records, &self.conduct)
    }

    fn sized(&self, ty: Type) -> Option<Type> {
        self.tree.types().layout(ty).map(|_| ty)
    }

    fn record(&mut self, members: &[Member], is_union: bool) -> Option<Type> {
        let (mut demands, mut fields) = (Vec::new(), Vec::new());
        let target = self.tree.types().target();
        let rules = RecordRules {
            bit_fields: target.bit_fields,
            is_packed: target.packs_structs,
            align: None,
            packing: target.max_member_alignment.map(Into::into),
            byte_order: target.byte_order,
        };
        for &Member(demand) in members {
            let most = self.tree.types().integer_format(self.sized(demand.ty)?).map(|it| it.bits());
            let fits = demand.width.is_none_or(|it| Some(it.into()) <= most);
            (fits && demand.align.is_none_or(u32::is_power_of_two)).then_some(())?;
            // No name is ever spelled. It tells a bit-field from padding.
            let name = demand.is_named.then_some(Symbol::ascii(b'_'));
            let mut field = Decl::new(DeclKind::Typedef, name, demand.ty, Location::from_bits(0));
            field.request_align(demand.align.map(u64::from));
            field.flags_mut().set(rucc_ast::DeclFlags::PACKED, demand.is_packed || rules.is_packed);
            demands.push(FieldDemand { is_packed: field.is_packed(), ..demand });
            fields.push(self.tree.add_decl(field));
        }
        let (id, list) =
            (self.tree.types_mut().new_record(None, is_union), self.tree.add_decls(fields.clone()));
        let places = self.tree.types_mut().lay_out(id, list, &demands, rules).ok()?;
        for ((field, demand), (bits, _)) in fields.into_iter().zip(demands).zip(places) {
            self.tree[field].set_kind(DeclKind::Field {
                offset: (bits / 8) as u64,
                bit: (bits % 8) as u8,
                width: demand.width,
            });
        }
        Some(self.tree.types()[id].ty())
    }
}

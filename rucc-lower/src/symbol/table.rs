//! The symbols that a unit needs: those that other units can see, and all that these lead to.

use foldhash::HashMap;
use rucc_ast::{
    AddressBase, DeclFlags, DeclId, DeclKind, ExprId, ExprKind, Linkage, Node, Property,
    TranslationUnit,
};
use rucc_lex::Diagnostic;

use super::facts::{Binding, Emission, Symbol};
use crate::builtin::BuiltinCall;
use crate::data::Image;
use crate::names::{Attributes, MadeNames, link_name};

/// All that a unit must emit, and all that it refers to. No two have one name.
///
/// What is private to the unit and is never used is left out, so a header's inline functions cost nothing.
///
/// ```
/// use rucc_lower::{Emission, Symbols};
///
/// let text = r#"int puts(const char *), count; static void idle(void) {} int main(void) { puts("hi"); }"#;
/// let unit = rucc::Session::default().with_buffer("a.c", text).parse(["--target=avr", "-fcommon"], "a.c")?;
///
/// let symbols = Symbols::of(&unit)?;
/// let names: Vec<_> = symbols.all().iter().map(|it| String::from_utf8_lossy(it.name())).collect();
/// assert_eq!(names, ["count", "main", "puts", "main.string.1"]);
/// assert_eq!(symbols.all()[0].emission(), &Emission::Common);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Symbols<'u> {
    unit: &'u TranslationUnit,
    all: Vec<Symbol>,
    /// The index of each, with a function or a variable under its first declaration.
    indices: HashMap<AddressBase, usize>,
    by_name: HashMap<Vec<u8>, usize>,
    images: HashMap<usize, Image>,
}

/// The search for them.
struct Search<'u> {
    unit: &'u TranslationUnit,
    found: Symbols<'u>,
    names: MadeNames,
    /// The last declaration of each thing that has several, by its first.
    lasts: HashMap<DeclId, DeclId>,
    /// The definitions of the unit by their symbols, once an alias has asked.
    defined: Option<HashMap<Vec<u8>, DeclId>>,
    /// The symbols whose code or data has not been looked at.
    pending: std::collections::VecDeque<usize>,
}

impl<'u> Symbols<'u> {
    /// Those of a unit that has no errors.
    ///
    /// # Errors
    /// As for [`Symbol::of`] and [`Image::of`]. Also an alias of nothing, or two definitions of one name.
    pub fn of(unit: &'u TranslationUnit) -> Result<Self, Diagnostic> {
        crate::names::check_flags(unit)?;
        let (all, indices, by_name, images, names, pending) = Default::default();
        let lasts = unit.redeclarations().map(|it| (unit.first_declaration(it), it)).collect();
        let mut search = Search {
            unit,
            found: Self { unit, all, indices, by_name, images },
            names,
            lasts,
            defined: None,
            pending,
        };
        for &decl in unit.declarations() {
            if unit[decl].kind() == DeclKind::Pragma
                && unit.properties(decl).iter().any(|it| matches!(it, Property::AliasOf(_)))
            {
                return Err(Diagnostic::error(
                    unit[decl].location(),
                    "rucc does not follow an alias in this pragma",
                ));
            } else if search.is_root(decl) {
                search.add(AddressBase::Decl(decl), None, "")?;
            }
        }
        while let Some(index) = search.pending.pop_front() {
            search.follow(index)?;
        }
        Ok(search.found)
    }

    /// Them all.
    pub fn all(&self) -> &[Symbol] {
        &self.all
    }

    /// That of a literal, or of any declaration of a function or a variable, if emitted code or data refers to it.
    pub fn get(&self, base: AddressBase) -> Option<&Symbol> {
        self.indices.get(&key(self.unit, base)).map(|&it| &self.all[it])
    }

    /// The one with this name.
    pub fn named(&self, name: &[u8]) -> Option<&Symbol> {
        self.by_name.get(name).map(|&it| &self.all[it])
    }

    /// The bytes of one that is [`Emission::Data`] or [`Emission::Common`].
    pub fn image(&self, symbol: &Symbol) -> Option<&Image> {
        self.images.get(self.indices.get(&key(self.unit, symbol.base()))?)
    }
}

fn key(unit: &TranslationUnit, base: AddressBase) -> AddressBase {
    if let AddressBase::Decl(decl) = base {
        AddressBase::Decl(unit.first_declaration(decl))
    } else {
        base
    }
}

/// Of two declarations with one symbol, the one that says more stands for both.
fn rank(symbol: &Symbol) -> u8 {
    match symbol.emission() {
        Emission::External => u8::from(symbol.binding() != Binding::Weak),
        Emission::Inlined(_) => 2,
        _ => 3,
    }
}

impl Search<'_> {
    fn last(&self, decl: DeclId) -> DeclId {
        self.lasts.get(&self.unit.first_declaration(decl)).copied().unwrap_or(decl)
    }

    fn defines(&self, decl: DeclId) -> bool {
        let node = &self.unit[decl];
        node.linkage() != Linkage::None
            && node
                .flags()
                .intersects(DeclFlags::DEFINITION | DeclFlags::TENTATIVE | DeclFlags::ALIAS)
    }

    /// Whether `decl` defines what is emitted though nothing in the unit may use it.
    fn is_root(&self, decl: DeclId) -> bool {
        self.defines(decl) && {
            let (unit, last) = (self.unit, self.last(decl));
            let is_kept = |all: Attributes<'_>| {
                ["used", "retain", "constructor", "destructor"].iter().any(|it| all.has(it))
            };
            let is_seen = unit[last].linkage() == Linkage::External
                && unit[last].storage_class() != rucc_ast::StorageClass::Register;
            !unit[last].flags().contains(DeclFlags::ONLY_INLINE)
                && (is_seen || is_kept(Attributes::of(unit, last)))
        }
    }

    /// Notes that `base` is needed. If it has no name, it gets one after `owner`.
    fn add(
        &mut self,
        base: AddressBase,
        function: Option<DeclId>,
        owner: &str,
    ) -> Result<(), Diagnostic> {
        let unit = self.unit;
        if self.found.indices.contains_key(&key(unit, base)) {
            return Ok(());
        }
        let base = if let AddressBase::Decl(decl) = base {
            AddressBase::Decl(self.last(decl))
        } else {
            base
        };
        let is_local = self.names.add(unit, base, owner);
        let function = function.filter(|_| is_local);
        let name = self.names.symbol(unit, base);
        let symbol = match base {
            AddressBase::Decl(last) => Symbol::declared(unit, last, name.clone(), function)?,
            AddressBase::String(it) => Symbol::literal(base, unit[it].ty(), name.clone(), function),
            AddressBase::CompoundLiteral(it) if unit[it].is_thread_local() => {
                return Err(Diagnostic::error(
                    unit[it].span().first(),
                    "rucc does not lower a literal that each thread has",
                ));
            }
            AddressBase::CompoundLiteral(it) => {
                Symbol::literal(base, unit[it].ty(), name.clone(), function)
            }
            _ => return Ok(()),
        };
        let found = &mut self.found;
        let index = *found.by_name.entry(name).or_insert(found.all.len());
        found.indices.insert(key(unit, base), index);
        match (found.all.get_mut(index), base) {
            (None, _) => found.all.push(symbol),
            (Some(other), _) if rank(&symbol) > rank(other) => *other = symbol,
            (Some(_), AddressBase::Decl(last)) if rank(&symbol) == 3 => {
                return Err(Diagnostic::error(
                    unit[last].location(),
                    "another definition has the same symbol",
                ));
            }
            _ => return Ok(()),
        }
        self.pending.push_back(index);
        Ok(())
    }

    /// Adds what the symbol at `index` refers to.
    fn follow(&mut self, index: usize) -> Result<(), Diagnostic> {
        let (unit, symbol) = (self.unit, &self.found.all[index]);
        let (base, function) = (symbol.base(), symbol.function());
        match symbol.emission().clone() {
            ref emission @ (Emission::Function(code) | Emission::Inlined(code)) => {
                let (needed, owner) = (needs_of(unit, code), unit.name(code));
                // A checking wrapper of the C library's calls the real function, which has the same symbol.
                let is_itself = |it: &AddressBase| matches!(*it, AddressBase::Decl(it) if link_name(unit, self.last(it)) == symbol.name());
                if matches!(emission, Emission::Inlined(_)) && needed.iter().any(is_itself) {
                    self.found.all[index].leave_to_linker();
                } else {
                    needed.into_iter().try_for_each(|it| self.add(it, Some(code), &owner))?
                }
            }
            Emission::Data | Emission::Common => {
                let image = Image::at(unit, base)?;
                let owner = image
                    .targets()
                    .next()
                    .map(|_| String::from_utf8_lossy(symbol.name()).into_owned());
                for target in image.targets() {
                    if !matches!(target, AddressBase::Decl(it) if unit[it].kind() == DeclKind::Label)
                    {
                        self.add(target, function, owner.as_deref().unwrap_or_default())?;
                    }
                }
                self.found.images.insert(index, image);
            }
            Emission::Alias(name) | Emission::Resolved(name) => {
                let at =
                    if let AddressBase::Decl(it) = base { Some(unit[it].location()) } else { None };
                let target = self.definition_of(&name).ok_or_else(|| {
                    Diagnostic::error(at, "the unit does not define what this is an alias of")
                })?;
                self.add(AddressBase::Decl(target), None, "")?;
            }
            // A weak reference, or a name that `asm` gives, may be that of a private definition.
            Emission::External if matches!(base, AddressBase::Decl(it) if unit.name(it).as_bytes() != symbol.name()) =>
            {
                let name = symbol.name().to_vec();
                if let Some(target) = self.definition_of(&name) {
                    self.add(AddressBase::Decl(target), None, "")?;
                }
            }
            Emission::External => {}
        }
        Ok(())
    }

    fn definition_of(&mut self, name: &[u8]) -> Option<DeclId> {
        if self.defined.is_none() {
            let all =
                self.unit.declarations().iter().filter(|&&it| {
                    self.defines(it) && !Attributes::of(self.unit, it).has("weakref")
                });
            self.defined = Some(all.map(|&it| (link_name(self.unit, self.last(it)), it)).collect());
        }
        self.defined.as_ref()?.get(name).copied()
    }
}

/// What the code of `function` refers to, in order.
fn needs_of(unit: &TranslationUnit, function: DeclId) -> Vec<AddressBase> {
    let (mut nodes, mut needed) = (vec![Node::Decl(function)], Vec::new());
    while let Some(mut node) = nodes.pop() {
        let is_entered = match node {
            Node::Expr(it) => {
                let last = last_operand(unit, it, &mut nodes);
                node = last.into();
                note_expression(unit, last, &mut nodes, &mut needed)
            }
            Node::Decl(it) => it == function || note_declaration(unit, it, &mut needed),
            _ => true,
        };
        if is_entered {
            unit.for_each_child(node, |child| nodes.push(child));
        }
    }
    // The walk has gone backwards.
    needed.reverse();
    needed
}

/// Goes down through the plain operators, which most nodes are, and leaves their left operands in `nodes`.
#[inline]
fn last_operand(unit: &TranslationUnit, mut expression: ExprId, nodes: &mut Vec<Node>) -> ExprId {
    loop {
        expression = match unit[expression].kind() {
            ExprKind::Convert(_, only)
            | ExprKind::Unary(_, only)
            | ExprKind::Member { base: only, .. } => only,
            ExprKind::Binary(_, left, right)
            | ExprKind::Assign(left, right)
            | ExprKind::Subscript(left, right) => {
                nodes.push(left.into());
                right
            }
            _ => return expression,
        }
    }
}

/// Returns whether the nodes under it are run.
fn note_declaration(unit: &TranslationUnit, decl: DeclId, needed: &mut Vec<AddressBase>) -> bool {
    let node = &unit[decl];
    match node.kind() {
        DeclKind::Variable(_) if node.has_static_duration() => {
            needed.extend((node.linkage() == Linkage::None).then_some(AddressBase::Decl(decl)));
            unit.types().is_variably_modified(node.ty())
        }
        DeclKind::Variable(_) if !node.attributes().is_empty() => {
            let cleanup = |it: &Property| {
                if let Property::Cleanup(function) = *it {
                    Some(AddressBase::Decl(function))
                } else {
                    None
                }
            };
            needed.extend(unit.properties(decl).iter().filter_map(cleanup));
            true
        }
        kind => !matches!(
            kind,
            DeclKind::Function { .. } | DeclKind::Enum(_) | DeclKind::StaticAssert { .. }
        ),
    }
}

/// Likewise. Where only some are, it adds those to `nodes`.
#[inline]
fn note_expression(
    unit: &TranslationUnit,
    expression: ExprId,
    nodes: &mut Vec<Node>,
    needed: &mut Vec<AddressBase>,
) -> bool {
    match unit[expression].kind() {
        ExprKind::Name(decl) => {
            let is_function = matches!(unit[decl].kind(), DeclKind::Function { .. })
                && unit[decl].linkage() != Linkage::None;
            needed.extend(
                (is_function || unit[decl].has_static_duration())
                    .then_some(AddressBase::Decl(decl)),
            )
        }
        ExprKind::String(_) => needed.push(AddressBase::String(expression)),
        ExprKind::CompoundLiteral(list) if unit[list].is_static() => {
            needed.push(AddressBase::CompoundLiteral(list))
        }
        ExprKind::Call { .. } if let Some(call) = BuiltinCall::of(unit, expression) => {
            if let Some(rucc_ast::Value::Address(it)) = unit.value(expression)
                && let string @ AddressBase::String(_) = it.base()
            {
                needed.push(string);
            }
            nodes.extend(call.arguments().iter().map(|&it| Node::Expr(it)))
        }
        ExprKind::Selection { chosen, .. } => nodes.push(chosen.into()),
        ExprKind::SizeOf(operand) => return unit.types().has_variable_size(unit[operand].ty()),
        ExprKind::AlignOf(_) | ExprKind::Literal(_) => {}
        _ => return true,
    }
    false
}

//! Calls of the built-in functions whose types depend on their arguments.

use rucc_ast::{
    AddressBase, Conversion, DeclId, ExprFlags, ExprId, ExprKind, Node, Qualifiers, Span, Type,
    TypeKind, UnaryOperator, Value,
};
use rucc_base::{Category, Integer, IntegerFormat};
use rucc_compiler::{Behaviour, SpecialBuiltin};
use rucc_target::IntRank;

use super::room::Calls;
use crate::check::context::Inside;
use crate::check::expression::node::Finding;
use crate::check::expression::passing::Purpose;
use crate::check::types::Class;
use crate::fold::Folded;

/// The type of a call, and its value if the arguments settle that.
pub(super) type Outcome = Option<(Type, Folded)>;

/// So many parts of the operand of `__builtin_constant_p` are looked at.
const MOST_OPERANDS: usize = 256;

/// Whether a number, or a part of it, is a NaN or else infinite.
fn special_category(value: &Value) -> Option<Category> {
    let category = match value {
        Value::Float(float) => float.category(),
        Value::Decimal(decimal) => decimal.category(),
        Value::Complex(parts) => match (special_category(&parts[0]), special_category(&parts[1])) {
            (Some(Category::Nan), _) => Category::Nan,
            (real, imaginary) => imaginary.or(real)?,
        },
        _ => return None,
    };
    matches!(category, Category::Infinite | Category::Nan).then_some(category)
}

impl Calls<'_, '_> {
    /// `__builtin_counted_by_ref`: the address of what counts the elements of `argument`, or a null pointer.
    fn address_of_count(&mut self, function: DeclId, argument: ExprId, span: Span) -> ExprId {
        let at = span.first();
        let ExprKind::Convert(Conversion::ArrayToPointer, array) = self.cx[argument].kind() else {
            say!(self.cx, BuiltinNeeds, argument, function, "an array", self.cx.type_of(argument));
            return self.nodes().invalid(span);
        };
        if let ExprKind::Member { base, field, is_arrow } = self.cx[array].kind()
            && let Some(name) =
                self.cx[self.cx[field].attributes()].iter().find_map(|it| self.values().counter(it))
        {
            let count = self.operators().member(base, (name, span.last()), is_arrow, at);
            self.cx.forget_use(span.last());
            return self.operators().unary(UnaryOperator::AddressOf, count, at);
        }
        let zero = self.nodes().integer_node(ExprKind::Implied, Type::INT, span, 0);
        let pointer = self.cx.types_mut().pointer_to(Type::VOID);
        self.operators().cast(pointer, zero, at)
    }

    pub(super) fn special_call(
        &mut self,
        special: SpecialBuiltin,
        callee: ExprId,
        arguments: &mut [ExprId],
        span: Span,
    ) -> ExprId {
        let ExprKind::Name(function) = self.cx[callee].kind() else {
            return self.nodes().invalid(span);
        };
        if special != SpecialBuiltin::ClassifyType && special != SpecialBuiltin::ConstantP {
            arguments
                .iter_mut()
                .for_each(|argument| *argument = self.operands().usable_value(*argument));
        }
        if arguments.iter().any(|&argument| self.cx.class_of(argument) == Class::Invalid) {
            return self.nodes().invalid(span);
        }
        let outcome = match (special, &mut *arguments) {
            (SpecialBuiltin::ConstantP, &mut [operand]) => {
                Some((Type::INT, self.is_known(operand)))
            }
            (SpecialBuiltin::ClassifyType, &mut [operand, ..]) => Some((
                Type::INT,
                self.cx
                    .folder()
                    .integer(Type::INT, self.type_class(self.cx.type_of(operand)))
                    .into(),
            )),
            (SpecialBuiltin::Classify(count), all) if all.len() == count => {
                self.classify(function, all)
            }
            (SpecialBuiltin::CompareFloats, [left, right]) => {
                self.compare_floats(function, left, right)
            }
            (SpecialBuiltin::Overflow { stores }, &mut [left, right, result]) => {
                self.overflow(function, [left, right, result], stores)
            }
            (SpecialBuiltin::VaStart, all) if !all.is_empty() => self.va_start(function, all),
            (SpecialBuiltin::Complex, &mut [real, imaginary]) => {
                self.make_complex(function, real, imaginary)
            }
            (SpecialBuiltin::Shuffle, all @ ([_, _] | [_, _, _])) => self.shuffle(function, all),
            (SpecialBuiltin::ShuffleVector, all @ [_, _])
                if self.cx.does(Behaviour::ShuffleVectorTakesMask) =>
            {
                self.shuffle(function, all)
            }
            (SpecialBuiltin::Derived(form, least), all) if all.len() >= least => {
                self.derived_call(function, form, all[0])
            }
            (SpecialBuiltin::ShuffleVector, all @ [_, _, _, ..]) => {
                self.shuffle_vector(function, all)
            }
            (SpecialBuiltin::Tgmath, [_, _, _, ..]) => {
                return self.tgmath(function, arguments, span);
            }
            (SpecialBuiltin::CountedBy, &mut [array]) => {
                return self.address_of_count(function, array, span);
            }
            (SpecialBuiltin::Identity, &mut [value] | &mut [value, _]) => {
                Some((self.cx.type_of(value), Folded::Nothing))
            }
            (SpecialBuiltin::Bits, &mut [value] | &mut [value, _]) => {
                self.on_any_integer(function, value)
            }
            (SpecialBuiltin::Atomic(form), all)
                if all.len() == form.parameters().len() + 1
                    || form.is_variadic() && all.len() > form.parameters().len() =>
            {
                self.atomic(function, form, all)
            }
            (SpecialBuiltin::Unsupported, _) => {
                say!(self.cx, UnsupportedBuiltin, callee, function);
                None
            }
            _ => {
                say!(
                    self.cx,
                    BuiltinArguments,
                    callee,
                    function,
                    arguments.len(),
                    if arguments.len() == 1 { "" } else { "s" }
                );
                None
            }
        };
        let Some((ty, folded)) = outcome else { return self.nodes().invalid(span) };
        let pointer = self.operands().callee(callee);
        let node = self.call_node(pointer, arguments, ty, span);
        let is_constant = arguments.iter().all(|&argument| self.values().is_constant(argument));
        match (special, folded) {
            (
                SpecialBuiltin::Classify(_)
                | SpecialBuiltin::CompareFloats
                | SpecialBuiltin::Bits
                | SpecialBuiltin::Derived(..),
                _,
            ) if is_constant => self.fold_call(node, function, arguments),
            (
                SpecialBuiltin::Atomic(_)
                | SpecialBuiltin::Derived(..)
                | SpecialBuiltin::VaStart
                | SpecialBuiltin::Identity
                | SpecialBuiltin::Overflow { stores: true },
                _,
            ) => node,
            (_, folded) => {
                let is_evaluated =
                    !matches!(special, SpecialBuiltin::ConstantP | SpecialBuiltin::ClassifyType);
                self.nodes().amend(
                    node,
                    if is_evaluated { Finding::PureCall } else { Finding::UnevaluatedArguments },
                );
                if !matches!(folded, Folded::Nothing) {
                    self.nodes().amend(node, Finding::IntegerConstant);
                }
                self.nodes().settle(node, folded)
            }
        }
    }

    /// Says that `argument` of `function` should be `wanted`.
    pub(super) fn needs<T>(
        &mut self,
        function: DeclId,
        argument: ExprId,
        wanted: &str,
    ) -> Option<T> {
        say!(self.cx, BuiltinNeeds, argument, function, wanted, self.cx.type_of(argument));
        None
    }

    /// The answer of `__builtin_constant_p`, unless that waits for the optimiser.
    fn is_known(&self, operand: ExprId) -> Folded {
        let is_hidden = self.cx[operand].flags().contains(ExprFlags::FROM_OBJECT)
            && !self.values().folds_objects();
        let is_constant = match self.cx.tree().value(operand) {
            _ if is_hidden => false,
            Some(Value::Address(address)) => {
                matches!(address.base(), AddressBase::String(_)) && address.offset() == 0
            }
            // gcc leaves what raises an exception to run time, outside an initializer.
            Some(Value::Float(_) | Value::Decimal(_) | Value::Complex(_)) => {
                self.cx.does(Behaviour::ExceptionsAreConstant) || !self.raises(operand)
            }
            Some(Value::Aggregate(_)) => false,
            Some(_) => true,
            None if !self.cx[operand].flags().contains(ExprFlags::UNCOMPUTED) => false,
            // Without the value there is no telling whether it raises one.
            None if self.has_floats(operand) => return Folded::Uncomputed,
            None => self.cx.class_of(operand) != Class::Record,
        };
        let is_hopeless = !self.values().optimizes_here()
            || self.cx.is_inside(Inside::CONSTANT)
            || self.cx[operand].has_side_effects()
            || matches!(self.cx.class_of(operand), Class::Pointer | Class::Record);
        let answer = self.cx.folder().integer(Type::INT, is_constant.into());
        answer.filter(|_| is_constant || is_hopeless).into()
    }

    fn has_floats(&self, value: ExprId) -> bool {
        self.cx.tree().descendants(value).take(MOST_OPERANDS).any(|node| {
matches!(node, Node::Expr(it) if matches!(self.cx.class_of(it), Class::Float | Class::Complex)) })
    }

    /// Whether `value` comes of a floating operation that divides by zero, overflows or is invalid.
    fn raises(&self, value: ExprId) -> bool {
        let special = |it| special_category(&self.cx.tree().value(it)?);
        self.cx.tree().descendants(value).take(MOST_OPERANDS).any(|node| {
            let Node::Expr(result) = node else { return false };
            let (ExprKind::Binary(_, a, b), Some(made)) = (self.cx[result].kind(), special(result))
            else {
                return false;
            };
            let explains =
                |operand| special(operand).is_some_and(|it| it == made || it == Category::Nan);
            !explains(a) && !explains(b)
        })
    }

    /// Whether `callee` may have a type for its argument.
    pub(crate) fn classifies_types(&self, callee: ExprId) -> bool {
        let ExprKind::Name(function) = self.cx[callee].kind() else { return false };
        self.cx[function].is_builtin()
            && self.special(function) == Some(SpecialBuiltin::ClassifyType)
            && self.cx.does(Behaviour::ClassifiesTypes)
    }

    /// `__builtin_classify_type` of a type, which is not promoted as a value is.
    pub(crate) fn classify_type(&mut self, ty: Type, span: Span) -> ExprId {
        let class = match self.cx.types().kind(ty) {
            TypeKind::Enum(_) => 3,
            _ if self.cx.bare(ty) == Type::BOOL => 4,
            TypeKind::Function(_) => 10,
            TypeKind::Array(..) => 14,
            _ => self.type_class(ty),
        };
        let node = self.nodes().integer_node(ExprKind::Implied, Type::INT, span, 0);
        let folded = self.cx.folder().integer(Type::INT, class).into();
        self.nodes().settle(node, folded)
    }

    fn type_class(&self, ty: Type) -> i128 {
        match (self.cx.class(ty), self.cx.types().kind(ty)) {
            (_, TypeKind::Integer(rucc_lex::literal::IntegerType::BitInt { .. })) => 18,
            (_, TypeKind::Integer(rucc_lex::literal::IntegerType::Bool))
                if self.cx.does(Behaviour::ClassifiesBoolApart) =>
            {
                4
            }
            (Class::Integer, _) => 1,
            (Class::Pointer, _) => 5,
            (Class::Float, _) => 8,
            (Class::Complex, _) => 9,
            (_, TypeKind::Record(id)) => 12 + i128::from(self.cx.types()[id].is_union()),
            (Class::Void, _) => 0,
            (Class::Vector, _) if self.cx.does(Behaviour::ClassifiesVectors) => 19,
            _ => -1,
        }
    }

    fn classify(&mut self, function: DeclId, arguments: &mut [ExprId]) -> Outcome {
        let (&mut last, choices) = arguments.split_last_mut()?;
        for choice in choices {
            let at = self.cx[*choice].location();
            self.operands().integer_constant(*choice, "this choice", at)?;
            *choice = self.operands().convert(*choice, Type::INT, true);
        }
        match self.cx.class_of(last) {
            Class::Float => Some((Type::INT, Folded::Nothing)),
            _ => self.needs(function, last, "a floating-point number"),
        }
    }

    fn compare_floats(
        &mut self,
        function: DeclId,
        left: &mut ExprId,
        right: &mut ExprId,
    ) -> Outcome {
        let (a, b) = (self.operands().promote(*left), self.operands().promote(*right));
        let classes = [a, b].map(|it| self.cx.class_of(it));
        let common = (classes.contains(&Class::Float) && classes.iter().all(|it| it.is_real()))
            .then(|| {
                let left = self.cx.type_of(a);
                let right = self.cx.type_of(b);
                self.cx.maker().common_type(left, right)
            });
        let Some(common) = common.flatten() else {
            return self.needs(
                function,
                if classes[0] == Class::Float { b } else { a },
                "a floating-point number",
            );
        };
        (*left, *right) =
            (self.operands().convert(a, common, true), self.operands().convert(b, common, true));
        Some((Type::INT, Folded::Nothing))
    }

    fn overflow(
        &mut self,
        function: DeclId,
        [left, right, result]: [ExprId; 3],
        stores: bool,
    ) -> Outcome {
        if let Some(&bad) = [left, right].iter().find(|&&it| self.cx.class_of(it) != Class::Integer)
        {
            return self.needs(function, bad, "an integer");
        }
        let ty = if stores {
            self.cx.types().pointee(self.cx.type_of(result))
        } else {
            Some(self.cx.type_of(result))
        };
        let is_plain = |&ty: &Type| {
            self.cx.class(ty) == Class::Integer
                && self.cx.bare(ty) != Type::BOOL
                && !matches!(self.cx.types().kind(ty), TypeKind::Enum(_))
                && !ty.has(Qualifiers::CONST | Qualifiers::ATOMIC)
        };
        let Some(format) = ty.filter(is_plain).and_then(|ty| self.cx.types().integer_format(ty))
        else {
            return self.needs(
                function,
                result,
                if stores { "a pointer to a plain integer" } else { "a plain integer" },
            );
        };
        let name = self.cx[function].name().map_or("", |name| self.cx.spelling(name));
        let folded = self.values().fold([left, right], |values| {
            let [Value::Integer(a), Value::Integer(b)] = values else { return Folded::Nothing };
            let wide = IntegerFormat::signed(a.format().bits() + b.format().bits() + 2);
            let operation = if name.contains("add") {
                Integer::add
            } else if name.contains("sub") {
                Integer::subtract
            } else {
                Integer::multiply
            };
            let exact = operation(&a.convert(wide).value, &b.convert(wide).value).value;
            self.cx.folder().integer(Type::BOOL, exact.convert(format).overflowed.into()).into()
        });
        Some((Type::BOOL, folded))
    }

    fn va_start(&mut self, function: DeclId, arguments: &mut [ExprId]) -> Outcome {
        let name = self.cx[function].name().map_or("", |name| self.cx.spelling(name));
        if name != "__va_start"
            && !name.contains("_ms_")
            && !name.contains("_sysv_")
            && !{
                let ty = self.cx.type_of(arguments[0]);
                self.builtin_records().is_va_list(ty)
            }
        {
            let list = self.builtin_records().va_list();
            let list = self
                .cx
                .types()
                .element(list)
                .map_or(list, |element| self.cx.types_mut().pointer_to(element));
            let at = self.cx[arguments[0]].location();
            self.passing().pass(arguments[0], list, Purpose::Argument(1, Some(function)), at);
        }
        // The list is changed, and the parameter is only named.
        for argument in arguments {
            if let ExprKind::Convert(Conversion::Load, lvalue) = self.cx[*argument].kind() {
                *argument = lvalue;
            }
        }
        Some((Type::VOID, Folded::Nothing))
    }

    fn make_complex(&mut self, function: DeclId, real: ExprId, imaginary: ExprId) -> Outcome {
        let part = self.cx.bare(self.cx.type_of(real));
        if !matches!(self.cx.types().kind(part), TypeKind::Float(_)) {
            return self.needs(function, real, "a binary floating-point number");
        } else if self.cx.bare(self.cx.type_of(imaginary)) != part {
            return self.needs(function, imaginary, "a second number of the same type");
        }
        let folded = self
            .values()
            .fold([real, imaginary], |parts| Folded::Value(Value::Complex(Box::new(parts))));
        Some((self.cx.types_mut().complex(part), folded))
    }

    fn on_any_integer(&mut self, function: DeclId, value: ExprId) -> Outcome {
        let ty = self.cx.type_of(value);
        let name = self.cx[function].name().map_or("", |name| self.cx.spelling(name));
        let wants_signed = name.ends_with("clrsbg") || name.ends_with("ffsg");
        let result = match name.strip_prefix("__builtin_stdc_") {
            None => Type::INT,
            Some("has_single_bit") => Type::BOOL,
            Some("bit_floor" | "bit_ceil" | "rotate_left" | "rotate_right") => ty,
            Some(_) => IntRank::Int.unsigned().into(),
        };
        match self.cx.types().integer_format(ty).filter(|_| self.cx.bare(ty) != Type::BOOL) {
            Some(format) if format.is_signed() == wants_signed => Some((result, Folded::Nothing)),
            _ => self.needs(
                function,
                value,
                if wants_signed { "a signed integer" } else { "an unsigned integer" },
            ),
        }
    }

    /// `__builtin_tgmath`: some functions, and then the arguments that choose among them.
    fn tgmath(&mut self, builtin: DeclId, all: &mut [ExprId], span: Span) -> ExprId {
        let signature = |this: &Self, it| {
            this.cx.types().signature(this.cx.types().pointee(this.cx.type_of(it))?).copied()
        };
        let count = signature(self, all[0]).map_or(0, |first| first.parameters().len());
        let (functions, arguments) = all.split_at_mut(all.len().saturating_sub(count));
        let mut signatures = Vec::new();
        for &function in &*functions {
            if let Some(own) = signature(self, function)
                && own.parameters().len() == count
            {
                signatures.push(own);
            }
        }
        if count == 0 || functions.len() < 2 || signatures.len() < functions.len() {
            self.needs::<()>(builtin, all[0], "functions with like prototypes");
            return self.nodes().invalid(span);
        }
        let parameter = |this: &Self, function: usize, index: usize| {
            this.cx.bare(this.cx[signatures[function].parameters()][index])
        };
        let (mut first_varying, mut wanted) = (None, None);
        for (index, &argument) in arguments.iter().enumerate() {
            if (1..signatures.len())
                .all(|it| parameter(self, it, index) == parameter(self, 0, index))
            {
                continue;
            }
            first_varying.get_or_insert(index);
            let ty = self.cx.type_of(argument);
            let ty = if self.cx.class(self.cx.types().real_part(ty)) == Class::Integer {
                rucc_target::FloatType::Double.into()
            } else {
                ty
            };
            wanted = if self.cx.class(ty).is_arithmetic() {
                self.cx.maker().common_type(wanted.unwrap_or(ty), ty)
            } else {
                None
            };
        }
        let chosen = first_varying.zip(wanted).and_then(|(index, wanted)| {
            let (wanted, real) =
                (self.cx.bare(wanted), self.cx.bare(self.cx.types().real_part(wanted)));
            let own = |it: usize| parameter(self, it, index);
            let precision = |ty| {
                self.cx
                    .types()
                    .float_format(self.cx.types().real_part(ty))
                    .map(|format| format.precision())
            };
            let is_narrowing = signatures.iter().all(|it| it.result() == signatures[0].result());
            let all = || 0..signatures.len();
            all()
                .find(|&it| own(it) == wanted)
                .or_else(|| {
                    all().find(|&it| {
                        self.cx.types().real_part(own(it)) == real
                            && self.cx.class(own(it)) == Class::Complex
                    })
                })
                .or_else(|| {
                    all().find(|&it| is_narrowing && precision(own(it)) >= precision(wanted))
                })
        });
        match chosen {
            Some(chosen) => {
                let callee = if let ExprKind::Convert(_, name) = self.cx[functions[chosen]].kind() {
                    name
                } else {
                    functions[chosen]
                };
                self.call(callee, arguments, span.last())
            }
            None => {
                say!(self.cx, NoGenericFunction, span.first());
                self.nodes().invalid(span)
            }
        }
    }

    pub(super) fn special(&self, builtin: DeclId) -> Option<SpecialBuiltin> {
        self.builtins.special(self.cx.tree().first_declaration(builtin))
    }
}

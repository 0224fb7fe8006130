//! The facts of statements and expressions. Each function adds them, and returns the node's kind.

use rucc_ast::{
    Asm, Conversion, ExprId, ExprKind, StmtId, StmtKind, TranslationUnit, UnaryOperator,
};

use super::facts::{Fact, Facts, Item};

/// Adds each child under its key, and gives the kind.
macro_rules! with {
    ($facts:ident, $kind:literal $(, $key:ident = $child:expr)*) => {{
        $($facts.child(stringify!($key), $child);)*
        $kind
    }};
}

pub(super) fn statement<'a>(
    unit: &'a TranslationUnit,
    id: StmtId,
    facts: &mut Facts<'a>,
) -> &'static str {
    facts.span = Some(unit[id].span());
    match unit[id].kind() {
        StmtKind::Empty(attributes) => {
            facts.attributes(&unit[attributes]);
            "Empty"
        }
        StmtKind::Expression(operand) => with!(facts, "Expression", operand = operand),
        StmtKind::Declaration(decl) => with!(facts, "Declaration", declaration = decl),
        StmtKind::Block(items) => {
            facts.children("items", &unit[items]);
            "Block"
        }
        StmtKind::If { condition, then, otherwise } => {
            facts.child("condition", condition);
            facts.child("then", then);
            facts.optional("else", otherwise);
            "If"
        }
        StmtKind::While(test, body) => with!(facts, "While", condition = test, body = body),
        StmtKind::DoWhile(body, test) => with!(facts, "DoWhile", body = body, condition = test),
        StmtKind::For { start, condition, step, body } => {
            facts.optional("start", start);
            facts.optional("condition", condition);
            facts.optional("step", step);
            with!(facts, "For", body = body)
        }
        StmtKind::Switch(operand, body) => with!(facts, "Switch", operand = operand, body = body),
        StmtKind::Case(first, last) => {
            facts.child("operand", first);
            facts.optional("last", last);
            "Case"
        }
        StmtKind::Default => "Default",
        StmtKind::Label(label) => {
            facts.add("label", Fact::Reference(label));
            "Labeled"
        }
        StmtKind::Goto(label) => {
            facts.add("label", Fact::Reference(label));
            "Goto"
        }
        StmtKind::ComputedGoto(target) => with!(facts, "ComputedGoto", operand = target),
        StmtKind::Try { body, filter, handler } => {
            facts.child("body", body);
            facts.optional("filter", filter);
            with!(facts, "Try", handler = handler)
        }
        StmtKind::Leave => "Leave",
        StmtKind::Continue => "Continue",
        StmtKind::Break => "Break",
        StmtKind::Return(result) => {
            facts.optional("operand", result);
            "Return"
        }
        StmtKind::Asm(id) => asm(&unit[id], facts),
        _ => "Invalid",
    }
}

fn asm<'a>(asm: &'a Asm, facts: &mut Facts<'a>) -> &'static str {
    facts.add("template", Fact::String(asm.template()));
    facts.flag("volatile", asm.is_volatile());
    facts.flag("inline", asm.is_inline());
    facts.flag("extended", asm.is_extended());
    facts.add("clobbers", Fact::Strings(asm.clobbers()));
    facts.add("labels", Fact::References(asm.labels()));
    for (key, operands) in [("outputs", asm.outputs()), ("inputs", asm.inputs())] {
        facts.add(key, Fact::Children(operands.iter().copied().map(Item::Operand).collect()));
    }
    "Asm"
}

pub(super) fn expression<'a>(
    unit: &'a TranslationUnit,
    id: ExprId,
    facts: &mut Facts<'a>,
) -> &'static str {
    let node = &unit[id];
    facts.span = Some(node.span());
    let kind = operation(unit, node.kind(), facts);
    if !matches!(node.kind(), ExprKind::Word(_)) {
        facts.add("type", Fact::Type(node.ty()));
    }
    facts.flag("lvalue", node.is_lvalue());
    facts.flag("tail", node.is_tail_call());
    facts.add(
        "value",
        unit.value(id)
            .filter(|it| {
                !matches!(it, rucc_ast::Value::Aggregate(_) | rucc_ast::Value::LabelDifference(..))
            })
            .map(Fact::Value),
    );
    kind
}

fn operation<'a>(unit: &'a TranslationUnit, kind: ExprKind, facts: &mut Facts<'a>) -> &'static str {
    use ExprKind::*;
    match kind {
        Literal(symbol) | Word(symbol) | Swizzle(_, symbol) => {
            facts.word("spelling", unit.spelling(symbol))
        }
        String(string) => facts.add("text", Fact::String(string)),
        Name(decl) => facts.add("refers_to", Fact::Reference(decl)),
        LabelAddress(label) => facts.add("label", Fact::Reference(label)),
        Convert(conversion, _) | Cast(conversion, _) => {
            facts.word("conversion", name_of(conversion))
        }
        Unary(operator, _) => {
            facts.word("operator", operator.spelling());
            let is_postfix =
                matches!(operator, UnaryOperator::PostIncrement | UnaryOperator::PostDecrement);
            facts.flag("postfix", is_postfix);
        }
        Binary(operator, ..) => facts.word("operator", operator.spelling()),
        CompoundAssign { operator, computed_as, .. } => {
            facts.word("operator", operator.spelling());
            facts.add("computed_as", Fact::Type(computed_as));
        }
        Member { field, is_arrow, .. } => {
            facts.word("operator", if is_arrow { "->" } else { "." });
            facts.add("field", Fact::Reference(field));
        }
        SizeOfType(ty) | AlignOfType(ty) => facts.add("of", Fact::Type(ty)),
        TypesCompatible(a, b) => {
            facts.add("of", Fact::Type(a));
            facts.add("and", Fact::Type(b));
        }
        _ => {}
    }
    match kind {
        Literal(_) => "Literal",
        Implied => "Implied",
        String(_) => "String",
        Name(_) => "Name",
        Word(_) => "Word",
        Convert(_, operand) => with!(facts, "Convert", operand = operand),
        Cast(_, operand) => with!(facts, "Cast", operand = operand),
        Unary(_, operand) => with!(facts, "Unary", operand = operand),
        Binary(_, left, right) => with!(facts, "Binary", left = left, right = right),
        Assign(left, right) => with!(facts, "Assign", left = left, right = right),
        CompoundAssign { left, right, .. } => {
            with!(facts, "CompoundAssign", left = left, right = right)
        }
        Conditional { condition, then, otherwise } => {
            facts.child("condition", condition);
            facts.optional("then", then);
            facts.child("else", otherwise);
            "Conditional"
        }
        Call { callee, arguments } => {
            facts.child("callee", callee);
            facts.children("arguments", &unit[arguments]);
            "Call"
        }
        Subscript(left, right) => with!(facts, "Subscript", left = left, right = right),
        Member { base, .. } => with!(facts, "Member", operand = base),
        CompoundLiteral(list) => {
            facts.flag("static", unit[list].is_static());
            facts.flag("thread_local", unit[list].is_thread_local());
            facts.flag("constexpr", unit[list].is_constexpr());
            with!(facts, "CompoundLiteral", initializer = list)
        }
        Statements(block) => with!(facts, "Statements", body = block),
        SizeOf(operand) => with!(facts, "SizeOf", operand = operand),
        SizeOfType(_) => "SizeOfType",
        AlignOf(operand) => with!(facts, "AlignOf", operand = operand),
        AlignOfType(_) => "AlignOfType",
        OffsetOf(member) => with!(facts, "OffsetOf", operand = member),
        Selection { controlling, chosen } => {
            with!(facts, "Selection", controlling = controlling, chosen = chosen)
        }
        TypesCompatible(..) => "TypesCompatible",
        VaArg(list) => with!(facts, "VaArg", operand = list),
        ConvertVector(vector) => with!(facts, "ConvertVector", operand = vector),
        LabelAddress(_) => "LabelAddress",
        Block(function) => with!(facts, "BlockLiteral", declaration = function),
        Swizzle(vector, _) => with!(facts, "Swizzle", operand = vector),
        BitCast(operand) => with!(facts, "BitCast", operand = operand),
        Available => "Available",
        _ => "Invalid",
    }
}

fn name_of(conversion: Conversion) -> &'static str {
    match conversion {
        Conversion::Load => "load",
        Conversion::ArrayToPointer => "array_to_pointer",
        Conversion::FunctionToPointer => "function_to_pointer",
        Conversion::Arithmetic => "arithmetic",
        Conversion::ToBool => "to_bool",
        Conversion::NullToPointer => "null_to_pointer",
        Conversion::PointerToPointer => "pointer_to_pointer",
        Conversion::IntegerToPointer => "integer_to_pointer",
        Conversion::PointerToInteger => "pointer_to_integer",
        Conversion::ToVoid => "to_void",
        Conversion::ToUnion => "to_union",
        Conversion::Splat => "splat",
        Conversion::Reinterpret => "reinterpret",
        Conversion::Identity => "identity",
        _ => "invalid",
    }
}

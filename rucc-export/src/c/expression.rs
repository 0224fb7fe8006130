//! Expressions, with no more parentheses than the grammar and the reader need.

use rucc_ast::{BinaryOperator, DeclKind, ExprId, ExprKind, Initializer, UnaryOperator};

use super::piece::{Level, Piece, Role, value, whole};
use super::printer::Printer;
use crate::literal::{quoted, spelled};

fn postfix(expression: ExprId) -> Piece<'static> {
    Piece::Expr(expression, Level::Postfix, Role::Designator)
}

/// The level of an operator, and that of its right operand.
fn levels(operator: BinaryOperator) -> (Level, Level) {
    use BinaryOperator::*;
    match operator {
        Multiply | Divide | Remainder => (Level::Product, Level::Unary),
        Add | Subtract => (Level::Sum, Level::Product),
        ShiftLeft | ShiftRight => (Level::Shift, Level::Sum),
        Less | Greater | LessOrEqual | GreaterOrEqual => (Level::Relation, Level::Shift),
        Equal | NotEqual => (Level::Equality, Level::Relation),
        And => (Level::And, Level::Equality),
        Xor => (Level::Xor, Level::And),
        Or => (Level::Or, Level::Xor),
        LogicalAnd => (Level::LogicalAnd, Level::Or),
        LogicalOr => (Level::LogicalOr, Level::LogicalAnd),
        _ => (Level::Comma, Level::Assignment),
    }
}

impl Printer<'_> {
    pub(super) fn expression(&mut self, mut id: ExprId, least: Level, role: Role) {
        loop {
            id = match self.unit[id].kind() {
                ExprKind::Selection { chosen, .. } => chosen,
                ExprKind::Convert(conversion, operand)
                    if self.stays_implicit(conversion, operand, self.unit[id].ty(), role) =>
                {
                    operand
                }
                _ => break,
            }
        }
        if self.survey.is_tested_complement(id) {
            self.cast_to(self.unit[id].ty());
            put!(self, "{ ");
            self.unparenthesized(id, role);
            return put!(self, " }");
        }
        let start = self.row.len();
        let level = self.unparenthesized(id, role);
        // The writer's own parentheses in `(a & b) | c` help the reader.
        let helps =
            role == Role::Operand && level < Level::Unary && self.unit[id].is_parenthesized();
        if level < least || helps {
            self.row.insert(start, "(".into());
            put!(self, ")");
        }
    }

    fn unparenthesized(&mut self, id: ExprId, role: Role) -> Level {
        use ExprKind::*;
        let (unit, ty) = (self.unit, self.unit[id].ty());
        let is_known = || unit.value(id).is_some();
        match unit[id].kind() {
            Literal(symbol) | Word(symbol) => {
                let text = unit.spelling(symbol);
                let is_odd = |byte: &u8| !(b' '..=b'~').contains(byte) || *byte == b'?';
                if text.ends_with(b"'") && text.iter().any(is_odd) {
                    return self.typed_number(id);
                }
                put!(self, text);
            }
            String(string) => put!(self, spelled(&unit[string])),
            Name(decl) => {
                if let DeclKind::Enumerator { enumeration, .. } = unit[decl].kind() {
                    self.types[enumeration]
                        .declaration()
                        .into_iter()
                        .for_each(|it| self.require(it));
                }
                put!(self, self.names.of(decl));
            }
            Convert(_, operand) => return self.implicit(operand, ty, role),
            Cast(_, operand) => return self.cast(operand, ty),
            Unary(operator, operand) => return self.unary(operator, operand),
            Binary(BinaryOperator::Comma, left, right) => {
                put!(self, whole(left), ", ", value(right));
                return Level::Comma;
            }
            Binary(operator, left, right) => {
                let (level, tighter) = levels(operator);
                put!(self, Piece::Expr(left, level, Role::Operand), " ", operator.spelling(), " ");
                put!(self, Piece::Expr(right, tighter, Role::Operand));
                return level;
            }
            Assign(left, right) => {
                put!(self, Piece::Expr(left, Level::Unary, Role::Value), " = ", value(right));
                return Level::Assignment;
            }
            CompoundAssign { operator, left, right, .. } => {
                put!(self, Piece::Expr(left, Level::Unary, Role::Value), " ", operator.spelling());
                put!(self, "= ", Piece::Expr(right, Level::Assignment, Role::Operand));
                return Level::Assignment;
            }
            Conditional { condition, then, otherwise } => {
                match then {
                    Some(then) => {
                        put!(self, Piece::Expr(condition, Level::LogicalOr, Role::Value), " ? ");
                        put!(self, Piece::Expr(then, Level::Comma, Role::Operand), " : ");
                    }
                    None => self.condition_and_value(condition, ty),
                }
                put!(self, Piece::Expr(otherwise, Level::Conditional, Role::Operand));
                return Level::Conditional;
            }
            Call { callee, arguments } => return self.call(id, callee, &unit[arguments]),
            Subscript(left, right) => {
                put!(
                    self,
                    postfix(left),
                    "[",
                    Piece::Expr(right, Level::Comma, Role::Designator),
                    "]"
                )
            }
            Member { base, field, is_arrow } => {
                put!(self, postfix(base), if is_arrow { "->" } else { "." }, self.names.of(field))
            }
            CompoundLiteral(list) => {
                let (own, word) = (&self.unit[list], |holds, word| if holds { word } else { "" });
                put!(
                    self,
                    "(",
                    word(own.is_static(), "static "),
                    word(own.is_thread_local(), "_Thread_local "),
                    word(own.is_constexpr(), "constexpr ")
                );
                self.type_name(ty);
                put!(self, ")");
                put!(self, Piece::Initializer(Initializer::List(list)));
            }
            Statements(block) => put!(self, "(", Piece::Stmt(block), ")"),
            SizeOf(operand) if !is_known() => {
                put!(self, "sizeof(", whole(operand), ")");
                return Level::Unary;
            }
            SizeOfType(measured) if !is_known() => {
                put!(self, "sizeof");
                self.cast_to(measured);
                return Level::Unary;
            }
            OffsetOf(member) if !is_known() => {
                self.cast_to(ty);
                put!(self, "&", postfix(member));
                return Level::Unary;
            }
            Implied | SizeOf(_) | SizeOfType(_) | AlignOf(_) | AlignOfType(_) | OffsetOf(_)
            | TypesCompatible(..) => return self.typed_number(id),
            kind @ (VaArg(operand) | ConvertVector(operand)) => {
                let name = if let VaArg(_) = kind { "va_arg" } else { "convertvector" };
                put!(self, "__builtin_", name, "(");
                put!(self, Piece::Expr(operand, Level::Assignment, Role::Designator), ", ");
                self.type_name(ty);
                put!(self, ")");
            }
            Block(function) => self.block_literal(function),
            Swizzle(vector, names) => put!(self, postfix(vector), ".", unit.spelling(names)),
            BitCast(operand) => {
                put!(self, "__builtin_bit_cast(");
                self.type_name(ty);
                put!(self, ", ", Piece::Expr(operand, Level::Assignment, Role::Designator), ")");
            }
            LabelAddress(label) => {
                put!(self, Piece::Prefix("&&"), self.names.of(label));
                return Level::Unary;
            }
            _ => put!(self, Piece::Unprintable("this expression")),
        }
        Level::Postfix
    }

    fn unary(&mut self, operator: UnaryOperator, operand: ExprId) -> Level {
        use UnaryOperator::*;
        if let PostIncrement | PostDecrement = operator {
            put!(self, postfix(operand), operator.spelling());
            return Level::Postfix;
        }
        let role = if operator == Dereference { Role::Designator } else { Role::Value };
        let gap = if let Real | Imaginary = operator { " " } else { "" };
        put!(
            self,
            Piece::Prefix(operator.spelling()),
            gap,
            Piece::Expr(operand, Level::Unary, role)
        );
        Level::Unary
    }

    fn call(&mut self, id: ExprId, callee: ExprId, arguments: &[ExprId]) -> Level {
        let unit = self.unit;
        let builtin = unit.function_named(callee).filter(|&it| unit[it].is_builtin());
        let place = || unit.sources().place(unit.sources().use_location(unit[id].location()));
        match builtin.and_then(|it| unit[it].name()).map(|name| unit.spelling(name)) {
            Some(b"__builtin_constant_p" | b"__builtin_classify_type")
                if unit.value(id).is_some() =>
            {
                return self.typed_number(id);
            }
            // These two tell of the source, and not of what is printed.
            Some(b"__builtin_LINE") => put!(self, place().line.to_string()),
            Some(b"__builtin_FILE") => {
                self.cast_to(unit[id].ty());
                put!(self, quoted("", place().file.iter().map(|&byte| byte.into())));
                return Level::Unary;
            }
            _ => {
                put!(self, postfix(callee), "(");
                self.separated(arguments, |this, &argument| put!(this, value(argument)));
                put!(self, ")");
            }
        }
        Level::Postfix
    }
}

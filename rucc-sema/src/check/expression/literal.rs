//! Numbers, characters and strings.

use rucc_ast::{
    Address, AddressBase, ArrayLength, ExprFlags, ExprId, ExprKind, ExtendedType, Qualifiers, Span,
    StringId, Type, Value,
};
use rucc_base::{Float, Rounding};
use rucc_compiler::Behaviour;
use rucc_lex::literal::{self, Constant, Error, FloatSuffix, Number, Real, Remark};
use rucc_lex::{CStandard, Location, Symbol, Warning};
use rucc_target::FloatType;

use super::operand::INTEGER;
use crate::check::checker::Checker;
use crate::fold::Folded;

impl Checker<'_> {
    /// A number or a character constant.
    #[inline]
    pub(crate) fn scalar_literal(&mut self, symbol: Symbol, at: Location) -> ExprId {
        let spelling = self.unit.spelling(symbol);
        // Most are short decimals, which any `int` holds.
        if spelling.len() <= 4
            && (spelling[0] != b'0' || spelling.len() == 1)
            && spelling.iter().all(u8::is_ascii_digit)
        {
            let value =
                spelling.iter().fold(0, |value, digit| value * 10 + u64::from(digit - b'0'));
            return self.integer_node(ExprKind::Literal(symbol), Type::INT, at.into(), value);
        }
        match self.known.literals.get(&symbol) {
            Some(&(ty, bits)) => self.integer_node(ExprKind::Literal(symbol), ty, at.into(), bits),
            None => self.decode_scalar(symbol, at),
        }
    }

    fn decode_scalar(&mut self, symbol: Symbol, at: Location) -> ExprId {
        let spellings = [self.unit.spelling(symbol)];
        let (constant, remarks) =
            match literal::constant(&spellings, self.conduct.dialect(), self.target()) {
                Ok(decoded) => (decoded.value, decoded.remarks),
                Err(Error::DecimalFloat) if self.target().has_decimal_floats => {
                    return self.decimal_literal(symbol, at);
                }
                Err(error) => {
                    self.bad_literal(&error, at);
                    return self.invalid(at);
                }
            };
        let (ty, value) = match constant {
            Constant::Real(real) => self.real_literal(real, symbol),
            Constant::Complex { real, imaginary } => {
                let [(part, real), (_, imaginary)] =
                    [real, imaginary].map(|part| self.real_literal(part, Symbol::EMPTY));
                (self.tree.types_mut().complex(part), Folded::complex(real, imaginary))
            }
            _ => return self.invalid(at),
        };
        let node = self.node(ExprKind::Literal(symbol), ty, at.into(), at, INTEGER);
        self.settle(node, value);
        if let Some(bits) = self.tree[node].bits().filter(|_| remarks.is_empty()) {
            self.known.literals.insert(symbol, (ty, bits));
        }
        self.remark(&remarks, at);
        node
    }

    fn real_literal(&mut self, real: Real, spelling: Symbol) -> (Type, Folded) {
        match real {
            Real::Integer(ty, value) => {
                (self.tree.types_mut().integer(ty), Folded::Value(Value::Integer(value)))
            }
            Real::Float(ty, value) => {
                let (ty, value) = self.as_computed(spelling, ty, value);
                let named =
                    self.float_named(ty).filter(|_| self.does(Behaviour::SizedFloatsAreNames));
                (named.unwrap_or(ty.into()), Folded::Value(Value::Float(value)))
            }
            _ => (Type::INVALID, Folded::Nothing),
        }
    }

    /// A floating constant has the precision of the arithmetic, which can be more than its type's.
    fn as_computed(&self, spelling: Symbol, mut ty: FloatType, value: Float) -> (FloatType, Float) {
        let Ok(Number::Float(number)) =
            Number::parse(self.unit.spelling(spelling), self.conduct.dialect()).map(|it| it.value)
        else {
            return (ty, value);
        };
        if self.generation.single_precision_constants && number.suffix == FloatSuffix::None {
            ty = FloatType::Float;
        }
        let format =
            self.folder().working_format(ty.into()).filter(|&format| format != value.format());
        let digits = || number.text.iter().copied().filter(|&it| it != b'\'').collect::<Vec<_>>();
        let exact =
            format.and_then(|format| Float::parse(format, digits(), Rounding::TiesToEven).ok());
        (ty, exact.map_or(value, |it| it.value))
    }

    fn decimal_literal(&mut self, symbol: Symbol, at: Location) -> ExprId {
        let kind = match self.unit.spelling(symbol) {
            [.., b'f' | b'F'] | [.., b'3', b'2'] => ExtendedType::Decimal32,
            [.., b'l' | b'L'] | [.., b'1', b'2', b'8'] => ExtendedType::Decimal128,
            _ => ExtendedType::Decimal64,
        };
        say!(self, DecimalFloats, at);
        let ty = self.tree.types_mut().extended(kind);
        self.node(ExprKind::Literal(symbol), ty, at.into(), at, ExprFlags::UNCOMPUTED)
    }

    fn bad_literal(&mut self, error: &Error, at: Location) {
        match error {
            Error::NamedCharacter => say!(self, UnsupportedLiteral, at, error.to_string()),
            _ => say!(self, BadLiteral, at, error.to_string()),
        };
    }

    fn remark(&mut self, remarks: &[Remark], at: Location) {
        for remark in remarks {
            self.reporter.relay(
                (&self.tree, &self.unit, &self.conduct),
                remark.concern(self.conduct.dialect()),
                at,
                remark.to_string(),
            );
        }
    }

    pub(crate) fn truth_literal(&mut self, symbol: Symbol, value: bool, at: Location) -> ExprId {
        let ty = if self.spelling(symbol).starts_with("__objc") {
            self.objective_c_bool()
        } else {
            Type::BOOL
        };
        self.integer_node(ExprKind::Literal(symbol), ty, at.into(), value.into())
    }

    pub(crate) fn null_literal(&mut self, symbol: Symbol, at: Location) -> ExprId {
        let node = rucc_ast::Expr::new(
            ExprKind::Literal(symbol),
            Type::NULL_POINTER,
            at.into(),
            at,
            ExprFlags::NULL_POINTER,
        );
        self.tree.add_expr(node.with_bits(0))
    }

    /// Joins and decodes adjacent string literals.
    pub(crate) fn text(&mut self, symbols: &[Symbol], at: Location) -> Option<StringId> {
        let spellings: Vec<_> = symbols.iter().map(|&symbol| self.unit.spelling(symbol)).collect();
        match literal::string(&spellings, self.conduct.dialect(), self.target())
            .map(|it| (it.value, it.remarks))
        {
            Ok((text, remarks)) => {
                self.remark(&remarks, at);
                Some(self.tree.add_string(text))
            }
            Err(error) => {
                self.bad_literal(&error, at);
                None
            }
        }
    }

    pub(crate) fn string_literal(&mut self, text: Option<StringId>, span: Span) -> ExprId {
        let Some(text) = text else { return self.invalid(span) };
        let (element, length) = (self.tree[text].element_type(), self.tree[text].elements().len());
        let most = if self.is_since(CStandard::C99) { 4095 } else { 509 };
        if length > most {
            say!(self, LongString, span.first(), most, length);
        }
        let mut element = self.tree.types_mut().integer(element);
        if self.reporter.policy().enables(Warning::WriteStrings) {
            element = element.qualified(Qualifiers::CONST);
        }
        let Ok(ty) = self.tree.types_mut().array_of(element, ArrayLength::Fixed(length as u64 + 1))
        else {
            say!(self, TooLarge, span.first(), "the string");
            return self.invalid(span);
        };
        let node = self.node(
            ExprKind::String(text),
            ty,
            span,
            span.first(),
            ExprFlags::LVALUE | ExprFlags::KNOWN_CONTENT,
        );
        self.tree.hold(node, Value::Address(Address::new(AddressBase::String(node), 0)));
        node
    }
}

//! Constants: C23 6.4.4.

use foldhash::HashMap;
use rucc_ast::{ExprId, ExprKind, ExtendedType, Span, Type, Value};
use rucc_base::{Float, Rounding};
use rucc_compiler::Behaviour;
use rucc_lex::literal::{Constant, FloatSuffix, Number, Real};
use rucc_lex::{Location, Symbol, literal};
use rucc_target::FloatType;

use super::remark;
use crate::check::context::Context;
use crate::check::expression::node::{Holding, Nodes};
use crate::fold::Folded;

/// The type and the value of each integer constant that draws no remark, by its spelling.
#[derive(Default)]
pub(in crate::check) struct DecodedNumbers(HashMap<Symbol, (Type, u64)>);

/// Makes the nodes of constants.
pub(crate) struct Numbers<'r, 'a> {
    cx: &'r mut Context<'a>,
    decoded: &'r mut DecodedNumbers,
}

impl<'r, 'a> Numbers<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(cx: &'r mut Context<'a>, decoded: &'r mut DecodedNumbers) -> Self {
        Self { cx, decoded }
    }

    #[inline]
    fn nodes(&mut self) -> Nodes<'_, 'a> {
        Nodes::new(self.cx)
    }

    pub(crate) fn availability_test(&mut self, span: Span) -> ExprId {
        self.nodes().node(ExprKind::Available, Type::BOOL, span, span.first())
    }

    pub(crate) fn no_operation(&mut self, span: Span) -> ExprId {
        self.nodes().integer_node(ExprKind::Implied, Type::INT, span, 0)
    }

    /// A number or a character constant. C23 6.4.4.
    #[inline]
    pub(crate) fn scalar_literal(&mut self, symbol: Symbol, at: Location) -> ExprId {
        let spelling = self.cx.unit().spelling(symbol);
        // Most are short decimals, which any `int` holds.
        if spelling.len() <= 4
            && (spelling[0] != b'0' || spelling.len() == 1)
            && spelling.iter().all(u8::is_ascii_digit)
        {
            let value =
                spelling.iter().fold(0, |value, digit| value * 10 + u64::from(digit - b'0'));
            return self.nodes().integer_node(
                ExprKind::Literal(symbol),
                Type::INT,
                at.into(),
                value,
            );
        }
        match self.decoded.0.get(&symbol) {
            Some(&(ty, bits)) => {
                self.nodes().integer_node(ExprKind::Literal(symbol), ty, at.into(), bits)
            }
            None => self.decode_scalar(symbol, at),
        }
    }

    fn decode_scalar(&mut self, symbol: Symbol, at: Location) -> ExprId {
        let spellings = [self.cx.unit().spelling(symbol)];
        let (constant, remarks) =
            match literal::constant(&spellings, self.cx.conduct().dialect(), self.cx.target()) {
                Ok(decoded) => (decoded.value, decoded.remarks),
                Err(error) => {
                    remark::refuse(self.cx, &error, at);
                    return self.nodes().invalid(at);
                }
            };
        if let Constant::Real(Real::Decimal(_)) = constant {
            say!(self.cx, DecimalFloats, at);
        }
        let (ty, value) = match constant {
            Constant::Real(real) => self.real_literal(real, symbol),
            Constant::Complex { imaginary, .. } => {
                let (part, imaginary) = self.real_literal(imaginary, symbol);
                let folder = self.cx.folder();
                let zero = folder
                    .integer(Type::INT, 0)
                    .map_or(Folded::Nothing, |it| folder.convert(it, part, false));
                (self.cx.types_mut().complex(part), Folded::complex(zero, imaginary))
            }
            _ => return self.nodes().invalid(at),
        };
        let node = self.nodes().node(ExprKind::Literal(symbol), ty, at.into(), at);
        self.nodes().settle(node, value);
        if let Some(bits) = self.cx[node].bits().filter(|_| remarks.is_empty()) {
            self.decoded.0.insert(symbol, (ty, bits));
        }
        remark::relay(self.cx, &remarks, at);
        node
    }

    fn real_literal(&mut self, real: Real, spelling: Symbol) -> (Type, Folded) {
        match real {
            Real::Integer(ty, value) => {
                (self.cx.types_mut().integer(ty), Folded::Value(Value::Integer(value)))
            }
            Real::Float(ty, value) => {
                let (ty, value) = self.as_computed(spelling, ty, value);
                let named = self
                    .cx
                    .rules()
                    .float_named(ty)
                    .filter(|_| self.cx.does(Behaviour::SizedFloatsAreNames));
                (named.unwrap_or(ty.into()), Folded::Value(Value::Float(value)))
            }
            Real::Decimal(value) => {
                let kinds =
                    [ExtendedType::Decimal32, ExtendedType::Decimal64, ExtendedType::Decimal128];
                let kind = kinds.into_iter().find(|it| it.decimal_format() == Some(value.format()));
                (
                    kind.map_or(Type::INVALID, |it| self.cx.types_mut().extended(it)),
                    Folded::Value(Value::Decimal(value)),
                )
            }
            _ => (Type::INVALID, Folded::Nothing),
        }
    }

    /// A floating constant has the precision of the arithmetic, which can be more than its type's.
    fn as_computed(&self, spelling: Symbol, mut ty: FloatType, value: Float) -> (FloatType, Float) {
        let Ok(Number::Float(number)) =
            Number::parse(self.cx.unit().spelling(spelling), self.cx.conduct().dialect())
                .map(|it| it.value)
        else {
            return (ty, value);
        };
        if self.cx.generation().single_precision_constants && number.suffix == FloatSuffix::None {
            ty = FloatType::Float;
        }
        let format =
            self.cx.folder().working_format(ty.into()).filter(|&format| format != value.format());
        let digits = || number.text.iter().copied().filter(|&it| it != b'\'').collect::<Vec<_>>();
        let exact =
            format.and_then(|format| Float::parse(format, digits(), Rounding::TiesToEven).ok());
        (ty, exact.map_or(value, |it| it.value))
    }

    pub(crate) fn truth_literal(
        &mut self,
        symbol: Symbol,
        ty: Type,
        value: bool,
        at: Location,
    ) -> ExprId {
        self.nodes().integer_node(ExprKind::Literal(symbol), ty, at.into(), value.into())
    }

    pub(crate) fn null_literal(&mut self, symbol: Symbol, at: Location) -> ExprId {
        self.nodes().node_holding(
            ExprKind::Literal(symbol),
            Type::NULL_POINTER,
            at.into(),
            at,
            Holding::Bits(0),
        )
    }
}

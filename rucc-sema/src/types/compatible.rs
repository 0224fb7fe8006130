//! Whether two types are compatible, as `_Generic` and `__builtin_types_compatible_p` ask.

use rucc_lex::Location;
use rucc_target::FloatType;

use super::{Arithmetic, Function, Kind, Type, Types};
use crate::fault::{Fault, Result};

/// Typedefs can double a function type at each line, so the comparison has to give up somewhere.
const MOST_STEPS: usize = 4096;
const TOO_LARGE: &str = "the types are too large to compare";

impl Types {
    pub(crate) fn are_compatible(&self, left: Type, right: Type, at: Location) -> Result<bool> {
        let (mut pending, mut steps) = (vec![(left, right)], 0);
        while let Some((left, right)) = pending.pop() {
            steps += 1;
            if steps + pending.len() > MOST_STEPS {
                return Err(Fault::new(at, TOO_LARGE));
            }
            if !self.agree_at_top(left, right, &mut pending) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether they are compatible but for the qualifiers on them or, for arrays, on their elements.
    pub(crate) fn are_compatible_unqualified(
        &self,
        left: Type,
        right: Type,
        at: Location,
    ) -> Result<bool> {
        let mut pending = vec![(left, right)];
        for _ in 0..MOST_STEPS {
            let Some((left, right)) = pending.pop() else { return Ok(true) };
            let (left, right) = (left.unqualified(), right.unqualified());
            if !matches!(left.kind, Kind::Array(_)) {
                return self.are_compatible(left, right, at);
            } else if !self.agree_at_top(left, right, &mut pending) {
                return Ok(false);
            }
        }
        Err(Fault::new(at, TOO_LARGE))
    }

    /// Compares the outermost layers, and adds the pairs of types inside them to `pending`.
    fn agree_at_top(&self, left: Type, right: Type, pending: &mut Vec<(Type, Type)>) -> bool {
        if left.kind == right.kind && left.qualifiers == right.qualifiers {
            return true;
        }
        if let (Some(a), Some(b)) = (self.sequence(left), self.sequence(right)) {
            pending.push((a.element, b.element));
            return matches!(left.kind, Kind::Array(_)) == matches!(right.kind, Kind::Array(_))
                && a.length.zip(b.length).is_none_or(|(a, b)| a == b);
        }
        if left.qualifiers != right.qualifiers {
            return false;
        }
        if let (Some(a), Some(b)) = (self.signature(left), self.signature(right)) {
            pending.push((a.result.unqualified(), b.result.unqualified()));
            return match (&a.parameters, &b.parameters) {
                (Some(these), Some(those)) => {
                    pending.extend(these.iter().copied().zip(those.iter().copied()));
                    these.len() == those.len() && a.is_variadic == b.is_variadic
                }
                _ => self.needs_no_prototype(a) && self.needs_no_prototype(b),
            };
        }
        match (left.kind, right.kind) {
            (Kind::Pointer(_), Kind::Pointer(_)) => {
                pending.extend(self.pointee(left).zip(self.pointee(right)));
                true
            }
            (Kind::Enum(_), Kind::Real(_)) | (Kind::Real(_), Kind::Enum(_)) => {
                self.real(left) == self.real(right)
            }
            _ => false,
        }
    }

    fn needs_no_prototype(&self, function: &Function) -> bool {
        let is_promoted = |&parameter: &Type| match self.real(parameter) {
            Some(Arithmetic::Integer(integer)) => self.promoted(integer) != integer,
            real => real == Some(Arithmetic::Float(FloatType::Float)),
        };
        !function.is_variadic && !function.parameters.iter().flatten().any(is_promoted)
    }
}

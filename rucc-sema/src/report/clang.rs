//! The problems that clang takes more lightly than gcc does, or more gravely.

use super::gravity::Gravity;
use super::problem::Problem::{self, *};

/// The gravity that clang gives to `problem`, where that is not gcc's.
pub(super) fn gravity_in_clang(problem: Problem) -> Option<Gravity> {
    Some(match problem {
        BranchPointers | PointerOrInteger | ExtraBraces | AfterString => Gravity::Required(None),
        LoopDeclaration | FoldedLength => Gravity::Extension,
        NestedFunction | VariableMember | OldStyleInC23 => Gravity::Error,
        AttributeIgnored | BuiltinMismatch | BuiltinCount | BuiltinArgument | ImplicitBuiltin
        | VoidDereference | PackedPointer | InlineNeverDefined | StaticInInline
        | NotTransparent | LatePrototype | NarrowEnumField | AddressOfVoid | StringAssigned => {
            Gravity::Note
        }
        _ => return None,
    })
}

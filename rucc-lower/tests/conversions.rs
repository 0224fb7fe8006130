//! The conversions that have no node, beside those that the checker makes for the same types.

use rucc::ast::{ExprKind, Node};
use rucc_lower::conversion;

#[test]
fn each_is_the_one_that_a_cast_has() {
    let types = ["_Bool", "char", "enum e", "long", "float", "_Complex double", "int *", "void *"];
    let mut seen = Vec::new();
    for (from, to) in types.iter().flat_map(|from| types.map(|to| (from, to))) {
        let text = format!("enum e {{ A }}; void f({from} x) {{ ({to})x; }}");
        let session = rucc::Session::default().with_buffer("a.c", text);
        let unit = session.parse(["--target=x86_64-linux-gnu", "-w"], "a.c").unwrap();
        let function = *unit.declarations().last().unwrap();
        for node in unit.descendants(function).filter(|_| !unit.has_errors()) {
            if let Node::Expr(cast) = node
                && let ExprKind::Cast(checked, operand) = unit[cast].kind()
            {
                let lowered = conversion(unit.types(), unit[operand].ty(), unit[cast].ty());
                assert_eq!(lowered, checked, "{from} to {to}");
                seen.extend((!seen.contains(&checked)).then_some(checked));
            }
        }
    }
    assert_eq!(seen.len(), 6, "{seen:?}");
}

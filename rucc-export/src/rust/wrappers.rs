//! Functions in C that give a symbol to those which have none.

use rucc_ast::{DeclId, Signature, Type, TypeKind};

use crate::interface::Interface;
use crate::literal::declared;

/// The definition of `symbol`, which calls the function. An error is the reason why there is none.
pub(super) fn wrapper(
    interface: &Interface<'_>,
    first: DeclId,
    signature: &Signature,
    symbol: &str,
) -> Result<String, String> {
    let unit = interface.unit();
    if signature.is_variadic() {
        return Err(
            "it has no symbol, and a wrapper cannot pass its variable arguments on".to_owned()
        );
    }
    if unit.definition(first).is_none() {
        return Err("it is static, and not defined".to_owned());
    }
    let names: Vec<_> =
        (1..=signature.parameters().len()).map(|number| format!("rucc_{number}")).collect();
    let parameters = unit[signature.parameters()]
        .iter()
        .zip(&names)
        .map(|(&ty, name)| declare(interface, ty, name));
    let parameters = parameters.collect::<Result<Vec<_>, _>>()?.join(", ");
    let head = format!("{symbol}({})", if names.is_empty() { "void" } else { &parameters });
    let result =
        if unit.types().kind(signature.result()) == TypeKind::Void { "" } else { "return " };
    // The parentheses keep a macro of the same name out of it.
    Ok(format!(
        "{} {{ {result}({})({}); }}\n",
        declare(interface, signature.result(), &head)?,
        unit.name(first),
        names.join(", ")
    ))
}

fn declare(interface: &Interface<'_>, ty: Type, name: &str) -> Result<String, String> {
    // gcc has no name for what a `va_list` parameter points to.
    let spelled =
        interface.unit().type_name(ty).replace("struct __va_list_tag *", "__builtin_va_list");
    let is_whole = !["<anonymous>", "[*]"].iter().any(|it| spelled.contains(it))
        && !spelled.replace(", ...)", "").contains("...");
    is_whole
        .then(|| declared(&spelled, name))
        .ok_or_else(|| format!("it has no symbol, and a wrapper cannot name '{spelled}'"))
}

//! Functions in C that give a symbol to those which have none.

use rucc_ast::{DeclId, Linkage, Nameless, Property, Qualifiers, Type, TypeKind};

use super::text::put;
use crate::interface::Interface;

/// What follows the `#include`s. A deprecated function still has its wrapper.
const START: &str = "#pragma GCC diagnostic ignored \"-Wdeprecated-declarations\"
#pragma GCC diagnostic ignored \"-Wmissing-prototypes\"
";

#[derive(Clone, Debug, Default)]
pub(super) struct Wrappers {
    definitions: String,
    /// The header's names that they use. It may have gone on to define macros of the same names.
    names: Vec<String>,
}

impl Wrappers {
    pub(super) fn is_empty(&self) -> bool {
        self.definitions.is_empty()
    }

    pub(super) fn text(&self) -> String {
        let (mut text, mut names) = (START.to_owned(), self.names.clone());
        rucc_base::sort_by(&mut names, String::cmp);
        for (index, name) in names.iter().enumerate() {
            if index == 0 || names[index - 1] != *name {
                put!(text, "#undef {name}\n");
            }
        }
        text + &self.definitions
    }

    /// Defines one that calls the function, and returns its name. An error is the reason why there is none.
    pub(super) fn add(
        &mut self,
        interface: &Interface<'_>,
        first: DeclId,
        suffix: &str,
    ) -> Result<String, String> {
        let (unit, types) = (interface.unit(), interface.unit().types());
        let (node, has) =
            (&unit[interface.latest(first)], |it| unit.properties(first).contains(&it));
        let is_apart = has(Property::OwnProcessor);
        let signature = match types.signature(node.ty()) {
            _ if unit.definition(first).is_none() => Err("it is not defined"),
            _ if has(Property::NeedsConstants) => {
                Err("it may compile only where its arguments are constants")
            }
            _ if has(Property::LacksProcessor)
                || is_apart && node.linkage() == Linkage::External =>
            {
                Err("it needs another processor than a wrapper has")
            }
            Some(signature) if !signature.is_variadic() => Ok(signature),
            _ => Err("a wrapper cannot pass its variable arguments on"),
        };
        let signature = signature.map_err(|reason| format!("it has no symbol, and {reason}"))?;
        let (name, symbol) = (unit.name(first), format!("{}{suffix}", unit.name(first)));
        let (mut arguments, mut parameters) = (Vec::new(), Vec::new());
        for &ty in &unit[signature.parameters()] {
            let name = format!("rucc_{}", arguments.len() + 1);
            parameters.push(self.declare(interface, ty, &name)?);
            arguments.push(name);
        }
        let parameters = parameters.join(", ");
        let head = format!("{symbol}({})", if arguments.is_empty() { "void" } else { &parameters });
        let head = self.declare(interface, signature.result(), &head)?;
        let result = if types.kind(signature.result()) == TypeKind::Void { "" } else { "return " };
        // No compiler can inline through the pointer, so it makes a copy for that function's own processor.
        let (start, callee) = match is_apart {
            true => (format!("__typeof__({name}) *volatile rucc_0 = {name}; "), "rucc_0"),
            false => (String::new(), &*name),
        };
        put!(self.definitions, "{head} {{ {start}{result}{callee}({}); }}\n", arguments.join(", "));
        self.names.push(name.into_owned());
        Ok(symbol)
    }

    fn declare(
        &mut self,
        interface: &Interface<'_>,
        ty: Type,
        name: &str,
    ) -> Result<String, String> {
        let (unit, types) = (interface.unit(), interface.unit().types());
        if let Some((text, names)) = unit.declaration(ty, name, Nameless::default()).exact() {
            for &name in &names {
                self.names.push(String::from_utf8_lossy(unit.spelling(name)).into());
            }
            return Ok(text);
        }
        // Any pointer to an object converts to and from this one, such as that of a `va_list`.
        match types.pointee(ty).filter(|&it| types.signature(it).is_none()) {
            Some(pointee) => {
                let word = |qualifier, word| if pointee.has(qualifier) { word } else { "" };
                Ok([
                    word(Qualifiers::CONST, "const "),
                    word(Qualifiers::VOLATILE, "volatile "),
                    "void *",
                    name,
                ]
                .concat())
            }
            None => {
                Err(format!("it has no symbol, and a wrapper cannot name '{}'", unit.type_name(ty)))
            }
        }
    }
}

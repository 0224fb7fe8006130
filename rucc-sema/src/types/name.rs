//! Types written out as C would have them, without typedef names: `const char *(*)(int)`.

use rucc_lex::{Symbol, Symbols};

use super::{Arithmetic, Kind, Qualifiers, Type, Types};

/// How many layers of a type are written. The rest becomes `...`.
const MOST_LAYERS: usize = 64;

impl Types {
    pub(crate) fn name(&self, ty: Type, symbols: &Symbols) -> String {
        self.name_within(ty, symbols, &mut { MOST_LAYERS })
    }

    fn name_within(&self, mut ty: Type, symbols: &Symbols, layers: &mut usize) -> String {
        let tagged = |keyword: &str, tag: Option<Symbol>| {
            let tag = tag.map(|tag| String::from_utf8_lossy(symbols.spelling(tag)));
            format!("{keyword} {}", tag.unwrap_or("<anonymous>".into()))
        };
        let mut declarator = String::new();
        let base = loop {
            let Some(left) = layers.checked_sub(1) else { break "...".to_owned() };
            *layers = left;
            if declarator.starts_with('*') && matches!(ty.kind, Kind::Array(_) | Kind::Function(_))
            {
                declarator = format!("({declarator})");
            }
            ty = match ty.kind {
                Kind::Pointer(id) => {
                    let qualified = format!("*{}{declarator}", qualifiers(ty.qualifiers));
                    declarator = qualified.trim_end().to_owned();
                    self.pointees[id as usize]
                }
                Kind::Array(id) => {
                    let array = self.sequences[id as usize];
                    let length = array.length.map(|length| length.to_string());
                    declarator += &format!("[{}]", length.unwrap_or_default());
                    array.element.qualified(ty.qualifiers)
                }
                Kind::Function(id) => {
                    let function = &self.functions[id as usize];
                    let shown = function.parameters.iter().flatten().take(*layers + 1);
                    let mut names: Vec<_> = shown
                        .map(|&parameter| self.name_within(parameter, symbols, layers))
                        .collect();
                    if function.is_variadic {
                        names.push("...".to_owned());
                    } else if names.is_empty() && function.parameters.is_some() {
                        names.push("void".to_owned());
                    }
                    declarator += &format!("({})", names.join(", "));
                    function.result
                }
                Kind::Vector(id) => {
                    let vector = self.sequences[id as usize];
                    let element = self.name_within(vector.element, symbols, layers);
                    break format!("{element} __attribute__((vector_size({})))", vector.shape.size);
                }
                Kind::Void => break "void".to_owned(),
                Kind::NullPointer => break "nullptr_t".to_owned(),
                Kind::Real(real) => break arithmetic(real),
                Kind::Complex(part) => break format!("_Complex {}", arithmetic(part)),
                Kind::Opaque(opaque) => break opaque.name().to_owned(),
                Kind::Enum(id) => break tagged("enum", self.enumerations[id as usize].tag),
                Kind::Record(id) => {
                    let record = &self.records[id as usize];
                    break tagged(if record.is_union { "union" } else { "struct" }, record.tag);
                }
            };
        };
        format!("{}{base} {declarator}", qualifiers(ty.qualifiers)).trim_end().to_owned()
    }
}

fn arithmetic(real: Arithmetic) -> String {
    match real {
        Arithmetic::Integer(integer) => integer.to_string(),
        Arithmetic::Float(float) => float.name().to_owned(),
    }
}

/// Each with a space after it.
fn qualifiers(set: Qualifiers) -> String {
    let names = Qualifiers::all().iter().zip(["const ", "volatile ", "restrict ", "_Atomic "]);
    names.filter(|&(qualifier, _)| set.contains(qualifier)).map(|(_, name)| name).collect()
}

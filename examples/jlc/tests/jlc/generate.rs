//! Makes well-typed programs that end: a function calls only earlier ones, and each loop counts
//! down a variable that nothing else assigns.

use fastrand::Rng;

const TYPES: [&str; 3] = ["int", "double", "boolean"];
const INTS: [&str; 9] = ["0", "1", "-1", "-5", "7", "100", "65536", "2147483647", "-2147483648"];
const DOUBLES: [&str; 7] = ["0.0", "0.05", "0.25", "1.0", "-2.5", "1.0e308", "4.9e-324"];
/// Few, so that they often shadow each other.
const NAMES: [&str; 4] = ["a", "b", "c", "d"];

type Type = &'static str;

pub(crate) fn program(seed: u64) -> String {
    let mut generator =
        Generator { random: Rng::with_seed(seed), functions: Vec::new(), scopes: Vec::new() };
    let mut functions = Vec::new();
    for index in 0..generator.random.usize(1..5) {
        let result = generator.pick(&["int", "double", "boolean", "void"]);
        let parameters = (0..generator.random.usize(..4)).map(|_| generator.pick(&TYPES)).collect();
        functions.push(generator.function(Signature {
            name: format!("f{index}"),
            parameters,
            result,
        }));
    }
    let main = Signature { name: "main".into(), parameters: Vec::new(), result: "int" };
    functions.push(generator.function(main));
    generator.random.shuffle(&mut functions);
    functions.concat()
}

/// What `main` reads: lines that both `readInt` and `readDouble` take.
pub(crate) fn input(seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    (0..3).map(|_| format!("{}\n", random.i32(..) >> random.u32(..32))).collect()
}

#[derive(Clone)]
struct Signature {
    name: String,
    parameters: Vec<Type>,
    result: Type,
}

struct Generator {
    random: Rng,
    functions: Vec<Signature>,
    scopes: Vec<Vec<(&'static str, Type)>>,
}

impl Generator {
    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        self.random.choice(choices).unwrap()
    }

    fn function(&mut self, signature: Signature) -> String {
        let Signature { name, parameters, result } = &signature;
        self.scopes = vec![NAMES.into_iter().zip(parameters.iter().copied()).collect()];
        let parameters = self.scopes[0].iter().map(|(name, ty)| format!("{ty} {name}"));
        let mut text =
            format!("{result} {name}({}) {{\n", parameters.collect::<Vec<_>>().join(", "));
        if name == "main" {
            text += "int a = readInt(); double b = readDouble(); int c = readInt();\n";
            self.scopes[0] = vec![("a", "int"), ("b", "double"), ("c", "int")];
        }
        for _ in 0..if name == "main" { 20 } else { 4 } {
            text += &self.statement(result, 2);
        }
        text += &format!("return {};\n}}\n", self.expression(result, 2));
        self.functions.push(signature);
        text
    }

    fn scoped(&mut self, result: Type, depth: u32, count: usize) -> String {
        self.scopes.push(Vec::new());
        let statements: String = (0..count).map(|_| self.statement(result, depth)).collect();
        self.scopes.pop();
        statements
    }

    fn statement(&mut self, result: Type, depth: u32) -> String {
        let (ty, name) = (self.pick(&TYPES), self.pick(&NAMES));
        let is_new = self.scopes.last().unwrap().iter().all(|&(other, _)| other != name);
        let text = match self.random.u32(..if depth > 0 { 14 } else { 10 }) {
            0..=2 if is_new => {
                let value = self.random.bool().then(|| format!(" = {}", self.expression(ty, 3)));
                self.scopes.last_mut().unwrap().push((name, ty));
                format!("{ty} {name}{};", value.unwrap_or_default())
            }
            3 | 4 if let Some(to) = self.variable(ty) => {
                format!("{to} = {};", self.expression(ty, 3))
            }
            5 if let Some(to) = self.variable("int") => {
                format!("{to}{};", self.pick(&["++", "--"]))
            }
            6 if let Some(call) = self.call("void", 2) => call + ";",
            7 if depth == 0 && self.random.bool() => {
                format!("return {};", self.expression(result, 2))
            }
            10 => format!("{{\n{}}}", self.scoped(result, depth - 1, 3)),
            11 | 12 => {
                let condition = self.expression("boolean", 3);
                let [then, otherwise] = [2, 1].map(|count| self.scoped(result, depth - 1, count));
                format!("if ({condition}) {{\n{then}}} else {otherwise}")
            }
            13 => {
                let (condition, body) =
                    (self.expression("boolean", 1), self.scoped(result, depth - 1, 2));
                format!(
                    "{{ int n = 3; while (n > 0 && ({condition} || n > 1)) {{ n--;\n{body}}} }}"
                )
            }
            _ => match (ty, self.expression(ty, 3)) {
                ("int", value) => format!("printInt({value});"),
                ("double", value) => format!("printDouble({value});"),
                (_, value) => {
                    format!("if ({value}) printString(\"yes\"); else printString(\"no\");")
                }
            },
        };
        text + "\n"
    }

    fn variable(&mut self, ty: Type) -> Option<&'static str> {
        let innermost = |name| self.scopes.iter().flatten().rfind(|it| it.0 == name).map(|it| it.1);
        let names: Vec<_> = NAMES.into_iter().filter(|&name| innermost(name) == Some(ty)).collect();
        self.random.choice(names)
    }

    fn call(&mut self, ty: Type, depth: u32) -> Option<String> {
        let candidates: Vec<_> = self.functions.iter().filter(|it| it.result == ty).collect();
        let Signature { name, parameters, .. } = self.random.choice(candidates)?.clone();
        let arguments: Vec<_> = parameters.iter().map(|ty| self.expression(ty, depth)).collect();
        Some(format!("{name}({})", arguments.join(", ")))
    }

    fn expression(&mut self, ty: Type, depth: u32) -> String {
        match (self.random.u32(..if depth > 0 { 12 } else { 3 }), ty) {
            (_, "void") => String::new(),
            (0 | 1, _) if let Some(name) = self.variable(ty) => name.to_owned(),
            (3, _) if let Some(call) = self.call(ty, depth - 1) => call,
            (4, "boolean") => format!("!{}", self.expression(ty, depth - 1)),
            (4, _) => format!("- {}", self.expression(ty, depth - 1)),
            (5.., _) => self.infix(ty, depth - 1),
            (_, "int") => self.pick(&INTS).to_owned(),
            (_, "double") => self.pick(&DOUBLES).to_owned(),
            _ => self.random.bool().to_string(),
        }
    }

    fn infix(&mut self, ty: Type, depth: u32) -> String {
        let operands = if ty == "boolean" { self.pick(&TYPES) } else { ty };
        let operator = self.pick(match (ty, operands) {
            ("int", _) => &["+", "-", "*", "/", "%"],
            ("double", _) => &["+", "-", "*", "/"],
            (_, "boolean") => &["&&", "||", "&&", "||", "==", "!="],
            _ => &["<", "<=", ">", ">=", "==", "!="],
        });
        let [left, mut right] = [(); 2].map(|()| self.expression(operands, depth));
        // Most divisors are kept from zero, or few programs would get far.
        if ty == "int" && matches!(operator, "/" | "%") && self.random.u32(..16) > 0 {
            right = format!("({right} * 2 - 1)");
        }
        format!("({left} {operator} {right})")
    }
}

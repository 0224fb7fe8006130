//! Seeded random programs for the preprocessor. Each stands alone: it undefines what it uses.

use std::fmt::Write;

use fastrand::Rng;

const MACROS: [&str; 8] = ["A", "B", "C", "F", "G", "H", "AB", "F1"];
const PARAMETERS: [&str; 3] = ["x", "y", "z"];
const WORDS: [&str; 8] = ["a", "b", "1", "2", "A", "B", "F", "e"];
const OTHERS: [&str; 44] = [
    "+",
    "-",
    "*",
    "/",
    "%",
    "<",
    ">",
    "=",
    "!",
    "&",
    "|",
    "^",
    "~",
    "?",
    ":",
    ".",
    ";",
    "[",
    "]",
    "{",
    "}",
    "++",
    "->",
    "<<",
    "<=",
    ">>",
    "...",
    "<:",
    "%>",
    "::",
    "1.",
    ".5",
    "1e",
    "0x1p",
    "\"s\"",
    "\"\\n\"",
    "'c'",
    "'\"'",
    "L\"w\"",
    "L",
    "u8",
    "@",
    "__LINE__",
    "__INT_MAX__",
];

/// A macro's parameters, if it is function-like: how many are named, and whether `...` follows.
type Shape = Option<(usize, bool)>;

struct Generator {
    rng: Rng,
    shapes: [Shape; MACROS.len()],
    /// `#__VA_OPT__` may be used, and then no call spans lines: that is a known difference from gcc.
    stringizes_optional: bool,
    text: String,
}

/// Macros that nest, paste, stringize and use `__VA_OPT__`, and calls of them with empty arguments,
/// line breaks and directives among them. Some programs are invalid.
pub fn macro_program(seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let shapes =
        std::array::from_fn(|_| (rng.u8(..3) > 0).then(|| (rng.usize(..3), rng.u8(..3) == 0)));
    let mut generator =
        Generator { stringizes_optional: rng.u8(..3) == 0, rng, shapes, text: String::new() };
    for (name, shape) in MACROS.into_iter().zip(shapes) {
        generator.define(name, shape);
    }
    for _ in 0..generator.rng.usize(1..5) {
        generator.space();
        generator.sequence(None, 3);
        generator.text.push(if generator.stringizes_optional { ' ' } else { '\n' });
    }
    // gcc puts the error for an open call in whichever file it read before.
    generator.text + "))))))))\n"
}

impl Generator {
    fn put(&mut self, choices: &[&str]) {
        let choice = self.rng.choice(choices).copied().unwrap_or_default();
        // Keep the tokens as they were drawn, and keep comments out.
        let joins = |c: char| c.is_ascii_alphanumeric() || c == '_';
        if (self.text.ends_with(joins) && choice.starts_with(joins))
            || (self.text.ends_with('/') && choice.starts_with(['/', '*']))
        {
            self.text.push(' ');
        }
        self.text.push_str(choice);
    }

    fn space(&mut self) {
        self.put(&["", "", "", " ", " ", "   "]);
    }

    fn define(&mut self, name: &str, shape: Shape) {
        _ = write!(self.text, "#undef {name}\n#define {name}");
        if let Some((named, is_variadic)) = shape {
            let parameters: Vec<_> =
                PARAMETERS[..named].iter().copied().chain(is_variadic.then_some("...")).collect();
            _ = write!(self.text, "({})", parameters.join(", "));
        }
        self.text.push(' ');
        self.sequence(Some(shape), 2);
        self.text.push('\n');
    }

    /// Some items, in the body of a macro of the shape `within`, or in the text.
    fn sequence(&mut self, within: Option<Shape>, depth: u32) {
        for _ in 0..self.rng.usize(..5) {
            self.item(within, depth);
            self.space();
        }
    }

    fn item(&mut self, within: Option<Shape>, depth: u32) {
        let (named, is_variadic) = within.flatten().unwrap_or_default();
        let parameters: Vec<_> = PARAMETERS[..named]
            .iter()
            .copied()
            .chain(is_variadic.then_some("__VA_ARGS__"))
            .collect();
        match self.rng.u8(..40) {
            0..=9 if !parameters.is_empty() => self.put(&parameters),
            10..=11 if !parameters.is_empty() => {
                self.put(&["#", "# "]);
                self.put(&parameters);
            }
            12..=16 if within.is_some() => {
                for operand in 0..self.rng.usize(2..4) {
                    if operand > 0 {
                        self.put(&["##", " ## ", "## "]);
                    }
                    match self.rng.u8(..8) {
                        0 if is_variadic => self.optional(named),
                        0..=4 if !parameters.is_empty() => self.put(&parameters),
                        _ => self.put(&WORDS),
                    }
                }
            }
            17..=19 if is_variadic => {
                self.put(if self.stringizes_optional { &["", "#"] } else { &[] });
                self.optional(named);
            }
            20 if is_variadic => self.put(&[",##__VA_ARGS__", " , ## __VA_ARGS__"]),
            0..=3 if within.is_none() && !self.stringizes_optional => self.put(&[
                "\n",
                "\n  ",
                " \\\n ",
                " /*\n*/",
                "\n#if 1\n#endif\n",
                "\n\n\n\n\n\n\n\n\n",
            ]),
            4 if within.is_none() && !self.stringizes_optional => {
                self.put(&["_Pragma(\"p q\")", "_Pragma(\"once\")"])
            }
            21..=25 => self.put(&OTHERS),
            26..=28 => self.put(&WORDS),
            29 if self.rng.u8(..4) == 0 => self.put(&["(", ")", ",", "()"]),
            _ => self.call(within, depth),
        }
    }

    fn optional(&mut self, named: usize) {
        self.put(&["__VA_OPT__(", "__VA_OPT__ ( "]);
        match self.rng.u8(..4) {
            0 => self.put(&["", ",", "__VA_ARGS__", "a ## __VA_ARGS__", "__VA_ARGS__ __VA_ARGS__"]),
            _ => self.sequence(Some(Some((named, false))), 1),
        }
        self.text.push(')');
    }

    fn call(&mut self, within: Option<Shape>, depth: u32) {
        let index = self.rng.usize(..MACROS.len());
        self.put(&[MACROS[index]]);
        let Some((named, is_variadic)) =
            self.shapes[index].filter(|_| depth > 0 && self.rng.u8(..6) > 0)
        else {
            return;
        };
        self.space();
        self.text.push('(');
        for argument in 0..named + if is_variadic { self.rng.usize(..3) } else { 0 } {
            if argument > 0 {
                self.text.push(',');
            }
            self.space();
            self.sequence(within, depth - 1);
        }
        self.text.push(')');
    }
}

/// Fragments of tokens, comments, splices and directives, run together. They test the lexer, the
/// skipping of groups, lazy macro bodies and `#if`.
pub fn lexical_program(seed: u64) -> String {
    const FRAGMENTS: [&str; 67] = [
        " ",
        " ",
        " ",
        "\t",
        "\n",
        "\n",
        "\r\n",
        "\\\n",
        "\\ \n",
        "/* c */",
        "/*\n*/",
        "/*/*\\\n/",
        "// c\n",
        "// \\\n c\n",
        "a",
        "e",
        "p",
        "L",
        "u",
        "u8",
        "M",
        "M",
        "$",
        "é",
        "\\u00e9",
        "×",
        "0",
        "1",
        "0x",
        ".",
        "'a'",
        "'\\''",
        "1'0",
        "\"s\"",
        "\"/*\"",
        "\"\\\\\"",
        "R\"(a\n#undef I\n)\"",
        " R\"x(\")x\"",
        "??=",
        "??(",
        "?",
        "+",
        "-",
        "*",
        " /",
        "%",
        "<",
        ">",
        "=",
        ":",
        "&",
        "|",
        ";#",
        ";##",
        "(",
        ")",
        ",",
        "\\",
        "\u{c}",
        "_x",
        "%:",
        "I(",
        "I(",
        ")",
        "\"",
        "'",
        "S(",
    ];
    const OPERANDS: [&str; 14] = [
        "0",
        "1",
        "2",
        "7",
        "63",
        "64",
        "1u",
        "0xffffffffffffffff",
        "9223372036854775807",
        "'a'",
        "'\\377'",
        "L'\\377'",
        "N",
        "defined(I)",
    ];
    const OPERATORS: [&str; 19] = [
        "+", "-", "*", "/", "%", "<<", ">>", "<", "<=", ">", ">=", "==", "!=", "&", "^", "|", "&&",
        "||", ",",
    ];
    fn expression(rng: &mut Rng, depth: u32) -> String {
        let pick = |rng: &mut Rng, choices: &[&'static str]| choices[rng.usize(..choices.len())];
        match rng.u8(..if depth == 0 { 1 } else { 8 }) {
            0 => pick(rng, &OPERANDS).to_owned(),
            1 => format!("{} {}", pick(rng, &["-", "~", "!", "+"]), expression(rng, depth - 1)),
            2 => format!("({})", expression(rng, depth - 1)),
            3 => format!(
                "{} ? {} : {}",
                expression(rng, depth - 1),
                expression(rng, depth - 1),
                expression(rng, depth - 1)
            ),
            _ => format!(
                "{} {} {}",
                expression(rng, depth - 1),
                pick(rng, &OPERATORS),
                expression(rng, depth - 1)
            ),
        }
    }
    let mut rng = Rng::with_seed(seed);
    let condition = expression(&mut rng, 3);
    let mut soup =
        || (0..rng.usize(..9)).map(|_| FRAGMENTS[rng.usize(..FRAGMENTS.len())]).collect::<String>();
    let [body, first, second, last] = std::array::from_fn(|_| soup());
    format!(
        "#undef M\n#define I(x) x\n#define S(x) #x\n#define M {body} ;\n#if {condition}\n;{first} ;\n#else\n;{second} ;\n#endif\n;{last} M\n)))))))))))))\n"
    )
}

/// Pragmas among tokens and empty expansions, whose spacing and markers differ between gcc's versions.
pub fn pragma_program(seed: u64) -> String {
    const MACROS: &str = "#define NONE\n#define WORD w\n#define ID(x) x\n#define PRAGMA(x) _Pragma(#x)\n\
        #define SAY PRAGMA(message(\"m\"))\n#define PUSH _Pragma(\"GCC diagnostic push\")\n\
        #define OTHER PRAGMA(other thing)\n";
    const PARTS: &[&str] = &[
        "x",
        "x",
        ";",
        " ",
        " ",
        "\n",
        "\n",
        "\n",
        "\n\n\n\n\n\n\n\n\n",
        "NONE ",
        "NONE\n",
        "WORD ",
        "__INT_MAX__ ",
        "ID(y)",
        "SAY ",
        "PUSH ",
        "OTHER ",
        "_Pragma(\"GCC diagnostic pop\")",
        "\n#pragma GCC diagnostic push\n",
        "\n  # pragma GCC diagnostic pop\n",
        "\n#pragma message WORD\n",
        "\n#pragma other thing\n",
        "\n#undef H\n",
        "\n#pragma GCC push_options\n#pragma GCC target(\"avx\")\n__AVX__\n#pragma GCC pop_options\n",
    ];
    let mut rng = Rng::with_seed(seed);
    let mut text = || -> String {
        (0..rng.usize(..7))
            .flat_map(|_| [PARTS[rng.usize(..PARTS.len())], " "].into_iter().take(rng.usize(1..3)))
            .collect()
    };
    format!("{MACROS}{}\n#undef G\n{}\n", text(), text())
}

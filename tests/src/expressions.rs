//! Constant expressions to check against gcc: the corner cases of `data/constants/expressions.txt`,
//! and seeded random ones.

use fastrand::Rng;
use rucc_lex::literal::Constant;
use rucc_sema::Unit;

use crate::probe::hexadecimal;

const CASES: &str = include_str!("../data/constants/expressions.txt");

/// Expressions that are evaluated after the same declarations.
#[derive(Debug)]
pub struct Group {
    /// gcc's flags.
    pub flags: Vec<&'static str>,
    /// The declarations.
    pub prelude: &'static str,
    /// The expressions.
    pub expressions: Vec<&'static str>,
}

/// The stored cases.
pub fn groups() -> Vec<Group> {
    groups_in(CASES)
}

/// Those where clang parts from gcc.
pub fn clang_groups() -> Vec<Group> {
    groups_in(include_str!("../data/constants/clang-expressions.txt"))
}

fn groups_in(cases: &'static str) -> Vec<Group> {
    let group = |text: &'static str| {
        let (head, rest) = text.split_once('\n')?;
        let (prelude, expressions) = rest.split_once("--\n")?;
        let flags = head.split(' ').filter(|word| word.starts_with('-')).collect();
        let expressions = expressions.lines().filter(|line| !line.is_empty()).collect();
        Some(Group { flags, prelude, expressions })
    };
    cases.split("\n== ").skip(1).map(|text| group(text).expect("a line of `--`")).collect()
}

/// What rucc makes of `expression`, in the form of [`probe::constants`](crate::probe::constants).
pub fn outcome(unit: &mut Unit<'_>, expression: &str) -> String {
    let Ok(value) = unit.evaluate(expression) else { return "-".to_owned() };
    let ty = match &value.constant {
        _ if value.pointer_type.is_some() => "pointer".to_owned(),
        Constant::String(text) => format!("{}[]", text.element_type()),
        constant => constant.type_name(),
    };
    let bytes = value.constant.bytes(&unit.preprocessor().options().target);
    format!("{ty} {}", hexadecimal(&bytes))
}

/// An expression of arithmetic types, with operators nested up to `depth`.
pub fn random(rng: &mut Rng, depth: u32) -> String {
    const LEAVES: &str = "0 1 2 7 31 32 255 65536 2147483647 2147483648 0x80000000 0xffffffff 3u 5L \
        9ul 11LL 0x7fffffffffffffff 0xffffffffffffffff '\\xff' L'\\xffff' sizeof(long) \
        0.0 0.1 2.5f 1e10f 1e300 0.75L 3e-320";
    const TYPES: &str = "_Bool,char,signed char,unsigned char,short,unsigned short,int,unsigned,long,\
        unsigned long,long long,unsigned long long,float,double,long double";
    const INFIXES: &str = "+ - * / % << >> < > <= >= == != & ^ | && ||";
    let form = if depth == 0 { 0 } else { rng.u32(..10) };
    let mut pick = |list: &'static str, separator| {
        let choices: Vec<_> = list.split(separator).collect();
        choices[rng.usize(..choices.len())]
    };
    let (leaf, ty, infix, prefix) =
        (pick(LEAVES, ' '), pick(TYPES, ','), pick(INFIXES, ' '), pick("- ~ ! +", ' '));
    let mut operand = || random(rng, depth - 1);
    match form {
        0 => leaf.to_owned(),
        1 => format!("{prefix} {}", operand()),
        2 | 3 => format!("({ty}) ({})", operand()),
        4 => format!("({} ? {} : {})", operand(), operand(), operand()),
        5 => format!("{} {infix} {}", operand(), operand()),
        _ => format!("({} {infix} {})", operand(), operand()),
    }
}

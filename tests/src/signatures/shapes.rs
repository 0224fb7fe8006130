//! A call as words, from clang's IR and from `rucc-lower`, in a form that two right answers share.
//!
//! An integer that is not extended takes whole registers, so it counts as large as those. Pieces of a block are joined by `+`.

use std::collections::HashMap;

use rucc_lower::{Calls, Extension, Mode, Passing, Piece, RegisterClass};
use rucc_target::{Arch, Target};

use super::generate::Signatures;
use crate::compilers::Compiler;

/// The targets whose programs are not run. Arm and RISC-V are those without floating-point registers.
pub const CLANG_TARGETS: [&str; 6] = [
    "x86_64-pc-windows-msvc",
    "x86_64-w64-mingw32",
    "aarch64-apple-darwin",
    "arm-linux-gnueabi",
    "riscv32-unknown-elf",
    "wasm32-unknown-unknown",
];

fn integer(target: &Target, size: u64, extension: &str) -> String {
    let size =
        if extension.is_empty() { size.next_multiple_of(target.pointer.size.into()) } else { size };
    format!("i{size}{extension}")
}

/// One line for each function, or `None` where rucc refuses it.
pub fn by_rucc(signatures: &Signatures, triple: &str) -> Vec<Option<String>> {
    let (unit, functions) = signatures.parse(&["--compiler=clang-22", "--target", triple, "-w"]);
    let (calls, target) = (Calls::new(&unit).unwrap(), unit.types().target());
    let piece = |it: Piece| match (it.class(), it.extension()) {
        (RegisterClass::Float(_), _) => format!("f{}", it.size()),
        (RegisterClass::Vector, _) => format!("v{}", it.size()),
        (_, Extension::Sign) => integer(target, it.size(), "s"),
        (_, Extension::Zero) => integer(target, it.size(), "z"),
        _ => integer(target, it.size(), ""),
    };
    let words = |passing: &Passing, joint| match passing.mode() {
        Mode::Pointer => "pointer".into(),
        Mode::Memory => format!("memory{}", passing.align()),
        mode => Vec::from_iter(passing.pieces().map(piece)).join(if mode == Mode::Block {
            joint
        } else {
            " "
        }),
    };
    let line = |function| {
        let call = calls.of_function(function).ok()?;
        let arguments =
            call.arguments().iter().map(|it| words(it, "+")).filter(|it| !it.is_empty());
        Some(format!("{} <- {}", words(call.result(), " "), Vec::from_iter(arguments).join(" ")))
    };
    functions.into_iter().map(line).collect()
}

/// `text` cut at the commas that are in no bracket.
fn items(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let is_cut = move |it| {
        depth += i32::from("([{<".contains(it)) - i32::from(")]}>".contains(it));
        it == ',' && depth == 0
    };
    text.split(is_cut).map(str::trim).filter(|it| !it.is_empty() && *it != "...")
}

struct Reader<'a> {
    target: &'a Target,
    named: HashMap<&'a str, &'a str>,
}

impl Reader<'_> {
    /// The numbers in one of LLVM's types.
    fn numbers(&self, ty: &str, extension: &str) -> Vec<String> {
        let float = |size| {
            if matches!(self.target.arch, Arch::Arm | Arch::Riscv32) {
                integer(self.target, size, "")
            } else {
                format!("f{size}")
            }
        };
        vec![match ty {
            "void" => return Vec::new(),
            "ptr" => "pointer".into(),
            // It is LLVM, and not clang, that puts this one behind a pointer.
            "fp128" if self.target.arch == Arch::Riscv32 => "pointer".into(),
            "float" => float(4),
            "double" | "<2 x float>" => float(8),
            "x86_fp80" | "fp128" => float(16),
            "<2 x i64>" => "v16".into(),
            _ if ty.starts_with('%') => return self.numbers(self.named[ty], ""),
            _ if let Some((count, element)) =
                ty.strip_prefix('[').and_then(|it| it.strip_suffix(']')?.split_once(" x ")) =>
            {
                return vec![self.numbers(element, ""); count.parse().unwrap()].concat();
            }
            _ if let Some(bits) = ty.strip_prefix('i') => {
                integer(self.target, bits.parse::<u64>().unwrap().div_ceil(8), extension)
            }
            _ => {
                let inside = ty.strip_prefix('<').map_or(ty, |it| &it[..it.len() - 1]);
                return items(&inside[1..inside.len() - 1])
                    .flat_map(|it| self.numbers(it, ""))
                    .collect();
            }
        }]
    }

    /// A parameter or a result, with its attributes.
    fn words(&self, text: &str, joint: &str) -> String {
        let extension = [("signext", "s"), ("zeroext", "z")]
            .iter()
            .find(|it| text.contains(it.0))
            .map_or("", |it| it.1);
        if text.contains("byval(") && self.target.arch != Arch::Wasm32 {
            return format!("memory{}", text.rsplit(' ').next().unwrap());
        }
        let is_attribute = |it: &&str| {
            ["noundef", "signext", "zeroext", "dso_local"].contains(it)
                || it.starts_with("alignstack")
        };
        let ty = if text.starts_with("ptr") {
            "ptr".into()
        } else {
            Vec::from_iter(text.split_whitespace().filter(|it| !is_attribute(it))).join(" ")
        };
        self.numbers(&ty, extension).join(if ty.starts_with('[') { joint } else { " " })
    }
}

/// One line for each function.
pub fn by_clang(signatures: &Signatures, triple: &str) -> Vec<String> {
    let (compiler, header) = (Compiler::clang(triple), signatures.header());
    let count = header.lines().filter(|it| !it.starts_with("typedef")).count();
    let source = format!(
        "{header}void *all[] = {{ {} }};",
        String::from_iter((0..count).map(|it| format!("f{it}, ")))
    );
    let printed = compiler.run(&["-w", "-S", "-emit-llvm", "-o-", "-xc", "-"], &source);
    assert!(printed.succeeded, "{}", printed.errors);
    let reader = Reader {
        target: &compiler.target,
        named: printed.output.lines().filter_map(|it| it.split_once(" = type ")).collect(),
    };
    let line = |text: &str| {
        let (result, rest) = text.strip_prefix("declare ")?.split_once(" @")?;
        let (hidden, parameters): (Vec<_>, Vec<_>) =
            items(rest.split_once('(')?.1.rsplit_once(')')?.0).partition(|it| it.contains("sret("));
        let result = if hidden.is_empty() { reader.words(result, " ") } else { "pointer".into() };
        Some(format!(
            "{result} <- {}",
            Vec::from_iter(parameters.iter().map(|it| reader.words(it, "+"))).join(" ")
        ))
    };
    printed.output.lines().filter_map(line).collect()
}

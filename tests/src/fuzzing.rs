//! What the fuzz targets do with their bytes. Each function panics if it finds a fault.
//!
//! The first bytes of an input choose the target, the dialect and the flags. The rest is the text.

use std::sync::Arc;

use rucc_ast::{Node, TranslationUnit, Type};
use rucc_base::{Float, Format, Rounding};
use rucc_driver::Report;
use rucc_lex::{
    Dialect, GccVersion, Label, Lexer, SourceFile, SourceMap, Symbols, Syntax, TokenKind, literal,
};
use rucc_pp::{Cache, Definitions, Item, MemoryFiles, Options, Preprocessor, PrintOptions};
use rucc_target::Target;

/// A function that tests one part of rucc with any bytes.
pub type Check = fn(&[u8]);

/// Each fuzz target, by name.
pub const TARGETS: [(&str, Check); 6] = [
    ("lexer", lexer),
    ("literals", literals),
    ("floats", floats),
    ("preprocessor", preprocessor),
    ("declarations", declarations),
    ("parser", parser),
];

/// How many bytes come before the text.
pub const CHOICES: usize = 3;

/// The options that an input asks for, a byte of flags, and its text.
fn choose(input: &[u8]) -> Option<(Options, u8, &[u8])> {
    const STANDARDS: [&str; 9] =
        ["gnu17", "gnu23", "c89", "gnu89", "c11", "c23", "c++98", "gnu++20", "assembly"];
    let (&[target, dialect, flags], text) = input.split_first_chunk::<CHOICES>()?;
    let target = Target::all()[usize::from(target) % Target::all().len()].clone();
    let version = GccVersion::parse(["15.1.0", "12.2.0"][usize::from(dialect >> 7)])?;
    let dialect = Dialect::from_std(STANDARDS[usize::from(dialect) % STANDARDS.len()], version);
    let mut options = Options::new(target, dialect.unwrap_or(Dialect::assembler(version)));
    options.syntax.set(Syntax::KEEP_COMMENTS, flags & 3 == 3);
    options.syntax.set(Syntax::KEEP_DIRECTIVE_COMMENTS, flags & 7 == 7);
    if flags & 8 != 0 {
        for flag in ["-Wall", "-Wpedantic", "-Wundef", "-Wunused-macros"] {
            options.warnings.apply(flag);
        }
    }
    // The limits are low, so that the fuzzer reaches them often and spends little time on the way.
    let limits = &mut options.limits;
    (limits.macro_calls, limits.macro_tokens, limits.held_tokens) = (2000, 20_000, 10_000);
    (limits.include_depth, limits.files, limits.token_size) = (5, 12, 10_000);
    Some((options, flags, text))
}

/// Tokens come in order, and each has a place.
pub fn lexer(input: &[u8]) {
    let Some((options, flags, text)) = choose(input) else { return };
    let (file, mut sources, mut symbols) =
        (Arc::new(SourceFile::new(text)), SourceMap::default(), Symbols::default());
    let start = sources.add_file(file.clone(), Label::new("fuzz.c")).unwrap();
    let mut lexer = Lexer::new(file, start, options.syntax);
    let mut read_to = start;
    for count in 0.. {
        let token = match flags >> 4 {
            1 if count % 2 == 1 => lexer.next_header_name(&mut symbols),
            2 if count % 2 == 1 => {
                lexer.skip_line(&mut symbols);
                lexer.skip_to_directive(&mut symbols)
            }
            _ => lexer.next(&mut symbols),
        };
        assert!(token.location >= read_to && lexer.location() <= start.advanced(text.len()));
        assert!(sources.place(token.location).line >= 1);
        lexer
            .take_remarks()
            .iter()
            .for_each(|remark| assert!(sources.place(remark.location).line >= 1));
        if token.kind != TokenKind::End {
            assert!(
                lexer.location() > token.location && !symbols.spelling(token.symbol).is_empty()
            );
        } else if count % 2 == 0 {
            return;
        }
        read_to = lexer.location();
    }
}

/// Any spellings, one a line, give a value that can be shown or an error that can.
pub fn literals(input: &[u8]) {
    let Some((options, _, text)) = choose(input) else { return };
    let spellings: Vec<_> = text.split(|&byte| byte == b'\n').collect();
    match literal::constant(&spellings, &options.dialect, &options.target) {
        Ok(decoded) => {
            assert!(!decoded.value.bytes(&options.target).is_empty());
            assert!(!format!("{}{}", decoded.value.type_name(), decoded.value).is_empty());
            decoded.remarks.iter().for_each(|remark| assert!(!remark.to_string().is_empty()));
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

/// A number prints as text that reads back, and has the bits that Rust's parser gives it.
pub fn floats(input: &[u8]) {
    const FORMATS: [Format; 7] = [
        Format::BINARY64,
        Format::BINARY32,
        Format::BINARY16,
        Format::BFLOAT16,
        Format::X87,
        Format::BINARY128,
        Format::DOUBLE_DOUBLE,
    ];
    let Some((&[format, ..], text)) = input.split_first_chunk::<CHOICES>() else { return };
    let format = FORMATS[usize::from(format) % FORMATS.len()];
    let parse =
        |text: &[u8]| Float::parse(format, text, Rounding::default()).map(|rounded| rounded.value);
    let Some(value) = parse(text).ok().filter(|value| value.compare(*value).is_some()) else {
        return;
    };
    for printed in [value.to_string(), format!("{value:x}")] {
        assert_eq!(parse(printed.as_bytes()).map(Float::to_bits), Ok(value.to_bits()), "{printed}");
    }
    let text = String::from_utf8_lossy(text);
    let expected = match format {
        Format::BINARY64 => text.parse::<f64>().ok().map(|host| u128::from(host.to_bits())),
        Format::BINARY32 => text.parse::<f32>().ok().map(|host| u128::from(host.to_bits())),
        _ => None,
    };
    assert_eq!(expected.unwrap_or(value.to_bits()), value.to_bits());
}

fn assert_placed<'a>(
    unit: &Preprocessor,
    diagnostics: impl IntoIterator<Item = &'a rucc_lex::Diagnostic>,
) {
    for diagnostic in diagnostics {
        let notes = diagnostic.notes.iter().filter_map(|note| note.location);
        for location in diagnostic.location.into_iter().chain(notes) {
            assert!(unit.sources().place(location).column >= 1);
        }
    }
}

/// The text is a header. A unit that includes it can be read in each way, and prints the same after
/// other units as alone.
pub fn preprocessor(input: &[u8]) {
    let Some((mut options, flags, text)) = choose(input) else { return };
    options.predefines = Some(b"#define ONE 1\n".into());
    let cache = Cache::new(MemoryFiles::default().with("a.h", text));
    let open =
        |main: &str| Preprocessor::from_text("fuzz.c", main, options.clone(), &cache).unwrap();
    let mut print = PrintOptions::default();
    print.line_markers = flags & 16 == 0;
    print.definitions = [Definitions::None, Definitions::None, Definitions::All, Definitions::Used]
        [usize::from(flags >> 6)];
    let printed = |main: &str| {
        let (mut unit, mut out) = (open(main), Vec::new());
        unit.print(&print, &mut out).unwrap();
        assert_placed(&unit, unit.diagnostics());
        (bstr::BString::new(out), unit.diagnostics().len(), unit.definitions_text())
    };
    let (main, other) =
        ("#include \"a.h\"\nA B(1)\n", "#define B(x) x\n__COUNTER__\n#include \"a.h\"\n");
    let alone = printed(main);
    printed(other);
    assert_eq!(printed(main), alone);
    assert_eq!(printed(main), alone);

    let mut unit = open(main);
    if flags & 32 != 0 {
        unit.scan_directives();
    }
    while let Some(item) = unit.next() {
        if let Item::Token(token) = item {
            assert!(unit.sources().place(unit.sources().use_location(token.location)).column >= 1);
        }
    }
    assert_placed(&unit, unit.diagnostics());
    for found in unit.macros().iter().filter(|found| !found.is_predefined) {
        let expanded = unit.expand_name(found.name);
        assert_placed(&unit, &expanded.diagnostics);
    }
}

/// Any text gives constants that can be shown, and members that start within their structs.
pub fn declarations(input: &[u8]) {
    let Some((mut options, _, text)) = choose(input) else { return };
    options.predefines = Some(Vec::new());
    let target = options.target.clone();
    let mut preprocessor =
        Preprocessor::from_text("fuzz.h", text, options, &Cache::new(MemoryFiles::default()))
            .unwrap();
    let mut unit = rucc_sema::Unit::read(&mut preprocessor);
    let definitions = unit.definitions(|_| true).unwrap_or_default();
    let last_line = text.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    for value in definitions.into_iter().map(|found| found.value).chain([unit.evaluate(last_line)])
    {
        match value {
            Ok(value) => assert!(
                !format!("{}{value}", value.type_name()).is_empty()
                    && !value.constant.bytes(&target).is_empty()
            ),
            Err(reason) => assert_placed(unit.preprocessor(), [&reason]),
        }
    }
    assert_placed(unit.preprocessor(), unit.diagnostics());
    for record in unit.records() {
        assert!(
            record.members.iter().all(|member| member.bit_offset / 8 <= record.size.into()),
            "{target:?}"
        );
    }
}

/// Any text gives the same diagnostics with a tree as without, and a tree whose every node can be read.
pub fn parser(input: &[u8]) {
    let Some((mut options, _, text)) = choose(input) else { return };
    options.predefines = Some(Vec::new());
    let cache = Cache::new(MemoryFiles::default());
    let open = || Preprocessor::from_text("fuzz.c", text, options.clone(), &cache).unwrap();
    let unit = rucc_sema::parse(&mut open());
    // As `parse` does.
    let mut preprocessor = open();
    preprocessor.outlive_missing_headers();
    assert_eq!(rucc_sema::check(&mut preprocessor), unit.diagnostics());

    let mut report = Report::plain("fuzz");
    unit.diagnostics().iter().for_each(|it| report.add(it, Some(unit.sources())));
    assert_eq!(report.has_errors(), unit.has_errors());
    for &decl in unit.declarations() {
        unit.descendants(decl).for_each(|node| read_node(&unit, node));
    }
}

fn read_node(unit: &TranslationUnit, node: Node) {
    let read_type = |ty: Type| {
        assert!(!unit.type_name(ty).is_empty());
        assert!(unit.types().layout(ty).is_none_or(|layout| layout.align().is_power_of_two()));
    };
    let span = match node {
        Node::Decl(decl) => {
            read_type(unit[decl].ty());
            assert_eq!(unit.name(unit.first_declaration(decl)), unit.name(decl));
            unit[decl].span()
        }
        Node::Expr(expression) => {
            read_type(unit[expression].ty());
            std::hint::black_box(unit.value(expression));
            unit[expression].span()
        }
        Node::List(list) => {
            read_type(unit[list].ty());
            unit[list].span()
        }
        Node::Stmt(statement) => unit[statement].span(),
        _ => return,
    };
    assert!([span.first(), span.last()].iter().all(|&at| unit.sources().place(at).column >= 1));
}

//! Asks a cross compiler for values without running anything: they become the members of one packed
//! struct, which is read back from the object file.

use std::fmt::Write as _;
use std::fs;

use bstr::ByteSlice;
use rucc_sema::RecordLayout;
use rucc_target::{ByteOrder, Family, FloatType};

use crate::compilers::Compiler;

const MARK: &str = "the probe starts here";
const INTEGERS: &str = "_Bool,char,signed char,unsigned char,short,unsigned short,int,unsigned int,\
    long,unsigned long,long long,unsigned long long,__int128,unsigned __int128";

/// A struct that is being written, member by member.
#[derive(Debug, Default)]
struct Probe {
    members: String,
    values: String,
}

/// The bytes of a probe that are still to be read.
#[derive(Debug)]
struct Answers {
    bytes: std::vec::IntoIter<u8>,
    /// How far into the struct they start.
    offset: usize,
    byte_order: ByteOrder,
}

impl Probe {
    fn add(&mut self, ty: &str, initializer: &str) {
        let name = self.members.len();
        _ = writeln!(self.members, "__typeof__({ty}) probe{name};");
        _ = writeln!(self.values, "{initializer},");
    }

    /// Adds a member after its offset, since no pragma packs some of Microsoft's types.
    fn add_object(&mut self, ty: &str, initializer: &str) {
        let place = self.values.len();
        _ = writeln!(
            self.members,
            "__UINT32_TYPE__ before{place}; __typeof__({ty}) object{place};"
        );
        _ = writeln!(
            self.values,
            "__builtin_offsetof(struct probe, object{place}), {initializer},"
        );
    }

    fn add_number(&mut self, expression: &str) {
        self.add("__UINT32_TYPE__", expression);
    }

    fn compile(&self, compiler: &Compiler, flags: &[&str], prelude: &str) -> Answers {
        let Self { members, values } = self;
        let source = format!(
            "{prelude}\n#pragma pack(1)\n\
             struct probe {{ char probe[sizeof {MARK:?}]; {members} }} probe = {{ {MARK:?}, {values} }};"
        );
        let folder = tempfile::tempdir().expect("a scratch folder");
        let object = folder.path().join("probe.o").display().to_string();
        let printed =
            compiler.run(&[flags, &["-w", "-c", "-xc", "-", "-o", &object]].concat(), &source);
        assert!(printed.succeeded, "{}: {:.2000}", compiler.command[0], printed.errors);
        let mut bytes = fs::read(object).expect("an object file");
        bytes.drain(..=bytes.find(MARK).expect("the mark") + MARK.len());
        Answers {
            bytes: bytes.into_iter(),
            offset: MARK.len() + 1,
            byte_order: compiler.target.byte_order,
        }
    }
}

impl Answers {
    fn bytes(&mut self, count: usize) -> Vec<u8> {
        self.offset += count;
        self.bytes.by_ref().take(count).collect()
    }

    fn number(&mut self) -> usize {
        let bytes = self.bytes(4).try_into().expect("four more bytes");
        let is_big = self.byte_order == ByteOrder::Big;
        (if is_big { u32::from_be_bytes(bytes) } else { u32::from_le_bytes(bytes) }) as usize
    }

    /// The first bit that is set in an object of `size` bytes, and how many are.
    fn run_of_bits(&mut self, size: usize) -> (usize, usize) {
        let start = self.number();
        self.bytes(start - self.offset);
        let is_big = self.byte_order == ByteOrder::Big;
        let bytes =
            self.bytes(size).into_iter().map(|it| if is_big { it.reverse_bits() } else { it });
        let bits: Vec<_> =
            bytes.flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 == 1)).collect();
        (bits.iter().take_while(|&&bit| !bit).count(), bits.iter().filter(|&&bit| bit).count())
    }
}

/// A layout as a line of text: `NAME: SIZE ALIGN`, and for each member its offset in bits, with
/// `:WIDTH` for a bit-field.
pub fn layout_line(record: &RecordLayout) -> String {
    let mut line = format!("{}: {} {}", record.name, record.size, record.align);
    for member in &record.members {
        _ = write!(line, " {}", member.bit_offset);
        _ = member.bit_width.map(|width| write!(line, ":{width}"));
    }
    line
}

/// What `compiler` has in place of [`layout_line`] for the types of `source`. Of `records`, only
/// the names are used, and which members are bit-fields.
pub fn layout_lines(
    compiler: &Compiler,
    flags: &[&str],
    source: &str,
    records: &[RecordLayout],
) -> Vec<String> {
    // The answers are one object, which 16-bit pointers must span.
    if compiler.target.pointer.size == 2 && records.len() > 40 {
        return records
            .chunks(40)
            .flat_map(|it| layout_lines(compiler, flags, source, it))
            .collect();
    }
    let (mut prelude, mut probe) = (format!("{source}\n"), Probe::default());
    for RecordLayout { name: ty, members, .. } in records {
        probe.add_number(&format!("sizeof({ty})"));
        probe.add_number(&format!("_Alignof({ty})"));
        // Headers define such names as `st_atime` after they have used them.
        let words = ty.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        for word in words.chain(members.iter().map(|member| &*member.name)) {
            if !matches!(word, "" | "0" | "defined") {
                _ = writeln!(prelude, "#undef {word}");
            }
        }
        for member in members {
            match member.bit_width {
                Some(_) => probe.add_object(ty, &format!("{{ .{} = -1 }}", member.name)),
                None => probe.add_number(&format!("__builtin_offsetof({ty}, {})", member.name)),
            }
        }
    }
    let mut answers = probe.compile(compiler, flags, &prelude);
    let line = |record: &RecordLayout| {
        let size = answers.number();
        let mut line = format!("{}: {size} {}", record.name, answers.number());
        for member in &record.members {
            _ = match member.bit_width.map(|_| answers.run_of_bits(size)) {
                Some((offset, width)) => write!(line, " {offset}:{width}"),
                None => write!(line, " {}", answers.number() * 8),
            };
        }
        line
    };
    records.iter().map(line).collect()
}

/// Whether `compiler` takes each line after `prelude`. A line's mistake may hide the next one's, so
/// those that it refuses are blanked until it refuses none.
fn accepted(
    compiler: &Compiler,
    flags: &[&str],
    prelude: &str,
    mut lines: Vec<String>,
) -> Vec<bool> {
    loop {
        let source = format!("{prelude}\n#line 1 \"probe\"\n{}\n", lines.join("\n"));
        let plain = match compiler.target.family() {
            Family::Gcc => "-ftrack-macro-expansion=0",
            Family::Clang => "-ferror-limit=0",
        };
        let own = ["-w", "-fsyntax-only", plain, "-xc", "-"];
        let printed = compiler.run(&[flags, &own].concat(), &source);
        if printed.succeeded {
            return lines.iter().map(|line| !line.is_empty()).collect();
        }
        let errors = printed.errors.lines().filter(|line| line.contains(" error: "));
        let numbers =
            errors.filter_map(|line| line.strip_prefix("probe:")?.split(':').next()?.parse().ok());
        let blanked = numbers.filter(|&n: &usize| !std::mem::take(&mut lines[n - 1]).is_empty());
        assert!(blanked.count() > 0, "{}: {:.2000}", compiler.command[0], printed.errors);
    }
}

/// `TYPE BYTES` for each expression after `prelude`, or `-` if it cannot be a static initializer.
/// A string's type ends in `[]`, and any pointer's is `pointer`.
pub fn constants(
    compiler: &Compiler,
    flags: &[&str],
    prelude: &str,
    expressions: &[&str],
) -> Vec<String> {
    let reals = || INTEGERS.split(',').chain(FloatType::ALL.iter().copied().map(FloatType::name));
    let types = reals().flat_map(|it| [it.to_owned(), format!("_Complex {it}"), format!("{it}[]")]);
    let mut types: Vec<_> =
        types.chain([32, 64, 128].map(|bits| format!("_Decimal{bits}"))).collect();
    let uses =
        types.iter().enumerate().map(|(n, ty)| format!("int t{n} = sizeof(__typeof__({ty}) *);"));
    let mut exists = accepted(compiler, flags, "", uses.collect()).into_iter();
    types.retain(|_| exists.next() == Some(true));

    let tests = types
        .iter()
        .zip(1..)
        .map(|(ty, n)| format!("__builtin_types_compatible_p(T, {ty}) ? {n} : "));
    let prelude = format!("{prelude}\n#define PROBE_TYPE(T) ({}0)", tests.collect::<String>());
    let initialize =
        |(n, text)| format!("struct {{ __typeof__({text}) v; }} probe{n} = {{ ({text}) }};");
    let are_valid = accepted(
        compiler,
        flags,
        &prelude,
        expressions.iter().enumerate().map(initialize).collect(),
    );

    let mut probe = Probe::default();
    for (text, _) in expressions.iter().zip(&are_valid).filter(|(_, is_valid)| **is_valid) {
        probe.add_number(&format!("PROBE_TYPE(__typeof__({text}))"));
        probe.add_number(&format!("sizeof({text})"));
        probe.add(text, &format!("({text})"));
    }
    let mut answers = probe.compile(compiler, flags, &prelude);
    let mut read = || {
        let (ty, size) = (answers.number().checked_sub(1), answers.number());
        format!(
            "{} {}",
            ty.map_or("pointer", |index| &types[index]),
            hexadecimal(&answers.bytes(size))
        )
    };
    are_valid.into_iter().map(|is_valid| if is_valid { read() } else { "-".to_owned() }).collect()
}

/// Two digits for each byte.
pub fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

//! The macros that describe the integer types: their sizes, the typedefs' choices, and their limits.

use rucc_target::{ByteOrder, IntRank, IntType, Target};

use super::setting::Setting;
use super::writer::{Decimal, Writer};

const WIDTHS: [&str; 4] = ["8", "16", "32", "64"];

pub(super) fn write_data_model(out: &mut Writer, setting: &Setting) {
    let target = setting.target;
    if (target.int.size, target.long.size, target.pointer.size) == (4, 8, 8) {
        out.flags(&["_LP64", "__LP64__"]);
    }
    out.number("__SIZEOF_INT__", target.int.size);
    out.number("__SIZEOF_LONG__", target.long.size);
    out.number("__SIZEOF_LONG_LONG__", target.long_long.size);
    out.number("__SIZEOF_SHORT__", target.short.size);
    out.number("__SIZEOF_FLOAT__", target.float.size);
    out.number("__SIZEOF_DOUBLE__", target.double.size);
    out.number("__SIZEOF_LONG_DOUBLE__", target.long_double.size);
    out.number("__SIZEOF_SIZE_T__", target.int_layout(target.size_rank).size);
    out.number("__CHAR_BIT__", target.int_width(IntRank::Char));
    out.number("__BIGGEST_ALIGNMENT__", setting.abilities.biggest_alignment(target));
    out.define("__ORDER_LITTLE_ENDIAN__", "1234");
    out.define("__ORDER_BIG_ENDIAN__", "4321");
    out.define("__ORDER_PDP_ENDIAN__", "3412");
    let (order, encoding_order) = match target.byte_order {
        ByteOrder::Little => ("__ORDER_LITTLE_ENDIAN__", "LE"),
        ByteOrder::Big => ("__ORDER_BIG_ENDIAN__", "BE"),
    };
    out.define("__BYTE_ORDER__", order);
    out.define("__FLOAT_WORD_ORDER__", order);
    out.number("__SIZEOF_POINTER__", target.pointer.size);
    if setting.is_gcc_5() {
        return;
    }
    out.string(
        "__GNUC_EXECUTION_CHARSET_NAME",
        setting.flags.last_value("-fexec-charset=").unwrap_or("UTF-8"),
    );
    let (name, width) = ("__GNUC_WIDE_EXECUTION_CHARSET_NAME", Decimal::new(target.wchar_width));
    match setting.flags.last_value("-fwide-exec-charset=") {
        Some(chosen) => out.string(name, chosen),
        None => out.pieces(&[name], &["\"UTF-", width.as_str(), encoding_order, "\""]),
    }
}

pub(super) fn write_types(out: &mut Writer, setting: &Setting) {
    let target = setting.target;
    let mut define = |name: &str, width: &str, int_type| {
        let is_plain = name == "SIG_ATOMIC" && target.int_width(target.sig_atomic_type().rank) == 8;
        out.pieces(
            &["__", name, width, "_TYPE__"],
            &[if is_plain { "char" } else { spelling(int_type) }],
        );
    };
    define("SIZE", "", target.size_type());
    define("PTRDIFF", "", target.ptrdiff_type());
    define("WCHAR", "", target.wchar_type());
    define("WINT", "", target.wint_type);
    define("INTMAX", "", target.intmax_rank.signed());
    define("UINTMAX", "", target.intmax_rank.unsigned());
    if setting.has_char8() {
        define("CHAR", "8", IntRank::Char.unsigned());
    }
    define("CHAR", "16", target.char16_type());
    define("CHAR", "32", target.char32_type());
    define("SIG_ATOMIC", "", target.sig_atomic_type());
    for family in families(target) {
        family.members().for_each(|(width, int_type)| define(family.name, width, int_type));
    }
    define("INTPTR", "", target.size_rank.signed());
    define("UINTPTR", "", target.size_rank.unsigned());
}

pub(super) fn write_limits(out: &mut Writer, setting: &Setting) {
    let target = setting.target;
    let mut limits = Limits { out, target, has_widths: !setting.is_gcc_5() };
    let standard = [
        ("SCHAR", IntRank::Char.signed()),
        ("SHRT", IntRank::Short.signed()),
        ("INT", IntRank::Int.signed()),
        ("LONG", IntRank::Long.signed()),
        ("LONG_LONG", IntRank::LongLong.signed()),
    ];
    let wide = [("WCHAR", target.wchar_type()), ("WINT", target.wint_type)];
    let sizes = [("PTRDIFF", target.ptrdiff_type()), ("SIZE", target.size_type())];
    for &(name, int_type) in &standard {
        limits.max(name, "", int_type);
    }
    for &(name, int_type) in &wide {
        limits.max_and_min(name, int_type);
    }
    for &(name, int_type) in &sizes {
        limits.max(name, "", int_type);
    }
    for &(name, int_type) in standard.iter().chain(&wide).chain(&sizes) {
        limits.width(name, "", int_type);
    }

    if setting.dialect.is_cxx() {
        if setting.dialect.gnu && target.int128.is_some() {
            limits.out.define("__GLIBCXX_TYPE_INT_N_0", "__int128");
            limits.out.define("__GLIBCXX_BITSIZE_INT_N_0", "128");
        }
    } else if let Some(rules) = target.bit_int.filter(|rules| setting.gcc() >= rules.since_gcc) {
        limits.out.number("__BITINT_MAXWIDTH__", rules.max_width);
    }

    for (name, int_type) in
        [("INTMAX", target.intmax_rank.signed()), ("UINTMAX", target.intmax_rank.unsigned())]
    {
        limits.max(name, "", int_type);
        limits.constant(name, "", int_type);
    }
    limits.width("INTMAX", "", target.intmax_rank.signed());
    limits.max_and_min("SIG_ATOMIC", target.sig_atomic_type());
    limits.width("SIG_ATOMIC", "", target.sig_atomic_type());
    for family in families(target) {
        for (width, int_type) in family.members() {
            limits.max(family.name, width, int_type);
            if let Some(name) = family.name.strip_suffix("_LEAST") {
                limits.constant(name, width, int_type);
            }
            if family.name.starts_with("INT_") {
                limits.width(family.name, width, int_type);
            }
        }
    }
    limits.max("INTPTR", "", target.size_rank.signed());
    limits.width("INTPTR", "", target.size_rank.signed());
    limits.max("UINTPTR", "", target.size_rank.unsigned());
}

pub(super) fn write_library_sizes(out: &mut Writer, target: &Target) {
    if let Some(layout) = target.int128 {
        out.number("__SIZEOF_INT128__", layout.size);
    }
    out.number("__SIZEOF_WCHAR_T__", target.wchar_width / 8);
    out.number("__SIZEOF_WINT_T__", target.int_layout(target.wint_type.rank).size);
    out.number("__SIZEOF_PTRDIFF_T__", target.int_layout(target.size_rank).size);
}

/// Four typedefs of `<stdint.h>` that differ in their width, such as `uint_fastN_t`.
struct Family {
    name: &'static str,
    types: [IntType; 4],
}

impl Family {
    fn members(&self) -> impl Iterator<Item = (&'static str, IntType)> + use<> {
        WIDTHS.into_iter().zip(self.types)
    }
}

fn families(target: &Target) -> [Family; 6] {
    let (exact, fast) = (target.exact_ranks, target.fast_ranks);
    [
        Family { name: "INT", types: exact.map(IntRank::signed) },
        Family { name: "UINT", types: exact.map(IntRank::unsigned) },
        Family { name: "INT_LEAST", types: exact.map(IntRank::signed) },
        Family { name: "UINT_LEAST", types: exact.map(IntRank::unsigned) },
        Family { name: "INT_FAST", types: fast.map(IntRank::signed) },
        Family { name: "UINT_FAST", types: fast.map(IntRank::unsigned) },
    ]
}

struct Limits<'a, 'b> {
    out: &'a mut Writer<'b>,
    target: &'a Target,
    has_widths: bool,
}

impl Limits<'_, '_> {
    fn max(&mut self, name: &str, width: &str, int_type: IntType) {
        let first = if int_type.is_signed { "0x7" } else { "0xf" };
        let rest = &"fffffffffffffff"[..self.target.int_width(int_type.rank) as usize / 4 - 1];
        self.out.pieces(
            &["__", name, width, "_MAX__"],
            &[first, rest, literal_suffix(self.target, int_type)],
        );
    }

    fn max_and_min(&mut self, name: &str, int_type: IntType) {
        self.max(name, "", int_type);
        let body: &[&str] = match int_type.is_signed {
            true => &["(-__", name, "_MAX__ - 1)"],
            false => &["0", literal_suffix(self.target, int_type)],
        };
        self.out.pieces(&["__", name, "_MIN__"], body);
    }

    fn width(&mut self, name: &str, width: &str, int_type: IntType) {
        let bits = Decimal::new(self.target.int_width(int_type.rank));
        if self.has_widths {
            self.out.pieces(&["__", name, width, "_WIDTH__"], &[bits.as_str()]);
        }
    }

    fn constant(&mut self, name: &str, width: &str, int_type: IntType) {
        let suffix = literal_suffix(self.target, int_type);
        self.out.pieces(
            &["__", name, width, "_C(c)"],
            &[if suffix.is_empty() { "c" } else { "c ## " }, suffix],
        );
    }
}

/// The suffix that gives a literal the type to which this one is promoted.
pub(super) fn literal_suffix(target: &Target, int_type: IntType) -> &'static str {
    let fits_int = target.int_width(int_type.rank) < target.int.bits();
    match (int_type.rank, int_type.is_signed) {
        (IntRank::LongLong, true) => "LL",
        (IntRank::LongLong, false) => "ULL",
        (IntRank::Long, true) => "L",
        (IntRank::Long, false) => "UL",
        (_, false) if !fits_int => "U",
        _ => "",
    }
}

/// A type's name, with its words in gcc's order.
pub(super) fn spelling(int_type: IntType) -> &'static str {
    match (int_type.rank, int_type.is_signed) {
        (IntRank::Short, true) => "short int",
        (IntRank::Short, false) => "short unsigned int",
        (IntRank::Long, true) => "long int",
        (IntRank::Long, false) => "long unsigned int",
        (IntRank::LongLong, true) => "long long int",
        (IntRank::LongLong, false) => "long long unsigned int",
        _ => int_type.name(),
    }
}

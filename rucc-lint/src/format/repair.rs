//! Where a directive is written, and what to write for an argument that it does not fit.

use memchr::memmem;
use rucc_ast::{ExprId, ExprKind, Type, TypeKind};
use rucc_lex::literal::IntegerType;
use rucc_lex::{FixIt, Location};
use rucc_target::{FloatType, IntRank};

use super::directive::Directive;
use super::source::Text;
use crate::call::{Family, Format, Style};
use crate::view::View;

/// Looking for each directive of a longer format would cost more than it helps.
const LONGEST_SEARCHED: usize = 2000;

/// The `%` of `directive`, if it stands as it is on the first line of a literal outside macros.
pub(super) fn place(cx: &View<'_>, text: &Text, directive: &Directive) -> Option<Location> {
    let start = cx.location(text.node);
    if !matches!(cx[text.node].kind(), ExprKind::String(_))
        || cx.is_in_definition(start)
        || text.bytes().len() > LONGEST_SEARCHED
    {
        return None;
    }
    let (file, offset) = cx.sources().file(start);
    let length = cx.written_from(start).next()?.end.to_bits() - start.to_bits();
    let token = file.text().get(offset..offset + length as usize)?;
    // The signs before it tell which it is, unless an escape or a splice hides one.
    let earlier = memchr::memchr_iter(b'%', &text.bytes()[..directive.range.start]).count();
    let found = memchr::memchr_iter(b'%', token).nth(earlier)?;
    let is_plain = !token[..found].contains(&b'\n')
        && [&b"\\x"[..], b"\\0", b"\\4"]
            .iter()
            .all(|it| memmem::find(&token[..found], it).is_none());
    (is_plain && token[found..].starts_with(&text.bytes()[directive.range.clone()]))
        .then(|| start.advanced(found))
}

/// Changes the length and the letter of the directive at `start`, so that it takes `argument`.
pub(super) fn conversion(
    cx: &View<'_>,
    format: Format,
    (directive, start): (&Directive, Location),
    argument: ExprId,
) -> Option<FixIt> {
    let (letter, scans) = (char::from(directive.letter?), format.family == Family::Scanf);
    let given = cx[argument].ty();
    let ty = if scans { cx.types().pointee(given)? } else { given };
    let is_bare = directive.range.len() == 2 && !scans && letter != 'n';
    let (length, kin, usual) = match cx.types().kind(ty) {
        TypeKind::Integer(IntegerType::Standard(it)) => {
            let length = match it.rank {
                _ if is_size(cx, ty) && format.style == Style::Gnu => "z",
                IntRank::Char if format.style == Style::Microsoft => return None,
                IntRank::Char => "hh",
                IntRank::Short => "h",
                IntRank::Int => "",
                IntRank::Long => "l",
                IntRank::LongLong => "ll",
            };
            match (it.is_signed, letter) {
                (true, 'u') => (length, "u", 'd'),
                (false, 'd' | 'i') if !directive.flags.has(b'+') && !directive.flags.has(b' ') => {
                    (length, "di", 'u')
                }
                (true, 'd' | 'i') | (_, 'o' | 'u' | 'x' | 'X') => (length, "diouxX", letter),
                (is_signed, _) => (length, "", if is_signed { 'd' } else { 'u' }),
            }
        }
        TypeKind::Float(it) => {
            let length = match it {
                FloatType::Float => "",
                FloatType::Double => {
                    if scans {
                        "l"
                    } else {
                        ""
                    }
                }
                FloatType::LongDouble if format.style == Style::Gnu => "L",
                _ => return None,
            };
            (length, "aAeEfFgG", if "aAeEfFgG".contains(letter) { letter } else { 'f' })
        }
        TypeKind::Pointer(it) if cx.bare(it) == Type::CHAR => ("", "", 's'),
        _ => return None,
    };
    let is_known = matches!(format.family, Family::Printf | Family::Scanf);
    let end = directive.range.len();
    let replaced = end - 1 - directive.modifier.map_or(0, |it| it.0.len());
    let is_same = usual == letter && directive.modifier.map_or("", |it| it.0) == length;
    (is_known && !is_same && (is_bare || kin.contains(letter))).then(|| {
        FixIt::new(start.advanced(replaced)..start.advanced(end), format!("{length}{usual}"))
    })
}

fn is_size(cx: &View<'_>, ty: Type) -> bool {
    let first = cx.types().typedef(ty);
    std::iter::successors(first, |it| cx.types().typedef(cx[it.0].ty()))
        .any(|it| cx.name(it.0) == "size_t")
        && cx.bare(ty) == cx.types().target().size_type().into()
}

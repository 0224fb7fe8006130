//! The static objects of a unit, as gcc's object file has them and as rucc does.

use std::collections::BTreeMap;
use std::fs;

use object::{Object, ObjectSection, ObjectSymbol, SymbolKind};
use rucc_ast::AddressBase;
use rucc_lower::StaticData;

use crate::compilers::Compiler;
use crate::units;

/// The program whose objects are stored in `data/objects/measured.txt`.
pub const SAMPLE: &str = include_str!("../data/objects/sample.c");

/// For each variable outside functions, its bytes and the offsets of its relocations. The bytes under those are zero.
pub type Images = BTreeMap<String, (Vec<u8>, Vec<u64>)>;

/// What a compiler for ELF makes of `source`.
pub fn by_compiler(compiler: &Compiler, source: &str) -> Images {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let path = folder.path().join("unit.o").display().to_string();
    let flags = [
        "-w",
        "-fdata-sections",
        "-fno-section-anchors",
        "-ftrack-macro-expansion=0",
        "-c",
        "-xc",
        "-",
        "-o",
        &path,
    ];
    let printed = compiler.run(&flags, source);
    assert!(printed.succeeded, "{}: {:.2000}", compiler.command[0], printed.errors);
    let bytes = fs::read(path).expect("an object file");
    let file = object::File::parse(&*bytes).expect("ELF");
    let image = |symbol: object::Symbol<'_, '_>| {
        let name = symbol.name().ok().filter(|it| {
            !it.contains(['.', '$']) && matches!(symbol.kind(), SymbolKind::Data | SymbolKind::Tls)
        })?;
        let section = file.section_by_index(symbol.section_index()?).ok()?;
        let (mut bytes, mut places) =
            (section.data().ok()?.to_vec(), Vec::from_iter(section.relocations().map(|it| it.0)));
        bytes.resize(symbol.size() as usize, 0);
        places.sort_unstable();
        places
            .iter()
            .for_each(|&at| bytes[at as usize..][..compiler.target.pointer.size as usize].fill(0));
        Some((name.to_owned(), (bytes, places)))
    };
    file.symbols().filter_map(image).collect()
}

/// The same from rucc, as the gcc of this `major` version.
pub fn by_rucc(triple: &str, major: u32, source: &str) -> Images {
    let flags = ["-w", "-nostdinc", "--builtin-headers", &format!("-fgnuc-version={major}.2.0")];
    let unit = rucc_sema::parse(&mut units::preprocessor(triple, &flags, source));
    assert!(!unit.has_errors(), "{triple}: {:?}", unit.diagnostics().first());
    let data = StaticData::of(&unit, |_| true);
    let image = |object: &rucc_lower::Object| {
        let (AddressBase::Decl(decl), None) = (object.base(), object.function()) else {
            return None;
        };
        let image = object
            .image()
            .unwrap_or_else(|reason| panic!("{} on {triple}: {reason}", unit.name(decl)));
        Some((
            unit.name(decl).into_owned(),
            (image.bytes(0..image.size()), image.relocations().map(|it| it.offset()).collect()),
        ))
    };
    data.objects().iter().filter_map(image).collect()
}

/// A line for each object.
pub fn lines(images: &Images) -> String {
    images
        .iter()
        .map(|(name, (bytes, places))| {
            format!("{name} {} {places:?}\n", crate::probe::hexadecimal(bytes))
        })
        .collect()
}

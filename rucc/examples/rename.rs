//! Renames a thing in all the files of a project, or says why that is not safe.
//!
//! ```text
//! cargo run --features output-file --example rename -- ring.h:12:8 NEW [gcc's flags] *.c
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use rucc::ast::{ExprKind, Linkage, Node, Reference};
use rucc::lex::{FileKind, comments};
use rucc::{OutputFile, Session, TranslationUnit};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// A file, and an offset in it.
type Place = (PathBuf, usize);

const USAGE: &str = "give FILE:LINE:COLUMN, the new name, the flags and the sources";

fn main() -> Result<()> {
    rename(&Vec::from_iter(env::args().skip(1))).map_err(|error| error.to_string().into())
}

pub(crate) fn rename(words: &[String]) -> Result<()> {
    let [start, new, rest @ ..] = words else { return Err(USAGE.into()) };
    let (sources, flags): (Vec<_>, Vec<_>) = rest.iter().partition(|it| it.ends_with(".c"));
    let read = |session: Session| -> Result<Vec<_>> {
        sources.iter().map(|it| Ok(session.index(&flags, it)?)).collect()
    };
    let units = read(Session::default())?;
    if units.iter().any(TranslationUnit::has_errors) {
        return Err("the project has errors".into());
    }
    let (old, places) = occurrences(&units, start)?;

    let mut texts = BTreeMap::new();
    for (path, offset) in places.iter().rev() {
        let text = texts.entry(path).or_insert(fs::read(path)?);
        text.splice(*offset..offset + old.len(), new.bytes());
    }
    // Whatever else a macro or a scope makes of the new name shows when the result is read.
    let edit =
        |session: Session, (path, text): (&&PathBuf, &Vec<u8>)| session.with_buffer(path, &**text);
    let after = read(texts.iter().fold(Session::default(), edit))?;
    if !after.iter().map(meaning).eq(units.iter().map(meaning)) {
        return Err(
            "the program would change: a macro uses the spelling, or the name is taken".into()
        );
    }
    for (path, text) in texts {
        let mut file = OutputFile::create(path)?;
        file.write_all(&text).and_then(|()| file.commit())?;
    }
    Ok(())
}

fn references(unit: &TranslationUnit) -> impl Iterator<Item = Reference<'_>> {
    unit.references().into_iter().flat_map(|it| it.all())
}

fn real_path(path: &[u8]) -> Result<PathBuf> {
    Ok(Path::new(str::from_utf8(path)?).canonicalize()?)
}

/// The name at `start`, and each place where it means the same thing.
fn occurrences(units: &[TranslationUnit], start: &str) -> Result<(Vec<u8>, BTreeSet<Place>)> {
    let parts = Vec::from_iter(start.rsplitn(3, ':'));
    let [column, line, file] = parts[..] else { return Err(USAGE.into()) };
    let (file, wanted) = (real_path(file.as_bytes())?, (line.parse()?, column.parse()?));
    let all =
        || units.iter().enumerate().flat_map(|(n, unit)| references(unit).map(move |it| (n, it)));
    let is_start = |(n, it): &(usize, Reference<'_>)| {
        units[*n].sources().line_and_column(it.location()) == wanted
            && real_path(it.range().path()).is_ok_and(|it| it == file)
    };
    let (n, first) = all().find(is_start).ok_or("no name starts there")?;
    let name = units[n].spelling(first.name()).to_vec();
    let mut namesakes = Vec::new();
    for (n, it) in all().filter(|(n, it)| units[*n].spelling(it.name()) == name) {
        let place = (real_path(it.range().path())?, it.range().bytes().start);
        namesakes.push(((n, it.entity()), place, it));
    }

    // Units mean the same thing if they share a place in a header, or if the linker joins them.
    let (mut things, mut places) = (BTreeSet::from([(n, first.entity())]), BTreeSet::new());
    let is_linked =
        |it: &Reference<'_>| [it, &first].iter().all(|it| it.linkage() == Linkage::External);
    while let Some((thing, place, it)) = namesakes.iter().find(|(thing, place, it)| {
        let known = [things.contains(thing), places.contains(place)];
        known[0] != known[1] || !known[0] && is_linked(it)
    }) {
        let is_system = units[thing.0].sources().label(it.location()).kind != FileKind::User;
        if it.is_pasted() || it.is_builtin() || is_system {
            return Err("a macro pastes the name together, or the system declares it".into());
        } else if things.insert(*thing) && things.iter().filter(|it| it.0 == thing.0).count() > 1 {
            return Err("a macro has the name, and it means two things there".into());
        }
        places.insert(place.clone());
    }

    // A macro that is never expanded, or a group that is skipped, may mean it too.
    let listed = BTreeSet::from_iter(namesakes.iter().map(|it| it.1.clone()));
    let entered =
        units.iter().flat_map(|unit| unit.sources().files().map(move |it| (unit.sources(), it)));
    for (sources, file) in entered.filter(|(sources, it)| sources.label(*it).kind == FileKind::User)
    {
        let Ok(path) = real_path(sources.path(file)) else { continue };
        let text = sources.file(file).0.text();
        if let Some(at) = words(text, &name).find(|&at| !listed.contains(&(path.clone(), at))) {
            let line = sources.line_and_column(file.advanced(at)).0;
            return Err(format!("its meaning at {}:{line} is not known", path.display()).into());
        }
    }
    Ok((name, places))
}

/// Where `name` is a whole word of `text`, outside comments and quotes.
fn words(text: &[u8], name: &[u8]) -> impl Iterator<Item = usize> {
    let (comments, is_letter) =
        (Vec::from_iter(comments(text)), |it: &u8| it.is_ascii_alphanumeric() || *it == b'_');
    memchr::memmem::find_iter(text, name).filter(move |&at| {
        let line = text[..at].rsplit(|&it| it == b'\n').next().unwrap_or_default();
        let is_quoted = line.iter().filter(|&&it| it == b'"').count() % 2 == 1
            && !line.ends_with(b"alias(\"")
            || line.starts_with(b"#include");
        let is_part = line.last().into_iter().chain(text.get(at + name.len())).any(is_letter);
        !(is_part || is_quoted || comments.iter().any(|it| it.contains(&at)))
    })
}

/// What must not change: which names go together, and the strings that the project's own code makes.
fn meaning(unit: &TranslationUnit) -> (bool, Vec<u32>, Vec<String>) {
    let string = |node| match node {
        Node::Expr(it) if let ExprKind::String(text) = unit[it].kind() => {
            (unit.sources().label(unit[it].location()).kind == FileKind::User)
                .then(|| unit[text].to_string())
        }
        _ => None,
    };
    let nodes = unit.declarations().iter().flat_map(|&it| unit.descendants(it));
    let entities = references(unit).map(|it| it.entity());
    (unit.has_errors(), entities.collect(), nodes.filter_map(string).collect())
}

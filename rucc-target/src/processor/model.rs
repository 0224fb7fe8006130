//! Splits the value of `-march=` or `-mcpu=` into a model and its extensions.

use super::table::{Entry, Table};

/// No real flag has more, and each costs a search.
const MOST_EXTENSIONS: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Model {
    pub(super) flag: String,
    pub(super) base: Entry,
    pub(super) extensions: Vec<Entry>,
}

impl Model {
    pub(super) fn parse(table: &Table, flag: &str) -> Option<Self> {
        let (base, names) = match flag.strip_prefix("-march=rv") {
            Some(_) => riscv(flag)?,
            None => {
                let mut parts = flag.split('+');
                (parts.next()?.to_owned(), parts.collect())
            }
        };
        if names.len() > MOST_EXTENSIONS {
            return None;
        }
        let mut extensions = Vec::new();
        for name in &names {
            extensions.push(table.entry(&["+", name].concat())?);
        }
        Some(Self { flag: flag.to_owned(), base: table.entry(&base)?, extensions })
    }
}

/// Reads `-march=rv64gcv_zba` or `-march=rva22u64_zfh`. Versions, as in `i2p0`, are not followed.
fn riscv(flag: &str) -> Option<(String, Vec<&str>)> {
    let mut words = flag.split('_');
    let first = words.next()?;
    let Some((width, letters)) = first
        .split_at_checked("-march=rv64".len())
        .filter(|(width, _)| width.ends_with("rv32") || width.ends_with("rv64"))
    else {
        return Some((first.to_owned(), words.collect()));
    };
    let (base, letters) = letters.split_at_checked(1)?;
    let mut names = Vec::new();
    for mut word in [letters].into_iter().chain(words) {
        while !word.is_empty() {
            let is_long = word.starts_with(['z', 's', 'x']);
            let (name, rest) = word.split_at_checked(if is_long { word.len() } else { 1 })?;
            names.push(name);
            word = rest;
        }
    }
    Some(([width, base].concat(), names))
}

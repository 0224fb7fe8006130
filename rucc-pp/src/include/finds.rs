//! The headers that earlier units have found. To look for one again would build its path twice and ask the shared store.

use std::mem::{Discriminant, discriminant};

use foldhash::HashMap;
use rucc_lex::{FileKind, Symbol};

use super::header::Header;
use crate::options::Folder;
use crate::path::is_whole;

/// With more folders or headers than this they start again, so that they cannot grow with the number of units.
const MOST: usize = 1 << 15;

/// A folder as it is spelled, since the paths of its headers start so.
#[derive(PartialEq, Eq, Hash)]
struct Spelled {
    /// What it is relative to, if it is.
    directory: Option<Vec<u8>>,
    name: Vec<u8>,
    kind: FileKind,
    form: Discriminant<Folder>,
}

/// It goes with a table of symbols, and with one dialect.
#[derive(Default)]
pub(crate) struct Finds {
    /// A number for each folder.
    numbers: HashMap<Spelled, u32>,
    /// Those of the chain of the unit at hand.
    chain: Vec<u32>,
    /// By the folder's number and the name, as they were before any was entered.
    headers: HashMap<(u32, Symbol), Header>,
}

impl Finds {
    /// Starts a unit that has this `chain`.
    pub(super) fn start(&mut self, directory: Option<&[u8]>, chain: &[Folder]) {
        if self.numbers.len().max(self.headers.len()) > MOST {
            *self = Self::default();
        }
        let number = |folder: &Folder| {
            let next = self.numbers.len() as u32;
            let (directory, name) = (
                directory.filter(|_| !is_whole(folder.name())).map(Vec::from),
                folder.name().into(),
            );
            let spelled =
                Spelled { directory, name, kind: folder.kind(), form: discriminant(folder) };
            *self.numbers.entry(spelled).or_insert(next)
        };
        self.chain = chain.iter().map(number).collect();
    }

    /// The header with this `name` in the folder at `index` of the chain.
    pub(super) fn get(&self, index: usize, name: Symbol) -> Option<&Header> {
        self.headers.get(&(self.chain[index], name))
    }

    pub(super) fn add(&mut self, index: usize, name: Symbol, header: &Header) {
        self.headers.insert((self.chain[index], name), header.clone());
    }
}

#[test]
fn the_folders_of_many_units_do_not_pile_up() {
    let (mut finds, chain) =
        (Finds::default(), [Folder::Headers("include".into(), FileKind::User)]);
    for unit in 0..2 * MOST {
        finds.start(Some(format!("/build/{unit}").as_bytes()), &chain);
        assert!(finds.numbers.len() <= MOST + 1);
    }
    assert!(finds.numbers.len() > MOST / 2);
}

//! Reads a table of what one compiler makes of the processor flags of one architecture.
//!
//! A processor is a list of *facts*. A fact is a macro, as `NAME` for 1 or `NAME=BODY` with `~` for
//! a space, or else a trait such as `:swap4`, from which other macros and types follow.
//!
//! | line | meaning |
//! | --- | --- |
//! | `models -march= -mcpu=` | The flags that name a model. The first of them that is given wins. |
//! | `stages -mfpu= -marm\|-mthumb` | Flags that act last, in this order, wherever they stand |
//! | `order A B` | The order in which the compiler defines the macros |
//! | `-mcpu=b @-mcpu=a +X -Y` | A model: the facts of `a`, with `X` and without `Y` |
//! | `+crc +X -Y if A !B ?-mc` | What an extension or a flag changes, where `A` holds, `B` does not, and `-mc` came before |
//! | `then +X if A B` | What the extensions of a model imply together |
//! | `+crc alone` | Its effect was too irregular to learn after an extension or a switch that touches the same facts |
//!
//! The lines of one flag stand together, and their conditions are about the state before it.

/// The name of a fact, without its value.
pub(super) fn name_of(fact: &str) -> &str {
    fact.split_once('=').map_or(fact, |(name, _)| name)
}

/// The text of one table, which is searched where it lies.
#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct ProcessorTable(pub &'static str);

impl PartialEq for ProcessorTable {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0) || self.0 == other.0
    }
}

impl Eq for ProcessorTable {}

impl std::fmt::Debug for ProcessorTable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.0.lines().next().unwrap_or_default())
    }
}

/// The lines of one model, extension or flag.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) key: &'static str,
    /// The table from its first line on.
    rest: &'static str,
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Entry {}

impl ProcessorTable {
    pub(super) fn entry(self, key: &str) -> Option<Entry> {
        if key.contains([' ', '\n']) {
            return None;
        }
        let line_start = ["\n", key, " "].concat();
        let rest = &self.0[memchr::memmem::find(self.0.as_bytes(), line_start.as_bytes())? + 1..];
        Some(Entry { key: &rest[..key.len()], rest })
    }

    /// The words of the line that starts with `title`, which is among the first.
    pub(super) fn heading(self, title: &str) -> impl Iterator<Item = &'static str> + use<> {
        let line = self.0.lines().take(4).find_map(|line| line.strip_prefix(title));
        line.unwrap_or_default().split_ascii_whitespace()
    }

    pub(super) fn facts_of(self, model: Entry) -> Vec<&'static str> {
        let mut changes = model.lines().next().unwrap_or_default().split(' ').peekable();
        let parent = changes.next_if(|word| word.starts_with('@'));
        match parent.and_then(|parent| self.entry(&parent[1..])) {
            Some(parent) => {
                let mut facts = self.facts_of(parent);
                changes.for_each(|word| change(&mut facts, word));
                facts
            }
            None => changes.filter_map(|word| word.strip_prefix('+')).collect(),
        }
    }
}

impl Entry {
    fn lines(self) -> impl Iterator<Item = &'static str> {
        self.rest.lines().map_while(move |line| line.strip_prefix(self.key)?.strip_prefix(' '))
    }

    pub(super) fn stands_alone(self) -> bool {
        self.lines().next() == Some("alone")
    }

    /// The words `+FACT` and `-NAME` of all its rules.
    pub(super) fn changes(self) -> impl Iterator<Item = &'static str> {
        let words = self.lines().flat_map(|line| line.split(' ').take_while(|&word| word != "if"));
        words.filter(|word| word.starts_with(['+', '-']))
    }

    /// Applies this extension or flag. `came_before` knows the flags that were applied already.
    pub(super) fn edit(self, facts: &mut Vec<&'static str>, came_before: impl Fn(&str) -> bool) {
        let holds = |condition: &str| {
            let (is_wanted, subject) =
                condition.strip_prefix('!').map_or((true, condition), |subject| (false, subject));
            is_wanted
                == subject.strip_prefix('?').map_or_else(|| facts.contains(&subject), &came_before)
        };
        let rules = self.lines().map(|line| line.split_once(" if ").unwrap_or((line, "")));
        let due: Vec<_> = rules
            .filter(|(_, conditions)| conditions.split_ascii_whitespace().all(holds))
            .collect();
        for word in due.into_iter().flat_map(|(changes, _)| changes.split(' ')) {
            change(facts, word);
        }
    }
}

/// `+FACT` takes the place of any fact of its name, and `-NAME` takes that away.
fn change(facts: &mut Vec<&'static str>, word: &'static str) {
    let Some((sign, fact)) = word.split_at_checked(1) else { return };
    let name = name_of(fact);
    let is_it = |known: &&str| {
        known.strip_prefix(name).is_some_and(|it| it.is_empty() || it.starts_with('='))
    };
    match (sign, facts.iter().position(is_it)) {
        ("+", Some(index)) => facts[index] = fact,
        ("+", None) => facts.push(fact),
        ("-", Some(index)) => _ = facts.remove(index),
        _ => {}
    }
}

//! Splits a table of processors into its lines. `src/processor/mod.rs` explains them.

/// `NAMES: WORDS if CONDITION`, of which a line may lack the names or the condition.
#[derive(Default)]
pub(crate) struct Line<'a> {
    /// The section that it is in, which is empty for the headings.
    pub(crate) section: &'a str,
    pub(crate) names: Vec<&'a str>,
    pub(crate) words: Vec<&'a str>,
    pub(crate) condition: Vec<&'a str>,
}

pub(crate) fn read(text: &str) -> Vec<Line<'_>> {
    let mut joined: Vec<Vec<&str>> = Vec::new();
    for line in text.lines() {
        let words = line.split_whitespace().take_while(|&word| word != "#");
        match joined.last_mut() {
            Some(earlier) if line.starts_with(' ') => earlier.extend(words),
            _ => joined.push(words.collect()),
        }
    }
    let (mut lines, mut section) = (Vec::new(), "");
    for mut words in joined.into_iter().filter(|words| !words.is_empty()) {
        if let Some(name) = words[0].strip_prefix('[') {
            section = name.trim_end_matches(']');
            continue;
        }
        let mut line = Line { section, ..Line::default() };
        if let Some(index) = words.iter().position(|&word| word == "if") {
            line.condition = words.drain(index..).skip(1).collect();
        }
        let name_count = match section {
            "" => 1,
            "features" | "flags" => {
                words.iter().position(|word| word.ends_with(':')).map_or(words.len(), |it| it + 1)
            }
            _ => 0,
        };
        line.names = words.drain(..name_count).map(|name| name.trim_end_matches(':')).collect();
        lines.push(Line { words, ..line });
    }
    lines
}

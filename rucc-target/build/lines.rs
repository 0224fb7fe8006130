//! Splits a table of processors into its lines. `src/processor/mod.rs` explains them.

/// `NAMES: WORDS if CONDITION`, of which a line may lack the names or the condition.
pub(crate) struct Line<'a> {
    /// The section that it is in, which is empty for the headings.
    pub(crate) section: &'a str,
    pub(crate) names: Vec<&'a str>,
    pub(crate) words: Vec<&'a str>,
    pub(crate) condition: Vec<&'a str>,
}

pub(crate) fn read(text: &str) -> Vec<Line<'_>> {
    let (mut lines, mut section, mut words) = (Vec::new(), "", Vec::new());
    let mut rest = text.lines().peekable();
    while let Some(line) = rest.next() {
        for word in line.split_ascii_whitespace().take_while(|&word| word != "#") {
            words.push(word);
        }
        // An indented line goes on with the one before.
        if words.is_empty() || matches!(rest.peek(), Some(next) if next.starts_with(' ')) {
            continue;
        }
        match words[0].strip_prefix('[') {
            Some(name) => section = name.trim_end_matches(']'),
            None => lines.push(Line::new(section, &words)),
        }
        words.clear();
    }
    lines
}

impl<'a> Line<'a> {
    fn new(section: &'a str, words: &[&'a str]) -> Self {
        let (words, condition) = match words.iter().position(|&word| word == "if") {
            Some(index) => (&words[..index], &words[index + 1..]),
            None => (words, &[][..]),
        };
        let (names, words) = words.split_at(match section {
            "" => 1,
            "features" | "flags" => {
                words.iter().position(|word| word.ends_with(':')).map_or(words.len(), |it| it + 1)
            }
            _ => 0,
        });
        let mut names = names.to_vec();
        if let Some(last) = names.last_mut() {
            *last = last.trim_end_matches(':');
        }
        Self { section, names, words: words.to_vec(), condition: condition.to_vec() }
    }
}

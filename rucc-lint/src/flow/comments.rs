//! The comments that excuse a fall into a label, at each level of `-Wimplicit-fallthrough`.

use memchr::{memmem, memrchr};

/// Whether one of the comments at the end of `before` does.
pub(super) fn excuse(mut before: &[u8], level: u8) -> bool {
    loop {
        let text = before.trim_ascii_end();
        let start = match text.strip_suffix(b"*/") {
            Some(open) => memmem::rfind(open, b"/*").map(|it| (it, &open[it + 2..])),
            None if before[text.len()..].contains(&b'\n') => {
                let line = memrchr(b'\n', text).unwrap_or(0);
                memmem::find(&text[line..], b"//").map(|it| (line + it, &text[line + it + 2..]))
            }
            None => None,
        };
        let Some((start, comment)) = start else { return false };
        if says_so(&String::from_utf8_lossy(comment), level) {
            return true;
        }
        before = &text[..start];
    }
}

fn says_so(comment: &str, level: u8) -> bool {
    let is_for_lint = matches!(comment, "-fallthrough" | "@fallthrough@")
        || comment.trim_end() == "lint -fallthrough";
    match level {
        1 => true,
        2 => {
            let letters = comment.to_ascii_lowercase().replace([' ', '\t', '-'], "");
            ["fallthrough", "fallthru", "fallsthrough", "fallsthru"]
                .iter()
                .any(|it| letters.contains(it))
        }
        4 => is_for_lint || matches!(comment.trim_matches([' ', '\t']), "FALLTHRU" | "FALLTHROUGH"),
        5 => false,
        _ => is_for_lint || is_phrase(comment).is_some(),
    }
}

/// "Falls through" and its like, in capitals or as in a sentence, with at most a dash and a remark after it.
fn is_phrase(comment: &str) -> Option<()> {
    const FILLERS: [char; 4] = [' ', '\t', '.', '!'];
    let written = comment.trim_start_matches(FILLERS);
    let lower = written.to_ascii_lowercase();
    let mut rest = &*lower;
    for choices in [
        &["else, ", "else ", "intentionally ", "intentional ", ""][..],
        &["falls ", "fall ", "fall-", "fall"],
        &["through", "thru"],
    ] {
        rest = choices.iter().find_map(|it| rest.strip_prefix(it))?;
    }
    let phrase = &written[..written.len() - rest.len()];
    let is_even = phrase == phrase.to_ascii_uppercase()
        || !phrase.contains("ALL") && !phrase.contains("fall T");
    let rest = rest.trim_start_matches(FILLERS);
    (is_even && (rest.is_empty() || rest.starts_with('-') && !rest.contains('\n'))).then_some(())
}

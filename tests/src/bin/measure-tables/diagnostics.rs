//! Asks gcc thousands of questions in one run: each is a line of C, and its answer is what gcc says
//! about that line.

use rucc_target::Os;
use rucc_tests::compilers::Compiler;

/// A compiler, with the flags and the first lines that it is asked under.
#[derive(Clone)]
pub(crate) struct Asker {
    pub(crate) gcc: Compiler,
    pub(crate) flags: String,
    pub(crate) prelude: String,
}

impl Asker {
    pub(crate) fn new(gcc: &Compiler, flags: &str, prelude: &str) -> Self {
        Self { gcc: gcc.clone(), flags: flags.to_owned(), prelude: prelude.to_owned() }
    }

    /// The warnings and errors about each line.
    pub(crate) fn diagnose(&self, lines: &[String]) -> Vec<Vec<String>> {
        let flags = format!("-xc -fsyntax-only -fno-diagnostics-show-caret {} -", self.flags);
        let flags: Vec<&str> = flags.split_whitespace().collect();
        let mut answers = vec![Vec::new(); lines.len()];
        let mut start = 0;
        while start < lines.len() {
            let (prelude, rest) = (&self.prelude, lines[start..].join("\n"));
            let source = format!("{prelude}\n#line {} \"probe\"\n{rest}\n", start + 1);
            // Joins a message to the heading before it, where part of a type may have landed.
            let errors = self.gcc.run(&flags, &source).errors.replace("':\nprobe:", "': probe:");
            let mut resume = lines.len();
            for message in errors.lines() {
                let Some(line) = line_of(message) else {
                    assert!(!message.contains("error: "), "{flags:?}: {message}");
                    continue;
                };
                if message.contains("internal compiler error") || message.contains("bailing out") {
                    resume = line.max(start + 1);
                }
                if !message.contains(": note: ") {
                    answers[line - 1].push(message.to_owned());
                }
            }
            start = resume;
        }
        answers
    }

    /// How gcc spells the type of each expression, which is not a struct.
    pub(crate) fn types(&self, expressions: &[String]) -> Vec<Option<String>> {
        let lines = expressions.iter().enumerate().map(|(index, expression)| {
            format!("void f{index}(void) {{ struct {{ int i; }} s; s = {expression}; }}")
        });
        let spelling = |messages: Vec<String>| match &messages[..] {
            [message] => quoted_type(message, " from type "),
            _ => None,
        };
        self.diagnose(&lines.collect::<Vec<_>>()).into_iter().map(spelling).collect()
    }

    /// The value of each constant expression, which is not negative.
    pub(crate) fn numbers(&self, expressions: &[String]) -> Vec<Option<usize>> {
        let arrays = expressions.iter().map(|value| format!("(char (*)[1 + ({value})])0"));
        let length = |spelling: String| {
            spelling.strip_prefix("char (*)[")?.strip_suffix(']')?.parse::<usize>().ok()
        };
        let types = self.types(&arrays.collect::<Vec<_>>());
        types.into_iter().map(|spelling| Some(length(spelling?)? - 1)).collect()
    }
}

/// The name that the tables have for a compiler's platform.
pub(crate) fn platform(gcc: &Compiler) -> &'static str {
    if gcc.target.os == Os::Windows { "windows" } else { gcc.target.arch.name() }
}

fn line_of(message: &str) -> Option<usize> {
    message.rsplit_once("probe:")?.1.split(':').next()?.parse().ok()
}

/// The type that follows `words` in a message, without typedefs if gcc gives it both ways.
pub(crate) fn quoted_type(message: &str, words: &str) -> Option<String> {
    let (_, quoted) = message.split_once(words)?;
    // C's printer gives up at a reference, and what follows it lands in front of the message.
    // Only the first parameter of va_start and its kin is one.
    if let Some((_, rest)) = message.split_once("not supported by direct_abstract_declarator") {
        return Some(format!("void (*)(va_list&{}", rest.split('\'').next()?));
    }
    Some(quoted.rsplit('\'').nth(1)?.to_owned())
}

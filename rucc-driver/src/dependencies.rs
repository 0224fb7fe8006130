//! What a unit depends on: the rule of `-M`, its JSON form, and the list of `-H`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bstr::ByteSlice;
use rucc_lex::FileKind;
use rucc_pp::{MakeRule, MissingHeaders, Preprocessor};

use crate::command::{Format, Word};
use crate::json::Object;
use crate::{Command, Input, Report};

/// Which headers a rule lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Headers {
    All,
    User,
}

/// What the flags that start with `-M` ask for.
#[derive(Clone, Debug, Default)]
pub(crate) struct RuleRequest {
    /// Without this there is no rule.
    pub(crate) headers: Option<Headers>,
    /// `-M` or `-MM`: the rule takes the place of the text.
    pub(crate) is_product: bool,
    /// `-MD` or `-MMD`: the rule has a file of its own.
    is_side_file: bool,
    pub(crate) file: Option<PathBuf>,
    pub(crate) targets: Vec<Word>,
    /// `-MQ`. gcc lists these after the others.
    pub(crate) quoted_targets: Vec<Word>,
    /// The target if no flag gives one: the output of a database's entry.
    pub(crate) object: Option<Word>,
    pub(crate) phony_headers: bool,
    pub(crate) generates_missing: bool,
}

impl RuleRequest {
    pub(crate) fn ask_for_product(&mut self, headers: Headers) {
        (self.headers, self.is_product) = (Some(headers), true);
    }

    pub(crate) fn ask_for_side_file(&mut self, headers: Headers) {
        self.is_side_file = true;
        if !self.is_product {
            self.headers = Some(headers);
        }
    }

    pub(crate) fn has_details(&self) -> bool {
        self.file.is_some()
            || self.phony_headers
            || !self.targets.is_empty()
            || !self.quoted_targets.is_empty()
    }

    pub(crate) fn missing_headers(&self) -> MissingHeaders {
        match self.headers {
            _ if self.generates_missing => MissingHeaders::Generated,
            Some(Headers::User) if self.is_product => MissingHeaders::FatalUnlessSystem,
            _ => MissingHeaders::Fatal,
        }
    }
}

/// The file for the rule, unless it goes where the text would.
pub(crate) fn rule_file(command: &Command, input: &Input) -> Option<PathBuf> {
    let beside = || command.output.as_deref().unwrap_or(base_name(input)).with_extension("d");
    command.rule.file.clone().or_else(|| command.rule.is_side_file.then(beside))
}

fn base_name(input: &Input) -> &Path {
    Path::new(input.path.file_name().unwrap_or_default())
}

/// The rule of a finished unit, for make or as a line of JSON.
pub(crate) fn render_rule(command: &Command, input: &Input, unit: &Preprocessor) -> Vec<u8> {
    let request = &command.rule;
    let format = if request.is_product { command.format } else { Format::Text };
    let source = input.path.as_os_str().as_encoded_bytes();
    let mut rule = MakeRule::default();
    rule.phony_headers = request.phony_headers;
    let quote =
        |path: &[u8]| if format == Format::Json { path.to_vec() } else { MakeRule::quote(path) };
    rule.targets.extend(request.targets.iter().cloned());
    rule.targets.extend(request.quoted_targets.iter().map(|target| quote(target)));
    if rule.targets.is_empty() {
        rule.targets.push(match &request.object {
            Some(object) => quote(object),
            None if input.is_stdin() => source.to_vec(),
            None => quote(base_name(input).with_extension("o").as_os_str().as_encoded_bytes()),
        });
    }
    let headers = unit.inclusions().iter().filter(|header| {
        header.is_dependency
            && (header.kind == FileKind::User || request.headers == Some(Headers::All))
    });
    rule.prerequisites.extend((!input.is_stdin()).then(|| Arc::from(source)));
    rule.prerequisites.extend(headers.map(|header| header.path.clone()));
    if format == Format::Text {
        return rule.to_bytes();
    }
    let mut line = Vec::new();
    Object::write(&mut line, |object| {
        let directory = command.directory.as_os_str().as_encoded_bytes();
        object.string("directory", if directory.is_empty() { b"." } else { directory });
        object.string("file", source);
        object.strings("targets", &rule.targets);
        object.strings("dependencies", &rule.prerequisites);
        object.strings("missing", unit.missed_paths());
    });
    line.push(b'\n');
    line
}

/// `-H`: a line for each `#include` that entered a file, with a dot for each level.
pub(crate) fn list_headers(unit: &Preprocessor, report: &mut Report) {
    // gcc leaves out forced includes, with all that they include.
    let mut is_forced = false;
    for header in unit.inclusions().iter().filter(|header| header.depth > 0) {
        if header.depth == 1 {
            is_forced = header.is_implicit;
        }
        if !is_forced {
            report.line([b".".repeatn(header.depth).as_slice(), b" ", &header.path].concat());
        }
    }
    let unguarded = unit.unguarded_headers();
    if !unguarded.is_empty() {
        // Tools find the end of the tree by these words.
        report.line("Multiple include guards may be useful for:");
        unguarded.iter().for_each(|path| report.line(path));
    }
}

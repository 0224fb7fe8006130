//! What a unit depends on: the rule of `-M`, its JSON form, and the list of `-H`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bstr::ByteSlice;
use rucc_export::json::Object;
use rucc_lex::FileKind;
use rucc_pp::{MakeRule, MissingHeaders, Preprocessor};

use super::format::Format;
use crate::report::Report;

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
    headers: Option<Headers>,
    /// `-M` or `-MM`: the rule takes the place of the text.
    is_product: bool,
    /// `-MD` or `-MMD`: the rule has a file of its own.
    is_side_file: bool,
    file: Option<PathBuf>,
    targets: Vec<Vec<u8>>,
    /// `-MQ`. gcc lists these after the others.
    quoted_targets: Vec<Vec<u8>>,
    /// The target if no flag gives one: the output of a database's entry.
    object: Option<Vec<u8>>,
    phony_headers: bool,
    generates_missing: bool,
}

impl RuleRequest {
    /// No request yet, for a unit that a build compiles to `object`.
    pub(crate) fn for_object(object: Option<Vec<u8>>) -> Self {
        Self { object, ..Self::default() }
    }
    pub(crate) fn ask_for_product(&mut self, headers: Headers) {
        (self.headers, self.is_product) = (Some(headers), true);
    }

    pub(crate) fn ask_for_side_file(&mut self, headers: Headers) {
        self.is_side_file = true;
        if !self.is_product {
            self.headers = Some(headers);
        }
    }

    pub(crate) fn write_to(&mut self, file: Option<PathBuf>) {
        self.file = file;
    }

    pub(crate) fn add_target(&mut self, target: Vec<u8>) {
        self.targets.push(target);
    }

    pub(crate) fn add_quoted_target(&mut self, target: Vec<u8>) {
        self.quoted_targets.push(target);
    }

    pub(crate) fn add_phony_headers(&mut self) {
        self.phony_headers = true;
    }

    pub(crate) fn generate_missing(&mut self) {
        self.generates_missing = true;
    }

    pub(crate) fn is_asked(&self) -> bool {
        self.headers.is_some()
    }

    pub(crate) fn is_product(&self) -> bool {
        self.is_product
    }

    pub(crate) fn generates_missing(&self) -> bool {
        self.generates_missing
    }

    pub(crate) fn named_file(&self) -> Option<&Path> {
        self.file.as_deref()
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

    /// The file for the rule of `source`, unless it goes to `output`, as the text would.
    pub(crate) fn file(
        &self,
        output: Option<&Path>,
        prefix: &str,
        source: &Path,
    ) -> Option<PathBuf> {
        let own =
            PathBuf::from(OsString::from_iter([prefix.as_ref(), base_name(source).as_os_str()]));
        let beside = || output.unwrap_or(&own).with_extension("d");
        self.file.clone().or_else(|| self.is_side_file.then(beside))
    }
}

fn base_name(path: &Path) -> &Path {
    Path::new(path.file_name().unwrap_or_default())
}

/// The rule of the finished unit of `input`, for make or as a line of JSON.
pub(crate) fn render(
    request: &RuleRequest,
    format: Format,
    (input, object): (&Path, Option<&Path>),
    unit: &Preprocessor,
) -> Vec<u8> {
    let format = if request.is_product { format } else { Format::Text };
    let source = input.as_os_str().as_encoded_bytes();
    let is_stdin = source == b"-";
    let mut rule = MakeRule::default();
    rule.phony_headers = request.phony_headers;
    let quote =
        |path: &[u8]| if format == Format::Json { path.to_vec() } else { MakeRule::quote(path) };
    rule.targets.extend(request.targets.iter().cloned());
    rule.targets.extend(request.quoted_targets.iter().map(|target| quote(target)));
    if rule.targets.is_empty() {
        let object = object.map(|path| path.as_os_str().as_encoded_bytes());
        rule.targets.push(match object.or(request.object.as_deref()) {
            Some(object) => quote(object),
            None if is_stdin => source.to_vec(),
            None => quote(base_name(input).with_extension("o").as_os_str().as_encoded_bytes()),
        });
    }
    let headers = unit.inclusions().iter().filter(|header| {
        header.is_dependency
            && (header.kind == FileKind::User || request.headers == Some(Headers::All))
    });
    // A header may count first as the system's and then as the user's. gcc does list it twice.
    let mut listed = foldhash::HashSet::default();
    let lists_once = unit.options().dialect.has(rucc_lex::TextBehaviour::PathsAsSpelled);
    let headers = headers.filter(|header| !lists_once || listed.insert(&header.path));
    rule.prerequisites.extend((!is_stdin).then(|| Arc::from(source)));
    rule.prerequisites.extend(headers.map(|header| header.path.clone()));
    if format == Format::Text {
        return rule.to_bytes();
    }
    let mut line = Vec::new();
    Object::write(&mut line, |object| {
        let directory = unit.options().directory.as_deref().unwrap_or(Path::new("."));
        object.string("directory", directory.as_os_str().as_encoded_bytes());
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

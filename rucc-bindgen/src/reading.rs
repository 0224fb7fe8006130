//! From the settings to the bindings, and the files beside them.

use std::path::Path;
use std::{env, fs, io};

use rucc::Host;
use rucc_bindings::{Bindings, Builder, tell_cargo};
use rucc_export::options::Style;

use crate::answers::Answers;
use crate::error::BindgenError;
use crate::macros::{self, Survey};
use crate::patterns::RegexSet;
use crate::settings::{Settings, Switches};

/// The `cc` crate chooses its command by these, also with a target after them.
const OF_CC: [&str; 3] = ["CC", "CFLAGS", "CPPFLAGS"];
const NOT_C: [&str; 10] = ["hpp", "hh", "hxx", "h++", "cpp", "cc", "cxx", "c++", "m", "mm"];

/// The release of a clang.
#[derive(Debug)]
pub struct ClangVersion {
    /// Its major and minor numbers.
    pub parsed: Option<(u32, u32)>,
    /// Its whole name.
    pub full: String,
}

/// The clang that rucc can stand in for.
pub fn clang_version() -> ClangVersion {
    let rucc::lex::GccVersion { major, minor, patch } = rucc::lex::Clang::MEASURED;
    ClangVersion {
        parsed: Some((major, minor)),
        full: format!("clang version {major}.{minor}.{patch} (rucc)"),
    }
}

pub(crate) fn generate(settings: &Settings) -> Result<Bindings, BindgenError> {
    let flags = all_flags(settings);
    refuse_unfollowed(settings, &flags)?;
    let builder = builder_of(settings, &flags)?;
    let read = |builder: &Builder| {
        builder
            .read(&|unit, it| macros::is_seen(settings, unit, it))
            .map_err(|it| BindgenError::ClangDiagnostic(it.to_string()))
    };
    let mut headers = read(&builder)?;
    for file in headers
        .files()
        .iter()
        .filter(|&file| !settings.headers.iter().any(|it| Path::new(it) == file))
    {
        settings.listeners.tell(&mut |it| it.include_file(&file.to_string_lossy()));
    }
    let survey = Survey::new(settings, headers.parts());
    if !survey.changes().is_empty() {
        headers = read(&builder.more_macros(survey.changes()))?;
    }
    let macros = survey.styles(settings, headers.parts().0);
    let mut style = settings.style;
    style.set(Style::ALL_COMMENTS, flags.iter().any(|it| it == "-fparse-all-comments"));
    let answers = Answers::new(settings, style, macros);
    let bindings = headers.bind(&answers);
    answers.into_fault().map_or(Ok(()), |it| Err(BindgenError::Codegen(it)))?;
    write_beside(settings, &bindings).map_err(|it| BindgenError::Codegen(it.to_string()))?;
    if settings.has(Switches::DIAGNOSTICS) {
        for (name, reason) in bindings.skipped() {
            tell_cargo("warning", &format!("{name} is left out: {reason}"));
        }
        for patterns in settings.all_patterns() {
            for pattern in patterns.unmatched_items() {
                tell_cargo("warning", &format!("'{pattern}' matches nothing"));
            }
        }
    }
    Ok(bindings)
}

pub(crate) fn preprocessed(settings: &Settings) -> Result<String, BindgenError> {
    builder_of(settings, &all_flags(settings))?
        .expanded()
        .map_err(|it| BindgenError::ClangDiagnostic(it.to_string()))
}

/// The builder's, and then those of the environment.
fn all_flags(settings: &Settings) -> Vec<String> {
    let watch = |name: &str| settings.listeners.tell(&mut |it| it.read_env_var(name));
    watch("TARGET");
    let target = env::var("TARGET").ok();
    let with_targets = |name: &str| match &target {
        Some(target) => vec![
            format!("{name}_{target}"),
            format!("{name}_{}", target.replace(['-', '.'], "_")),
            name.to_owned(),
        ],
        None => vec![name.to_owned()],
    };
    for name in OF_CC {
        for spelling in &with_targets(name) {
            watch(spelling);
        }
    }
    for name in Host::VARIABLES {
        if !matches!(*name, "PATH" | "PWD") {
            watch(name);
        }
    }
    let more = with_targets("BINDGEN_EXTRA_CLANG_ARGS").iter().find_map(|name| {
        watch(name);
        env::var(name).ok()
    });
    let more = more.map(|it| shlex::split(&it).unwrap_or(vec![it])).unwrap_or_default();
    [&settings.clang_flags[..], &more].concat()
}

fn refuse_unfollowed(settings: &Settings, flags: &[String]) -> Result<(), BindgenError> {
    if let Some((edition, rust)) =
        settings.edition.zip(settings.rust).filter(|it| it.0.first() > it.1)
    {
        return Err(BindgenError::UnsupportedEdition(edition, rust));
    }
    let words = flags.join(" ").replace("-x ", "-x").replace("--language=", "-x");
    let language = words.split(' ').filter_map(|it| it.strip_prefix("-x")).next_back();
    let mut names = settings.headers.iter().chain(settings.contents.iter().map(|it| &it.0));
    let other = match language {
        Some("c" | "c-header") => None,
        Some(language) => Some(format!("-x {language}")),
        None => {
            names.find(|it| it.rsplit_once('.').is_some_and(|it| NOT_C.contains(&it.1))).cloned()
        }
    };
    let other = other.or_else(|| {
        flags
            .iter()
            .find(|it| it.starts_with("-ObjC") || it.starts_with("-std=") && it.contains("++"))
            .cloned()
    });
    if let Some(cause) = other {
        let message = format!(
            "rucc-bindgen binds only C, and '{cause}' asks for C++ or Objective-C; keep bindgen for this header"
        );
        return Err(BindgenError::ClangDiagnostic(message));
    }
    let methods =
        [(Switches::FLEXIBLE_SLICES, "flexarray_dst"), (Switches::BLOCKS, "generate_block")];
    let method = methods
        .iter()
        .find(|it| settings.has(it.0))
        .map(|it| format!("rucc-bindgen does not follow {}(true)", it.1));
    let fault =
        method.or_else(|| settings.all_patterns().find_map(RegexSet::fault).map(String::from));
    fault.map_or(Ok(()), |it| Err(BindgenError::Codegen(it)))
}

fn builder_of(settings: &Settings, flags: &[String]) -> Result<Builder, BindgenError> {
    // Any instruction would keep cargo from watching the whole package, as a script without callbacks counts on.
    let mut builder = Builder::new().cc(cc::Build::new().cargo_metadata(false)).clang_flags(flags);
    for header in &settings.headers {
        settings.listeners.tell(&mut |it| it.header_file(header));
        match fs::metadata(header).map_err(|it| it.kind()) {
            Ok(it) if it.is_dir() => return Err(BindgenError::FolderAsHeader(header.into())),
            Ok(_) => {}
            Err(io::ErrorKind::PermissionDenied) => {
                return Err(BindgenError::InsufficientPermissions(header.into()));
            }
            Err(_) => return Err(BindgenError::NotExist(header.into())),
        }
    }
    // Those that are in no file come before the last that is.
    let (earlier, last) = settings.headers.split_at(settings.headers.len().saturating_sub(1));
    builder = earlier.iter().fold(builder, Builder::header);
    for (name, text) in &settings.contents {
        builder = builder.header_text(env::current_dir().unwrap_or_default().join(name), text);
    }
    match settings.headers.len() + settings.contents.len() {
        0 => Err(BindgenError::NoHeadersProvided),
        _ => Ok(last.iter().fold(builder, Builder::header)),
    }
}

/// The wrappers and the make rule.
fn write_beside(settings: &Settings, bindings: &Bindings) -> io::Result<()> {
    if bindings.has_wrappers() {
        let path =
            settings.wrappers.clone().unwrap_or_else(|| env::temp_dir().join("bindgen/extern"));
        let path = std::path::absolute(path.with_extension("c"))?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        bindings.write_wrappers(path).map_err(io::Error::other)?;
    }
    let Some((target, path)) = &settings.depfile else { return Ok(()) };
    let escaped = |text: &str| {
        text.replace('\\', "\\\\").replace(' ', "\\ ").replace('#', "\\#").replace('$', "$$")
    };
    let files: String =
        bindings.files().iter().map(|it| format!(" {}", escaped(&it.to_string_lossy()))).collect();
    fs::write(path, format!("{}:{files}\n", escaped(target)))
}

//! What rucc says of itself: its version, and `-v`.

use rucc::Toolchain;
use rucc_lex::Clang;
use rucc_pp::{Folder, Preprocessor};

use crate::report::Report;

pub(super) const VERSION: &str = concat!("rucc ", env!("CARGO_PKG_VERSION"));

/// The search list has gcc's wording, because CMake and editors read it.
pub(super) fn describe(toolchain: &Toolchain, unit: &Preprocessor, report: &mut Report) {
    let options = unit.options();
    report.line(VERSION);
    report.line(format!("Target: {}", options.target.triple()));
    let compiler = match toolchain.clang_version() {
        Some(version) if version.major != Clang::MEASURED.major => {
            format!("clang {version} with the behaviour of clang {}", Clang::MEASURED.major)
        }
        Some(version) => format!("clang {version}"),
        None => format!("gcc {}", options.dialect.gcc),
    };
    report.line(match toolchain.program() {
        Some(program) => format!("Compiler: {compiler}, as {}", program.display()),
        None => format!("Compiler: {compiler}"),
    });
    report.line(match toolchain.install_dir() {
        Some(folder) => format!("gcc installation: {}", folder.display()),
        None => "gcc installation: none found".to_owned(),
    });
    report.line(format!("Claimed gcc version: {}", options.dialect.gcc));
    report.line(match options.predefines {
        Some(_) => "Predefined macros: from --predefines",
        None => "Predefined macros: with Debian's defaults for PIE, CPU and fortification",
    });
    options.search.advice.iter().for_each(|advice| report.line(advice));
    let (quote, angle) = unit.search_folders();
    for (title, folders) in [("\"...\"", quote), ("<...>", angle)] {
        report.line(format!("#include {title} search starts here:"));
        for folder in folders {
            report.line(match folder {
                Folder::Headers(path, _) => format!(" {}", path.display()),
                Folder::Frameworks(path, _) => {
                    format!(" {} (framework directory)", path.display())
                }
                _ => " <built-in>".to_owned(),
            });
        }
    }
    report.line("End of search list.");
}

//! A C front end that matches gcc and clang, for any target on any host.
//!
//! A [`Session`] goes from a compiler's flags and a file to a typed tree. It finds the system's headers
//! as that compiler would, and never runs it.
//!
//! ```
//! let text = "#include <stdint.h>\nint64_t twice(int n) { return 2 * n; }";
//! let session = rucc::Session::default().with_buffer("main.c", text);
//! let unit = session.parse(["--target=avr", "-ffreestanding"], "main.c")?;
//!
//! assert!(!unit.has_errors());
//! let twice = *unit.declarations().last().unwrap();
//! assert_eq!(unit.type_name(unit[twice].ty()), "int64_t (int)");
//! # Ok::<(), rucc::Error>(())
//! ```
//!
//! An [`Error`] means that there is no unit at all. Faults in the C are among the unit's diagnostics, which
//! a [`Renderer`] shows as gcc does.
//!
//! The crates below this one are its modules: [`ast`] has the tree, [`pp`] the preprocessor, and so on.
//!
//! | feature | default | what it adds |
//! | --- | --- | --- |
//! | `dumps` | on | A tree or a header as text, JSON or C, in [`export`] |
//! | `encodings` | on | `-finput-charset`, `-fexec-charset`, and response files in UTF-16 |
//! | `fast` | on | Vector instructions, replaying headers in a project, and a second thread |
//! | `lint` | on | Most of gcc's warnings, and `Session::check` |
//! | `lower` | on | What a back end needs: calls, symbols, static data and jumps |
//! | `maths` | on | Values for calls such as `sin(1.0)` |
//! | `print` | on | `Preprocessor::print` and `observe`, as for `-E` and `--explain` |
//! | `tools` | on | `Session::parse`, references, and all else that a header's bindings do not need |
//! | `output-file` | off | `OutputFile`, which appears whole or not at all |
//! | `target-lexicon` | off | `Target::try_from(&target_lexicon::Triple)` |

#![deny(unsafe_code)]
#![cfg_attr(not(feature = "tools"), allow(dead_code, reason = "what is left out uses it"))]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]

mod error;
mod files;
pub mod flags;
mod host;
mod processor;
mod session;
mod toolchain;

pub use error::Error;
#[cfg(feature = "output-file")]
pub use files::OutputFile;
pub use files::{Reads, would_replace};
pub use host::Host;
pub use session::Session;
pub use toolchain::{NotAGccInstallation, SystemFolder, Toolchain, ToolchainRequest, is_launcher};

pub use {
    rucc_ast as ast, rucc_base as base, rucc_export as export, rucc_lex as lex, rucc_pp as pp,
    rucc_sema as sema, rucc_target as target,
};

#[cfg(feature = "lint")]
pub use rucc_lint as lint;
#[cfg(feature = "lower")]
pub use rucc_lower as lower;

#[doc(no_inline)]
pub use {
    rucc_ast::TranslationUnit, rucc_export::diagnostics::Renderer, rucc_lex::Diagnostic,
    rucc_pp::Preprocessor, rucc_target::Target,
};

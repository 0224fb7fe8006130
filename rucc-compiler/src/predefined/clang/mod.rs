//! The macros that clang defines before it reads any file, and its flags that change them.
//!
//! clang prints them sorted, so their order is free. Sizes, limits and formats come from the
//! target's record, and the processor's macros from its table.

mod apple;
mod cxx;
mod flags;
mod general;
mod math;
mod microsoft;
mod numbers;
mod setting;
mod system;

use rucc_lex::Dialect;
use rucc_target::Target;

pub use apple::oldest_system;
pub(super) use flags::apply;
pub(super) use general::write_standard;
pub(super) use numbers::is_lock_free;

use super::flags::CompilerFlags;
use super::writer::Writer;
use setting::Setting;

pub(super) fn write(out: &mut Writer, target: &Target, dialect: &Dialect, flags: &CompilerFlags) {
    let setting = &Setting::new(target, dialect, flags);
    general::write(out, setting);
    numbers::write(out, setting);
    cxx::write(out, setting);
    system::write(out, setting);
}

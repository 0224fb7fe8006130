//! The macros of a processor that a table describes.

use rucc_target::{Arch, Os, Processor, Target};

use super::writer::Writer;

/// `context` has the other flags that some processors' macros depend on.
pub(super) fn write(out: &mut Writer, target: &Target, processor: &Processor, context: &[&str]) {
    for (name, body) in processor.macros(context) {
        match name {
            // The table leaves sizes to the record.
            "__ARM_SIZEOF_WCHAR_T" if body == "?" => {
                // clang goes by the flag alone, and so is wrong on Windows.
                out.number(name, if target.os == Os::Windows { 4 } else { target.wchar_width / 8 })
            }
            "__ARM_SIZEOF_MINIMAL_ENUM" => {
                out.number(name, if target.short_enums { 1 } else { target.int.size })
            }
            _ => {
                // `-dD` shows that gcc does this.
                if name == "__ARCH__" && target.arch == Arch::S390x {
                    out.undefine(name);
                }
                out.define(name, &body);
            }
        }
    }
}

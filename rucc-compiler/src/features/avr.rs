//! What only avr-gcc has. Release 5.4 is too old to be surveyed as the other gccs are.

use rucc_target::{Arch, Target};

pub(super) fn has_attribute(name: &[u8], target: &Target) -> bool {
    target.arch == Arch::Avr && ATTRIBUTES.iter().any(|it| it.as_bytes() == name)
}

pub(super) const ATTRIBUTES: [&str; 9] =
    ["signal", "interrupt", "naked", "OS_task", "OS_main", "progmem", "io", "io_low", "address"];

/// The type of the function `__builtin_STEM`, as signatures.txt would spell it.
pub(super) fn signature(stem: &[u8], target: &Target) -> Option<&'static str> {
    Some(match stem.strip_prefix(b"avr_").filter(|_| target.arch == Arch::Avr)? {
        b"nop" | b"sei" | b"cli" | b"sleep" | b"wdr" => "void(void)",
        b"swap" => "unsigned char(unsigned char)",
        b"fmul" => "unsigned int(unsigned char,unsigned char)",
        b"fmuls" => "int(char,char)",
        b"fmulsu" => "int(char,unsigned char)",
        b"delay_cycles" => "void(unsigned long)",
        b"insert_bits" => "unsigned char(unsigned long,unsigned char,unsigned char)",
        // The rest take fixed-point numbers or `__memx` pointers.
        _ => "?()",
    })
}

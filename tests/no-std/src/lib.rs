//! `std` has a panic handler too, so this does not compile if `rucc-base` brings `std` in.

#![no_std]

use rucc_base::{Float, Format, Rounding};

pub fn long_double_bits(text: &str) -> Option<u128> {
    Some(Float::parse(Format::X87, text, Rounding::TiesToEven).ok()?.value.to_bits())
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

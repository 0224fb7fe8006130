// Neither of these may be among the bindings.
const CAST: u8 = 0;
fn lib_twice() {}

unsafe fn run() {
    let _: (u32, i32, u32, u64, u8, f64) = (FIVE, MINUS, TOP, WIDE, LETTER, HALF);
    assert_eq!((FIVE, MINUS, TOP, WIDE, LETTER, HALF, GONE), (5, -5, 1 << 31, 1 << 32, b'a', 0.5, 9));
    assert_eq!(NAME, b"library\0");
    assert_eq!((lib_after(color_RED), state_OFF, LOOSE), (color_GREEN, -1, 7));
    let quiet: u8 = mode_QUIET;
    assert_eq!((quiet, lib_counter, lib_sum(point { x: 1, y: 2 })), (3, 4, 3));

    let mut bits: flags = std::mem::zeroed();
    lib_fill(&mut bits);
    assert_eq!((bits.low(), bits.wide(), bits.tint(), bits.last as u8), (5, 0xfe_dcba_9876, color_GREEN, b'z'));
    flags::set_wide_raw(&mut bits, 1 << 39);
    bits.set_low(9);
    assert_eq!((lib_wide(&bits), flags::tint_raw(&bits)), ((1 << 39) + 1, color_GREEN));
    bits._bitfield_1 = flags::new_bitfield_1(2, 3, color_RED);
    bits._bitfield_1.set_bit(0, true);
    assert_eq!((lib_wide(&bits), bits._bitfield_1.get(3, 40)), (6, 3));

    let nested = outer { inner: outer_inner { depth: 1 }, __bindgen_anon_1: outer__bindgen_ty_1 { as_int: 2 }, pure_: 3usize };
    assert_eq!((nested.clone().pure_, nested.__bindgen_anon_1.as_int), (3, 2));
    let mut one: either = std::mem::zeroed();
    *one.word.as_mut() = 6;
    assert_eq!(one.open.as_ref().count, 6);
}

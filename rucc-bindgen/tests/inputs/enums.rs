unsafe fn run() {
    use color_t::*;
    assert_eq!((lib_after(RED), color::ALSO_RED), (GREEN, RED));
    assert_eq!((state::OFF | state::ON).0, -1);
    let loose: _bindgen_ty_1::Type = _bindgen_ty_1::LOOSE;
    let mut bits: flags = std::mem::zeroed();
    bits.set_tint(GREEN);
    assert_eq!((loose, bits.tint()), (7, GREEN));
    assert_eq!(*lib_next(handle(1)), 2);
}

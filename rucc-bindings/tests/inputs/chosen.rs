include!("c.rs");

#[allow(non_camel_case_types)]
#[derive(Clone, Copy)]
#[repr(C)]
pub struct point(i32, i32);
const LIMIT: () = ();

#[unsafe(no_mangle)]
unsafe extern "C" fn run() {
    let () = LIMIT;
    assert_eq!(NAME, c"café");
    assert!(matches!(color::VERDANT, color::GREEN));
    assert_eq!(stat::default(), stat { self__: 0, self_: 0 });
    assert_eq!(flags::default()._bindgen_opaque_blob, [0; size_of::<flags>()]);
    unsafe {
        assert!(!open_handle(color::GREEN, mode::READ | mode::WRITE, LOW).is_null());
        assert_eq!((shift(point(1, 2), 3).0, twice(4)), (4, 8));
    }
}

mod c;
use core::ffi::{CStr, c_int, c_void};
use core::mem::zeroed;

unsafe extern "C" fn add(context: *mut c_void, value: c_int) -> c_int {
    unsafe { *context.cast::<c_int>() + value }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn run() {
    assert_eq!((c::LIMIT, c::NEGATIVE, c::WIDE, c::HALF), (16_u32, i32::MIN, 1_i64 << 32, 0.5_f32));
    assert_eq!((c::NAME, c::LETTER, c::FIXED), (b"caf\xc3\xa9\0", 97_i32, 3_i16));
    assert!(c::NOWHERE.is_null() && c::NAMELESS == 7 && c::color_VERDANT == 5);
    unsafe {
        let moved = c::shift(c::point { x: 1, y: 2 }, 3);
        assert_eq!((moved.x, moved.y), (4, -1));

        let mut flags: c::flags = zeroed();
        flags.set_delta(7);
        flags.set_last(true);
        let flipped = c::flip(flags);
        assert_eq!((flipped.ready(), flipped.delta(), flipped.last()), (1, -7, false));

        let inner = c::event__bindgen_ty_1 { pressure: 0.25 };
        let event = c::event { type_: 0, __bindgen_anon_1: inner, key: c::event__bindgen_ty_2 { code: 2 } };
        assert_eq!(c::pressure_of(&event), 2.25);

        let mut wire: c::wire = zeroed();
        wire.tag = 1;
        wire.length.0 = 300;
        assert_eq!(c::length_of(wire), 301);
        assert_eq!((*c::packet()).data.as_slice(3), [4, 5, 6]);

        assert_eq!(c::stat(&mut c::stat { self__: 5, self_: 2 }), 3);
        assert!(!c::open_handle(c::color_GREEN, c::mode_READ | c::mode_WRITE, c::level_t_LOW).is_null());
        assert_eq!(c::visit(Some(add), (&raw mut c::counter).cast()), 61);
        assert_eq!(c::visit(None, c::NOWHERE), -1);
        assert_eq!(CStr::from_ptr((&raw const c::greeting).cast()), c"hello");
        assert_eq!((c::sum(3, 1, 2, 3), c::renamed()), (6, 11));
    }
}

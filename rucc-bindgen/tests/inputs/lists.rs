#[repr(C)]
pub struct point(i32, i32);
// None of these is allowed.
struct gap;
const MINUS: () = ();
fn lib_next() {}

unsafe fn run() {
    let _: (i8, &std::ffi::CStr) = (FIVE, NAME);
    let owner: u32 = std::mem::zeroed::<segment>().owner;
    assert_eq!((owner, LOOSE, CAST as usize), (0, 7, std::mem::size_of::<std::os::raw::c_long>()));
    assert_eq!((lib_sum(point(2, 3)), lib_first(&mut [8; 4]), lib_twice(4)), (5, 8, 8));
    assert_eq!((RAW, std::mem::size_of::<flags>()), (1, 8));
}

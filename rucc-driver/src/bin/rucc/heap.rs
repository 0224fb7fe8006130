//! Sets the heap up for a short run that only grows.
//!
//! Left alone, glibc hands memory back as soon as it can and takes it in small pages, and page faults
//! are then a quarter of the time.

/// Takes one large piece of address space for the heap, keeps it, and asks for huge pages in it.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
pub(crate) fn prepare() {
    const RESERVED: usize = 128 << 20;
    const HUGE_PAGE: usize = 2 << 20;
    // SAFETY: `mallopt` only sets parameters, and no other thread exists yet. `sbrk(0)` only reads
    // the heap's end. The advice changes no content, and is for addresses that the heap owns.
    unsafe {
        libc::mallopt(libc::M_TOP_PAD, RESERVED as i32);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, i32::MAX);
        let start = (libc::sbrk(0) as usize).next_multiple_of(HUGE_PAGE);
        // This block is never touched. It makes the heap grow, and what follows starts in a huge page.
        let next = libc::malloc(4096 * 4) as usize;
        std::hint::black_box(libc::malloc(start.saturating_sub(next).max(256 << 10)));
        if let Some(length) = (libc::sbrk(0) as usize).checked_sub(start) {
            libc::madvise(start as *mut libc::c_void, length, libc::MADV_HUGEPAGE);
        }
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(crate) fn prepare() {}

//! Sets the heap up for a short run that only grows.
//!
//! Left alone, glibc hands memory back as soon as it can and takes it in small pages, and page faults
//! are then a quarter of the time.

/// Takes one large piece of address space for the heap, and keeps it. Huge pages pay only for one unit: a project uses its
/// pages again and again, and each of its other threads has a heap of its own.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
pub(crate) fn prepare(wants_huge_pages: bool) {
    const RESERVED: usize = 256 << 20;
    /// Under `ulimit -v` or `-d`, room that is only reserved counts as used. That matters below this.
    const AMPLE: libc::rlim_t = 8 * RESERVED as libc::rlim_t;
    const HUGE_PAGE: usize = 2 << 20;
    const GROWTH: usize = 256 << 10;
    // SAFETY: `getrlimit` fills a local. `mallopt` only sets parameters,
    // and no other thread exists yet. `sbrk(0)` only reads
    // the heap's end. The advice changes no content, and is for addresses that the heap owns.
    unsafe {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        for resource in [libc::RLIMIT_AS, libc::RLIMIT_DATA] {
            if libc::getrlimit(resource, &mut limit) != 0 || limit.rlim_cur < AMPLE {
                return;
            }
        }
        libc::mallopt(libc::M_TOP_PAD, RESERVED as i32);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, i32::MAX);
        // Neither block is ever touched. The first makes the heap grow, and the second ends where the
        // huge pages start. malloc writes just past it, so the advice must come before.
        let next = std::hint::black_box(libc::malloc(GROWTH)) as usize + GROWTH;
        let start = (next + 4096).next_multiple_of(HUGE_PAGE);
        let end = libc::sbrk(0) as usize;
        if wants_huge_pages && next > GROWTH && (start..start + 2 * RESERVED).contains(&end) {
            libc::madvise(start as _, end - start, libc::MADV_HUGEPAGE);
            std::hint::black_box(libc::malloc(start - next));
        }
    }
}

/// Has a second thread use that heap too, and not one of its own.
pub(crate) fn share() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code)]
    // SAFETY: this only sets a parameter, and no other thread is running.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub(crate) fn prepare(_wants_huge_pages: bool) {}

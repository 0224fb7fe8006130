//! Finds a second core for a large unit.

use std::thread;

use crate::heap;

/// If there is one, returns what its thread is to do first.
pub(crate) fn spare() -> Option<Box<dyn FnOnce() + Send>> {
    thread::available_parallelism().ok().filter(|cores| cores.get() > 1)?;
    heap::share();
    Some(Box::new(leaving_this_core()))
}

/// In a virtual machine, Linux can leave two threads on one core for longer than a unit takes.
#[cfg(target_os = "linux")]
fn leaving_this_core() -> impl FnOnce() + Send {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
    // rustix's own call crashes under valgrind.
    #[allow(unsafe_code)]
    // SAFETY: it takes nothing and changes nothing.
    let taken = unsafe { libc::sched_getcpu() } as usize;
    move || {
        if let Ok(all) = sched_getaffinity(None)
            && taken < CpuSet::MAX_CPU
        {
            let mut others = all;
            others.unset(taken);
            // The first call moves the thread, and the second leaves it free again.
            _ = sched_setaffinity(None, &others).and_then(|()| sched_setaffinity(None, &all));
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn leaving_this_core() -> impl FnOnce() + Send {
    || {}
}

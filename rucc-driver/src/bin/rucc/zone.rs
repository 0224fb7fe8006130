//! The local time zone.

/// How many seconds local time is ahead of UTC at `seconds` after 1970. gcc asks the C library, which
/// reads more forms of `TZ` than other libraries do.
#[cfg(unix)]
#[allow(unsafe_code)]
pub(crate) fn utc_offset(seconds: i64) -> i64 {
    let mut local = std::mem::MaybeUninit::<libc::tm>::zeroed();
    // SAFETY: Both pointers are valid, and nothing in this program changes the environment. Zeros are a
    // valid `tm`, which is what stays if the call fails.
    unsafe {
        libc::localtime_r(&(seconds as _), local.as_mut_ptr());
        local.assume_init().tm_gmtoff as _
    }
}

#[cfg(not(unix))]
pub(crate) fn utc_offset(seconds: i64) -> i64 {
    let offset = |time| jiff::tz::TimeZone::system().to_offset(time).seconds().into();
    jiff::Timestamp::from_second(seconds).map_or(0, offset)
}

//! Times rucc-base beside its peers: `cargo bench -p rucc-base`.
//!
//! The two sides of a row take turns on the same seeded inputs, and each keeps its best turn, so a
//! busy machine slows both alike. rucc's format is hidden from the optimizer, as it is in use.

#![allow(clippy::disallowed_types, reason = "the host's floats are a peer")]

use fastrand::Rng;
use rucc_base::{Float, Format, Rounded, Rounding};
use rustc_apfloat::ieee::Quad;
use rustc_apfloat::{Float as _, Round, StatusAnd};
use std::hint::black_box;
use std::time::{Duration, Instant};

const INPUTS: usize = 10_000;
const TURNS: usize = 100;
const LONGEST_ROW: Duration = Duration::from_secs(1);

fn main() {
    let mut rng = Rng::with_seed(1);
    println!("{:<44}{:>9}{:>9}{:>11}  goal", "", "rucc ns", "peer ns", "rucc/peer");
    for (name, texts) in corpora(&mut rng, 17, 300) {
        let label = format!("parse binary64, {name}: str::parse");
        row(&label, "<= 1.5", &texts, parser(Format::BINARY64), &texts, |text| text.parse::<f64>());
    }
    #[cfg(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu"))]
    glibc::compare(&mut rng);
    #[cfg(target_os = "linux")]
    mpfr::compare(&mut rng);

    let mut quad = || rng.u128(..) & !(0x7fff << 112) | rng.u128(0x3fff - 40..0x3fff + 40) << 112;
    let bits: Vec<_> = (0..INPUTS).map(|_| [quad(), quad()]).collect();
    arithmetic("add", &bits, Float::add, Quad::add_r);
    arithmetic("multiply", &bits, Float::multiply, Quad::mul_r);
    arithmetic("divide", &bits, Float::divide, Quad::div_r);
}

/// Numbers as people type them, as programs print them, across the range, and as tables give them.
fn corpora(rng: &mut Rng, digits: usize, range: i32) -> [(&'static str, Vec<String>); 4] {
    fn run(rng: &mut Rng, length: usize) -> String {
        (0..length).map(|_| rng.digit(10)).collect()
    }
    let mut corpus = |make: &dyn Fn(&mut Rng) -> String| (0..INPUTS).map(|_| make(rng)).collect();
    let short = |rng: &mut Rng| {
        let places = rng.usize(1..4);
        format!("{}.{}", rng.u32(..1000), run(rng, places))
    };
    let wide = |rng: &mut Rng| {
        format!("{}.{}e{}", rng.u32(1..10), run(rng, digits - 1), rng.i32(-range..range))
    };
    [
        ("short", corpus(&short)),
        ("full", corpus(&|rng| format!("0.{}", run(rng, digits)))),
        ("any exponent", corpus(&wide)),
        ("40 digits", corpus(&|rng| format!("{}.{}", rng.u32(1..10), run(rng, 39)))),
    ]
}

fn parser(format: Format) -> impl Fn(&String) -> Option<Rounded<Float>> {
    let (format, rounding) = black_box((format, Rounding::TiesToEven));
    move |text| Float::parse(format, text, rounding).ok()
}

fn arithmetic(
    name: &str,
    bits: &[[u128; 2]],
    ours: impl Fn(Float, Float, Rounding) -> Rounded<Float>,
    theirs: impl Fn(Quad, Quad, Round) -> StatusAnd<Quad>,
) {
    let unpack = |bits| Float::from_bits(Format::BINARY128, bits);
    let floats: Vec<_> = bits.iter().map(|pair| pair.map(unpack)).collect();
    let quads: Vec<_> = bits.iter().map(|pair| pair.map(Quad::from_bits)).collect();
    let (rounding, round) = black_box((Rounding::TiesToEven, Round::NearestTiesToEven));
    let label = format!("{name} binary128: rustc_apfloat");
    row(
        &label,
        "< 1",
        &floats,
        |&[a, b]| ours(a, b, rounding),
        &quads,
        |&[a, b]| theirs(a, b, round),
    );
}

fn row<A, B, X, Y>(
    label: &str,
    goal: &str,
    our_inputs: &[A],
    ours: impl Fn(&A) -> X,
    their_inputs: &[B],
    theirs: impl Fn(&B) -> Y,
) {
    let mut best = [Duration::MAX; 2];
    let start = Instant::now();
    for _ in (0..TURNS).take_while(|_| start.elapsed() < LONGEST_ROW) {
        best[0] = best[0].min(turn(our_inputs, &ours));
        best[1] = best[1].min(turn(their_inputs, &theirs));
    }
    let [ours, theirs] = best.map(|time| time.as_nanos() as f64 / INPUTS as f64);
    println!("{label:<44}{ours:>9.1}{theirs:>9.1}{:>11.2}  {goal}", ours / theirs);
}

fn turn<T, R>(inputs: &[T], work: impl Fn(&T) -> R) -> Duration {
    let start = Instant::now();
    for input in inputs {
        black_box(&work(input));
    }
    start.elapsed()
}

#[cfg(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu"))]
mod glibc {
    use super::*;
    use std::ffi::{CString, c_char};

    // Rust has no type for either result.
    unsafe extern "C" {
        fn strtold(text: *const c_char, end: *mut *mut c_char);
        fn strtof128(text: *const c_char, end: *mut *mut c_char);
    }

    fn x87(text: &CString) {
        // SAFETY: the text ends in a zero and the end pointer may be null. The result is left on
        // the x87's stack, from which it is popped.
        unsafe {
            std::arch::asm!("call {}", "fstp st(0)", sym strtold,
                in("rdi") text.as_ptr(), in("rsi") 0usize, clobber_abi("C"));
        }
    }

    fn binary128(text: &CString) {
        // SAFETY: as above. The result is in a register that a caller may ignore.
        unsafe { strtof128(text.as_ptr(), std::ptr::null_mut()) }
    }

    pub(super) fn compare(rng: &mut Rng) {
        for (format, digits, peer_name, peer) in [
            (Format::X87, 21, "strtold", x87 as fn(&CString)),
            (Format::BINARY128, 36, "strtof128", binary128),
        ] {
            for (name, texts) in corpora(rng, digits, 4900) {
                let terminated: Vec<_> =
                    texts.iter().map(|it| CString::new(&**it).unwrap()).collect();
                let label = format!("parse {format}, {name}: {peer_name}");
                row(&label, "<= 0.5", &texts, parser(format), &terminated, peer);
            }
        }
    }
}

/// MPFR, which gcc folds with. It is loaded when the benchmark runs, so that building needs no such library.
#[cfg(target_os = "linux")]
mod mpfr {
    use super::*;
    use rucc_base::maths::{self, Function};
    use std::ffi::{CString, c_char, c_int, c_long, c_void};
    use std::mem::transmute;

    /// Room for an `mpfr_t`.
    type Number = [u64; 4];

    unsafe extern "C" {
        fn dlopen(name: *const c_char, flags: c_int) -> *mut c_void;
        fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
    }

    pub(super) fn compare(rng: &mut Rng) {
        // SAFETY: each symbol is given the type that `mpfr.h` declares, and each number is set up before it is used.
        unsafe {
            let library = dlopen(c"libmpfr.so.6".as_ptr(), 1);
            if library.is_null() {
                return println!("MPFR is not installed");
            }
            let symbol =
                |name: &str| dlsym(library, CString::new(format!("mpfr_{name}")).unwrap().as_ptr());
            let set_up: extern "C" fn(*mut Number, c_long) = transmute(symbol("init2"));
            let set: extern "C" fn(*mut Number, f64, c_int) -> c_int = transmute(symbol("set_d"));
            let [result, first, second] = [(); 3].map(|()| Box::into_raw(Box::new([0; 4])));
            [result, first, second].into_iter().for_each(|it| set_up(it, 53));

            let mut inputs = |least: f64, width: f64| {
                let doubles: Vec<_> = (0..INPUTS).map(|_| least + width * rng.f64()).collect();
                (
                    Vec::from_iter(
                        doubles
                            .iter()
                            .map(|it| Float::from_bits(Format::BINARY64, it.to_bits().into())),
                    ),
                    doubles,
                )
            };
            for function in Function::ALL {
                let is_bounded =
                    matches!(function, Function::Asin | Function::Acos | Function::Atanh);
                let (floats, doubles) =
                    if is_bounded { inputs(-1.0, 2.0) } else { inputs(1.0, 30.0) };
                let peer: extern "C" fn(*mut Number, *mut Number, c_int) -> c_int =
                    transmute(symbol(function.name()));
                let label = format!("{} binary64: MPFR", function.name());
                row(
                    &label,
                    "< 20000 ns",
                    &floats,
                    |&it| function.of(it, Rounding::TiesToEven),
                    &doubles,
                    |&it| (set(first, it, 0), peer(result, first, 0)),
                );
            }
            let (floats, doubles) = inputs(1.0, 30.0);
            for (name, ours) in [
                ("pow", maths::pow as fn(_, _, _) -> _),
                ("atan2", maths::atan2),
                ("hypot", maths::hypot),
            ] {
                let peer: extern "C" fn(*mut Number, *mut Number, *mut Number, c_int) -> c_int =
                    transmute(symbol(name));
                set(second, doubles[0], 0);
                let label = format!("{name} binary64: MPFR");
                row(
                    &label,
                    "< 20000 ns",
                    &floats,
                    |&it| ours(it, floats[0], Rounding::TiesToEven),
                    &doubles,
                    |&it| (set(first, it, 0), peer(result, first, second, 0)),
                );
            }
        }
    }
}

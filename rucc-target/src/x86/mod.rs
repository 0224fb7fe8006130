//! gcc's `-m` flags for x86.
//!
//! What a flag implies depends on the version of gcc, which is not known until the flags have
//! chosen a toolchain. So [`X86Cpu`] keeps the requests, and replays them when it is asked.

mod features;
mod model;

pub use features::{X86Feature, X86Features};
pub use model::X86Model;

use crate::conflict::FlagConflict;

const MOST_REQUESTS: usize = X86Feature::ALL.len() + 3;

/// The unit that does `float` and `double` arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum X86FloatUnit {
    /// The x87, which computes in its extended format.
    X87,
    /// SSE.
    Sse,
    /// Whichever has a register free.
    Both,
}

/// The choice of `-m32`, `-mx32` or `-m64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Abi {
    I386,
    X32,
    X86_64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Request {
    Enable(X86Feature),
    Disable(X86Feature),
    /// `-msse4` or `-mno-sse4`, which cancel no other flag, not even each other.
    Sse4(bool),
    GeneralRegsOnly,
}

/// What the command line asks of an x86 processor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct X86Cpu {
    abi: Abi,
    arch: Option<&'static str>,
    tune: Option<&'static str>,
    /// Room for one request about each extension, for both of SSE 4 and for `-mgeneral-regs-only`.
    requests: [Option<Request>; MOST_REQUESTS],
    has_x87: bool,
    float_unit: Option<X86FloatUnit>,
    pads_x87_to_16_bytes: Option<bool>,
}

impl X86Cpu {
    pub(crate) const fn new(abi: Abi) -> Self {
        Self {
            abi,
            arch: None,
            tune: None,
            requests: [None; MOST_REQUESTS],
            has_x87: true,
            float_unit: None,
            pads_x87_to_16_bytes: None,
        }
    }

    pub(crate) fn abi(&self) -> Abi {
        self.abi
    }

    pub(crate) fn pads_x87_to_16_bytes(&self) -> Option<bool> {
        self.pads_x87_to_16_bytes
    }

    /// The processor that code is compiled for.
    pub fn model(&self, gcc_major: u32) -> X86Model {
        let baseline = if self.abi == Abi::I386 { "i686" } else { "x86-64" };
        let name = self.arch.unwrap_or(baseline);
        X86Model::find(name, gcc_major).expect("only names from the table are kept")
    }

    /// The processor that a flag asks code to be tuned for.
    pub fn tuning(&self, gcc_major: u32) -> Option<X86Model> {
        let name = self.tune.or(self.arch.filter(|&name| name != "x86-64"))?;
        X86Model::find(name, gcc_major)
    }

    /// Whether the x87's instructions may be used.
    pub fn has_x87(&self) -> bool {
        self.has_x87
    }

    /// The extensions that are enabled, as this major version of gcc works them out.
    pub fn features(&self, gcc_major: u32) -> X86Features {
        self.features_in_release(gcc_major, u32::MAX)
    }

    /// The same for one release, since those of a major version differ on a few processors.
    pub fn features_in_release(&self, gcc_major: u32, gcc_minor: u32) -> X86Features {
        use X86Feature::*;
        let (mut on, mut explicit) = (X86Features::default(), X86Features::default());
        // Unlike -mno-sse, -mgeneral-regs-only leaves the companions of SSE 4.2 behind.
        let mut had_sse42 = false;
        for &request in self.requests.iter().map_while(Option::as_ref) {
            let affected = match request {
                Request::Enable(feature) => feature.with_foundations(gcc_major),
                Request::Disable(feature) => feature.with_dependents(gcc_major),
                Request::Sse4(true) => Sse42.with_foundations(gcc_major),
                Request::Sse4(false) => Sse41.with_dependents(gcc_major),
                Request::GeneralRegsOnly => {
                    Mmx.with_dependents(gcc_major).union(Sse.with_dependents(gcc_major))
                }
            };
            had_sse42 |= request == Request::GeneralRegsOnly && on.contains(Sse42);
            let is_enable = matches!(request, Request::Enable(_) | Request::Sse4(true));
            on = if is_enable { on.union(affected) } else { on.without(affected) };
            explicit = explicit.union(affected);
        }
        let model = self.model(gcc_major);
        let mut of_model = model
            .features(gcc_major)
            .union(model.withdrawn_later(gcc_major, gcc_minor))
            .without(explicit);
        if self.abi == Abi::I386 {
            of_model = of_model.without([Uintr, ApxF].into_iter().collect());
        }
        on = on.union(of_model);

        // These come along unless a flag says otherwise, and turning one off takes nothing with it.
        let companions = [
            (on.contains(Sse), Mmx),
            (had_sse42 || on.contains(Sse42) || on.contains(Abm), Popcnt),
            (had_sse42 || on.contains(Sse42), Crc32),
            (on.contains(Abm), Lzcnt),
            (on.contains(Avx512F) && gcc_major >= 14, Evex512),
            (self.abi == Abi::I386, Sahf),
        ];
        for (is_wanted, companion) in companions {
            if is_wanted && !explicit.contains(companion) {
                on.insert(companion);
            }
        }
        on
    }

    /// The unit that does arithmetic when these extensions are enabled.
    pub fn float_unit(&self, features: X86Features, fast_math: bool) -> X86FloatUnit {
        match self.float_unit {
            _ if !features.contains(X86Feature::Sse) => X86FloatUnit::X87,

            Some(unit) => unit,
            None if self.abi != Abi::I386 => X86FloatUnit::Sse,
            None if fast_math && features.contains(X86Feature::Sse2) => X86FloatUnit::Sse,
            None => X86FloatUnit::X87,
        }
    }

    /// Appends a request. As in gcc's driver, it cancels an earlier one about the same extension,
    /// so `-mavx2 -mno-avx2` does not leave AVX on.
    fn request(&mut self, request: Request) {
        let subject = |request| match request {
            Request::Enable(feature) | Request::Disable(feature) => Request::Enable(feature),
            Request::Sse4(_) | Request::GeneralRegsOnly => request,
        };
        let earlier = std::mem::replace(&mut self.requests, [None; MOST_REQUESTS]);
        let mut count = 0;
        for &kept in earlier.iter().flatten() {
            if subject(kept) != subject(request) {
                (self.requests[count], count) = (Some(kept), count + 1);
            }
        }
        if let Some(slot) = self.requests.get_mut(count) {
            *slot = Some(request);
        }
    }

    /// Takes the flag `-m{name}`, if it is one that is modelled.
    pub(crate) fn apply(&mut self, name: &str) -> Option<()> {
        let model = |name| X86Model::find(name, u32::MAX).map(|model| model.name);
        match name.split_once('=').unwrap_or((name, "")) {
            // The first two only name a tuning. The others need AVX10, and the absence of an x87.
            ("arch", "generic" | "intel" | "diamondrapids" | "lakemont") => return None,
            ("arch", value) => self.arch = Some(model(value)?),
            ("tune", value) => self.tune = Some(model(value)?),
            ("fpmath", "387") => self.float_unit = Some(X86FloatUnit::X87),
            ("fpmath", "sse") => self.float_unit = Some(X86FloatUnit::Sse),
            ("fpmath", "both" | "sse,387" | "sse+387" | "387,sse" | "387+sse") => {
                self.float_unit = Some(X86FloatUnit::Both);
            }
            _ => match name {
                "16" | "32" => self.abi = Abi::I386,
                "x32" => self.abi = Abi::X32,
                "64" => self.abi = Abi::X86_64,
                "80387" | "hard-float" | "no-soft-float" => self.has_x87 = true,
                "no-80387" | "soft-float" | "no-hard-float" => self.has_x87 = false,
                "96bit-long-double" => self.pads_x87_to_16_bytes = Some(false),
                "128bit-long-double" => self.pads_x87_to_16_bytes = Some(true),
                "general-regs-only" => {
                    self.has_x87 = false;
                    self.request(Request::GeneralRegsOnly);
                }
                "sse4" => self.request(Request::Sse4(true)),
                "no-sse4" => self.request(Request::Sse4(false)),
                _ => self.request(match name.strip_prefix("no-") {
                    Some(name) => Request::Disable(X86Feature::from_name(name)?),
                    None => Request::Enable(X86Feature::from_name(name)?),
                }),
            },
        }
        Some(())
    }

    pub(crate) fn check(&self, gcc_major: u32) -> Result<(), FlagConflict> {
        let missing = |flag| Err(FlagConflict::NotInVersion { flag, gcc_major });
        for (flag, name) in [("-march", self.arch), ("-mtune", self.tune)] {
            let Some(model) = name.and_then(|name| X86Model::find(name, gcc_major)) else {
                continue;
            };
            if !model.versions.contains(&gcc_major) {
                return missing(format!("{flag}={}", model.name));
            }
            if !model.is_64_bit && self.abi != Abi::I386 {
                return Err(FlagConflict::Not64Bit { flag: format!("{flag}={}", model.name) });
            }
        }
        for request in self.requests.iter().map_while(Option::as_ref) {
            if let Request::Enable(feature) = request
                && !feature.versions().contains(&gcc_major)
            {
                return missing(format!("-m{}", feature.name()));
            }
        }
        Ok(())
    }
}

//! The flags that turn single features of C++ on and off.

/// The flags that only C++ has. `None` leaves a choice to the edition.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct CxxFlags {
    pub(super) rtti: Option<bool>,
    pub(super) char8: Option<bool>,
    pub(super) no_weak: bool,
    pub(super) no_threadsafe_statics: bool,
    pub(super) concepts: bool,
    pub(super) concepts_ts: bool,
    pub(super) contracts: bool,
    pub(super) modules: bool,
    pub(super) implicit_constexpr: bool,
    pub(super) coroutines: Option<bool>,
    pub(super) sized_deallocation: Option<bool>,
    /// 0 for off, 1 for on with the target's alignment, or else the alignment.
    pub(super) aligned_new: Option<u32>,
    pub(super) new_template_matching: Option<bool>,
    pub(super) new_inheriting_constructors: Option<bool>,
    pub(super) range_for_temporaries: Option<bool>,
    /// 0 for the latest.
    pub(super) abi_version: u32,
}

impl CxxFlags {
    /// Takes `-f{name}` or `-fno-{name}`, and tells whether it is one of these flags.
    pub(super) fn apply(&mut self, name: &str, on: bool) -> bool {
        let (name, value) = name.split_once('=').unwrap_or((name, "1"));
        let Ok(number) = value.parse() else { return false };
        match name {
            "rtti" => self.rtti = Some(on),
            "char8_t" => self.char8 = Some(on),
            "weak" => self.no_weak = !on,
            "threadsafe-statics" => self.no_threadsafe_statics = !on,
            "concepts" => self.concepts = on,
            "concepts-ts" => self.concepts_ts = on,
            "contracts" => self.contracts = on,
            "modules" | "modules-ts" => self.modules = on,
            "implicit-constexpr" => self.implicit_constexpr = on,
            "coroutines" => self.coroutines = Some(on),
            "sized-deallocation" => self.sized_deallocation = Some(on),
            "aligned-new" => self.aligned_new = Some(if on { number } else { 0 }),
            "new-ttp-matching" => self.new_template_matching = Some(on),
            "new-inheriting-ctors" => self.new_inheriting_constructors = Some(on),
            "range-for-ext-temps" => self.range_for_temporaries = Some(on),
            "abi-version" => self.abi_version = number,
            _ => return false,
        }
        true
    }

    /// gcc 12 has version 17, and each release since has added one.
    pub(super) fn abi_version(&self, gcc_major: u32) -> u32 {
        let latest = gcc_major.saturating_add(5);
        if self.abi_version == 0 { latest } else { self.abi_version.min(latest) }
    }
}

//! The flags that clang's `__has_feature` can see.

/// What `-fsanitize=undefined` checks, among the checks that have a feature each.
const UNDEFINED: &str = "alignment array-bounds bool builtin enum float-cast-overflow function \
    integer-divide-by-zero nonnull-attribute null object-size pointer-overflow return \
    returns-nonnull-attribute shift-base shift-exponent signed-integer-overflow unreachable vla-bound";

/// Flags that turn one feature on, or off with `no-`.
const SWITCHES: [(&str, &str); 9] = [
    ("blocks", "blocks"),
    ("define-target-os-macros", "define_target_os_macros"),
    ("enable-matrix", "matrix_types"),
    ("experimental-library", "experimental_library"),
    ("modules", "modules"),
    ("ptrauth-calls", "ptrauth_calls"),
    ("ptrauth-intrinsics", "ptrauth_intrinsics"),
    ("speculative-load-hardening", "speculative_load_hardening"),
    ("xray-instrument", "xray_instrument"),
];

/// The features that flags have turned on or off, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FeatureFlags(Vec<(String, bool)>);

impl FeatureFlags {
    pub(super) fn note(&mut self, flag: &str) {
        let name = flag.get(2..).unwrap_or_default();
        let (name, is_on) = name.strip_prefix("no-").map_or((name, true), |name| (name, false));
        match name.strip_prefix("sanitize=") {
            Some("all") => self.0.retain(|(name, _)| SWITCHES.iter().any(|(_, it)| it == name)),
            Some(list) => {
                for group in list.split(',') {
                    for check in checks(group) {
                        self.0.push((sanitizer_feature(check), is_on));
                    }
                }
            }
            None => {
                if let Some(&(_, feature)) = SWITCHES.iter().find(|(known, _)| *known == name) {
                    self.0.push((feature.to_owned(), is_on));
                }
            }
        }
    }

    /// Whether the feature is on, if a flag says.
    pub(crate) fn decide(&self, feature: &str) -> Option<bool> {
        let last = |name: &str| Some(self.0.iter().rfind(|(known, _)| known == name)?.1);
        let any =
            |checks: &str| checks.split(' ').any(|it| last(&sanitizer_feature(it)) == Some(true));
        match feature {
            _ if self.0.is_empty() => None,
            "undefined_behavior_sanitizer" => Some(any(UNDEFINED)),
            "shift_sanitizer" => Some(any("shift-base shift-exponent")),
            "kcfi_arity" => last("kcfi"),
            _ => last(feature),
        }
    }
}

/// The checks that a name after `-fsanitize=` stands for, where they have features.
fn checks(name: &str) -> impl Iterator<Item = &str> {
    let list = match name {
        "undefined" | "undefined-trap" => UNDEFINED,
        "integer" => "integer-divide-by-zero shift-base shift-exponent signed-integer-overflow",
        "shift" => "shift-base shift-exponent",
        "bounds" => "array-bounds",
        "memtag" => "memtag-stack memtag-heap memtag-globals",
        "cfi" => {
            "cfi cfi-derived-cast cfi-icall cfi-mfcall cfi-nvcall cfi-unrelated-cast cfi-vcall"
        }
        "local-bounds" | "nullability" | "implicit-conversion" | "vptr" | "alloc-token" => "",
        _ if name.starts_with("unsigned-") || name == "float-divide-by-zero" => "",
        _ => name.trim_start_matches("kernel-"),
    };
    list.split_whitespace()
}

fn sanitizer_feature(check: &str) -> String {
    let name = check.replace('-', "_");
    match check {
        "fuzzer" | "fuzzer-no-link" => "coverage_sanitizer".into(),
        "numerical" => "numerical_stability_sanitizer".into(),
        "scudo" | "safe-stack" | "shadow-call-stack" | "kcfi" => name,
        _ if check.starts_with("memtag-") => name,
        _ => name + "_sanitizer",
    }
}

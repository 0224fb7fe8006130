//! Flat input of any length fits a small stack, when it is checked, walked, printed and dropped.

use std::{io, thread};

use rucc_export::Form;
use rucc_tests::units::{SEALED, preprocessor};

const LINKS: usize = 30_000;

/// What stands before, in and after a chain. `#` is the number of the link.
const CHAINS: [[&str; 3]; 6] = [
    ["int f(int x) {", " if (x == #) return 1; else", " return 0; }"],
    ["int f(int x) { return x", " + x", "; }"],
    ["int f(int x) { return x", ", x++", "; }"],
    ["int f(int x) { switch (x) {", " case #:", " return 1; } return 0; }"],
    ["void f(void) {", " l#:", " ; }"],
    ["struct s { struct s *p; }; void *f(struct s *x) { return x", "->p", "; }"],
];

#[test]
fn long_chains_fit_a_small_stack() {
    for [before, link, after] in CHAINS {
        let links: String = (0..LINKS).map(|n| link.replace('#', &n.to_string())).collect();
        let source = [before, &links, after].concat();
        let work = move || {
            let unit = rucc_sema::parse(&mut preprocessor("x86_64-linux-gnu", &SEALED, &source));
            assert!(!unit.has_errors(), "{link}: {:?}", unit.diagnostics());
            let function = *unit.declarations().last().unwrap();
            assert!(unit.descendants(function).count() >= LINKS, "{link}");
            rucc_export::write(&unit, unit.declarations(), Form::C, &mut io::sink()).unwrap();
        };
        thread::Builder::new().stack_size(2 << 20).spawn(work).unwrap().join().unwrap();
    }
}

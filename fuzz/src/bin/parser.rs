#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| rucc_tests::fuzzing::parser(input));

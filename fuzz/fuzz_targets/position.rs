#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| morris_bot::fuzz::position(text));

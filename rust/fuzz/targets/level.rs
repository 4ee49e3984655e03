#![no_main]
libfuzzer_sys::fuzz_target!(|bytes| matchthree_fuzz::level(bytes));

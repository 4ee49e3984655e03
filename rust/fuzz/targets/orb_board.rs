#![no_main]
libfuzzer_sys::fuzz_target!(|bytes| matchthree_fuzz::orb_board(bytes));

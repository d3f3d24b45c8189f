//! The contest readers. Whatever is valid must get an answer.
#![no_main]

use gridsleuth::Budget;
use gridsleuth::judge::{Problem, Rejected};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let started = std::time::Instant::now();
    let budget = Budget::unlimited().stop_when(move || started.elapsed().as_millis() > 200);
    for problem in [Problem::Deik, Problem::Atcoder] {
        let (is_valid, answer) =
            (problem.validate(input, &budget).is_ok(), problem.answer(input, &budget));
        assert!(!is_valid || matches!(answer, Ok(_) | Err(Rejected::Stopped(_))));
    }
});

//! The command line, through the real binary.

mod convert;
mod judge;
mod judge_atcoder;
mod run;
mod screenshots;
mod usage;
mod words_find;
mod words_generate;

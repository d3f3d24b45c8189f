//! The command line, through the real binary.

mod convert;
mod run;
mod usage;
mod words_find;

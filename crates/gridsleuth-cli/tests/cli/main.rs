//! The command line, through the real binary.

mod convert;
mod judge;
mod run;
mod usage;
mod words_find;

//! The command line, through the real binary.

mod run;
mod usage;
mod words_find;

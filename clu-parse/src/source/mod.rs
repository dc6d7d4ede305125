//! The files of one program, and the path that the preprocessor took through them.

pub(crate) mod comments;
pub(crate) mod doxygen;
pub(crate) mod file;
pub(crate) mod files;
mod fragments;
pub(crate) mod search;
pub(crate) mod trace;

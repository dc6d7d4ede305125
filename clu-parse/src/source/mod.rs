//! The files of one program, and the path that the preprocessor took through them.

pub(crate) mod comments;
pub(crate) mod file;
pub(crate) mod files;
pub(crate) mod search;
pub(crate) mod trace;

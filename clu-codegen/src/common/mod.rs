//! What the emitters of all languages need from the model, worked out once.

pub(crate) mod comment;
pub(crate) mod constants;
pub(crate) mod contract;
pub(crate) mod metadata;
pub(crate) mod mirror;
pub(crate) mod namer;
mod numbers;
pub(crate) mod variants;

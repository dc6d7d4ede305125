//! What the emitters of all languages need from the model, worked out once.

pub(crate) mod comment;
pub(crate) mod constants;
#[allow(dead_code, reason = "the emitters are about to use it")]
pub(crate) mod contract;
pub(crate) mod metadata;
pub(crate) mod mirror;
pub(crate) mod namer;
#[allow(dead_code, reason = "the emitters are about to use it")]
pub(crate) mod variants;

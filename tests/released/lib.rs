//! What only has to compile.

mod api;

pub mod blur {
    include!("wrappers/blur.rs");
}

pub mod nbody {
    include!("wrappers/nbody.rs");
}

//! What a hook must know of the agent's own doings: which commits are its work, and how it is confined.

pub mod confinement;
pub mod upstream;

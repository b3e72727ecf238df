//! Launch flags, which the console, the window and a browser's address all take.

pub(crate) mod address;
mod flags;
mod seat_flags;

pub use flags::*;

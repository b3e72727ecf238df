//! What a game implements, and the words in which it does: seats, faces, options and errors.

mod choice;
mod error;
mod face;
pub(crate) mod json;
mod level;
mod measure;
pub(crate) mod options;
mod record_version;
mod seat;
mod seed;
mod step_kind;
mod traits;

pub use choice::{Choice, Forecast};
pub use error::{Error, Refusal};
pub use face::{Face, TableDie};
pub use json::from_json;
pub use level::Level;
pub use measure::{Grade, Measure, Scale};
pub use options::{
    Flag, FlagKind, GameOption, GameOptions, Limit, OptionKind, Variant, in_words, with_dashes,
};
pub use record_version::RecordVersion;
pub use seat::Seat;
pub use seed::{DealRng, Seed};
pub use step_kind::{Concession, PadStep, StepKind};
pub use traits::{Evidence, Game, Memo, Pad, Rerolls, Solver, Turn, Yardstick};

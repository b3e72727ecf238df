//! What the coach says of a game that is being played or is over: a hint's lines, the review and mistakes.

mod daily_report;
mod hint_lines;
mod mistakes;
mod review;
mod summary;

pub use daily_report::{DailyCard, DailyReport};
pub use hint_lines::{HintLine, HintRole};
pub use mistakes::Mistake;
pub use review::{Account, Losses, Review};
pub use summary::{Report, Summary, TurningPoint};

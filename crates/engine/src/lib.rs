//! What all games share. This crate knows no particular game, does no I/O and reads no clock.
//!
//! A game implements [`Game`]. [`Rules::of`] erases its types, so that other code can treat all
//! games alike. A [`Match`] adds dice, a [`Record`], replay, undo and redo. The game's [`Solver`]
//! provides the values behind computer players, hints and the [`Review`]. With [`Teach`], a game
//! also says [`Why`] a move is better, and its positions can stand alone as a [`Diagram`].

mod analysis;
mod choice;
mod coach;
mod computer;
mod concession;
mod diagram;
mod dice;
mod error;
mod face;
mod game;
mod hand_over;
mod hint_lines;
mod holder;
mod json;
mod level;
mod measure;
mod mistakes;
mod name;
mod options;
mod pad_step;
mod person_id;
mod places;
mod play;
mod player;
mod position;
mod puzzle;
mod record;
mod rematch;
mod review;
mod rules;
mod seat;
mod seed;
mod sentence;
mod simulate;
mod summary;
mod teach;
mod teacher;
mod undo;
mod why;

pub use analysis::{Analysis, Ranked};
pub use choice::{Choice, Forecast};
pub use coach::{Appraisal, Decision, GradedMove, Hint, Outlook};
pub use computer::Computer;
pub use concession::Concession;
pub use diagram::Diagram;
pub use dice::Dice;
pub use error::{Error, Refusal};
pub use face::{Face, TableDie};
pub use game::{Evidence, Game, Memo, Pad, Solver, Turn, Yardstick};
pub use hand_over::HandOver;
pub use hint_lines::{HintLine, HintRole};
pub use holder::{FormerHolder, Holder};
pub use level::Level;
pub use measure::{Grade, Measure, Scale};
pub use mistakes::Mistake;
pub use name::{Name, steers_the_display};
pub use options::{Flag, FlagKind, GameOption, Limit, OptionKind, with_dashes};
pub use pad_step::PadStep;
pub use person_id::PersonId;
pub use places::places;
pub use play::{ComputerTurn, Match, Setup};
pub use player::Player;
pub use position::Position;
pub use record::{Record, Step};
pub use review::{Account, Losses, Review};
pub use rules::Rules;
pub use seat::Seat;
pub use seed::{DealRng, Seed};
pub use sentence::{Figure, Sentence};
pub use simulate::{Simulation, Totals};
pub use summary::{Report, Summary, TurningPoint};
pub use teach::{Candidate, Pair, Teach};
pub use why::Why;
